//! A review in a sentence or two.

use std::cmp::Ordering;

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

pub fn of_one(review: &Review, usual: Option<SkillAndLuck>) -> String {
    let play = match review.skill_score {
        FLAWLESS.. => "Flawless play",
        SHARP.. => "Sharp play",
        SOLID.. => "Solid play",
        UNEVEN.. => "Uneven play",
        _ => "Loose play",
    };
    let is_good = review.skill_score >= SOLID;
    let luck = match review.luck_score {
        LUCKY.. if is_good => "and luck was with you",
        LUCKY.. => "but luck was with you",
        ..=UNLUCKY if is_good => "but luck was against you",
        ..=UNLUCKY => "and luck was against you",
        _ => "with ordinary luck",
    };
    let beside_usual = match usual.map(|usual| compared(review.skill_score, usual.skill)) {
        Some(Ordering::Greater) => " You played better than you usually do.",
        Some(Ordering::Less) => " You usually play better.",
        _ => "",
    };
    format!("{play}, {luck}.{beside_usual}")
}

pub fn of_two(own: &Review, friends: &Review) -> String {
    use Ordering::{Equal, Greater, Less};
    // A lost game is longer than any that was won.
    let length = |review: &Review| if review.won { review.moves.len() } else { usize::MAX };
    let race = match length(own).cmp(&length(friends)) {
        Less => "You win.",
        Greater => "Your friend wins.",
        Equal => "It's a tie.",
    };
    let credit = match (
        compared(own.skill_score, friends.skill_score),
        compared(own.luck_score, friends.luck_score),
    ) {
        (Greater, Greater) => "You had both the skill and the luck.",
        (Greater, Equal) => "You had the skill, and the luck was even.",
        (Greater, Less) => "You had the skill, and they had the luck.",
        (Equal, Greater) => "The skill was even, and you had the luck.",
        (Equal, Equal) => "Skill and luck were both even.",
        (Equal, Less) => "The skill was even, and they had the luck.",
        (Less, Greater) => "They had the skill, and you had the luck.",
        (Less, Equal) => "They had the skill, and the luck was even.",
        (Less, Less) => "They had both the skill and the luck.",
    };
    format!("{race} {credit}")
}

fn compared(score: u8, other: u8) -> Ordering {
    if score.abs_diff(other) < LEAST_DIFFERENCE { Ordering::Equal } else { score.cmp(&other) }
}
