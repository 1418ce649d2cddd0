//! The songs of a running game and the speaker that plays them. A party has one too.

use hunch_app_base::{Failure, Result};
use hunch_audio::player::{Player, Sound};
use hunch_quiz::Song;
use hunch_quiz::game::{Cue, Question};

use crate::play::clip_view::{ClipView, Showing};
use crate::queries::SongStore;
use crate::supply::dealer::Dealer;
use crate::supply::decoys::decoys;
use crate::supply::loader::Loaded;

/// Dropping this lets go of the clips and the sound device, so that an idle app holds neither.
pub struct Jukebox {
    pub dealer: Dealer,
    player: Player,
    /// The song of the round, or of the answer that is up.
    pub current: Option<Box<Loaded>>,
}

impl Jukebox {
    pub fn new(dealer: Dealer, volume: u8, on_sound: impl Fn(Sound) + Send + 'static) -> Self {
        let player = Player::new(on_sound);
        player.set_volume(volume);
        Self { dealer, player, current: None }
    }

    /// Loads one more song. It never finishes if there is no jukebox, or nothing to load.
    pub async fn prepare_a_song(jukebox: Option<&mut Self>, rounds_to_come: u32) {
        match jukebox {
            Some(Self { dealer, .. }) if dealer.has_work(rounds_to_come as usize) => dealer.prepare().await,
            _ => std::future::pending().await,
        }
    }

    /// The songs that the wrong choices beside this one are drawn from.
    pub fn decoys_for(&mut self, loaded: &Loaded, questions: &[Question]) -> Vec<Song> {
        decoys(self.dealer.sample(), questions, loaded.tune.is_some(), self.dealer.rng())
    }

    pub fn set_volume(&self, volume: u8) {
        self.player.set_volume(volume);
    }

    pub fn apply_cue(&self, cue: Cue) {
        let Some(loaded) = &self.current else { return };
        match cue {
            Cue::NoChange => {}
            Cue::Play(length) => self.player.play(loaded.clip.clone(), length),
            Cue::Pause => self.player.pause(),
            Cue::Resume => self.player.resume(),
            Cue::Stop => self.player.stop(),
        }
    }

    pub fn ban_current(&mut self, store: &SongStore) -> Result<()> {
        let loaded = self.current.as_ref().ok_or(Failure::OutOfTurn)?;
        store.ban(loaded.entry.id)?;
        self.dealer.ban(loaded.id);
        Ok(())
    }

    pub fn clip_view(&self, showing: Showing) -> Option<ClipView> {
        let loaded = self.current.as_ref()?;
        Some(ClipView::new(loaded, showing, self.dealer.is_banned(loaded.id)))
    }
}
