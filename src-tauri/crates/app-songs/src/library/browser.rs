//! Browsing and searching the player's songs, and correcting their names.

use std::ops::RangeInclusive;

use hunch_app_base::{Failure, Result};
use hunch_quiz::{Song, Title};
use hunch_sources::ListedSong;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::queries::songs::search::{Criteria, Facet, Group};
use crate::queries::{ListId, SongId, SongStore};

/// How many songs or groups are sent at a time.
const PAGE: u32 = 100;
const YEARS: RangeInclusive<u16> = 1000..=2999;

#[derive(Serialize, TS)]
pub struct Entry {
    id: SongId,
    title: String,
    artist: String,
    album: Option<String>,
    year: Option<u16>,
}

#[derive(Serialize, TS)]
pub struct Titles {
    entries: Vec<Entry>,
    more: bool,
}

#[derive(Serialize, TS)]
pub struct Groups {
    /// Each with how many songs it has.
    groups: Vec<(Group, u32)>,
    more: bool,
}

/// A song's names, as the player has typed them.
#[derive(Deserialize, TS)]
pub struct TypedNames {
    title: String,
    artist: String,
    year: String,
}

/// Which songs are being looked at.
pub struct Shelf {
    /// `None` for all the player's own lists.
    pub list: Option<ListId>,
    pub containing: String,
    pub within: Option<Vec<Group>>,
}

pub struct Browser {
    store: SongStore,
}

impl Browser {
    pub fn new(store: SongStore) -> Self {
        Self { store }
    }

    pub fn titles(&self, shelf: Shelf, skip: u32) -> Result<Titles> {
        let (lists, criteria) = self.meaning_of(shelf)?;
        let mut songs = self.store.search(&lists, &criteria, skip, PAGE + 1)?;
        let more = songs.len() > PAGE as usize;
        songs.truncate(PAGE as usize);
        Ok(Titles { entries: songs.into_iter().map(Entry::of).collect(), more })
    }

    pub fn groups(&self, shelf: Shelf, by: Facet, skip: u32) -> Result<Groups> {
        let (lists, criteria) = self.meaning_of(shelf)?;
        let tallies = self.store.tally(&lists, &criteria, by)?;
        let page = tallies.iter().skip(skip as usize).take(PAGE as usize);
        let groups =
            page.map(|tally| Ok((self.store.group_of(tally)?, tally.songs))).collect::<Result<_>>()?;
        Ok(Groups { groups, more: tallies.len() > skip as usize + PAGE as usize })
    }

    pub fn correct(&self, song: SongId, TypedNames { title, artist, year }: TypedNames) -> Result<Entry> {
        let title = Title::new(searchable(&title)?).ok_or_else(|| Failure::input("a song needs a title"))?;
        let mut named = Song::new(title, searchable(&artist)?);
        named.year = year.trim().parse().ok().filter(|year| YEARS.contains(year));
        if named.year.is_none() && !year.trim().is_empty() {
            return Err(Failure::input(
                "a year has four digits, such as 1985. Leave it empty if you do not know it",
            ));
        }
        self.store.correct_song(song, &named)?;
        Ok(Entry::of((song, self.store.song(song)?.1)))
    }

    fn meaning_of(&self, Shelf { list, containing, within }: Shelf) -> Result<(Vec<ListId>, Criteria)> {
        let lists = match list {
            Some(list) => vec![list],
            None => self.store.lists()?.iter().filter(|list| list.is_own()).map(|list| list.id).collect(),
        };
        let text = searchable(&containing)?.into();
        Ok((lists, Criteria { text, groups: within.unwrap_or_default(), ..Criteria::default() }))
    }
}

impl Entry {
    pub fn of((id, ListedSong { song, .. }): (SongId, ListedSong)) -> Self {
        Self {
            id,
            title: song.title.as_str().into(),
            artist: song.artist,
            album: song.album,
            year: song.year,
        }
    }
}

/// Text to look for among titles.
pub fn searchable(text: &str) -> Result<&str> {
    match text.chars().nth(Title::MAX_CHARS) {
        None => Ok(text),
        Some(_) => Err(Failure::input(format!(
            "that is too long: Hunch takes {} characters at most",
            Title::MAX_CHARS
        ))),
    }
}
