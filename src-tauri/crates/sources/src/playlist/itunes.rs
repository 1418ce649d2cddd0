//! The Library XML of iTunes and Music: a property list of tracks, and of playlists that refer to them.
//! Not for display: the words here are the keys of that format.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use hunch_messages::{Message, message};
use plist::{Dictionary, Value};

use super::locations::local_path;
use super::{Playlist, PlaylistError, given_name};
use crate::ListedSong;
use crate::names::{Field, Hints, Named, Tags};

/// A track with one of these set is no song.
const OTHER_MEDIA: [&str; 4] = ["Podcast", "Movie", "TV Show", "Audiobook"];
const FIELDS: [(&str, Field); 5] = [
    ("Name", Field::Title),
    ("Artist", Field::Artist),
    ("Album Artist", Field::AlbumArtist),
    ("Album", Field::Album),
    ("Genre", Field::Genre),
];

pub fn read(xml: &str, folder: Option<&Path>, playlist: &mut Playlist) -> Result<(), PlaylistError> {
    let not_a_library = || PlaylistError::OtherFormat("trackless-plist");
    let library = Value::from_reader_xml(xml.as_bytes()).ok().and_then(Value::into_dictionary);
    let library = library.ok_or(PlaylistError::OtherFormat("damaged-plist"))?;
    let tracks = library.get("Tracks").and_then(Value::as_dictionary).ok_or_else(not_a_library)?;
    let mut places = HashMap::new();
    for (id, track) in tracks {
        if let Some(song) = track.as_dictionary().and_then(|track| song(track, folder)) {
            places.insert(id.trim(), playlist.songs.len());
            playlist.add(0, Some(song))?;
        }
    }
    let mut parts: Vec<(Option<Message>, Vec<usize>)> = Vec::new();
    // iTunes keeps lists of its own, of everything and of each kind of media.
    let is_the_users =
        |list: &&Dictionary| !is_set(list, "Master") && !list.contains_key("Distinguished Kind");
    for list in dictionaries(&library, "Playlists").filter(is_the_users) {
        let ids = dictionaries(list, "Playlist Items").filter_map(|item| number(item, "Track ID"));
        let songs = ids.filter_map(|id| places.get(id.to_string().as_str()).copied()).collect();
        parts.push((given_name(text(list, "Name")), songs));
    }
    parts.retain(|(_, songs)| !songs.is_empty());
    // The export of one playlist holds its tracks and no others.
    let is_one_playlist = matches!(&parts[..], [(_, songs)] if HashSet::<&usize>::from_iter(songs).len() == playlist.songs.len());
    if !is_one_playlist {
        parts.insert(0, (Some(message!("playlist-whole-library")), (0..playlist.songs.len()).collect()));
    }
    playlist.divide(parts)
}

fn song(track: &Dictionary, folder: Option<&Path>) -> Option<ListedSong> {
    if OTHER_MEDIA.iter().any(|kind| is_set(track, kind)) || text(track, "Track Type") == "URL" {
        return None;
    }
    let mut tags = Tags::default();
    FIELDS.iter().for_each(|&(key, field)| tags.add(field, text(track, key)));
    tags.add(Field::Compilation, &is_set(track, "Compilation").to_string());
    tags.add(Field::Date, &number(track, "Year").unwrap_or_default().to_string());
    let path = local_path(text(track, "Location"), folder);
    let shown = path.as_deref().unwrap_or(Path::new("")).to_string_lossy().into_owned();
    let mut song = tags.song(|| Named::from_path(&shown, &Hints::default()))?;
    song.is_explicit = is_set(track, "Explicit");
    let seconds = number(track, "Total Time").and_then(|millis| (millis / 1000).try_into().ok());
    Some(ListedSong::named(song.lasting(seconds), path.as_deref()))
}

fn dictionaries<'a>(holder: &'a Dictionary, key: &str) -> impl Iterator<Item = &'a Dictionary> {
    holder.get(key).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_dictionary)
}

fn text<'a>(holder: &'a Dictionary, key: &str) -> &'a str {
    holder.get(key).and_then(Value::as_string).unwrap_or_default()
}

fn number(holder: &Dictionary, key: &str) -> Option<u64> {
    holder.get(key)?.as_unsigned_integer()
}

fn is_set(holder: &Dictionary, key: &str) -> bool {
    holder.get(key).and_then(Value::as_boolean) == Some(true)
}
