//! The letters of one game: which they are, how typed text becomes them, and where they are on a keyboard.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::feedback::{Clue, NotAClue};
use crate::script::Script;
use crate::word::{NotAWord, Word};

pub(crate) const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const GREEK: [&str; 3] = ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"];
const RUSSIAN: [&str; 3] = ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"];
/// More keys than this do not fit across a phone.
const LONGEST_ROW: usize = 11;
/// Signs that a game without them spells as two letters.
const SPELLED_OUT: [(char, &str); 4] = [('ß', "ss"), ('œ', "oe"), ('æ', "ae"), ('ĳ', "ij")];

static ENGLISH: LazyLock<Alphabet> =
    LazyLock::new(|| Alphabet { folds: false, ..Alphabet::with_keyboard(&QWERTY) });

/// Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Alphabet {
    /// The keyboard's rows, which hold each letter once, in lower case.
    rows: Arc<[String]>,
    /// Whether a letter that is not in it counts as the same letter without its accent.
    folds: bool,
}

impl Alphabet {
    /// A to Z, and nothing else.
    pub fn english() -> Self {
        ENGLISH.clone()
    }

    pub(crate) fn with_keyboard(rows: &[&str]) -> Self {
        Self { rows: rows.iter().map(|&row| row.into()).collect(), folds: true }
    }

    /// The usual letters of the words' script, and any others that they use.
    pub(crate) fn of(words: &[Word]) -> Self {
        let usual: &[&str] = match words.first().map(|word| word.script()) {
            Some(Script::LATIN) | None => &QWERTY,
            Some(Script::GREEK) => &GREEK,
            Some(Script::CYRILLIC) => &RUSSIAN,
            Some(_) => &[],
        };
        let is_usual = |letter: &char| usual.iter().any(|row| row.contains(*letter));
        let others: BTreeSet<char> =
            words.iter().flat_map(|word| word.chars()).filter(|c| !is_usual(c)).collect();
        let others = Vec::from_iter(others);
        let row_count = others.len().div_ceil(LONGEST_ROW).max(1);
        let extra_rows = others.chunks(others.len().div_ceil(row_count).max(1)).map(String::from_iter);
        Self { rows: extra_rows.chain(usual.iter().map(|&row| row.into())).collect(), folds: true }
    }

    /// The keyboard's rows, from the top.
    pub fn keyboard(&self) -> &[String] {
        &self.rows
    }

    /// Its letters in lower case, in Unicode's order.
    pub fn letters(&self) -> Vec<char> {
        let mut letters: Vec<char> = self.rows.iter().flat_map(|row| row.chars()).collect();
        letters.sort_unstable();
        letters
    }

    pub fn has(&self, letter: char) -> bool {
        self.rows.iter().any(|row| row.contains(letter))
    }

    pub fn is_english(&self) -> bool {
        !self.folds
    }

    /// Whether I and İ are two letters, as in Turkish. Their small forms are ı and i.
    pub fn has_dotless_i(&self) -> bool {
        self.has('ı')
    }

    /// Typed text in this alphabet's small letters. A character that stands for none is left as it is.
    pub fn spell(&self, typed: &str) -> String {
        let mut spelled = String::new();
        for typed in composed(typed).chars() {
            if self.has(typed) {
                spelled.push(typed);
            } else {
                spelled += &self.letters_for(typed).unwrap_or_else(|| typed.into());
            }
        }
        spelled
    }

    /// A word as someone typed it, in any case.
    pub fn word(&self, typed: &str) -> Result<Word, NotAWord> {
        let spelled = self.spell(typed);
        let word = Word::from_letters(&spelled).filter(|_| spelled.chars().all(|letter| self.has(letter)));
        word.ok_or_else(|| NotAWord::new(typed, self))
    }

    /// A move such as `crane:BYBBG`.
    pub fn clue(&self, typed: &str) -> Result<Clue, NotAClue> {
        Clue::parse(typed, |guess| self.word(guess))
    }

    /// What each character that a keyboard may send comes to, for those that come to anything.
    pub fn typing(&self) -> BTreeMap<char, String> {
        let own = self.letters().into_iter().flat_map(|letter| [letter, self.capital(letter)]);
        let latin_greek_and_cyrillic = ('A'..='ț').chain('Ά'..='џ');
        let typed = own.chain(latin_greek_and_cyrillic);
        typed.filter_map(|typed| Some((typed, self.letters_for(typed)?))).collect()
    }

    pub fn capital(&self, letter: char) -> char {
        let mut capitals = letter.to_uppercase();
        match (letter, capitals.next(), capitals.next()) {
            ('i', ..) if self.has_dotless_i() => 'İ',
            (_, Some(capital), None) => capital,
            // The capital of ß is SS, which would not fit on one tile.
            _ => letter,
        }
    }

    pub fn capitals(&self, word: Word) -> String {
        word.chars().map(|letter| self.capital(letter)).iter().collect()
    }

    /// Chooses between "from A to Z" and "of this game's alphabet" in a message.
    pub(crate) fn kind(&self) -> &'static str {
        if self.is_english() { "english" } else { "other" }
    }

    fn letters_for(&self, typed: char) -> Option<String> {
        if self.is_english() {
            return typed.is_ascii_alphabetic().then(|| typed.to_ascii_lowercase().into());
        }
        let letter = small_letter(typed, self.has_dotless_i());
        let spelled_out =
            SPELLED_OUT.iter().find(|(sign, _)| *sign == letter).map(|&(_, letters)| letters.into());
        let forms = [Some(letter.into()), spelled_out, Some(without_accent(letter).into())];
        forms.into_iter().flatten().find(|form: &String| form.chars().all(|letter| self.has(letter)))
    }
}

/// The text with each letter and its accent as one character.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

/// A letter in lower case. Greek games count neither accents nor the final sigma as letters of their own.
pub(crate) fn small_letter(letter: char, has_dotless_i: bool) -> char {
    let small = match letter {
        'I' if has_dotless_i => 'ı',
        'ς' => 'σ',
        _ => letter.to_lowercase().next().unwrap_or(letter),
    };
    let is_greek = Script::encode(small).is_some_and(|(script, _)| script == Script::GREEK);
    if is_greek { without_accent(small) } else { small }
}

fn without_accent(letter: char) -> char {
    std::iter::once(letter).nfd().find(|&part| !is_combining_mark(part)).unwrap_or(letter)
}
