//! The language that a title is judged in, and what the judge needs to know of it.

use hunch_messages::InterfaceLanguage as Language;

use super::articles::{is_article_anywhere, is_article_in};
use super::english;
use super::foreign::{FOREIGN, Foreign};
use crate::fold::words;

/// The languages that a title is judged in. There are several if the title mixes them, or fits more than one,
/// as "Amor" does.
pub struct Lexicon {
    foreign: Vec<&'static Foreign>,
    has_english: bool,
    /// No list has any of its words, as with "99 Luftballons". Its numbers may then be said in any language.
    is_unknown: bool,
}

impl Lexicon {
    pub const ENGLISH: Self = Self { foreign: Vec::new(), has_english: true, is_unknown: false };

    /// The language is `known`, or else the one that has most of the title's words, with English on a tie.
    pub fn of(title: &str, known: Option<Language>) -> Self {
        let mut words = words(title);
        words.retain(|word| word.chars().all(char::is_alphabetic) && (word != "and" || !title.contains('&')));
        let foreign = match known {
            Some(known) => FOREIGN.iter().filter(|foreign| foreign.language == known).collect(),
            // Most titles are plainly English, and then no other list of words has to be read.
            None if words.iter().all(|word| english::knows(word)) => Vec::new(),
            None => likelier_than_english(&words),
        };
        let is_only_english = |word: &String| {
            !english::is_rare(word) && foreign.iter().all(|foreign| !foreign.is_everyday(word))
        };
        let is_unknown =
            foreign.is_empty() && !words.is_empty() && !words.iter().any(|word| english::knows(word));
        // One word may well be a name, which says little about the language.
        let is_in_doubt = known.is_none() && words.len() == 1;
        let has_english = foreign.is_empty() || is_in_doubt || words.iter().any(is_only_english);
        Self { foreign, has_english, is_unknown }
    }

    pub fn is_english(&self) -> bool {
        self.foreign.is_empty()
    }

    pub fn elides(&self) -> bool {
        self.foreign.iter().any(|foreign| foreign.elides())
    }

    /// Not an everyday word. Single letters count as words.
    pub fn is_rare(&self, word: &str) -> bool {
        let is_everyday_english = self.has_english && !english::is_rare(word);
        word.chars().nth(1).is_some()
            && !is_everyday_english
            && !self.foreign.iter().any(|foreign| foreign.is_everyday(word))
    }

    /// Whether `word` is no everyday word, and so may be a slip for `meant`.
    pub fn could_be_a_slip(&self, word: &str, meant: &str) -> bool {
        self.is_rare(word) && (!self.has_english || english::could_be_a_slip(word, meant))
    }

    pub fn is_familiar(&self, word: &str) -> bool {
        self.has_english && english::is_familiar(word)
    }

    pub fn is_number(&self, words: &[String]) -> bool {
        english::is_number(words) || self.foreign.iter().any(|foreign| foreign.number(words).is_some())
    }

    /// What a run of words may stand for, without spaces. `before` are the words that lead up to it.
    pub fn readings(&self, run: &[String], before: &[String]) -> Vec<String> {
        let mut readings = english::readings(run, before);
        readings.extend(self.foreign.iter().flat_map(|foreign| foreign.readings(run)));
        readings.extend(FOREIGN.iter().filter(|_| self.is_unknown).filter_map(|foreign| foreign.number(run)));
        readings
    }

    /// `None` if the words do not begin with an article.
    pub fn after_article<'a>(&self, words: &'a [String]) -> Option<&'a [String]> {
        let [first, second, ..] = words else { return None };
        let is_article = is_article_anywhere(first)
            || self.foreign.iter().any(|foreign| is_article_in(foreign.language, first));
        // Neither "La La Land" nor "Un, dos, tres" begins with an article.
        let is_counting = self.foreign.iter().any(|foreign| {
            foreign.number(&words[..1]).is_some()
                && foreign.number(&words[1..2]).is_some_and(|next| next == "2")
        });
        (is_article && first != second && !is_counting).then(|| &words[1..])
    }
}

/// The languages that have most of the words, if they have more than English does. A leading article adds half a
/// word, so that "Die" before a word that no list has is German.
fn likelier_than_english(words: &[String]) -> Vec<&'static Foreign> {
    // Every language has single letters, and names.
    let longer_words = || words.iter().filter(|word| word.len() > 1);
    let is_english =
        |word: &&String| english::knows(word) && !(english::is_rare(word) && english::is_familiar(word));
    let score = |foreign: &Foreign| {
        let has_article = words.len() > 1 && is_article_in(foreign.language, &words[0]);
        2 * longer_words().filter(|word| foreign.is_everyday(word)).count() + usize::from(has_article)
    };
    let has_english_article = words.first().is_some_and(|first| is_article_in(Language::English, first));
    let of_english = 2 * longer_words().filter(is_english).count() + usize::from(has_english_article);
    let best = FOREIGN.iter().map(score).max().unwrap_or(0);
    FOREIGN.iter().filter(|foreign| best > of_english && score(foreign) == best).collect()
}
