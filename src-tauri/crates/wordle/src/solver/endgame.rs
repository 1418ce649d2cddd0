//! Rules out guesses on a set where some games will be lost whatever is played.
//!
//! A guess's floor counts no losses, so there thousands of guesses stay under the ceiling. But their groups
//! are much alike, and what is learnt about one group bounds the others.
//!
//! A set's *excess* is the least sum of its clashes at every turn, where a clash at the last guess but one
//! counts as a loss. A set costs at least its floor plus its excess. Any guess of the table may be played
//! here, familiar or not, and so two things hold:
//! - A set's excess is at least the sum of its parts'.
//! - A further word raises it by no more than that word adds if it clashes at every turn.

use rustc_hash::FxHashMap;

use super::Stopped;
use super::moves::Move;
use super::node::Node;
use super::part::{Part, Splitter};
use super::search::Search;
use super::set::{Candidate, renumbered, weight};
use super::table::{Keep, Table};

/// A smaller group seldom has any excess.
const SMALLEST_GROUP: u8 = 5;
/// Looking up a guess's groups, and keeping what is learnt of one, take as long as so many steps of a kernel.
const STEPS_FOR_EACH_GUESS: u64 = 60;
const STEPS_FOR_EACH_GROUP: u64 = 300;

pub struct Endgame<'a> {
    search: &'a Search<'a>,
    node: Node<'a>,
    table: &'a Table,
    splitter: Splitter,
    /// The excess of each group that has been searched.
    known: FxHashMap<Part, u64>,
    /// Those of them that lose a game, with the most useful last.
    lessons: Vec<Lesson>,
    /// For each column, some lessons that have no word in common and that its guess leaves whole, added up.
    left_whole: Vec<Lesson>,
    /// Room for one guess's groups, and for what the lessons show of each.
    groups: Vec<Part>,
    shown: Vec<u64>,
}

#[derive(Clone, Copy, Default)]
struct Lesson {
    words: Part,
    /// Their excess is at least this.
    excess: u64,
}

impl<'a> Endgame<'a> {
    /// Hard mode is left out, since there a group's cost depends on the guess that made it.
    pub fn suits(node: Node) -> bool {
        node.demands.is_none() && (3..=4).contains(&node.stakes.left) && node.set.len() <= Part::CAPACITY
    }

    pub fn new(search: &'a Search<'a>, node: Node<'a>) -> Self {
        let table = node.table.expect("an endgame is given a table");
        Self {
            search,
            node,
            table,
            splitter: Splitter::new(SMALLEST_GROUP),
            known: FxHashMap::default(),
            lessons: Vec::new(),
            left_whole: vec![Lesson::default(); table.guesses.len()],
            groups: Vec::new(),
            shown: Vec::new(),
        }
    }

    /// Whether a move is shown to cost at least `ceiling`.
    pub fn rules_out(&mut self, next: &Move, ceiling: u64) -> Result<bool, Stopped> {
        let set = self.node.set;
        let winner = set.iter().find(|word| next.can_win && word.word == next.guess);
        let room = (ceiling + winner.map_or(0, |word| word.weight.into())).saturating_sub(2 * weight(set));
        Ok(self.left_whole[next.column as usize].excess >= room
            || self.excess_with(next.column, room)? >= room)
    }

    /// A lower bound on the set's excess, which stops at `ceiling`.
    fn least_excess(&mut self, ceiling: u64) -> Result<u64, Stopped> {
        let shortlist = self.table.shortlist(self.node.set, ceiling, usize::MAX);
        self.search.spend(shortlist.work)?;
        let mut least = ceiling;
        for (clash, column) in shortlist.guesses {
            if clash + self.left_whole[column as usize].excess < least {
                least = least.min(self.excess_with(column, least)?);
            }
        }
        Ok(least)
    }

    /// The same when a given guess is played next. What is known of its groups is added up first, then what
    /// the lessons show, and only then are they searched.
    fn excess_with(&mut self, column: u32, ceiling: u64) -> Result<u64, Stopped> {
        self.search.spend(STEPS_FOR_EACH_GUESS + self.node.set.len() as u64)?;
        let mut total = self.splitter.split(self.node.set, self.table.column(column), &mut self.groups);
        self.groups.retain(|group| self.known.get(group).inspect(|&excess| total += excess).is_none());
        self.shown.clear();
        for at in 0..self.groups.len() {
            if total >= ceiling {
                return Ok(total);
            }
            let shown = self.shown_by_lessons(self.groups[at], ceiling - total);
            self.shown.push(shown);
            total += shown;
        }
        for at in 0..self.groups.len() {
            if total >= ceiling {
                break;
            }
            total += self.learn(self.groups[at], ceiling)?.saturating_sub(self.shown[at]);
        }
        Ok(total)
    }

    /// The most that any lesson shows of a group's excess, or the first bound that is `enough`.
    fn shown_by_lessons(&mut self, group: Part, enough: u64) -> u64 {
        let Node { set, stakes, .. } = self.node;
        let if_it_always_clashes = stakes.loss + u64::from(stakes.left) - 3;
        let mut best = 0;
        for at in (0..self.lessons.len()).rev() {
            let Lesson { words, excess } = self.lessons[at];
            if excess <= best {
                continue;
            }
            let without = |excess: u64, word: Candidate| {
                excess.checked_sub(if_it_always_clashes * u64::from(word.weight)).filter(|&rest| rest > best)
            };
            best = words.without(group).words(set).try_fold(excess, without).unwrap_or(best);
            if best >= enough {
                // A later guess is likely to need the same lesson.
                let nearer_the_end = at.midpoint(self.lessons.len());
                self.lessons.swap(at, nearer_the_end);
                break;
            }
        }
        best
    }

    /// Searches for a group's excess as far as `ceiling`, and keeps it.
    fn learn(&mut self, words: Part, ceiling: u64) -> Result<u64, Stopped> {
        let set: Vec<Candidate> = words.words(self.node.set).collect();
        let stakes = self.node.stakes.after();
        let excess = if stakes.left == 2 {
            let best = self.table.shortlist(&set, u64::MAX, 1);
            self.search.spend(STEPS_FOR_EACH_GROUP + best.work)?;
            best.others * stakes.loss
        } else {
            let set = renumbered(set.iter().map(|word| (word.word, word.weight)));
            let table = Table::new(&set, &self.table.guesses, None, Keep::Undominated);
            self.search.spend(table.work() + self.table.guesses.len() as u64)?;
            let node = Node { set: &set, stakes, table: Some(&table), ..self.node };
            Endgame::new(self.search, node).least_excess(ceiling)?
        };
        self.known.insert(words, excess);
        if excess >= stakes.loss {
            self.lessons.push(Lesson { words, excess });
            for column in self.table.keeping_together(&set) {
                self.left_whole[column as usize].add_if_apart(Lesson { words, excess });
            }
        }
        Ok(excess)
    }
}

impl Lesson {
    fn add_if_apart(&mut self, other: Self) {
        if self.words.without(other.words) == self.words {
            *self = Self { words: self.words.with(other.words), excess: self.excess + other.excess };
        }
    }
}
