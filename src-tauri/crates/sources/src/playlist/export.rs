//! Writes a list as CSV that stays text in a spreadsheet and reads back unchanged.

use std::path::{Path, PathBuf};

use hunch_system::files::path_from_bytes;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};

use super::locations::local_path;
use crate::shops::{deezer, itunes};
use crate::{ListedSong, Recording, starter};

/// How the Location column names a tune of the starter pack.
pub const STARTER: &str = "hunch-starter:";
/// How it names a file whose path would not read back as plain text. The path's bytes follow, percent-encoded.
const EXACT_PATH: &str = "hunch-path:";
const ENCODED: &AsciiSet = &CONTROLS.add(b' ').add(b'%');

/// Not for display: every Hunch reads these back, whatever its language.
pub const HEADER: [&str; 15] = [
    "Title",
    "Artist",
    "Seconds",
    "Location",
    "Apple id",
    "Year",
    "Album",
    "Genres",
    "Each artist",
    "Start ms",
    "End ms",
    "Explicit",
    "Album artist",
    "Deezer id",
    "Server id",
];
/// The columns that every version has written.
pub const FIRST_COLUMNS: usize = 5;

pub fn to_csv(songs: &[ListedSong]) -> Vec<u8> {
    // Without a byte order mark, Excel reads UTF-8 as a legacy code page.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .from_writer("\u{FEFF}".as_bytes().to_vec());
    let rows = songs.iter().map(|ListedSong { song, recording, .. }| {
        let recording = recording.as_ref();
        let id_at = |provider| recording.filter(|own| own.provider == provider).map(|own| own.id.clone());
        let tune = id_at(starter::ID).map(|name| format!("{STARTER}{name}"));
        let location = tune.or_else(|| Some(location_of(&recording?.path()?))).unwrap_or_default();
        let span = recording.and_then(Recording::span);
        let number = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
        [
            guarded(song.title.as_str()),
            guarded(&song.artist),
            number(song.seconds),
            guarded(&location),
            id_at(itunes::ID).unwrap_or_default(),
            number(song.year.map(u32::from)),
            guarded(song.album.as_deref().unwrap_or_default()),
            guarded(&joined(&song.genres)),
            guarded(&joined(&song.artists)),
            number(span.as_ref().map(|span| span.start)),
            number(span.as_ref().map(|span| span.end)),
            if song.is_explicit { "true" } else { "" }.into(),
            guarded(song.album_artist.as_deref().unwrap_or_default()),
            id_at(deezer::ID).unwrap_or_default(),
            // A hash stands for the account, so neither its address nor its user is given away.
            guarded(&id_at(Recording::SERVER).unwrap_or_default()),
        ]
    });
    for row in [HEADER.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

fn location_of(path: &Path) -> String {
    let is_plain = |text: &&str| {
        let is_altered = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{FEFF}');
        *text == text.trim()
            && !text.contains(is_altered)
            && ![STARTER, EXACT_PATH].iter().any(|prefix| text.starts_with(prefix))
            && local_path(text, None).is_some_and(|read| read.as_os_str() == path.as_os_str())
    };
    let exact = || format!("{EXACT_PATH}{}", percent_encode(path.as_os_str().as_encoded_bytes(), ENCODED));
    path.to_str().filter(is_plain).map_or_else(exact, String::from)
}

/// The path of a location that [`location_of`] had to encode.
pub fn exact_path(location: &str) -> Option<PathBuf> {
    Some(path_from_bytes(percent_decode_str(location.strip_prefix(EXACT_PATH)?).collect()))
}

/// Several values in one cell, with semicolons between them. A backslash guards one inside a value.
fn joined(values: &[String]) -> String {
    values.iter().map(|value| value.replace('\\', r"\\").replace(';', r"\;")).collect::<Vec<_>>().join("; ")
}

/// The values of a cell, split at each of `separators` that no backslash guards.
pub fn split(cell: &str, separators: &[char]) -> Vec<String> {
    let (mut values, mut value) = (Vec::new(), String::new());
    let mut chars = cell.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => value.extend(chars.next()),
            c if separators.contains(&c) => values.push(std::mem::take(&mut value)),
            c => value.push(c),
        }
    }
    values.push(value);
    values
}

/// Whether a spreadsheet would take this for a formula ("=LOVE"), or turn it into a date, a time or
/// another number ("3/4", "18:30", "007"), or Hunch for a row of totals. Apostrophes in front count
/// too, so the guard can be undone.
fn needs_guard(cell: &str) -> bool {
    let bare = cell.trim_start_matches('\'');
    let is_plain_number = bare.parse::<u32>().is_ok_and(|number| number.to_string() == bare);
    bare.starts_with(['=', '+', '-', '@'])
        || says_total(bare)
        || bare.starts_with(|c: char| c.is_ascii_digit())
            && !bare.contains(char::is_alphabetic)
            && !is_plain_number
}

/// Whether the cell labels a row of totals. With an apostrophe in front, it is a song's title.
pub fn says_total(cell: &str) -> bool {
    !cell.starts_with('\'') && ["total", "totals", "sum"].contains(&super::folded_start(cell).as_str())
}

fn guarded(cell: &str) -> String {
    if needs_guard(cell) { format!("'{cell}") } else { cell.into() }
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}
