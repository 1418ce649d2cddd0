//! Keeps a few songs loaded ahead of the game, and replaces those that will not play.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use hunch_messages::{Message, message};
use hunch_quiz::game::Question;
use hunch_quiz::{Deck, SongKey};
use hunch_sources::{ListedSong, packs};
use rand::rngs::StdRng;
use serde::Serialize;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{Instant, sleep_until};
use ts_rs::TS;

use crate::deadline::reached;
use crate::queries::songs::first_releases::Years;
use crate::queries::songs::readiness::Readiness;
use crate::queries::songs::search::Card;
use crate::queries::{SongId, SongStore};
use crate::supply::loader::{Loaded, Loader, NotLoaded};
use crate::supply::providers::provider::Trouble;

/// Preload three songs, so that a failed lookup does not delay the next round.
const MOST_READY: usize = 3;
/// An unplugged drive loses thousands of songs at once, and marking each would take minutes.
const MOST_MARKED_MISSING: usize = 200;
/// How many songs wrong choices are drawn from: enough that some share the answer's era and genre.
const SAMPLED: usize = 60;

/// While songs are ready, the next is not decoded until a round's own sound has had time to start.
const HEAD_START: Duration = Duration::from_millis(200);
/// If no song is ready and a load takes longer than this, a song that needs fewer shop calls is loaded too.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Dealer {
    store: SongStore,
    loader: Arc<Loader>,
    deck: Deck<Card>,
    /// How many songs the game began with, banned or not.
    size: usize,
    rng: StdRng,
    ready: VecDeque<Box<Loaded>>,
    /// At most two: the song whose turn it is, and one that is overtaking it.
    loading: Vec<Loading>,
    /// Dropping this stops the downloads.
    tasks: JoinSet<Result<Loaded, NotLoaded>>,
    /// No song is left that could be tried.
    is_used_up: bool,
    /// Songs that are out of the deck only because a service is out of reach.
    postponed: Vec<Card>,
    banned: Vec<Card>,
    /// The first songs that could not be played, as "Artist – Title", with the cause unless it was not found.
    not_found: Vec<Message>,
    /// Why songs have been left out that are neither missing nor out of a service's reach.
    left_out: Option<Trouble>,
    keeps_order: bool,
    /// The years that the songs are played with, in place of their entries' own.
    years: Option<Years>,
    last_dealt: Instant,
}

struct Loading {
    card: Card,
    task: AbortHandle,
    /// When another song may overtake it. `None` if no other would be quicker.
    overtaken_at: Option<Instant>,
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
    pub message: Message,
    /// A service is out of reach, so the tunes that need none would do.
    pub is_offline: bool,
    /// The player can mend it in Settings.
    pub is_a_setting: bool,
    /// Nothing is wrong: a game that plays each song once has had them all.
    pub is_played_out: bool,
}

impl Dealer {
    pub fn new(store: SongStore, loader: Loader, deck: Deck<Card>, banned: Vec<Card>, rng: StdRng) -> Self {
        let (ready, loading, tasks, postponed, not_found) = Default::default();
        Self {
            store,
            loader: Arc::new(loader),
            size: deck.len() + banned.len(),
            deck,
            rng,
            ready,
            loading,
            tasks,
            is_used_up: false,
            postponed,
            banned,
            not_found,
            left_out: None,
            keeps_order: false,
            years: None,
            last_dealt: Instant::now(),
        }
    }

    /// With `keeps_order`, no song is dealt in place of one that is only out of reach. The daily song needs this,
    /// to be the same for everyone.
    pub fn keeping_order(self, keeps_order: bool) -> Self {
        Self { keeps_order, ..self }
    }

    pub fn with_years(self, years: Option<Years>) -> Self {
        Self { years, ..self }
    }

    /// Whether a folded name answers this question for another song. Such a guess is not forgiven as a typo.
    pub fn is_another_answer(&self, question: Option<Question>, name: &str) -> bool {
        let is_a_title = || self.store.has_song_named(&self.loader.lists, name).unwrap_or(false);
        packs::has_artist_or_film(name) || question == Some(Question::Title) && is_a_title()
    }

    /// Whether [`Self::prepare`] has anything to do, in a game with so many rounds yet to begin.
    pub fn has_work(&self, rounds_to_come: usize) -> bool {
        // In a short list, looking further ahead would load a song twice over.
        let wanted = MOST_READY.min(self.deck.len().saturating_sub(1).max(1)).min(rounds_to_come);
        !self.loading.is_empty() || !self.is_used_up && self.ready.len() < wanted
    }

    /// Tries one more song. It is safe to cancel, and to call again.
    pub async fn prepare(&mut self) {
        if self.loading.is_empty() {
            if !self.ready.is_empty() {
                sleep_until(self.last_dealt + HEAD_START).await;
            }
            let Some(card) = self.deck.deal(&mut self.rng) else { return self.is_used_up = true };
            self.start_loading(card);
        }
        let overtaken_at = match &self.loading[..] {
            [only] if self.ready.is_empty() && !self.keeps_order => only.overtaken_at,
            _ => None,
        };
        tokio::select! {
            Some(finished) = self.tasks.join_next_with_id() => {
                // A loader that panics costs only its song.
                let (task, outcome) = finished.unwrap_or_else(|error| (error.id(), Err(NotLoaded::Removed)));
                if let Some(at) = self.loading.iter().position(|loading| loading.task.id() == task) {
                    let card = self.loading.remove(at).card;
                    self.finish_loading(card, outcome);
                }
            }
            () = reached(overtaken_at) => self.overtake(),
        }
    }

