//! The titles that are offered while the player types.

use std::collections::HashSet;

use hunch_app_base::Result;
use hunch_messages::InterfaceLanguage;
use hunch_quiz::{Song, fold};
use hunch_sources::starter;

use crate::queries::{ListId, SongStore};

const SUGGESTIONS: usize = 5;
/// More songs are read than are suggested, since many may share a title.
const SONGS_READ: u32 = 100;
/// One letter would match too much to help.
const SHORTEST_TO_SUGGEST: usize = 2;

/// Titles of these lists that begin with `text`, then that hold it. They are the same whichever song is playing.
pub fn titles(
    store: &SongStore,
    lists: &[ListId],
    text: &str,
    is_strict: bool,
    language: InterfaceLanguage,
) -> Result<Vec<String>> {
    let typed = fold(text);
    if typed.len() < SHORTEST_TO_SUGGEST {
        return Ok(Vec::new());
    }
    let stored = [
        store.songs_starting_with(lists, text, SONGS_READ)?,
        store.songs_containing(lists, text, SONGS_READ)?,
    ]
    .concat();
    let mut songs: Vec<Song> =
        stored.into_iter().map(|stored| starter::translated(stored.listed, language)).collect();
    songs.extend(tunes_containing(store, lists, &typed, language)?);
    songs.sort_by_cached_key(|song| !song.name_key().starts_with(&typed));
    let mut seen = HashSet::new();
    let songs = songs.into_iter().filter(|song| seen.insert(song.name_key()));
    let titles = songs.map(|song| if is_strict { song.title.as_str().into() } else { song.title.name() });
    Ok(titles.take(SUGGESTIONS).collect())
}

/// The store knows a tune only by its English title. `typed` is folded.
fn tunes_containing(
    store: &SongStore,
    lists: &[ListId],
    typed: &str,
    language: InterfaceLanguage,
) -> Result<Vec<Song>> {
    let mut tunes = Vec::new();
    for listed in starter::songs() {
        let (key, tune) = (listed.match_key(), starter::translated(listed, language));
        if tune.name_key().contains(typed) && !store.copies_of(lists, key)?.is_empty() {
            tunes.push(tune);
        }
    }
    Ok(tunes)
}
