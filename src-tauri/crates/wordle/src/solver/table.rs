//! The feedback of every useful guess to every word of one position, laid out for the kernels.

use super::census::{Census, steps_for_each_guess};
use super::colouring::{Answers, Colouring};
use super::dominance::{distinct, distinct_in_hard_mode, undominated};
use super::kernels::{self, Allowed, Block, Clashes, STRIDE, Together};
use super::lanes::{self, Row, WIDTH};
use super::set::{Candidate, group_count, sample};
use crate::feedback::Feedback;
use crate::hard::Demands;
use crate::word::Word;

/// The most bytes in a table's rows. That is 2,400 words with every English guess.
const MOST_CELLS: usize = 42_000_000;
/// A table of more words than this does not fit the processor's cache, so its larger parts get
/// tables of their own.
const MOST_WORDS_SHARED: usize = 1500;
const SMALL_PART: usize = 96;
/// So many words decide the columns' order.
const SAMPLE: usize = 40;

pub struct Table {
    /// A guess for each column: the position's own words, then the others, best splitters first.
    pub guesses: Vec<Word>,
    /// What hard mode demanded of those guesses.
    pub demands: Option<Demands>,
    /// For each column, no guess from there on splits the position into more groups than this.
    most_groups: Vec<u8>,
    letters: Vec<Block>,
    pub height: usize,
    rows: Vec<Row>,
}

/// Which guesses a table keeps in normal mode.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    /// Those that no other outdoes.
    Undominated,
    /// All that differ. A proof in familiar words needs them, since there a finer split can cost more: it may
    /// part a rare word from the words that it would have told apart.
    Distinct,
}

/// The guesses that split a set best.
pub struct Shortlist {
    /// For each, a lower bound on its clash, and its column. Least clash first.
    pub guesses: Vec<(u64, u32)>,
    /// Every other guess has at least this clash.
    pub others: u64,
    pub work: u64,
}

impl Table {
    pub fn fits(set: &[Candidate], guesses: &[Word]) -> bool {
        set.len() * (set.len() + guesses.len()) <= MOST_CELLS
    }

    /// `set` must be numbered from zero.
    pub fn new(set: &[Candidate], guesses: &[Word], demands: Option<Demands>, keep: Keep) -> Self {
        let guesses = match demands {
            Some(demands) => {
                let allowed = lanes::run(Allowed { blocks: &kernels::blocks(guesses), demands });
                distinct_in_hard_mode(set, allowed.into_iter().map(|at| guesses[at as usize]).collect())
            }
            None if keep == Keep::Distinct => distinct(set, guesses),
            None => undominated(set, guesses),
        };
        let counted = &sample(set, SAMPLE);
        let uncounted = set.len() - counted.len();
        let mut by_groups = vec![Vec::new(); 256];
        survey(counted, &guesses, |guess, rows, lane| {
            by_groups[group_count(rows.iter().map(|row| Feedback(row.0[lane % WIDTH])))].push(guess);
        });
        let ranked = by_groups.into_iter().enumerate().rev().flat_map(|(groups, guesses)| {
            // Each word that was not counted may be a group of its own.
            let most = u8::try_from(groups + uncounted).unwrap_or(u8::MAX);
            guesses.into_iter().map(move |guess| (guess, most))
        });
        // A guess that splits nothing only wastes a turn.
        Self::with_columns(set, ranked.filter(|&(_, most)| most > 1), demands)
    }

    /// Whether a search of this part of the table's words should go on with it.
    pub fn suits(&self, part: &[Candidate], demands: Option<Demands>) -> bool {
        let is_quick =
            self.height <= MOST_WORDS_SHARED || part.len() < SMALL_PART || part.len() == self.height;
        self.demands == demands && is_quick
    }

    /// A table for part of this one's words, under the stricter demands that a clue has brought.
    pub fn narrowed(&self, set: &[Candidate], demands: Option<Demands>) -> Self {
        let allowed = lanes::run(Allowed { blocks: &self.letters, demands: demands.unwrap_or_default() });
        let columns =
            allowed.into_iter().map(|at| (self.guesses[at as usize], self.most_groups[at as usize]));
        Self::with_columns(set, columns, demands)
    }

    fn with_columns(
        set: &[Candidate],
        others: impl Iterator<Item = (Word, u8)>,
        demands: Option<Demands>,
    ) -> Self {
        let (guesses, most_groups): (Vec<_>, Vec<_>) =
            set.iter().map(|own| (own.word, u8::MAX)).chain(others).unzip();
        let (letters, mut rows) = (kernels::blocks(&guesses), Vec::new());
        lanes::run(Colouring { blocks: &letters, answers: &Answers::new(set), rows: &mut rows });
        Self { guesses, demands, most_groups, letters, height: set.len(), rows }
    }

    /// What building the table cost, in the kernels' units.
    pub fn work(&self) -> u64 {
        (self.rows.len() + 8 * self.guesses.len()) as u64
    }

