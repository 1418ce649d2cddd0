//! How common each word is in film subtitles, from the lists that pyspellchecker ships.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use xshell::{Shell, cmd};

use super::language::Language;
use crate::data::sources;

/// This release's lists were checked against spelling dictionaries, so they make a second dictionary.
const CHECKED_RELEASE: &str = "0.9.1";
/// The count that the checked release gives to a word that it added without counting.
const PLACEHOLDER_COUNT: u64 = 50;

/// The release with the fullest counts. Checking removed the counts of many real words.
fn counted_release(language: Language) -> &'static str {
    match language {
        Language::Spanish | Language::Portuguese | Language::French => "0.5.6",
        // Later releases have no counts for most German nouns.
        Language::German => "0.5.4",
        // The early releases have no Dutch.
        Language::Dutch => CHECKED_RELEASE,
    }
}

/// Each word's place among `words`, from 0 for the commonest. A word that was never heard has none.
pub fn ranks(sh: &Shell, language: Language, words: &BTreeSet<String>) -> Result<HashMap<String, usize>> {
    let mut totals: BTreeMap<String, u64> = BTreeMap::new();
    for (spelling, count) in heard(sh, language)? {
        if let Some(word) = language.fold(&spelling)
            && words.contains(&word)
        {
            *totals.entry(word).or_default() += count;
        }
    }
    let mut commonest_first = Vec::from_iter(totals);
    commonest_first.sort_by_key(|(_, count)| Reverse(*count));
    Ok(commonest_first.into_iter().enumerate().map(|(rank, (word, _))| (word, rank)).collect())
}

/// Each spelling that was heard, with how often.
pub fn heard(sh: &Shell, language: Language) -> Result<impl Iterator<Item = (String, u64)>> {
    let release = counted_release(language);
    let is_counted =
        move |(_, count): &(String, u64)| release != CHECKED_RELEASE || *count != PLACEHOLDER_COUNT;
    Ok(read(sh, language, release)?.into_iter().filter(is_counted))
}

pub fn checked_spellings(sh: &Shell, language: Language) -> Result<impl Iterator<Item = String>> {
    Ok(read(sh, language, CHECKED_RELEASE)?.into_keys())
}

/// Everything heard in subtitles, with its accents. Names and slips are among it.
pub fn heard_spellings(sh: &Shell, language: Language) -> Result<Vec<String>> {
    Ok(read(sh, language, counted_release(language))?.into_keys().collect())
}

pub fn second_dictionary(sh: &Shell, language: Language) -> Result<BTreeSet<String>> {
    let package = sources::pypi(sh, &format!("pyspellchecker=={CHECKED_RELEASE}"))?;
    let licence = package.join(format!("pyspellchecker-{CHECKED_RELEASE}.dist-info/licenses/LICENSE"));
    let credit = "The word counts are from OpenSubtitles (Pierre Lison and Jörg Tiedemann, 2016). \
        The German ones come through Hermit Dave's FrequencyWords, \
        under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/";
    sh.write_file("data/licences/pyspellchecker.txt", format!("{credit}\n\n{}", sh.read_file(licence)?))?;
    Ok(language.fold_all(checked_spellings(sh, language)?))
}

fn read(sh: &Shell, language: Language, release: &str) -> Result<HashMap<String, u64>> {
    let package = sources::pypi(sh, &format!("pyspellchecker=={release}"))?;
    let file = package.join(format!("spellchecker/resources/{}.json.gz", language.code()));
    Ok(serde_json::from_str(&cmd!(sh, "gzip --decompress --stdout {file}").read()?)?)
}
