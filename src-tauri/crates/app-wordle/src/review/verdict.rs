//! A review in a sentence or two.

use std::cmp::Ordering;

use hunch_messages::{Message, message};
use hunch_wordle::Review;

use crate::history::stats::SkillAndLuck;

// The least skill for each description.
const FLAWLESS: u8 = 99;
const SHARP: u8 = 88;
const SOLID: u8 = 72;
const UNEVEN: u8 = 50;
// Luck is remarked on beyond these.
const LUCKY: u8 = 62;
const UNLUCKY: u8 = 38;
/// Scores that differ by less than this are called level.
const LEAST_DIFFERENCE: u8 = 4;

pub fn of_one(review: &Review, usual: Option<SkillAndLuck>) -> Message {
    let luck = match review.luck_score {
        LUCKY.. => "good",
        ..=UNLUCKY => "bad",
        _ => "ordinary",
    };
    let play = match review.skill_score {
        FLAWLESS.. => message!("verdict-flawless", luck),
        SHARP.. => message!("verdict-sharp", luck),
        SOLID.. => message!("verdict-solid", luck),
        UNEVEN.. => message!("verdict-uneven", luck),
        _ => message!("verdict-loose", luck),
    };
    let beside_usual = match usual.map(|usual| compared(review.skill_score, usual.skill)) {
        Some(Ordering::Greater) => Some(message!("verdict-above-usual")),
        Some(Ordering::Less) => Some(message!("verdict-below-usual")),
        _ => None,
    };
    Message::joined([play].into_iter().chain(beside_usual), " ")
}

pub fn of_two(own: &Review, friends: &Review) -> Message {
    use Ordering::{Equal, Greater, Less};
    // A lost game is longer than any that was won.
    let length = |review: &Review| if review.won { review.moves.len() } else { usize::MAX };
    let race = match length(own).cmp(&length(friends)) {
        Less => message!("versus-you-win"),
        Greater => message!("versus-friend-wins"),
        Equal => message!("versus-tie"),
    };
    let credit = match (
        compared(own.skill_score, friends.skill_score),
        compared(own.luck_score, friends.luck_score),
    ) {
        (Greater, Greater) => message!("versus-skill-yours-luck-yours"),
        (Greater, Equal) => message!("versus-skill-yours-luck-even"),
        (Greater, Less) => message!("versus-skill-yours-luck-theirs"),
        (Equal, Greater) => message!("versus-skill-even-luck-yours"),
        (Equal, Equal) => message!("versus-skill-even-luck-even"),
        (Equal, Less) => message!("versus-skill-even-luck-theirs"),
        (Less, Greater) => message!("versus-skill-theirs-luck-yours"),
        (Less, Equal) => message!("versus-skill-theirs-luck-even"),
        (Less, Less) => message!("versus-skill-theirs-luck-theirs"),
    };
    Message::joined([race, credit], " ")
}

fn compared(score: u8, other: u8) -> Ordering {
    if score.abs_diff(other) < LEAST_DIFFERENCE { Ordering::Equal } else { score.cmp(&other) }
}
