//! Lines a guess up against a title, run of words against run of words.

use super::english;
use super::lexicon::Lexicon;
use crate::fold::is_han;

/// The most words that can stand for one thing: "one hundred and twenty five".
const LONGEST_RUN: usize = 5;
/// Longer phrases must match letter for letter. No one types that much, and it bounds the work.
const MOST_WORDS: usize = 24;

/// The fewest slips between any form of a name and any form of a guess, if they are few enough.
pub fn fewest_slips(names: &[Phrase], guesses: &[Phrase], lexicon: &Lexicon) -> Option<usize> {
    names.iter().flat_map(|name| guesses.iter().filter_map(|guess| name.slips_to(guess, lexicon))).min()
}

pub struct Phrase {
    words: Vec<String>,
    /// For each word, the runs that start there, shortest first.
    runs: Vec<Vec<Run>>,
}

/// Words in a row, with the spaces taken out.
struct Run {
    words: usize,
    letters: String,
    /// What else they may stand for.
    readings: Vec<String>,
}

impl Phrase {
    pub fn new(words: Vec<String>, lexicon: &Lexicon) -> Self {
        let starts = if words.len() > MOST_WORDS { 0 } else { words.len() };
        let runs = (0..starts).map(|start| {
            let ends =
                (start + 1..=words.len()).filter(|&end| end - start <= LONGEST_RUN || end == words.len());
            let run = |end| {
                let run = &words[start..end];
                Run {
                    words: run.len(),
                    letters: run.concat(),
                    readings: lexicon.readings(run, &words[..start]),
                }
            };
            ends.map(run).collect()
        });
        Self { runs: runs.collect(), words }
    }

    /// The fewest slips that turn this title into `guess`, if a title of its length allows them.
    fn slips_to(&self, guess: &Self, lexicon: &Lexicon) -> Option<usize> {
        let letters = self.words.concat();
        if letters == guess.words.concat() {
            return Some(0);
        }
        if self.runs.is_empty() || guess.runs.is_empty() {
            return None;
        }
        let allowed = allowance(letters.chars().count());
        // fewest[i][j] lines up the title's first i words with the guess's first j.
        let mut fewest = vec![vec![usize::MAX; guess.words.len() + 1]; self.words.len() + 1];
        fewest[0][0] = 0;
        for (i, ours) in self.runs.iter().enumerate() {
            for (j, theirs) in guess.runs.iter().enumerate() {
                let so_far = fewest[i][j];
                if so_far > allowed {
                    continue;
                }
                for (meant, typed) in
                    ours.iter().flat_map(|meant| theirs.iter().map(move |typed| (meant, typed)))
                {
                    let slips = if meant.says_the_same_as(typed) {
                        Some(0)
                    } else {
                        let typed = &guess.words[j..j + typed.words];
                        // A word may be mistyped in any of its readings: "sevn" for 7.
                        let readings =
                            meant.readings.iter().filter(|reading| meant.words == 1 && reading.len() > 3);
                        let spellings =
                            readings.map(std::slice::from_ref).chain([&self.words[i..i + meant.words]]);
                        let by_ear = is_spelt_by_ear(
                            &self.words[i..i + meant.words],
                            typed,
                            self.words.len(),
                            lexicon,
                        );
                        spellings
                            .filter_map(|meant| slips(meant, typed, allowed, lexicon))
                            .chain(by_ear.then_some(1))
                            .min()
                    };
                    let cell = &mut fewest[i + meant.words][j + typed.words];
                    *cell = slips.map_or(*cell, |slips| (so_far + slips).min(*cell));
                }
            }
        }
        Some(fewest[self.words.len()][guess.words.len()]).filter(|&slips| slips <= allowed)
    }
}

impl Run {
    fn says_the_same_as(&self, other: &Self) -> bool {
        self.letters == other.letters
            || self.readings.contains(&other.letters)
            || other
                .readings
                .iter()
                .any(|reading| *reading == self.letters || self.readings.contains(reading))
    }
}

