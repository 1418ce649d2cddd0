//! Practice games. The hidden word stays in Rust until the game is over.

use std::sync::Arc;

use hunch_app_base::{Consent, Failure, Result};
use hunch_store::Document;
use hunch_wordle::{PlayedGame, Position, Practice, Word, WordList};
use parking_lot::Mutex;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::help;
use crate::board::help::{Help, WordCheck};
use crate::board::rows::{RowView, rows};
use crate::game::parts::ScreenParts;
use crate::game::settings::Answers;
use crate::history::queries::PastWordle;
use crate::review::reviewer::{ReviewStage, ReviewView, Reviewer, Standing};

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
    parts: ScreenParts,
    state: Document<PracticeState>,
    reviewer: Reviewer,
    rng: Arc<Mutex<StdRng>>,
}

impl PracticeGames {
    pub(crate) fn new(parts: ScreenParts, reviewer: Reviewer, rng: Arc<Mutex<StdRng>>) -> Self {
        Self { state: parts.document("practice"), parts, reviewer, rng }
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
            let given_up = is_under_way.then(|| game.answer());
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
            game.guess(&self.list(), self.parts.words.typed(typed)?).map_err(Failure::input)?;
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
        WordCheck::new(
            &self.parts.words,
            typed,
            self.state.with(|state| self.game(state).position(&self.list())).clues(),
        )
    }

    /// A game with no guess yet takes the chosen settings at once.
    pub(crate) fn follow_settings(&self) {
        self.state.with(|state| {
            let game = self.game(state);
            if game.guesses().is_empty() {
                *state = PracticeState { game: Some(self.new_game(self.next_is_hard(game))), uncovered: 0 };
            }
        });
    }

    pub(crate) fn clear_review(&self) {
        self.reviewer.show(ReviewStage::Empty);
    }

    fn list(&self) -> WordList {
        self.parts.words.list(Answers::Classic)
    }

    fn game<'a>(&self, state: &'a mut PracticeState) -> &'a mut Practice {
        // A word file may have been loaded again without the hidden word.
        state.game.take_if(|game| !self.list().words().contains(&game.answer()));
        state
            .game
            .get_or_insert_with(|| self.new_game(self.parts.settings.get().practice_hard.unwrap_or(false)))
    }

    fn next_is_hard(&self, game: &Practice) -> bool {
        self.parts.settings.get().practice_hard.unwrap_or(game.is_hard())
    }

    fn new_game(&self, hard: bool) -> Practice {
        let words = self.parts.words.for_practice(self.parts.settings.get().practice_easy);
        let answer = *words.choose(&mut *self.rng.lock()).expect("no list is empty");
        Practice::new(answer, hard)
    }

    fn as_past(&self, game: &Practice) -> PastWordle {
        let past = PastWordle::new(
            self.parts.words.key(),
            self.parts.calendar.today(),
            &[Some(game.answer())],
            game.guesses(),
        );
        PastWordle { daily: false, hard: game.is_hard(), answers: Answers::Classic.name().into(), ..past }
    }

    fn record(&self, game: &Practice) {
        self.parts.store.or_report(self.parts.store.record_wordle(&self.as_past(game)));
    }

    /// Also starts the review of a game that is over, unless it has one.
    fn view(&self, state: &mut PracticeState) -> PracticeView {
        let uncovered = state.uncovered;
        let game = self.game(state);
        let position = game.position(&self.list());
        let start = Position::new(position.list(), game.is_hard())
            .advising_familiar(self.parts.settings.get().familiar);
        if let Some(answer) = game.revealed()
            && self.reviewer.is_empty()
            && let Ok(played) = PlayedGame::new(&start, answer, game.guesses())
        {
            self.reviewer.start(played, self.as_past(game), Standing::InStats);
        }
        PracticeView {
            rows: rows(&start, position.clues()),
            hard: game.is_hard(),
            next_is_easy: self.parts.settings.get().practice_easy,
            next_is_hard: self.next_is_hard(game),
            stage: match game.revealed() {
                None => PracticeStage::Playing { help: Help::new(&self.parts.words, &position, uncovered) },
                Some(_) if position.is_won() => PracticeStage::Won,
                Some(answer) => PracticeStage::Lost { answer },
            },
            review: self.reviewer.view(),
            given_up: None,
        }
    }
}
