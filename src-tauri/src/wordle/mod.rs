//! The Wordle service: the wordle crate's rules, joined to the store, the calendar and the NYT.
//! It has a part for each screen, and each part owns that screen's state.

mod advice;
mod board_stage;
mod board_state;
mod chosen_game;
mod doubts;
mod find;
mod followed;
mod game;
mod grids;
mod help;
mod nyt;
mod parts;
mod past_answers;
mod past_games;
mod pictures;
mod practice;
mod review;
mod reviewer;
mod rows;
mod screens;
mod search_slot;
mod settings;
mod several;
mod solve;
mod stats;
mod undo;
mod update;
mod words;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

pub use advice::GuessView;
pub use chosen_game::ChosenGame;
pub use find::{Found, WordSource};
pub use grids::{GridFacts, GridRow};
pub use help::WordCheck;
use hunch_net::Url;
use hunch_wordle::Format;
use hunch_wordle::word_file::is_english;
use parking_lot::Mutex;
pub use past_answers::{PastAnswers, PastAnswersView};
pub use pictures::{GameSource, Shared, is_picture};
pub use practice::PracticeView;
use rand::rngs::StdRng;
pub use review::{ReviewScreen, TypedGame};
pub use reviewer::ReviewView;
pub use settings::WordleChange;
pub use several::{SeveralAdviceView, SeveralEdit, SeveralPracticeView, SeveralView};
pub use solve::BoardView;
pub use stats::WordleStats;
pub use update::WordleUpdate;
pub use words::Listed;

use self::game::{Game, GameLanguage};
use self::parts::ScreenParts;
use self::screens::Screens;
use self::settings::WordleSettings;
use self::words::{OwnWords, Words};
use crate::calendar::Calendar;
use crate::dialogs::Dialogs;
use crate::failure::{Consent, Failure, Result};
use crate::store::{Document, Store};
use crate::updates::Updates;

pub struct WordleParts {
    pub store: Arc<Store>,
    pub calendar: Calendar,
    pub dialogs: Dialogs,
    pub updates: Updates<WordleUpdate>,
    pub rng: StdRng,
    /// Replaces the NYT's address.
    pub nyt: Option<Url>,
    pub locale: Option<String>,
}

pub struct Wordle {
    store: Arc<Store>,
    calendar: Calendar,
    dialogs: Dialogs,
    updates: Updates<WordleUpdate>,
    rng: Arc<Mutex<StdRng>>,
    locale: Option<String>,
    settings: Arc<Document<WordleSettings>>,
    own_words: Arc<Document<Option<OwnWords>>>,
    past_answers: Arc<PastAnswers>,
    /// Those of each game that has been opened, by its key.
    screens: Mutex<HashMap<String, Arc<Screens>>>,
    received: Mutex<Option<Result<Shared>>>,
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

    /// Loads a word file, and changes to the language in which Find searches it.
    pub fn load_words(&self) -> Result<WordSource> {
        let (own, rejected) = self.screens().finder.pick_file()?;
        let language = if is_english(&own.words) { GameLanguage::English } else { GameLanguage::Own };
        self.close_screens();
        self.own_words.with(|kept| *kept = Some(own));
        self.settings.with(|settings| settings.game = Game { language, ..settings.game });
        Ok(self.screens().finder.source().with_rejected(rejected))
    }

    pub fn forget_words(&self, consent: Consent) -> Result<WordSource> {
        if let Some(name) = self.screens().words.own_name() {
            let question =
                format!("Forget the words of “{name}”? You would need the file to load them again.");
            consent.require(question, "Forget them", "Keep them")?;
        }
        self.close_screens();
        self.own_words.with(|kept| *kept = None);
        self.settings.with(WordleSettings::forget_own_words);
        Ok(self.screens().finder.source())
    }

    /// Reviews the game on the Solve board. If that asks for the word that was missed, `answer` gives it.
    pub fn review_board(&self, answer: Option<&str>, consent: Consent) -> Result<ReviewView> {
        let screens = self.one_board();
        match answer {
            None => screens.reviews.review_board(screens.solve.finished()?, consent),
            Some(answer) => screens.reviews.review_lost_board(answer, consent),
        }
    }

    /// Pictures that were dropped on the window.
    pub fn receive_files(&self, paths: &[PathBuf]) {
        self.receive(match paths {
            [path] => pictures::read_file(&self.screens().words, path),
            _ => Err(Failure::input("drop one picture at a time")),
        });
    }

    /// A picture that another app has shared, or why it could not be had.
    #[cfg(target_os = "android")]
    pub fn receive_picture(&self, base64: Result<&str, &str>) {
        let failure = |cause| Failure::file(format!("the shared picture could not be opened: {cause}"));
        self.receive(
            base64.map_err(failure).and_then(|base64| pictures::read_base64(&self.screens().words, base64)),
        );
    }

    /// A result that another app has shared.
    #[cfg(any(target_os = "android", test))]
    pub fn receive_text(&self, text: String) {
        self.receive(Ok(Shared::Result(text)));
    }

    fn receive(&self, shared: Result<Shared>) {
        *self.received.lock() = Some(shared);
        self.updates.send(WordleUpdate::Received);
    }

    /// Reads a picture, or hands over what was received, once.
    pub fn take(&self, source: GameSource) -> Result<Shared> {
        match source {
            GameSource::Picture { base64 } => pictures::read_base64(&self.screens().words, &base64),
            GameSource::Received => self.received.lock().take().ok_or(Failure::OutOfTurn)?,
        }
    }

    pub fn fill_board(&self, source: GameSource) -> Result<BoardView> {
        let (screens, shared) = (self.screens(), self.take(source));
        if let Some(name) = screens.words.game().format.map(Format::name) {
            return Err(Failure::input(format!(
                "pictures and results are read only for one board, and the game is {name}"
            )));
        }
        screens.solve.fill(shared?)
    }

    /// Drops the screens, whose reviews were of games in a store that has been replaced.
    pub fn start_over(&self) {
        self.close_screens();
        self.screens.lock().clear();
    }

    fn close_screens(&self) {
        self.screens.lock().values().for_each(|screens| screens.close());
    }
}
