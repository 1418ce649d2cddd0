//! Everything that Hunch keeps, in one SQLite file. Each game has its queries in its own crate.
//!
//! `store.rs` runs those queries, and the store always answers them. If the file is damaged, `recovery/`
//! repairs it, and if it cannot be written, the store goes on in memory. `migrations/` says how to
//! change the format.

mod backup;
mod database;
mod documents;
mod error;
mod file;
mod migrations;
mod recovery;
mod snapshots;
mod sql;
mod store;

pub use backup::Backup;
pub use database::Upkeep;
pub use documents::Document;
pub use error::{Result, StoreError};
pub use sql::{change_one, json};
pub use store::Store;
