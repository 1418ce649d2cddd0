//! Keeps a few songs loaded ahead of the game, and replaces those that will not play.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use hunch_quiz::game::Question;
use hunch_quiz::{Deck, Song};
use hunch_sources::packs;
use rand::rngs::StdRng;
use serde::Serialize;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use ts_rs::TS;

use crate::queries::songs::readiness::Readiness;
use crate::queries::{SongId, SongStore};
use crate::supply::loader::{Loaded, Loader, NotLoaded};
use crate::supply::providers::drives::UNPLUGGED;
use crate::supply::providers::provider::Trouble;
use crate::supply::selection::ALL_BANNED;

/// Preload three songs, so that a failed lookup does not delay the next round.
const MOST_READY: usize = 3;
/// An unplugged drive loses thousands of songs at once, and marking each would take minutes.
const MOST_MARKED_MISSING: usize = 200;
/// Enough that some are of a round's era and kind.
const SAMPLED: usize = 60;

/// While songs are ready, the next is not decoded until a round's own sound has had time to start.
const HEAD_START: Duration = Duration::from_millis(200);

pub struct Dealer {
    store: SongStore,
    loader: Arc<Loader>,
    deck: Deck<SongId>,
    /// How many songs the deck began with.
    size: usize,
    rng: StdRng,
    ready: VecDeque<Box<Loaded>>,
    next: Next,
    /// Songs that are out of the deck only because a service is out of reach.
    postponed: Vec<SongId>,
    banned: Vec<SongId>,
    /// The first songs that could not be played, as "Artist – Title", with the cause unless it was not found.
    not_found: Vec<String>,
    /// Why songs have been left out that are neither missing nor out of a service's reach.
    left_out: Option<Trouble>,
    keeps_order: bool,
    last_dealt: Instant,
}

/// The song after those that are ready.
enum Next {
    NotDealt,
    /// Holds one task. Dropping it stops the download.
    Loading(SongId, JoinSet<Result<Loaded, NotLoaded>>),
    NoneLeft,
}

pub enum Deal {
    NotYet,
    Song(Box<Loaded>),
    NoneLeft(Shortage),
}

/// Why no song is left that plays.
#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Shortage {
    pub message: String,
    /// A service is out of reach, so the tunes that need none would do.
    pub is_offline: bool,
    /// The player can mend it in Settings.
    pub is_a_setting: bool,
}

impl Dealer {
    pub fn new(store: SongStore, loader: Loader, deck: Deck<SongId>, rng: StdRng) -> Self {
        let (ready, postponed, banned, not_found) = Default::default();
        Self {
            store,
            loader: Arc::new(loader),
            size: deck.len(),
            deck,
            rng,
            ready,
            next: Next::NotDealt,
            postponed,
            banned,
            not_found,
            left_out: None,
            keeps_order: false,
            last_dealt: Instant::now(),
        }
    }

    /// If so, no song is dealt in place of one that is only out of reach. The daily song needs this,
    /// to be the same for everyone.
    pub fn keeping_order(self, keeps_order: bool) -> Self {
        Self { keeps_order, ..self }
    }

    /// Whether a folded name is the answer to this question about another song, and so no slip.
    pub fn is_another_answer(&self, question: Option<Question>, name: &str) -> bool {
        match question {
            Some(Question::Title) => self.store.has_song_named(&self.loader.lists, name).unwrap_or(false),
            _ => packs::has_artist_or_film(name),
        }
    }

    /// Whether [`Self::prepare`] has anything to do, in a game with so many rounds yet to begin.
    pub fn has_work(&self, rounds_to_come: usize) -> bool {
        // In a short list, looking further ahead would load a song twice over.
        let wanted = MOST_READY.min(self.deck.len().saturating_sub(1).max(1)).min(rounds_to_come);
        match self.next {
            Next::NotDealt => self.ready.len() < wanted,
            Next::Loading(..) => true,
            Next::NoneLeft => false,
        }
    }

