//! What each of the host's requests does to the party.

use hunch_app_base::{Consent, Failure, Result};
use hunch_messages::message;
use hunch_quiz::game::party::{HostMove, Member, PartyChange};
use hunch_sources::packs::HITS;
use tokio::time::Instant;

use crate::play::party::music::Music;
use crate::play::party::orders::Order;
use crate::play::party::session::Session;
use crate::play::refused;
use crate::play::runner::Context;
use crate::supply::plan::{GameChoice, Plan};
use crate::supply::selection::Selection;

impl Session {
    /// Makes these the songs of the next game, once they prove playable.
    pub(super) fn set_up(&mut self, choice: &GameChoice, consent: Consent, context: &Context) -> Result<()> {
        let music = Music::new(&context.parts, choice, None, self.party.is_timeline())?;
        self.confirm_losing_scores(consent)?;
        self.set_music(choice, music, context);
        self.party.reset();
        Ok(())
    }

    fn set_music(&mut self, choice: &GameChoice, music: Music, context: &Context) {
        context.parts.supply.remember(choice, &music.plan);
        self.music = Some(music);
    }

    pub(super) fn run_order(&mut self, order: Order, consent: Consent, context: &mut Context) -> Result<()> {
        let (is_answer_up, now) = (self.is_answer_up(), context.now());
        match order {
            Order::Change(change) => self.change(change, consent)?,
            Order::Invite(address) => self.invite(address)?,
            Order::Admit(number, is_admitted) => {
                let room = self.guests.room_mut().ok_or(Failure::OutOfTurn)?;
                room.answer_knock(number, is_admitted, &mut self.party).ok_or(Failure::OutOfTurn)?
            }
            Order::Revoke(number) => self.guests.room_mut().ok_or(Failure::OutOfTurn)?.revoke(number),
            Order::Music(choice) if self.party.is_in_lobby() => {
                let questions = self.music.as_ref().map(|music| music.plan.rules.questions.clone());
                let music = Music::new(&context.parts, &choice, questions, self.party.is_timeline())?;
                self.set_music(&choice, music, context)
            }
            Order::Ask(question) if self.party.is_in_lobby() => {
                let mut plan = self.plan(context)?;
                plan.rules.questions = vec![question];
                self.music = Some(Music::of(&context.parts, plan, self.party.is_timeline())?)
            }
            Order::Timeline(is_on) => self.choose_game(is_on, context)?,
            Order::UseHits if self.party.is_in_lobby() => {
                let choice = GameChoice::Pack(HITS.into());
                let plan = Plan { selection: Selection::all(), ..context.parts.supply.plan(&choice)? };
                self.set_music(&choice, Music::of(&context.parts, plan, self.party.is_timeline())?, context)
            }
            Order::CorrectYear(moment, typed) if moment == self.party.moment() => {
                context.jukebox.remember_year(self.party.correct_year(&typed, now).map_err(refused)?)
            }
            Order::Start if self.party.is_in_lobby() => {
                self.load_songs(self.plan(context)?, context)?;
                self.party.start(now).map_err(refused)?;
            }
            Order::TryAgain if self.party.needs_song() => self.load_songs(self.plan(context)?, context)?,
            Order::PlayTunes if self.party.needs_song() && !self.party.is_timeline() => {
                self.load_songs(context.parts.supply.plan(&GameChoice::StarterTunes)?, context)?
            }
            Order::Play(moment, player, action) => {
                self.apply_player_move(moment, player, action, Instant::now(), context).map_err(refused)?
            }
            Order::Direct(moment, action) if moment == self.party.moment() => {
                // A party that is taken up at an answer has no songs loaded yet.
                if is_answer_up && !context.jukebox.is_loaded() {
                    self.load_songs(self.plan(context)?, context)?;
                }
                self.apply_host_move(action, context)?
            }
            Order::Pause => {
                self.apply_host_move(HostMove::Hold, context)?;
                self.is_silenced = is_answer_up;
            }
            Order::Replay => self.replay(context)?,
            Order::ToggleBan if is_answer_up => {
                // The host needs time to take it back.
                self.apply_host_move(HostMove::Hold, context)?;
                context.jukebox.toggle_ban()?
            }
            Order::OpenLink => {
                context.parts.dialogs.open_link(&self.shop_link(context).ok_or(Failure::OutOfTurn)?.1)?;
                self.apply_host_move(HostMove::Hold, context)?;
            }
            Order::FullScreen(is_on) => self.set_full_screen(is_on),
            Order::Finish if self.party.is_under_way() => {
                consent.require(
                    message!("hosting-finish"),
                    message!("hosting-finish-yes"),
                    message!("hosting-finish-no"),
                )?;
                self.party.finish(now);
            }
            Order::StartOver if self.party.is_at_podium() => self.party.reset(),
            Order::Rematch if self.party.is_at_podium() => {
                self.load_songs(self.plan(context)?, context)?;
                self.party.reset();
                self.party.start(now).map_err(refused)?;
            }
            Order::End => self.end(consent)?,
            _ => return Err(Failure::OutOfTurn),
        }
        Ok(())
    }

