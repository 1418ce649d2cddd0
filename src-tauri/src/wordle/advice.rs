//! Runs the solver in the background, and puts its advice in the page's terms.

use hunch_wordle::solver::{self, Advice, Effort, Rating, SHOWN, Standing};
use hunch_wordle::{Colour, Position, Word};
use serde::Serialize;
use ts_rs::TS;

use super::search_slot::Search;
use crate::updates::Updates;

/// How many of a guess's groups its chart shows.
const CHARTED: usize = 8;

#[derive(Clone, Serialize, TS)]
pub struct AdviceView {
    /// The board's turn that this is about.
    pub turn: u32,
    pub guesses: Vec<GuessView>,
    pub standing: Standing,
    pub searching: bool,
}

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GuessView {
    pub word: Word,
    pub expected: f64,
    pub worst: Option<u32>,
    pub loss_chance: f64,
    pub can_win: bool,
    pub reason: String,
    /// How many groups it splits the words into, and the likeliest of them.
    pub group_count: usize,
    pub groups: Vec<Group>,
}

#[derive(Clone, Serialize, TS)]
pub struct Group {
    pub colours: [Colour; 5],
    pub size: usize,
    pub chance: f64,
    pub likeliest: Word,
}

impl GuessView {
    pub fn new(position: &Position, rating: &Rating) -> Self {
        let split = position.split(rating.guess).into_iter();
        let mut groups: Vec<Group> = split
            .map(|(feedback, words)| Group {
                colours: feedback.colours(),
                size: words.len(),
                chance: words.iter().map(|word| word.1).sum(),
                likeliest: words[0].0,
            })
            .collect();
        groups.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let group_count = groups.len();
        groups.truncate(CHARTED);
        let Rating { guess: word, expected, worst, loss_chance, .. } = *rating;
        Self {
            word,
            expected,
            worst,
            loss_chance,
            can_win: position.can_be(word),
            reason: position.reason(word),
            group_count,
            groups,
        }
    }
}

/// Sends an estimate at once, then better advice as it is found, until the search is cancelled.
pub fn advise(search: Search, turn: u32, position: Position, effort: Effort, updates: Updates<AdviceView>) {
    std::thread::spawn(move || {
        let send = |advice: &Advice, searching| {
            let guesses = advice.ratings.iter().map(|rating| GuessView::new(&position, rating)).collect();
            if !search.is_cancelled() {
                updates.send(AdviceView { turn, guesses, standing: advice.standing, searching });
            }
        };
        send(&solver::estimate(&position, SHOWN), true);
        let mut advice =
            search.solver(Effort::Standard).advise(&position, SHOWN, &mut |advice| send(advice, true));
        // A deeper search begins narrow too, so it is shown only when it is done.
        if let Ok(so_far) = &advice
            && effort != Effort::Standard
        {
            send(so_far, true);
            advice = search.solver(effort).advise(&position, SHOWN, &mut |_| {});
        }
        advice.iter().for_each(|advice| send(advice, false));
    });
}
