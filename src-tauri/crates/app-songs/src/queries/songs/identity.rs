//! What an entry is, whatever it is called.
//!
//! An entry is one file, one recording or one line of a playlist. Its [`Identity`] stays when its names change,
//! and bans, rounds and corrections hold on to that. Which entries are copies of one song is another matter:
//! that follows from their names now, through their match keys, and is never remembered.

use std::hash::Hasher;

use hunch_sources::files::ScannedSong;
use hunch_sources::{ListedSong, Recording};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::queries::ListId;
use crate::queries::adding::file_rows::start_of;

/// It crosses to the page as text, because JavaScript's numbers are too short for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Identity(pub(crate) i64);

impl From<Identity> for String {
    fn from(identity: Identity) -> Self {
        identity.0.to_string()
    }
}

impl TryFrom<String> for Identity {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl Identity {
    /// For a file that the store has not met. Exact copies share it. From then on `pairing.rs` follows the file.
    pub fn of_new_file(file: &ScannedSong) -> Self {
        let (ScannedSong { song, fingerprint, .. }, start) = (file, start_of(file));
        Self::of_facts(&[&format!("{} {start}", fingerprint.0), song.title.as_str(), &song.artist])
    }

    /// For any entry but a scanned file. Format 5's migration works out the same, so this can never change.
    pub fn of_entry(list: ListId, ListedSong { song, recording, .. }: &ListedSong) -> Self {
        match recording {
            // A chart's row may have no id. A server that is set up anew may give an id to another track.
            Some(recording @ Recording { provider, id, .. }) if provider != Recording::FILE && id != "0" => {
                let seconds = recording.seconds().map(|seconds| seconds.to_string()).unwrap_or_default();
                Self::of_facts(&[provider, id, &seconds])
            }
            // A line of a playlist has only its names. The list's id keeps it apart from other lists' lines.
            _ => {
                let (album, id) = (
                    song.album.as_deref().unwrap_or_default(),
                    recording.as_ref().map_or("", |file| &file.id),
                );
                Self::of_facts(&[&list.to_string(), song.title.as_str(), &song.artist, album, id])
            }
        }
    }

    fn of_facts(facts: &[&str]) -> Self {
        // FNV, because the standard hasher may change with Rust.
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(facts.join("\n").as_bytes());
        Self(hasher.finish().cast_signed())
    }
}
