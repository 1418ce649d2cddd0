//! Decides each row's word from what its letters look like, the word list and Wordle's rules.
//!
//! The list only chooses among letters that the picture allows, and a choice that it made is always
//! reported as a doubt. So a clear word that is not in the list is read as it stands.

use hunch_wordle::{Alphabet, Clue, Colour, Feedback, Word, WordList};

use crate::board::{Board, COLUMNS, Tile};
use crate::palette::Palette;
use crate::{About, Doubt, Reading, model};

/// A letter with at least this chance by its shape alone is clear.
const CLEAR: f32 = 0.9;
/// A letter in a word that is not in the list must be this clear to go unquestioned.
const CLEAR_IN_A_STRANGE_WORD: f32 = 0.99;
/// How much likelier a word is for being in the list, or for having colours that some answer gives. Their
/// product is below 99, so they cannot overrule a letter whose chance is `CLEAR_IN_A_STRANGE_WORD`.
const LISTED_ODDS: f32 = 30.0;
const POSSIBLE_ODDS: f32 = 3.0;
/// How many readings of a row are weighed.
const READINGS: usize = 200;

/// The letters that a tile may be, likeliest first.
type Shape = Vec<(char, f32)>;

pub fn settle(board: &Board, list: &WordList) -> Reading {
    let palette = Palette::of(board.rows.iter().flatten());
    let mut reading = Reading { rows: Vec::new(), doubts: Vec::new(), may_lack_rows: false };
    let mut answers = list.words().to_vec();
    for (row, tiles) in board.rows.iter().enumerate() {
        let colours: [(Colour, bool); COLUMNS] = std::array::from_fn(|place| palette.meaning(&tiles[place]));
        let feedback = Feedback::from(colours.map(|(colour, _)| colour));
        let shapes: Vec<Shape> = tiles.iter().map(|tile| shape(tile, list.alphabet())).collect();
        let guess = likeliest_word(&shapes, list, |guess| {
            answers.iter().any(|&answer| Clue { guess, feedback }.fits(answer))
        });
        let needed = if list.words().contains(&guess) { CLEAR } else { CLEAR_IN_A_STRANGE_WORD };
        for (place, letter) in guess.chars().into_iter().enumerate() {
            let is_unharmed = tiles[place].is_whole
                && tiles[place].glyph.as_ref().is_some_and(|glyph| !glyph.is_scribbled_on);
            let (likeliest, chance) = shapes[place][0];
            if !is_unharmed || letter != likeliest || chance < needed {
                reading.doubts.push(Doubt { row, place, about: About::Letter });
            }
            if !colours[place].1 {
                reading.doubts.push(Doubt { row, place, about: About::Colour });
            }
        }
        let clue = Clue { guess, feedback };
        answers.retain(|&answer| clue.fits(answer));
        reading.rows.push(clue);
    }
    let is_won = reading.rows.last().is_some_and(|last| last.wins());
    Reading { may_lack_rows: board.is_unclear_above || board.is_unclear_below && !is_won, ..reading }
}

fn shape(tile: &Tile, alphabet: &Alphabet) -> Shape {
    let blank = || ('a'..='z').map(|letter| (letter, 1.0 / 26.0)).collect();
    let chances = tile.glyph.as_ref().map_or_else(blank, |glyph| model::chances(&glyph.cells));
    // Each is the letter that typing it would give in this game: Spanish takes Ü for U.
    let mut shape: Shape = Vec::new();
    for (seen, chance) in chances {
        let letter = alphabet.spell(&seen.to_string()).chars().next().unwrap_or(seen);
        match shape.iter_mut().find(|known| known.0 == letter) {
            Some(known) => known.1 += chance,
            None => shape.push((letter, chance)),
        }
    }
    // What covers a part of a letter can make it look just like another, so its shape counts for less.
    if tile.glyph.as_ref().is_some_and(|glyph| glyph.is_scribbled_on) {
        shape.iter_mut().for_each(|(_, chance)| *chance = chance.powf(0.3));
    }
    shape.sort_by(|a, b| b.1.total_cmp(&a.1));
    shape
}

fn likeliest_word(shapes: &[Shape], list: &WordList, is_possible: impl Fn(Word) -> bool) -> Word {
    let mut spellings = vec![(String::new(), 1.0)];
    for shape in shapes {
        let longer = spellings.iter().flat_map(|(start, odds): &(String, f32)| {
            shape.iter().map(move |&(letter, chance)| (format!("{start}{letter}"), odds * chance))
        });
        spellings = longer.collect();
        spellings.sort_by(|a, b| b.1.total_cmp(&a.1));
        spellings.truncate(READINGS);
    }
    let least = spellings[0].1 / (LISTED_ODDS * POSSIBLE_ODDS);
    let weighed = spellings.into_iter().filter(|&(_, odds)| odds >= least).map(|(spelling, odds)| {
        let word = Word::from_letters(&spelling).expect("the model's letters are Latin");
        let listed = if list.words().contains(&word) { LISTED_ODDS } else { 1.0 };
        (word, odds * listed * if is_possible(word) { POSSIBLE_ODDS } else { 1.0 })
    });
    weighed.max_by(|a, b| a.1.total_cmp(&b.1)).expect("the likeliest spelling is kept").0
}
