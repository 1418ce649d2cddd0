//! Everything that Hunch keeps, in SQLite. docs/privacy.md lists what that is.
//!
//! `database.rs` runs every query, and repairs the file when one meets damage. The other files each
//! add the queries of one subject to [`Store`]. `migrations.rs` says how to change the format.

mod additions;
mod backup;
mod bundled;
mod correction_rows;
mod corrections;
mod database;
mod documents;
mod error;
mod file;
mod health;
mod identity;
mod list_rows;
mod list_writer;
mod lists;
mod merge;
mod migrations;
mod places;
mod recording;
mod replies;
mod rounds;
mod salvage;
mod scans;
mod search;
mod song_rows;
mod songs;
mod sql;
mod wordles;

pub use additions::{Added, Additions};
pub use backup::Backup;
pub use database::Store;
pub use documents::Document;
pub use error::StoreError;
pub use identity::Identity;
pub use list_rows::{Destination, Feed, ListId};
pub use lists::SongList;
pub use recording::{ListedSong, Recording, Supplier};
pub use replies::ReplyCache;
pub use rounds::{DayOfRounds, Known};
pub use scans::{Scanned, ScannedSong};
pub use search::{Card, Criteria, Facet, Group};
pub use song_rows::SongId;
pub use wordles::{PastWordle, WordleId};
