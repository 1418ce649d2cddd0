//! Finds the coloured squares in a line of text.

use std::sync::LazyLock;

use regex::Regex;

use crate::feedback::{Colour, Feedback};
use crate::word::LENGTH;

/// Each square as a character, and the colour in a chat program's name for it. In high contrast, orange
/// is green and blue is yellow. Other games have the last three.
const SQUARES: [(&str, &str, Option<Colour>); 9] = [
    ("🟩", "green", Some(Colour::Green)),
    ("🟧", "orange", Some(Colour::Green)),
    ("🟨", "yellow", Some(Colour::Yellow)),
    ("🟦", "blue", Some(Colour::Yellow)),
    ("⬛", "black", Some(Colour::Grey)),
    ("⬜", "white", Some(Colour::Grey)),
    ("🟥", "red", None),
    ("🟪", "purple", None),
    ("🟫", "brown", None),
];

static SQUARE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("[🟩🟧🟨🟦⬛⬜🟥🟪🟫]|:[a-z_]+_square:").expect("a valid pattern"));

/// Squares with nothing but spaces between them. `None` is a colour that Wordle does not have.
pub struct Run(Vec<Option<Colour>>);

impl Run {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// `None` unless it is whole rows of Wordle's colours. Some chat programs run the rows together.
    pub fn rows(&self) -> Option<Vec<Feedback>> {
        let colours: Vec<Colour> = self.0.iter().copied().collect::<Option<_>>()?;
        let (rows, []) = colours.as_chunks::<LENGTH>() else { return None };
        Some(rows.iter().map(|&row| row.into()).collect())
    }
}

/// The runs in a line, each with the text before it, and then the text after the last.
pub fn runs_in(line: &str) -> (Vec<(&str, Run)>, &str) {
    // A square is often followed by a mark that asks for its coloured form.
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '\u{FE0E}' | '\u{FE0F}' | '\u{200B}');
    let (mut runs, mut end): (Vec<(&str, Run)>, _) = (Vec::new(), 0);
    for square in SQUARE.find_iter(line) {
        let known = SQUARES
            .iter()
            .find(|(drawn, name, _)| square.as_str() == *drawn || square.as_str().contains(name));
        let colour = known.and_then(|&(.., colour)| colour);
        let before = &line[end..square.start()];
        match runs.last_mut() {
            Some((_, run)) if before.chars().all(is_gap) => run.0.push(colour),
            _ => runs.push((before, Run(vec![colour]))),
        }
        end = square.end();
    }
    (runs, &line[end..])
}
