//! What both games' services need. Nothing here knows either game.

pub mod calendar;
mod data_folder;
mod dialogs;
mod environment;
mod failure;
mod host;
mod language;
mod notices;
mod picked;
mod signals;
mod updates;

pub use data_folder::DataFolder;
pub use dialogs::Dialogs;
pub use environment::Environment;
pub use failure::{Consent, Failure, Result};
pub use host::{Destination, Host, Pick, Tone};
pub use language::LanguageInUse;
pub use notices::{NoticeKind, NoticeList, Notices};
pub use picked::{CopiedFile, Copies};
pub use signals::asked_to_quit;
pub use updates::{Updates, next_turn};
