//! What has happened in a party's game. Only this is kept, and every score follows from it.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::timeline::Placing;
use super::{AnswerMode, Id, Reply};
use crate::game::timeline::{Card, Table};
use crate::game::{Answer, Mark, Refusal};

/// A right answer earns this much extra for each right answer in a row before it, up to `MOST_STREAK_BONUS`.
const STREAK_BONUS: u32 = 50;
const MOST_STREAK_BONUS: u32 = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Move {
    /// The points that a latecomer starts with.
    Opening {
        member: Id,
        points: u32,
    },
    /// In Timeline, the card that every row begins with, and the side whose row a latecomer starts with.
    FirstCard(Card),
    OpeningRow {
        member: Id,
        from: Id,
    },
    Round(Box<Finished>),
}

/// A round whose answer has been shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Finished {
    pub answer: Answer,
    /// The answer to the round's question.
    pub solution: String,
    pub choices: Vec<String>,
    pub way: AnswerMode,
    pub attempts: Vec<Attempt>,
    /// Those whom the host has yet to mark. The last is next.
    pub unmarked: Vec<Buzz>,
    /// Each side's wager, if it is the final.
    pub wagers: Option<BTreeMap<Id, u32>>,
    /// In Timeline, where the song was put. The attempts are then the names that were given for a token.
    #[serde(default)]
    pub placing: Option<Placing>,
    /// Its answer is still on the screen.
    pub is_up: bool,
}

/// A player's claim to answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Buzz {
    pub player: Id,
    pub side: Id,
    /// How much of the song had played.
    pub time: Duration,
    /// What an exact answer was worth just then. A later hint takes nothing from it.
    pub worth: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Attempt {
    pub by: Buzz,
    pub mark: Mark,
    /// `None` if it was spoken, or never came.
    pub reply: Option<Reply>,
    /// The host has counted it, although the judge refused it.
    pub is_accepted: bool,
    /// The host has taken its text off the screens.
    pub is_hidden: bool,
}

/// How things stand after some moves. Each map is of players and of teams.
#[derive(Default)]
pub(super) struct Scores {
    points: BTreeMap<Id, u32>,
    /// Timeline's rows. With these, a side's points are its cards.
    pub table: Option<Table>,
    /// What the latest round gave or took.
    pub gains: BTreeMap<Id, i64>,
    /// How many rounds in a row each has got right, up to the latest.
    pub streaks: BTreeMap<Id, u32>,
}

impl Attempt {
    pub fn new(by: Buzz, mark: Mark, reply: Option<Reply>) -> Self {
        Self { by, mark, reply, is_accepted: false, is_hidden: false }
    }

    pub fn is_right(&self) -> bool {
        self.is_accepted || self.mark.is_right()
    }

    pub fn points(&self) -> u32 {
        if self.is_accepted { self.by.worth } else { self.mark.share_of(self.by.worth) }
    }

    pub fn typed(&self) -> Option<&str> {
        if let Some(Reply::Text(typed)) = &self.reply { Some(typed) } else { None }
    }

    /// Whether the judge has refused its words. A year is right or wrong beyond doubt.
    pub fn is_open_to_appeal(&self) -> bool {
        self.typed().is_some() && !self.mark.is_right() && self.mark.years_out.is_none()
    }
}

impl Finished {
    /// The right answers, the fastest first.
    pub fn right_answers(&self) -> Vec<&Attempt> {
        let mut right: Vec<_> = self.attempts.iter().filter(|attempt| attempt.is_right()).collect();
        right.sort_by_key(|attempt| attempt.by.time);
        right
    }

    /// Whom the host is to mark. Among buzzers, a right answer leaves nobody else a turn.
    pub fn answerer(&self) -> Option<Buzz> {
        let is_won = self.way.has_buzzers() && self.attempts.iter().any(Attempt::is_right);
        self.unmarked.last().copied().filter(|_| !is_won)
    }

    pub fn mark(&mut self, is_right: bool) -> Result<(), Refusal> {
        let buzz = self.answerer().ok_or(Refusal::OutOfTurn)?;
        self.unmarked.pop();
        self.attempts.push(Attempt::new(buzz, Mark::plain(is_right), None));
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.way.is_marked_in_turn() && !self.attempts.is_empty()
    }

