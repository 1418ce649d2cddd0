//! The Solve screen: the board, and the help that it earns.

pub mod advice;
pub mod board_stage;
pub mod board_state;
pub mod followed;

use std::sync::Arc;

use hunch_app_base::calendar::date_of;
use hunch_app_base::{Failure, Result, Updates, next_turn};
use hunch_store::Document;
use hunch_wordle::solver::Effort;
use hunch_wordle::{Colour, Edit, Position, ROWS, Word};
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use crate::board::doubts::Doubts;
use crate::board::help;
use crate::board::help::{ALL_STEPS, WordCheck, possible_words};
use crate::board::pictures::Shared;
use crate::board::rows::{RowView, rows};
use crate::board::search_slot::SearchSlot;
use crate::game::parts::ScreenParts;
use crate::game::settings::{Answers, HelpChoice, WordleChange, WordleSettings};
use crate::game::words::Listed;
use crate::solve::advice::{AdviceView, GuessView};
use crate::solve::board_stage::BoardStage;
use crate::solve::board_state::{BoardState, Colouring, DatedBoard};
use crate::solve::followed::FollowedAdvice;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    /// Advice that bears this number is about this board.
    turn: u32,
    rows: Vec<RowView>,
    /// Pasted colours that have no word yet.
    waiting: Vec<[Colour; 5]>,
    doubts: Doubts,
    date: String,
    is_todays: bool,
    /// It is another day's, and the player has not said that they mean it.
    is_old: bool,
    /// It is finished, and the stats have no game for its day.
    is_uncounted: bool,
    hard: bool,
    can_undo: bool,
    /// A word file is loaded, and can be chosen as the possible answers.
    has_own_words: bool,
    state: BoardStage,
    settings: WordleSettings,
}

/// A board that is won or full.
#[derive(Clone)]
pub struct FinishedBoard {
    pub position: Position,
    pub day: u32,
    pub answers: Answers,
}

pub struct Solve {
    parts: ScreenParts,
    followed: Arc<FollowedAdvice>,
    updates: Updates<AdviceView>,
    state: Document<BoardState>,
    advice: SearchSlot,
    comparison: SearchSlot,
    /// The turn of the board on show, and the best guess that has been shown for it.
    advised: Arc<Mutex<(u32, Option<Word>)>>,
}

impl Solve {
    pub(crate) fn new(
        parts: ScreenParts,
        followed: Arc<FollowedAdvice>,
        updates: Updates<AdviceView>,
    ) -> Self {
        let (advice, comparison, advised) = Default::default();
        Self { state: parts.document("board"), parts, followed, updates, advice, comparison, advised }
    }

    pub fn open(&self) -> BoardView {
        self.state.with(|state| self.view(state, Effort::Standard))
    }

    pub fn search_deeper(&self) -> BoardView {
        self.state.with(|state| self.view(state, Effort::Deep))
    }

    pub fn stop_searching(&self) {
        self.advice.cancel();
        self.comparison.cancel();
    }

    pub fn edit(&self, edit: Edit) -> Result<BoardView> {
        self.change(|state| {
            let (start, today) = (self.empty_board(&state.now), self.parts.calendar.today());
            let board = state.now.board.edited(edit.clone(), &start).map_err(Failure::input)?;
            let next = state.now.after(&edit, board, today, self.parts.words.is_english());
            if next.would_overwrite(&state.now, today) {
                let [pasted, own] = [&next, &state.now].map(|dated| date_of(dated.day(today)));
                let cause = format!(
                    "that result is from {pasted}, but this board is from {own}. Clear the board first"
                );
                return Err(Failure::input(cause));
            }
            if next == state.now {
                return Ok(());
            }
            self.note_followed_advice(&state.now, &next, &start);
            // Clearing the board makes room for another game, and takes nothing back.
            if !matches!(edit, Edit::Clear) {
                self.update_claim(&state.now, &next);
            }
            if matches!(edit, Edit::Paste { .. }) {
                state.kept_on = Some(today);
            }
            state.replace(next);
            Ok(())
        })
    }