/// How many slips a title of this many letters forgives.
fn allowance(letters: usize) -> usize {
    match letters {
        0..=3 => 0,
        4..=9 => 1,
        10..=17 => 2,
        18..=29 => 3,
        _ => 4,
    }
}

/// How many typing slips turn `meant` into `typed`. `None` if they are too many, or the difference looks
/// deliberate.
fn slips(meant: &[String], typed: &[String], allowed: usize, lexicon: &Lexicon) -> Option<usize> {
    // One side is a single word, so that a wrong word cannot hide beside a mistyped one.
    if meant.len() > 1 && typed.len() > 1 {
        return None;
    }
    let (a, b) = (meant.concat(), typed.concat());
    let length = a.chars().count();
    let limit = allowed.min(if length <= 6 { 1 } else { 2 });
    if length < 2 || length.abs_diff(b.chars().count()) > limit {
        return None;
    }
    let slips = Some(strsim::osa_distance(&a, &b)).filter(|&slips| slips <= limit)?;
    let is_figure =
        |word: &String| word.chars().any(|c| c.is_numeric() || is_han(c)) || english::is_numeral(word);
    // Ryan is not a slip for Bryan.
    let has_the_same_start = a.chars().next() == b.chars().next();
    // A less common real word passes as a slip only in a long title, with one slip and the same first letter.
    // In a short title the player probably meant that word.
    let is_accident = |word: &String| {
        lexicon.could_be_a_slip(word, &a)
            && (!lexicon.is_familiar(word)
                || allowed > 1 && slips == 1 && has_the_same_start && !swaps_distant_keys(&a, &b))
    };
    let deliberate = meant.iter().chain(typed).any(is_figure)
        // Real words were typed on purpose: "hell" is not a slip for "Hello".
        || !typed.iter().any(is_accident)
        || typed.len() > 1 && typed.iter().all(|word| word.len() <= 2)
        || lexicon.is_number(typed)
        || drops_a_word(meant, &b)
        || drops_a_word(typed, &a)
        // In a title of four letters, a changed letter is a slip only if the two keys are neighbours.
        || allowed == 1 && length <= 4 && swaps_distant_keys(&a, &b);
    (!deliberate).then_some(slips)
}

/// Whether one word is spelt as another that sounds the same. Where that makes an everyday English word, the
/// rest of the title must leave no doubt: "Joan of Ark", but not "Supper" for "Super".
fn is_spelt_by_ear(meant: &[String], typed: &[String], words_in_title: usize, lexicon: &Lexicon) -> bool {
    const ENOUGH_WORDS: usize = 3;
    let ([meant], [typed]) = (meant, typed) else { return false };
    let is_plain = |word: &String| {
        word.len() >= 3 && word.bytes().all(|byte| byte.is_ascii_lowercase()) && !english::is_numeral(word)
    };
    let may_be_meant = lexicon.is_rare(typed) || lexicon.is_english() && words_in_title >= ENOUGH_WORDS;
    is_plain(meant) && is_plain(typed) && may_be_meant && english::sound_of(meant) == english::sound_of(typed)
}

fn drops_a_word(words: &[String], letters: &str) -> bool {
    words.len() > 1 && (words[1..].concat() == letters || words[..words.len() - 1].concat() == letters)
}

/// Whether `a` and `b` differ in just one letter, and its keys are not neighbours.
fn swaps_distant_keys(a: &str, b: &str) -> bool {
    let key = |c| {
        ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
            .iter()
            .zip(0_usize..)
            .find_map(|(keys, row)| Some((row, keys.find(c)?)))
    };
    let changed: Vec<_> = a.chars().zip(b.chars()).filter(|(x, y)| x != y).collect();
    let are_neighbours =
        |(x, y)| key(x).zip(key(y)).is_some_and(|(x, y)| x.0.abs_diff(y.0) <= 1 && x.1.abs_diff(y.1) <= 1);
    a.chars().count() == b.chars().count() && changed.len() == 1 && !are_neighbours(changed[0])
}
