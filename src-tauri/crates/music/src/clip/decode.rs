//! Decodes just the part of a track that a round will play.

use std::io::{Read, Seek};
use std::time::Duration;

use super::track::Track;
use super::{ClipError, Frame, SECONDS};

/// Anything longer is a whole track, not a preview.
const WHOLE_TRACK: Duration = Duration::from_secs(45);
/// Decoded beyond the clip's length, to make up for a quiet start that gets trimmed.
const SPARE_SECONDS: usize = 4;
/// A file that breaks off is played only if it has given this much.
const SHORTEST_REMNANT_SECONDS: usize = 10;

/// The sample rate and the frames, from the first sound at the chosen start.
pub fn excerpt(audio: impl Read + Seek + Send + Sync + 'static) -> Result<(u32, Vec<Frame>), ClipError> {
    let mut track = Track::open(audio)?;
    if let Some(length) = track.length.filter(|&length| length > WHOLE_TRACK) {
        seek_lively_point(&mut track, length);
    }
    let second = track.rate as usize;
    let is_silent = |frame: &Frame| frame.iter().all(|sample| sample.abs() < 1e-4);
    let mut excerpt = Vec::with_capacity((SECONDS + SPARE_SECONDS) * second);
    excerpt.extend(
        track.frames().take(120 * second).skip_while(is_silent).take((SECONDS + SPARE_SECONDS) * second),
    );
    if track.broke_off && excerpt.len() < SHORTEST_REMNANT_SECONDS * second {
        return Err(ClipError::Undecodable);
    }
    Ok((track.rate, excerpt))
}

/// Listens for a second at a few places past the intro, and goes to the first that is nearly as
/// loud as the loudest. That is most often the first chorus.
fn seek_lively_point(track: &mut Track, length: Duration) {
    const PLACES: u32 = 8;
    let first = length.mul_f32(0.2);
    let last = length.mul_f32(0.7).min(length - Duration::from_secs(20));
    let second = track.rate as usize;
    let heard: Vec<(Duration, f32)> = (0..PLACES)
        .map(|step| first + (last - first) / (PLACES - 1) * step)
        .filter_map(|place| {
            let power = |[left, right]: Frame| left * left + right * right;
            track.seek(place).then(|| (place, track.frames().take(second).map(power).sum()))
        })
        .collect();
    let loudest = heard.iter().map(|&(_, power)| power).fold(0.0, f32::max);
    let lively = heard.iter().find(|&&(_, power)| power > 0.7 * loudest);
    // If it cannot seek, the track plays from where it is.
    track.seek(lively.map_or(Duration::ZERO, |&(place, _)| place));
}
