//! The grid of squares that Wordle's Share button makes.

use crate::feedback::{Colour, Feedback};
use crate::position::ROWS;
use crate::word::LENGTH;

const MAX_BYTES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rows: Vec<Feedback>,
    pub puzzle: Option<u32>,
    pub hard: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("That is far too long for a Wordle result.")]
    TooLong,
    #[error("There are no coloured squares in that. Use Share in Wordle, then paste here.")]
    NoSquares,
    #[error("A row needs five squares, and line {line} has {count}.")]
    Row { line: usize, count: usize },
    #[error("That has more rows than one game. Paste one result at a time.")]
    TooManyRows,
    #[error("The heading says {said}/6, but the number of rows is {found}.")]
    Heading { said: usize, found: usize },
}

impl std::str::FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        if text.len() > MAX_BYTES {
            return Err(GridError::TooLong);
        }
        let mut rows = Vec::new();
        for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            // Some chat apps run the rows together on one line.
            let squares = squares(text);
            let (whole, []) = squares.as_chunks::<LENGTH>() else {
                return Err(GridError::Row { line, count: squares.len() });
            };
            rows.extend(whole.iter().map(|&colours| Feedback::from(colours)));
        }
        let (puzzle, said, hard) = heading(text).unwrap_or((None, rows.len(), false));
        match rows.split_last() {
            None => Err(GridError::NoSquares),
            Some((_, above)) if above.len() >= ROWS || above.contains(&Feedback::WIN) => {
                Err(GridError::TooManyRows)
            }
            Some(_) if said != rows.len() => Err(GridError::Heading { said, found: rows.len() }),
            Some(_) => Ok(Self { rows, puzzle, hard }),
        }
    }
}

/// Squares as characters or as `:green_square:` text. In high contrast, orange is green and blue is yellow.
fn squares(line: &str) -> Vec<Colour> {
    const COLOURS: [(char, &str, Colour); 6] = [
        ('🟩', "green", Colour::Green),
        ('🟧', "orange", Colour::Green),
        ('🟨', "yellow", Colour::Yellow),
        ('🟦', "blue", Colour::Yellow),
        ('⬛', "black", Colour::Grey),
        ('⬜', "white", Colour::Grey),
    ];
    let in_piece = |piece: &str| -> Vec<Colour> {
        let is_name = piece.ends_with("_square") && piece.chars().all(|c| c.is_ascii_lowercase() || c == '_');
        let named = COLOURS.iter().filter(|(_, name, _)| is_name && piece.contains(name));
        let drawn = piece.chars().filter_map(|c| COLOURS.iter().find(|(square, ..)| *square == c));
        named.chain(drawn).map(|&(.., colour)| colour).collect()
    };
    line.split(':').flat_map(in_piece).collect()
}

/// The puzzle number, row count and hard-mode star of "Wordle 1,835 4/6*".
fn heading(text: &str) -> Option<(Option<u32>, usize, bool)> {
    // A chat's date may come first, and hold a "/6" of its own.
    let text = text.to_lowercase();
    let (before, after) = text.split_once("wordle")?.1.lines().next()?.split_once("/6")?;
    let (before, score) = before.split_at_checked(before.len().checked_sub(1)?)?;
    let rows = if score.eq_ignore_ascii_case("x") { ROWS } else { score.parse().ok()? };
    // Thousands are set off by a comma, a point, a space or an apostrophe, according to country.
    Some((before.replace(|c: char| !c.is_ascii_digit(), "").parse().ok(), rows, after.starts_with('*')))
}
