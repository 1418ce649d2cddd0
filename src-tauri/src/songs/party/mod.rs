//! What a game of several players adds to the round engine: who won, and what a late buzz does.

use std::cmp::Reverse;
use std::time::Duration;

use hunch_quiz::game::GameView;
use serde::Serialize;
use ts_rs::TS;

/// For this long after a buzz, a number key is taken for a rival's late buzz, which does nothing,
/// and not for the start of the answer.
pub const LATE_BUZZ: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Standings {
    /// Names and points, the most points first.
    ranking: Vec<(String, u32)>,
    /// `None` in a tie.
    winner: Option<String>,
}

impl Standings {
    /// `None` unless the game is a party.
    pub fn of(game: &GameView) -> Option<Self> {
        let mut ranking: Vec<_> =
            game.players.iter().map(|player| (player.name.clone(), player.points)).collect();
        ranking.sort_by_key(|&(_, points)| Reverse(points));
        let [(leader, most), (_, next_most), ..] = &ranking[..] else { return None };
        Some(Self { winner: (most > next_most).then(|| leader.clone()), ranking })
    }
}
