//! The order in which a game plays its songs.

use rand::seq::{SliceRandom, index};
use rand::{Rng, RngExt};

/// Deals cards at random, none twice until all have been dealt.
pub struct Deck<T> {
    /// Dealt from the back.
    waiting: Vec<T>,
    dealt: Vec<T>,
    /// Whether the cards are reshuffled and dealt again once all have been dealt.
    starts_again: bool,
}

impl<T: Copy + PartialEq> Deck<T> {
    /// `fresh` cards come first, at random, then those `heard` lately, which are given oldest first.
    pub fn new(mut fresh: Vec<T>, mut heard: Vec<T>, rng: &mut impl Rng) -> Self {
        fresh.shuffle(rng);
        shuffle_halves(&mut heard, rng);
        heard.extend(fresh);
        Self { waiting: heard, dealt: Vec::new(), starts_again: true }
    }

    /// A deck that deals `cards` in the order given.
    pub fn stacked(mut cards: Vec<T>) -> Self {
        cards.reverse();
        Self { waiting: cards, dealt: Vec::new(), starts_again: true }
    }

    /// The same deck, but it deals no card twice.
    pub fn once_through(self) -> Self {
        Self { starts_again: false, ..self }
    }

    /// Whether every card has been dealt, and none will be again.
    pub fn is_played_out(&self) -> bool {
        !self.starts_again && self.waiting.is_empty() && !self.dealt.is_empty()
    }

    /// How many cards are in the game, dealt or not.
    pub fn len(&self) -> usize {
        self.waiting.len() + self.dealt.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn any(&self, test: impl Fn(T) -> bool) -> bool {
        self.waiting.iter().chain(&self.dealt).any(|&card| test(card))
    }

    /// `None` once every card has been discarded, or the deck is played out.
    pub fn deal(&mut self, rng: &mut impl Rng) -> Option<T> {
        if self.waiting.is_empty() && self.starts_again {
            self.waiting = std::mem::take(&mut self.dealt);
            shuffle_halves(&mut self.waiting, rng);
        }
        let card = self.waiting.pop()?;
        self.dealt.push(card);
        Some(card)
    }

    /// Deals the next waiting card that passes a test, ahead of its turn.
    pub fn deal_where(&mut self, test: impl Fn(T) -> bool) -> Option<T> {
        let card = self.waiting.remove(self.waiting.iter().rposition(|&card| test(card))?);
        self.dealt.push(card);
        Some(card)
    }

    /// Puts a discarded card anywhere among those that are waiting.
    pub fn shuffle_in(&mut self, card: T, rng: &mut impl Rng) {
        self.waiting.insert(rng.random_range(0..=self.waiting.len()), card);
    }

    /// Takes a card out of the game.
    pub fn discard(&mut self, card: T) {
        // It is nearly always the card just dealt, which is found without a walk through the deck.
        match self.dealt.iter().rposition(|&dealt| dealt == card) {
            Some(at) => drop(self.dealt.remove(at)),
            None => self.waiting.retain(|&waiting| waiting != card),
        }
    }

    /// Takes out every card that passes a test, and gives them.
    pub fn discard_where(&mut self, test: impl Fn(T) -> bool) -> Vec<T> {
        let mut discarded: Vec<T> = self.waiting.extract_if(.., |card| test(*card)).collect();
        discarded.extend(self.dealt.extract_if(.., |card| test(*card)));
        discarded
    }

    /// Moves the waiting cards that pass a test to the top.
    pub fn put_on_top(&mut self, test: impl Fn(T) -> bool) {
        self.waiting.sort_by_key(|&card| test(card));
    }

    /// Takes back discarded cards, to be dealt after those that are waiting.
    pub fn restore(&mut self, cards: impl IntoIterator<Item = T>) {
        let pile = if self.starts_again { &mut self.dealt } else { &mut self.waiting };
        pile.splice(..0, cards);
    }

    /// Up to `count` cards at random, dealt or not, which stay where they are.
    pub fn sample(&self, count: usize, rng: &mut impl Rng) -> Vec<T> {
        let size = self.len();
        let card = |at| *self.waiting.get(at).unwrap_or_else(|| &self.dealt[at - self.waiting.len()]);
        index::sample(rng, size, count.min(size)).into_iter().map(card).collect()
    }
}

/// Turns cards in the order they were heard into a random order for dealing from the back, in
/// which the older half comes first. So a song never follows itself closely.
fn shuffle_halves<T>(cards: &mut [T], rng: &mut impl Rng) {
    cards.reverse();
    let (newer, older) = cards.split_at_mut(cards.len() / 2);
    newer.shuffle(rng);
    older.shuffle(rng);
}
