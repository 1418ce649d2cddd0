//! Builds the word lists of the languages other than English. data/README.md gives the format.

mod counts;
mod dictionaries;
pub mod everyday;
mod hunspell;
mod language;
mod offensive;
mod weights;

use std::collections::HashSet;

use anyhow::Result;
use language::Language;
use weights::Evidence;
use xshell::Shell;

use super::sources;

/// How often a name is heard in SUBTLEX's English subtitles before it is sure to be heard in
/// translated ones too: about twice in a million words.
const WELL_KNOWN_NAME_COUNT: f64 = 100.0;

const VOWELS: &str = "aeiouyäöü";

pub fn rebuild(sh: &Shell) -> Result<()> {
    let names = names_in_films(sh)?;
    for language in Language::ALL {
        let file = format!("data/languages/{}.tsv", language.code());
        sh.write_file(file, rows(sh, language, &names)?)?;
    }
    Ok(())
}

fn rows(sh: &Shell, language: Language, names: &HashSet<String>) -> Result<String> {
    let dictionary = dictionaries::load(sh, language, names)?;
    let second_dictionary = counts::second_dictionary(sh, language)?;
    let ranks = counts::ranks(sh, language, &dictionary.words)?;
    let offensive = offensive::words(sh, language)?;

    let row = |word: &String| {
        let evidence = Evidence {
            rank: ranks.get(word).copied(),
            is_base_form: dictionary.base_forms.contains(word),
            has_inflected_ending: language.has_inflected_ending(word),
            is_in_second_dictionary: second_dictionary.contains(word),
            may_be_a_name: names.contains(word) || dictionary.possible_names.contains(word),
            is_offensive: offensive.contains(word),
        };
        format!("{word}\t{}\t{}\n", evidence.weight(dictionary.words.len()), evidence.kind())
    };
    // A word without a vowel is an abbreviation, such as "https".
    let has_vowel = |word: &&String| word.contains(|letter| VOWELS.contains(letter));
    Ok(dictionary.words.iter().filter(has_vowel).map(row).collect())
}

/// Names such as "harry" and "paris", which subtitles have in every language.
fn names_in_films(sh: &Shell) -> Result<HashSet<String>> {
    let mut english = sources::subtlex(sh)?;
    english.retain(|_, (count, is_mostly_a_name)| *is_mostly_a_name && *count >= WELL_KNOWN_NAME_COUNT);
    Ok(english.into_keys().collect())
}
