//! The rules of the song quiz. Nothing here does I/O: the clock and the randomness are handed in.

mod blanks;
mod credits;
mod daily;
mod deck;
mod fold;
pub mod game;
mod judge;
mod other_names;
mod song;
mod takes;
mod title;
mod videos;

pub use blanks::blanks;
pub use credits::lead_artist_key;
pub use daily::{daily_order, streak};
pub use deck::Deck;
pub use fold::{fold, words};
pub use judge::{Judge, Verdict};
pub use song::{Fame, Song, SongKey};
pub use title::Title;
