//! What Hunch says. A [`Message`] is an id and its facts, and becomes text only where the reader's language is
//! known: in the page, in a native dialog or in `hunch-cli`. data/text/README.md describes the catalogues.

mod catalogue;
mod language;
mod message;
mod writer;

pub use catalogue::Catalogue;
pub use language::InterfaceLanguage;
pub use message::{Explain, Fact, Message, in_english};
