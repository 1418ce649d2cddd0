//! A clip: up to 30 seconds of a song, decoded, trimmed and levelled, ready to play.

mod decode;
mod decoder;
mod level;
mod mp3;
mod notes;
mod ogg;
mod opus;
mod track;
mod unwrapped;
mod wav;

use std::io::Cursor;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

pub use decode::{SHORTEST_REMNANT_SECONDS, Start, WHOLE_TRACK};
pub use decoder::is_playable_aac;
use hunch_messages::{Explain, Message, message};
pub use notes::Note;
pub use track::Track;
pub use unwrapped::{array_at, past_id3_tags, position_after};

/// Left and right.
type Frame = [f32; 2];

const SECONDS: usize = 30;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum ClipError {
    Io(std::io::Error),
    Undecodable,
    Silent,
    SurroundAac,
    Dolby,
    Unsupported,
    NoSound,
}

impl Explain for ClipError {
    fn message(&self) -> Message {
        match self {
            Self::Io(error) => message!("sound-unreadable", cause = hunch_system::plain_words(error)),
            Self::Undecodable => message!("sound-damaged"),
            Self::Silent => message!("sound-silent"),
            Self::SurroundAac => message!("sound-surround"),
            Self::Dolby => message!("sound-dolby"),
            Self::Unsupported => message!("sound-unsupported"),
            Self::NoSound => message!("sound-none"),
        }
    }
}

// `#[from]` would also make it the error's source, which a report then prints with its number.
impl From<std::io::Error> for ClipError {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error)
    }
}

pub struct Clip {
    rate: u32,
    frames: Vec<[i16; 2]>,
}

impl Clip {
    pub fn from_file(path: &Path) -> Result<Self, ClipError> {
        Self::new(|| Track::from_file(path), Start::Lively)
    }

    /// The clip of one song of an album in one file. `span` is the song's own, in milliseconds.
    pub fn from_span(path: &Path, span: Range<u32>) -> Result<Self, ClipError> {
        let [start, end] = [span.start, span.end].map(|millis| Duration::from_millis(millis.into()));
        Self::new(|| Track::from_file(path), Start::Within(start..end))
    }

    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, ClipError> {
        let size = bytes.as_ref().len() as u64;
        Self::new(|| Track::open(Cursor::new(bytes), Some(size)), Start::Lively)
    }

    pub fn new(open: impl FnOnce() -> Result<Track, ClipError>, start: Start) -> Result<Self, ClipError> {
        let (rate, mut frames) =
            hunch_system::catch_panic(|| decode::excerpt(open()?, start)).ok_or(ClipError::Undecodable)??;
        level::trim_start(&mut frames, rate);
        frames.truncate(SECONDS * rate as usize);
        level::fade(&mut frames, rate);
        level::level(&mut frames, rate).ok_or(ClipError::Silent)?;
        Ok(Self::of_frames(&frames, rate))
    }

    fn of_frames(frames: &[[f32; 2]], rate: u32) -> Self {
        let frames =
            frames.iter().map(|frame| frame.map(|sample| (sample * f32::from(i16::MAX)) as i16)).collect();
        Self { rate, frames }
    }

    /// Frames a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    pub fn frames(&self) -> &[[i16; 2]] {
        &self.frames
    }

    pub fn duration(&self) -> Duration {
        Duration::from_secs_f64(self.frames.len() as f64 / f64::from(self.rate))
    }

    /// The loudness of `bars` equal stretches of the first `length`, from 0 to 100.
    pub fn waveform(&self, bars: usize, length: Duration) -> Vec<u8> {
        let frames =
            &self.frames[..self.frames.len().min((length.as_secs_f64() * f64::from(self.rate)) as usize)];
        let power = |bar: &[[i16; 2]]| {
            bar.iter()
                .step_by(8)
                .map(|frame| f32::from(frame[0]).powi(2) + f32::from(frame[1]).powi(2))
                .sum::<f32>()
        };
        let heights: Vec<f32> =
            frames.chunks(frames.len().div_ceil(bars.max(1)).max(1)).map(|bar| power(bar).sqrt()).collect();
        let tallest = heights.iter().copied().fold(1.0, f32::max);
        heights.iter().map(|height| (100.0 * height / tallest) as u8).collect()
    }
}
