//! Says why a guess is worth playing on several boards.

use hunch_messages::{Message, message};

use super::GamePosition;
use crate::feedback::Feedback;
use crate::position::Position;
use crate::reasons::front_runners;
use crate::word::Word;

/// A smaller chance of solving a board is not why a guess is chosen.
const NOTABLE_CHANCE: f64 = 0.1;

impl GamePosition {
    /// Why `guess` is worth playing.
    pub fn reason(&self, guess: Word) -> Message {
        let chance_on =
            |board: &Position| board.chances().find(|&(word, _)| word == guess).map(|(_, chance)| chance);
        let chances = self.solvable_boards().filter_map(|(at, board)| Some((at, chance_on(board)?)));
        let target =
            chances.filter(|&(_, chance)| chance >= NOTABLE_CHANCE).max_by(|a, b| a.1.total_cmp(&b.1));
        let others = self.solvable_boards().filter(|&(at, _)| target.is_none_or(|(solved, _)| solved != at));
        let unsure = others.filter(|(_, board)| front_runners(board).len() > 1);
        let (apart, others): (Vec<_>, Vec<_>) = unsure.partition(|(_, board)| tells_apart(board, guess));
        let narrowed: Vec<_> = others.into_iter().filter(|(_, board)| board.split(guess).len() > 1).collect();
        let solving = target.map(|(at, chance)| match chance {
            1.0.. => message!("reason-solves", board = at + 1),
            0.9.. => message!("reason-likely-solves", board = at + 1),
            _ => message!("reason-may-solve", percent = Message::decimal(100.0 * chance, 0), board = at + 1),
        });
        let telling = match apart[..] {
            [] if narrowed.is_empty() => None,
            [] if narrowed.len() == self.boards().len() => Some(message!("reason-narrows-all")),
            [] => Some(message!("reason-narrows", count = narrowed.len(), boards = numbers_of(&narrowed))),
            [(at, board)] => Some(telling_apart(at, board)),
            _ => Some(message!("reason-boards-apart", boards = numbers_of(&apart))),
        };
        match (solving, telling) {
            (Some(solving), Some(telling)) => Message::joined([solving, telling], " "),
            (solving, telling) => solving.or(telling).unwrap_or_else(|| message!("reason-nothing")),
        }
    }
}

/// Whether each of a board's likely words gives the guess other colours.
fn tells_apart(board: &Position, guess: Word) -> bool {
    let mut colours: Vec<Feedback> =
        front_runners(board).into_iter().map(|word| Feedback::of(guess, word)).collect();
    colours.sort_unstable();
    colours.windows(2).all(|pair| pair[0] != pair[1])
}

fn telling_apart(at: usize, position: &Position) -> Message {
    let (board, count) = (at + 1, front_runners(position).len());
    if count < position.count() {
        message!("reason-board-likely-apart", count, board)
    } else {
        message!("reason-board-apart", count, board)
    }
}

fn numbers_of(boards: &[(usize, &Position)]) -> Vec<usize> {
    boards.iter().map(|(at, _)| at + 1).collect()
}
