//! Reads the file of `--history`: dated answers, a line each.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use hunch_wordle::Word;
use hunch_wordle::today::{BUNDLED_THROUGH, History};
use jiff::ToSpan;
use jiff::civil::{Date, date};

const FIRST_PUZZLE: Date = date(2021, 6, 19);
/// A century of answers takes 600 kB.
const MOST_BYTES: u64 = 2_000_000;

/// Answers by their puzzles' numbers.
#[derive(Default)]
pub struct DatedAnswers(BTreeMap<u32, Word>);

impl DatedAnswers {
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MOST_BYTES, "it is larger than 2 MB");
        let text = hunch_text::read(&bytes)?;
        let mut answers = BTreeMap::new();
        let mut first_heading = None;
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
            let cells: Vec<&str> =
                line.split(['\t', ',', ';', '|', ' ', '"']).filter(|cell| !cell.is_empty()).collect();
            // A title or a header has no date in it, and only the top of the file can be one.
            if cells.is_empty() || answers.is_empty() && !cells.iter().any(|cell| looks_like_a_date(cell)) {
                first_heading = first_heading.or((!cells.is_empty()).then_some(number));
                continue;
            }
            let (puzzle, word) = entry(&cells).with_context(|| format!("line {number}"))?;
            if answers.insert(puzzle, word).is_some_and(|earlier| earlier != word) {
                bail!("line {number}: {} has two different answers", date_of(puzzle));
            }
        }
        if let Some(number) = first_heading.filter(|_| answers.is_empty()) {
            bail!("line {number}: a line is a date such as 2026-01-31, a tab and a word");
        }
        Ok(Self(answers))
    }

    pub fn history(&self) -> History {
        History::new(self.0.clone())
    }

    /// The day after the last answer, counting the bundled ones.
    pub fn next_puzzle(&self) -> u32 {
        self.0.keys().next_back().map_or(BUNDLED_THROUGH, |&last| last.max(BUNDLED_THROUGH)) + 1
    }

    pub fn since(&self, first: Date) -> Vec<(u32, Word)> {
        self.0.range(puzzle_of(first).unwrap_or(0)..).map(|(&puzzle, &word)| (puzzle, word)).collect()
    }
}

pub fn date_of(puzzle: u32) -> Date {
    FIRST_PUZZLE.saturating_add(i64::from(puzzle).days())
}

fn puzzle_of(date: Date) -> Option<u32> {
    u32::try_from((date - FIRST_PUZZLE).get_days()).ok()
}

fn looks_like_a_date(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit()) && cell.matches(['-', '/', '.']).count() >= 2
}

fn entry(cells: &[&str]) -> Result<(u32, Word)> {
    let date = cells.iter().find_map(|cell| cell.parse::<Date>().ok());
    let date = date.context("it has no date written like 2026-01-31")?;
    let word = cells.iter().find_map(|cell| cell.parse().ok()).context("it has no five-letter word")?;
    Ok((puzzle_of(date).with_context(|| format!("{date} is before the first Wordle"))?, word))
}
