//! Turns a song of a list into sound, from the first provider that has it.

use std::collections::HashMap;
use std::sync::Arc;

use hunch_music::Cover;
use hunch_music::clip::Clip;
use hunch_quiz::Song;
use parking_lot::Mutex;

use super::super::sources::{Audio, Provider, Providers, Service, Unplayable};
use crate::store::{Identity, ListedSong, Recording, SongId, Store};

/// After this many songs in a row fail for want of a service, the game stops asking it. With the
/// network's own limits, that bounds how long a game can hang on a bad connection.
const UNREACHABLE_IN_A_ROW: u32 = 3;
/// The same for songs that a service does not have, each of which uses up a call.
const MISSING_IN_A_ROW: u32 = 30;

pub struct Loaded {
    pub id: SongId,
    pub identity: Identity,
    pub song: Song,
    pub clip: Arc<Clip>,
    pub cover: Option<Cover>,
    /// Where it is streamed from, if it is.
    pub service: Option<Service>,
    pub link: Option<String>,
}

pub enum NotLoaded {
    /// No provider has it.
    Missing(Box<Song>),
    /// A service that may have it cannot be asked just now.
    Postponed,
    /// It has left its list since the game began.
    Removed,
}

/// One game's loader, which remembers how each service has been doing.
pub struct Loader {
    store: Arc<Store>,
    providers: Providers,
    failures: Mutex<HashMap<&'static str, Failures>>,
}

/// One service's failures since it last gave a song.
#[derive(Default)]
struct Failures {
    unreachable: u32,
    missing: u32,
    /// Why it was last out of reach.
    cause: Option<String>,
}

impl Loader {
    pub fn new(store: Arc<Store>, providers: Providers) -> Self {
        Self { store, providers, failures: Mutex::default() }
    }

    pub async fn load(&self, id: SongId) -> Result<Loaded, NotLoaded> {
        let (identity, listed) = self.store.song(id).map_err(|_| NotLoaded::Removed)?;
        let mut is_postponed = false;
        for provider in self.providers.iter().map(|provider| &**provider) {
            let own: Vec<_> = listed.recordings.iter().filter(|own| own.provider == provider.id()).collect();
            let can_be_found = listed.by_name && !listed.song.artist.is_empty();
            if own.is_empty() && !can_be_found {
                continue;
            }
            if self.has_given_up_on(provider) {
                is_postponed = true;
                continue;
            }
            let outcome = load_from(provider, &own, can_be_found.then_some(&listed.song)).await;
            self.keep_count(provider, &outcome);
            match outcome {
                Ok(audio) => return Ok(self.loaded(id, identity, listed, provider, audio)),
                Err(Unplayable::Unreachable(_)) => is_postponed = true,
                Err(Unplayable::Missing) => {}
            }
        }
        Err(if is_postponed { NotLoaded::Postponed } else { NotLoaded::Missing(Box::new(listed.song)) })
    }

    /// Gives each service one more try, in case the connection is back.
    pub fn allow_one_more_try(&self) {
        for failures in self.failures.lock().values_mut() {
            failures.unreachable = failures.unreachable.min(UNREACHABLE_IN_A_ROW - 1);
            failures.missing = failures.missing.min(MISSING_IN_A_ROW - 1);
        }
    }

    /// Why a service is out of reach, if one is.
    pub fn trouble(&self) -> Option<String> {
        let failures = self.failures.lock();
        self.providers.iter().find_map(|provider| failures.get(provider.id())?.cause.clone())
    }

    fn has_given_up_on(&self, provider: &dyn Provider) -> bool {
        let is_too_many = |failures: &Failures| {
            failures.unreachable >= UNREACHABLE_IN_A_ROW || failures.missing >= MISSING_IN_A_ROW
        };
        self.failures.lock().get(provider.id()).is_some_and(is_too_many)
    }

    /// Only services are ever given up on: trying a file costs next to nothing.
    fn keep_count(&self, provider: &dyn Provider, outcome: &Result<Audio, Unplayable>) {
        if provider.service().is_none() {
            return;
        }
        let mut all = self.failures.lock();
        let failures = all.entry(provider.id()).or_default();
        match outcome {
            Ok(_) => *failures = Failures::default(),
            Err(Unplayable::Missing) => failures.missing += 1,
            Err(Unplayable::Unreachable(cause)) => {
                failures.unreachable += 1;
                failures.cause = Some(cause.clone());
            }
        }
    }

    fn loaded(
        &self,
        id: SongId,
        identity: Identity,
        listed: ListedSong,
        provider: &dyn Provider,
        audio: Audio,
    ) -> Loaded {
        let Audio { clip, cover, link, other_names, renewed } = audio;
        if let Some(renewed) = renewed {
            // If this cannot be kept, it is only looked up again next time.
            let _ = self.store.renew_recording(id, &renewed);
        }
        let mut song = listed.song;
        song.other_names = other_names;
        Loaded { id, identity, song, clip: Arc::new(clip), cover, service: provider.service(), link }
    }
}

/// Tries the song's own recordings, and then any that the provider can find by the song's `name`.
async fn load_from(
    provider: &dyn Provider,
    own: &[&Recording],
    name: Option<&Song>,
) -> Result<Audio, Unplayable> {
    match (first_that_plays(provider, own).await, name) {
        (Err(Unplayable::Missing), Some(song)) => {
            let found = provider.find(song).await?;
            let untried: Vec<_> = found.iter().filter(|found| !own.contains(found)).collect();
            first_that_plays(provider, &untried).await
        }
        (outcome, _) => outcome,
    }
}

async fn first_that_plays(provider: &dyn Provider, recordings: &[&Recording]) -> Result<Audio, Unplayable> {
    for recording in recordings {
        match provider.load(recording).await {
            Err(Unplayable::Missing) => {}
            played_or_unreachable => return played_or_unreachable,
        }
    }
    Err(Unplayable::Missing)
}
