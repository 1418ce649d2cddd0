//! Keeps one song loaded ahead of the game, and replaces those that will not play.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use hunch_music::starter;
use hunch_quiz::{Deck, Song, SongKey, daily_order};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use tokio::task::JoinSet;

use super::loader::{Loaded, Unplayable, load};
use crate::app::App;
use crate::error::Result;
use crate::store::{Known, ListId, SongId};

/// After this many songs in a row fail for want of iTunes, the round stops asking it. With the
/// network's own limits, that bounds how long a game can hang on a bad connection.
const UNREACHABLE_IN_A_ROW: u32 = 3;
/// The same for songs that iTunes does not have, each of which uses up a call.
const DEAD_IN_A_ROW: u32 = 30;

/// Which songs a game is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Selection {
    Shuffled,
    Daily(u32),
    MissedMost,
}

pub struct Dealer {
    app: Arc<App>,
    deck: Deck<SongId>,
    pub size: usize,
    pub rng: StdRng,
    /// Holds at most one task. Dropping it stops the download.
    loading: JoinSet<(SongId, Option<Song>, Result<Loaded, Unplayable>)>,
    ready: Option<Loaded>,
    /// Songs that are out only because iTunes is.
    shelved: Vec<SongId>,
    /// In this game. One of them may be loading still.
    banned: Vec<SongId>,
    unreachable: u32,
    dead: u32,
    /// Why iTunes was last out of reach.
    pub trouble: Option<String>,
    /// The first songs that could not be found, as "Artist – Title".
    pub not_found: Vec<String>,
}

impl Dealer {
    pub fn new(app: &Arc<App>, lists: &[ListId], selection: Selection, mut rng: StdRng) -> Result<Self> {
        let mut cards = app.store.cards(lists)?;
        if lists.len() > 1 {
            cards.sort_unstable_by_key(|&(id, key)| (key, id));
            cards.dedup_by_key(|&mut (_, key)| key);
        }
        // The day's song must not depend on this player's bans, so the order comes first.
        if let Selection::Daily(day) = selection {
            daily_order(&mut cards, day);
        }
        let keys = |songs: Vec<Known>| songs.iter().map(|song| song.key).collect::<HashSet<SongKey>>();
        let banned = keys(app.store.bans()?);
        cards.retain(|(_, key)| !banned.contains(key));
        if selection == Selection::MissedMost {
            let missed = keys(app.store.missed_most()?);
            cards.retain(|(_, key)| missed.contains(key));
        }
        let size = cards.len();
        let deck = if let Selection::Daily(_) = selection {
            Deck::stacked(cards.into_iter().map(|(id, _)| id).collect())
        } else {
            let lately: HashMap<SongKey, usize> =
                app.store.heard_lately()?.into_iter().rev().zip(0..).collect();
            let mut heard: Vec<_> = cards.extract_if(.., |(_, key)| lately.contains_key(key)).collect();
            heard.sort_by_key(|(_, key)| lately[key]);
            let ids = |cards: Vec<(SongId, SongKey)>| cards.into_iter().map(|(id, _)| id).collect();
            Deck::new(ids(cards), ids(heard), &mut rng)
        };
        Ok(Self {
            app: app.clone(),
            deck,
            size,
            rng,
            loading: JoinSet::new(),
            ready: None,
            shelved: Vec::new(),
            banned: Vec::new(),
            unreachable: 0,
            dead: 0,
            trouble: None,
            not_found: Vec::new(),
        })
    }

    /// Whether [`Self::prepare`] has nothing more to do.
    pub fn is_ready(&self) -> bool {
        self.ready.is_some()
    }

    pub fn take(&mut self) -> Option<Loaded> {
        self.ready.take()
    }

    /// Loads songs until one is ready. False if none is left that plays. Safe to cancel.
    pub async fn prepare(&mut self) -> bool {
        while self.ready.is_none() {
            if self.loading.is_empty() {
                let Some(id) = self.deck.deal(&mut self.rng) else { return false };
                let (app, online) =
                    (self.app.clone(), self.unreachable < UNREACHABLE_IN_A_ROW && self.dead < DEAD_IN_A_ROW);
                self.loading.spawn(async move {
                    let Ok(song) = app.store.song(id) else { return (id, None, Err(Unplayable::NotTried)) };
                    (id, Some(song.clone()), load(&app, id, song, online).await)
                });
            }
            if let Some(Ok((id, song, result))) = self.loading.join_next().await
                && !self.banned.contains(&id)
            {
                self.settle(id, song, result);
            }
        }
        true
    }

    /// Gives iTunes one more try, in case the connection is back. Says whether any song waits for it.
    pub fn try_again(&mut self) -> bool {
        let has_waiting = !self.shelved.is_empty();
        self.unreachable = self.unreachable.min(UNREACHABLE_IN_A_ROW - 1);
        self.dead = self.dead.min(DEAD_IN_A_ROW - 1);
        self.deck.restore(self.shelved.drain(..));
        has_waiting
    }

    fn settle(&mut self, id: SongId, song: Option<Song>, result: Result<Loaded, Unplayable>) {
        if song.is_some() && matches!(result, Err(Unplayable::Unreachable(_) | Unplayable::NotTried)) {
            self.shelved.push(id);
        }
        match result {
            Ok(loaded) => {
                if matches!(loaded.song.source, hunch_quiz::Source::Store(_)) {
                    (self.unreachable, self.dead, self.trouble) = (0, 0, None);
                }
                let _ = self.app.store.set_song_missing(id, false);
                self.ready = Some(loaded);
                return;
            }
            Err(Unplayable::Unreachable(error)) => {
                (self.unreachable, self.trouble) = (self.unreachable + 1, Some(error.to_string()))
            }
            Err(Unplayable::NotTried) => {}
            Err(fault) => {
                self.dead += u32::from(matches!(fault, Unplayable::Dead));
                // An unplugged drive loses thousands of songs at once, and marking each would take minutes.
                if let Some(song) = song.filter(|_| self.not_found.len() < 200) {
                    let _ = self.app.store.set_song_missing(id, true);
                    self.not_found.push(
                        [&song.artist, song.title.as_str()].join(" – ").trim_start_matches(" – ").into(),
                    );
                }
            }
        }
        self.deck.discard(id);
    }

    /// Stops loading, and frees what is loaded.
    pub fn rest(&mut self) {
        (self.loading, self.ready) = (JoinSet::new(), None);
    }

    pub fn ban(&mut self, id: SongId) {
        self.deck.discard(id);
        self.banned.push(id);
        // In a short list, the same song may be next.
        self.shelved.retain(|&shelved| shelved != id);
        self.ready.take_if(|ready| ready.id == id);
    }

    /// Songs to draw decoys from: the game's own, then the starter pack for lists that are too short.
    pub fn decoys(&mut self) -> Vec<Song> {
        let mut tunes = starter::songs();
        tunes.shuffle(&mut self.rng);
        self.deck
            .sample(12, &mut self.rng)
            .into_iter()
            .filter_map(|id| self.app.store.song(id).ok())
            .chain(tunes)
            .collect()
    }
}
