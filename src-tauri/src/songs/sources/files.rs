//! The player's own files. A recording's id is the file's path.

use std::sync::Arc;

use async_trait::async_trait;
use hunch_music::clip::Clip;
use hunch_music::files;
use hunch_quiz::{Song, Source};
use tokio::task::block_in_place;

use super::provider::{Audio, Provider, Unplayable};
use crate::store::{Recording, Store};

pub struct OwnFiles {
    store: Arc<Store>,
}

impl OwnFiles {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store }
    }
}

#[async_trait]
impl Provider for OwnFiles {
    fn id(&self) -> &'static str {
        Recording::FILE
    }

    async fn load(&self, recording: &Recording) -> Result<Audio, Unplayable> {
        let path = recording.path().ok_or(Unplayable::Missing)?;
        block_in_place(|| {
            let clip = Clip::from_file(&path).map_err(|_| Unplayable::Missing)?;
            Ok(Audio { cover: files::cover(&path), ..clip.into() })
        })
    }

    /// Looks among the files of every list.
    async fn find(&self, song: &Song) -> Result<Vec<Recording>, Unplayable> {
        let namesakes = self.store.or_report(self.store.songs_named_like(song));
        let recordings = namesakes
            .into_iter()
            .filter(|other| song.agrees_with(&other.song))
            .flat_map(|other| other.recordings);
        Ok(recordings.filter(|recording| recording.provider == Recording::FILE).collect())
    }

    fn exported(&self, recording: &Recording) -> Option<Source> {
        recording.path().map(Source::File)
    }
}