    fn choose_game(&mut self, is_timeline: bool, context: &Context) -> Result<()> {
        if is_timeline == self.party.is_timeline() {
            return Ok(());
        }
        let (parts, mut plan) = (&context.parts, self.plan(context)?);
        // The music may have changed during Timeline to some that the quiz's old question does not fit.
        let music = Music::of(parts, plan.clone(), is_timeline).or_else(|_| {
            plan.rules.questions.clear();
            Music::of(parts, plan, is_timeline)
        })?;
        self.use_default_answer_mode(is_timeline)?;
        self.music = Some(music);
        Ok(())
    }

    fn change(&mut self, change: PartyChange, consent: Consent) -> Result<()> {
        // Only `Order::Timeline` may change to or from Timeline, because the music must change with it.
        if matches!(change, PartyChange::Way(way) if way.is_timeline() || self.party.is_timeline()) {
            return Err(Failure::OutOfTurn);
        }
        // A team keeps the points that its player has won for it.
        let is_lost = |player: &&Member| {
            matches!(change, PartyChange::Remove(id) if id == player.id) && player.team.is_none()
        };
        if let Some(player) = self
            .party
            .members()
            .iter()
            .find(is_lost)
            .filter(|player| player.points > 0 && self.party.is_under_way())
        {
            consent.require(
                message!("hosting-remove", name = &player.name),
                message!("remove"),
                message!("hosting-remove-no"),
            )?;
        }
        self.party.set_language(self.parts.language.get());
        self.party.change(change).map_err(refused)
    }

    fn apply_host_move(&mut self, action: HostMove, context: &Context) -> Result<()> {
        self.party.apply_host_move(action, context.now()).map_err(refused)
    }

    fn replay(&mut self, context: &Context) -> Result<()> {
        // Whoever replays wants to listen: a round goes on, and an answer stays up.
        self.apply_host_move(if self.is_answer_up() { HostMove::Hold } else { HostMove::Resume }, context)?;
        if !self.party.plays_music() {
            return Err(Failure::OutOfTurn);
        }
        self.play_from_the_top(context);
        Ok(())
    }

    /// Checks the players first. Loading clears the searched songs that are to be played next, and a game
    /// that cannot start must not lose those.
    fn load_songs(&self, plan: Plan, context: &mut Context) -> Result<()> {
        self.party.check_players().map_err(refused)?;
        context.jukebox.load(context.parts.supply.songs(plan, &[], None)?);
        Ok(())
    }

    fn plan(&self, context: &Context) -> Result<Plan> {
        self.music
            .as_ref()
            .map_or_else(|| context.parts.supply.plan(&GameChoice::Chosen), |music| Ok(music.plan.clone()))
    }

    fn confirm_losing_scores(&self, consent: Consent) -> Result<()> {
        if !self.party.is_under_way() {
            return Ok(());
        }
        let round = self.party.round();
        consent.require(
            message!("hosting-start-over", round),
            message!("start-new-game"),
            message!("start-keep-game"),
        )
    }

    pub(super) fn set_full_screen(&mut self, is_on: bool) {
        if is_on != self.is_full_screen {
            self.is_full_screen = is_on;
            self.parts.host.set_full_screen(is_on);
        }
    }
}
