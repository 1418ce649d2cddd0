//! The final, which is played for secret wagers.

use std::collections::BTreeMap;
use std::time::Duration;

use hunch_messages::message;

use super::contest::Contest;
use super::{AnswerMode, Id, Member, Party, Phase, Role};
use crate::game::{Refusal, Stopwatch};

/// Even a side with no points may wager this much, so that everyone has something to play for.
const SMALLEST_LIMIT: u32 = 1000;
pub(super) const WAGER_TIME: Duration = Duration::from_secs(30);

impl Contest {
    /// A side that has not confirmed a wager is taken to mean the one that it chose last.
    pub(super) fn confirm_chosen_wagers(&mut self) {
        for (&side, &points) in &self.chosen_wagers {
            self.wagers.get_or_insert_default().entry(side).or_insert(points);
        }
    }
}

impl Party {
    /// Whether the round that is about to be played is the final. It needs a round before it, and a rival.
    pub(super) fn is_final_next(&self) -> bool {
        let record = &self.record;
        record.has_final
            && !self.is_timeline()
            && record.played > 0
            && record.played + 1 == record.rounds
            && record.roster.sides().len() > 1
    }

    pub(super) fn open_wagers(&mut self, mut contest: Box<Contest>, now: Duration) {
        contest.wagers = Some(BTreeMap::new());
        // A hint costs points, and the final has only its wagers.
        contest.round.hints_left.clear();
        // With buzzers only one side could be right, and all the others would lose their wagers.
        if contest.way.has_buzzers() {
            contest.way = AnswerMode::AllSay;
        }
        self.enter(Phase::Wagering { contest, clock: Stopwatch::started(now) });
    }

    pub(super) fn wager_limit(&self, side: Id) -> u32 {
        self.scores.points_of(side).max(SMALLEST_LIMIT)
    }

    /// A team's first wager stands.
    pub(super) fn wager(&mut self, player: Id, points: u32) -> Result<(), Refusal> {
        let (side, contest) = self.check_wager(player, points)?;
        contest.wagers.get_or_insert_default().insert(side, points);
        Ok(())
    }

    pub(super) fn choose_wager(&mut self, player: Id, points: u32) -> Result<(), Refusal> {
        let (side, contest) = self.check_wager(player, points)?;
        contest.chosen_wagers.insert(side, points);
        Ok(())
    }

    /// Gives the player's side and the final, if that side may still wager so much.
    fn check_wager(&mut self, player: Id, points: u32) -> Result<(Id, &mut Contest), Refusal> {
        let side = self.record.roster.get(player)?.side();
        let limit = self.wager_limit(side);
        let Phase::Wagering { contest, .. } = &mut self.phase else { return Err(Refusal::OutOfTurn) };
        if contest.wagers.as_ref().is_none_or(|wagers| wagers.contains_key(&side)) {
            return Err(Refusal::OutOfTurn);
        } else if points > limit {
            return Err(Refusal::Rules(message!("room-wager-too-high")));
        }
        Ok((side, contest))
    }

    /// The players who are here, and whose side has not wagered.
    pub(super) fn yet_to_wager(&self, contest: &Contest) -> Vec<&Member> {
        let has_wagered = |player: &Member| {
            contest.wagers.as_ref().is_some_and(|wagers| wagers.contains_key(&player.side()))
        };
        self.record.roster.players().filter(|player| !player.is_away && !has_wagered(player)).collect()
    }

    /// Phones have a time limit. Players who pass one device round have none, and nor has an empty room.
    pub(super) fn are_wagers_timed(&self, contest: &Contest) -> bool {
        let awaited = self.yet_to_wager(contest);
        !awaited.is_empty() && awaited.iter().all(|player| player.role == Role::Guest)
    }
}
