//! The one line that says what a round has changed.

use std::time::Duration;

use hunch_messages::{Message, message};

use super::moves::Finished;
use super::{Id, Party};

/// A shorter run is not worth a word.
const NOTABLE_STREAK: u32 = 3;
const PHOTO_FINISH: Duration = Duration::from_millis(250);

impl Party {
    /// The most notable thing about the round whose answer is up, if there is any.
    pub(super) fn headline(&self, round: &Finished) -> Option<Message> {
        if round.answerer().is_some() {
            return None;
        }
        let name = |id| self.record.roster.name_of(id);
        let new_leader = self.new_leader().map(|side| message!("room-takes-lead", name = name(side)));
        let streak =
            self.longest_streak().map(|(side, count)| message!("room-streak", name = name(side), count));
        if let Some(placing) = &round.placing {
            let winners: Vec<Id> =
                placing.sides.iter().copied().filter(|&side| self.scores.gain_of(side) > 0).collect();
            let alone = match winners[..] {
                [only] if placing.sides.len() > 2 => Some(message!("room-placed-alone", name = name(only))),
                _ => None,
            };
            // On one device the lead changes with almost every turn.
            let new_leader = new_leader.filter(|_| placing.sides.len() > 1);
            return self.goal_headline(round).or(new_leader).or(alone).or(streak);
        }
        let right = round.right_answers();
        let has_a_crowd = self.record.roster.players().filter(|player| !player.is_away).count() > 2;
        let feat = match &right[..] {
            [only] if has_a_crowd && !round.way.has_buzzers() => {
                Some(message!("room-knew-alone", name = name(only.by.player)))
            }
            [first, second, ..]
                if !round.way.is_marked_in_turn() && second.by.time - first.by.time < PHOTO_FINISH =>
            {
                let gap = (second.by.time - first.by.time).as_secs_f64().max(0.01);
                Some(message!(
                    "room-photo-finish",
                    first = name(first.by.player),
                    second = name(second.by.player),
                    seconds = Message::decimal(gap, 2)
                ))
            }
            _ => None,
        };
        new_leader.or(streak).or(feat)
    }

    /// The sole leader, if another side was ahead of it or level with it on some points before this round.
    fn new_leader(&self) -> Option<Id> {
        let &[leader] = &self.winners()[..] else { return None };
        let before = |side| i64::from(self.scores.points_of(side)) - self.scores.gain_of(side);
        let rivals = self.record.roster.sides().into_iter().filter(|side| side.id != leader);
        rivals
            .map(|side| before(side.id))
            .any(|points| points > self.scores.starting_points().into() && points >= before(leader))
            .then_some(leader)
    }

    fn longest_streak(&self) -> Option<(Id, u32)> {
        let streaks = self
            .record
            .roster
            .sides()
            .into_iter()
            .rev()
            .filter(|side| self.scores.gain_of(side.id) > 0)
            .map(|side| (side.id, self.scores.streak_of(side.id)));
        streaks.max_by_key(|&(_, length)| length).filter(|&(_, length)| length >= NOTABLE_STREAK)
    }
}