    /// Tries one more song. It is safe to cancel, and to call again.
    pub async fn prepare(&mut self) {
        if let Next::NotDealt = self.next {
            if !self.ready.is_empty() {
                sleep_until(self.last_dealt + HEAD_START).await;
            }
            self.next = self.start_loading();
        }
        if let Next::Loading(id, task) = &mut self.next {
            let id = *id;
            // A loader that panics costs only its song.
            let outcome = task.join_next().await.and_then(Result::ok).unwrap_or(Err(NotLoaded::Removed));
            self.next = Next::NotDealt;
            self.settle(id, outcome);
        }
    }

    pub fn deal(&mut self) -> Deal {
        match (self.ready.pop_front(), &self.next) {
            (Some(loaded), _) => {
                self.last_dealt = Instant::now();
                Deal::Song(loaded)
            }
            (None, Next::NoneLeft) => Deal::NoneLeft(self.shortage()),
            (None, _) => Deal::NotYet,
        }
    }

    /// Puts the postponed songs back, in case the connection is back.
    pub fn try_again(&mut self) {
        self.loader.outages.allow_one_more_try();
        if !self.postponed.is_empty() && matches!(self.next, Next::NoneLeft) {
            self.next = Next::NotDealt;
        }
        self.deck.restore(self.postponed.drain(..));
    }

    pub fn ban(&mut self, id: SongId) {
        self.banned.push(id);
        self.deck.discard(id);
        self.postponed.retain(|&postponed| postponed != id);
        // In a short list, the same song may be on its way again.
        self.ready.retain(|loaded| loaded.id != id);
        if matches!(self.next, Next::Loading(loading, _) if loading == id) {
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

    /// Some of the game's songs, at random.
    pub fn sample(&mut self) -> Vec<Song> {
        let ids = self.deck.sample(SAMPLED, &mut self.rng);
        ids.into_iter().filter_map(|id| Some(self.store.song(id).ok()?.listed.song)).collect()
    }

    fn shortage(&self) -> Shortage {
        let outage = self.loader.trouble();
        let is_offline = outage.as_ref().is_some_and(|outage| !outage.is_a_setting);
        let all_banned = (self.banned.len() >= self.size).then(|| Trouble::new(ALL_BANNED));
        let trouble = all_banned.or(outage).or_else(|| self.left_out.clone());
        let Trouble { cause, is_a_setting } =
            trouble.unwrap_or_else(|| Trouble::new("They cannot be found, or cannot be played."));
        Shortage {
            message: format!("There are no songs left that will play. {cause}"),
            is_offline,
            is_a_setting,
        }
    }

    fn start_loading(&mut self) -> Next {
        let Some(id) = self.deck.deal(&mut self.rng) else { return Next::NoneLeft };
        let (loader, mut task) = (self.loader.clone(), JoinSet::new());
        task.spawn(async move { loader.load(id).await });
        Next::Loading(id, task)
    }

    fn settle(&mut self, id: SongId, outcome: Result<Loaded, NotLoaded>) {
        let fault = match outcome {
            Ok(loaded) => return self.ready.push_back(Box::new(loaded)),
            Err(fault) => fault,
        };
        self.deck.discard(id);
        match fault {
            NotLoaded::Postponed => self.postpone(id),
            NotLoaded::Missing(dealt, cause) if self.not_found.len() < MOST_MARKED_MISSING => {
                self.loader.mark(dealt.key, Readiness::Missing);
                let song = dealt.listed.song;
                let artist =
                    if song.artist.is_empty() { String::new() } else { format!("{} – ", song.artist) };
                let cause = cause.map(|cause| format!(": {cause}")).unwrap_or_default();
                self.not_found.push(format!("{artist}{}{cause}", song.title.as_str()));
            }
            NotLoaded::Explicit => {
                self.left_out = Some(Trouble::with_a_setting(
                    "Explicit songs are left out. You can allow them in Settings.",
                ))
            }
            NotLoaded::Unplugged => self.left_out = Some(Trouble::new(UNPLUGGED)),
            NotLoaded::Missing(..) | NotLoaded::Removed => {}
        }
    }

    /// Once a service is not asked any more, every song that needs it waits, without each being tried.
    fn postpone(&mut self, id: SongId) {
        self.postponed.push(id);
        if self.keeps_order {
            self.postponed.extend(self.deck.discard_where(|_| true));
        } else if let Some(playable) = self.loader.songs_within_reach() {
            self.postponed.extend(self.deck.discard_where(|id| !playable.contains(&id)));
        }
    }
}
