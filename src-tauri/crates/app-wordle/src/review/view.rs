//! The reviews on show, as the page draws them.

use hunch_app_base::calendar::date_of;
use hunch_app_base::next_turn;
use hunch_messages::{Message, message};
use hunch_wordle::{Format, Review, Word, words_giving};
use serde::Serialize;
use ts_rs::TS;

use super::{Progress, Shown, stored_as_reviewed, verdict};
use crate::game::{Game, Owner};
use crate::history::counting::is_counted;
use crate::history::past_game::PastWordle;
use crate::history::stats::SkillAndLuck;
use crate::variant::parts::ScreenParts;

/// How many of the words that could have made a row are listed.
const WORDS_OF_A_ROW: usize = 60;

#[derive(Serialize, TS)]
pub struct ReviewView {
    turn: u32,
    own: Option<ReviewedGame>,
    friend: Option<ReviewedGame>,
    /// Who had the skill and who the luck, once both reviews are done.
    comparison: Option<Message>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ReviewedGame {
    /// Such as "CRANE in 3".
    result: Message,
    date: String,
    hard: bool,
    owner: Owner,
    is_counted: bool,
    /// The figures so far, if there are any yet. Its scores are those that the stats have, if they have any.
    review: Option<Review>,
    /// The player's means over their other games of this kind.
    usual: Option<SkillAndLuck>,
    /// The rows of a friend's result that Hunch has put words to.
    guessed: Vec<GuessedRow>,
    conclusion: Option<Conclusion>,
}

/// What can be said once a review is done.
#[derive(Serialize, TS)]
struct Conclusion {
    verdict: Message,
    /// The text to share.
    summary: Message,
    /// What the game scores now, if the stats have other scores from before.
    afresh: Option<SkillAndLuck>,
}

#[derive(Serialize, TS)]
struct GuessedRow {
    row: usize,
    /// How many words could have made it, and the most familiar of them.
    count: usize,
    words: Vec<Word>,
}

impl ReviewView {
    pub(super) fn new(parts: &ScreenParts, shown: &Shown) -> Self {
        let [own, friend] =
            [&shown.own, &shown.friend].map(|place| Some(ReviewedGame::new(parts, place.progress.as_ref()?)));
        let reviews =
            own.as_ref().and_then(ReviewedGame::done).zip(friend.as_ref().and_then(ReviewedGame::done));
        let comparison = reviews.map(|(own, friends)| verdict::of_two(own, friends));
        Self { turn: next_turn(), own, friend, comparison }
    }
}

impl ReviewedGame {
    fn new(parts: &ScreenParts, Progress { game, review, is_done }: &Progress) -> Self {
        let variant = parts.words.variant();
        let past = PastWordle::of(game, game.day.unwrap_or_default(), variant);
        let stored = stored_as_reviewed(parts, game).and_then(|stored| SkillAndLuck::of(&stored));
        let mut others = parts.store.or_report(parts.store.wordles_of(&past.variant));
        others.retain(|other| other.daily == past.daily && Some(other.id) != game.stored);
        let usual = SkillAndLuck::mean(&others).filter(|_| game.owner != Owner::Friend);

        let fresh =
            review.as_ref().map(|review| SkillAndLuck { skill: review.skill_score, luck: review.luck_score });
        let mut review = review.clone();
        if let Some((review, stored)) = review.as_mut().zip(stored) {
            (review.skill_score, review.luck_score) = (stored.skill, stored.luck);
        }
        // The advice could never have found a word that Hunch does not know.
        let is_known = |answer: &Word| parts.words.every_word().words().contains(answer);
        review
            .iter_mut()
            .filter(|review| !review.answers.iter().all(is_known))
            .for_each(|review| review.hunch.clear());
        let conclusion = review.as_ref().filter(|_| *is_done).map(|review| Conclusion {
            verdict: verdict::of_one(review, usual),
            summary: review.summary(heading(parts, &past), variant.format),
            afresh: fresh.filter(|&fresh| stored.is_some_and(|stored| stored != fresh)),
        });
        Self {
            result: past.result(&parts.words),
            date: date_of(past.day).to_string(),
            hard: game.rules.hard,
            owner: game.owner,
            is_counted: is_counted(parts, game),
            guessed: if *is_done { guessed_rows(parts, game) } else { Vec::new() },
            review,
            usual,
            conclusion,
        }
    }

    fn done(&self) -> Option<&Review> {
        self.conclusion.as_ref().and(self.review.as_ref())
    }
}

/// What the text to share calls a game.
fn heading(parts: &ScreenParts, game: &PastWordle) -> Message {
    match parts.words.variant() {
        _ if !game.daily => message!("shared-practice"),
        variant if variant.is_nyts() => {
            Message::plain([Format::Wordle.name(), &game.day.to_string()].join(" "))
        }
        variant => Message::joined([variant.name(), Message::date(date_of(game.day))], " "),
    }
}

fn guessed_rows(parts: &ScreenParts, game: &Game) -> Vec<GuessedRow> {
    let guessed =
        game.rows.guesses().into_iter().enumerate().filter(|(_, word)| game.guessed_words.contains(word));
    let listed = |(row, _)| {
        let mut words =
            words_giving(&game.start(parts).boards()[0], game.rows.colours(0, row)?, game.rows.answer(0)?);
        let count = words.len();
        words.truncate(WORDS_OF_A_ROW);
        Some(GuessedRow { row, count, words })
    };
    guessed.filter_map(listed).collect()
}
