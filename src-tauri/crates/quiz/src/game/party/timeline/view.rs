//! What the screens show of a party's Timeline. Until the reveal, a choice is seen only by its own side.

use hunch_messages::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use super::Placing;
use crate::game::party::contest::Contest;
use crate::game::party::moves::Finished;
use crate::game::party::{AnswerMode, Id, Member, Party, Phase};
use crate::game::timeline::{Gap, TableView};

/// All the rows, for the big screen.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Race {
    goal: u32,
    has_tokens: bool,
    /// The rows are in the order in which their sides joined.
    table: TableView,
    /// On one device, the side that the song on screen is for.
    turn: Option<Id>,
    /// The sides whose answer is in.
    locked: Vec<Id>,
    /// At a reveal, each name that was said aloud: its place among the attempts, and whether it is accepted.
    spoken: Vec<(usize, Id, bool)>,
}

/// One guest's row, while they place a song in it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OwnRow {
    table: TableView,
    has_tokens: bool,
    gaps: Vec<Gap>,
    name: String,
    is_confirmed: bool,
    is_locked: bool,
    /// All its players have confirmed, and must agree before it locks.
    is_split: bool,
    /// Each other player of the team who has chosen, with their gaps.
    mates: Vec<(String, Vec<Gap>)>,
}

impl Party {
    pub(in crate::game::party) fn race(&self) -> Option<Race> {
        let (record, roster) = (&self.record, &self.record.roster);
        let mut sides: Vec<Id> = roster.sides().iter().map(|side| side.id).collect();
        sides.sort_unstable();
        let placing = self.placing_on_screen();
        let is_locked = |side: &Id| placing.is_some_and(|placing| placing.is_locked(*side, roster));
        let attempts = self.shown_round().map_or(&[][..], |round| &round.attempts).iter().enumerate();
        self.is_timeline().then(|| Race {
            goal: record.goal,
            has_tokens: record.has_tokens,
            table: self.table_view(&sides),
            turn: placing
                .filter(|_| record.way == AnswerMode::PlaceInTurn)
                .and_then(|placing| placing.sides.first().copied()),
            locked: sides.iter().copied().filter(is_locked).collect(),
            spoken: attempts
                .filter(|(_, name)| name.reply.is_none())
                .map(|(at, name)| (at, name.by.side, name.is_accepted))
                .collect(),
        })
    }

    pub(in crate::game::party) fn own_row(
        &self,
        guest: &Member,
        contest: &Contest,
        placing: &Placing,
    ) -> OwnRow {
        let (roster, own) = (&self.record.roster, placing.choice_of(guest));
        let mates =
            placing.choices.iter().filter(|choice| choice.side == guest.side() && choice.player != guest.id);
        OwnRow {
            table: self.table_view(&[guest.side()]),
            has_tokens: self.record.has_tokens,
            gaps: own.map_or_else(Vec::new, |choice| choice.gaps.clone()),
            name: contest.attempt_of(guest.id).and_then(|name| name.typed()).unwrap_or_default().into(),
            is_confirmed: own.is_some_and(|choice| choice.is_confirmed),
            is_locked: placing.is_locked(guest.side(), roster),
            is_split: placing.is_split(guest.side(), roster),
            mates: mates.map(|choice| (roster.name_of(choice.player), choice.gaps.clone())).collect(),
        }
    }

    pub(in crate::game::party) fn table_view(&self, sides: &[Id]) -> TableView {
        let shows_marks = self.shown_round().is_some();
        self.scores.table.as_ref().map(|table| table.view(sides, shows_marks)).unwrap_or_default()
    }

    /// The most notable thing about a song's round, beyond what any game remarks on.
    pub(in crate::game::party) fn goal_headline(&self, round: &Finished) -> Option<Message> {
        let (goal, placing) = (self.record.goal, round.placing.as_ref()?);
        let sides = self.record.roster.sides();
        let now_at = |cards: u32| {
            let risen = sides.iter().filter(|side| side.points == cards && self.scores.gain_of(side.id) > 0);
            risen.map(|side| side.name.as_str()).collect::<Vec<_>>()
        };
        match (self.next_turn(), &now_at(goal)[..], &now_at(goal - 1)[..]) {
            (None, ..) => None,
            (Some((lap, _)), ..) if lap.contenders.is_some() && lap.number > placing.lap.number => {
                Some(message!("room-level-at-top"))
            }
            (_, &[name], _) => Some(message!("room-goal-reached", name, goal)),
            (_, _, &[name]) => Some(message!("room-one-more-card", name)),
            (_, _, several @ [_, _, ..]) => Some(message!("room-rows-one-more-card", count = several.len())),
            _ => None,
        }
    }

    pub(in crate::game::party) fn placing_on_screen(&self) -> Option<&Placing> {
        match &self.phase {
            Phase::CountIn { contest, .. } | Phase::Asking(contest) => contest.placing.as_ref(),
            _ => self.shown_round()?.placing.as_ref(),
        }
    }
}
