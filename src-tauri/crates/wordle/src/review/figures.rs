//! What a review finds.

use hunch_messages::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use crate::feedback::Colour;
use crate::game::Format;
use crate::word::{LENGTH, Word};

/// A guess's colours on each board. `None` on a board that was solved before it.
pub type BoardColours = Vec<Option<[Colour; LENGTH]>>;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    pub answers: Vec<Word>,
    pub won: bool,
    /// Guesses expected at the start.
    pub expected: f64,
    /// Guesses still expected after the last move: none, if it won.
    pub unfinished: f64,
    pub moves: Vec<ReviewedMove>,
    /// The mean of the moves' skill.
    pub skill: f64,
    /// The sum of the moves' luck.
    pub luck: f64,
    /// From 0 to 99. Luck is the mean over the moves that could have gone otherwise.
    pub skill_score: u8,
    pub luck_score: u8,
    /// The game that the advice plays. Empty until the moves are rated.
    pub hunch: Vec<HunchMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedMove {
    pub guess: Word,
    pub boards: BoardColours,
    /// The words that fitted before and after it, summed over the boards that were open.
    pub before: usize,
    pub left: usize,
    pub best: Word,
    pub cost: f64,
    pub luck: f64,
    /// 100 for a best move, and 0 for one that costs a whole guess.
    pub skill: f64,
    /// The figures are from one step ahead, and are still being worked out.
    pub estimated: bool,
    /// A win in six was certain before this move, and is not after it.
    pub gave_up_sure_win: bool,
    pub ignored: Option<Message>,
    /// From 0 to 99.
    pub skill_score: u8,
    /// From 0 to 99: how often the colours would have been worse. `None` if no others were possible.
    pub luck_score: Option<u8>,
    /// The move, and how it turned out, in plain words.
    pub comment: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HunchMove {
    pub guess: Word,
    pub boards: BoardColours,
    pub left: usize,
}

impl Review {
    /// The review as text to share, without a letter of the game in it.
    pub fn summary(&self, heading: Message, format: Format) -> Message {
        let score = if self.won { self.moves.len().to_string() } else { "X".into() };
        let heading = Message::joined([heading, Message::plain(format!("{score}/{}", format.rows()))], " ");
        let rows = self.moves.iter().map(|played| {
            let (squares, skill) = (squares(&played.boards), played.skill_score);
            match played.luck_score {
                Some(luck) => message!("shared-row", squares, skill, luck),
                None => message!("shared-row-without-luck", squares, skill),
            }
        });
        let scores = message!("shared-scores", skill = self.skill_score, luck = self.luck_score);
        Message::joined([heading].into_iter().chain(rows).chain([scores]), "\n")
    }
}

/// A square for each tile of one board. Several boards get a square each, which is green once it is solved.
fn squares(boards: &BoardColours) -> String {
    let square = |colour: Colour| ['⬛', '🟨', '🟩'][colour as usize];
    let is_solved =
        |colours: &Option<[Colour; LENGTH]>| colours.is_none_or(|colours| colours == [Colour::Green; LENGTH]);
    match &boards[..] {
        [Some(colours)] => colours.iter().copied().map(square).collect(),
        _ => boards
            .iter()
            .map(|board| square(if is_solved(board) { Colour::Green } else { Colour::Grey }))
            .collect(),
    }
}
