//! Reads a board from a screenshot.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use hunch_screenshot::{About, Doubt, MAX_BYTES};
use hunch_wordle::{Language, Position, WordList};
use serde_json::json;

use crate::wordle::language_help;

#[derive(Args)]
pub struct Board {
    #[arg(long, value_name = "CODE", help = language_help("the game's language, if it is not English"))]
    language: Option<Language>,
    #[arg(long)]
    json: bool,
    /// A PNG, JPEG or WebP file
    image: PathBuf,
}

impl Board {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let name = || self.image.display().to_string();
        let mut bytes = Vec::new();
        // One byte more than is allowed, so that a file that is too large is refused as that.
        File::open(&self.image)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .with_context(name)?;
        let list = self.language.map_or_else(WordList::all, Language::list);
        let reading = hunch_screenshot::read(&bytes, &list).with_context(name)?;

        let about = |doubt: &Doubt| if doubt.about == About::Letter { "letter" } else { "colour" };
        for doubt in &reading.doubts {
            let (row, tile) = (doubt.row + 1, doubt.place + 1);
            eprintln!(
                "Row {row} ({}), tile {tile}: the {} is not certain.",
                reading.rows[doubt.row],
                about(doubt)
            );
        }
        if reading.may_lack_rows {
            eprintln!("A further row may be covered, or cut off by the edge of the picture.");
        }
        for (row, clue) in (1..).zip(&reading.rows).filter(|(_, clue)| !list.accepts(clue.guess)) {
            eprintln!(
                "Row {row}: '{}' is not in the word list. Check its letters, or give --language.",
                clue.guess
            );
        }
        if let Some(row) = Position::new(&list, false).after(&reading.rows).suspect_row() {
            eprintln!("No word fits these rows. Check row {}.", row + 1);
        }

        let moves: Vec<String> = reading.rows.iter().map(ToString::to_string).collect();
        if !self.json {
            return Ok(writeln!(out, "{}", moves.join("\n"))?);
        }
        let doubt =
            |doubt: &Doubt| json!({ "row": doubt.row + 1, "tile": doubt.place + 1, "about": about(doubt) });
        let doubts: Vec<_> = reading.doubts.iter().map(doubt).collect();
        Ok(writeln!(
            out,
            "{}",
            json!({ "moves": moves, "doubts": doubts, "may_lack_rows": reading.may_lack_rows })
        )?)
    }
}
