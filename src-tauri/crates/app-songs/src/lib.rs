//! The song service: the quiz crate's rules, joined to the store, the providers and the speaker.
//!
//! `library/` keeps the lists. `supply/` chooses songs from them and turns those into sound. `play/`
//! runs a solo game or a party, and `room/` lets guests' phones in. `queries/` has all the SQL.
//! `service.rs` builds these parts.

mod deadline;
mod home;
mod library;
mod play;
mod queries;
mod room;
mod service;
mod settings;
mod start;
mod stats;
mod supply;

pub use home::SongsHome;
pub use library::browser::{Entry, Groups, Shelf, SongCopy, Titles, TypedNames};
pub use library::copies::CopiesView;
pub use library::imports::origin::Origin;
pub use library::lists::{OpenList, RemovedSong};
pub use library::lookups::ListReadiness;
pub use play::party::orders::Order;
pub use play::party::screen::PartyScreen;
pub use play::solo::screen::GameScreen;
pub use queries::songs::identity::Identity;
pub use queries::songs::search::{Facet, Group};
pub use queries::upkeep::UPKEEP;
pub use queries::{ListId, SongId, SongStore};
pub use room::messages::{FromPhone, Hello, ToPhone};
pub use service::{AddingView, SongParts, SongUpdate, Songs};
pub use settings::{SongChange, SongSettings};
pub use start::Started;
pub use stats::SongStats;
pub use supply::filter::FilterChoices;
pub use supply::plan::GameChoice;
pub use supply::providers::accounts::Credentials;
