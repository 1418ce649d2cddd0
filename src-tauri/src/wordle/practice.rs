//! Practice games. The hidden word stays in Rust until the game is over.

use std::sync::Arc;

use hunch_wordle::vocabulary::{easy_words, is_offensive};
use hunch_wordle::{PlayedGame, Position, Practice, Word, WordList};
use parking_lot::Mutex;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::help::{self, Help, WordCheck};
use super::reviewer::{ReviewStage, ReviewView, Reviewer, Standing};
use super::rows::{RowView, rows};
use super::settings::WordleSettings;
use super::words::{Words, typed_word};
use crate::calendar::Calendar;
use crate::failure::{Consent, Failure, Result};
use crate::store::{Document, PastWordle, Store};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PracticeView {
    rows: Vec<RowView>,
    /// A game under way keeps its rules, so these two can differ.
    hard: bool,
    next_is_hard: bool,
    next_is_easy: bool,
    stage: PracticeStage,
    review: ReviewView,
    /// The word of the game that was left for this one.
    given_up: Option<Word>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum PracticeStage {
    Playing { help: Help },
    Won,
    Lost { answer: Word },
}

#[derive(Default, Serialize, Deserialize)]
struct PracticeState {
    game: Option<Practice>,
    #[serde(skip)]
    uncovered: usize,
}

pub struct PracticeGames {
    state: Document<PracticeState>,
    store: Arc<Store>,
    words: Arc<Words>,
    settings: Arc<Document<WordleSettings>>,
    calendar: Calendar,
    reviewer: Reviewer,
    rng: Mutex<StdRng>,
}

impl PracticeGames {
    pub(super) fn new(
        store: &Arc<Store>,
        words: Arc<Words>,
        settings: Arc<Document<WordleSettings>>,
        calendar: Calendar,
        reviewer: Reviewer,
        rng: StdRng,
    ) -> Self {
        let state = Document::new(store, "practice");
        Self { state, store: store.clone(), words, settings, calendar, reviewer, rng: rng.into() }
    }

    pub fn open(&self) -> PracticeView {
        self.state.with(|state| self.view(state))
    }

    /// A game that has been begun and is left counts as lost.
    pub fn new_word(&self, consent: Consent) -> Result<PracticeView> {
        self.state.with(|state| {
            let game = self.game(state);
            let is_under_way = game.revealed().is_none() && !game.guesses().is_empty();
            if is_under_way {
                consent.require(
                    "Give up this word? It will count as a lost game.",
                    "Give up",
                    "Keep playing",
                )?;
                self.record(game);
            }
            let given_up = is_under_way.then(|| game.clone().give_up());
            let hard = self.next_is_hard(game);
            *state = PracticeState { game: Some(self.new_game(hard)), uncovered: 0 };
            self.clear_review();
            Ok(PracticeView { given_up, ..self.view(state) })
        })
    }

    /// `row` is the row that the page was typing in, so a repeated call plays only once.
    pub fn guess(&self, row: usize, typed: &str) -> Result<PracticeView> {
        self.state.with(|state| {
            let game = self.game(state);
            if game.guesses().len() != row {
                return Err(Failure::OutOfTurn);
            }
            game.guess(typed_word(typed)?).map_err(Failure::input)?;
            if game.revealed().is_some() {
                self.record(game);
            }
            state.uncovered = 0;
            Ok(self.view(state))
        })
    }

    pub fn nudge(&self, step: usize) -> Result<PracticeView> {
        self.state.with(|state| {
            help::uncover(&mut state.uncovered, step)?;
            Ok(self.view(state))
        })
    }

    pub fn check(&self, typed: &str) -> Result<WordCheck> {
        WordCheck::new(typed, self.state.with(|state| self.game(state).position()).clues())
    }

    /// A game with no guess yet takes the chosen settings at once.
    pub(super) fn follow_settings(&self) {
        self.state.with(|state| {
            let game = self.game(state);
            if game.guesses().is_empty() {
                *state = PracticeState { game: Some(self.new_game(self.next_is_hard(game))), uncovered: 0 };
            }
        });
    }

    pub(super) fn clear_review(&self) {
        self.reviewer.show(ReviewStage::Empty);
    }

    fn game<'a>(&self, state: &'a mut PracticeState) -> &'a mut Practice {
        state.game.get_or_insert_with(|| self.new_game(self.settings.get().practice_hard.unwrap_or(false)))
    }

    fn next_is_hard(&self, game: &Practice) -> bool {
        self.settings.get().practice_hard.unwrap_or(game.is_hard())
    }

    fn new_game(&self, hard: bool) -> Practice {
        let mut words =
            if self.settings.get().practice_easy { easy_words() } else { WordList::classic().words().into() };
        words.retain(|&word| !is_offensive(word));
        let answer = *words.choose(&mut *self.rng.lock()).expect("the bundled lists have words");
        Practice::new(answer, hard)
    }

    fn as_past(&self, game: &Practice) -> PastWordle {
        PastWordle::practice(self.calendar.today(), game.clone().give_up(), game.guesses(), game.is_hard())
    }

    fn record(&self, game: &Practice) {
        self.store.or_report(self.store.record_wordle(&self.as_past(game)));
    }

    /// Also starts the review of a game that is over, unless it has one.
    fn view(&self, state: &mut PracticeState) -> PracticeView {
        let uncovered = state.uncovered;
        let game = self.game(state);
        let position = game.position();
        let start = Position::new(&WordList::classic(), game.is_hard())
            .advising_familiar(self.settings.get().familiar);
        if let Some(answer) = game.revealed()
            && self.reviewer.is_empty()
            && let Ok(played) = PlayedGame::new(&start, answer, game.guesses())
        {
            self.reviewer.start(played, self.as_past(game), Standing::InStats);
        }
        PracticeView {
            rows: rows(&start, position.clues()),
            hard: game.is_hard(),
            next_is_easy: self.settings.get().practice_easy,
            next_is_hard: self.next_is_hard(game),
            stage: match game.revealed() {
                None => PracticeStage::Playing { help: Help::new(&self.words, &position, uncovered) },
                Some(_) if position.is_won() => PracticeStage::Won,
                Some(answer) => PracticeStage::Lost { answer },
            },
            review: self.reviewer.view(),
            given_up: None,
        }
    }
}
