//! Decodes just the part of a track that a round will play.

use std::ops::Range;
use std::time::Duration;

use super::track::Track;
use super::{ClipError, Frame, SECONDS};

/// Anything longer is a whole track, not a preview.
pub const WHOLE_TRACK: Duration = Duration::from_secs(45);
/// Decoded beyond the clip's length, to make up for a quiet start that gets trimmed.
const SPARE_SECONDS: usize = 4;
/// A file that breaks off is played only if it has given this much.
pub const SHORTEST_REMNANT_SECONDS: usize = 10;
/// Sound is looked for this far.
const LONGEST_SEARCH_SECONDS: usize = 120;

/// Symphonia loses its place in a FLAC when it goes back to the very first frame.
const NEAR_THE_BEGINNING: Duration = Duration::from_millis(500);

/// Where in a track its clip begins.
pub enum Start {
    /// At a loud part of a whole track, or at the beginning of a preview.
    Lively,
    /// The same, for the song that lies in this stretch of the file.
    Within(Range<Duration>),
    /// Past the intro, without listening around, for a file whose every byte must be fetched.
    PastIntro,
    Beginning,
}

impl Start {
    /// A third of the way in, the first chorus is most often near.
    pub fn past_intro(length: Duration) -> Duration {
        if length > WHOLE_TRACK { length / 3 } else { Duration::ZERO }
    }
}

/// The sample rate and the frames, from the first sound at the chosen start.
pub fn excerpt(mut track: Track, start: Start) -> Result<(u32, Vec<Frame>), ClipError> {
    let skips_ahead = matches!(start, Start::Lively | Start::PastIntro) && track.length > Some(WHOLE_TRACK);
    let enough = SHORTEST_REMNANT_SECONDS * track.rate as usize;
    go_to(&mut track, start);
    let (mut excerpt, mut silence) = sound_of(&mut track);
    while excerpt.len() < enough && track.enter_next_part() {
        (excerpt, silence) = sound_of(&mut track);
    }
    // A download that was cut short may end just after the chosen place, and have plenty before it.
    if skips_ahead && excerpt.len() < enough {
        track.seek(NEAR_THE_BEGINNING);
        (excerpt, silence) = sound_of(&mut track);
    }
    let is_only_silence = excerpt.is_empty() && silence >= enough;
    if track.broke_off && excerpt.len() < enough && !is_only_silence {
        return Err(ClipError::Undecodable);
    }
    Ok((track.rate, excerpt))
}

/// The frames from the first sound on, and how many silent ones came before.
fn sound_of(track: &mut Track) -> (Vec<Frame>, usize) {
    let second = track.rate as usize;
    let is_silent = |frame: &Frame| frame.iter().all(|sample| sample.abs() < 1e-4);
    let mut frames = track.frames().take(LONGEST_SEARCH_SECONDS * second).peekable();
    let silence = std::iter::from_fn(|| frames.next_if(is_silent)).count();
    let mut sound = Vec::with_capacity((SECONDS + SPARE_SECONDS) * second);
    sound.extend(frames.take((SECONDS + SPARE_SECONDS) * second));
    (sound, silence)
}

fn go_to(track: &mut Track, start: Start) {
    let whole_length = track.length.filter(|&length| length > WHOLE_TRACK);
    // If it cannot seek, the track plays from where it is.
    match (start, whole_length) {
        (Start::Within(span), _) => {
            let end = track.length.map_or(span.end, |length| length.min(span.end));
            let place = lively_place(track, span.start..end, Track::seek_exactly);
            track.seek_exactly(place);
            track.stop_at(span.end);
        }
        (Start::Lively, Some(length)) => {
            let place = lively_place(track, Duration::ZERO..length, Track::seek);
            track.seek(place);
        }
        (Start::PastIntro, Some(length)) => drop(track.seek(Start::past_intro(length))),
        _ => {}
    }
}

/// Listens for a second at a few places past the intro, and picks the first that is nearly as
/// loud as the loudest. That is most often the first chorus.
fn lively_place(
    track: &mut Track,
    song: Range<Duration>,
    seek: fn(&mut Track, Duration) -> bool,
) -> Duration {
    const PLACES: u32 = 8;
    let length = song.end.saturating_sub(song.start);
    if length <= WHOLE_TRACK || track.length.is_none() {
        return song.start;
    }
    let first = length.mul_f32(0.2);
    let last = length.mul_f32(0.7).min(length - Duration::from_secs(20));
    let second = track.rate as usize;
    let heard: Vec<(Duration, f32)> = (0..PLACES)
        .map(|step| song.start + first + (last - first) / (PLACES - 1) * step)
        .filter_map(|place| {
            let power = |[left, right]: Frame| left * left + right * right;
            seek(track, place).then(|| (place, track.frames().take(second).map(power).sum()))
        })
        .collect();
    let loudest = heard.iter().map(|&(_, power)| power).fold(0.0, f32::max);
    let lively = heard.iter().find(|&&(_, power)| power > 0.7 * loudest);
    lively.map_or(song.start, |&(place, _)| place)
}
