//! Those whom only the host can let in: a television, and a guest who is back in another browser.

use hunch_messages::message;
use hunch_quiz::game::party::{Id, Party};
use serde::Serialize;
use ts_rs::TS;

use super::messages::ShutReason;
use super::{Phone, Room, shut};

/// The host's screen has room for no more questions than this.
const MOST_TELEVISIONS_WAITING: usize = 3;

/// What a page is waiting for, and the number that the host knows it by.
#[derive(Clone, Copy)]
pub(super) struct AdmissionRequest {
    pub number: u32,
    /// `None` for a television.
    pub seat: Option<Id>,
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub struct Knock {
    number: u32,
    /// The name on the seat that is asked for. `None` for a television, which shows its number.
    name: Option<String>,
}

impl Room {
    pub fn knocks(&self, party: &Party) -> Vec<Knock> {
        let name_of =
            |seat| party.members().iter().find(|member| member.id == seat).map(|member| member.name.clone());
        let knock = |AdmissionRequest { number, seat }| match seat {
            Some(seat) => name_of(seat).map(|name| Knock { number, name: Some(name) }),
            None => Some(Knock { number, name: None }),
        };
        let mut knocks: Vec<Knock> = self.phones.values().filter_map(|phone| knock(phone.request?)).collect();
        knocks.sort_by_key(|knock| knock.number);
        knocks
    }

    pub fn televisions(&self) -> Vec<u32> {
        self.key.televisions.values().copied().collect()
    }

    /// A seat that is given loses its old token. `None` if nobody knocks under that number any more.
    pub fn answer_knock(&mut self, number: u32, is_admitted: bool, party: &mut Party) -> Option<()> {
        let is_the_one = |phone: &Phone| phone.request.is_some_and(|request| request.number == number);
        let (&link, phone) = self.phones.iter_mut().find(|(_, phone)| is_the_one(phone))?;
        let token = phone.token.clone();
        match (phone.request.take()?.seat, is_admitted) {
            (Some(seat), true) => {
                self.key.seats.retain(|_, guest| *guest != seat);
                self.key.seats.insert(token, seat);
                self.leaving.remove(&seat);
                party.set_away(seat, false);
            }
            (Some(_), false) => phone.receipt.fault = Some(message!("room-seat-refused")),
            (None, true) => drop(self.key.televisions.insert(token, number)),
            (None, false) => shut(self.phones.remove(&link)?.line, ShutReason::Removed),
        }
        Some(())
    }

    pub fn revoke(&mut self, number: u32) {
        for (token, _) in self.key.televisions.extract_if(.., |_, admitted| *admitted == number) {
            let showing = self.phones.extract_if(|_, phone| phone.token == token);
            showing.for_each(|(_, phone)| shut(phone.line, ShutReason::Removed));
        }
    }

    /// `None` if this television has been admitted before.
    pub(super) fn request_of_television(&self, token: &str) -> Result<Option<AdmissionRequest>, ShutReason> {
        let waiting = self
            .phones
            .values()
            .filter(|phone| phone.is_television && phone.request.is_some() && phone.token != token);
        match self.key.televisions.contains_key(token) {
            true => Ok(None),
            false if waiting.count() >= MOST_TELEVISIONS_WAITING => Err(ShutReason::TooManyTries),
            false => Ok(Some(self.new_request(None))),
        }
    }

    /// Its number has four digits, and is no other page's.
    pub(super) fn new_request(&self, seat: Option<Id>) -> AdmissionRequest {
        let waiting = self.phones.values().filter_map(|phone| Some(phone.request?.number));
        let taken: Vec<u32> = waiting.chain(self.televisions()).collect();
        let mut numbers = std::iter::repeat_with(|| rand::random_range(1000..10_000));
        AdmissionRequest { number: numbers.find(|number| !taken.contains(number)).unwrap_or_default(), seat }
    }
}
