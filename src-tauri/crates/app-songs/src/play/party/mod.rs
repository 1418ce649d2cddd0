//! A game for many players. This file passes the page's requests to the party, whose mode is in `session/`.

mod chimes;
pub mod guests;
pub mod music;
pub mod orders;
pub mod saved;
pub mod screen;
pub mod session;

use std::sync::Arc;

use hunch_app_base::{Consent, Result, Updates};
use hunch_store::Document;
use parking_lot::Mutex;

use crate::play::PlayParts;
use crate::play::jukebox::Jukebox;
use crate::play::party::orders::Order;
use crate::play::party::saved::SavedParty;
use crate::play::party::screen::PartyScreen;
use crate::play::party::session::{Move, PartyParts, Session};
use crate::play::runner::{Absence, Request, Running, run};
use crate::supply::plan::GameChoice;

pub struct Parties {
    parts: PlayParts,
    party_parts: PartyParts,
    screens: Updates<PartyScreen>,
    saved: Arc<Document<Option<SavedParty>>>,
    /// `None` until the party's screen is first wanted.
    session: Mutex<Option<Running<Session>>>,
}

impl Parties {
    pub fn new(parts: PlayParts, party_parts: PartyParts, screens: Updates<PartyScreen>) -> Self {
        Self {
            saved: Arc::new(Document::new(&parts.store, "party")),
            parts,
            party_parts,
            screens,
            session: Mutex::default(),
        }
    }

    /// Whether there is a game or a room to go back to, also after a restart.
    pub fn is_on(&self) -> bool {
        self.saved.look(|saved| saved.as_ref().is_some_and(|saved| saved.is_on))
    }

    /// Goes to the lobby, for a game of these songs. The guests stay.
    pub async fn set_up(&self, choice: GameChoice, consent: Consent) -> Result<()> {
        self.ask(Request::Move(Move::SetUp(choice, consent))).await.map(drop)
    }

    pub async fn open(&self) -> Result<PartyScreen> {
        self.ask(Request::Return(Absence::OtherScreen)).await
    }

    /// Holds the game while its screen is out of sight. The room stays open.
    pub fn leave(&self) {
        self.tell(Request::Leave(Absence::OtherScreen));
    }

    pub async fn order(&self, order: Order, consent: Consent) -> Result<PartyScreen> {
        self.ask(Request::Move(Move::Order(order, consent))).await
    }

    /// Stops the party and closes its room, and leaves what is stored as it is.
    pub fn forget(&self) {
        *self.session.lock() = None;
    }

    async fn ask(&self, request: Request<Move>) -> Result<PartyScreen> {
        let answer = self.session.lock().get_or_insert_with(|| self.spawn()).ask(request);
        answer.await
    }

    /// Neither starts a party nor waits for its answer.
    pub(crate) fn tell(&self, request: Request<Move>) {
        if let Some(session) = &*self.session.lock() {
            session.tell(request);
        }
    }

    fn spawn(&self) -> Running<Session> {
        let session = Session::new(&self.parts.store, self.party_parts.clone(), self.saved.clone());
        run(session, Jukebox::new(self.parts.clone()), self.screens.clone())
    }
}