    /// Puts a picture's board in place of this one, as one step of Undo, or colours it from a result.
    pub fn fill(&self, shared: Shared) -> Result<BoardView> {
        let reading = match shared {
            Shared::Picture(reading) => reading,
            Shared::Result(text) => return self.edit(Edit::Paste { text }),
        };
        self.change(|state| {
            let next = DatedBoard::pictured(&reading, self.parts.calendar.today());
            if next != state.now {
                self.note_followed_advice(&state.now, &next, &self.empty_board(&next));
                // As with Clear, the board that is replaced keeps what it has said of its day.
                self.update_claim(&DatedBoard::default(), &next);
                state.replace(next);
            }
            Ok(())
        })
    }

    /// Applies one of the fixes that were offered.
    pub fn recolour(&self, row: usize, colours: [Colour; 5]) -> Result<BoardView> {
        self.change(|state| {
            let mut next = state.now.clone();
            next.board = next.board.recoloured(row, colours).map_err(Failure::input)?;
            self.update_claim(&state.now, &next);
            state.replace(next);
            Ok(())
        })
    }

    /// The player has said that the last row's colours are right, and any doubtful tiles.
    pub fn confirm_colours(&self) -> BoardView {
        self.state.with(|state| {
            let before = state.now.clone();
            state.now.colouring = Colouring::Done;
            state.now.doubts = Doubts::default();
            self.update_claim(&before, &state.now);
        });
        self.open()
    }

    pub fn undo(&self) -> Result<BoardView> {
        self.change(|state| {
            let before = state.now.clone();
            if !state.undo() {
                return Err(Failure::OutOfTurn);
            }
            self.update_claim(&before, &state.now);
            Ok(())
        })
    }

    /// Carries on with another day's board.
    pub fn keep(&self) -> BoardView {
        self.state.with(|state| state.kept_on = Some(self.parts.calendar.today()));
        self.open()
    }

    pub fn nudge(&self, step: usize) -> Result<BoardView> {
        self.change(|state| help::uncover(&mut state.uncovered, step))
    }

    pub fn all_words(&self) -> Result<Vec<Listed>> {
        Ok(possible_words(&self.parts.words, &self.uncovered_position()?, usize::MAX))
    }

    pub fn compare(&self, typed: &str) -> Result<GuessView> {
        let word = self.parts.words.typed(typed)?;
        let position = self.uncovered_position()?;
        position.check(word).map_err(Failure::input)?;
        let search = self.comparison.start();
        let rated = tokio::task::block_in_place(|| search.solver(Effort::Standard).rate(&position, word));
        Ok(GuessView::new(&position, &rated.map_err(|_| Failure::Cancelled)?.ratings[0]))
    }

    pub fn check(&self, typed: &str) -> Result<WordCheck> {
        WordCheck::new(&self.parts.words, typed, &self.state.with(|state| state.now.board.clues()))
    }

    pub(crate) fn follow_settings(&self, change: WordleChange) {
        self.state.with(|state| match change {
            // Whoever asks for a nudge gets the first one at once.
            WordleChange::Help(_) => state.uncovered = 1,
            WordleChange::Hard(_) => state.now.hard = None,
            _ => {}
        });
    }

    pub(crate) fn finished(&self) -> Result<FinishedBoard> {
        let dated = self.state.with(|state| state.now.clone());
        let position = self.position(&dated);
        if !is_finished(&position) {
            return Err(Failure::unavailable("the board on Solve is not finished"));
        }
        Ok(FinishedBoard {
            position,
            day: dated.day(self.parts.calendar.today()),
            answers: self.parts.settings.get().answers,
        })
    }

    fn change(&self, work: impl FnOnce(&mut BoardState) -> Result<()>) -> Result<BoardView> {
        self.state.with(|state| {
            work(state)?;
            Ok(self.view(state, Effort::Standard))
        })
    }

    fn empty_board(&self, dated: &DatedBoard) -> Position {
        let settings = self.parts.settings.get();
        let list = self.parts.words.list_on(settings.answers, dated.day(self.parts.calendar.today()));
        Position::new(&list, dated.hard.unwrap_or(settings.hard)).advising_familiar(settings.familiar)
    }

