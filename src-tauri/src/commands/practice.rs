//! Practice games. The hidden word stays in Rust until the game is over.

use hunch_wordle::{Practice, Word, WordList};
use rand::seq::IndexedRandom;
use serde::Serialize;
use ts_rs::TS;

use super::solve::RowView;
use crate::app::{App, Shared};
use crate::error::{Failure, Result};
use crate::store::{Document, PastWordle};
use crate::wordle::help::{ALL_STEPS, Help};
use crate::wordle::state::PracticeState;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PracticeView {
    rows: Vec<RowView>,
    hard: bool,
    /// Once the game is over.
    answer: Option<Word>,
    help: Help,
    /// The word of the game that was left for this one.
    given_up: Option<Word>,
}

fn view(app: &App, game: &Practice, uncovered: usize) -> PracticeView {
    let position = game.position();
    let rows = position.clues().iter().map(RowView::from).collect();
    PracticeView {
        rows,
        hard: position.is_hard(),
        answer: game.revealed(),
        help: Help::new(app, &position, uncovered),
        given_up: None,
    }
}

fn keep(app: &App, state: &mut PracticeState, game: Practice) -> PracticeView {
    let view = view(app, &game, 0);
    *state = PracticeState { game: Some(game), uncovered: 0 };
    app.or_notice(app.store.put_document(Document::Practice, state));
    view
}

fn new_game(app: &App, hard: bool) -> Practice {
    Practice::new(
        *WordList::classic().words().choose(&mut *app.rng.lock()).expect("the classic list has words"),
        hard,
    )
}

/// Counts a game in the stats, and gives its word.
fn finish(app: &App, game: &Practice) -> Word {
    let answer = game.clone().give_up();
    let past = PastWordle::new(false, app.today(), answer, game.guesses(), game.is_hard());
    app.or_notice(app.store.record_wordle(&past));
    answer
}

#[tauri::command]
pub async fn open_practice(app: Shared<'_>) -> Result<PracticeView> {
    let mut state = app.practice.lock();
    Ok(match &state.game {
        Some(game) => view(&app, game, state.uncovered),
        None => keep(&app, &mut state, new_game(&app, false)),
    })
}

#[tauri::command]
pub async fn new_practice(app: Shared<'_>, hard: bool) -> Result<PracticeView> {
    let mut state = app.practice.lock();
    // A game that has been begun and is left counts as lost.
    let given_up = state
        .game
        .take()
        .filter(|game| game.revealed().is_none() && !game.guesses().is_empty())
        .map(|game| finish(&app, &game));
    Ok(PracticeView { given_up, ..keep(&app, &mut state, new_game(&app, hard)) })
}

/// `row` is the row that the page was typing in, so a double press plays only once.
#[tauri::command]
pub async fn guess_practice(app: Shared<'_>, row: usize, word: String) -> Result<PracticeView> {
    let mut state = app.practice.lock();
    let mut game = state.game.clone().filter(|game| game.guesses().len() == row).ok_or(Failure::OutOfTurn)?;
    game.guess(word.trim().parse()?)?;
    if game.revealed().is_some() {
        finish(&app, &game);
    }
    Ok(keep(&app, &mut state, game))
}

#[tauri::command]
pub async fn nudge_practice(app: Shared<'_>, step: usize) -> Result<PracticeView> {
    let state = &mut *app.practice.lock();
    let game = state
        .game
        .as_ref()
        .filter(|_| step == state.uncovered && step < ALL_STEPS)
        .ok_or(Failure::OutOfTurn)?;
    state.uncovered += 1;
    Ok(view(&app, game, state.uncovered))
}
