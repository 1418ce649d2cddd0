//! The room: which phone has which seat. docs/party-reference.md has its limits, and docs/privacy.md what it exposes.

pub mod adapters;
mod catalogues;
pub mod door;
mod files;
pub mod invitation;
mod knocks;
pub mod link;
pub mod messages;
pub mod phone_clock;
pub mod server;
mod wires;

use std::cell::LazyCell;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::net::{IpAddr, Ipv4Addr, SocketAddrV4};
use std::time::Duration;

use hunch_app_base::{Failure, LanguageInUse, Result};
use hunch_messages::{Explain, message};
use hunch_quiz::game::Refusal;
use hunch_quiz::game::party::{Id, Member, Party, PlayerMove, Role};
use hunch_system::plain_words;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::time::Instant;

use crate::deadline::reached;
use crate::play::party::screen::TelevisionScreen;
use crate::room::adapters::Adapter;
use crate::room::door::{Door, new_code};
use crate::room::invitation::Invitation;
use crate::room::knocks::AdmissionRequest;
pub use crate::room::knocks::Knock;
use crate::room::link::{Event, Line, LinkId};
use crate::room::messages::{Hello, Receipt, ShutReason, ToPhone};
use crate::room::server::Server;

/// Always the same where it is free, so that a firewall needs one rule.
const USUAL_PORT: u16 = 7700;
/// A round waits this long for a guest whose link has closed, which is enough for a reload.
const GRACE: Duration = Duration::from_secs(4);
/// When this many events are queued for the party, the links wait before they send more.
const MOST_EVENTS: usize = 256;

/// What opens the same room again after a restart.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomKey {
    address: SocketAddrV4,
    code: String,
    /// Each phone's token, and its guest.
    seats: BTreeMap<String, Id>,
    /// Each admitted television's token, and its number.
    #[serde(default)]
    televisions: BTreeMap<String, u32>,
}

pub struct Room {
    key: RoomKey,
    invitation: Invitation,
    door: Door,
    events: mpsc::Receiver<Event>,
    phones: HashMap<LinkId, Phone>,
    /// The guests whose links have just closed, and when each will count as away.
    leaving: HashMap<Id, Instant>,
    /// The host's language, which televisions use too.
    language: LanguageInUse,
    _server: Server,
}

/// A phone that has given the code or has a seat, or a television.
struct Phone {
    token: String,
    line: Line,
    receipt: Receipt,
    is_television: bool,
    /// What it is waiting for the host to allow.
    request: Option<AdmissionRequest>,
}

/// A move that a seated guest has sent.
pub struct GuestMove {
    pub link: LinkId,
    pub guest: Id,
    pub moment: u32,
    pub action: PlayerMove,
    pub made: Instant,
}

impl Room {
    /// Listens on the `wanted` adapter, or else where it did `before`, or else on the first.
    pub fn open(
        adapters: Vec<Adapter>,
        wanted: Option<Ipv4Addr>,
        before: Option<&RoomKey>,
        party: &mut Party,
        language: LanguageInUse,
    ) -> Result<Self> {
        let offered = |address: Ipv4Addr| adapters.iter().find(|adapter| adapter.address == address);
        let adapter = match wanted {
            Some(wanted) => offered(wanted),
            // Do not go back to the loopback address, which no phone can reach, if there is a network now.
            None => before
                .and_then(|key| offered(*key.address.ip()))
                .filter(|old| !old.address.is_loopback())
                .or(adapters.first()),
        };
        let ip = adapter.ok_or_else(|| Failure::unavailable(message!("hosting-network-gone")))?.address;
        let (to_room, events) = mpsc::channel(MOST_EVENTS);
        let server = Server::start(
            SocketAddrV4::new(ip, before.map_or(USUAL_PORT, |key| key.address.port())),
            to_room,
            language.clone(),
        )
        .map_err(|error| {
            Failure::unavailable(message!(
                "hosting-not-opened",
                address = ip.to_string(),
                cause = plain_words(&error)
            ))
        })?;
        let code = before.map_or_else(new_code, |key| key.code.clone());
        let (seats, televisions) =
            before.map(|key| (key.seats.clone(), key.televisions.clone())).unwrap_or_default();
        seats.values().for_each(|&guest| party.set_away(guest, true));
        Ok(Self {
            invitation: Invitation::new(server.address, &code, adapters),
            key: RoomKey { address: server.address, code, seats, televisions },
            door: Door::default(),
            events,
            phones: HashMap::new(),
            leaving: HashMap::new(),
            language,
            _server: server,
        })
    }

