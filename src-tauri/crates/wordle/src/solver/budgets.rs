//! How much work each kind of search may take. The constants are in millions of the kernels' steps.

use super::Effort;
use crate::Position;

#[derive(Clone, Copy)]
pub struct Budgets {
    pub proof: u64,
    pub runners_up: u64,
    pub widening: u64,
    /// Whether the widening ends early, once a wider search only confirms the last.
    pub ends_when_settled: bool,
}

/// Lists of equally likely words are nearly always proven, and soon.
pub const FOR_EQUAL_WORDS: Budgets =
    Budgets { proof: 240, runners_up: 120, widening: 30, ends_when_settled: false };
/// On the other lists, the rare words can take very long to settle.
pub const FOR_ADVICE: Budgets = Budgets { proof: 10, runners_up: 3, widening: 20, ends_when_settled: true };
/// One guess has fewer groups to search than advice has, unless it is a poor one that needs no fine figure.
pub const FOR_ONE_GUESS: Budgets = Budgets { proof: 3, runners_up: 0, widening: 6, ends_when_settled: false };
const DEEP_TIMES_STANDARD: u64 = 50;

impl Budgets {
    /// The budgets in steps.
    pub fn at(self, effort: Effort) -> Self {
        Self {
            proof: steps(self.proof, effort),
            runners_up: steps(self.runners_up, effort),
            widening: steps(self.widening, effort),
            ends_when_settled: self.ends_when_settled && effort != Effort::Deep,
        }
    }
}

/// The steps for proving a guess that is already on show, so this may take longer than the searches for it.
/// In hard mode, and among more than a thousand words, the proof often fails, so there it gives up sooner.
pub fn to_rule_out_rivals(position: &Position, effort: Effort) -> u64 {
    let millions = match effort {
        Effort::Deep => 30,
        _ if position.is_hard() || position.count() > 1000 => 100,
        _ => 700,
    };
    steps(millions, effort)
}

fn steps(millions: u64, effort: Effort) -> u64 {
    millions * 1_000_000 * if effort == Effort::Deep { DEEP_TIMES_STANDARD } else { 1 }
}
