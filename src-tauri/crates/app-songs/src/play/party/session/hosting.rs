//! Opening, moving and shutting the room, and who plays while it is open and while it is not.

use std::net::Ipv4Addr;
use std::time::Duration;

use hunch_app_base::{Consent, Failure, Result};
use hunch_messages::message;
use hunch_quiz::game::party::{AnswerMode, Id, PartyChange, Role};

use crate::play::party::guests::Guests;
use crate::play::party::music::Music;
use crate::play::party::session::Session;
use crate::play::refused;
use crate::play::runner::Context;
use crate::room::Room;
use crate::room::adapters::{Adapter, local_adapters};
use crate::supply::plan::GameChoice;

const FIRST_PLAYERS: u32 = 2;
/// A room whose host has been on other screens for this long is shut.
const LONGEST_UNWATCHED: Duration = Duration::from_secs(600);

impl Session {
    /// Follows the device to another network, and shuts a room that the host has left. Says whether it did.
    pub(super) fn check_room(&mut self) -> bool {
        let adapters = self.adapters();
        let Some(room) = self.guests.room_mut() else { return false };
        if self.unwatched_since.is_some_and(|since| since.elapsed() > LONGEST_UNWATCHED) {
            self.guests = Guests::Awaited(room.key().clone());
            let everyone: Vec<Id> = self
                .party
                .members()
                .iter()
                .filter(|member| member.role == Role::Guest)
                .map(|guest| guest.id)
                .collect();
            everyone.into_iter().for_each(|guest| self.party.set_away(guest, true));
            return true;
        }
        room.follow_network(adapters, &mut self.party)
    }

    /// Opens the room if it was shut, and gives a party that has no music yet the chosen one.
    pub(super) fn welcome_host_back(&mut self, context: &Context) {
        if let Guests::Awaited(_) = self.guests {
            // If this fails, the screen offers to open the room, and says why that fails too.
            let _ = self.invite(None);
        }
        if self.music.is_none() {
            self.music = Music::new(&context.parts, &GameChoice::Chosen, None, self.party.is_timeline()).ok();
        }
    }

    /// A room that was open before keeps its code and its seats, so that its phones come back by themselves.
    pub(super) fn invite(&mut self, address: Option<Ipv4Addr>) -> Result<()> {
        let is_new = matches!(self.guests, Guests::NotInvited);
        if is_new && (self.party.is_under_way() || !self.party.is_in_lobby()) {
            return Err(Failure::OutOfTurn);
        }
        if matches!(&self.guests, Guests::Invited(room) if address.is_none_or(|address| room.is_at(address)))
        {
            return Ok(());
        }
        let room = Room::open(
            self.adapters(),
            address,
            self.guests.key(),
            &mut self.party,
            self.parts.language.clone(),
        )?;
        self.guests = Guests::Invited(Box::new(room));
        if is_new {
            let names = self.remove_own_players();
            self.own_names.with(|kept| *kept = names);
            self.use_default_answer_mode(self.party.is_timeline())?;
        }
        Ok(())
    }

    /// The default depends on the game, and on whether guests have been invited to use their phones.
    pub(super) fn use_default_answer_mode(&mut self, is_timeline: bool) -> Result<()> {
        let has_phones = self.guests.key().is_some();
        let way = match (is_timeline, has_phones) {
            (true, true) => AnswerMode::AllPlace,
            (true, false) => AnswerMode::PlaceInTurn,
            (false, true) => AnswerMode::AllChoose,
            (false, false) => AnswerMode::BuzzAndSay,
        };
        self.party.change(PartyChange::Way(way)).map_err(refused)
    }

    fn adapters(&self) -> Vec<Adapter> {
        match &self.parts.fixed_addresses[..] {
            [] => local_adapters(),
            fixed => {
                fixed.iter().map(|&address| Adapter { name: message!("hosting-network"), address }).collect()
            }
        }
    }

    pub(super) fn end(&mut self, consent: Consent) -> Result<()> {
        let has_guests = self.party.members().iter().any(|member| member.role == Role::Guest);
        if self.party.is_under_way() {
            consent.require(
                message!("hosting-end"),
                message!("hosting-end-yes"),
                message!("hosting-end-no"),
            )?;
        } else if has_guests && !self.party.is_at_podium() {
            consent.require(
                message!("hosting-close"),
                message!("hosting-close-yes"),
                message!("hosting-close-no"),
            )?;
        }
        self.party.reset();
        match std::mem::replace(&mut self.guests, Guests::NotInvited) {
            Guests::NotInvited => return Ok(()),
            Guests::Awaited(_) => {}
            Guests::Invited(room) => room.close(),
        }
        self.party.remove_guests();
        self.remove_own_players();
        self.party.change(PartyChange::Teams(0)).map_err(refused)?;
        self.use_default_answer_mode(self.party.is_timeline())?;
        self.seat_own_players();
        Ok(())
    }

    /// Removes the players on this device, and returns their names.
    fn remove_own_players(&mut self) -> Vec<String> {
        let own: Vec<_> =
            self.party.members().iter().filter(|member| member.role == Role::Local).cloned().collect();
        own.iter().for_each(|member| drop(self.party.change(PartyChange::Remove(member.id))));
        own.into_iter().map(|member| member.name).collect()
    }

    pub(super) fn seat_own_players(&mut self) {
        let kept = self.own_names.get();
        let numbered = |number| self.parts.language.text(&message!("party-player-name", number));
        let names = if kept.is_empty() { (1..=FIRST_PLAYERS).map(numbered).collect() } else { kept };
        for name in names {
            // The lobby shows who is playing, so a name that cannot be used is only left out.
            let _ = self.party.change(PartyChange::Add(name));
        }
    }
}
