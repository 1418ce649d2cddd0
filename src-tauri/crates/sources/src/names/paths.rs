//! What a path such as `Artist/Album/11 Title.mp3` says of its song.

use std::sync::LazyLock;

use hunch_quiz::fold;
use regex::Regex;

use super::{artist_and_title, from_file_name, placeholders, stem, without_track_number};
use crate::pattern;

/// A number that may be the track's, or the start of "99 Problems".
static BARE_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([0-9]{1,3})\s+(?:[-–]\s+)?(\S.*)$"));
static DISC: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^(?:cd|dis[ck])[\s._-]*\d+$"));
static YEAR_FIRST: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:(?:19|20)\d\d\s*[-–.]\s*|[(\[](?:19|20)\d\d[)\]][\s\-–]*)"));

/// Not for display: folded names of folders that hold music, and are nobody's name.
const GENERAL_FOLDERS: &str = "music mymusic musik musique musica музыка itunes itunesmedia itunesmusic media \
    audio songs tracks albums singles compilations playlists library mp3 mp3s flac downloads download \
    desktop documents newfolder misc other unsorted tmp temp data files public shared sdcard storage";
/// A folder directly inside one of these is named after a user or a drive, and not an artist.
const HOLDERS_OF_HOMES: [&str; 5] = ["home", "Users", "Volumes", "mnt", "tmp"];
/// Few albums have more tracks.
const HIGHEST_LIKELY_TRACK: u32 = 30;

/// What is known of a file besides its path.
#[derive(Default)]
pub struct Hints {
    /// Whether the number that its name begins with is the track's, if its tags or neighbours tell.
    pub is_numbered: Option<bool>,
    /// The two folders above it are likely to be its album's and its artist's.
    pub is_filed: bool,
}

/// Each is empty where the path does not say.
#[derive(Debug, Default)]
pub struct Named {
    pub title: String,
    pub artist: String,
    pub folder_artist: String,
    pub album: String,
}

impl Named {
    pub fn from_path(path: &str, hints: &Hints) -> Self {
        let stem = stem(path);
        let (folder_artist, album) = from_folders(path).unwrap_or_default();
        let after_number = Self::number_in(&stem).filter(|&(number, rest)| {
            let is_likely = !album.is_empty()
                && (10..=HIGHEST_LIKELY_TRACK).contains(&number)
                && artist_and_title(rest).is_none();
            hints.is_numbered.unwrap_or(is_likely)
        });
        let is_numbered = after_number.is_some() || without_track_number(&stem) != stem;
        let (artist, title) = from_file_name(after_number.map_or(&stem, |(_, rest)| rest));
        let artist = if placeholders::is_artist(&artist) { String::new() } else { artist };
        // A loose file may lie in any folder, while a numbered one is part of an album.
        if is_numbered || hints.is_filed {
            Self { title, artist, folder_artist, album }
        } else {
            Self { title, artist, ..Self::default() }
        }
    }

    /// The number that a file's name begins with, and the rest.
    pub fn number_in(name: &str) -> Option<(u32, &str)> {
        let found = BARE_NUMBER.captures(name)?;
        Some((found[1].parse().ok()?, found.get(2)?.as_str()))
    }

    pub fn best_artist(&self) -> &str {
        if self.artist.is_empty() { &self.folder_artist } else { &self.artist }
    }
}

/// The artist and the album, from `Artist/Album/` or `Artist - Album/`.
fn from_folders(path: &str) -> Option<(String, String)> {
    let mut folders = path.rsplit(['/', '\\']).skip(1).skip_while(|folder| DISC.is_match(folder));
    let album = folders.next().filter(|folder| is_a_name(folder))?;
    let album = YEAR_FIRST.replace(album, "");
    let (above, holder) = (folders.next().unwrap_or_default(), folders.next().unwrap_or_default());
    let (artist, album) = match artist_and_title(&album) {
        Some((artist, album)) => (artist, YEAR_FIRST.replace(album, "")),
        None if fold(above) == "compilations" => ("", album.clone()),
        None if is_a_name(above) && !HOLDERS_OF_HOMES.contains(&holder) => (above, album.clone()),
        None => return None,
    };
    Some((if placeholders::is_artist(artist) { "" } else { artist }.into(), album.into()))
}

fn is_a_name(folder: &str) -> bool {
    let is_drive = folder.ends_with(':');
    let folded = fold(folder);
    !folder.is_empty()
        && !folder.starts_with('.')
        && !is_drive
        && !GENERAL_FOLDERS.split_whitespace().any(|general| general == folded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_name_the_artist_and_album_of_a_numbered_file() {
        for (path, expected) in [
            ("/m/Toto/Toto IV/11 Africa.mp3", ["Toto", "Toto IV", "Africa"]),
            (r"D:\Queen\1978 - Jazz\CD 1\04. Bicycle Race.flac", ["Queen", "Jazz", "Bicycle Race"]),
            ("Music/Blur - Parklife/01 Girls & Boys.ogg", ["Blur", "Parklife", "Girls & Boys"]),
            ("Various Artists/Hits/03 Hello.mp3", ["", "Hits", "Hello"]),
            ("/home/anna/Party/03 Hello.mp3", ["", "", "Hello"]),
            ("Music/Downloads/03 Hello.mp3", ["", "", "Hello"]),
            ("Rap/Best/99 Problems.mp3", ["", "", "99 Problems"]),
            ("Rap/Best/21 Savage - A Lot.mp3", ["21 Savage", "", "A Lot"]),
        ] {
            let named = Named::from_path(path, &Hints::default());
            assert_eq!([named.best_artist(), &named.album, &named.title], expected, "{path}");
        }
    }
}
