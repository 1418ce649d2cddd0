//! What the player may have meant, when no word fits the colours or only rare words do.

use std::cmp::Reverse;

use crate::feedback::{Clue, Colour};
use crate::list::is_classic;
use crate::position::Position;
use crate::word::{LENGTH, Word};

/// A slip is suspected if the words that one would explain are this many times as likely as those that fit
/// the colours as they are. It takes far more if a common word fits. docs/performance.md has how these do.
const SLIP_ODDS_AGAINST_RARE_WORDS: u64 = 15;
const SLIP_ODDS_AGAINST_COMMON_WORDS: u64 = 500;

/// One row in other colours, which would make the clues fit some words. Either one tile changes, or
/// yellows move to the first of equal letters.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    pub row: usize,
    /// The first tile that changes.
    pub place: usize,
    /// The row as it would be.
    pub clue: Clue,
    /// At least one, likeliest first.
    pub words: Vec<Word>,
    /// Only yellows move.
    pub moves_yellows: bool,
    /// The words' weights, summed.
    weight: u64,
}

impl Position {
    /// The first row, counted from zero, after which no word fits.
    pub fn impossible_row(&self) -> Option<usize> {
        let fitted = |word: &Word| self.clues.iter().take_while(|clue| clue.fits(*word)).count();
        self.candidates.is_empty().then(|| self.list.words().iter().map(fitted).max().unwrap_or(0))
    }

    /// If no word fits, the row whose colours are likeliest to be wrong, counted from zero.
    pub fn suspect_row(&self) -> Option<usize> {
        let first_impossible = self.impossible_row()?;
        if let Some(likeliest) = self.corrections().first() {
            return Some(likeliest.row);
        }
        // No small slip explains it, so this is the row that differs least from a word that fits the others.
        let misfits = self.list.weights().filter_map(|(word, weight)| {
            let [(row, due)] = self.misfits(word)[..] else { return None };
            let given = self.clues[row];
            Some((given.wins(), changed_places(given, due).len(), Reverse(weight), row))
        });
        let not_won = self.clues.iter().rposition(|clue| !clue.wins()).unwrap_or(0);
        Some(misfits.min().map_or(first_impossible.min(not_won), |(.., row)| row))
    }

    /// Every small change of one row that makes all the clues fit a word, likeliest first.
    pub fn corrections(&self) -> Vec<Correction> {
        let found = self.single_corrections();
        if !found.is_empty() {
            return found;
        }
        // Several rows are wrong. Colours that Wordle never gives can still be put right, a row at a time.
        let mended: Vec<Clue> = self.clues.iter().map(|&clue| with_yellows_first(clue)).collect();
        let Some(row) = (0..mended.len()).find(|&row| mended[row] != self.clues[row]) else { return found };
        let position = Self::new(&self.list, false).after(&mended);
        let words: Vec<Word> = position.chances().map(|(word, _)| word).collect();
        if words.is_empty() {
            return found;
        }
        let place = changed_places(self.clues[row], mended[row])[0];
        vec![Correction {
            row,
            place,
            clue: mended[row],
            words,
            moves_yellows: true,
            weight: position.weight(),
        }]
    }

    /// If a slip of one tile explains the colours better than the words that fit them, the likely slips,
    /// likeliest first.
    pub fn likely_slips(&self) -> Vec<Correction> {
        let vocabulary = self.list.vocabulary();
        let is_common = |&word: &Word| {
            vocabulary.is_familiar(word) || self.list.alphabet().is_english() && is_classic(word)
        };
        if self.is_won() || self.clues.is_empty() {
            return Vec::new();
        }
        let mut slips = self.single_corrections();
        slips.retain(|slip| slip.words.iter().any(is_common));
        let explained: u64 = slips.iter().map(|slip| slip.weight).sum();
        let has_common_word = self.candidates.iter().any(|(word, _)| is_common(word));
        let odds =
            if has_common_word { SLIP_ODDS_AGAINST_COMMON_WORDS } else { SLIP_ODDS_AGAINST_RARE_WORDS };
        if explained >= odds * self.weight() { slips } else { Vec::new() }
    }

    fn single_corrections(&self) -> Vec<Correction> {
        let mut found: Vec<Correction> = Vec::new();
        for (word, weight) in Self::new(&self.list, false).candidates {
            let [(row, clue)] = self.misfits(word)[..] else { continue };
            let changed = changed_places(self.clues[row], clue);
            let moves_yellows = clue == with_yellows_first(self.clues[row]);
            // A win before the last row would leave the rows below it unexplained.
            let wins_too_soon = clue.wins() && row + 1 < self.clues.len();
            if (changed.len() > 1 && !moves_yellows) || wins_too_soon {
                continue;
            }
            let weight = u64::from(weight);
            match found.iter_mut().find(|known| (known.row, known.clue) == (row, clue)) {
                Some(known) => {
                    known.words.push(word);
                    known.weight += weight;
                }
                None => found.push(Correction {
                    row,
                    place: changed[0],
                    clue,
                    words: vec![word],
                    moves_yellows,
                    weight,
                }),
            }
        }
        found.sort_by_key(|correction| {
            // Nobody colours a row all green by mistake, and whoever has won seldom asks for help.
            let undoes_a_win = self.clues[correction.row].wins();
            let likelihood = correction.weight * if correction.clue.wins() { 1 } else { 100 };
            (undoes_a_win, !correction.moves_yellows, Reverse(likelihood))
        });
        found
    }

    /// The rows that `word` does not fit, each with the colours that it would give. Two are enough to tell.
    fn misfits(&self, word: Word) -> Vec<(usize, Clue)> {
        let rows = self.clues.iter().enumerate().filter(|(_, clue)| !clue.fits(word));
        rows.take(2).map(|(row, clue)| (row, Clue::new(clue.guess, word))).collect()
    }
}

fn changed_places(given: Clue, due: Clue) -> Vec<usize> {
    let (given, due) = (given.feedback.colours(), due.feedback.colours());
    (0..LENGTH).filter(|&place| given[place] != due[place]).collect()
}

/// Among equal letters that are not green, Wordle gives the yellows to the first ones.
fn with_yellows_first(clue: Clue) -> Clue {
    let (letters, mut colours) = (clue.guess.letters(), clue.feedback.colours());
    for place in 0..LENGTH {
        let is_yellow_twin =
            |&later: &usize| letters[later] == letters[place] && colours[later] == Colour::Yellow;
        if colours[place] == Colour::Grey
            && let Some(later) = (place + 1..LENGTH).find(is_yellow_twin)
        {
            colours.swap(place, later);
        }
    }
    Clue { feedback: colours.into(), ..clue }
}
