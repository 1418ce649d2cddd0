//! An entry of a list: a song's names, and the recording that they came with.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use hunch_quiz::{Song, SongKey};
use hunch_system::files::{path_bytes, path_from_bytes};
use percent_encoding::{percent_decode_str, percent_encode_byte};
use serde::{Deserialize, Serialize};

use crate::files::Fingerprint;
use crate::names;

// The names of details that any provider's recording may have. These are stored, and can never change.
const SPAN: &str = "span";
const SOUND: &str = "sound";
const SECONDS: &str = "seconds";
const EXPLICIT: &str = "explicit";
/// Not for display: a detail is stored under it.
const NAMES_IN_DOUBT: &str = "names in doubt";

/// One provider's recording of a song.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub provider: String,
    /// What that provider knows it by.
    pub id: String,
    /// Whatever else the provider wants kept, such as a preview's address.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub details: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedSong {
    pub song: Song,
    /// `None` if a pack or a playlist only names the song.
    pub recording: Option<Recording>,
    /// It came from a playlist, so providers may be asked for it by name.
    pub by_name: bool,
}

impl Recording {
    pub const FILE: &str = "file";
    /// The provider of every music server's recordings. Their ids are the account's, a slash, and the track's.
    pub const SERVER: &str = "subsonic";

    pub fn new(provider: &str, id: String) -> Self {
        Self { provider: provider.into(), id, details: BTreeMap::new() }
    }

    /// The id is the path, with `%` and any byte that is not UTF-8 written as `%XX`.
    pub fn of_file(path: &Path) -> Self {
        let mut id = String::new();
        for chunk in path_bytes(path).utf8_chunks() {
            id += &chunk.valid().replace('%', "%25");
            id.extend(chunk.invalid().iter().map(|&byte| percent_encode_byte(byte)));
        }
        Self::new(Self::FILE, id)
    }

    /// The same file, as one song of the album that it holds. A span is in milliseconds. It ends at
    /// `u32::MAX` if the song is the last, and the file's length is not known.
    pub fn within(mut self, span: Option<Range<u32>>) -> Self {
        self.details.extend(span.map(|span| (SPAN.into(), format!("{}-{}", span.start, span.end))));
        self
    }

    pub fn span(&self) -> Option<Range<u32>> {
        let (start, end) = self.details.get(SPAN)?.split_once('-')?;
        Some(start.parse().ok()?..end.parse().ok()?)
    }

    /// Adds the file's fingerprint, by which a file that was replaced with other sound can be noticed.
    pub fn with_sound(mut self, sound: Fingerprint) -> Self {
        self.details.insert(SOUND.into(), sound.0.to_string());
        self
    }

    /// `None` unless this is a file that has been scanned.
    pub fn sound(&self) -> Option<Fingerprint> {
        self.details.get(SOUND)?.parse().ok().map(Fingerprint)
    }

    /// The same, with the length that its server gives.
    pub fn lasting(mut self, seconds: Option<u32>) -> Self {
        self.details.extend(seconds.map(|seconds| (SECONDS.into(), seconds.to_string())));
        self
    }

    pub fn seconds(&self) -> Option<u32> {
        self.details.get(SECONDS)?.parse().ok()
    }

    /// The mark is stored, so that turning explicit songs off also holds for those that were added before.
    pub(crate) fn marked_explicit(mut self, is_explicit: bool) -> Self {
        self.details.insert(EXPLICIT.into(), if is_explicit { "yes" } else { "no" }.into());
        self
    }

    /// `None` if its shop has not said yet.
    pub fn is_explicit(&self) -> Option<bool> {
        self.details.get(EXPLICIT).map(|mark| mark == "yes")
    }

    /// Whether a store of format 4 may have given it another song's names. Its provider is asked for them again.
    pub fn has_names_in_doubt(&self) -> bool {
        self.details.contains_key(NAMES_IN_DOUBT)
    }

    /// `None` unless this is a file.
    pub fn path(&self) -> Option<PathBuf> {
        (self.provider == Self::FILE).then(|| path_from_bytes(percent_decode_str(&self.id).collect()))
    }
}

impl ListedSong {
    pub fn new(song: Song, recording: Recording) -> Self {
        Self { song, recording: Some(recording), by_name: false }
    }

    /// A song that a pack or a playlist names, perhaps with a file that may hold it.
    pub fn named(song: Song, file: Option<&Path>) -> Self {
        Self { song, recording: file.map(Recording::of_file), by_name: true }
    }

    /// The same song, as one part of a file that holds an album.
    pub(crate) fn within(self, span: Option<Range<u32>>) -> Self {
        Self { recording: self.recording.map(|file| file.within(span)), ..self }
    }

    /// With neither an artist nor a recording, it can be neither played nor looked up.
    pub fn is_only_a_title(&self) -> bool {
        self.song.artist.is_empty() && self.recording.is_none()
    }

    /// Whether its title is a stand-in such as "Track 09", which nobody could guess.
    pub fn is_untitled(&self) -> bool {
        let title = self.song.title.as_str();
        names::is_placeholder_title(title) || self.song.artist.is_empty() && names::is_a_track_number(title)
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.recording.as_ref()?.path()
    }

    /// Entries with the same key are copies of one song.
    pub fn match_key(&self) -> SongKey {
        let file = self.recording.as_ref().filter(|recording| recording.provider == Recording::FILE);
        let told_apart_by = file.map(|file| {
            let start = file.span().map_or(0, |span| span.start);
            format!("{} {start}", file.details.get(SOUND).unwrap_or(&file.id))
        });
        self.song.key(told_apart_by.as_deref())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn any_path_is_a_text_id_and_comes_back_exactly() {
        for (bytes, id) in
            [(&b"/m/caf\xE9 100%E9.mp3"[..], "/m/caf%E9 100%25E9.mp3"), ("/歌.ogg".as_bytes(), "/歌.ogg")]
        {
            let path = path_from_bytes(bytes.into());
            assert_eq!(Recording::of_file(&path).id, id);
            assert_eq!(Recording::of_file(&path).path(), Some(path));
        }
    }
}
