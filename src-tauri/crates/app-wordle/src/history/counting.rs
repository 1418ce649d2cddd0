//! Puts a game in the stats. Nothing that is there already changes without the player's consent.

use hunch_app_base::calendar::date_of;
use hunch_app_base::{Consent, Result};
use hunch_messages::{Message, message};
use hunch_wordle::today::{BUNDLED_THROUGH, History};

use crate::game::{Game, Owner};
use crate::history::past_game::{PastWordle, Scores, WordleId};
use crate::variant::parts::ScreenParts;

/// The game in the stats that has this one's words and its day.
pub fn counted_as(parts: &ScreenParts, game: &Game) -> Option<PastWordle> {
    let own = PastWordle::of(game, game.day?, parts.words.variant());
    let stored = match game.owner {
        Owner::Friend => None,
        Owner::Practice => parts.store.wordle(game.stored?).ok(),
        Owner::Player | Owner::Nobody => {
            parts.store.or_report(parts.store.daily_wordle(&own.variant, own.day))
        }
    };
    stored.filter(|stored| stored.has_the_words_of(&own))
}

pub fn is_counted(parts: &ScreenParts, game: &Game) -> bool {
    counted_as(parts, game).is_some()
}

/// Makes a game its day's game. If it is a correction of one in the stats, that one is changed.
/// Gives its id, and the day that it had before.
pub fn count(
    parts: &ScreenParts,
    game: &Game,
    day: u32,
    consent: Consent,
) -> Result<(WordleId, Option<u32>)> {
    let (store, words) = (&parts.store, &parts.words);
    let mut new = PastWordle::of(game, day, words.variant());
    // The very same words under another date are the same game too.
    let linked = game.stored.and_then(|id| store.wordle(id).ok());
    let old = linked.or_else(|| counted_as(parts, game)).or(store.twin_of_wordle(&new)?);
    new.id = old.as_ref().map_or(0, |old| old.id);
    new.scores = old.as_ref().filter(|old| old.is_same_game(&new)).and_then(|old| old.scores);

    let is_dated_already = old.as_ref().is_some_and(|old| (old.day, &old.answers) == (day, &new.answers));
    let doubt = if is_dated_already { None } else { doubt_about_the_day(parts, &new) };
    let change = old.as_ref().filter(|old| !old.is_same_game(&new)).map(|old| {
        let change = message!(
            "ask-change-game",
            old_date = old.date(),
            old_result = old.described(words),
            date = new.date(),
            result = new.described(words)
        );
        let scoring = old.skill_score().map(|skill| message!("ask-change-game-skill", skill));
        Message::joined([change].into_iter().chain(scoring), " ")
    });
    let other = store.daily_wordle(&new.variant, day)?.filter(|other| other.id != new.id);
    let replacement =
        other.map(|other| message!("ask-replace-game", date = other.date(), result = other.described(words)));

    let yes = if replacement.is_some() {
        message!("ask-replace-game-yes")
    } else if change.is_some() {
        message!("ask-change-game-yes")
    } else {
        message!("ask-count-game-yes")
    };
    let remarks: Vec<Message> = [replacement, change, doubt].into_iter().flatten().collect();
    if !remarks.is_empty() {
        consent.require(Message::joined(remarks, "\n\n"), yes, message!("ask-count-game-no"))?;
    }
    Ok((store.save_wordle(&new)?, old.map(|old| old.day)))
}

/// Says so if Hunch knows that the game's day had another answer. It does not name that one, which may be unplayed.
fn doubt_about_the_day(parts: &ScreenParts, game: &PastWordle) -> Option<Message> {
    let answer = game.answers[0].filter(|_| parts.words.variant().is_nyts())?;
    let known = parts.nyts_answers();
    let is_wrong = match known.iter().find(|&&(day, _)| day == game.day) {
        Some(&(_, word)) => word != answer,
        // The bundled answers have no dates, but they are all the answers of their days.
        None => game.day <= BUNDLED_THROUGH && !History::default().last_uses().contains_key(&answer),
    };
    let right_day = known.iter().rfind(|&&(_, word)| word == answer);
    let hint = right_day.map(|&(day, _)| message!("answer-was-on", date = Message::date(date_of(day))));
    let doubt = message!("answer-was-not", date = game.date(), word = parts.words.capitals(answer));
    is_wrong.then(|| Message::joined([doubt].into_iter().chain(hint), " "))
}

impl ScreenParts {
    /// Gives this variant's reviewed games their luck scores, where they lack one. Their skill is left as it is.
    pub fn fill_in_luck(&self) -> Result<()> {
        for past in self.store.wordles_of(&self.words.variant().key())? {
            if let Some(scores) = past.scores.filter(|scores| scores.luck_score.is_none())
                && let Ok(played) = past.as_game().played(self)
            {
                self.store.score_wordle(&past, Scores { luck_score: Some(played.luck_score()), ..scores })?;
            }
        }
        Ok(())
    }
}
