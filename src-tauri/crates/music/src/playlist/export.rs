//! Writes a list as CSV that stays text in a spreadsheet and reads back unchanged.

use hunch_quiz::{Song, Source};

/// How the Location column names a tune of the starter pack.
pub const STARTER: &str = "hunch-starter:";

pub const HEADER: [&str; 5] = ["Title", "Artist", "Seconds", "Location", "Apple id"];

pub fn to_csv(songs: &[Song]) -> Vec<u8> {
    // Without a byte order mark, Excel reads UTF-8 as a legacy code page.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .from_writer("\u{FEFF}".as_bytes().to_vec());
    let rows = songs.iter().map(|song| {
        let (location, id) = match &song.source {
            Source::Starter(name) => (format!("{STARTER}{name}"), String::new()),
            Source::Store(track) => (String::new(), track.id.to_string()),
            Source::File(path) | Source::Entry(Some(path)) => (path.to_string_lossy().into(), String::new()),
            Source::Entry(None) => Default::default(),
        };
        let seconds = song.seconds.map(|seconds| seconds.to_string()).unwrap_or_default();
        [guarded(song.title.as_str()), guarded(&song.artist), seconds, guarded(&location), id]
    });
    for row in [HEADER.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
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

/// A guarded cell is a title.
pub fn says_total(cell: &str) -> bool {
    !cell.starts_with('\'') && ["total", "totals", "sum"].contains(&super::label(cell).as_str())
}

fn guarded(cell: &str) -> String {
    if needs_guard(cell) { format!("'{cell}") } else { cell.into() }
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}
