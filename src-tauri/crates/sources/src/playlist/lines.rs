//! "Artist - Title" lines, as people type them or paste them from a web page.

use std::sync::LazyLock;

use hunch_quiz::fold;
use regex::Regex;

use super::{Playlist, PlaylistError, filled_lines, new_song, seconds};
use crate::{ListedSong, names, pattern};

/// Bullets, and numbers that their punctuation shows to be only numbering.
static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:[*•·▪‣◦\p{Pd}]\s+|#\d+[.):]?\s+|[(\[]\d+[)\]]\s*|\d+(?:[.):]\s+|\t|、)|\d+(?::\d\d)+\s+(?:\p{Pd}\s+)?)+",
    )
});
/// A number that may be numbering, or the start of 50 Cent.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(\d+)(?:[.)]|\s*\p{Pd}\s*|\s+)"));
static LENGTH: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:\s+[(\[](\d+:\d\d)[)\]]|\s+(\d+:\d\d)|\[\d+\])$"));
static TITLE_BY: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^["“](.+)["”],? by (.+)$"#));

/// Longer lines are prose.
const LONGEST_LINE: usize = 20_000;

/// The first lines, which stand for all.
fn sample(text: &str) -> Vec<&str> {
    filled_lines(text).take(200).map(|(_, line)| &line[..line.floor_char_boundary(LONGEST_LINE)]).collect()
}

fn most(lines: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| test(line)).count() > lines.len()
}

fn has_dash(line: &str) -> bool {
    names::artist_and_title(line).is_some()
}

/// Whether the lines are like "Artist-Title".
fn have_bare_hyphens(lines: &[&str]) -> bool {
    !lines.iter().any(|line| has_dash(line)) && most(lines, |line| line.matches('-').count() == 1)
}

/// Whether most lines are divided by commas or the like, and not just by a dash.
pub fn have_columns(text: &str) -> bool {
    let lines = sample(text);
    let is_divided =
        |line: &str| line.contains([',', ';', '\t', '|']) && !TITLE_BY.is_match(&MARKER.replace(line, ""));
    // People put a space after a comma, and a spreadsheet does not. Its cells may hold dashes of their own.
    let is_saved_row = |line: &&str| line.split([',', ';']).skip(1).any(|cell| !cell.starts_with(' '));
    let are_saved_rows = lines.len() > 2 && lines.iter().all(is_saved_row);
    are_saved_rows
        || lines.len() > 1
            && !have_bare_hyphens(&lines)
            && !most(&lines, has_dash)
            && most(&lines, is_divided)
}

pub fn read(text: &str, playlist: &mut Playlist) -> Result<(), PlaylistError> {
    if have_columns(text) {
        return Err(PlaylistError::NoHeader);
    }
    let sample = sample(text);
    let bare_hyphens = have_bare_hyphens(&sample);
    let numbers: Vec<u64> = sample.iter().filter_map(|line| NUMBER.captures(line)?[1].parse().ok()).collect();
    let steps = numbers.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) == 1).count();
    let numbered = 2 * steps >= numbers.len().max(1)
        && 2 * numbers.len() >= sample.iter().filter(|line| has_dash(line)).count();

    let mut title_first = false;
    for (number, line) in filled_lines(text) {
        let marker = MARKER.find(line).or_else(|| NUMBER.find(line).filter(|_| numbered));
        let line = &line[marker.map_or(0, |marker| marker.end())..];
        // "3 - Queen - Innuendo" is numbered, whatever the other lines are.
        let line = Some(names::without_track_number(line))
            .filter(|rest| {
                marker.is_none()
                    && has_dash(rest)
                    && rest.starts_with(char::is_alphabetic)
                    && line[..line.len() - rest.len()].ends_with(' ')
            })
            .unwrap_or(line);
        let heading = if line.len() < 30 { fold(line) } else { String::new() };
        let says_title_first = ["titleartist", "songartist"].contains(&heading.as_str());
        title_first |= says_title_first;
        let is_heading = says_title_first
            || ["artisttitle", "artistsong"].contains(&heading.as_str())
            || line.starts_with("# ");
        playlist.add(
            number,
            (line.len() <= LONGEST_LINE && !is_heading)
                .then(|| song(line, bare_hyphens, title_first))
                .flatten(),
        )?;
    }
    Ok(())
}

fn song(line: &str, bare_hyphens: bool, title_first: bool) -> Option<ListedSong> {
    let timed = LENGTH.captures(line);
    let length = timed.as_ref().and_then(|found| seconds(found.get(1).or(found.get(2))?.as_str()));
    // A title may itself be a time, as in "Jay-Z - 4:44".
    let untimed = &line[..timed.map_or(line.len(), |found| found.get_match().start())];
    let (line, length) =
        if untimed.ends_with(['-', '–', '—']) { (line, None) } else { (untimed, length) };
    // A spreadsheet quotes a whole line that holds a comma.
    let line = unquoted(line);
    let (artist, title) = match TITLE_BY.captures(line) {
        Some(found) => (found.get(2)?.as_str(), found.get(1)?.as_str()),
        None => names::artist_and_title(line).or_else(|| line.split_once('-').filter(|_| bare_hyphens))?,
    };
    // Charts write `"Title" – Artist`.
    let (artist, title) =
        if unquoted(artist) == artist && !title_first { (artist, title) } else { (title, artist) };
    Some(ListedSong::named(new_song(unquoted(artist), unquoted(title))?.lasting(length), None))
}

fn unquoted(text: &str) -> &str {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let inner = text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    let single = || text.strip_prefix('‘')?.strip_suffix('’').filter(|inner| !inner.contains('‘'));
    inner.filter(|inner| !inner.contains(QUOTES)).or_else(single).unwrap_or(text)
}
