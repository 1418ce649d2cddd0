//! Tells which alphabet a file's words are in.

use std::collections::{BTreeMap, BTreeSet};

use super::lines::is_word;
use super::{MAX_LETTERS, WordFileError, is_english};
use crate::alphabet::{Alphabet, composed, small_letter};
use crate::script::Script;
use crate::word::Word;

/// An English list with a few such words as "naïve" is still English, and those words are refused.
/// Any other list has the letters that its words use, in the script that most of them are in.
pub fn alphabet_of<'a>(entries: impl Iterator<Item = &'a str> + Clone) -> Result<Alphabet, WordFileError> {
    // The usual list is told at once, without the sorting below.
    if entries.clone().all(str::is_ascii) {
        return Ok(Alphabet::english());
    }
    let has_dotless_i = entries.clone().any(|entry| entry.contains(['ı', 'İ']));
    // A word counts once however often it is listed, so that a saved list has the alphabet that it was read with.
    let mut by_script: BTreeMap<Script, BTreeSet<Word>> = BTreeMap::new();
    for entry in entries.filter(|entry| is_word(entry)) {
        let letters: String =
            composed(entry).chars().map(|letter| small_letter(letter, has_dotless_i)).collect();
        if let Some(word) = Word::from_letters(&letters) {
            by_script.entry(word.script()).or_default().insert(word);
        }
    }
    let words = Vec::from_iter(by_script.into_values().max_by_key(BTreeSet::len).unwrap_or_default());
    if words.iter().all(|word| word.is_ascii()) || is_english(&words) {
        return Ok(Alphabet::english());
    }
    let letters: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
    if letters.len() > MAX_LETTERS {
        return Err(WordFileError::TooManyLetters(letters.len()));
    }
    Ok(Alphabet::of(&words))
}
