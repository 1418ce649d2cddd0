//! Sorts the accepted words by how well people know them. docs/wordle-reference.md gives the rule.

use std::collections::HashSet;

use anyhow::Result;
use hunch_wordle::{Word, WordList};
use xshell::Shell;

use super::sources;

/// Slurs and coarse words that cuss does not list. They are model-labelled.
const ALSO_OFFENSIVE: &str = "bimbo bints boink bonks butts cocks craps cunts dagos darky dicks dildo dongs dykes faggy \
    farts homos honky horny humps kikes micks muffs nazis negro nooky pimps poofs poons poops porns pubes pygmy \
    raper rapes shite skank smuts spazz spics spick tards titty turds twats wanks wench";

// A word's count in SUBTLEX's 51 million words of film subtitles.
/// Below this, SCOWL's everyday words are mostly odd forms such as "apter" and "vised".
const HEARD: f64 = 5.0;
/// What a word needs if SCOWL does not count it as everyday, as with "ninja" and "salsa".
const OFTEN_HEARD: f64 = 25.0;
/// About ten in a million. Children know these.
const VERY_OFTEN_HEARD: f64 = 500.0;

pub fn rebuild(sh: &Shell) -> Result<()> {
    let (counts, sizes) = (sources::subtlex(sh)?, sources::scowl(sh, &["american"], &["words"])?);
    let mut offensive = sources::profanity(sh)?;
    offensive.extend(ALSO_OFFENSIVE.split_whitespace().map(str::to_owned));
    let classic: HashSet<Word> = WordList::classic().words().iter().copied().collect();

    let kind_of = |word: &Word| {
        let (count, is_mostly_a_name) = counts.get(word.to_string().as_str()).copied().unwrap_or_default();
        let size = sizes.get(word.to_string().as_str()).copied().unwrap_or(u32::MAX);
        let is_an_answer = classic.contains(word);
        if offensive.contains(word.to_string().as_str()) {
            Some("offensive")
        } else if is_an_answer && size <= 20 && count >= VERY_OFTEN_HEARD && !is_mostly_a_name {
            Some("easy")
        } else if size <= 35 && count >= HEARD
            || is_an_answer && size <= 50 && count >= OFTEN_HEARD && !is_mostly_a_name
        {
            Some("familiar")
        } else {
            None
        }
    };
    let all = WordList::all();
    let rows = all.words().iter().filter_map(|word| Some(format!("{word}\t{}\n", kind_of(word)?)));
    Ok(sh.write_file("data/vocabulary.tsv", rows.collect::<String>())?)
}
