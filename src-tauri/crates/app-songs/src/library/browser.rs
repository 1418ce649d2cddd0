//! Browsing and searching the player's songs, and correcting their names.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use hunch_app_base::{Failure, Result};
use hunch_messages::{Message, message};
use hunch_quiz::{Song, Title};
use hunch_sources::shops::{deezer, itunes};
use hunch_sources::{ListedSong, Recording};
use hunch_system::files::file_name;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::library::imports::Imports;
use crate::queries::songs::search::{Criteria, Facet, Group};
use crate::queries::songs::song_rows::StoredSong;
use crate::queries::{ListId, SongId, SongStore};

/// How many songs or groups are sent at a time.
const PAGE: u32 = 100;
const YEARS: RangeInclusive<u16> = 1000..=2999;

#[derive(Clone, Serialize, TS)]
pub struct Entry {
    id: SongId,
    title: String,
    artist: String,
    album: Option<String>,
    year: Option<u16>,
}

/// One of the copies of a song, among which a correction chooses.
#[derive(Serialize, TS)]
pub struct SongCopy {
    entry: Entry,
    /// Its file's name, or what else it is from.
    origin: Message,
    seconds: Option<u32>,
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
    imports: Arc<Imports>,
}

impl Browser {
    pub fn new(store: SongStore, imports: Arc<Imports>) -> Self {
        Self { store, imports }
    }

    pub fn titles(&self, shelf: Shelf, skip: u32) -> Result<Titles> {
        let (lists, criteria) = self.lists_and_criteria(shelf)?;
        let mut songs = self.store.search(&lists, &criteria, skip, PAGE + 1)?;
        let more = songs.len() > PAGE as usize;
        songs.truncate(PAGE as usize);
        Ok(Titles { entries: songs.into_iter().map(Entry::of).collect(), more })
    }

    pub fn groups(&self, shelf: Shelf, by: Facet, skip: u32) -> Result<Groups> {
        let (lists, criteria) = self.lists_and_criteria(shelf)?;
        let tallies = self.store.tally(&lists, &criteria, by)?;
        let page = tallies.iter().skip(skip as usize).take(PAGE as usize);
        let groups =
            page.map(|tally| Ok((self.store.group_of(tally)?, tally.songs))).collect::<Result<_>>()?;
        Ok(Groups { groups, more: tallies.len() > skip as usize + PAGE as usize })
    }

    /// The different files, recordings and lines that a song is in a list, or in all the player's own. The
    /// entry's own comes first.
    pub fn copies(&self, list: Option<ListId>, entry: SongId) -> Result<Vec<SongCopy>> {
        let own = self.store.song(entry)?;
        let others = self.store.copies_of(&lists_meant(&self.store, list)?, own.key)?;
        let mut seen = HashSet::new();
        let different = [own].into_iter().chain(others).filter(|copy| seen.insert(copy.identity));
        let describe = |copy: StoredSong| SongCopy {
            origin: origin_of(&copy.listed),
            seconds: copy.listed.song.seconds,
            entry: Entry::of(copy),
        };
        Ok(different.take(PAGE as usize).map(describe).collect())
    }

    /// Gives the first entry as it is afterwards.
    pub fn correct(
        &self,
        entries: &[SongId],
        TypedNames { title, artist, year }: TypedNames,
    ) -> Result<Entry> {
        let &first = entries.first().ok_or_else(|| Failure::input(message!("lists-no-copy-ticked")))?;
        let title =
            Title::new(searchable(&title)?).ok_or_else(|| Failure::input(message!("lists-no-title")))?;
        let mut named = Song::new(title, searchable(&artist)?);
        named.year = year.trim().parse().ok().filter(|year| YEARS.contains(year));
        if named.year.is_none() && !year.trim().is_empty() {
            return Err(Failure::input(message!("lists-bad-year")));
        }
        self.store.correct_entries(entries, &named)?;
        self.imports.recount_untitled();
        Ok(Entry::of(self.store.song(first)?))
    }

    fn lists_and_criteria(
        &self,
        Shelf { list, containing, within }: Shelf,
    ) -> Result<(Vec<ListId>, Criteria)> {
        let lists = lists_meant(&self.store, list)?;
        let text = searchable(&containing)?.into();
        Ok((lists, Criteria { text, groups: within.unwrap_or_default(), ..Criteria::default() }))
    }
}

impl Entry {
    pub fn of(StoredSong { id, listed: ListedSong { song, .. }, .. }: StoredSong) -> Self {
        Self {
            id,
            title: song.title.as_str().into(),
            artist: song.artist,
            album: song.album,
            year: song.year,
        }
    }
}

/// That list, or without one, all the player's own.
pub fn lists_meant(store: &SongStore, list: Option<ListId>) -> Result<Vec<ListId>> {
    Ok(list.map_or_else(|| store.own_lists(), |list| Ok(vec![list]))?)
}

fn origin_of(listed: &ListedSong) -> Message {
    let provider = listed.recording.as_ref().map(|recording| recording.provider.as_str());
    let kind = match provider {
        Some(itunes::ID) => Message::plain("iTunes"),
        Some(deezer::ID) => Message::plain("Deezer"),
        Some(Recording::SERVER) => message!("lists-copy-on-server"),
        _ => message!("lists-copy-in-playlist"),
    };
    listed.path().map_or(kind, |path| Message::plain(file_name(&path)))
}

/// Text to look for among titles.
pub fn searchable(text: &str) -> Result<&str> {
    match text.chars().nth(Title::MAX_CHARS) {
        None => Ok(text),
        Some(_) => Err(Failure::input(message!("lists-text-too-long", limit = Title::MAX_CHARS))),
    }
}
