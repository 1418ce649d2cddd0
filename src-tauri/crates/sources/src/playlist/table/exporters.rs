//! The exporters whose tables are known by their form. Last.fm's have no header, Exportify translates
//! its own, Shazam leaves quotation marks bare, and Hunch's must read back whatever its songs are called.

use std::sync::LazyLock;

use csv::{StringRecord, Trim};
use regex::Regex;

use super::Layout;
use super::headings::{Heading, Role};
use super::rows::{cells_of, csv_reader};
use crate::pattern;
use crate::playlist::export::{FIRST_COLUMNS, HEADER};
use crate::playlist::folded_start;

/// The columns of Last.fm's exporters.
pub const SCROBBLE: [&str; 4] = ["artist", "album", "title", "date"];

/// "31 Jan 2021 12:34", a spreadsheet's "31.01.2021 12:34", ISO 8601, or seconds since 1970.
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:(?:\d{1,2}[ -]\p{L}{3,9}\.?[ -]\d{2,4}|\p{L}{3,9} \d{1,2},? \d{4}|\d{1,4}[-./]\d{1,2}[-./]\d{1,4})(?:[ ,T].*)?|\d{10}(?:\d{3})?)$",
    )
});

/// The layout of a text that begins with `first_row`, if its exporter is one of these.
pub fn layout(text: &str, delimiter: u8, first_row: &[String]) -> Option<Layout> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let mut is_a_track =
        || lines.next().is_some_and(|line| line.trim_start_matches('"').starts_with("spotify:track:"));
    let is_exportifys = !is_a_track()
        && is_a_track()
        && text.lines().next().is_some_and(|header| !names_artists_elsewhere(header, delimiter));
    match first_row.len() {
        ..4 => None,
        _ if is_hunchs_header(first_row) => {
            Some(Layout { title: 0, artist: Some(1), order: None, has_header: true })
        }
        _ if is_exportifys => Some(Layout { title: 1, artist: Some(3), order: None, has_header: true }),
        _ => are_scrobbles(text, delimiter).then_some(Layout {
            title: 2,
            artist: Some(0),
            order: None,
            has_header: false,
        }),
    }
}

pub fn is_hunchs_header(row: &[String]) -> bool {
    let is_same = |(cell, own): (&String, &str)| folded_start(cell) == folded_start(own);
    row.len() >= FIRST_COLUMNS && row.iter().zip(HEADER).take(FIRST_COLUMNS).all(is_same)
}

/// Other tools, and people who have moved columns about, begin their rows with a track's address too.
fn names_artists_elsewhere(header: &str, delimiter: u8) -> bool {
    let is_artists = |cell: &String| Heading::of(cell).is_some_and(|heading| heading.role == Role::Artist);
    let cells = cells_of(header, delimiter);
    cells.iter().any(is_artists) && !cells.get(3).is_some_and(is_artists)
}

/// Where Shazam's header has the title, which the artist follows. `None` for any other header.
pub fn shazams_title(header: &[String]) -> Option<usize> {
    let names: Vec<String> = header.iter().map(|cell| folded_start(cell)).collect();
    let title = names.windows(2).position(|pair| pair == ["title", "artist"]);
    title.filter(|_| names.iter().any(|name| name == "tagtime"))
}

pub fn is_a_date(cell: &str) -> bool {
    DATE.is_match(cell)
}

/// Whether the text begins with rows of artist, album, title and the time of listening.
fn are_scrobbles(text: &str, delimiter: u8) -> bool {
    const SAMPLE_ROWS: usize = 10;
    const SAMPLE_BYTES: usize = 20_000;
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let reader = csv_reader(delimiter).trim(Trim::All).from_reader(sample.as_bytes());
    let rows: Vec<StringRecord> = reader.into_records().take(SAMPLE_ROWS).flatten().collect();
    let is_dated = |row: &&StringRecord| row.get(3).is_some_and(|date| DATE.is_match(date));
    // The song that was playing during the export has no date yet.
    let is_scrobble = |row: &StringRecord| {
        row.len() >= SCROBBLE.len()
            && row.iter().skip(SCROBBLE.len()).all(str::is_empty)
            && !row[2].is_empty()
            && (row[3].is_empty() || is_dated(&row))
    };
    // A header would have a name in its fourth column. A first row with a date or nothing there is therefore
    // data.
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
