//! Keeps one song loaded ahead of the game, and replaces those that will not play.

use std::sync::Arc;

use hunch_music::starter;
use hunch_quiz::{Deck, Song};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use tokio::task::JoinSet;

use super::loader::{Loaded, Loader, NotLoaded};
use crate::store::{SongId, Store};

/// An unplugged drive loses thousands of songs at once, and marking each would take minutes.
const MOST_MARKED_MISSING: usize = 200;
/// More than a round needs, since some may turn out to be one song under two names.
const DECOYS_DRAWN: usize = 12;

pub struct Dealer {
    store: Arc<Store>,
    loader: Arc<Loader>,
    deck: Deck<SongId>,
    rng: StdRng,
    next: Next,
    /// Songs that are out of the deck only because a service is out of reach.
    postponed: Vec<SongId>,
    banned: Vec<SongId>,
    /// The first songs that could not be found, as "Artist – Title".
    not_found: Vec<String>,
}

/// The song after this one.
enum Next {
    NotDealt,
    /// Holds one task. Dropping it stops the download.
    Loading(SongId, JoinSet<Result<Loaded, NotLoaded>>),
    Ready(Box<Loaded>),
    NoneLeft,
}

pub enum Deal {
    NotYet,
    Song(Box<Loaded>),
    /// No song is left that plays. This says why.
    NoneLeft(String),
}

impl Dealer {
    pub fn new(store: Arc<Store>, loader: Loader, deck: Deck<SongId>, rng: StdRng) -> Self {
        let (postponed, banned, not_found) = Default::default();
        Self {
            store,
            loader: Arc::new(loader),
            deck,
            rng,
            next: Next::NotDealt,
            postponed,
            banned,
            not_found,
        }
    }

    /// Whether [`Self::prepare`] has anything to do.
    pub fn has_work(&self) -> bool {
        matches!(self.next, Next::NotDealt | Next::Loading(..))
    }

    /// Loads songs until one is ready or none is left. It is safe to cancel, and to call again.
    pub async fn prepare(&mut self) {
        loop {
            self.next = match &mut self.next {
                Next::NotDealt => self.start_loading(),
                Next::Loading(id, task) => {
                    let id = *id;
                    // A loader that panics costs only its song.
                    let outcome =
                        task.join_next().await.and_then(Result::ok).unwrap_or(Err(NotLoaded::Removed));
                    self.settle(id, outcome)
                }
                Next::Ready(_) | Next::NoneLeft => return,
            };
        }
    }

    pub fn deal(&mut self) -> Deal {
        match std::mem::replace(&mut self.next, Next::NotDealt) {
            Next::Ready(loaded) => Deal::Song(loaded),
            Next::NoneLeft => Deal::NoneLeft(
                self.loader.trouble().unwrap_or_else(|| "They cannot be found, or are damaged.".into()),
            ),
            unfinished => {
                self.next = unfinished;
                Deal::NotYet
            }
        }
    }

    /// Puts the postponed songs back, in case the connection is back.
    pub fn try_again(&mut self) {
        self.loader.allow_one_more_try();
        if !self.postponed.is_empty() && matches!(self.next, Next::NoneLeft) {
            self.next = Next::NotDealt;
        }
        self.deck.restore(self.postponed.drain(..));
    }

    pub fn ban(&mut self, id: SongId) {
        self.banned.push(id);
        self.deck.discard(id);
        self.postponed.retain(|&postponed| postponed != id);
        // In a short list, the same song may be next.
        let next_id = match &self.next {
            Next::Loading(id, _) => Some(*id),
            Next::Ready(loaded) => Some(loaded.id),
            Next::NotDealt | Next::NoneLeft => None,
        };
        if next_id == Some(id) {
            self.next = Next::NotDealt;
        }
    }

    pub fn is_banned(&self, id: SongId) -> bool {
        self.banned.contains(&id)
    }

    pub fn not_found(&self) -> &[String] {
        &self.not_found
    }

    pub fn rng(&mut self) -> &mut StdRng {
        &mut self.rng
    }

    /// Songs to draw decoys from: the game's own, then the starter pack for lists that are too short.
    pub fn decoys(&mut self) -> Vec<Song> {
        let mut tunes = starter::songs();
        tunes.shuffle(&mut self.rng);
        let own = self
            .deck
            .sample(DECOYS_DRAWN, &mut self.rng)
            .into_iter()
            .filter_map(|id| self.store.song(id).ok());
        own.map(|(_, listed)| listed.song).chain(tunes).collect()
    }

    fn start_loading(&mut self) -> Next {
        let Some(id) = self.deck.deal(&mut self.rng) else { return Next::NoneLeft };
        let (loader, mut task) = (self.loader.clone(), JoinSet::new());
        task.spawn(async move { loader.load(id).await });
        Next::Loading(id, task)
    }

    fn settle(&mut self, id: SongId, outcome: Result<Loaded, NotLoaded>) -> Next {
        match outcome {
            Ok(loaded) => {
                self.mark_missing(id, false);
                return Next::Ready(Box::new(loaded));
            }
            Err(NotLoaded::Postponed) => self.postponed.push(id),
            Err(NotLoaded::Missing(song)) if self.not_found.len() < MOST_MARKED_MISSING => {
                self.mark_missing(id, true);
                let title = song.title.as_str();
                self.not_found.push(if song.artist.is_empty() {
                    title.into()
                } else {
                    format!("{} – {title}", song.artist)
                });
            }
            Err(NotLoaded::Missing(_) | NotLoaded::Removed) => {}
        }
        self.deck.discard(id);
        Next::NotDealt
    }

    /// The mark only informs the list's page, so a game does not mind if it cannot be kept.
    fn mark_missing(&self, id: SongId, missing: bool) {
        let _ = self.store.set_song_missing(id, missing);
    }
}
