//! How messages speak of a game in the stats.

use hunch_app_base::calendar::date_of;
use hunch_app_base::{Consent, Result};

use crate::game::parts::ScreenParts;
use crate::history::queries::PastWordle;

/// "CRANE in 3", "CRANE, missed", or "3 of 4 boards solved".
pub fn result_of(parts: &ScreenParts, game: &PastWordle) -> String {
    let alphabet = parts.words.alphabet();
    let answers: String = game.answer.chars().map(|letter| alphabet.capital(letter)).collect();
    match (game.score(), game.boards()) {
        (Some(score), _) => format!("{answers} in {score}"),
        (None, 1) => format!("{answers}, missed"),
        (None, boards) => format!("{} of {boards} boards solved", game.boards_solved()),
    }
}

pub fn described(parts: &ScreenParts, game: &PastWordle) -> String {
    format!("the game of {} ({})", date_of(game.day), result_of(parts, game))
}

/// Succeeds if the game's day has no other game, or the player has agreed to replace it.
pub fn may_replace(parts: &ScreenParts, game: &PastWordle, consent: Consent) -> Result<()> {
    replacement(parts, game)?.map_or(Ok(()), |question| consent.require(question, "Replace it", "Keep it"))
}

/// What to ask, if the game's day has another game.
pub fn replacement(parts: &ScreenParts, game: &PastWordle) -> Result<Option<String>> {
    let other = parts.store.daily_wordle(&game.game, game.day)?.filter(|other| !other.is_like(game));
    let question = |other| {
        format!(
            "Your stats have {} already. Replace it with {}?",
            described(parts, &other),
            result_of(parts, game)
        )
    };
    Ok(other.map(question))
}
