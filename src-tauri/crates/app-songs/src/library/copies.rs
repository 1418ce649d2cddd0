//! The room that a phone's copies of picked songs take, and freeing it when the player asks.

use std::collections::HashSet;
use std::sync::Arc;

use hunch_app_base::{Consent, CopiedFile, Copies, DataFolder, Failure, Result};
use hunch_messages::message;
use hunch_system::plain_words;
use serde::Serialize;
use ts_rs::TS;

use crate::library::imports::Imports;
use crate::queries::SongStore;

#[derive(Serialize, TS)]
pub struct CopiesView {
    all: Space,
    /// The copies that are in none of today's lists.
    unlisted: Space,
}

#[derive(Serialize, TS)]
struct Space {
    files: usize,
    bytes: u64,
}

pub struct SongCopies {
    store: SongStore,
    imports: Arc<Imports>,
    copies: Copies,
}

impl SongCopies {
    pub fn new(store: SongStore, imports: Arc<Imports>, data: &DataFolder) -> Self {
        Self { store, imports, copies: Copies::of_songs(data) }
    }

    pub fn view(&self) -> Result<CopiesView> {
        let space = |files: Vec<CopiedFile>| Space {
            files: files.len(),
            bytes: files.iter().map(|file| file.bytes).sum(),
        };
        Ok(CopiesView { all: space(self.copies.list()), unlisted: space(self.unlisted()?) })
    }

    pub fn delete_unlisted(&self, consent: Consent) -> Result<CopiesView> {
        // Files that are waiting to be imported are in no list yet.
        self.imports.check_idle()?;
        consent.require(
            message!("lists-delete-copies"),
            message!("lists-delete-copies-yes"),
            message!("lists-delete-copies-no"),
        )?;
        for copy in self.unlisted()? {
            copy.delete().map_err(|error| {
                Failure::file(message!("lists-copy-not-deleted", cause = plain_words(&error)))
            })?;
        }
        self.view()
    }

    fn unlisted(&self) -> Result<Vec<CopiedFile>> {
        let mut copies = self.copies.list();
        if !copies.is_empty() {
            let listed: HashSet<_> = self.store.song_files()?.into_iter().collect();
            copies.retain(|copy| !listed.contains(&copy.path));
        }
        Ok(copies)
    }
}
