//! The system's sound device, while it is open.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, DeviceId, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::voice::Voice;

/// About 9 ms, so that a round is heard as it appears.
const SHORT_BUFFER_FRAMES: u32 = 384;
/// About 23 ms, for a machine that is too busy to keep the short buffer filled.
const LONG_BUFFER_FRAMES: u32 = 1024;
/// Bluetooth speakers and sleeping sound servers take seconds to begin.
const LONGEST_START: Duration = Duration::from_secs(5);
/// Long enough for the last sound to fade and leave the buffer.
const FADE_TIME: Duration = Duration::from_millis(100);

/// How often the buffer has run empty since the app started. Each time is heard as a click.
static UNDERRUNS: AtomicU32 = AtomicU32::new(0);

/// One underrun may be a hiccup, such as waking from sleep. A second shows that the machine cannot keep up.
fn buffer_frames() -> u32 {
    if UNDERRUNS.load(Ordering::Relaxed) < 2 { SHORT_BUFFER_FRAMES } else { LONG_BUFFER_FRAMES }
}

pub struct Device {
    sink: MixerDeviceSink,
    id: Option<DeviceId>,
    opened: Instant,
    buffer_frames: u32,
    failed: Arc<AtomicBool>,
}

impl Device {
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let id = device.id().ok();
        let failed = Arc::new(AtomicBool::new(false));
        let on_error = {
            let failed = failed.clone();
            move |error: cpal::Error| match error.kind() {
                ErrorKind::Xrun => drop(UNDERRUNS.fetch_add(1, Ordering::Relaxed)),
                ErrorKind::RealtimeDenied | ErrorKind::DeviceChanged => {}
                _ => failed.store(true, Ordering::Relaxed),
            }
        };
        let buffer_frames = buffer_frames();
        let builder = DeviceSinkBuilder::from_device(device).ok()?;
        let builder =
            builder.with_buffer_size(BufferSize::Fixed(buffer_frames)).with_error_callback(on_error);
        let mut sink = hunch_system::catch_panic(|| builder.open_sink_or_fallback())?.ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, id, opened: Instant::now(), buffer_frames, failed })
    }

    pub fn play(&self, voice: Voice) {
        self.sink.mixer().add(voice);
    }

    pub fn is_starting(&self) -> bool {
        self.opened.elapsed() < LONGEST_START
    }

    fn has_failed(&self) -> bool {
        self.failed.load(Ordering::Relaxed)
    }

    /// Whether to open it afresh before the next sound. A longer buffer waits for that, since reopening leaves a gap.
    pub fn needs_reopening(&self) -> bool {
        self.has_failed() || self.buffer_frames != buffer_frames()
    }

    /// It has not failed, and the system has not switched to another.
    pub fn is_usable(&self) -> bool {
        let default = cpal::default_host().default_output_device().and_then(|device| device.id().ok());
        !self.has_failed() && default == self.id
    }

    /// Closing waits for the audio callback, which a dead device may never run, so the waiting is
    /// left to a short-lived thread. That thread opens nothing, so its end is harmless.
    pub fn close(self) {
        std::thread::spawn(move || {
            std::thread::sleep(FADE_TIME);
            drop(self);
        });
    }
}
