//! A title with its letters hidden.

use serde::Serialize;
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

use crate::title::{Role, Title, has_letters};

/// The title with one `_` for each letter or digit, accents included, and all else kept.
/// A title that has none, such as `∞`, has its symbols hidden instead.
pub fn blanks(title: &str) -> String {
    let symbols_too = !has_letters(title);
    title.graphemes(true).map(|sign| if hides(sign, symbols_too) { "_" } else { sign }).collect()
}

fn hides(sign: &str, symbols_too: bool) -> bool {
    has_letters(sign) || symbols_too && !sign.trim().is_empty()
}

/// One word of a blanked title.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BlankWord {
    /// A sign that is shown, or `None` for a blank.
    pub cells: Vec<Option<String>>,
    /// Part of a store tail, which need not be guessed.
    pub tail: bool,
}

/// The blanked title word by word. With `hint`, a few of the core's letters show.
pub(crate) fn blank_words(title: &Title, hint: bool) -> Vec<BlankWord> {
    let shown = if hint { hint_places(title) } else { Vec::new() };
    let symbols_too = !has_letters(&title.core());
    let mut words: Vec<BlankWord> = Vec::new();
    let mut in_word = false;
    for (place, (sign, role)) in signs(title).into_iter().enumerate() {
        let tail = role == Role::Tail;
        let hidden = hides(sign, symbols_too && role == Role::Core) && !shown.contains(&place);
        let cell = (!hidden).then(|| sign.to_owned());
        match words.last_mut() {
            _ if sign == " " => {}
            Some(word) if in_word && word.tail == tail => word.cells.push(cell),
            _ => words.push(BlankWord { cells: vec![cell], tail }),
        }
        in_word = sign != " ";
    }
    words
}

/// The letters that a hint gives away: word beginnings first, and never more than half of them.
pub(crate) fn hint_places(title: &Title) -> Vec<usize> {
    let signs = signs(title);
    let mut places: Vec<usize> =
        (0..signs.len()).filter(|&at| signs[at].1 == Role::Core && has_letters(signs[at].0)).collect();
    let count = (places.len() / 4 + 1).min(4).min(places.len() / 2);
    places.sort_by_key(|&at| (at > 0 && signs[at - 1].0 != " ", at % 3));
    places.truncate(count);
    places
}

fn signs(title: &Title) -> Vec<(&str, Role)> {
    title
        .parts()
        .into_iter()
        .flat_map(|part| part.text.graphemes(true).map(move |sign| (sign, part.role)))
        .collect()
}