    /// Takes note of the device's networks, and moves to another if its own has gone. Says whether any changed.
    pub fn follow_network(&mut self, adapters: Vec<Adapter>, party: &mut Party) -> bool {
        if adapters == self.invitation.adapters {
            return false;
        }
        let address = *self.key.address.ip();
        let best = adapters
            .iter()
            .find(|adapter| adapter.address == address && !address.is_loopback())
            .or(adapters.first());
        match best.map(|adapter| adapter.address).filter(|&best| best != address) {
            Some(best) => {
                match Self::open(adapters, Some(best), Some(&self.key), party, self.language.clone()) {
                    Ok(moved) => *self = moved,
                    Err(_) => return false,
                }
            }
            None => self.invitation = Invitation::new(self.key.address, &self.key.code, adapters),
        }
        true
    }

    pub fn key(&self) -> &RoomKey {
        &self.key
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    pub fn is_at(&self, address: Ipv4Addr) -> bool {
        *self.key.address.ip() == address
    }

    /// Tells the phones that the party is over, so that they stop trying to come back.
    pub fn close(self) {
        self.phones.into_values().for_each(|phone| shut(phone.line, ShutReason::Ended));
    }

    /// It is safe to cancel.
    pub async fn next_event(&mut self) -> Event {
        tokio::select! {
            Some(event) = self.events.recv() => event,
            () = reached(self.leaving.values().min().copied()) => Event::Overdue,
        }
    }

    /// Deals with phones' coming and going. A move is the caller's to make.
    pub fn handle_event(&mut self, event: Event, party: &mut Party) -> Option<GuestMove> {
        match event {
            Event::Hello { link, hello, token, from, line } => {
                match self.admit(&hello, &token, from, party) {
                    Ok(request) => {
                        let is_television = matches!(hello, Hello::Television {});
                        self.phones.insert(
                            link,
                            Phone { token, line, receipt: Receipt::default(), is_television, request },
                        );
                    }
                    Err(reason) => shut(line, reason),
                }
            }
            Event::Reclaim { link, seat } => {
                let is_unseated =
                    !self.acknowledge(link).is_some_and(|token| self.key.seats.contains_key(&token));
                let is_free = party.members().iter().any(|member| member.id == seat && member.is_away);
                let request = (is_unseated && is_free).then(|| self.new_request(Some(seat)));
                self.phones.get_mut(&link).filter(|phone| !phone.is_television)?.request = request;
            }
            Event::Join { link, name, team } => {
                let token = self.acknowledge(link)?;
                self.phones.get_mut(&link)?.request = None;
                // A join that is sent again, because its answer was lost, must not take a second seat.
                let Entry::Vacant(seat) = self.key.seats.entry(token) else { return None };
                if let Err(refusal) = party.join(&name, team).map(|guest| seat.insert(guest)) {
                    self.refuse(link, &refusal);
                }
            }
            Event::Move { link, moment, action, made } => {
                let token = self.acknowledge(link)?;
                return Some(GuestMove { link, guest: *self.key.seats.get(&token)?, moment, action, made });
            }
            Event::Gone { link } => {
                let guest = self.key.seats.get(&self.phones.remove(&link)?.token)?;
                self.leaving.insert(*guest, Instant::now() + GRACE);
            }
            Event::Overdue => {
                let overdue = self.leaving.extract_if(|_, deadline| *deadline <= Instant::now());
                overdue.for_each(|(guest, _)| party.set_away(guest, true));
            }
        }
        None
    }

    /// Tells a phone why its move was refused. A move that was only late gets no message, since the
    /// phone's next view shows that the game has moved on.
    pub fn refuse(&mut self, link: LinkId, refusal: &Refusal) {
        if let Some(phone) = self.phones.get_mut(&link).filter(|_| *refusal != Refusal::OutOfTurn) {
            phone.receipt.fault = Some(refusal.message());
        }
    }

    pub fn longest_lag(&self) -> Duration {
        let seated = self.phones.values().filter(|phone| self.key.seats.contains_key(&phone.token));
        seated.map(|phone| *phone.line.lag.borrow()).max().unwrap_or_default()
    }

    /// Sends each page what it should show, if that has changed.
    pub fn show(&self, party: &Party, stage: impl FnOnce() -> TelevisionScreen) {
        let stage = LazyCell::new(|| serde_json::json!(stage()));
        let named = |is_wanted: fn(&Member) -> bool| {
            let members = party.members().iter().filter(|member| is_wanted(member));
            members.map(|member| (member.id, member.name.clone())).collect()
        };
        for Phone { token, line, receipt, is_television, request } in self.phones.values() {
            let (receipt, seat) = (receipt.clone(), self.key.seats.get(token));
            let latest = Some(match (is_television, request, seat.map(|&guest| party.guest_view(guest))) {
                (true, Some(request), _) => ToPhone::Pairing { number: request.number },
                (true, None, _) => ToPhone::Stage { screen: stage.clone() },
                (false, _, None) => ToPhone::Door {
                    teams: named(|member| member.role == Role::Team),
                    seats: named(|member| member.is_away),
                    asked_for: request.and_then(|request| request.seat),
                    receipt,
                },
                (false, _, Some(Some(view))) => ToPhone::Seat { view: Box::new(view), receipt },
                (false, _, Some(None)) => ToPhone::Shut { reason: ShutReason::Removed },
            });
            if *line.shown.borrow() != latest {
                line.shown.send_replace(latest);
            }
        }
    }

    /// A seat's token is enough, so that a stranger's wrong codes from the same address bar no guest. Of
    /// two connections with one token the newer wins, since the older is most often dead.
    fn admit(
        &mut self,
        hello: &Hello,
        token: &str,
        from: IpAddr,
        party: &mut Party,
    ) -> Result<Option<AdmissionRequest>, ShutReason> {
        let request = match (hello, self.key.seats.get(token)) {
            (Hello::Television {}, _) => self.request_of_television(token)?,
            (Hello::Guest { .. }, Some(&guest)) => {
                self.leaving.remove(&guest);
                party.set_away(guest, false);
                None
            }
            (Hello::Guest { code }, None) => self.door.check(&self.key.code, code, from).map(|()| None)?,
        };
        let older = self.phones.extract_if(|_, phone| phone.token == token);
        older.for_each(|(_, phone)| shut(phone.line, ShutReason::Replaced));
        Ok(request)
    }

    /// Counts a message on its phone's receipt, and gives the phone's token. A television is not listened to.
    fn acknowledge(&mut self, link: LinkId) -> Option<String> {
        let phone = self.phones.get_mut(&link).filter(|phone| !phone.is_television)?;
        phone.receipt = Receipt { count: phone.receipt.count + 1, fault: None };
        Some(phone.token.clone())
    }
}

fn shut(line: Line, reason: ShutReason) {
    line.shown.send_replace(Some(ToPhone::Shut { reason }));
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use hunch_messages::Message;
    use hunch_quiz::game::party::{AnswerMode, Record};

    use super::*;

    #[tokio::test]
    async fn a_room_follows_the_device_to_another_network_with_its_code() {
        let network =
            |last| vec![Adapter { name: Message::plain("Wi-Fi"), address: Ipv4Addr::new(127, 0, 1, last) }];
        let mut party = Party::new(Record::new(AnswerMode::AllChoose));
        let mut room =
            Room::open(network(1), None, None, &mut party, LanguageInUse::new(Default::default)).unwrap();
        let code = room.key.code.clone();
        assert!(!room.follow_network(network(1), &mut party) && room.follow_network(network(2), &mut party));
        assert!(room.is_at(Ipv4Addr::new(127, 0, 1, 2)) && room.key.code == code);
        assert!(std::net::TcpStream::connect(room.key.address).is_ok());
    }
}
