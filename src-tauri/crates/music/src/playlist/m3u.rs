//! M3U and PLS: lists of files, each with an optional label and length.

use std::collections::BTreeMap;
use std::path::Path;

use hunch_quiz::Song;
use percent_encoding::percent_decode_str;

use super::{Playlist, PlaylistError, entry, filled_lines, local_path, seconds};
use crate::{MAX_SONGS, names};

fn after<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    line.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|(_, rest)| rest)
}

pub fn is_m3u(text: &str) -> bool {
    let is_file = |line: &str| names::without_audio_ending(line.trim_matches('"')).is_some();
    let lines = filled_lines(text).take(50).map(|(_, line)| line);
    let (files, others): (Vec<_>, Vec<_>) =
        lines.clone().filter(|line| !line.starts_with('#')).partition(|line| is_file(line));
    lines.into_iter().any(|line| after(line, "#EXT").is_some())
        || !files.is_empty() && files.len() >= others.len()
}

pub fn read_m3u(text: &str, folder: Option<&Path>, playlist: &mut Playlist) -> Result<(), PlaylistError> {
    let mut info = None;
    for (number, line) in filled_lines(text) {
        if let Some(rest) = after(line, "#EXTINF:") {
            // An entry whose file is left out is still a song.
            if let Some((length, label)) = info.replace(rest.split_once(',').unwrap_or((rest, ""))) {
                playlist.add(number, song("", label, length, folder))?;
            }
        } else if !line.starts_with('#') {
            let (length, label) = info.take().unwrap_or_default();
            playlist.add(number, song(line.trim_matches('"'), label, length, folder))?;
        }
    }
    info.map_or(Ok(()), |(length, label)| playlist.add(text.lines().count(), song("", label, length, folder)))
}

pub fn is_pls(text: &str) -> bool {
    filled_lines(text)
        .take(20)
        .any(|(_, line)| line.eq_ignore_ascii_case("[playlist]") || after(line, "File1=").is_some())
}

pub fn read_pls(text: &str, folder: Option<&Path>, playlist: &mut Playlist) -> Result<(), PlaylistError> {
    let mut entries: BTreeMap<u32, (usize, [&str; 3])> = BTreeMap::new();
    for (number, line) in filled_lines(text) {
        let Some((key, value)) = line.split_once('=') else { continue };
        for (field, name) in ["File", "Title", "Length"].into_iter().enumerate() {
            if let Some(index) = after(key, name).and_then(|index| index.trim().parse().ok()) {
                entries.entry(index).or_insert((number, [""; 3])).1[field] = value.trim();
            }
        }
        if entries.len() > MAX_SONGS {
            return Err(PlaylistError::TooMany);
        }
    }
    entries
        .into_values()
        .try_for_each(|(line, [file, label, length])| playlist.add(line, song(file, label, length, folder)))
}

/// The label says what the song is. The file's name fills in what it leaves out.
fn song(location: &str, label: &str, length: &str, folder: Option<&Path>) -> Option<Song> {
    let is_address = location.contains("://");
    let name = if is_address {
        percent_decode_str(location.split('?').next()?).decode_utf8_lossy()
    } else {
        location.into()
    };
    let named = names::without_audio_ending(&name).map(|_| names::from_file_name(&name)).unwrap_or_default();
    let label = names::without_audio_ending(label.trim()).unwrap_or(label.trim());
    let unnumbered = names::artist_and_title(names::without_track_number(label));
    let (artist, title) = match unnumbered.or_else(|| names::artist_and_title(label)) {
        Some(both) => both,
        None if label.is_empty() => (named.0.as_str(), named.1.as_str()),
        None => (named.0.as_str(), label),
    };
    let length = seconds(length.split_whitespace().next().unwrap_or_default());
    Some(entry(artist, title, local_path(location, folder))?.lasting(length))
}
