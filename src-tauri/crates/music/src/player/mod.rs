//! The one thread that owns the sound device. Verbs go in; states come out.

mod voice;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, DeviceId, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};
use serde::Serialize;
use ts_rs::TS;

use crate::clip::Clip;
use voice::Reins;

/// How often a missing, changed or stalled device is checked on while there is something to play.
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
#[non_exhaustive]
pub struct Sound {
    pub status: SoundStatus,
    /// Seconds into the clip when the status began.
    pub at: f32,
    /// Where playing will stop.
    pub until: f32,
}

enum Verb {
    Open,
    Play(Arc<Clip>, Option<Duration>),
    Pause,
    Resume,
    Stop,
    Volume(f32),
}

/// Dropping the player stops the sound and lets go of the device.
pub struct Player {
    verbs: Sender<Verb>,
}

impl Player {
    /// Opens the device in the background, so that the first clip starts at once.
    pub fn new(on_change: impl Fn(Sound) + Send + 'static) -> Self {
        let (verbs, inbox) = mpsc::channel();
        std::thread::spawn(move || Output::default().run(&inbox, &on_change));
        let player = Self { verbs };
        player.send(Verb::Open);
        player
    }

    /// Plays from the top: all of the clip, or its first `length`.
    pub fn play(&self, clip: Arc<Clip>, length: Option<Duration>) {
        self.send(Verb::Play(clip, length));
    }

    pub fn pause(&self) {
        self.send(Verb::Pause);
    }

    pub fn resume(&self) {
        self.send(Verb::Resume);
    }

    pub fn stop(&self) {
        self.send(Verb::Stop);
    }

    /// From 0 to 100, in steps that sound even.
    pub fn set_volume(&self, volume: u8) {
        self.send(Verb::Volume((f32::from(volume.min(100)) / 100.0).powi(2)));
    }

    fn send(&self, verb: Verb) {
        if self.verbs.send(verb).is_err() {
            tracing::error!("the sound thread has ended");
        }
    }
}

#[derive(Default)]
struct Output {
    device: Option<Device>,
    track: Option<Track>,
    attenuation: f32,
}

struct Track {
    clip: Arc<Clip>,
    end: usize,
    paused: bool,
    /// Holds the position, also while nothing sounds.
    reins: Arc<Reins>,
}

impl Output {
    fn run(mut self, inbox: &Receiver<Verb>, on_change: &dyn Fn(Sound)) {
        let mut checked = (Instant::now(), usize::MAX);
        loop {
            let before = self.sound().status;
            let is_busy = matches!(before, SoundStatus::Playing | SoundStatus::NoDevice);
            let verb = inbox.recv_timeout(match self.device {
                _ if is_busy => Duration::from_millis(50),
                Some(_) => LONGEST_IDLE,
                None => Duration::MAX,
            });
            let is_news = matches!(verb, Ok(Verb::Play(..)));
            match verb {
                Ok(verb) => {
                    self.obey(verb);
                    checked = (Instant::now(), usize::MAX);
                }
                Err(RecvTimeoutError::Timeout) if is_busy => self.watch(&mut checked),
                Err(RecvTimeoutError::Timeout) => self.close_device(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if is_news || self.sound().status != before {
                on_change(self.sound());
            }
        }
        self.hush();
        // Leaves the last sound time to fade.
        std::thread::sleep(Duration::from_millis(100));
    }

    fn obey(&mut self, verb: Verb) {
        match verb {
            Verb::Open => self.device = Device::open(),
            Verb::Play(clip, length) => {
                self.hush();
                let limit = length
                    .map_or(usize::MAX, |length| (length.as_secs_f64() * f64::from(clip.rate())) as usize);
                let end = clip.frames().len().min(limit);
                self.track = Some(Track { clip, end, paused: false, reins: Reins::new(0, 0.0) });
                self.sound_out();
            }
            Verb::Pause => {
                self.hush();
                self.track.iter_mut().for_each(|track| track.paused = true);
            }
            Verb::Resume if self.track.as_ref().is_some_and(|track| track.paused) => self.sound_out(),
            Verb::Resume => {}
            Verb::Stop => {
                self.hush();
                self.track = None;
            }
            Verb::Volume(gain) => {
                self.attenuation = 1.0 - gain;
                self.track.iter().for_each(|track| track.reins.set_gain(gain));
            }
        }
    }

    /// Notices the end of the clip, and carries on from the same place if the device has gone.
    fn watch(&mut self, (checked_at, position_then): &mut (Instant, usize)) {
        let Some(track) = &self.track else { return };
        let position = track.reins.position();
        if position >= track.end {
            self.track = None;
        } else if checked_at.elapsed() >= DEVICE_CHECK {
            let has_stalled =
                position == *position_then && self.device.as_ref().is_some_and(Device::has_had_time);
            if has_stalled || self.device.as_ref().is_none_or(|device| !device.is_usable()) {
                self.close_device();
                self.sound_out();
            }
            (*checked_at, *position_then) = (Instant::now(), position);
        }
    }

    /// Plays the track from where it stands.
    fn sound_out(&mut self) {
        self.hush();
        if self.device.as_ref().is_none_or(|device| device.failed.load(Ordering::Relaxed)) {
            self.close_device();
            self.device = Device::open();
        }
        let Some(track) = &mut self.track else { return };
        track.paused = false;
        track.reins = Reins::new(track.reins.position(), 1.0 - self.attenuation);
        if let Some(device) = &self.device {
            device.sink.mixer().add(track.reins.voice(track.clip.clone(), track.end));
        }
    }

    fn hush(&self) {
        self.track.iter().for_each(|track| track.reins.release());
    }

    fn close_device(&mut self) {
        // Closing waits for the audio callback, which a dead device may never run.
        if let Some(device) = self.device.take() {
            std::thread::spawn(move || drop(device));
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
        Sound { status, at: seconds(track.reins.position()), until: seconds(track.end) }
    }
}

struct Device {
    sink: MixerDeviceSink,
    id: Option<DeviceId>,
    opened: Instant,
    failed: Arc<AtomicBool>,
}

impl Device {
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let (id, failed) = (device.id().ok(), Arc::new(AtomicBool::new(false)));
        let flag = failed.clone();
        let on_error = move |error: cpal::Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied | ErrorKind::DeviceChanged)
            {
                flag.store(true, Ordering::Relaxed);
            }
        };
        // About 20 ms, so that a round is heard as it appears.
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_buffer_size(BufferSize::Fixed(1024));
        let mut sink =
            crate::contained(|| builder.with_error_callback(on_error).open_sink_or_fallback())?.ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, id, opened: Instant::now(), failed })
    }

    /// Bluetooth speakers and sleeping sound servers take seconds to begin.
    fn has_had_time(&self) -> bool {
        self.opened.elapsed() > 5 * DEVICE_CHECK
    }

    /// It has not failed, and the system has not switched to another.
    fn is_usable(&self) -> bool {
        let default = cpal::default_host().default_output_device().and_then(|device| device.id().ok());
        !self.failed.load(Ordering::Relaxed) && default == self.id
    }
}
