//! `grid`: reads a shared result out of a message.

use std::io::{Read, Write, stdin};

use anyhow::{Result, ensure};
use clap::Args;
use hunch_wordle::{GridError, Language};
use serde_json::json;

use crate::history::date_of;
use crate::wordle::language_help;

#[derive(Args)]
pub struct Grid {
    #[arg(long, value_name = "CODE", help = language_help("the result is of that language's game"))]
    language: Option<Language>,
}

impl Grid {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        // UTF-16 takes up to twice the room.
        let most_bytes = 2 * hunch_wordle::Grid::MAX_BYTES;
        let mut bytes = Vec::new();
        stdin().take(most_bytes as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= most_bytes, GridError::TooLong);
        let grid = hunch_wordle::Grid::read(&hunch_text::read(&bytes)?, self.language.is_none())?;
        let report = json!({ "date": grid.puzzle.map(date_of), "hard": grid.hard, "rows": grid.rows });
        Ok(writeln!(out, "{report}")?)
    }
}
