//! Where songs' sound comes from. Each place is a [`Provider`].
//!
//! To add one, write a file beside `itunes.rs` and name it in [`Sources::new`]. The loader, the
//! dealer and the store need no change.

mod catalogue;
mod deezer;
mod drives;
mod files;
mod itunes;
mod provider;
mod servers;
mod shop;
mod starter;
mod subsonic;

use std::path::Path;
use std::sync::Arc;

pub use catalogue::{Catalogue, Chart};
pub use drives::{UNPLUGGED, unplugged_link, unplugged_roots};
use hunch_quiz::{Song, Source};
pub use provider::{Audio, Provider, Providers, Service, Unplayable, Wait};
pub use servers::{Account, Credentials, Servers};
pub use subsonic::ID as SERVERS;

use super::settings::SongSettings;
use crate::platform::Environment;
use crate::store::{Document, ListedSong, Recording, ReplyCache, Store};
use crate::updates::Updates;

pub struct Sources {
    pub providers: Providers,
    /// Where searches and charts come from.
    pub catalogue: Arc<Catalogue>,
}

impl Sources {
    pub fn new(
        store: &Arc<Store>,
        settings: &Arc<Document<SongSettings>>,
        servers: &Arc<Servers>,
        data_dir: &Path,
        environment: &Environment,
        waits: Updates<Wait>,
    ) -> Self {
        let replies = Arc::new(ReplyCache::new(data_dir));
        let itunes = Arc::new(itunes::ItunesProvider::new(
            environment.itunes.clone(),
            replies,
            settings.clone(),
            waits.clone(),
        ));
        // Whoever replaces Apple's address must not have the real Deezer asked in its place.
        let has_deezer = environment.deezer.is_some() || environment.itunes.is_none();
        let deezer = has_deezer.then(|| {
            Arc::new(deezer::DeezerProvider::new(environment.deezer.clone(), settings.clone(), waits))
        });
        // A song plays from the first of these that has it, so those that need no network come
        // first, and the player's own whole tracks come before previews.
        let mut providers: Vec<Arc<dyn Provider>> = vec![
            Arc::new(starter::StarterTunes),
            Arc::new(files::OwnFiles::new(store.clone())),
            Arc::new(subsonic::SubsonicProvider { store: store.clone(), servers: servers.clone() }),
            itunes.clone(),
        ];
        providers.extend(deezer.clone().map(|deezer| deezer as Arc<dyn Provider>));
        Self { providers: providers.into(), catalogue: Arc::new(Catalogue { itunes, deezer }) }
    }
}

/// The providers that can be asked for any song by name.
pub const SHOPS: [&str; 2] = [itunes::ID, deezer::ID];

pub fn is_a_shops(recording: &Recording) -> bool {
    SHOPS.contains(&recording.provider.as_str())
}

pub fn starter_tunes() -> Vec<ListedSong> {
    hunch_music::starter::songs().into_iter().map(listed).collect()
}

/// A song from one of the music crate's readers, as a list keeps it.
pub fn listed(mut song: Song) -> ListedSong {
    let source = std::mem::replace(&mut song.source, Source::Entry(None));
    let recording = match &source {
        Source::Starter(name) => Some(starter::recording(name)),
        Source::Store(track) => Some(itunes::recording(track)),
        Source::File(path) | Source::Entry(Some(path)) => {
            Some(Recording::of_file(path).within(song.span.take()))
        }
        Source::Entry(None) => None,
    };
    ListedSong {
        song,
        recordings: recording.into_iter().collect(),
        by_name: matches!(source, Source::Entry(_)),
    }
}

/// A listed song as an exported playlist has it, with the best recording that one can name.
pub fn exported(providers: &Providers, ListedSong { mut song, recordings, .. }: ListedSong) -> Song {
    let mut sources = providers.iter().flat_map(|provider| {
        let own = recordings.iter().filter(|recording| recording.provider == provider.id());
        own.filter_map(|recording| Some((provider.exported(recording)?, recording.span())))
    });
    (song.source, song.span) = sources.next().unwrap_or((Source::Entry(None), None));
    song
}
