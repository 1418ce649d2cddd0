//! The songs of a running game, and the speaker that plays them.

use hunch_app_base::{Failure, Result};
use hunch_audio::Clip;
use hunch_audio::player::{Player, SoundStatus};
use hunch_messages::Message;
use hunch_quiz::game::{Answer, Cue, Dealt, Question};
use hunch_sources::starter;
use rand::rngs::StdRng;
use tokio::sync::watch;

use crate::play::PlayParts;
use crate::play::clip_view::{ClipView, Showing, data_address};
use crate::supply::GameSongs;
use crate::supply::dealer::{Deal, Shortage};
use crate::supply::decoys::decoys;
use crate::supply::loader::Loaded;

pub struct Jukebox {
    parts: PlayParts,
    /// `None` before and after a game, so that an idle app holds neither clips nor the sound device.
    playback: Option<Playback>,
    /// Whether there is no device to hear a song on.
    silence: watch::Sender<bool>,
    rng: StdRng,
}

struct Playback {
    songs: GameSongs,
    player: Player,
    /// The song of the round, or of the answer that is up.
    current: Option<Box<Loaded>>,
    /// What the store has of that song's round, and in which row.
    recorded: Option<(Answer, Option<i64>)>,
    /// Why the next round cannot begin.
    shortage: Option<Shortage>,
    is_standing_in: bool,
}

impl Jukebox {
    pub fn new(parts: PlayParts) -> Self {
        Self { rng: parts.supply.new_rng(), parts, playback: None, silence: watch::Sender::new(false) }
    }

    pub fn parts(&self) -> &PlayParts {
        &self.parts
    }

    pub fn silence(&self) -> watch::Receiver<bool> {
        self.silence.subscribe()
    }

    /// Takes these songs in place of any others.
    pub fn load(&mut self, songs: GameSongs) {
        self.parts.supply.note_started(&songs);
        let (sounds, silence) = (self.parts.sounds.clone(), self.silence.clone());
        let player = Player::new(move |sound| {
            let is_silent = sound.status == SoundStatus::NoDevice;
            silence.send_if_modified(|was| std::mem::replace(was, is_silent) != is_silent);
            sounds.send(sound);
        });
        player.set_volume(self.parts.settings.get().volume);
        self.playback = Some(Playback {
            songs,
            player,
            current: None,
            recorded: None,
            shortage: None,
            is_standing_in: false,
        });
    }

    pub fn unload(&mut self) {
        self.playback = None;
    }

    pub fn is_loaded(&self) -> bool {
        self.playback.is_some()
    }

    /// Gets one more song ready. It never finishes if none is needed.
    pub async fn prepare_a_song(&mut self, songs_to_come: u32) {
        match self.playback.as_mut().map(|playback| &mut playback.songs.dealer) {
            Some(dealer) if dealer.has_work(songs_to_come as usize) => dealer.prepare().await,
            _ => std::future::pending().await,
        }
    }

    /// Makes the next song the current one, if one is ready.
    pub fn deal(&mut self, with_decoys: bool) -> Option<Dealt> {
        let playback = self.playback.as_mut()?;
        let GameSongs { dealer, stand_in, plan } = &mut playback.songs;
        // Songs that were out of reach during the last round get one more try before the game gives up.
        if playback.current.take().is_some() {
            dealer.try_again();
        }
        let loaded = match dealer.deal() {
            Deal::Song(loaded) => loaded,
            Deal::NotYet => return None,
            Deal::NoneLeft(shortage) => {
                match stand_in.take().filter(|_| shortage.is_offline) {
                    Some(tunes) => (*dealer, playback.is_standing_in) = (tunes, true),
                    None => playback.shortage = Some(shortage),
                }
                return None;
            }
        };
        // Once a song has loaded, the tunes may no longer replace the game's music.
        *stand_in = None;
        dealer.try_again();
        let others = match with_decoys {
            true => decoys(
                dealer.sample(),
                &plan.rules.questions,
                &loaded.song,
                loaded.tune.is_some(),
                &mut self.rng,
            ),
            false => Vec::new(),
        };
        let cover = loaded.cover.as_ref().map(|cover| data_address(&cover.small));
        let (mut song, language) = (loaded.song.clone(), self.parts.language.get());
        if let Some(tune) = &loaded.tune {
            starter::translate(&mut song, tune, language);
        }
        let others = others.into_iter().map(|listed| starter::translated(listed, language)).collect();
        let dealt = Dealt { song, cover, others };
        (playback.current, playback.recorded, playback.shortage) = (Some(loaded), None, None);
        Some(dealt)
    }

