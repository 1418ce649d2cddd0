//! Which songs a game is about, and in what order.

use std::collections::{HashMap, HashSet};

use hunch_quiz::{Deck, daily_order};
use rand::rngs::StdRng;

use crate::failure::Result;
use crate::store::{Card, Identity, Known, ListId, SongId, Store};

#[derive(Clone, Copy, PartialEq)]
pub enum Selection {
    Shuffled,
    Daily(u32),
    MissedMost,
}

pub struct Selected {
    pub deck: Deck<SongId>,
    pub size: usize,
}

pub fn select(store: &Store, lists: &[ListId], selection: Selection, rng: &mut StdRng) -> Result<Selected> {
    let mut cards = store.cards(lists)?;
    if lists.len() > 1 {
        let mut seen = HashSet::new();
        cards.retain(|card| seen.insert(card.identity));
    }
    // The day's song must not depend on this player's bans, so the order comes first.
    if let Selection::Daily(day) = selection {
        let mut keyed: Vec<_> = cards.iter().map(|&card| (card, card.match_key)).collect();
        daily_order(&mut keyed, day);
        cards = keyed.into_iter().map(|(card, _)| card).collect();
    }
    let banned = identities(store.bans()?);
    cards.retain(|card| !banned.contains(&card.identity));
    if selection == Selection::MissedMost {
        let missed = identities(store.missed_most()?);
        cards.retain(|card| missed.contains(&card.identity));
    }
    let size = cards.len();
    let deck = match selection {
        Selection::Daily(_) => Deck::stacked(ids(cards)),
        Selection::Shuffled | Selection::MissedMost => heard_last(cards, store.heard_lately()?, rng),
    };
    Ok(Selected { deck, size })
}

/// A shuffled deck in which the songs heard `lately`, given latest first, come after the others.
fn heard_last(mut cards: Vec<Card>, lately: Vec<Identity>, rng: &mut StdRng) -> Deck<SongId> {
    let last_heard: HashMap<Identity, usize> = lately.into_iter().rev().zip(0..).collect();
    let mut heard: Vec<Card> = cards.extract_if(.., |card| last_heard.contains_key(&card.identity)).collect();
    heard.sort_by_key(|card| last_heard[&card.identity]);
    Deck::new(ids(cards), ids(heard), rng)
}

fn identities(songs: Vec<Known>) -> HashSet<Identity> {
    songs.iter().map(|song| song.identity).collect()
}

fn ids(cards: Vec<Card>) -> Vec<SongId> {
    cards.iter().map(|card| card.id).collect()
}
