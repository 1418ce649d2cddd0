//! Unfinished games. Each is written after every move, since a phone may end the app at any time.

use hunch_messages::Message;
use hunch_quiz::game::solo::{Played, Progress};
use hunch_quiz::game::timeline::Card;
use hunch_store::Document;
use serde::{Deserialize, Serialize};

use crate::queries::SongStore;
use crate::queries::songs::identity::Identity;
use crate::supply::plan::{GameChoice, Plan};

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedGame {
    /// The day that it began on.
    pub day: u32,
    pub choice: GameChoice,
    pub plan: Plan,
    pub played: Vec<Played>,
    /// For each of those rounds, its shop's name and the song's page there.
    pub links: Vec<Option<(Message, String)>>,
    /// The song of the round that is on, and how far that has got.
    pub round: Option<(Identity, Progress)>,
    /// In Timeline, the card that the row began with, and the record when the game began.
    #[serde(default)]
    pub first_card: Option<Card>,
    #[serde(default)]
    pub record: usize,
}

/// One game of each kind is kept, so that the Daily or a child's game never ends the player's own.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Own,
    Daily,
    Children,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::Own, Self::Daily, Self::Children];

    pub fn of(choice: &GameChoice) -> Self {
        match choice {
            GameChoice::Daily => Self::Daily,
            GameChoice::Children => Self::Children,
            _ => Self::Own,
        }
    }
}

pub struct SavedGames([Document<Option<SavedGame>>; Slot::ALL.len()]);

impl SavedGames {
    pub fn new(store: &SongStore) -> Self {
        // Not for display: they are stored under these names.
        Self(["solo game", "daily song", "children's game"].map(|name| Document::new(store, name)))
    }

    /// Only the player's own game outlasts its day.
    pub fn unfinished(&self, slot: Slot, today: u32) -> Option<SavedGame> {
        self.0[slot as usize].get().filter(|game| slot == Slot::Own || game.day == today)
    }

    pub fn keep(&self, slot: Slot, game: Option<SavedGame>) {
        self.0[slot as usize].with(|kept| *kept = game);
    }
}
