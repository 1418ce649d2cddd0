//! Which songs a game is about, and in what order.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use fnv::FnvHashSet;
use hunch_app_base::{Failure, Result};
use hunch_messages::{Message, message};
use hunch_quiz::game::Question;
use hunch_quiz::game::timeline::{self, YearsLack};
use hunch_quiz::{Deck, SongKey, daily_order};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::queries::rounds::PlayedSong;
use crate::queries::songs::first_releases::Years;
use crate::queries::songs::search::{Card, Criteria};
use crate::queries::{ListId, SongId, SongStore};
use crate::supply::filter::Filter;
use crate::supply::providers::drives::unplugged_roots;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Selection {
    /// Those that pass a filter, and have an answer to one of the questions.
    Narrowed(Filter, Vec<Question>),
    /// Those that pass a filter, and whose year of first release is known.
    Timeline(Filter),
    Daily(u32),
    MissedMost,
}

impl Selection {
    pub fn all() -> Self {
        Self::Narrowed(Filter::default(), vec![Question::Title])
    }

    pub fn filter(&self) -> Filter {
        match self {
            Self::Narrowed(filter, _) | Self::Timeline(filter) => filter.clone(),
            Self::Daily(_) | Self::MissedMost => Filter::default(),
        }
    }
}

/// The songs of some lists that a game may play.
pub struct Selected {
    cards: Vec<Card>,
    /// Those that only a ban keeps out. They join the game if it is lifted.
    pub banned: Vec<Card>,
    /// Each song's year, if the game is Timeline.
    pub years: Option<Years>,
    /// Why they make no game, if they do not.
    lack: Option<Message>,
    is_in_order: bool,
}

/// A song that is `begun` is played to its end, even if it has been banned since.
pub fn select(
    store: &SongStore,
    lists: &[ListId],
    selection: &Selection,
    begun: Option<SongKey>,
) -> Result<Selected> {
    let mut selected = Selected {
        cards: Vec::new(),
        banned: Vec::new(),
        years: None,
        lack: None,
        is_in_order: matches!(selection, Selection::Daily(_)),
    };
    let narrowing = match selection {
        Selection::Narrowed(filter, questions) => Some((filter, &questions[..])),
        Selection::Timeline(filter) => Some((filter, &[][..])),
        Selection::Daily(_) | Selection::MissedMost => None,
    };
    let mut cards = match narrowing {
        Some((filter, questions)) if store.has_song(lists, &Criteria::default())? => {
            let mut cards = store.cards(lists, &filter.criteria(questions))?;
            if !filter.artist.is_empty() {
                let entries = cards.iter().map(|card| card.id).collect();
                let theirs = filter.by_its_artist(store, lists, &entries)?;
                cards.retain(|card| theirs.contains(&card.id));
            }
            if filter.only_missed {
                keep_only(&mut cards, store.missed()?);
            }
            selected.note_if_empty(&cards, why_none_fits(filter, questions));
            cards
        }
        _ => store.cards(lists, &Criteria::default())?,
    };
    if !cards.is_empty() {
        leave_out_unplugged(store, lists, &mut cards)?;
        selected.note_if_empty(&cards, message!("lack-unplugged"));
    }
    let mut seen = FnvHashSet::with_capacity_and_hasher(cards.len(), Default::default());
    cards.retain(|card| seen.insert(card.match_key));
    match selection {
        // The day's song must not depend on this player's bans, so the order comes first.
        &Selection::Daily(day) => {
            let mut keyed: Vec<_> = cards.iter().map(|&card| (card, card.match_key)).collect();
            daily_order(&mut keyed, day);
            cards = keyed.into_iter().map(|(card, _)| card).collect();
        }
        Selection::MissedMost => {
            keep_only(&mut cards, store.missed_most()?);
            selected.note_if_empty(&cards, message!("lack-none-missed"));
        }
        Selection::Narrowed(..) | Selection::Timeline(_) => {}
    }
    selected.note_if_empty(&cards, message!("lack-no-songs"));
    let banned = FnvHashSet::from_iter(store.banned_songs()?);
    let is_barred = |card: &mut Card| banned.contains(&card.match_key) && Some(card.match_key) != begun;
    selected.banned = cards.extract_if(.., is_barred).collect();
    selected.note_if_empty(&cards, message!("lack-all-banned"));
    selected.cards = cards;
    if let Selection::Timeline(_) = selection {
        selected.keep_only_dated(store.first_releases()?);
    }
    Ok(selected)
}

