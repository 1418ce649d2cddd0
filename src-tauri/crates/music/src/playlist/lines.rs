//! "Artist - Title" lines, as people type them or paste them from a web page.

use std::sync::LazyLock;

use hunch_quiz::Song;
use regex::Regex;

use super::{Playlist, PlaylistError, entry, filled_lines, seconds};
use crate::{names, pattern};

/// Bullets, and numbers that their punctuation shows to be only numbering.
static MARKER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[*•·▪‣◦\p{Pd}]\s+|#\d+[.):]?\s+|[(\[]\d+[)\]]\s*|\d+(?:[.):]\s+|\t))+"));
/// A number that may be numbering, or the start of 50 Cent.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\d+)(?:[.)]|\s+\p{Pd}\s+|\s+)"));
static LENGTH: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:\s+[(\[](\d+:\d\d)[)\]]|\t(\d+:\d\d))$"));
static TITLE_BY: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^["“](.+)["”],? by (.+)$"#));

/// Longer lines are prose.
const LONGEST_LINE: usize = 20_000;

pub fn read(text: &str, playlist: &mut Playlist) -> Result<(), PlaylistError> {
    let sample: Vec<&str> = filled_lines(text).take(200).map(|(_, line)| line).collect();
    let most =
        |test: &dyn Fn(&str) -> bool| 2 * sample.iter().filter(|line| test(line)).count() > sample.len();
    let has_dash = |line: &str| names::artist_and_title(line).is_some();
    let bare_hyphens =
        !sample.iter().any(|line| has_dash(line)) && most(&|line| line.matches('-').count() == 1);
    if !bare_hyphens
        && !most(&has_dash)
        && sample.len() > 1
        && most(&|line| line.contains([',', ';', '\t']) && !TITLE_BY.is_match(&MARKER.replace(line, "")))
    {
        return Err(PlaylistError::NoHeader);
    }
    let numbers: Vec<u64> = sample.iter().filter_map(|line| NUMBER.captures(line)?[1].parse().ok()).collect();
    let steps = numbers.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) == 1).count();
    let numbered = 2 * steps >= numbers.len().max(1)
        && 2 * numbers.len() >= sample.iter().filter(|line| has_dash(line)).count();

    for (number, line) in filled_lines(text) {
        let marker = MARKER.find(line).or_else(|| NUMBER.find(line).filter(|_| numbered));
        let line = &line[marker.map_or(0, |marker| marker.end())..];
        let is_heading = line.eq_ignore_ascii_case("artist - title") || line.starts_with("# ");
        playlist.add(
            number,
            (line.len() <= LONGEST_LINE && !is_heading).then(|| song(line, bare_hyphens)).flatten(),
        )?;
    }
    Ok(())
}

fn song(line: &str, bare_hyphens: bool) -> Option<Song> {
    let timed = LENGTH.captures(line);
    let length = timed.as_ref().and_then(|found| seconds(found.get(1).or(found.get(2))?.as_str()));
    let line = &line[..timed.map_or(line.len(), |found| found.get_match().start())];
    // A spreadsheet quotes a whole line that holds a comma.
    let line = unquoted(line);
    let (artist, title) = match TITLE_BY.captures(line) {
        Some(found) => (found.get(2)?.as_str(), found.get(1)?.as_str()),
        None => names::artist_and_title(line).or_else(|| line.split_once('-').filter(|_| bare_hyphens))?,
    };
    // Charts write `"Title" – Artist`.
    let (artist, title) = if unquoted(artist) == artist { (artist, title) } else { (title, artist) };
    Some(entry(unquoted(artist), unquoted(title), None)?.lasting(length))
}

fn unquoted(text: &str) -> &str {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let inner = text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    inner.filter(|inner| !inner.contains(QUOTES)).unwrap_or(text)
}
