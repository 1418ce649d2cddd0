//! Where songs' sound comes from. Each place is a [`Provider`].
//!
//! To add one, write a file beside `itunes.rs` and name it in [`Sources::new`]. The loader, the
//! dealer and the store need no change.

mod files;
mod itunes;
mod provider;
mod starter;

use std::path::Path;
use std::sync::Arc;

use hunch_quiz::{Song, Source};
pub use provider::{Audio, Catalogue, Chart, Provider, Providers, Service, Unplayable, Wait};
pub use starter::starter_tunes;

use super::settings::SongSettings;
use crate::platform::Environment;
use crate::store::{Document, ListedSong, Recording, ReplyCache, Store};
use crate::updates::Updates;

pub struct Sources {
    pub providers: Providers,
    /// Where searches and charts come from.
    pub catalogue: Arc<dyn Catalogue>,
}

impl Sources {
    pub fn new(
        store: &Arc<Store>,
        settings: &Arc<Document<SongSettings>>,
        data_dir: &Path,
        environment: &Environment,
        waits: Updates<Wait>,
    ) -> Self {
        let replies = Arc::new(ReplyCache::new(data_dir));
        let itunes = Arc::new(itunes::ItunesProvider::new(
            environment.itunes.clone(),
            replies,
            settings.clone(),
            waits,
        ));
        // A song plays from the first of these that has it, so those that need no network come first.
        let providers: Providers = Arc::new([
            Arc::new(starter::StarterTunes),
            Arc::new(files::OwnFiles::new(store.clone())),
            itunes.clone(),
        ]);
        Self { providers, catalogue: itunes }
    }
}

/// A song from one of the music crate's readers, as a list keeps it.
pub fn listed(mut song: Song) -> ListedSong {
    let source = std::mem::replace(&mut song.source, Source::Entry(None));
    let recording = match &source {
        Source::Starter(name) => Some(starter::recording(name)),
        Source::Store(track) => Some(itunes::recording(track)),
        Source::File(path) | Source::Entry(Some(path)) => Some(Recording::of_file(path)),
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
        own.filter_map(|recording| provider.exported(recording))
    });
    song.source = sources.next().unwrap_or(Source::Entry(None));
    song
}
