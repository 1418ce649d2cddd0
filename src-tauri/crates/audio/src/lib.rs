//! Makes clips of songs, and plays them.

mod clip;
#[cfg(feature = "player")]
pub mod player;

pub use clip::{
    Clip, ClipError, Note, SHORTEST_REMNANT_SECONDS, Start, Track, WHOLE_TRACK, array_at, is_playable_aac,
    past_id3_tags, position_after,
};
