//! The song service's queries. Each file adds those of one subject to [`SongStore`].

pub mod adding;
pub mod lists;
pub mod rounds;
pub mod songs;
pub mod upkeep;

use std::ops::Deref;
use std::sync::Arc;

use hunch_store::Store;
pub use lists::list_rows::ListId;
pub use songs::song_rows::SongId;

/// The store, with the song service's queries.
#[derive(Clone)]
pub struct SongStore(pub Arc<Store>);

impl Deref for SongStore {
    type Target = Arc<Store>;

    fn deref(&self) -> &Arc<Store> {
        &self.0
    }
}
