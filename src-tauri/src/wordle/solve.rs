//! The Solve screen: the board, and the help that it earns.

use std::sync::Arc;

use hunch_wordle::solver::Effort;
use hunch_wordle::{Board, Colour, Edit, Position, ROWS, Word};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::advice::{self, AdviceView, GuessView};
use super::help::{self, ALL_STEPS, Help, WordCheck, possible_words};
use super::rows::{RowView, rows};
use super::search_slot::SearchSlot;
use super::settings::WordleSettings;
use super::words::{Listed, Words, typed_word};
use crate::calendar::{Calendar, date_of};
use crate::failure::{Failure, Result};
use crate::store::{Document, Store};
use crate::updates::{Updates, next_turn};

const UNDO_STEPS: usize = 100;
/// How many corrections are offered when no word fits, and how many words each names.
const FIXES: usize = 6;
const WORDS_OF_A_FIX: usize = 3;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    /// Advice that bears this number is about this board.
    turn: u32,
    rows: Vec<RowView>,
    /// Pasted colours that have no word yet.
    waiting: Vec<[Colour; 5]>,
    date: String,
    is_old: bool,
    can_undo: bool,
    state: BoardStage,
    settings: WordleSettings,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum BoardStage {
    Open {
        help: Help,
    },
    Won,
    OutOfRows {
        help: Help,
    },
    /// No word fits from this row on, counted from zero.
    Impossible {
        row: usize,
        fixes: Vec<Fix>,
    },
}

#[derive(Serialize, TS)]
struct Fix {
    row: usize,
    place: usize,
    colour: Colour,
    count: usize,
    /// Empty while words are covered.
    words: Vec<Word>,
}

/// A board that is won or full.
pub struct FinishedBoard {
    pub position: Position,
    pub day: u32,
    pub settings: WordleSettings,
}

#[derive(Default, Serialize, Deserialize)]
struct BoardState {
    board: Board,
    /// The day that the board was begun.
    day: u32,
    /// What undo goes back to, latest last.
    #[serde(skip)]
    earlier: Vec<(Board, u32)>,
    #[serde(skip)]
    uncovered: usize,
    /// The last day on which the player was offered a fresh board, and kept this one.
    #[serde(skip)]
    kept_on: Option<u32>,
}

pub struct Solve {
    state: Document<BoardState>,
    store: Arc<Store>,
    words: Arc<Words>,
    settings: Arc<Document<WordleSettings>>,
    calendar: Calendar,
    updates: Updates<AdviceView>,
    advice: SearchSlot,
    comparison: SearchSlot,
}

impl Solve {
    pub(super) fn new(
        store: &Arc<Store>,
        words: Arc<Words>,
        settings: Arc<Document<WordleSettings>>,
        calendar: Calendar,
        updates: Updates<AdviceView>,
    ) -> Self {
        let (advice, comparison) = Default::default();
        Self {
            state: Document::new(store, "board"),
            store: store.clone(),
            words,
            settings,
            calendar,
            updates,
            advice,
            comparison,
        }
    }

    pub fn open(&self) -> BoardView {
        self.state.with(|state| self.view(state, &self.empty_board(), Effort::Standard))
    }

    pub fn search_deeper(&self) -> BoardView {
        self.state.with(|state| self.view(state, &self.empty_board(), Effort::Deep))
    }

    pub fn stop_searching(&self) {
        self.advice.cancel();
        self.comparison.cancel();
    }

    pub fn edit(&self, edit: Edit) -> Result<BoardView> {
        self.change(|state, start| {
            let board = state.board.edited(edit, start).map_err(Failure::input)?;
            if board != state.board {
                let day = if state.board.clues().is_empty() { self.calendar.today() } else { state.day };
                state.earlier.drain(..state.earlier.len().saturating_sub(UNDO_STEPS));
                state.earlier.push((state.board.clone(), state.day));
                self.replace(state, start, board, day);
            }
            Ok(())
        })
    }

    pub fn undo(&self) -> Result<BoardView> {
        self.change(|state, start| {
            let (board, day) = state.earlier.pop().ok_or(Failure::OutOfTurn)?;
            self.replace(state, start, board, day);
            Ok(())
        })
    }

    /// Carries on with another day's board.
    pub fn keep(&self) -> BoardView {
        self.state.with(|state| state.kept_on = Some(self.calendar.today()));
        self.open()
    }

    pub fn nudge(&self, step: usize) -> Result<BoardView> {
        self.change(|state, _| help::uncover(&mut state.uncovered, step))
    }

    pub fn all_words(&self) -> Result<Vec<Listed>> {
        Ok(possible_words(&self.words, &self.uncovered_position()?, usize::MAX))
    }

