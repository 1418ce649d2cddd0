//! Plays clips. A [`Player`] only sends commands: one thread, which lives as long as the process,
//! carries them out and reports what the sound is doing.

mod device;
mod output;
mod sound_thread;
mod voice;

use std::sync::Arc;
use std::time::Duration;

use output::Command;
pub use output::{Sound, SoundStatus};
use sound_thread::OutputHandle;

use crate::clip::Clip;

/// Dropping the player stops the sound and lets go of the device.
pub struct Player {
    output: OutputHandle,
}

impl Player {
    /// Opens the device in the background, so that the first clip starts at once.
    pub fn new(on_change: impl Fn(Sound) + Send + 'static) -> Self {
        let output = OutputHandle::new(Box::new(on_change));
        output.send(Command::Open);
        Self { output }
    }

    /// Plays from the top: all of the clip, or its first `length`.
    pub fn play(&self, clip: Arc<Clip>, length: Option<Duration>) {
        self.output.send(Command::Play(clip, length));
    }

    /// Plays a short sound over whatever else is playing. Without a device it is left out.
    pub fn play_over(&self, clip: Arc<Clip>) {
        self.output.send(Command::PlayOver(clip));
    }

    pub fn pause(&self) {
        self.output.send(Command::Pause);
    }

    pub fn resume(&self) {
        self.output.send(Command::Resume);
    }

    pub fn stop(&self) {
        self.output.send(Command::Stop);
    }

    /// From 0 to 100, in steps that sound even.
    pub fn set_volume(&self, volume: u8) {
        let share = f32::from(volume.min(100)) / 100.0;
        self.output.send(Command::SetGain(share * share));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_that_come_and_go_all_use_one_thread() {
        let clip =
            Arc::new(Clip::from_bytes(include_bytes!("../../../../../data/tunes/fur-elise.ogg")).unwrap());
        let threads = [(); 3].map(|()| {
            let (report, reports) = std::sync::mpsc::channel();
            let player = Player::new(move |_| _ = report.send(std::thread::current().id()));
            player.set_volume(0);
            player.play(clip.clone(), None);
            reports.recv().unwrap()
        });
        assert_eq!(threads, [threads[0]; 3]);
    }
}