    /// Starts to load a song that has not had its turn, and that needs less of the shops than the slow one.
    fn overtake(&mut self) {
        let slow = self.loading[0].card.id;
        let mut quicker = self.loader.songs_by_speed().into_iter().take_while(|songs| !songs.contains(&slow));
        match quicker.find_map(|songs| self.deck.deal_where(|card| songs.contains(&card.id))) {
            Some(card) => self.start_loading(card),
            None => self.loading[0].overtaken_at = None,
        }
    }

    pub fn deal(&mut self) -> Deal {
        match self.ready.pop_front() {
            Some(loaded) => {
                self.last_dealt = Instant::now();
                Deal::Song(loaded)
            }
            None if self.is_used_up => Deal::NoneLeft(self.shortage()),
            None => Deal::NotYet,
        }
    }

    /// Puts the postponed songs back, in case the connection is back.
    pub fn try_again(&mut self) {
        self.loader.outages.allow_one_more_try();
        self.is_used_up &= self.postponed.is_empty();
        self.deck.restore(self.postponed.drain(..));
    }

    /// Takes out the songs that have been banned since, and puts back those that have been allowed.
    pub fn follow_bans(&mut self) -> hunch_store::Result<()> {
        if self.keeps_order {
            return Ok(());
        }
        let bans: HashSet<SongKey> = self.store.banned_songs()?.into_iter().collect();
        let is_banned = |card: Card| bans.contains(&card.match_key);
        for allowed in self.banned.extract_if(.., |card| !is_banned(*card)) {
            self.deck.shuffle_in(allowed, &mut self.rng);
            self.is_used_up = false;
        }
        self.banned.extend(self.deck.discard_where(is_banned));
        self.banned.extend(self.postponed.extract_if(.., |card| is_banned(*card)));
        // In a short list, the song that has just been heard may be on its way again.
        self.ready.retain(|loaded| self.banned.iter().all(|card| card.id != loaded.id));
        self.loading
            .extract_if(.., |loading| is_banned(loading.card))
            .for_each(|loading| loading.task.abort());
        Ok(())
    }

    pub fn song_count(&self) -> usize {
        self.deck.len()
    }

    pub fn has(&self, song: SongKey) -> bool {
        self.deck.any(|card| card.match_key == song)
    }

    pub fn is_banned(&self, id: SongId) -> bool {
        self.banned.iter().any(|card| card.id == id)
    }

    pub fn not_found(&self) -> &[Message] {
        &self.not_found
    }

    /// Some of the game's songs, at random.
    pub fn sample(&mut self) -> Vec<ListedSong> {
        let cards = self.deck.sample(SAMPLED, &mut self.rng);
        cards.into_iter().filter_map(|card| Some(self.store.song(card.id).ok()?.listed)).collect()
    }

    fn shortage(&self) -> Shortage {
        if self.deck.is_played_out() && self.postponed.is_empty() {
            let message = message!("shortage-played-out");
            return Shortage { message, is_offline: false, is_a_setting: false, is_played_out: true };
        }
        let outage = self.loader.trouble();
        let is_offline = outage.as_ref().is_some_and(|outage| !outage.is_a_setting);
        let all_banned = (self.banned.len() >= self.size).then(|| Trouble::new(message!("lack-all-banned")));
        let trouble = all_banned.or(outage).or_else(|| self.left_out.clone());
        let Trouble { cause, is_a_setting } =
            trouble.unwrap_or_else(|| Trouble::new(message!("shortage-not-found")));
        Shortage {
            message: Message::joined([message!("shortage-none-left"), cause], " "),
            is_offline,
            is_a_setting,
            is_played_out: false,
        }
    }

    fn start_loading(&mut self, card: Card) {
        let loader = self.loader.clone();
        let task = self.tasks.spawn(async move { loader.load(card.id).await });
        self.loading.push(Loading { card, task, overtaken_at: Some(Instant::now() + PATIENCE) });
    }

    fn finish_loading(&mut self, card: Card, outcome: Result<Loaded, NotLoaded>) {
        let fault = match outcome {
            Ok(mut loaded) => {
                if let Some(years) = &self.years {
                    loaded.song.year = years.get(&card.match_key).copied();
                }
                return self.ready.push_back(Box::new(loaded));
            }
            Err(fault) => fault,
        };
        self.deck.discard(card);
        match fault {
            NotLoaded::Postponed => self.postpone(card),
            NotLoaded::Missing(dealt, cause) if self.not_found.len() < MOST_MARKED_MISSING => {
                self.loader.mark(dealt.key, Readiness::Missing);
                let song = dealt.listed.song;
                let artist =
                    if song.artist.is_empty() { String::new() } else { format!("{} – ", song.artist) };
                let song = Message::plain(format!("{artist}{}", song.title.as_str()));
                self.not_found.push(match cause {
                    Some(cause) => message!("shortage-song", song, cause),
                    None => song,
                });
            }
            NotLoaded::Explicit => {
                self.left_out = Some(Trouble::with_a_setting(message!("shortage-explicit")))
            }
            NotLoaded::Unplugged => self.left_out = Some(Trouble::new(message!("lack-unplugged"))),
            NotLoaded::Missing(..) | NotLoaded::Removed => {}
        }
    }

    /// Once a service is not asked any more, every song that needs it waits, without each being tried.
    fn postpone(&mut self, card: Card) {
        self.postponed.push(card);
        if self.keeps_order {
            self.postponed.extend(self.deck.discard_where(|_| true));
        } else if let Some(playable) = self.loader.songs_within_reach() {
            self.postponed.extend(self.deck.discard_where(|card| !playable.contains(&card.id)));
        }
    }
}
