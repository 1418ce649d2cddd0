//! The player's own files. A recording's id is the file's path.

use std::path::Path;

use async_trait::async_trait;
use hunch_audio::Clip;
use hunch_quiz::Song;
use hunch_sources::{Recording, files};
use tokio::task::block_in_place;

use crate::queries::SongStore;
use crate::supply::providers::drives::{unplugged_link, unplugged_roots};
use crate::supply::providers::provider::{Audio, Provider, Unplayable, recordings_of_namesakes};

pub struct OwnFiles {
    store: SongStore,
}

impl OwnFiles {
    pub fn new(store: SongStore) -> Self {
        Self { store }
    }

    fn is_unplugged(&self, file: &Path) -> bool {
        let lists = self.store.lists().unwrap_or_default().into_iter().filter(|list| list.can_rescan);
        let mut roots = lists.flat_map(|list| unplugged_roots(&self.store, list.id).unwrap_or_default());
        unplugged_link(file).is_some() || roots.any(|root| file.starts_with(root))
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
            match recording.span().map_or_else(|| Clip::from_file(&path), |span| Clip::from_span(&path, span))
            {
                Ok(clip) => Ok(Audio { cover: files::cover(&path), ..clip.into() }),
                Err(_) if self.is_unplugged(&path) => Err(Unplayable::Unplugged),
                Err(_) if !path.exists() => Err(Unplayable::Missing),
                Err(cause) => Err(Unplayable::Faulty(cause.to_string())),
            }
        })
    }

    /// Looks among the files of every list.
    async fn find(&self, song: &Song) -> Result<Vec<Recording>, Unplayable> {
        Ok(recordings_of_namesakes(&self.store, song, Recording::FILE))
    }
}