    /// The answer goes back to be marked again, so no number of Undos loses one.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let can_undo = self.can_undo();
        self.unmarked.push(self.attempts.pop_if(|_| can_undo).ok_or(Refusal::OutOfTurn)?.by);
        Ok(())
    }

    /// The typed guess at this place among the attempts.
    pub fn guess(&mut self, at: usize) -> Result<&mut Attempt, Refusal> {
        self.attempts.get_mut(at).filter(|attempt| attempt.typed().is_some()).ok_or(Refusal::OutOfTurn)
    }

    /// Counts a guess that the judge refused, or a name that was said aloud for a token. Or takes that back.
    pub fn accept(&mut self, at: usize, is_accepted: bool) -> Result<(), Refusal> {
        let is_timeline = self.placing.is_some();
        let is_open =
            |attempt: &&mut Attempt| attempt.is_open_to_appeal() || is_timeline && attempt.reply.is_none();
        self.attempts.get_mut(at).filter(is_open).ok_or(Refusal::OutOfTurn)?.is_accepted = is_accepted;
        Ok(())
    }
}

impl Scores {
    pub fn of(moves: &[Move]) -> Self {
        let mut scores = Self::default();
        moves.iter().for_each(|next| scores.apply(next));
        scores
    }

    pub fn apply(&mut self, next: &Move) {
        match (next, &mut self.table) {
            (&Move::Opening { member, points }, _) => *self.points.entry(member).or_default() += points,
            (Move::FirstCard(card), table) => *table = Some(Table::new(card.clone())),
            (&Move::OpeningRow { member, from }, table) => {
                table.iter_mut().for_each(|table| table.copy_row(from, member))
            }
            (Move::Round(round), _) => match &round.placing {
                Some(placing) => self.add_placing(placing, &round.attempts),
                None => self.add_round(round),
            },
        }
    }

    pub fn points_of(&self, id: Id) -> u32 {
        match &self.table {
            Some(table) => table.row_of(id).len() as u32,
            None => self.points.get(&id).copied().unwrap_or(0),
        }
    }

    /// What every side has before it has won anything.
    pub fn starting_points(&self) -> u32 {
        u32::from(self.table.is_some())
    }

    pub fn gain_of(&self, id: Id) -> i64 {
        self.gains.get(&id).copied().unwrap_or(0)
    }

    pub fn streak_of(&self, id: Id) -> u32 {
        self.streaks.get(&id).copied().unwrap_or(0)
    }

    /// Scores a song of Timeline. A song that was another side's turn does not break a side's streak.
    fn add_placing(&mut self, placing: &Placing, names: &[Attempt]) {
        let Some(table) = &mut self.table else { return };
        table.play(placing.card.clone(), placing.turns(names));
        self.gains.clear();
        for &side in &placing.sides {
            let is_won = table.has_won_latest(side) == Some(true);
            let streak = self.streaks.entry(side).or_default();
            *streak = if is_won { *streak + 1 } else { 0 };
            self.gains.insert(side, is_won.into());
        }
    }

    fn add_round(&mut self, round: &Finished) {
        let right = round.attempts.iter().filter(|attempt| attempt.is_right());
        let right: BTreeSet<Id> = right.flat_map(|attempt| [attempt.by.player, attempt.by.side]).collect();
        self.streaks = right.iter().map(|&id| (id, self.streak_of(id) + 1)).collect();
        self.gains = match &round.wagers {
            Some(wagers) => self.gains_from_wagers(wagers, &right, &round.unmarked),
            None => self.gains_from_answers(&round.attempts),
        };
        for (&id, &gain) in &self.gains {
            let points = self.points.entry(id).or_default();
            *points = (i64::from(*points) + gain) as u32;
        }
    }

    /// A team gets its best answer's points, so that its size counts for little.
    fn gains_from_answers(&self, attempts: &[Attempt]) -> BTreeMap<Id, i64> {
        let mut gains = BTreeMap::new();
        for attempt in attempts {
            for id in [attempt.by.player, attempt.by.side] {
                let bonus = (STREAK_BONUS * self.streak_of(id).saturating_sub(1)).min(MOST_STREAK_BONUS);
                let gain = gains.entry(id).or_default();
                *gain = i64::from(attempt.points() + bonus).max(*gain);
            }
        }
        gains
    }

    /// A wager is won or lost whole, but no score falls below 0. It is not settled until its side has been marked.
    fn gains_from_wagers(
        &self,
        wagers: &BTreeMap<Id, u32>,
        right: &BTreeSet<Id>,
        unmarked: &[Buzz],
    ) -> BTreeMap<Id, i64> {
        let settled = wagers.iter().filter(|&(&side, _)| unmarked.iter().all(|buzz| buzz.side != side));
        let gain = |(&side, &wager): (&Id, &u32)| match right.contains(&side) {
            true => (side, i64::from(wager)),
            false => (side, -i64::from(wager.min(self.points_of(side)))),
        };
        settled.map(gain).collect()
    }
}
