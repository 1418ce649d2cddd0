//! An award for every player, each true of their game.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::moves::{Attempt, Finished};
use super::{Id, Party, Reply};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Award {
    pub player: Id,
    title: &'static str,
    reason: String,
}

/// What one player did in the whole game.
#[derive(Default)]
struct Deeds<'a> {
    named: u32,
    guessed: u32,
    longest_streak: u32,
    exact_years: u32,
    wager: u32,
    /// The milliseconds and the title of their quickest right answer.
    quickest: Option<(u128, &'a str)>,
    /// The songs that nobody else knew.
    knew_alone: Vec<&'a str>,
}

/// An award's title, and how well some deeds earn it, with the reason. `None` if they do not.
type Prize = (&'static str, fn(&Deeds) -> Option<(i128, String)>);

/// Each goes to one player: the best at it of those who have no award yet. So no reason says "the most".
const PRIZES: [Prize; 6] = [
    ("On fire", |deeds| {
        (deeds.longest_streak > 2)
            .then(|| (deeds.longest_streak.into(), format!("{} right in a row", deeds.longest_streak)))
    }),
    ("Quick on the draw", |deeds| deeds.quickest.map(|(millis, _)| (-(millis as i128), quickest(deeds)))),
    ("Lone wolf", |deeds| {
        deeds
            .knew_alone
            .first()
            .map(|title| (deeds.knew_alone.len() as i128, format!("The only one who knew “{title}”")))
    }),
    ("Time traveller", |deeds| {
        (deeds.exact_years > 0)
            .then(|| (deeds.exact_years.into(), format!("Hit the exact year {}", times(deeds.exact_years))))
    }),
    ("High roller", |deeds| {
        (deeds.wager > 0).then(|| (deeds.wager.into(), format!("Wagered {} on the final", with_commas(deeds.wager))))
    }),
    ("Human jukebox", |deeds| {
        (deeds.named > 1).then(|| (deeds.named.into(), format!("Got {} songs right", deeds.named)))
    }),
];

impl Party {
    /// In the order in which the players joined.
    pub(super) fn awards(&self) -> Vec<Award> {
        let players = self.record.roster.players().filter(|player| !player.has_left);
        let mut unrewarded: BTreeMap<Id, Deeds> =
            players.map(|player| (player.id, self.deeds_of(player.id))).collect();
        let mut awards = Vec::new();
        for (title, earns) in PRIZES {
            let claims = unrewarded.iter().filter_map(|(&player, deeds)| Some((player, earns(deeds)?)));
            if let Some((player, (_, reason))) = claims.max_by_key(|(_, (merit, _))| *merit) {
                unrewarded.remove(&player);
                awards.push(Award { player, title, reason });
            }
        }
        awards.extend(unrewarded.into_iter().map(|(player, deeds)| {
            let (title, reason) = match deeds {
                Deeds { quickest: Some(_), .. } => ("Finest moment", quickest(&deeds)),
                Deeds { guessed: 1.., .. } => ("Fearless", format!("Had a go {}", times(deeds.guessed))),
                _ => ("Here for the music", "Not one wrong guess".into()),
            };
            Award { player, title, reason }
        }));
        awards.sort_by_key(|award| award.player);
        awards
    }

    fn deeds_of(&self, player: Id) -> Deeds<'_> {
        let (mut deeds, mut streak) = (Deeds::default(), 0);
        for round in self.rounds() {
            let is_a_guess =
                |attempt: &&Attempt| attempt.by.player == player && attempt.reply != Some(Reply::Pass);
            let guesses: Vec<&Attempt> = round.attempts.iter().filter(is_a_guess).collect();
            let right = guesses.iter().find(|guess| guess.is_right());
            streak = if right.is_some() { streak + 1 } else { 0 };
            deeds.longest_streak = deeds.longest_streak.max(streak);
            deeds.guessed += guesses.len() as u32;
            deeds.wager =
                round.wagers.as_ref().and_then(|wagers| wagers.get(&player).copied()).unwrap_or(deeds.wager);
            if let Some(right) = right {
                deeds.note_right(round, right);
            }
        }
        deeds
    }
}

impl<'a> Deeds<'a> {
    fn note_right(&mut self, round: &'a Finished, answer: &Attempt) {
        let timed = (answer.by.time.as_millis(), round.answer.title.as_str());
        self.named += 1;
        self.exact_years += u32::from(answer.mark.years_out == Some(0));
        self.quickest = Some(self.quickest.map_or(timed, |quickest| quickest.min(timed)));
        // Among buzzers the others may have known it too.
        if !round.way.has_buzzers() && round.attempts.len() > 1 && round.right_answers().len() == 1 {
            self.knew_alone.push(timed.1);
        }
    }
}

fn quickest(deeds: &Deeds) -> String {
    let (millis, title) = deeds.quickest.unwrap_or_default();
    format!("Got “{title}” in {:.1} s", millis as f32 / 1000.0)
}

fn with_commas(points: u32) -> String {
    if points < 1000 { points.to_string() } else { format!("{},{:03}", with_commas(points / 1000), points % 1000) }
}

fn times(count: u32) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}
