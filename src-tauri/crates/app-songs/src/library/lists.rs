//! Making, renaming, trimming, deleting and exporting lists.

use std::sync::Arc;

use hunch_app_base::{Dialogs, Failure, Result};
use hunch_quiz::Title;
use hunch_sources::playlist;
use serde::Serialize;
use ts_rs::TS;

use crate::library::browser::Entry;
use crate::library::imports::Imports;
use crate::library::imports::gather::LONGEST_LIST_NAME;
use crate::library::packs::list_of_pack;
use crate::queries::lists::SongList;
use crate::queries::{ListId, SongId, SongStore};
use crate::supply::providers::drives::unplugged_roots;

/// A list without its titles, since its maker often plays too. Songs that will not play are no secret.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OpenList {
    list: SongList,
    missing: Vec<Entry>,
    is_unplugged: bool,
    is_from_a_server: bool,
}

pub struct Lists {
    store: SongStore,
    imports: Arc<Imports>,
    dialogs: Dialogs,
}

impl Lists {
    pub fn new(store: SongStore, imports: Arc<Imports>, dialogs: Dialogs) -> Self {
        Self { store, imports, dialogs }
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
        self.choose(list_of_pack(&self.store, pack)?, chosen)
    }

    pub fn delete(&self, list: ListId) -> Result<()> {
        self.store.delete_list(list)?;
        self.imports.abandon(list);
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
            is_unplugged: !unplugged_roots(&self.store, list)?.is_empty(),
            is_from_a_server: !self.store.feeds(list)?.is_empty(),
        })
    }

    /// With `removed` false, undoes the removal.
    pub fn remove_song(&self, song: SongId, removed: bool) -> Result<()> {
        self.store.set_song_removed(song, removed)?;
        // An import's result gives the list's size, which is no longer true.
        self.imports.clear_results();
        Ok(())
    }

    pub fn export(&self, list: ListId) -> Result<()> {
        let name = self.store.list(list)?.name.replace(|c: char| !c.is_alphanumeric() && c != ' ', "-");
        let songs = self.store.all_songs(list)?;
        let songs: Vec<_> = songs.into_iter().map(|(_, listed)| listed).collect();
        self.dialogs.save(&format!("{name}.csv"), &playlist::to_csv(&songs))
    }
}

fn list_name(name: &str) -> Result<Title> {
    Title::new(name).filter(|name| name.as_str().chars().count() <= LONGEST_LIST_NAME).ok_or_else(|| {
        Failure::input(format!("a list needs a name, of up to {LONGEST_LIST_NAME} characters"))
    })
}