    pub fn current(&self) -> Option<&Loaded> {
        self.playback.as_ref()?.current.as_deref()
    }

    pub fn shortage(&self) -> Option<&Shortage> {
        self.playback.as_ref()?.shortage.as_ref()
    }

    /// The first songs that could not be played.
    pub fn not_found(&self) -> &[Message] {
        self.playback.as_ref().map_or(&[], |playback| playback.songs.dealer.not_found())
    }

    pub fn rng(&mut self) -> &mut StdRng {
        &mut self.rng
    }

    /// See [`crate::supply::dealer::Dealer::is_another_answer`].
    pub fn is_another_answer(&self, question: Option<Question>, name: &str) -> bool {
        self.playback.as_ref().is_some_and(|playback| playback.songs.dealer.is_another_answer(question, name))
    }

    pub fn set_volume(&self, volume: u8) {
        self.playback.iter().for_each(|playback| playback.player.set_volume(volume));
    }

    pub fn apply_cue(&self, cue: Cue) {
        let Some(Playback { player, current: Some(loaded), .. }) = &self.playback else { return };
        match cue {
            Cue::NoChange => {}
            Cue::Play(length) => player.play(loaded.clip.clone(), length),
            Cue::Pause => player.pause(),
            Cue::Resume => player.resume(),
            Cue::Stop => player.stop(),
        }
    }

    /// Plays a short sound over the music, unless the player has turned those off.
    pub fn play_over(&self, clip: Clip) {
        if let Some(playback) =
            self.playback.as_ref().filter(|_| self.parts.settings.look(|settings| settings.chimes))
        {
            playback.player.play_over(clip.into());
        }
    }

    /// Keeps what came of the current song. A changed outcome replaces the one kept before. A round that is
    /// not the player's `own` stays out of the stats, and only makes its song come last next time.
    pub fn record(&mut self, answer: &Answer, day: u32, is_own: bool) {
        let Some(Playback { current: Some(loaded), recorded, .. }) = &mut self.playback else { return };
        if recorded.as_ref().is_some_and(|(kept, _)| kept.outcome == answer.outcome) {
            return;
        }
        let (store, row) = (&self.parts.store, recorded.as_ref().and_then(|&(_, row)| row));
        // A tune is kept under its English title, whichever it was played under.
        let as_listed = Answer { title: loaded.song.title.as_str().into(), ..answer.clone() };
        let row = store.or_report(store.record_round(row, day, &loaded.entry, &as_listed, is_own).map(Some));
        *recorded = Some((answer.clone(), row));
    }

    /// Bans the current song, or allows it again if it has just been banned.
    pub fn toggle_ban(&mut self) -> Result<()> {
        let (playback, loaded) = self.playback.as_ref().zip(self.current()).ok_or(Failure::OutOfTurn)?;
        match playback.songs.dealer.is_banned(loaded.id) {
            true => self.parts.store.unban(loaded.entry.identity)?,
            false => self.parts.store.ban(loaded.entry.id)?,
        }
        self.follow_bans();
        Ok(())
    }

    /// Keeps a corrected year for later games.
    pub fn remember_year(&self, year: u16) {
        let Some(Loaded { entry, .. }) = self.current() else { return };
        self.parts.store.or_report(self.parts.store.correct_year(entry.id, year));
    }

    pub fn follow_bans(&mut self) {
        if let Some(playback) = &mut self.playback {
            self.parts.store.or_report(playback.songs.dealer.follow_bans());
        }
    }

    pub fn clip_view(&self, showing: Showing) -> Option<ClipView> {
        let (playback, loaded) = (self.playback.as_ref()?, self.current()?);
        Some(ClipView::new(
            loaded,
            showing,
            playback.songs.dealer.is_banned(loaded.id),
            playback.is_standing_in,
        ))
    }
}
