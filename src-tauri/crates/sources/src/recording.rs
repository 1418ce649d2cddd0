//! A song as a list keeps it: its names, and every place where its sound can be had.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use hunch_quiz::{Song, SongKey};
use hunch_system::files::{path_bytes, path_from_bytes};
use percent_encoding::{percent_decode_str, percent_encode_byte};
use serde::{Deserialize, Serialize};

const SPAN: &str = "span";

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
    /// Within one provider, the best comes first.
    pub recordings: Vec<Recording>,
    /// It came from a playlist, so providers may be asked for it by name.
    pub by_name: bool,
}

impl Recording {
    pub const FILE: &str = "file";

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

    /// `None` unless this is a file.
    pub fn path(&self) -> Option<PathBuf> {
        (self.provider == Self::FILE).then(|| path_from_bytes(percent_decode_str(&self.id).collect()))
    }
}

impl ListedSong {
    pub fn new(song: Song, recording: Recording) -> Self {
        Self { song, recordings: vec![recording], by_name: false }
    }

    /// A song that a pack or a playlist names, perhaps with a file that may hold it.
    pub fn named(song: Song, file: Option<&Path>) -> Self {
        Self { song, recordings: file.map(Recording::of_file).into_iter().collect(), by_name: true }
    }

    /// The same song, as one part of a file that holds an album.
    pub(crate) fn within(mut self, span: Option<Range<u32>>) -> Self {
        self.recordings = self.recordings.into_iter().map(|file| file.within(span.clone())).collect();
        self
    }

    pub fn has_a_source(&self) -> bool {
        self.by_name || !self.recordings.is_empty()
    }

    /// With neither an artist nor a recording, it can be neither played nor looked up.
    pub fn is_only_a_title(&self) -> bool {
        self.song.artist.is_empty() && self.recordings.is_empty()
    }

    pub fn has_only_files(&self) -> bool {
        !self.by_name && self.recordings.iter().all(|recording| recording.provider == Recording::FILE)
    }

    /// What today's title rules make of it. Without an artist, a file's place is part of that.
    pub fn match_key(&self) -> SongKey {
        self.song.key(self.recordings.iter().find_map(Recording::path).as_deref())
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
