//! An award for every player, each true of their game.

use std::collections::BTreeMap;

use hunch_messages::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use super::moves::{Attempt, Finished, Move, Scores};
use super::timeline::Placing;
use super::{AnswerMode, Id, Member, Party, Reply, Role};
use crate::game::timeline::{Table, right_gaps};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Award {
    pub player: Id,
    title: Message,
    reason: Message,
}

/// What one player did in the whole game.
#[derive(Default)]
struct PlayerStats<'a> {
    named: u32,
    guessed: u32,
    streak: u32,
    longest_streak: u32,
    exact_years: u32,
    wager: u32,
    /// The milliseconds and the title of their quickest right answer.
    quickest: Option<(u128, &'a str)>,
    /// The songs that nobody else knew.
    knew_alone: Vec<&'a str>,
    /// In Timeline: the songs that they put in a right gap, and the years around the narrowest of those gaps.
    placed: Vec<&'a str>,
    narrowest: Option<(u16, u16)>,
}

/// How well a player deserves an award, with its title and the reason. `None` if they do not qualify.
type AwardRule = fn(&PlayerStats) -> Option<(i128, Message, Message)>;

/// Each goes to the best of the players who have no award yet. A better player may already have another, so
/// no reason may say "the most".
const AWARD_RULES: [AwardRule; 7] = [
    |stats| {
        let (before, after) = stats.narrowest?;
        let width = i128::from(after - before);
        let (before, after) = (before.to_string(), after.to_string());
        Some((-width, message!("room-award-needle"), message!("room-award-needle-for", before, after)))
    },
    |stats| {
        let count = Some(stats.longest_streak).filter(|&count| count > 2)?;
        Some((count.into(), message!("room-award-streak"), message!("room-award-streak-for", count)))
    },
    |stats| {
        let (millis, _) = stats.quickest?;
        Some((-(millis as i128), message!("room-award-quick"), quickest(stats)))
    },
    |stats| {
        let (&title, count) = (stats.knew_alone.first()?, stats.knew_alone.len());
        Some((count as i128, message!("room-award-alone"), message!("room-award-alone-for", title)))
    },
    |stats| {
        let count = Some(stats.exact_years).filter(|&count| count > 0)?;
        Some((count.into(), message!("room-award-years"), message!("room-award-years-for", count)))
    },
    |stats| {
        let points = Some(stats.wager).filter(|&points| points > 0)?;
        Some((points.into(), message!("room-award-wager"), message!("room-award-wager-for", points)))
    },
    |stats| {
        let count = Some(stats.named).filter(|&count| count > 1)?;
        Some((count.into(), message!("room-award-jukebox"), message!("room-award-jukebox-for", count)))
    },
];

impl Party {
    /// In the order in which the players joined.
    pub(super) fn awards(&self) -> Vec<Award> {
        let players = self.record.roster.players().filter(|player| !player.has_left);
        let mut unrewarded: BTreeMap<Id, PlayerStats> =
            players.map(|player| (player.id, self.stats_of(player))).collect();
        let mut awards = Vec::new();
        for rule in AWARD_RULES {
            let claims = unrewarded.iter().filter_map(|(&player, stats)| Some((player, rule(stats)?)));
            if let Some((player, (_, title, reason))) = claims.max_by_key(|(_, (merit, ..))| *merit) {
                unrewarded.remove(&player);
                awards.push(Award { player, title, reason });
            }
        }
        awards.extend(unrewarded.into_iter().map(|(player, stats)| {
            let (title, reason) = match stats {
                PlayerStats { quickest: Some(_), .. } => (message!("room-award-finest"), quickest(&stats)),
                PlayerStats { ref placed, .. } if !placed.is_empty() => {
                    (message!("room-award-placed"), message!("room-award-placed-for", title = placed[0]))
                }
                PlayerStats { guessed: 1.., .. } => (
                    message!("room-award-fearless"),
                    message!("room-award-fearless-for", count = stats.guessed),
                ),
                _ => (message!("room-award-listener"), message!("room-award-listener-for")),
            };
            Award { player, title, reason }
        }));
        awards.sort_by_key(|award| award.player);
        awards
    }

    fn stats_of(&self, player: &Member) -> PlayerStats<'_> {
        let (mut stats, mut scores) = (PlayerStats::default(), Scores::default());
        for made in &self.record.moves {
            if let Move::Round(round) = made {
                match round.placing.as_ref().zip(scores.table.as_ref()) {
                    Some((placing, table)) => stats.note_placing(player, round, placing, table),
                    None => stats.note_round(player.id, round),
                }
            }
            scores.apply(made);
        }
        stats
    }
}

impl<'a> PlayerStats<'a> {
    fn note_round(&mut self, player: Id, round: &'a Finished) {
        let is_a_guess =
            |attempt: &&Attempt| attempt.by.player == player && attempt.reply != Some(Reply::Pass);
        let guesses: Vec<&Attempt> = round.attempts.iter().filter(is_a_guess).collect();
        let right = guesses.iter().find(|guess| guess.is_right());
        self.note_streak(right.is_some());
        self.guessed += guesses.len() as u32;
        self.wager =
            round.wagers.as_ref().and_then(|wagers| wagers.get(&player).copied()).unwrap_or(self.wager);
        if let Some(right) = right {
            self.note_right(round, right);
        }
    }

    /// `table` is as it was before the song.
    fn note_placing(&mut self, player: &Member, round: &'a Finished, placing: &'a Placing, table: &Table) {
        if !placing.sides.contains(&player.side()) {
            return;
        }
        self.named += round.right_answers().iter().filter(|name| name.by.player == player.id).count() as u32;
        // Players who share a device choose together, so one without a choice of their own has their team's.
        let of_the_team = || placing.choices.iter().find(|choice| choice.side == player.side());
        let Some(choice) =
            placing.choice_of(player).or_else(|| of_the_team().filter(|_| player.role == Role::Local))
        else {
            return self.note_streak(false);
        };
        let years = table.years_of(choice.side);
        let right = choice.gaps.iter().find(|gap| right_gaps(&years, placing.card.year).contains(gap));
        self.guessed += 1;
        self.note_streak(right.is_some());
        let Some(&gap) = right else { return };
        self.placed.push(&placing.card.title);
        let around = gap.checked_sub(1).and_then(|before| Some((years[before], *years.get(gap)?)));
        let gaps = self.narrowest.into_iter().chain(around.filter(|(before, after)| before < after));
        self.narrowest = gaps.min_by_key(|(before, after)| after - before);
    }

    fn note_streak(&mut self, is_right: bool) {
        self.streak = if is_right { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
    }

    fn note_right(&mut self, round: &'a Finished, answer: &Attempt) {
        let timed = (answer.by.time.as_millis(), round.answer.title.as_str());
        self.named += 1;
        self.exact_years += u32::from(answer.mark.years_out == Some(0));
        // An answer on paper has no time of its own.
        if round.way != AnswerMode::AllSay {
            self.quickest = Some(self.quickest.map_or(timed, |quickest| quickest.min(timed)));
        }
        // Among buzzers the others may have known it too.
        if !round.way.has_buzzers() && round.attempts.len() > 1 && round.right_answers().len() == 1 {
            self.knew_alone.push(timed.1);
        }
    }
}

fn quickest(stats: &PlayerStats) -> Message {
    let (millis, title) = stats.quickest.unwrap_or_default();
    message!("room-award-quick-for", title, seconds = Message::decimal(millis as f64 / 1000.0, 1))
}
