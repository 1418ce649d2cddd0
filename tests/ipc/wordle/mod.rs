//! Wordle's screens.

mod any_history;
mod days;
mod find;
mod friends;
mod languages;
mod openers;
mod past_answers;
mod pictures;
mod practice;
mod review;
mod several;
mod solve;
mod word_files;

use hunch_harness::app::Hunch;
use serde_json::Value;

const TODAY: &str = "2026-03-01";
const YESTERDAY: &str = "2026-02-28";

/// Enters a game on Review whose last word is right, and reviews it.
#[track_caller]
fn review_won(hunch: &Hunch, words: &str, date: &str) -> Value {
    hunch.board("review").enter(&format!("{words}:GGGGG"));
    hunch.board("review").set_date(date);
    hunch.board("review").review()
}

fn known_answers(hunch: &Hunch) -> Vec<String> {
    hunch.wordle_store().known_answers().unwrap().iter().map(|(day, word)| format!("{day} {word}")).collect()
}
