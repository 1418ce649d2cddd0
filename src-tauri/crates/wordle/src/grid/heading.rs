//! The line above a shared result's squares, such as "Wordle 1,835 4/6*".

use std::sync::LazyLock;

use regex::Regex;

use crate::position::ROWS;

/// A puzzle's number and a score. Thousands are set off by a comma, a point, a space or an apostrophe,
/// according to country. Some games put hard mode's star before the score.
static SCORE: LazyLock<Regex> = LazyLock::new(|| {
    let number = r"(?<number>[0-9](?:[,.'’\s][0-9]{3})|[0-9]+)";
    Regex::new(&format!(
        r"(?:^|[^0-9/]){number}[^\w/]+?(?<early_star>\*)?(?<score>[1-6xX])/6(?<star>\*)?(?:$|[^0-9/])"
    ))
    .expect("a valid pattern")
});

/// The end of the text before the number, if the game is the NYT's.
static NYTS_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(?:(?<before>\p{L}+)\s+|^|\P{L})wordle[\s#:*_]*(?:no\.?\s*)?$").expect("a valid pattern")
});

/// Games in other languages are often called Wordle too, after one of these.
const LANGUAGES: [&str; 9] =
    ["spanish", "portuguese", "french", "german", "dutch", "italian", "swedish", "deutsches", "nederlandse"];

/// These share rows of five squares and a score out of six, and are not about words.
static NOT_OF_WORDS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(?:worldle|tradle|statele|flagle|primel|numberle)\W*$").expect("a valid pattern")
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    /// Only the NYT's heading gives one. Other games count their puzzles from other days.
    pub puzzle: Option<u32>,
    pub rows: usize,
    pub is_won: bool,
    pub hard: bool,
    pub is_of_words: bool,
}

/// The heading in a line. A chat's prefix can look like one, so the NYT's is preferred, and then the last.
pub fn heading_in(line: &str) -> Option<Heading> {
    let headings = SCORE.captures_iter(line).filter_map(|found| {
        let number = found.name("number")?;
        let digits = number.as_str().replace(|c: char| !c.is_ascii_digit(), "");
        let guesses: Option<usize> = found["score"].parse().ok();
        Some(Heading {
            puzzle: digits
                .parse()
                .ok()
                .filter(|_| digits.len() <= 4 && names_the_nyts(&line[..number.start()])),
            rows: guesses.unwrap_or(ROWS),
            is_won: guesses.is_some(),
            is_of_words: !NOT_OF_WORDS.is_match(&line[..number.start()]),
            hard: found.name("star").or(found.name("early_star")).is_some(),
        })
    });
    headings.max_by_key(|heading| heading.puzzle.is_some())
}

fn names_the_nyts(before_the_number: &str) -> bool {
    NYTS_NAME.captures(before_the_number).is_some_and(|found| {
        found.name("before").is_none_or(|word| !LANGUAGES.contains(&word.as_str().to_lowercase().as_str()))
    })
}
