//! A clip: up to 30 seconds of a song, decoded, trimmed and levelled, ready to play.

mod decode;
mod level;
mod track;

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::Path;
use std::time::Duration;

/// Left and right.
type Frame = [f32; 2];

const SECONDS: usize = 30;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClipError {
    #[error("it could not be read ({0})")]
    Io(#[from] std::io::Error),
    #[error("it is damaged, or not in a format that Hunch plays (MP3, M4A, FLAC, Ogg Vorbis, WAV)")]
    Undecodable,
    #[error("it is Opus, which Hunch cannot play")]
    Opus,
    #[error("it is silent, or too short to guess")]
    Silent,
}

pub struct Clip {
    rate: u32,
    frames: Vec<[i16; 2]>,
}

impl Clip {
    pub fn from_file(path: &Path) -> Result<Self, ClipError> {
        // Opening a pipe would wait for ever.
        if !path.metadata()?.is_file() {
            return Err(ClipError::Undecodable);
        }
        Self::new(BufReader::new(File::open(path)?))
    }

    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, ClipError> {
        Self::new(Cursor::new(bytes))
    }

    fn new(audio: impl Read + Seek + Send + Sync + 'static) -> Result<Self, ClipError> {
        let (rate, mut frames) =
            crate::contained(|| decode::excerpt(audio)).ok_or(ClipError::Undecodable)??;
        level::trim_start(&mut frames, rate);
        frames.truncate(SECONDS * rate as usize);
        level::fade(&mut frames, rate);
        level::level(&mut frames, rate).ok_or(ClipError::Silent)?;
        let frames =
            frames.iter().map(|frame| frame.map(|sample| (sample * f32::from(i16::MAX)) as i16)).collect();
        Ok(Self { rate, frames })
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