    fn position(&self, dated: &DatedBoard) -> Position {
        self.empty_board(dated).after(&dated.board.clues())
    }

    /// How many steps of help are uncovered. `None` if the player must be asked first.
    fn steps(&self, state: &BoardState) -> Option<usize> {
        match self.parts.settings.get().help {
            Some(HelpChoice::Nudges) => Some(state.uncovered),
            Some(HelpChoice::BestGuess) => Some(ALL_STEPS),
            // An opener spoils nothing.
            None if state.now.board.clues().is_empty() => Some(ALL_STEPS),
            // A full board has no next guess to ask about.
            None => (state.now.board.clues().len() >= ROWS).then_some(state.uncovered),
        }
    }

    /// The position, for requests that would give it away and so need it uncovered.
    fn uncovered_position(&self) -> Result<Position> {
        let (dated, steps) = self.state.with(|state| (state.now.clone(), self.steps(state)));
        let position = self.position(&dated);
        if steps != Some(ALL_STEPS) || position.count() == 0 { Err(Failure::OutOfTurn) } else { Ok(position) }
    }

    fn note_followed_advice(&self, before: &DatedBoard, after: &DatedBoard, start: &Position) {
        let (clues, advised) = (before.board.clues(), self.advised.lock().1);
        if let Some(played) = after.board.clues().get(clues.len()).filter(|clue| Some(clue.guess) == advised)
        {
            self.followed.record(after.day(self.parts.calendar.today()), &start.after(&clues), played.guess);
        }
    }

    /// A won board says what its day's answer was. When it stops being won, that is taken back.
    fn update_claim(&self, before: &DatedBoard, after: &DatedBoard) {
        let claim = |dated: &DatedBoard| {
            let clues = dated.board.clues();
            let answer =
                clues.last().filter(|last| last.wins() && clues.iter().all(|clue| clue.fits(last.guess)))?;
            let is_believed = self.parts.words.is_english() && dated.doubts.is_empty();
            is_believed.then(|| (dated.day(self.parts.calendar.today()), answer.guess))
        };
        let (store, before, after) = (&self.parts.store, claim(before), claim(after));
        if before != after {
            before.inspect(|&(day, _)| store.or_report(store.claim_answer(day, None)));
            after.inspect(|&(day, answer)| store.or_report(store.claim_answer(day, Some(answer))));
        }
    }

    /// Draws the board, and starts the search for it in place of any earlier one.
    fn view(&self, state: &BoardState, effort: Effort) -> BoardView {
        self.stop_searching();
        let turn = next_turn();
        *self.advised.lock() = (turn, None);
        let (start, clues) = (self.empty_board(&state.now), state.now.board.clues());
        let position = start.after(&clues);
        let (store, today) = (&self.parts.store, self.parts.calendar.today());
        let day = state.now.day(today);
        let is_uncounted = is_finished(&position)
            && store.or_report(store.daily_wordle(&self.parts.words.key(), day)).is_none();
        let stage = BoardStage::new(&self.parts.words, &position, &state.now, self.steps(state));
        if stage.has_advice() {
            advice::advise(self.advice.start(), turn, position, effort, self.advice_updates());
        }
        BoardView {
            turn,
            rows: rows(&start, &clues),
            waiting: state.now.board.waiting().into(),
            doubts: state.now.doubts.clone(),
            date: date_of(day).to_string(),
            is_todays: day == today,
            is_old: day != today && state.kept_on != Some(today),
            is_uncounted,
            hard: start.is_hard(),
            can_undo: state.can_undo(),
            has_own_words: self.parts.words.own_name().is_some(),
            state: stage,
            settings: self.parts.settings.get(),
        }
    }

    /// Passes advice on to the page, and remembers its best guess.
    fn advice_updates(&self) -> Updates<AdviceView> {
        let (advised, page) = (self.advised.clone(), self.updates.clone());
        Updates::new(move |advice: AdviceView| {
            let mut advised = advised.lock();
            if advised.0 == advice.turn {
                advised.1 = advice.guesses.first().map(|best| best.word);
            }
            page.send(advice);
        })
    }
}

fn is_finished(position: &Position) -> bool {
    position.is_won() || position.clues().len() >= ROWS
}
