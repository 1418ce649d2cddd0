//! Reads playlists, telling their form by their content, and writes lists as CSV.
//!
//! Nothing that a playlist names is opened here, and no address in one is ever fetched.

mod export;
mod lines;
mod m3u;
mod table;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use hunch_quiz::{Song, Source, Title};
use percent_encoding::percent_decode_str;

pub use export::to_csv;

use crate::{MAX_SONGS, names};

pub const MAX_BYTES: usize = 50_000_000;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlaylistError {
    #[error("it could not be read ({0})")]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    NotText(#[from] hunch_text::NotText),
    #[error("it is larger than 50 MB")]
    TooBig,
    #[error("it has more than 200,000 songs")]
    TooMany,
    #[error(
        "it has no songs. Hunch reads M3U, PLS, tables with Title and Artist columns, and lines like \"Artist - Title\""
    )]
    NoSongs,
    #[error("it is {0}, not a playlist that Hunch reads. Export it as CSV, text or M3U")]
    OtherFormat(&'static str),
    #[error("its table has no column named Title. Add a row of column names, with Title and Artist")]
    NoHeader,
    #[error("it has no songs: its title column is empty")]
    NoTitles,
    #[error("line {0} opens a quotation mark that is never closed")]
    OpenQuote(usize),
    #[error("line {0} has more columns than the header. Put quotation marks around text that holds a '{1}'")]
    ExtraColumns(usize, char),
}

#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Playlist {
    /// Every entry in order, unmerged.
    pub songs: Vec<Song>,
    /// The numbers of lines that hold something, but no song.
    pub unread_lines: Vec<usize>,
}

impl Playlist {
    pub fn open(path: &Path) -> Result<Self, PlaylistError> {
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_BYTES as u64 {
            return Err(PlaylistError::TooBig);
        }
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::read(&bytes, path.parent())
    }

    /// Relative paths start from `folder`.
    pub fn read(bytes: &[u8], folder: Option<&Path>) -> Result<Self, PlaylistError> {
        if bytes.len() > MAX_BYTES {
            return Err(PlaylistError::TooBig);
        }
        let text = hunch_text::decode(bytes)?;
        let start = text.trim_start();
        let mut playlist = Self::default();
        if start.starts_with('<') && (start.contains("</") || start.starts_with("<?")) {
            return Err(PlaylistError::OtherFormat("XML or a web page"));
        } else if start.starts_with(['{', '['])
            && serde_json::from_str::<serde::de::IgnoredAny>(start).is_ok()
        {
            return Err(PlaylistError::OtherFormat("JSON"));
        } else if text.contains("  TRACK 01 AUDIO") {
            return Err(PlaylistError::OtherFormat("a cue sheet"));
        } else if m3u::is_pls(&text) {
            m3u::read_pls(&text, folder, &mut playlist)?;
        } else if let Some(table) = table::Table::find(&text) {
            table.read(folder, &mut playlist)?;
            if playlist.songs.is_empty() {
                return Err(PlaylistError::NoTitles);
            }
        } else if m3u::is_m3u(&text) {
            m3u::read_m3u(&text, folder, &mut playlist)?;
        } else {
            lines::read(&text, &mut playlist)?;
        }
        if playlist.songs.is_empty() { Err(PlaylistError::NoSongs) } else { Ok(playlist) }
    }

    /// Takes the artist out of titles like "Artist - Title" where no artist was given, as in
    /// playlists that came from video sites.
    pub fn split_titles(&mut self) {
        for song in
            self.songs.iter_mut().filter(|song| song.artist.is_empty() && song.source == Source::Entry(None))
        {
            let split = names::artist_and_title(song.title.as_str());
            if let Some(split) = split.and_then(|(artist, title)| entry(artist, title, None)) {
                *song = split.lasting(song.seconds);
            }
        }
    }

    fn add(&mut self, line: usize, song: Option<Song>) -> Result<(), PlaylistError> {
        if self.songs.len() >= MAX_SONGS && song.is_some() {
            return Err(PlaylistError::TooMany);
        }
        match song {
            Some(song) => self.songs.push(song),
            None if self.unread_lines.len() < MAX_SONGS => self.unread_lines.push(line),
            None => return Err(PlaylistError::NoSongs),
        }
        Ok(())
    }
}

fn entry(artist: &str, title: &str, path: Option<PathBuf>) -> Option<Song> {
    Some(Song::new(Title::new(title)?, artist, Source::Entry(path)))
}

/// Enough of a cell, folded, to tell whether it names a column or a total.
fn label(cell: &str) -> String {
    hunch_quiz::fold(&cell[..cell.floor_char_boundary(200)])
}

/// The lines that hold something, trimmed, with their numbers.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The file on this machine that a playlist's location means. Web addresses and network shares
/// mean none: even asking whether a share's file exists would contact its host.
fn local_path(location: &str, folder: Option<&Path>) -> Option<PathBuf> {
    let location = match location.split_once("://") {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("file") => {
            let rest = rest.strip_prefix("localhost").unwrap_or(rest);
            let has_drive = rest.as_bytes().get(2) == Some(&b':');
            let path = rest.starts_with('/').then(|| &rest[usize::from(has_drive)..])?;
            percent_decode_str(path).decode_utf8_lossy()
        }
        Some(_) => return None,
        None => location.into(),
    };
    let path = if cfg!(windows) { location.replace('/', "\\") } else { location.replace('\\', "/") };
    if path.is_empty() || path.starts_with("//") || path.starts_with(r"\\") || path.starts_with(r"\??") {
        return None;
    }
    Some(folder.map_or_else(|| path.clone().into(), |folder| folder.join(&path)))
}

/// Reads "3:45", "1:02:03" or "225".
fn seconds(text: &str) -> Option<u32> {
    let add = |total: u32, part: &str| total.checked_mul(60)?.checked_add(part.trim().parse().ok()?);
    text.split('.').next()?.split(':').try_fold(0, add)
}