    /// Looks up the feedback to one guess.
    pub fn column(&self, column: u32) -> impl Fn(&Candidate) -> Feedback + Copy {
        let (block, lane) = (column as usize / WIDTH, column as usize % WIDTH);
        let rows = &self.rows[block * self.height..][..self.height];
        move |candidate| Feedback(rows[usize::from(candidate.row)].0[lane])
    }

    /// Its guesses, less those that are there as the position's own words.
    pub fn other_guesses(&self) -> &[Word] {
        &self.guesses[self.height..]
    }

    /// The columns whose guesses give all of `set` the same feedback.
    pub fn keeping_together(&self, set: &[Candidate]) -> Vec<u32> {
        let mut columns = lanes::run(Together { rows: &self.rows, height: self.height, set });
        columns.truncate(columns.partition_point(|&column| (column as usize) < self.guesses.len()));
        columns
    }

    /// The best score of any legal guess on each set, as [`Census`] counts it, and the work that took.
    pub fn census<'a>(
        &self,
        sets: impl ExactSizeIterator<Item = (&'a [Candidate], Option<Demands>)>,
    ) -> (Vec<u8>, u64) {
        let count = sets.len();
        let mut holders = vec![Row::default(); self.height];
        let mut allowed = self.demands.map(|_| vec![Row::default(); self.guesses.len()]);
        for (bit, (set, demands)) in sets.enumerate() {
            set.iter().for_each(|word| holders[usize::from(word.row)].set_bit(bit));
            if let Some((allowed, demands)) = allowed.as_mut().zip(demands) {
                let columns = lanes::run(Allowed { blocks: &self.letters, demands });
                columns.into_iter().for_each(|column| allowed[column as usize].set_bit(bit));
            }
        }
        let scores = lanes::run(Census {
            rows: &self.rows,
            height: self.height,
            most_groups: &self.most_groups,
            holders: &holders,
            allowed: allowed.as_deref(),
            sets: count,
        });
        (scores, (self.guesses.len() * steps_for_each_guess(self.height) / 16) as u64)
    }

    /// The most groups that any guess makes of `set`, and the work of finding that.
    pub fn most_groups_of(&self, set: &[Candidate]) -> (usize, u64) {
        let equal: Vec<Candidate> = set.iter().map(|&word| Candidate { weight: 1, ..word }).collect();
        let Shortlist { others: least_clash, work, .. } = self.shortlist(&equal, u64::MAX, 1);
        (set.len() - least_clash as usize, work)
    }

    /// The `keep` guesses whose clash on `set` is least, among those where it is under `limit`.
    pub fn shortlist(&self, set: &[Candidate], limit: u64, keep: usize) -> Shortlist {
        // The first word never clashes, and a guess on which all the others do is useless.
        let limit = limit.min(super::set::weight(&set[1..]));
        // The kernel counts in 16 bits. Rounding weights down keeps its counts lower bounds.
        let unit = limit.div_ceil(u16::MAX.into()).max(1);
        let mut words: Vec<_> =
            set.iter().map(|word| (word.row, (u64::from(word.weight) / unit) as u16)).collect();
        words.truncate(words.partition_point(|&(_, weight)| weight > 0).max(1));
        words.resize(words.len().next_multiple_of(STRIDE), (set[0].row, 0));

        // With k groups, all but k words clash, at best the lightest. A guess cannot make more groups of a
        // part of the position than it makes of the whole.
        let mut least_clash = vec![0_u16; words.len() + 1];
        for (groups, &(_, weight)) in words.iter().enumerate().rev() {
            least_clash[groups] = least_clash[groups + 1].saturating_add(weight);
        }
        let found = lanes::run(Clashes {
            rows: &self.rows,
            height: self.height,
            most_groups: &self.most_groups,
            least_clash: &least_clash,
            words: words.as_chunks().0,
            limit: limit.div_ceil(unit) as u16,
            keep,
        });
        let real = found.guesses.into_iter().filter(|&(_, column)| (column as usize) < self.guesses.len());
        Shortlist {
            guesses: real.map(|(clash, column)| (u64::from(clash) * unit, column)).collect(),
            others: limit.min(u64::from(found.limit) * unit),
            work: found.work,
        }
    }
}

/// Calls `visit` with each guess and its feedback to every word of `set`, without keeping a table.
pub fn survey(set: &[Candidate], guesses: &[Word], mut visit: impl FnMut(Word, &[Row], usize)) {
    let (answers, mut rows) = (Answers::new(set), Vec::new());
    for (block, words) in kernels::blocks(guesses).chunks(1).zip(guesses.chunks(WIDTH)) {
        rows.clear();
        lanes::run(Colouring { blocks: block, answers: &answers, rows: &mut rows });
        words.iter().enumerate().for_each(|(lane, &word)| visit(word, &rows, lane));
    }
}