    pub fn compare(&self, typed: &str) -> Result<GuessView> {
        let word = typed_word(typed)?;
        let position = self.uncovered_position()?;
        position.check(word).map_err(Failure::input)?;
        let search = self.comparison.start();
        let rated = tokio::task::block_in_place(|| search.solver(Effort::Standard).rate(&position, word));
        Ok(GuessView::new(&position, &rated.map_err(|_| Failure::Cancelled)?.ratings[0]))
    }

    pub fn check(&self, typed: &str) -> Result<WordCheck> {
        WordCheck::new(typed, &self.state.with(|state| state.board.clues()))
    }

    pub(super) fn cover(&self) {
        self.state.with(|state| state.uncovered = 0);
    }

    pub(super) fn finished(&self) -> Result<FinishedBoard> {
        let (clues, day) = self.state.with(|state| (state.board.clues(), state.day));
        let position = self.empty_board().after(&clues);
        if !position.is_won() && clues.len() < ROWS {
            return Err(Failure::unavailable("the board on Solve is not finished"));
        }
        Ok(FinishedBoard { position, day, settings: self.settings.get() })
    }

    #[cfg(test)]
    pub fn is_searching(&self) -> bool {
        self.advice.is_searching()
    }

    /// `work` is also given the empty board.
    fn change(&self, work: impl FnOnce(&mut BoardState, &Position) -> Result<()>) -> Result<BoardView> {
        self.state.with(|state| {
            let start = self.empty_board();
            work(state, &start)?;
            Ok(self.view(state, &start, Effort::Standard))
        })
    }

    fn empty_board(&self) -> Position {
        let settings = self.settings.get();
        Position::new(&self.words.list(settings.answers), settings.hard)
    }

    fn steps(&self, state: &BoardState) -> usize {
        if self.settings.get().covered { state.uncovered } else { ALL_STEPS }
    }

    /// The position, for requests that would give it away and so need it uncovered.
    fn uncovered_position(&self) -> Result<Position> {
        let (clues, steps) = self.state.with(|state| (state.board.clues(), self.steps(state)));
        let position = self.empty_board().after(&clues);
        if steps < ALL_STEPS || position.count() == 0 { Err(Failure::OutOfTurn) } else { Ok(position) }
    }

    /// Puts another board in place, and records the answer that it has found or lost.
    fn replace(&self, state: &mut BoardState, start: &Position, board: Board, day: u32) {
        let answer_of = |board: &Board| {
            let position = start.after(&board.clues());
            position.chances().next().filter(|_| position.is_won()).map(|(word, _)| word)
        };
        let answer = answer_of(&board);
        // Tapping through the colours can pass through five greens, so a win can be taken back.
        // Clearing the board does not take it back.
        if answer != answer_of(&state.board) && !board.clues().is_empty() {
            self.store.or_report(self.store.claim_answer(day, answer));
        }
        state.board = board;
        state.day = day;
        state.uncovered = 0;
    }

    /// Draws the board, and starts the search for it in place of any earlier one.
    fn view(&self, state: &BoardState, start: &Position, effort: Effort) -> BoardView {
        self.stop_searching();
        let turn = next_turn();
        let clues = state.board.clues();
        let position = start.after(&clues);
        let stage = self.stage(&position, self.steps(state));
        if let BoardStage::Open { help: Help::Uncovered { .. } } = stage {
            advice::advise(self.advice.start(), turn, position, effort, self.updates.clone());
        }
        let today = self.calendar.today();
        BoardView {
            turn,
            rows: rows(start, &clues),
            waiting: state.board.waiting().into(),
            date: date_of(state.day).to_string(),
            is_old: !clues.is_empty() && state.day != today && state.kept_on != Some(today),
            can_undo: !state.earlier.is_empty(),
            state: stage,
            settings: self.settings.get(),
        }
    }

    fn stage(&self, position: &Position, steps: usize) -> BoardStage {
        let help = || Help::new(&self.words, position, steps);
        match position.impossible_row() {
            Some(row) => BoardStage::Impossible { row, fixes: fixes(position, steps) },
            None if position.is_won() => BoardStage::Won,
            None if position.clues().len() >= ROWS => BoardStage::OutOfRows { help: help() },
            None => BoardStage::Open { help: help() },
        }
    }
}

fn fixes(position: &Position, steps: usize) -> Vec<Fix> {
    let named = if steps < ALL_STEPS { 0 } else { WORDS_OF_A_FIX };
    let fixes = position.corrections().into_iter().take(FIXES).map(|fix| Fix {
        row: fix.row,
        place: fix.place,
        colour: fix.clue.feedback.colours()[fix.place],
        count: fix.words.len(),
        words: fix.words.into_iter().take(named).collect(),
    });
    fixes.collect()
}
