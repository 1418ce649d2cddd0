//! What each of the host's requests does to the party.

use hunch_app_base::{Consent, Failure, Result};
use hunch_quiz::game::party::{HostMove, PartyChange};
use tokio::time::Instant;

use crate::play::party::orders::Order;
use crate::play::party::session::Session;
use crate::play::refused;
use crate::play::runner::Context;
use crate::supply::plan::GameChoice;

impl Session {
    /// Makes these the songs of the next game, once they prove playable.
    pub(super) fn set_up(&mut self, choice: &GameChoice, consent: Consent, context: &Context) -> Result<()> {
        let supply = &context.parts.supply;
        let songs = supply.songs(supply.plan(choice)?, &[], None)?;
        self.may_drop_scores(consent)?;
        supply.remember(choice, &songs.plan);
        self.party.reset();
        self.forget_past_guests()
    }

    pub(super) fn run_order(&mut self, order: Order, consent: Consent, context: &mut Context) -> Result<()> {
        let is_answer_up = self.is_answer_up(context);
        match order {
            Order::Change(change) => self.change(change, consent)?,
            Order::Invite(address) => self.invite(address)?,
            Order::Start if self.party.is_in_lobby() => {
                self.load_songs(&GameChoice::Chosen, context)?;
                self.party.start().map_err(refused)?;
            }
            Order::TryAgain if self.party.needs_song() => self.load_songs(&GameChoice::Chosen, context)?,
            Order::PlayTunes if self.party.needs_song() => {
                self.load_songs(&GameChoice::StarterTunes, context)?
            }
            Order::Play(moment, player, action) => {
                self.answer(moment, player, action, Instant::now(), context).map_err(refused)?
            }
            Order::Direct(moment, action) if moment == self.party.moment() => self.direct(action, context)?,
            Order::Pause => {
                self.direct(HostMove::Hold, context)?;
                self.is_silenced = is_answer_up;
            }
            Order::Replay => self.replay(context)?,
            Order::Ban if is_answer_up => context.jukebox.ban_current()?,
            Order::OpenLink => {
                context.parts.dialogs.open_link(&self.shop_link(context).ok_or(Failure::OutOfTurn)?.1)?;
                self.direct(HostMove::Hold, context)?;
            }
            Order::FullScreen(is_on) => self.set_full_screen(is_on),
            Order::Finish if self.party.is_under_way() => {
                consent.require("Finish the game now, with the scores as they are?", "Finish", "Play on")?;
                self.party.finish();
            }
            Order::StartOver if self.party.is_at_podium() => self.party.reset(),
            Order::Rematch if self.party.is_at_podium() => {
                self.load_songs(&GameChoice::Chosen, context)?;
                self.party.reset();
                self.party.start().map_err(refused)?;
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

    fn direct(&mut self, action: HostMove, context: &Context) -> Result<()> {
        self.party.apply_host_move(action, context.now()).map_err(refused)
    }

    fn replay(&mut self, context: &Context) -> Result<()> {
        // Whoever replays wants to listen: a round goes on, and an answer stays up.
        self.direct(if self.is_answer_up(context) { HostMove::Hold } else { HostMove::Resume }, context)?;
        if !self.party.plays_music() {
            return Err(Failure::OutOfTurn);
        }
        self.play_from_the_top(context);
        Ok(())
    }

    /// Loading uses up the searched songs' turn, so a game that cannot start is refused first.
    fn load_songs(&mut self, choice: &GameChoice, context: &mut Context) -> Result<()> {
        self.party.check_players().map_err(refused)?;
        let supply = &context.parts.supply;
        let songs = supply.songs(supply.plan(choice)?, &[], None)?;
        self.questions.clone_from(&songs.plan.rules.questions);
        context.jukebox.load(songs);
        Ok(())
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

    pub(super) fn set_full_screen(&mut self, is_on: bool) {
        if is_on != self.is_full_screen {
            self.is_full_screen = is_on;
            self.parts.host.set_full_screen(is_on);
        }
    }
}
