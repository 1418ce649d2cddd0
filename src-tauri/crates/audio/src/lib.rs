//! Makes clips of songs, and plays them.

mod clip;
#[cfg(feature = "player")]
pub mod player;

pub use clip::{
    Clip, ClipError, SHORTEST_REMNANT_SECONDS, Start, Track, WHOLE_TRACK, is_playable_aac, position_after,
};
