//! Pictures of boards, and results that another app shares. A picture is read at once and then let go.

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hunch_app_base::{Failure, Result};
use hunch_screenshot::{MAX_BYTES, ReadError, Reading};
use hunch_system::files::start_of;
use hunch_wordle::ROWS;
use serde::Deserialize;
use ts_rs::TS;

use crate::game::words::Words;

/// Where a screen is to take a game from.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GameSource {
    /// A file that was pasted or picked.
    Picture { base64: String },
    /// What was last dropped on the window or shared from another app.
    Received,
}

pub enum Shared {
    Picture(Reading),
    /// A shared result, as text.
    Result(String),
}

fn read(words: &Words, bytes: &[u8]) -> Result<Shared> {
    let reading = hunch_screenshot::read(bytes, &words.every_word()).map_err(Failure::input)?;
    match reading.rows.len() {
        ..=ROWS => Ok(Shared::Picture(reading)),
        rows => Err(Failure::input(format!("the board in the picture has {rows} rows, and Wordle has six"))),
    }
}

pub fn read_base64(words: &Words, base64: &str) -> Result<Shared> {
    read(words, &BASE64_STANDARD.decode(base64).map_err(|_| Failure::input(ReadError::Damaged))?)
}

pub fn read_file(words: &Words, path: &Path) -> Result<Shared> {
    // One byte more than is allowed, so that a file that is too large is refused as that.
    read(words, &start_of(path, MAX_BYTES + 1).map_err(|error| Failure::unreadable(path, &error))?)
}

/// Tells by its content, whatever its name.
pub fn is_picture(path: &Path) -> bool {
    const TELLING_BYTES: usize = 16;
    start_of(path, TELLING_BYTES).is_ok_and(|start| hunch_screenshot::is_picture(&start))
}
