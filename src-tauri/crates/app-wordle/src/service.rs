//! Builds the screens of each game, and passes changes of settings on to them.

use std::collections::HashMap;
use std::sync::Arc;

use hunch_app_base::calendar::Calendar;
use hunch_app_base::{Consent, Dialogs, Result, Updates};
use hunch_net::Url;
use hunch_store::Document;
use parking_lot::Mutex;
use rand::rngs::StdRng;

use crate::board::pictures::Shared;
use crate::game::chosen_game::ChosenGame;
use crate::game::parts::ScreenParts;
use crate::game::settings::{WordleChange, WordleSettings};
use crate::game::spec::Game;
use crate::game::words::{OwnWords, Words};
use crate::history::past_answers::PastAnswers;
use crate::history::queries::WordleStore;
use crate::review::reviewer::ReviewView;
use crate::screens::Screens;
use crate::update::WordleUpdate;

pub struct WordleParts {
    pub store: WordleStore,
    pub calendar: Calendar,
    pub dialogs: Dialogs,
    pub updates: Updates<WordleUpdate>,
    pub rng: StdRng,
    /// Replaces the NYT's address.
    pub nyt: Option<Url>,
    pub locale: Option<String>,
}

pub struct Wordle {
    store: WordleStore,
    calendar: Calendar,
    dialogs: Dialogs,
    pub(crate) updates: Updates<WordleUpdate>,
    rng: Arc<Mutex<StdRng>>,
    locale: Option<String>,
    pub(crate) settings: Arc<Document<WordleSettings>>,
    pub(crate) own_words: Arc<Document<Option<OwnWords>>>,
    past_answers: Arc<PastAnswers>,
    /// Those of each game that has been opened, by its key.
    screens: Mutex<HashMap<String, Arc<Screens>>>,
    pub(crate) received: Mutex<Option<Result<Shared>>>,
}

impl Wordle {
    pub fn new(WordleParts { store, calendar, dialogs, updates, rng, nyt, locale }: WordleParts) -> Self {
        let settings = Arc::new(Document::new(&store, "Wordle settings"));
        let past_answers = PastAnswers::new(
            store.clone(),
            settings.clone(),
            calendar.clone(),
            nyt,
            updates.of(WordleUpdate::PastAnswers),
        );
        Self {
            own_words: Arc::new(Document::new(&store, "own words")),
            past_answers: Arc::new(past_answers),
            rng: Arc::new(rng.into()),
            screens: Mutex::default(),
            received: Mutex::default(),
            store,
            calendar,
            dialogs,
            updates,
            locale,
            settings,
        }
    }

    /// The screens of the chosen game.
    pub fn screens(&self) -> Arc<Screens> {
        self.screens_of(self.settings.get().game)
    }

    /// Those of one board in the chosen language. Find and Review use them whatever the game is.
    pub fn one_board(&self) -> Arc<Screens> {
        self.screens_of(self.settings.get().game.with_one_board())
    }

    /// They are built when they are first asked for.
    fn screens_of(&self, game: Game) -> Arc<Screens> {
        let (store, calendar, settings) = (self.store.clone(), self.calendar.clone(), self.settings.clone());
        let words = Words::new(store.clone(), calendar.clone(), self.own_words.clone(), game);
        let (key, parts) = (words.key(), ScreenParts { store, words: Arc::new(words), settings, calendar });
        let build = || Arc::new(Screens::new(parts, &self.dialogs, &self.updates, &self.rng));
        self.screens.lock().entry(key).or_insert_with(build).clone()
    }

    pub fn past_answers(&self) -> &Arc<PastAnswers> {
        &self.past_answers
    }

    pub fn view(&self) -> ChosenGame {
        let has_received = self.received.lock().is_some();
        ChosenGame::new(&self.screens().words, self.settings.get(), self.locale.as_deref(), has_received)
    }

    pub fn change_settings(&self, change: WordleChange) -> ChosenGame {
        if let WordleChange::Game(_) = change {
            self.close_screens();
        }
        self.settings.with(|settings| settings.apply(change));
        let screens = self.one_board();
        match change {
            WordleChange::PracticeHard(_) | WordleChange::PracticeEasy(_) => {
                screens.practice.follow_settings();
                self.screens().several_practice().iter().for_each(|practice| practice.follow_settings());
            }
            WordleChange::KeepsHistory(true) => self.past_answers.keep_current(),
            WordleChange::KeepsHistory(false) => self.past_answers.stop_update(),
            _ => screens.solve.follow_settings(change),
        }
        self.view()
    }

    /// Reviews the game on the Solve board. If that asks for the word that was missed, `answer` gives it.
    pub fn review_board(&self, answer: Option<&str>, consent: Consent) -> Result<ReviewView> {
        let screens = self.one_board();
        match answer {
            None => screens.reviews.review_board(screens.solve.finished()?, consent),
            Some(answer) => screens.reviews.review_lost_board(answer, consent),
        }
    }

    /// Drops the screens, whose reviews were of games in a store that has been replaced.
    pub fn start_over(&self) {
        self.close_screens();
        self.screens.lock().clear();
    }

    pub(crate) fn close_screens(&self) {
        self.screens.lock().values().for_each(|screens| screens.close());
    }
}
