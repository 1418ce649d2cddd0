//! Making, renaming, trimming, deleting and exporting lists.

use std::sync::Arc;

use hunch_app_base::{Dialogs, Failure, LanguageInUse, Result};
use hunch_messages::message;
use hunch_quiz::Title;
use hunch_sources::{ListedSong, playlist};
use serde::Serialize;
use ts_rs::TS;

use crate::library::browser::{Entry, lists_meant};
use crate::library::imports::Imports;
use crate::library::imports::gather::LONGEST_LIST_NAME;
use crate::library::lookups::Lookups;
use crate::library::packs::list_of_pack;
use crate::library::parts::{Part, Parts};
use crate::queries::lists::SongList;
use crate::queries::songs::song_rows::StoredSong;
use crate::queries::{ListId, SongId, SongStore};

/// A list without its titles, since its maker often plays too. Songs that will not play are no secret.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OpenList {
    list: SongList,
    missing: Vec<Entry>,
    parts: Vec<Part>,
    is_from_a_server: bool,
}

/// A song that has been removed from a list, and all its copies there.
#[derive(Serialize, TS)]
pub struct RemovedSong {
    entry: Entry,
    copies: Vec<SongId>,
}

pub struct Lists {
    store: SongStore,
    imports: Arc<Imports>,
    lookups: Arc<Lookups>,
    parts: Parts,
    dialogs: Dialogs,
    language: LanguageInUse,
}

impl Lists {
    pub fn new(
        store: SongStore,
        imports: Arc<Imports>,
        lookups: Arc<Lookups>,
        parts: Parts,
        dialogs: Dialogs,
        language: LanguageInUse,
    ) -> Self {
        Self { store, imports, lookups, parts, dialogs, language }
    }

    pub fn create(&self, name: &str) -> Result<ListId> {
        Ok(self.store.create_list(list_name(name)?.as_str())?)
    }

    pub fn rename(&self, list: ListId, name: &str) -> Result<()> {
        Ok(self.store.rename_list(list, list_name(name)?.as_str())?)
    }

    pub fn choose(&self, list: ListId, chosen: bool) -> Result<()> {
        Ok(self.store.choose_list(list, chosen)?)
    }

    pub fn choose_pack(&self, pack: &str, chosen: bool) -> Result<()> {
        self.choose(list_of_pack(&self.store, pack, self.language.get())?, chosen)
    }

    pub fn delete(&self, list: ListId) -> Result<()> {
        self.store.delete_list(list)?;
        self.imports.abandon(list);
        self.lookups.stop(list);
        Ok(())
    }

    /// Returns the name that it comes back under.
    pub fn bring_back(&self, list: ListId) -> Result<String> {
        Ok(self.store.bring_back_list(list)?)
    }

    pub fn open(&self, list: ListId) -> Result<OpenList> {
        Ok(OpenList {
            list: self.store.list(list)?,
            missing: self.store.missing_songs(list)?.into_iter().map(Entry::of).collect(),
            parts: self.parts.of(list)?,
            is_from_a_server: !self.store.feeds(list)?.is_empty(),
        })
    }

    /// Takes an entry's song out of a list, or out of all the player's own. Gives what [`Self::put_back`] takes.
    pub fn remove_song(&self, list: Option<ListId>, entry: SongId) -> Result<Vec<SongId>> {
        let own = self.store.own_lists()?;
        let lists: Vec<ListId> =
            lists_meant(&self.store, list)?.into_iter().filter(|list| own.contains(list)).collect();
        // An import's result gives the list's size, which is no longer true.
        self.imports.clear_results();
        Ok(self.store.remove_song(&lists, entry)?)
    }

    pub fn put_back(&self, entries: &[SongId]) -> Result<()> {
        self.imports.clear_results();
        Ok(self.store.put_back(entries)?)
    }

    pub fn removed_songs(&self, list: ListId) -> Result<Vec<RemovedSong>> {
        let entries = self.store.removed_entries(list)?;
        let songs = entries.chunk_by(|one, next| one.key == next.key);
        Ok(songs
            .map(|copies| RemovedSong {
                entry: Entry::of(copies[0].clone()),
                copies: copies.iter().map(|copy| copy.id).collect(),
            })
            .collect())
    }

    /// Takes a folder or a part of a server out of a list. With `is_dropped` false, puts it back.
    pub fn drop_part(&self, list: ListId, part: &str, is_dropped: bool) -> Result<()> {
        // A rescan that is under way would bring the part back.
        self.imports.abandon(list);
        self.parts.set_dropped(list, part, is_dropped)
    }

    pub fn export(&self, list: ListId) -> Result<()> {
        let name = self.language.text(&self.store.list(list)?.name);
        let name = name.replace(|c: char| !c.is_alphanumeric() && c != ' ', "-");
        let songs = self.store.all_songs(list)?;
        let lost = self.store.songs_of_lost_files(list)?;
        // Another song may have been written over a lost file, so its path is not handed on.
        let listed = |stored: StoredSong| match stored.listed {
            ListedSong { song, .. } if lost.contains(&stored.id) => ListedSong::named(song, None),
            listed => listed,
        };
        let songs: Vec<_> = songs.into_iter().map(listed).collect();
        self.dialogs.save(&format!("{name}.csv"), &playlist::to_csv(&songs))
    }
}

fn list_name(name: &str) -> Result<Title> {
    Title::new(name)
        .filter(|name| name.as_str().chars().count() <= LONGEST_LIST_NAME)
        .ok_or_else(|| Failure::input(message!("lists-bad-name", limit = LONGEST_LIST_NAME)))
}
