//! The system's sound device, while it is open.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, DeviceId, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::voice::Voice;

/// About 20 ms, so that a round is heard as it appears. With 384 frames, the sound breaks on a busy machine.
const BUFFER_FRAMES: u32 = 1024;
/// Bluetooth speakers and sleeping sound servers take seconds to begin.
const LONGEST_START: Duration = Duration::from_secs(5);
/// Long enough for the last sound to fade and leave the buffer.
const FADE_TIME: Duration = Duration::from_millis(100);

pub struct Device {
    sink: MixerDeviceSink,
    id: Option<DeviceId>,
    opened: Instant,
    failed: Arc<AtomicBool>,
}

impl Device {
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let id = device.id().ok();
        let failed = Arc::new(AtomicBool::new(false));
        let on_error = {
            let failed = failed.clone();
            move |error: cpal::Error| {
                use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
                let is_harmless = matches!(error.kind(), Xrun | RealtimeDenied | DeviceChanged);
                failed.fetch_or(!is_harmless, Ordering::Relaxed);
            }
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?;
        let builder =
            builder.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).with_error_callback(on_error);
        let mut sink = hunch_system::catch_panic(|| builder.open_sink_or_fallback())?.ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, id, opened: Instant::now(), failed })
    }

    pub fn play(&self, voice: Voice) {
        self.sink.mixer().add(voice);
    }

    pub fn is_starting(&self) -> bool {
        self.opened.elapsed() < LONGEST_START
    }

    pub fn has_failed(&self) -> bool {
        self.failed.load(Ordering::Relaxed)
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
