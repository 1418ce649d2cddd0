//! The rows of two exporters that do not write proper tables: Last.fm's have no header, and
//! Shazam's leave quotation marks bare.

use std::sync::LazyLock;

use csv::{ReaderBuilder, StringRecord, Trim};
use regex::Regex;

use crate::pattern;

/// The columns of Last.fm's exporters.
pub const SCROBBLE: [&str; 4] = ["artist", "album", "title", "date"];

/// "31 Jan 2021 12:34", a spreadsheet's "31.01.2021 12:34", ISO 8601, or seconds since 1970.
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:(?:\d{1,2}[ -]\p{L}{3,9}\.?[ -]\d{2,4}|\p{L}{3,9} \d{1,2},? \d{4}|\d{1,4}[-./]\d{1,2}[-./]\d{1,4})(?:[ ,T].*)?|\d{10}(?:\d{3})?)$",
    )
});

/// Whether the text begins with rows of artist, album, title and the time of listening.
pub fn are_scrobbles(text: &str, delimiter: u8) -> bool {
    const SAMPLE_ROWS: usize = 10;
    const SAMPLE_BYTES: usize = 20_000;
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    let rows: Vec<StringRecord> =
        builder.from_reader(sample.as_bytes()).into_records().take(SAMPLE_ROWS).flatten().collect();
    let is_dated = |row: &&StringRecord| row.get(3).is_some_and(|date| DATE.is_match(date));
    // The song that was playing during the export has no date yet.
    let is_scrobble = |row: &StringRecord| {
        row.len() >= SCROBBLE.len()
            && row.iter().skip(SCROBBLE.len()).all(str::is_empty)
            && !row[2].is_empty()
            && (row[3].is_empty() || is_dated(&row))
    };
    rows.first().is_some_and(is_scrobble) && 2 * rows.iter().filter(is_dated).count() >= rows.len()
}

/// Makes proper CSV of rows whose title, in column `title`, and the artist after it may hold bare
/// quotation marks. The other cells hold no delimiter, so they can be counted off from both ends.
pub fn with_quotes_doubled(text: &str, delimiter: char, title: usize, columns: usize) -> String {
    let mended = |line: &str| {
        let start = line.match_indices(delimiter).nth(title.checked_sub(1)?)?.0 + 1;
        let after_artist = columns.checked_sub(title + 2)?;
        let end = match after_artist.checked_sub(1) {
            Some(last) => line.rmatch_indices(delimiter).nth(last)?.0,
            None => line.len(),
        };
        let both = line.get(start..end)?;
        let between =
            if both.ends_with('"') { both.rfind(&format!("{delimiter}\"")) } else { both.rfind(delimiter) };
        let between = both.rfind(&format!("\"{delimiter}\"")).map(|at| at + 1).or(between)?;
        let (title, artist) = (doubled(&both[..between]), doubled(&both[between + 1..]));
        Some(format!("{}{title}{delimiter}{artist}{}", &line[..start], &line[end..]))
    };
    text.lines().map(|line| mended(line).unwrap_or_else(|| line.into()) + "\n").collect()
}

/// A cell that is already proper is left alone.
fn doubled(cell: &str) -> String {
    match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if inner.replace("\"\"", "").contains('"') => {
            format!("\"{}\"", inner.replace('"', "\"\""))
        }
        _ => cell.into(),
    }
}
