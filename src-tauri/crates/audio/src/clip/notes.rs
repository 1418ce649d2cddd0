//! Short sounds that are made from notes, and need no file.

use std::f32::consts::TAU;

use super::{Clip, ClipError, level};

const RATE: u32 = 44_100;
/// Loudness is measured over 0.4 seconds, so no sound may be shorter.
const SHORTEST_SECONDS: f32 = 0.5;
/// A note takes this long to start, so that it does not click.
const ATTACK_SECONDS: f32 = 0.004;
/// Each overtone's multiple of the pitch, and its strength. Together they sound like a small bell.
const PARTIALS: [(f32, f32); 3] = [(1.0, 1.0), (2.0, 0.35), (4.0, 0.12)];

#[derive(Clone, Copy)]
pub struct Note {
    /// As MIDI counts, with 69 for the A at 440 Hz.
    pub pitch: u8,
    /// Both are in seconds.
    pub start: f32,
    pub length: f32,
}

impl Note {
    fn sample_at(self, seconds: f32) -> f32 {
        let age = seconds - self.start;
        if !(0.0..self.length).contains(&age) {
            return 0.0;
        }
        let hertz = 440.0 * ((f32::from(self.pitch) - 69.0) / 12.0).exp2();
        let strength = (age / ATTACK_SECONDS).min(1.0) * (1.0 - age / self.length).powi(3);
        strength
            * PARTIALS
                .iter()
                .map(|(multiple, share)| share * (TAU * hertz * multiple * age).sin())
                .sum::<f32>()
    }
}

impl Clip {
    /// It is levelled as music is.
    pub fn of_notes(notes: &[Note]) -> Result<Self, ClipError> {
        let seconds = notes.iter().map(|note| note.start + note.length).fold(SHORTEST_SECONDS, f32::max);
        let frame =
            |at: u32| [notes.iter().map(|note| 0.2 * note.sample_at(at as f32 / RATE as f32)).sum(); 2];
        let mut frames: Vec<[f32; 2]> = (0..(seconds * RATE as f32) as u32).map(frame).collect();
        level::level(&mut frames, RATE).ok_or(ClipError::Silent)?;
        Ok(Self::of_frames(&frames, RATE))
    }
}
