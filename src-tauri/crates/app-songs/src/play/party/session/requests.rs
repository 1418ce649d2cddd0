//! What each of the host's requests does to the party.

use hunch_app_base::{Consent, Failure, Result};
use hunch_audio::player::SoundStatus;
use hunch_quiz::game::Cue;
use hunch_quiz::game::party::{HostMove, PartyChange};
use tokio::time::Instant;

use crate::play::jukebox::Jukebox;
use crate::play::party::orders::Order;
use crate::play::party::session::{Music, Request, Session};
use crate::play::refused;
use crate::supply::plan::GameChoice;

impl Session {
    pub(super) fn handle_request(&mut self, request: Request) -> Result<()> {
        match request {
            Request::SetUp(choice, consent) => {
                self.parts.supply.choose_for_party(&choice, self.may_drop_scores(consent))?;
                self.party.reset();
                self.forget_past_guests()?;
            }
            Request::Order(order, consent) => self.run_order(order, consent)?,
            Request::Volume(volume) => self.music.iter().for_each(|music| music.jukebox.set_volume(volume)),
            Request::Leave(absence) => {
                self.absences.insert(absence);
                self.watched = Instant::now();
                self.set_full_screen(false);
                // Between rounds there is nothing to hold.
                let _ = self.apply_host_move(HostMove::Hold);
            }
            Request::Return(absence) => drop(self.absences.remove(&absence)),
        }
        Ok(())
    }

    fn run_order(&mut self, order: Order, consent: Consent) -> Result<()> {
        let is_answer_up = self.is_answer_up();
        match order {
            Order::Change(change) => self.change(change, consent)?,
            Order::Invite(address) => self.invite(address)?,
            Order::Start if self.party.is_in_lobby() => {
                let music = self.deal_to_start()?;
                self.party.start().map_err(refused)?;
                self.music = Some(music);
            }
            Order::TryAgain if self.party.needs_song() => self.music = Some(self.deal(&GameChoice::Chosen)?),
            Order::PlayTunes if self.party.needs_song() => {
                self.music = Some(self.deal(&GameChoice::StarterTunes)?)
            }
            Order::Play(moment, player, action) => {
                self.play(moment, player, action, Instant::now()).map_err(refused)?
            }
            Order::Direct(moment, action) if moment == self.party.moment() => self.apply_host_move(action)?,
            Order::Pause => {
                self.apply_host_move(HostMove::Hold)?;
                self.music.iter_mut().for_each(|music| music.is_silenced = is_answer_up);
            }
            Order::Replay => self.replay()?,
            Order::Ban if is_answer_up => {
                self.music.as_mut().ok_or(Failure::OutOfTurn)?.jukebox.ban_current(&self.parts.store)?
            }
            Order::OpenLink => {
                self.parts.dialogs.open_link(&self.shop_link().ok_or(Failure::OutOfTurn)?.1)?;
                self.apply_host_move(HostMove::Hold)?;
            }
            Order::FullScreen(is_on) => self.set_full_screen(is_on),
            Order::Finish if self.party.is_under_way() => {
                consent.require("Finish the game now, with the scores as they are?", "Finish", "Play on")?;
                self.party.finish();
            }
            Order::StartOver if self.party.is_at_podium() => self.party.reset(),
            Order::Rematch if self.party.is_at_podium() => {
                let music = self.deal_to_start()?;
                self.party.reset();
                self.party.start().map_err(refused)?;
                self.music = Some(music);
            }
            Order::End => self.end(consent)?,
            _ => return Err(Failure::OutOfTurn),
        }
        Ok(())
    }

    fn change(&mut self, change: PartyChange, consent: Consent) -> Result<()> {
        match &change {
            &PartyChange::Remove(id) if self.party.is_under_way() => {
                if let Some(player) =
                    self.party.members().iter().find(|player| player.id == id && player.points > 0)
                {
                    consent.require(
                        format!("Remove {}? Their points will be lost.", player.name),
                        "Remove",
                        "Keep",
                    )?;
                }
            }
            PartyChange::Rename(id, name) if self.hand_seat_over(*id, name) => return Ok(()),
            _ => {}
        }
        self.party.change(change).map_err(refused)
    }

    fn apply_host_move(&mut self, action: HostMove) -> Result<()> {
        self.party.apply_host_move(action, self.now()).map_err(refused)
    }

    fn replay(&mut self) -> Result<()> {
        // Whoever replays wants to listen: a round goes on, and an answer stays up.
        self.apply_host_move(if self.is_answer_up() { HostMove::Hold } else { HostMove::Resume })?;
        let music = self.music.as_mut().filter(|_| self.party.plays_music()).ok_or(Failure::OutOfTurn)?;
        music.jukebox.apply_cue(Cue::Play(None));
        (music.is_playing, music.is_silenced) = (true, false);
        Ok(())
    }

    /// Dealing uses up the searched songs' turn, so a game that cannot start is refused first.
    fn deal_to_start(&self) -> Result<Music> {
        self.party.check_players().map_err(refused)?;
        self.deal(&GameChoice::Chosen)
    }

    fn deal(&self, choice: &GameChoice) -> Result<Music> {
        let (dealer, questions) = self.parts.supply.deal_for_party(choice)?;
        let (sounds, lacks_device) = (self.parts.sounds.clone(), self.lacks_device.clone());
        let jukebox = Jukebox::new(dealer, self.parts.settings.get().volume, move |sound| {
            let is_lacking = sound.status == SoundStatus::NoDevice;
            lacks_device.send_if_modified(|was| std::mem::replace(was, is_lacking) != is_lacking);
            sounds.send(sound);
        });
        Ok(Music {
            jukebox,
            questions,
            is_playing: false,
            is_silenced: false,
            is_recorded: true,
            shortage: None,
        })
    }

    fn may_drop_scores(&self, consent: Consent) -> Result<()> {
        if !self.party.is_under_way() {
            return Ok(());
        }
        let round = self.party.round();
        consent.require(
            format!("Start a new game? The party is in round {round}, and its scores will be lost."),
            "New game",
            "Keep it",
        )
    }

    fn set_full_screen(&mut self, is_on: bool) {
        if is_on != self.is_full_screen {
            self.is_full_screen = is_on;
            self.parts.host.set_full_screen(is_on);
        }
    }
}
