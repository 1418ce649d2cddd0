//! One stretch of a clip on its way to the device. It is steered through atomics, so the thread
//! that steers it never waits for the audio callback.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use crate::clip::Clip;

/// Starting, stopping and changing volume take this long, which keeps them from clicking.
const RAMP_SECONDS: f32 = 0.015;

pub struct VoiceControl {
    position: AtomicUsize,
    gain: AtomicU32,
    released: AtomicBool,
}

impl VoiceControl {
    pub fn new(position: usize, gain: f32) -> Arc<Self> {
        Arc::new(Self { position: position.into(), gain: gain.to_bits().into(), released: false.into() })
    }

    /// The clip from the present position up to the frame `end`.
    pub fn voice(self: &Arc<Self>, clip: Arc<Clip>, end: usize) -> Voice {
        let step = 1.0 / (RAMP_SECONDS * clip.rate() as f32);
        Voice { at: self.position(), control: self.clone(), clip, end, step, gain: 0.0, right: None }
    }

    pub fn position(&self) -> usize {
        self.position.load(Relaxed)
    }

    pub fn set_gain(&self, gain: f32) {
        self.gain.store(gain.to_bits(), Relaxed);
    }

    /// Fades the voice out and ends it.
    pub fn release(&self) {
        self.released.store(true, Relaxed);
    }
}

pub struct Voice {
    control: Arc<VoiceControl>,
    clip: Arc<Clip>,
    at: usize,
    end: usize,
    step: f32,
    gain: f32,
    right: Option<f32>,
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(right) = self.right.take() {
            return Some(right);
        }
        let released = self.control.released.load(Relaxed);
        if self.at >= self.end || released && self.gain <= 0.0 {
            return None;
        }
        let wanted = if released { 0.0 } else { f32::from_bits(self.control.gain.load(Relaxed)) };
        self.gain += (wanted - self.gain).clamp(-self.step, self.step);
        let gain = self.gain.min((self.end - self.at) as f32 * self.step);
        let [left, right] = self.clip.frames()[self.at].map(|sample| f32::from(sample) / 32768.0 * gain);
        self.at += 1;
        self.control.position.store(self.at, Relaxed);
        self.right = Some(right);
        Some(left)
    }
}

impl Source for Voice {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        NonZero::new(self.clip.rate()).unwrap_or(NonZero::<u32>::MIN)
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
