//! The Solve screen: the board, and the help that it earns.

use hunch_wordle::solver::{Effort, Solver};
use hunch_wordle::{Board, Clue, Colour, Edit, Position, ROWS, Word};
use serde::Serialize;
use ts_rs::TS;

use crate::app::{App, Shared};
use crate::error::{Failure, Result};
use crate::store::Document;
use crate::wordle::advice::{self, GuessView};
use crate::wordle::help::{ALL_STEPS, Help, possible_words};
use crate::wordle::state::BoardState;
use crate::wordle::words::Listed;

const UNDO_STEPS: usize = 100;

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
}

#[derive(Serialize, TS)]
pub struct RowView {
    pub word: Word,
    pub colours: [Colour; 5],
    /// The clue above that this row breaks, in hard mode.
    pub illegal: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum BoardStage {
    Open {
        help: Help,
        advised: bool,
    },
    Won,
    /// No word fits from this row on, counted from zero.
    Impossible {
        row: usize,
        fixes: Vec<Fix>,
    },
}

#[derive(Serialize, TS)]
pub struct Fix {
    row: usize,
    place: usize,
    colour: Colour,
    count: usize,
    /// Empty while words are covered.
    words: Vec<Word>,
}

impl From<&Clue> for RowView {
    fn from(clue: &Clue) -> Self {
        Self { word: clue.guess, colours: clue.feedback.colours(), illegal: None }
    }
}

fn empty_board(app: &App) -> Position {
    let settings = app.settings();
    Position::new(&app.word_list(settings.answers), settings.hard)
}

fn steps(app: &App, state: &BoardState) -> usize {
    if app.settings().covered { state.uncovered } else { ALL_STEPS }
}

/// The position, for commands that would give it away and so need it uncovered.
fn uncovered_position(app: &App) -> Result<Position> {
    let state = app.board.lock();
    let position = empty_board(app).after(&state.board.clues());
    if steps(app, &state) < ALL_STEPS || position.count() == 0 {
        Err(Failure::OutOfTurn)
    } else {
        Ok(position)
    }
}

/// Draws the board, and starts the search for it in place of any earlier one.
fn view(app: &App, state: &BoardState, start: &Position, effort: Effort) -> BoardView {
    let (run, clues, steps) = (app.advice.start(), state.board.clues(), steps(app, state));
    let (turn, mut position, mut rows) = (run.turn, start.clone(), Vec::new());
    app.comparison.cancel();
    for clue in &clues {
        rows.push(RowView {
            illegal: position.check(clue.guess).err().map(|illegal| illegal.to_string()),
            ..clue.into()
        });
        position = position.after(&[*clue]);
    }
    let stage = if let Some(row) = position.impossible_row() {
        let fixes = position.corrections().into_iter().take(6).map(|fix| Fix {
            row: fix.row,
            place: fix.place,
            colour: fix.clue.feedback.colours()[fix.place],
            count: fix.words.len(),
            words: fix.words.into_iter().take(if steps < ALL_STEPS { 0 } else { 3 }).collect(),
        });
        BoardStage::Impossible { row, fixes: fixes.collect() }
    } else if position.is_won() {
        BoardStage::Won
    } else {
        let (help, advised) = (Help::new(app, &position, steps), steps >= ALL_STEPS && clues.len() < ROWS);
        if advised {
            advice::search(app, run, position, effort);
        }
        BoardStage::Open { help, advised }
    };
    let is_old = !clues.is_empty() && state.day.max(state.kept_on) < app.today();
    let date = crate::calendar::date_of(state.day).to_string();
    BoardView {
        turn,
        rows,
        waiting: state.board.waiting().into(),
        date,
        is_old,
        can_undo: !state.earlier.is_empty(),
        state: stage,
    }
}

/// Puts another board in place, and saves it with the answer that it has found or lost.
fn replace(app: &App, state: &mut BoardState, start: &Position, (board, day): (Board, u32)) {
    let answer = |board: &Board| {
        Some(start.after(&board.clues()))
            .filter(Position::is_won)
            .and_then(|won| Some(won.chances().next()?.0))
    };
    let (before, after) = (answer(&state.board), answer(&board));
    // Tapping through the colours can pass through five greens, so a win can be taken back.
    // Clearing the board does not take it back.
    if before != after && !board.clues().is_empty() {
        app.or_notice(app.store.claim_answer(day, after));
    }
    (state.board, state.day, state.uncovered) = (board, day, 0);
    app.or_notice(app.store.put_document(Document::Board, state));
}

#[tauri::command]
pub async fn open_board(app: Shared<'_>) -> Result<BoardView> {
    Ok(view(&app, &app.board.lock(), &empty_board(&app), Effort::Standard))
}

#[tauri::command]
pub async fn edit_board(app: Shared<'_>, edit: Edit) -> Result<BoardView> {
    let (mut state, start) = (app.board.lock(), empty_board(&app));
    let board = state.board.edited(edit, &start)?;
    if board != state.board {
        let before = (state.board.clone(), state.day);
        let day = if before.0.clues().is_empty() { app.today() } else { state.day };
        let forgotten = state.earlier.len().saturating_sub(UNDO_STEPS);
        state.earlier.drain(..forgotten);
        state.earlier.push(before);
        replace(&app, &mut state, &start, (board, day));
    }
    Ok(view(&app, &state, &start, Effort::Standard))
}

#[tauri::command]
pub async fn undo_board(app: Shared<'_>) -> Result<BoardView> {
    let (mut state, start) = (app.board.lock(), empty_board(&app));
    let earlier = state.earlier.pop().ok_or(Failure::OutOfTurn)?;
    replace(&app, &mut state, &start, earlier);
    Ok(view(&app, &state, &start, Effort::Standard))
}

#[tauri::command]
pub async fn keep_board(app: Shared<'_>) -> Result<BoardView> {
    app.board.lock().kept_on = app.today();
    open_board(app).await
}

/// Uncovers the step after those that the page shows, so a double click uncovers only one.
#[tauri::command]
pub async fn nudge_board(app: Shared<'_>, step: usize) -> Result<BoardView> {
    let mut state = app.board.lock();
    if step != steps(&app, &state) || step >= ALL_STEPS {
        return Err(Failure::OutOfTurn);
    }
    state.uncovered += 1;
    Ok(view(&app, &state, &empty_board(&app), Effort::Standard))
}

#[tauri::command]
pub async fn search_deeper(app: Shared<'_>) -> Result<BoardView> {
    Ok(view(&app, &app.board.lock(), &empty_board(&app), Effort::Deep))
}

#[tauri::command]
pub async fn stop_search(app: Shared<'_>) -> Result<()> {
    app.advice.cancel();
    app.comparison.cancel();
    Ok(())
}

#[tauri::command]
pub async fn all_words(app: Shared<'_>) -> Result<Vec<Listed>> {
    Ok(possible_words(&app, &uncovered_position(&app)?, usize::MAX))
}

#[tauri::command]
pub async fn compare_word(app: Shared<'_>, word: String) -> Result<GuessView> {
    let (word, position, run) = (word.trim().parse()?, uncovered_position(&app)?, app.comparison.start());
    position.check(word)?;
    let rated = tokio::task::block_in_place(|| {
        Solver::new(Effort::Standard).cancelled_by(&run.cancelled).rate(&position, word)
    });
    Ok(GuessView::new(&position, &rated.map_err(|_| Failure::Cancelled)?.ratings[0]))
}

/// Whether a word fits the clues so far. It says nothing of whether the word is likely.
#[tauri::command]
pub async fn check_word(app: Shared<'_>, word: String, practice: bool) -> Result<String> {
    let clues = match &app.practice.lock().game {
        Some(game) if practice => game.position().clues().into(),
        _ => app.board.lock().board.clues(),
    };
    let position = Position::new(&hunch_wordle::WordList::all(), false).after(&clues);
    let word: Word = word.trim().parse()?;
    position.check(word)?;
    Ok(match position.ignored_clue(word) {
        Some(clue) => format!("'{word}' does not fit: {clue}."),
        None => format!("'{word}' fits every clue so far."),
    })
}
