//! M3U and PLS: lists of files, each with an optional label and length.

use std::collections::BTreeMap;
use std::path::Path;

use super::labels::{self, Labelled};
use super::{Playlist, PlaylistError, filled_lines, seconds};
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
    let mut entries = Vec::new();
    let mut info = None;
    for (number, line) in filled_lines(text) {
        if let Some(rest) = after(line, "#EXTINF:") {
            // An entry whose file is left out is still a song.
            if let Some((length, label)) = info.replace(rest.split_once(',').unwrap_or((rest, ""))) {
                labels::keep(&mut entries, labelled(number, "", label, length))?;
            }
        } else if let Some(name) = after(line, "#PLAYLIST:") {
            playlist.set_name(name);
        } else if !line.starts_with('#') {
            let (length, label) = info.take().unwrap_or_default();
            labels::keep(&mut entries, labelled(number, line.trim_matches('"'), label, length))?;
        }
    }
    entries.extend(info.map(|(length, label)| labelled(text.lines().count(), "", label, length)));
    labels::add_all(&entries, folder, playlist)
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
    let entries: Vec<_> = entries
        .into_values()
        .map(|(line, [file, label, length])| labelled(line, file, label, length))
        .collect();
    labels::add_all(&entries, folder, playlist)
}

fn labelled<'a>(line: usize, location: &'a str, label: &'a str, length: &str) -> Labelled<'a> {
    Labelled { line, location, label, seconds: length.split_whitespace().next().and_then(seconds) }
}
