//! The titles that are offered while the player types.

use std::collections::HashSet;

use hunch_app_base::Result;
use hunch_quiz::fold;

use crate::queries::{ListId, SongStore};

const SUGGESTIONS: usize = 5;
/// More songs are read than are suggested, since many may share a title.
const SONGS_READ: u32 = 100;
/// One letter would match too much to help.
const SHORTEST_TO_SUGGEST: usize = 2;

/// Titles of these lists that begin with `text`, then that hold it. They are the same whichever song is playing.
pub fn titles(store: &SongStore, lists: &[ListId], text: &str, is_strict: bool) -> Result<Vec<String>> {
    if fold(text).len() < SHORTEST_TO_SUGGEST {
        return Ok(Vec::new());
    }
    let songs =
        [store.songs_from(lists, text, SONGS_READ)?, store.songs_holding(lists, text, SONGS_READ)?].concat();
    let mut seen = HashSet::new();
    let songs =
        songs.into_iter().map(|stored| stored.listed.song).filter(|song| seen.insert(song.name_key()));
    let titles = songs.map(|song| if is_strict { song.title.as_str().into() } else { song.title.name() });
    Ok(titles.take(SUGGESTIONS).collect())
}
