//! Says why a guess is worth playing on several boards.

use thousands::Separable;

use super::GamePosition;
use crate::feedback::Feedback;
use crate::position::Position;
use crate::reasons::front_runners;
use crate::word::Word;

const NUMBERS: [&str; 9] = ["", "", "two", "three", "four", "five", "six", "seven", "eight"];
/// A smaller chance of solving a board is not why a guess is chosen.
const NOTABLE_CHANCE: f64 = 0.1;

impl GamePosition {
    /// Why `guess` is worth playing, as the rest of a sentence about it.
    pub fn reason(&self, guess: Word) -> String {
        let chance_on =
            |board: &Position| board.chances().find(|&(word, _)| word == guess).map(|(_, chance)| chance);
        let chances = self.solvable_boards().filter_map(|(at, board)| Some((at, chance_on(board)?)));
        let target =
            chances.filter(|&(_, chance)| chance >= NOTABLE_CHANCE).max_by(|a, b| a.1.total_cmp(&b.1));
        let solving = target.map(|(at, chance)| match chance {
            1.0.. => format!("solves board {}", at + 1),
            0.9.. => format!("very likely solves board {}", at + 1),
            _ => format!("has a {:.0}% chance on board {}", 100.0 * chance, at + 1),
        });
        let others = self.solvable_boards().filter(|&(at, _)| target.is_none_or(|(solved, _)| solved != at));
        let unsure = others.filter(|(_, board)| front_runners(board).len() > 1);
        let (apart, others): (Vec<_>, Vec<_>) = unsure.partition(|(_, board)| tells_apart(board, guess));
        let narrowed: Vec<_> = others.into_iter().filter(|(_, board)| board.split(guess).len() > 1).collect();
        let telling = match apart[..] {
            [] if narrowed.is_empty() => None,
            [] if narrowed.len() == self.boards().len() => Some("narrows down every board".into()),
            [] => Some(format!("narrows down {}", named(&narrowed))),
            [(at, board)] => Some(format!("tells apart board {}'s {}", at + 1, words_of(board))),
            _ => Some(format!("tells apart the likely words of {}", named(&apart))),
        };
        match (solving, telling) {
            (Some(solving), Some(telling)) => format!("{solving}, and {telling}"),
            (solving, telling) => solving.or(telling).unwrap_or_else(|| "tells nothing new".into()),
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

/// "three words", or "12 likely words" if there are also unlikely ones.
fn words_of(board: &Position) -> String {
    let count = front_runners(board).len();
    let number = NUMBERS.get(count).map_or_else(|| count.separate_with_commas(), |&number| number.into());
    format!("{number} {}words", if count < board.count() { "likely " } else { "" })
}

/// "board 2", or "boards 1, 2 and 4".
fn named(boards: &[(usize, &Position)]) -> String {
    let numbers: Vec<String> = boards.iter().map(|(at, _)| (at + 1).to_string()).collect();
    match numbers.split_last() {
        Some((last, others)) if !others.is_empty() => format!("boards {} and {last}", others.join(", ")),
        _ => format!("board {}", numbers.concat()),
    }
}
