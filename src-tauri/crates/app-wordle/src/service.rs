//! Builds the screens of each variant, and passes changes of settings on to them.

use std::collections::HashMap;
use std::sync::Arc;

use hunch_app_base::calendar::Calendar;
use hunch_app_base::{Dialogs, LanguageInUse, Result, Updates};
use hunch_net::Url;
use hunch_store::Document;
use parking_lot::Mutex;
use rand::rngs::StdRng;

use crate::advice::openers::Openers;
use crate::history::past_answers::PastAnswers;
use crate::history::queries::WordleStore;
use crate::history::stats::WordleStats;
use crate::screens::{Screen, Screens};
use crate::shared::Shared;
use crate::update::WordleUpdate;
use crate::variant::chosen::ChosenGame;
use crate::variant::parts::ScreenParts;
use crate::variant::settings::{WordleChange, WordleSettings};
use crate::variant::word_files::WordFile;
use crate::variant::words::Words;
use crate::variant::{GameLanguage, Variant};

pub struct WordleParts {
    pub store: WordleStore,
    pub calendar: Calendar,
    pub dialogs: Dialogs,
    pub updates: Updates<WordleUpdate>,
    pub rng: StdRng,
    /// Replaces the NYT's address.
    pub nyt: Option<Url>,
    pub language: LanguageInUse,
}

pub struct Wordle {
    pub(crate) store: WordleStore,
    pub(crate) calendar: Calendar,
    pub(crate) dialogs: Dialogs,
    pub(crate) updates: Updates<WordleUpdate>,
    rng: Arc<Mutex<StdRng>>,
    language: LanguageInUse,
    pub(crate) settings: Arc<Document<WordleSettings>>,
    pub(crate) word_files: Document<Vec<WordFile>>,
    past_answers: Arc<PastAnswers>,
    openers: Arc<Openers>,
    /// Those of each variant that has been opened, by its key.
    screens: Mutex<HashMap<String, Arc<Screens>>>,
    /// What has been dropped or shared, until a screen takes it.
    pub(crate) received: Mutex<Option<Result<Shared>>>,
    pub(crate) last_taken: Mutex<Option<Shared>>,
}

impl Wordle {
    pub fn new(WordleParts { store, calendar, dialogs, updates, rng, nyt, language }: WordleParts) -> Self {
        let settings = Arc::new(Document::new(&store, "Wordle settings"));
        let past_answers = PastAnswers::new(
            store.clone(),
            settings.clone(),
            calendar.clone(),
            nyt,
            updates.of(WordleUpdate::PastAnswers),
        );
        Self {
            word_files: Document::new(&store, "word files"),
            past_answers: Arc::new(past_answers),
            openers: Arc::new(Openers::new(&store, calendar.clone())),
            rng: Arc::new(rng.into()),
            screens: Mutex::default(),
            received: Mutex::default(),
            last_taken: Mutex::default(),
            store,
            calendar,
            dialogs,
            updates,
            language,
            settings,
        }
    }

    /// The screens of the chosen variant.
    pub fn screens(&self) -> Arc<Screens> {
        self.screens_of(self.settings.get().variant)
    }

    /// They are built when they are first asked for. A word file that the store has lost gives way to English.
    pub(crate) fn screens_of(&self, mut variant: Variant) -> Arc<Screens> {
        if !self.languages().contains(&variant.language) {
            variant.language = GameLanguage::English;
        }
        let key = variant.key();
        let build = || {
            let (store, calendar, settings) =
                (self.store.clone(), self.calendar.clone(), self.settings.clone());
            let words = self.word_files.look(|files| {
                let file = files
                    .iter()
                    .find(|file| matches!(&variant.language, GameLanguage::File(name) if *name == file.name));
                Words::new(store.clone(), calendar.clone(), variant.clone(), file.map(|file| &file.words[..]))
            });
            let (openers, past_answers) = (self.openers.clone(), self.past_answers.clone());
            let parts =
                ScreenParts { store, words: Arc::new(words), settings, calendar, openers, past_answers };
            Arc::new(Screens::new(parts, &self.dialogs, &self.updates, &self.rng))
        };
        self.screens.lock().entry(key).or_insert_with(build).clone()
    }

    pub fn past_answers(&self) -> &Arc<PastAnswers> {
        &self.past_answers
    }

    pub fn stats(&self) -> Result<WordleStats> {
        WordleStats::of(&self.screens().parts)
    }

    pub fn view(&self) -> ChosenGame {
        let (screens, has_received) = (self.screens(), self.received.lock().is_some());
        ChosenGame::new(
            &screens.parts.words,
            self.languages(),
            self.settings.get(),
            self.language.get(),
            has_received,
        )
    }

    pub fn change_settings(&self, change: WordleChange) -> ChosenGame {
        self.settings.with(|settings| settings.apply(change.clone()));
        match change {
            WordleChange::Variant(_) => self.close_screens(),
            WordleChange::PracticeEasy(_) => self.screens().deal_again_if_not_begun(),
            // Whoever asks for a nudge gets the first one at once.
            WordleChange::Help(_) => self.screens().kept(Screen::Solve).with(|kept| kept.uncovered = 1),
            WordleChange::KeepsHistory(true) => self.past_answers.keep_current(),
            WordleChange::KeepsHistory(false) => self.past_answers.stop_update(),
            _ => {}
        }
        self.view()
    }

    pub(crate) fn choose_language(&self, language: GameLanguage) {
        self.change_settings(WordleChange::Variant(Variant { language, ..self.settings.get().variant }));
    }

    /// Work that the player has not asked for waits while the app is hidden.
    pub fn set_hidden(&self, is_hidden: bool) {
        self.openers.set_hidden(is_hidden);
    }

    /// Drops the screens, whose reviews were of games in a store that has been replaced.
    pub fn start_over(&self) {
        self.close_screens();
        self.screens.lock().clear();
        self.openers.forget_unfinished();
    }

    fn close_screens(&self) {
        self.screens.lock().values().for_each(|screens| screens.close());
    }
}
