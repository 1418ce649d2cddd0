//! The JSON of Spotify's account data: playlists, the library, and listening history.

use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Playlist, PlaylistError, given_name, new_song};
use crate::ListedSong;

#[derive(Deserialize)]
struct Account {
    #[serde(default)]
    playlists: Vec<List>,
    /// The liked songs, in YourLibrary.json.
    #[serde(default)]
    tracks: Vec<Track>,
}

#[derive(Deserialize)]
struct List {
    name: Option<String>,
    items: Option<Vec<Option<Item>>>,
}

/// An episode of a podcast has neither.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Item {
    track: Option<Track>,
    local_track: Option<LocalTrack>,
}

#[derive(Deserialize)]
struct Track {
    #[serde(rename = "trackName", alias = "track", alias = "master_metadata_track_name")]
    title: Option<String>,
    #[serde(rename = "artistName", alias = "artist", alias = "master_metadata_album_artist_name")]
    artist: Option<String>,
    #[serde(rename = "albumName", alias = "album", alias = "master_metadata_album_album_name")]
    album: Option<String>,
}

#[derive(Deserialize)]
struct LocalTrack {
    /// `spotify:local:Artist:Album:Title:seconds`, encoded as a form is.
    uri: Option<String>,
}

/// An object that is cut short counts too, so that it is not read as lines of text.
pub fn is_json(text: &str) -> bool {
    let opens_an_object = text.trim_start_matches('[').trim_start().strip_prefix('{');
    opens_an_object.is_some_and(|rest| rest.trim_start().starts_with('"'))
        || text.starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(text).is_ok()
}

pub fn read(text: &str, playlist: &mut Playlist) -> Result<(), PlaylistError> {
    let account = if text.trim_start().starts_with('[') {
        serde_json::from_str(text).map(|tracks| Account { playlists: Vec::new(), tracks })
    } else {
        serde_json::from_str(text)
    };
    let Account { playlists, tracks } = account.map_err(|error| match error {
        error if error.is_data() => PlaylistError::OtherFormat("json"),
        error => PlaylistError::Malformed("JSON", error.line()),
    })?;
    let is_spotifys = !playlists.is_empty() || tracks.iter().any(|track| track.title.is_some());
    if !is_spotifys {
        return Err(PlaylistError::OtherFormat("json"));
    } else if playlists.is_empty() {
        return tracks.iter().filter_map(Track::song).try_for_each(|song| playlist.add(0, Some(song)));
    }
    let mut parts = Vec::new();
    for List { name, items } in playlists {
        let first = playlist.songs.len();
        for song in items.iter().flatten().flatten().filter_map(Item::song) {
            playlist.add(0, Some(song))?;
        }
        parts.push((name.as_deref().and_then(given_name), (first..playlist.songs.len()).collect()));
    }
    playlist.divide(parts)
}

impl Item {
    fn song(&self) -> Option<ListedSong> {
        self.track.as_ref().and_then(Track::song).or_else(|| self.local_track.as_ref()?.song())
    }
}

impl Track {
    fn song(&self) -> Option<ListedSong> {
        let song = new_song(self.artist.as_deref().unwrap_or_default(), self.title.as_deref()?)?;
        Some(ListedSong::named(song.on_album(self.album.as_deref()), None))
    }
}

impl LocalTrack {
    fn song(&self) -> Option<ListedSong> {
        let decoded =
            |part: &str| percent_decode_str(&part.replace('+', " ")).decode_utf8_lossy().into_owned();
        let mut parts = self.uri.as_deref()?.strip_prefix("spotify:local:")?.split(':').map(decoded);
        let (artist, album, title) = (parts.next()?, parts.next()?, parts.next()?);
        let seconds = parts.next().and_then(|seconds| seconds.parse().ok());
        Some(ListedSong::named(new_song(&artist, &title)?.on_album(Some(&album)).lasting(seconds), None))
    }
}