/// How many songs [`Selection::all`] gives. Reading a card for each would hold up the Songs screen of a large library.
pub fn count_all(store: &SongStore, lists: &[ListId]) -> Result<usize> {
    for &list in lists {
        if !unplugged_roots(store.roots(list)?).is_empty() {
            return Ok(select(store, lists, &Selection::all(), None)?.count());
        }
    }
    Ok(store.count_unbanned(lists)?)
}

fn why_none_fits(filter: &Filter, questions: &[Question]) -> Message {
    match questions {
        [Question::Film] if *filter == Filter::default() => message!("lack-no-films"),
        [Question::Year] if *filter == Filter::default() => message!("lack-no-years"),
        _ => message!("lack-none-fits"),
    }
}

/// Trying thousands of songs one by one would take long, and would only say the same.
fn leave_out_unplugged(store: &SongStore, lists: &[ListId], cards: &mut Vec<Card>) -> Result<()> {
    for &list in lists {
        let roots = unplugged_roots(store.roots(list)?);
        if roots.is_empty() {
            continue;
        }
        let roots: HashSet<&Path> = roots.iter().map(PathBuf::as_path).collect();
        let is_unplugged = |path: PathBuf| path.ancestors().any(|above| roots.contains(above));
        let mut songs = store.all_songs(list)?;
        songs.retain(|song| !song.listed.by_name && song.listed.path().is_some_and(is_unplugged));
        let unplugged: HashSet<SongId> = songs.iter().map(|song| song.id).collect();
        cards.retain(|card| !unplugged.contains(&card.id));
    }
    Ok(())
}

fn keep_only(cards: &mut Vec<Card>, songs: Vec<PlayedSong>) {
    let kept: HashSet<SongKey> = songs.iter().map(|song| song.key).collect();
    cards.retain(|card| kept.contains(&card.match_key));
}

impl Selected {
    pub fn count(&self) -> usize {
        self.cards.len()
    }

    pub fn has(&self, song: SongKey) -> bool {
        self.cards.iter().any(|card| card.match_key == song)
    }

    pub fn lack(&self) -> Option<Message> {
        self.lack.clone()
    }

    /// The songs in `first` are dealt first, and those heard lately last.
    pub fn into_deck(self, store: &SongStore, first: &[SongKey], rng: &mut StdRng) -> Result<Deck<Card>> {
        if let Some(lack) = self.lack {
            return Err(Failure::unavailable(lack));
        }
        let mut deck = match &self.years {
            Some(years) => spread_over_years(self.cards, years, store.heard_lately()?, rng),
            None if self.is_in_order => Deck::stacked(self.cards),
            None => heard_last(self.cards, store.heard_lately()?, rng),
        };
        deck.put_on_top(|card| first.contains(&card.match_key));
        Ok(deck)
    }

    fn keep_only_dated(&mut self, years: Years) {
        self.cards.retain(|card| years.contains_key(&card.match_key));
        self.banned.retain(|card| years.contains_key(&card.match_key));
        let lack =
            timeline::lack_of(self.cards.iter().map(|card| years[&card.match_key])).map(|lack| match lack {
                YearsLack::TooFew => message!("lack-few-years"),
                YearsLack::TooNarrow => message!("lack-close-years"),
            });
        (self.lack, self.years) = (self.lack.take().or(lack), Some(years));
    }

    /// The first step that leaves no song is the one to blame.
    fn note_if_empty(&mut self, cards: &[Card], lack: Message) {
        self.lack = self.lack.take().or(cards.is_empty().then_some(lack));
    }
}

/// A shuffled deck in which the songs heard `lately`, given latest first, come after the others.
fn heard_last(mut cards: Vec<Card>, lately: Vec<SongKey>, rng: &mut StdRng) -> Deck<Card> {
    let last_heard: HashMap<SongKey, usize> = lately.into_iter().rev().zip(0..).collect();
    let mut heard: Vec<Card> =
        cards.extract_if(.., |card| last_heard.contains_key(&card.match_key)).collect();
    heard.sort_by_key(|card| last_heard[&card.match_key]);
    Deck::new(cards, heard, rng)
}

/// A deck that deals each song once, from all over the years. The songs heard `lately` come after the others.
fn spread_over_years(
    mut cards: Vec<Card>,
    years: &Years,
    lately: Vec<SongKey>,
    rng: &mut StdRng,
) -> Deck<Card> {
    let lately = FnvHashSet::from_iter(lately);
    cards.shuffle(rng);
    // Spreading keeps the order within each period, so a period whose songs have all been heard still has its turn.
    cards.sort_by_key(|card| lately.contains(&card.match_key));
    Deck::stacked(timeline::spread(cards, |card| years[&card.match_key])).once_through()
}
