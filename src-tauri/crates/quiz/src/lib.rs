//! The rules of the song quiz. Nothing here does I/O: the clock and the randomness are handed in.

mod blanks;
mod daily;
mod deck;
mod fold;
pub mod game;
mod judge;
mod song;
mod title;

pub use blanks::blanks;
pub use daily::{daily_order, streak};
pub use deck::Deck;
pub use fold::fold;
pub use judge::{Judge, Verdict};
pub use song::{Song, SongKey, Source, StoreTrack};
pub use title::Title;
