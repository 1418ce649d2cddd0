//! The player's own files. A recording's id is the file's path.

use std::path::Path;

use async_trait::async_trait;
use hunch_audio::Clip;
use hunch_messages::{Explain, message};
use hunch_sources::Recording;
use hunch_sources::files::{self, Fingerprint};
use tokio::task::block_in_place;

use crate::queries::SongStore;
use crate::supply::providers::drives::{unplugged_link, unplugged_roots};
use crate::supply::providers::provider::{Audio, Provider, Unplayable};

pub struct OwnFiles {
    store: SongStore,
}

impl OwnFiles {
    pub fn new(store: SongStore) -> Self {
        Self { store }
    }

    fn is_unplugged(&self, file: &Path) -> bool {
        let lists = self.store.lists().unwrap_or_default().into_iter().filter(|list| list.can_rescan);
        let roots = lists.flat_map(|list| self.store.roots(list.id).unwrap_or_default());
        let above = roots.filter(|root| file.starts_with(&root.path)).collect();
        unplugged_link(file).is_some() || !unplugged_roots(above).is_empty()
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
            // Another song may have been written over it since it was scanned.
            if recording.sound().is_some_and(|known| Fingerprint::of(&path).is_some_and(|now| now != known)) {
                return Err(Unplayable::Faulty(message!("shortage-file-replaced")));
            }
            match recording.span().map_or_else(|| Clip::from_file(&path), |span| Clip::from_span(&path, span))
            {
                Ok(clip) => Ok(Audio { cover: files::cover(&path), ..clip.into() }),
                Err(_) if self.is_unplugged(&path) => Err(Unplayable::Unplugged),
                Err(_) if !path.exists() => Err(Unplayable::Missing),
                Err(cause) => Err(Unplayable::Faulty(cause.message())),
            }
        })
    }
}
