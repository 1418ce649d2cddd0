//! One player's clip and device. It carries on from the same place when the device changes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use ts_rs::TS;

use super::device::Device;
use super::voice::VoiceControl;
use crate::clip::Clip;

/// How often the end of a playing clip is looked for.
const END_CHECK: Duration = Duration::from_millis(50);
/// How often a missing, changed or stalled device is looked for while there is something to play.
const DEVICE_CHECK: Duration = Duration::from_secs(1);
/// An open device keeps the processor awake, so a game that is left on hold lets go of it.
const LONGEST_IDLE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SoundStatus {
    #[default]
    Stopped,
    Playing,
    Paused,
    /// There is something to play, and it will as soon as there is a device.
    NoDevice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Sound {
    pub status: SoundStatus,
    /// Seconds into the clip when the status began.
    pub at: f32,
    /// Where playing will stop.
    pub until: f32,
}

pub enum Command {
    Open,
    Play(Arc<Clip>, Option<Duration>),
    PlayOver(Arc<Clip>),
    Pause,
    Resume,
    Stop,
    SetGain(f32),
}

pub type Listener = Box<dyn Fn(Sound) + Send>;

pub struct Output {
    on_change: Listener,
    device: Option<Device>,
    track: Option<Track>,
    gain: f32,
    /// When the latest command or check was.
    last_active: Instant,
    device_checked: Instant,
    /// The frame that was playing at that check. If it still is at the next, the device has stalled.
    checked_position: Option<usize>,
}

struct Track {
    clip: Arc<Clip>,
    /// The frame at which playing stops.
    end: usize,
    paused: bool,
    /// Holds the position, also while nothing sounds.
    voice: Arc<VoiceControl>,
}

impl Output {
    pub fn new(on_change: Listener) -> Self {
        let now = Instant::now();
        Self {
            on_change,
            device: None,
            track: None,
            gain: 1.0,
            last_active: now,
            device_checked: now,
            checked_position: None,
        }
    }

    pub fn carry_out(&mut self, command: Command) {
        let before = self.sound().status;
        let restarts = matches!(command, Command::Play(..));
        match command {
            Command::Open => self.device = Device::open(),
            Command::Play(clip, length) => self.play(clip, length),
            Command::PlayOver(clip) => {
                let voice = VoiceControl::new(0, self.gain).voice(clip.clone(), clip.frames().len());
                if let Some(device) = &self.device {
                    device.play(voice);
                }
            }
            Command::Pause => {
                self.fade_out();
                self.track.iter_mut().for_each(|track| track.paused = true);
            }
            Command::Resume if before == SoundStatus::Paused => self.play_from_position(),
            Command::Resume => {}
            Command::Stop => {
                self.fade_out();
                self.track = None;
            }
            Command::SetGain(gain) => {
                self.gain = gain;
                self.track.iter().for_each(|track| track.voice.set_gain(gain));
            }
        }
        self.last_active = Instant::now();
        self.device_checked = self.last_active;
        self.checked_position = None;
        if restarts || self.sound().status != before {
            (self.on_change)(self.sound());
        }
    }

    /// `None` while there is neither a clip to follow nor a device to let go of.
    pub fn next_check(&self) -> Option<Instant> {
        if self.is_busy() {
            return Some(self.last_active + END_CHECK);
        }
        self.device.as_ref().map(|_| self.last_active + LONGEST_IDLE)
    }

    pub fn check_if_due(&mut self) {
        if self.next_check().is_none_or(|due| Instant::now() < due) {
            return;
        }
        self.last_active = Instant::now();
        let before = self.sound().status;
        if self.is_busy() {
            self.follow_track();
        } else {
            self.close_device();
        }
        if self.sound().status != before {
            (self.on_change)(self.sound());
        }
    }

    fn is_busy(&self) -> bool {
        matches!(self.sound().status, SoundStatus::Playing | SoundStatus::NoDevice)
    }

    /// Notices the end of the clip, and moves to another device if this one has gone.
    fn follow_track(&mut self) {
        let Some(track) = &self.track else { return };
        let position = track.voice.position();
        if position >= track.end {
            self.track = None;
        } else if self.device_checked.elapsed() >= DEVICE_CHECK {
            let has_moved = self.checked_position != Some(position);
            let is_working = |device: &Device| device.is_usable() && (has_moved || device.is_starting());
            if !self.device.as_ref().is_some_and(is_working) {
                self.close_device();
                self.play_from_position();
            }
            self.device_checked = Instant::now();
            self.checked_position = Some(position);
        }
    }

    fn play(&mut self, clip: Arc<Clip>, length: Option<Duration>) {
        self.fade_out();
        let frames_in = |length: Duration| (length.as_secs_f64() * f64::from(clip.rate())) as usize;
        let end = clip.frames().len().min(length.map_or(usize::MAX, frames_in));
        self.track = Some(Track { clip, end, paused: false, voice: VoiceControl::new(0, 0.0) });
        self.play_from_position();
    }

    fn play_from_position(&mut self) {
        self.fade_out();
        if self.device.as_ref().is_none_or(Device::needs_reopening) {
            self.close_device();
            self.device = Device::open();
        }
        let Some(track) = &mut self.track else { return };
        track.paused = false;
        track.voice = VoiceControl::new(track.voice.position(), self.gain);
        if let Some(device) = &self.device {
            device.play(track.voice.voice(track.clip.clone(), track.end));
        }
    }

    fn fade_out(&self) {
        self.track.iter().for_each(|track| track.voice.release());
    }

    fn close_device(&mut self) {
        if let Some(device) = self.device.take() {
            device.close();
        }
    }

    fn sound(&self) -> Sound {
        let Some(track) = &self.track else { return Sound::default() };
        let status = match (track.paused, &self.device) {
            (true, _) => SoundStatus::Paused,
            (false, Some(_)) => SoundStatus::Playing,
            (false, None) => SoundStatus::NoDevice,
        };
        let seconds = |frames| frames as f32 / track.clip.rate() as f32;
        Sound { status, at: seconds(track.voice.position()), until: seconds(track.end) }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.fade_out();
        self.close_device();
    }
}
