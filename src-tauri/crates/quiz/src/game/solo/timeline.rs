//! Timeline for one player, who plays on until their lives are gone.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Game, Mode, Phase, Played};
use crate::Judge;
use crate::game::party::Id;
use crate::game::timeline::{Card, Gap, Placement, Table, TableView, Turn, corrected_year};
use crate::game::{Cue, Dealt, Outcome, Refusal};

const LIVES: usize = 3;
/// The table's only side.
const PLAYER: Id = 0;

/// What the player did with one song.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Placed {
    card: Card,
    /// Empty until the song is placed, and if the game was left.
    gaps: Vec<Gap>,
    /// A name that the judge refused.
    refused_name: Option<String>,
    earns_token: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SoloTimeline {
    table: TableView,
    lives: usize,
    most_lives: usize,
    has_tokens: bool,
    /// At an answer, a refused name that the player may say was right.
    claim: Option<String>,
}

impl Placed {
    pub(super) fn new(card: Card) -> Self {
        Self { card, gaps: Vec::new(), refused_name: None, earns_token: false }
    }
}

impl Game {
    /// Takes a game of Timeline up again, with the card that its row began with.
    pub fn with_first_card(self, first_card: Option<Card>) -> Self {
        Self { first_card, ..self }
    }

    pub fn first_card(&self) -> Option<&Card> {
        self.first_card.as_ref()
    }

    /// The player's row, oldest first. It is empty in other games.
    pub fn row(&self) -> Vec<Card> {
        self.table().map_or_else(Vec::new, |table| table.row_of(PLAYER).into_iter().cloned().collect())
    }

    /// The card that a song's round is played for. The game's first song becomes the row, and has no round.
    pub(super) fn card_to_place(&mut self, dealt: &Dealt) -> Option<Card> {
        let card = Card::of(dealt)?;
        let Some(table) = self.table() else {
            self.first_card = Some(card);
            return None;
        };
        // A resumed game has a new deck, which may deal a song that was already played.
        (!table.has_dealt(&dealt.song)).then_some(card)
    }

    pub(super) fn place(
        &mut self,
        placement: Placement,
        now: Duration,
        judge: Judge,
    ) -> Result<Cue, Refusal> {
        self.table().ok_or(Refusal::OutOfTurn)?.check(PLAYER, &placement.gaps)?;
        let Phase::Guessing(tries) = &mut self.phase else { return Err(Refusal::OutOfTurn) };
        let name = placement.marked_name(&tries.round.song, judge)?.filter(|_| self.rules.has_tokens);
        let placed = tries.placed.as_mut().ok_or(Refusal::OutOfTurn)?;
        placed.gaps = placement.gaps;
        placed.earns_token = name.as_ref().is_some_and(|(_, mark)| mark.is_right());
        placed.refused_name = name.filter(|_| !placed.earns_token).map(|(name, _)| name);
        let cue = tries.give_up(Outcome::Missed, now);
        let played = tries.result().ok_or(Refusal::OutOfTurn)?;
        self.end_round(played, cue, now);
        self.mark_latest_song();
        Ok(cue)
    }

    pub(super) fn correct_year(&mut self, typed: &str) -> Result<Cue, Refusal> {
        let Some(Played { answer, placed: Some(placed), .. }) = self.played.last_mut() else {
            return Err(Refusal::OutOfTurn);
        };
        placed.card.year = corrected_year(typed)?;
        answer.year = Some(placed.card.year);
        self.mark_latest_song();
        Ok(Cue::NoChange)
    }

    pub(super) fn claim_name(&mut self, is_claimed: bool) -> Result<Cue, Refusal> {
        self.claimable_name().ok_or(Refusal::OutOfTurn)?;
        let placed = self.played.last_mut().and_then(|played| played.placed.as_mut());
        placed.ok_or(Refusal::OutOfTurn)?.earns_token = is_claimed;
        Ok(Cue::NoChange)
    }

    pub(super) fn timeline_view(&self) -> Option<SoloTimeline> {
        let table = self.table().map(|table| table.view(&[PLAYER], self.is_answer_up()));
        (self.rules.mode == Mode::Timeline).then(|| SoloTimeline {
            table: table.unwrap_or_default(),
            lives: self.lives(),
            most_lives: LIVES,
            has_tokens: self.rules.has_tokens,
            claim: self.claimable_name(),
        })
    }

    fn claimable_name(&self) -> Option<String> {
        let placed = self.played.last()?.placed.as_ref()?;
        placed.refused_name.clone().filter(|_| self.is_answer_up() && !self.rules.strict)
    }

    /// Works out the outcome of the answer that is up, and whether it has ended the game.
    fn mark_latest_song(&mut self) {
        let is_won = self.table().and_then(|table| table.has_won_latest(PLAYER)) == Some(true);
        let Some(last) = self.played.last_mut().filter(|last| last.answer.outcome != Outcome::Left) else {
            return;
        };
        last.answer.outcome = if is_won { Outcome::Right } else { Outcome::Missed };
        let is_out_of_lives = self.lives() == 0;
        if let Phase::Reveal { is_last, .. } = &mut self.phase {
            *is_last = is_out_of_lives;
        }
    }

    fn lives(&self) -> usize {
        let misses = self.played.iter().filter(|played| played.answer.outcome == Outcome::Missed);
        LIVES.saturating_sub(misses.count())
    }

    fn table(&self) -> Option<Table> {
        let mut table = Table::new(self.first_card.clone()?);
        for Placed { card, gaps, earns_token, .. } in
            self.played.iter().filter_map(|played| played.placed.clone())
        {
            table.play(card, [Turn { side: PLAYER, gaps, earns_token }]);
        }
        Some(table)
    }
}
