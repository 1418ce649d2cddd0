//! Each language's everyday words, of every length. The song judge takes none of them for a typing slip.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use anyhow::Result;
use hunch_quiz::fold;
use xshell::Shell;

use super::counts;
use super::language::Language;
use crate::data::sources;

/// With this many forms, few typing slips land on one, and most words of song titles are among them.
const COMMONEST: usize = 25_000;
/// Subtitles have abbreviations and stray letters too, and those are short.
const LONGEST_SHORT_WORD: usize = 3;
const COMMONEST_SHORT: usize = 6_000;

pub fn rebuild(sh: &Shell) -> Result<()> {
    let english: HashSet<String> = sources::subtlex(sh)?.into_keys().collect();
    for language in Language::ALL {
        sh.write_file(format!("data/everyday/{}.txt", language.code()), lines(sh, language, &english)?)?;
    }
    Ok(())
}

fn lines(sh: &Shell, language: Language, english: &HashSet<String>) -> Result<String> {
    let checked: HashSet<String> =
        counts::checked_spellings(sh, language)?.map(|word| word.to_lowercase()).collect();
    let mut heard: Vec<(String, u64)> = counts::heard(sh, language)?.collect();
    // Subtitles are full of English words and names. One counts only if a spelling dictionary has it too.
    heard.retain(|(word, _)| {
        word.chars().all(char::is_alphabetic) && (checked.contains(word) || !english.contains(word))
    });
    heard.sort_by(|a, b| (Reverse(a.1), &a.0).cmp(&(Reverse(b.1), &b.0)));
    let ranked = heard.iter().map(|(word, _)| fold(word)).take(COMMONEST).enumerate();
    let kept = ranked.filter(|(rank, word)| {
        word.is_ascii() && (word.len() > LONGEST_SHORT_WORD || *rank < COMMONEST_SHORT)
    });
    Ok(kept.map(|(_, word)| word + "\n").collect::<BTreeSet<_>>().into_iter().collect())
}
