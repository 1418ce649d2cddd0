//! Practice games of several boards. The hidden words stay in Rust until the game is over.

use std::sync::Arc;

use hunch_app_base::{Consent, Failure, Result, next_turn};
use hunch_store::Document;
use hunch_wordle::solver::{Effort, Solver};
use hunch_wordle::{Format, SeveralPosition, Word};
use parking_lot::Mutex;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::parts::ScreenParts;
use crate::history::queries::PastWordle;
use crate::several::boards::{OneOfSeveral, SeveralAdviceView, boards, empty_boards};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeveralPracticeView {
    boards: Vec<OneOfSeveral>,
    played: usize,
    rows: usize,
    /// The words that were not found, once the game is over.
    missed: Option<Vec<Word>>,
    /// The same, of the game that was left for this one.
    given_up: Vec<Word>,
    next_is_easy: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct HiddenWords {
    /// Empty until the first game.
    answers: Vec<Word>,
    guesses: Vec<Word>,
}

pub struct SeveralPractice {
    parts: ScreenParts,
    format: Format,
    state: Document<HiddenWords>,
    rng: Arc<Mutex<StdRng>>,
}

impl SeveralPractice {
    pub fn new(parts: ScreenParts, format: Format, rng: Arc<Mutex<StdRng>>) -> Self {
        Self { state: parts.document("practice"), parts, format, rng }
    }

    pub fn open(&self) -> Result<SeveralPracticeView> {
        self.with_game(|hidden, game| Ok(self.view(hidden, &game)))
    }

    /// A game that has been begun and is left counts as lost.
    pub fn new_words(&self, consent: Consent) -> Result<SeveralPracticeView> {
        let given_up = self.with_game(|hidden, game| {
            let is_under_way = !game.is_over() && !hidden.guesses.is_empty();
            if is_under_way {
                consent.require(
                    "Give up these words? It will count as a lost game.",
                    "Give up",
                    "Keep playing",
                )?;
                self.record(hidden);
            }
            let left = std::mem::take(hidden);
            Ok(if is_under_way { left.missed() } else { Vec::new() })
        })?;
        Ok(SeveralPracticeView { given_up, ..self.open()? })
    }

    /// `row` is the row that the page was typing in, so a repeated call plays only once.
    pub fn guess(&self, row: usize, typed: &str) -> Result<SeveralPracticeView> {
        self.with_game(|hidden, game| {
            if game.is_over() || hidden.guesses.len() != row {
                return Err(Failure::OutOfTurn);
            }
            let guess = self.parts.words.typed(typed)?;
            game.check(guess).map_err(Failure::input)?;
            hidden.guesses.push(guess);
            let game = game.after_playing(&[guess], &hidden.answers);
            if game.is_over() {
                self.record(hidden);
            }
            Ok(self.view(hidden, &game))
        })
    }

    pub fn suggest(&self) -> Result<SeveralAdviceView> {
        let game =
            self.with_game(|_, game| if game.is_over() { Err(Failure::OutOfTurn) } else { Ok(game) })?;
        let advice = tokio::task::block_in_place(|| Solver::new(Effort::Standard).advise_several(&game));
        Ok(SeveralAdviceView::new(next_turn(), &game, &advice.map_err(|_| Failure::Cancelled)?))
    }

    /// A game with no guess yet takes the chosen settings at once.
    pub fn follow_settings(&self) {
        self.state.with(|hidden| hidden.answers.retain(|_| !hidden.guesses.is_empty()));
    }

    /// Deals new words if there are none, or if the word file that had them has changed.
    fn with_game<T>(&self, work: impl FnOnce(&mut HiddenWords, SeveralPosition) -> Result<T>) -> Result<T> {
        let start = empty_boards(&self.parts, self.format);
        self.state.with(|hidden| {
            let possible = hidden.answers.iter().filter(|&&answer| start.boards()[0].can_be(answer));
            if possible.count() != self.format.boards() {
                *hidden = HiddenWords { answers: self.deal()?, guesses: Vec::new() };
            }
            let game = start.after_playing(&hidden.guesses, &hidden.answers);
            work(hidden, game)
        })
    }

    fn deal(&self) -> Result<Vec<Word>> {
        let mut words = self.parts.words.for_practice(self.parts.settings.get().practice_easy);
        let needed = self.format.boards();
        if words.len() < needed {
            return Err(Failure::unavailable(format!(
                "{} needs a list of at least {needed} words",
                self.format.name()
            )));
        }
        Ok(words.partial_shuffle(&mut *self.rng.lock(), needed).0.into())
    }

    fn record(&self, hidden: &HiddenWords) {
        let answers: Vec<_> = hidden.answers.iter().copied().map(Some).collect();
        let past =
            PastWordle::new(self.parts.words.key(), self.parts.calendar.today(), &answers, &hidden.guesses);
        self.parts.store.or_report(self.parts.store.record_wordle(&PastWordle { daily: false, ..past }));
    }

    fn view(&self, hidden: &HiddenWords, game: &SeveralPosition) -> SeveralPracticeView {
        SeveralPracticeView {
            boards: boards(game, false),
            played: hidden.guesses.len(),
            rows: self.format.rows(),
            missed: game.is_over().then(|| hidden.missed()),
            given_up: Vec::new(),
            next_is_easy: self.parts.settings.get().practice_easy,
        }
    }
}

impl HiddenWords {
    fn missed(&self) -> Vec<Word> {
        self.answers.iter().copied().filter(|answer| !self.guesses.contains(answer)).collect()
    }
}
