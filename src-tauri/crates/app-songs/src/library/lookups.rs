//! Looks a playlist's songs up in the background, so that the player knows before a game how many will play.

use std::collections::HashMap;
use std::sync::Arc;

use hunch_app_base::{Failure, Result, Updates};
use hunch_sources::Recording;
use parking_lot::Mutex;
use serde::Serialize;
use tokio::task::block_in_place;
use tokio_util::sync::CancellationToken;
use ts_rs::TS;

use crate::queries::songs::readiness::{Readiness, ReadyCounts};
use crate::queries::songs::song_rows::StoredSong;
use crate::queries::{ListId, SongStore};
use crate::supply::providers::catalogue::Catalogue;

/// After so many songs in a row that no shop could be asked about, a lookup stops.
const FAILURES_IN_A_ROW: u32 = 3;

/// How many of a list's songs will play.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListReadiness {
    counts: ReadyCounts,
    /// Some of its songs are only named, and are untried or were not found.
    can_look_up: bool,
    is_looking: bool,
    /// Why the last lookup has left songs untried.
    failure: Option<Failure>,
}

enum Lookup {
    Running(CancellationToken),
    Failed(Failure),
}

pub struct Lookups {
    store: SongStore,
    catalogue: Arc<Catalogue>,
    /// Told of each list whose readiness has changed.
    page: Updates<ListId>,
    lookups: Mutex<HashMap<ListId, Lookup>>,
}

impl Lookups {
    pub fn new(store: SongStore, catalogue: Arc<Catalogue>, page: Updates<ListId>) -> Self {
        Self { store, catalogue, page, lookups: Mutex::default() }
    }

    pub fn readiness(&self, list: ListId) -> Result<ListReadiness> {
        // The state is read first, so that a lookup that is called finished has all its songs counted.
        let (is_looking, failure) = match self.lookups.lock().get(&list) {
            Some(Lookup::Running(_)) => (true, None),
            Some(Lookup::Failed(failure)) => (false, Some(failure.clone())),
            None => (false, None),
        };
        let counts = self.store.ready_counts(list)?;
        let can_look_up =
            counts.untried > 0 || counts.missing > 0 && self.store.has_missing_named_songs(list)?;
        Ok(ListReadiness { counts, can_look_up, is_looking, failure })
    }

    /// Looks up the songs that are untried. If there are none, those that were not found are tried again.
    pub fn start(self: &Arc<Self>, list: ListId) {
        let cancel = CancellationToken::new();
        {
            let mut lookups = self.lookups.lock();
            if let Some(Lookup::Running(_)) = lookups.get(&list) {
                return;
            }
            lookups.insert(list, Lookup::Running(cancel.clone()));
        }
        self.page.send(list);
        let this = self.clone();
        tokio::spawn(async move {
            let outcome = cancel.run_until_cancelled(this.run(list)).await;
            let mut lookups = this.lookups.lock();
            // A lookup that was stopped must leave the map alone, since a new one may have started.
            match outcome.filter(|_| !cancel.is_cancelled()) {
                Some(Ok(())) => drop(lookups.remove(&list)),
                Some(Err(failure)) => drop(lookups.insert(list, Lookup::Failed(failure))),
                None => {}
            }
            this.page.send(list);
        });
    }

    /// What has been found so far stays.
    pub fn stop(&self, list: ListId) {
        if let Some(Lookup::Running(cancel)) = self.lookups.lock().remove(&list) {
            cancel.cancel();
        }
    }

    pub fn stop_all(&self) {
        let lists: Vec<ListId> = self.lookups.lock().keys().copied().collect();
        lists.into_iter().for_each(|list| self.stop(list));
    }

    async fn run(&self, list: ListId) -> Result<()> {
        let mut songs = self.store.named_songs(list, Readiness::Untried)?;
        if songs.is_empty() {
            songs = self.store.named_songs(list, Readiness::Missing)?;
        }
        let (mut failures, mut outcome) = (0, Ok(()));
        for id in songs {
            // It may have been removed meanwhile.
            let Ok(song) = self.store.song(id) else { continue };
            match self.look_up(&song).await {
                Ok((found, state)) => {
                    self.store.keep_lookup(&song, found.as_ref(), state)?;
                    // A song that is not found is so in all its copies.
                    if state != Readiness::Ready {
                        self.store.mark_song(&[list], song.key, state)?;
                    }
                    self.page.send(list);
                    failures = 0;
                }
                Err(failure) if failures + 1 == FAILURES_IN_A_ROW => return Err(failure),
                Err(failure) => (failures, outcome) = (failures + 1, Err(failure)),
            }
            // Yield, so that the lookup can be cancelled even if no song has to wait for a shop.
            tokio::task::yield_now().await;
        }
        outcome
    }

    /// The player's own music comes first, as it does in a round.
    async fn look_up(&self, stored: &StoredSong) -> Result<(Option<Recording>, Readiness)> {
        let song = &stored.listed.song;
        let own = self.store.own_music_of(song)?;
        let is_there =
            |copy: &StoredSong| copy.listed.path().is_none_or(|file| block_in_place(|| file.is_file()));
        if stored.listed.path().is_some() && is_there(stored) || own.iter().any(is_there) {
            return Ok((None, Readiness::Ready));
        } else if song.artist.is_empty() {
            return Ok((None, Readiness::Missing));
        }
        let found = self.catalogue.find_in_the_background(song).await?;
        let state = match found.as_ref().map(Recording::is_explicit) {
            Some(Some(true)) => Readiness::Explicit,
            Some(_) => Readiness::Ready,
            None => Readiness::Missing,
        };
        Ok((found, state))
    }
}
