//! Runs the solver, and puts its advice in the page's terms.

use hunch_messages::Message;
use hunch_wordle::solver::{self, Advice, Effort, Rating, SHOWN, SeveralAdvice, Standing};
use hunch_wordle::{Colour, GamePosition, Position, Word};
use serde::Serialize;
use ts_rs::TS;

use crate::advice::search_slot::Search;

/// How many of a guess's groups its chart shows.
const CHARTED: usize = 8;
/// A rare word is mentioned if it saves one guess in ten games, or one loss in a hundred.
const CLEARLY_FEWER_GUESSES: f64 = 0.1;
const CLEARLY_LESS_RISK: f64 = 0.01;

#[derive(Clone, Serialize, TS)]
pub struct AdviceView {
    /// The board's turn that this is about.
    pub turn: u32,
    pub guesses: Vec<GuessView>,
    pub standing: Standing,
    pub searching: bool,
    /// Whether the guesses are the best of familiar words, or of all.
    pub familiar: bool,
    /// A rare word that is clearly better than the best familiar one.
    pub rare: Option<RareWord>,
}

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RareWord {
    word: Word,
    /// Guesses on average, and chance of losing. Either may be none.
    guesses_saved: f64,
    risk_saved: f64,
}

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GuessView {
    pub word: Word,
    pub expected: f64,
    pub worst: Option<u32>,
    pub loss_chance: f64,
    pub can_win: bool,
    pub reason: Message,
    /// How many groups it splits the words into, and the likeliest of them. Several boards have none.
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

pub fn search_one_board(
    search: &Search,
    turn: u32,
    position: &Position,
    effort: Effort,
    send: &dyn Fn(AdviceView),
) {
    let view = |advice: &Advice, searching| AdviceView {
        turn,
        guesses: advice.ratings.iter().map(|rating| GuessView::new(position, rating)).collect(),
        standing: advice.standing,
        searching,
        familiar: position.advises_familiar(),
        rare: None,
    };
    send(view(&solver::estimate(position, SHOWN), true));
    let mut advice =
        search.solver(Effort::Standard).advise(position, SHOWN, &mut |advice| send(view(advice, true)));
    // A deeper search begins narrow too, so it is shown only when it is done.
    if let Ok(so_far) = &advice
        && effort != Effort::Standard
    {
        send(view(so_far, true));
        advice = search.solver(effort).advise(position, SHOWN, &mut |_| {});
    }
    let Ok(advice) = advice else { return };
    send(view(&advice, false));
    if let Some(rare) = better_rare_word(search, position, &advice.ratings[0]) {
        send(AdviceView { rare: Some(rare), ..view(&advice, false) });
    }
}

pub fn search_several(search: &Search, turn: u32, game: &GamePosition, send: &dyn Fn(AdviceView)) {
    let view = |SeveralAdvice { guess, expected, standing }, searching| {
        let best = GuessView {
            word: guess,
            expected,
            worst: None,
            loss_chance: 0.0,
            can_win: game.open_boards().any(|(_, board)| board.can_be(guess)),
            reason: game.reason(guess),
            group_count: 0,
            groups: Vec::new(),
        };
        let familiar = game.boards()[0].advises_familiar();
        AdviceView { turn, guesses: vec![best], standing, searching, familiar, rare: None }
    };
    send(view(solver::estimate_several(game), true));
    if let Ok(advice) = search.solver(Effort::Standard).advise_several(game) {
        send(view(advice, false));
    }
}

fn better_rare_word(search: &Search, position: &Position, familiar: &Rating) -> Option<RareWord> {
    // The book shows that no opener is clearly better than the best familiar one.
    if !position.advises_familiar() || position.clues().is_empty() {
        return None;
    }
    let unrestricted = position.clone().advising_familiar(false);
    let rare = search.solver(Effort::Standard).best(&unrestricted).ok()?.ratings[0];
    if position.may_advise(rare.guess) || position.list().vocabulary().is_offensive(rare.guess) {
        return None;
    }
    let (guesses_saved, risk_saved) =
        (familiar.expected - rare.expected, familiar.loss_chance - rare.loss_chance);
    let is_clearly_better =
        risk_saved >= CLEARLY_LESS_RISK || guesses_saved >= CLEARLY_FEWER_GUESSES && risk_saved >= 0.0;
    is_clearly_better.then_some(RareWord { word: rare.guess, guesses_saved, risk_saved })
}
