//! Short definitions, from WordNet.

use std::sync::LazyLock;

use hunch_messages::{Message, message};

use crate::word::Word;

/// Sorted rows of a word, the word it is a form of or nothing, and a definition.
static ROWS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../../../data/meanings.tsv").lines().collect());

fn row(word: Word) -> Option<(&'static str, &'static str)> {
    ROWS[ROWS.binary_search_by_key(&word.to_string().as_str(), |row| &row[..5]).ok()?][6..].split_once('\t')
}

pub fn meaning(word: Word) -> Option<Message> {
    row(word).map(|(base, definition)| {
        if base.is_empty() {
            Message::plain(definition)
        } else {
            message!("meaning-of-form", base, definition)
        }
    })
}

/// The meaning without the word, or any word that shares its stem.
pub(crate) fn masked_meaning(word: Word) -> Option<Message> {
    let (base, definition) = row(word)?;
    let word = word.to_string();
    let stems = [&word[..4], base.get(..4).unwrap_or(base)];
    let tells = |piece: &str| {
        let piece = piece.to_lowercase();
        let letters = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        letters.len() >= 3 && word.starts_with(letters)
            || stems.iter().any(|stem| stem.len() >= 3 && piece.contains(stem))
    };
    let pieces = definition.split_inclusive(|c: char| !c.is_alphabetic());
    let masked: String = pieces
        .map(|piece| {
            if tells(piece) {
                format!("___{}", piece.trim_start_matches(char::is_alphabetic))
            } else {
                piece.into()
            }
        })
        .collect();
    Some(if base.is_empty() {
        Message::plain(masked)
    } else {
        message!("meaning-of-hidden-form", definition = masked)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflected_words_have_meanings() {
        for (word, base) in [("geese", "goose"), ("asked", "ask"), ("cakes", "cake"), ("wider", "wide")] {
            let meaning = meaning(word.parse().unwrap()).unwrap().to_string();
            assert!(meaning.contains(&format!("“{base}”")), "{word}: {meaning}");
        }
        assert_eq!(meaning("qajaq".parse().unwrap()), None);
    }

    #[test]
    fn an_inflected_word_with_a_sense_of_its_own_gets_that_sense() {
        assert!(meaning("baked".parse().unwrap()).unwrap().to_string().starts_with("dried out by heat"));
    }

    #[test]
    fn no_masked_meaning_holds_its_word() {
        assert!(ROWS.len() > 5000);
        for word in ROWS.iter().map(|row| row[..5].parse::<Word>().unwrap()) {
            assert!(
                !masked_meaning(word).unwrap().to_string().to_lowercase().contains(&word.to_string()),
                "{word}"
            );
        }
    }
}
