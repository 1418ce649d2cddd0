//! One song of Timeline at a party: who is to place it, and where each has put it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Judge;
use crate::game::party::contest::Contest;
use crate::game::party::moves::Attempt;
use crate::game::party::roster::Roster;
use crate::game::party::{AnswerMode, Id, Member, Reply, Role};
use crate::game::timeline::{Card, Gap, Placement, Table, Turn};
use crate::game::{Mark, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub card: Card,
    pub lap: Lap,
    /// The sides whose turn it is.
    pub sides: Vec<Id>,
    /// One for each player who has chosen. The latest to change is last.
    pub choices: Vec<Choice>,
}

/// One turn for every side. With phones that is one song, and on one device it is a song for each side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lap {
    /// From 1.
    pub number: u32,
    /// In a tie-break, the sides that are level.
    pub contenders: Option<Vec<Id>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub player: Id,
    pub side: Id,
    pub gaps: Vec<Gap>,
    pub is_confirmed: bool,
}

impl Placing {
    pub fn choice_of(&self, player: &Member) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.player == player.id && choice.side == player.side())
    }

    /// The players who are here, and who have yet to confirm or whose team is split.
    pub fn awaited<'a>(&self, roster: &'a Roster) -> Vec<&'a Member> {
        let unconfirmed = self.unconfirmed(roster);
        let is_awaited = |player: &&Member| {
            unconfirmed.iter().any(|other| other.id == player.id)
                || !player.is_away && self.is_split(player.side(), roster)
        };
        roster.players().filter(is_awaited).collect()
    }

    /// Whether a team's players have all confirmed, and no choice has more of them than every other.
    pub fn is_split(&self, side: Id, roster: &Roster) -> bool {
        let most = self.choices_of(side).map(|choice| self.votes_for(choice)).max().unwrap_or(0);
        let leading = self
            .choices_of(side)
            .filter(|choice| choice.is_confirmed && self.votes_for(choice) == most)
            .count();
        leading > most && self.unconfirmed(roster).iter().all(|player| player.side() != side)
    }

    fn choices_of(&self, side: Id) -> impl DoubleEndedIterator<Item = &Choice> {
        self.choices.iter().filter(move |choice| choice.side == side)
    }

    fn votes_for(&self, choice: &Choice) -> usize {
        self.choices_of(choice.side).filter(|other| other.gaps == choice.gaps).count()
    }

    /// Those who share a device confirm together.
    fn unconfirmed<'a>(&self, roster: &'a Roster) -> Vec<&'a Member> {
        let has_confirmed =
            |player: &Member| self.choice_of(player).is_some_and(|choice| choice.is_confirmed);
        let has_a_local_confirmed = |side| {
            roster
                .players()
                .any(|other| other.role == Role::Local && other.side() == side && has_confirmed(other))
        };
        let is_to_confirm = |player: &&Member| match player.role {
            Role::Local => !has_a_local_confirmed(player.side()),
            Role::Guest | Role::Team => !player.is_away && !has_confirmed(player),
        };
        roster.players().filter(|player| self.sides.contains(&player.side())).filter(is_to_confirm).collect()
    }

    /// A side's answer locks when all its players have confirmed, unless they are split. Until then each can change their mind.
    pub fn is_locked(&self, side: Id, roster: &Roster) -> bool {
        self.choices.iter().any(|choice| choice.side == side && choice.is_confirmed)
            && self.awaited(roster).iter().all(|player| player.side() != side)
    }

    /// Each side's turn: the choice that most of its players made, or in a tie the earliest confirmed one.
    /// Unconfirmed choices count too, so that a side keeps its choice when time runs out.
    pub fn turns(&self, names: &[Attempt]) -> Vec<Turn> {
        let turn = |&side: &Id| {
            let commonest = self
                .choices_of(side)
                .rev()
                .max_by_key(|choice| (self.votes_for(choice), choice.is_confirmed));
            Turn {
                side,
                gaps: commonest.map_or_else(Vec::new, |choice| choice.gaps.clone()),
                earns_token: names.iter().any(|name| name.by.side == side && name.is_right()),
            }
        };
        self.sides.iter().map(turn).collect()
    }
}

/// A player's choice as it arrives.
pub struct Offer<'a> {
    pub player: &'a Member,
    pub placement: Placement,
    pub is_confirmed: bool,
    pub made: Duration,
}

impl Contest {
    /// Takes a player's choice in place of their last. With a `judge`, the name in it may earn a token.
    pub fn place(
        &mut self,
        Offer { player, mut placement, is_confirmed, made }: Offer,
        (table, roster): (&Table, &Roster),
        judge: Option<Judge>,
    ) -> Result<(), Refusal> {
        let (side, by, is_paused) = (player.side(), self.buzz_of(player, made), self.is_paused());
        let placing = self.placing.as_mut().ok_or(Refusal::OutOfTurn)?;
        // A guest sees no row during a pause. Those at the host's device may pause the song to think.
        let may_choose = !is_paused || player.role == Role::Local;
        if !may_choose || !placing.sides.contains(&side) || placing.is_locked(side, roster) {
            return Err(Refusal::OutOfTurn);
        }
        table.check(side, &placement.gaps)?;
        let name = judge.map(|judge| placement.marked_name(&self.round.song, judge)).transpose()?.flatten();
        placement.gaps.sort_unstable();
        placing.choices.retain(|choice| choice.player != player.id);
        placing.choices.push(Choice { player: player.id, side, gaps: placement.gaps, is_confirmed });

        self.attempts.retain(|attempt| attempt.by.player != player.id);
        match name {
            Some((name, mark)) => self.attempts.push(Attempt::new(by, mark, Some(Reply::Text(name)))),
            // Players who take turns at one device say the name aloud, and the host accepts it at the reveal.
            None if judge.is_some() && self.way == AnswerMode::PlaceInTurn => {
                self.attempts.push(Attempt::new(by, Mark::plain(false), None))
            }
            None => {}
        }
        Ok(())
    }
}
