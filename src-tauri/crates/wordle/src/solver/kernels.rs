//! The inner loops that choose among guesses. Each works on a block of 32 guesses at a time.

use super::lanes::{Kernel, Lanes, Row, WIDTH};
use super::set::Candidate;
use crate::hard::Demands;
use crate::word::{LENGTH, Word};

/// 32 guesses: their first letters, their second letters, and so on.
pub type Block = [Row; LENGTH];

/// A last block that is not full is filled up with zeros, which match no letter.
pub fn blocks(guesses: &[Word]) -> Vec<Block> {
    let mut blocks = vec![Block::default(); guesses.len().div_ceil(WIDTH)];
    for (block, words) in blocks.iter_mut().zip(guesses.chunks(WIDTH)) {
        for (lane, word) in words.iter().enumerate() {
            block.iter_mut().zip(word.letters()).for_each(|(row, letter)| row.0[lane] = letter);
        }
    }
    blocks
}

/// The positions of the guesses that hard mode allows.
pub struct Allowed<'a> {
    pub blocks: &'a [Block],
    pub demands: Demands,
}

impl Kernel for Allowed<'_> {
    type Output = Vec<u32>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Vec<u32> {
        let counts: Vec<_> = self.demands.counts().collect();
        let mut allowed = Vec::new();
        for (block, first) in self.blocks.iter().zip((0..).step_by(WIDTH)) {
            let is_filling = V::load(&block[0]).equals(V::splat(0));
            let mut legal = is_filling.equals(V::splat(0));
            for (row, green) in block.iter().zip(self.demands.greens) {
                if green != 0 {
                    legal = legal.and(V::load(row).equals(V::splat(green)));
                }
            }
            for &(letter, times) in &counts {
                let mut count = V::splat(1);
                for row in block {
                    count = count.minus(V::load(row).equals(V::splat(letter)));
                }
                legal = legal.and(count.exceeds(V::splat(times as u8)));
            }
            push_columns(&mut allowed, first, legal.bits());
        }
        allowed
    }
}

/// The columns of the guesses that give all the words of a set the same feedback.
pub struct Together<'a> {
    /// Blocks of `height` rows.
    pub rows: &'a [Row],
    pub height: usize,
    pub set: &'a [Candidate],
}

impl Kernel for Together<'_> {
    type Output = Vec<u32>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Vec<u32> {
        let mut columns = Vec::with_capacity(8 * WIDTH);
        for (block, first) in self.rows.chunks_exact(self.height).zip((0..).step_by(WIDTH)) {
            let of_first_word = V::load(&block[usize::from(self.set[0].row)]);
            let mut is_same = V::splat(u8::MAX);
            for word in &self.set[1..] {
                is_same = is_same.and(of_first_word.equals(V::load(&block[usize::from(word.row)])));
            }
            push_columns(&mut columns, first, is_same.bits());
        }
        columns
    }
}

/// Adds a column for each bit that is on, in the block that begins at column `first`.
#[inline(always)]
fn push_columns(columns: &mut Vec<u32>, first: u32, mut bits: u32) {
    while bits != 0 {
        columns.push(first + bits.trailing_zeros());
        bits &= bits - 1;
    }
}

/// Words are compared four at a time, so that each row loaded serves four comparisons.
pub const STRIDE: usize = 4;
/// A set's rows lie scattered over a table that is larger than the processor's cache, which cannot foresee
/// them. So they are asked for this many blocks before they are needed.
const FETCHED_AHEAD: usize = 4;

/// Finds the `keep` guesses with the least clash, among those whose clash is under `limit`.
///
/// A word clashes if an earlier word gets the same feedback, and a guess's clash is the weight of
/// the words that do. With equal weights, that is the number of words less the number of groups.
pub struct Clashes<'a> {
    /// Blocks of `height` rows.
    pub rows: &'a [Row],
    pub height: usize,
    /// For each column, no guess from there on makes more groups than this.
    pub most_groups: &'a [u8],
    /// For each number of groups, the least clash of a guess that makes so many. Beyond its end that is zero.
    pub least_clash: &'a [u16],
    /// Each word's row and weight.
    pub words: &'a [[(u16, u16); STRIDE]],
    pub limit: u16,
    pub keep: usize,
}

#[derive(Debug, PartialEq)]
pub struct Found {
    /// Clash and column, least clash first.
    pub guesses: Vec<(u16, u32)>,
    /// Every other guess has at least this clash.
    pub limit: u16,
    /// Rows compared, in fours.
    pub work: u64,
}

impl Kernel for Clashes<'_> {
    type Output = Found;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Found {
        let mut found = Found { guesses: Vec::new(), limit: self.limit, work: 0 };
        let mut earlier = vec![[Row::default(); STRIDE]; self.words.len()];
        let blocks = self.rows.chunks_exact(self.height);
        let mut blocks_ahead = blocks.clone().skip(FETCHED_AHEAD);
        'blocks: for (block, first) in blocks.zip((0..).step_by(WIDTH)) {
            let ahead = blocks_ahead.next().unwrap_or(block);
            let most_groups = usize::from(self.most_groups[first as usize]);
            if self.least_clash.get(most_groups).copied().unwrap_or(0) >= found.limit {
                break;
            }
            let mut room = V::sums(found.limit);
            for (step, words) in self.words.iter().enumerate() {
                let (mut own, mut clash) = ([V::splat(0); STRIDE], [V::splat(0); STRIDE]);
                for at in 0..STRIDE {
                    let row = usize::from(words[at].0);
                    V::prefetch(&ahead[row]);
                    own[at] = V::load(&block[row]);
                    for before in 0..at {
                        clash[at] = clash[at].or(own[at].equals(own[before]));
                    }
                }
                for rows in &earlier[..step] {
                    for row in rows {
                        for at in 0..STRIDE {
                            clash[at] = clash[at].or(own[at].equals(V::load(row)));
                        }
                    }
                }
                for at in 0..STRIDE {
                    earlier[step][at] = own[at].row();
                    room = clash[at].drain(room, words[at].1);
                }
                found.work += step as u64 + 1;
                // A clash only grows, so a block whose guesses have all reached the limit is done.
                if V::all_zero(room) {
                    continue 'blocks;
                }
            }
            for (room, column) in V::unpack(room).into_iter().zip(first..) {
                if room > 0 {
                    found.guesses.push((found.limit - room, column));
                }
            }
            if found.guesses.len() >= self.keep.saturating_mul(2) - 1 {
                found.cut(self.keep);
            }
        }
        found.cut(self.keep);
        found.guesses.sort_unstable_by_key(as_one_number);
        found
    }
}

impl Found {
    fn cut(&mut self, keep: usize) {
        if self.guesses.len() >= keep {
            self.limit = self.guesses.select_nth_unstable_by_key(keep - 1, as_one_number).1.0;
            self.guesses.truncate(keep);
        }
    }
}

/// It orders guesses as the pair does, and is quicker to compare.
fn as_one_number(&(clash, column): &(u16, u32)) -> u64 {
    u64::from(clash) << 32 | u64::from(column)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::colouring::{Answers, Colouring};
    use super::super::lanes::run;
    use super::super::set::renumbered;
    use super::*;
    use crate::{Clue, Feedback};

    /// Few letters, so that repeats are the rule.
    fn words(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Word>> {
        prop::collection::vec("[a-e]{5}".prop_map(|text| text.parse().unwrap()), count)
    }

    fn colour(guesses: &[Word], answers: &[Word], run: impl Fn(Colouring)) -> Vec<Row> {
        let answers = Answers::new(&renumbered(answers.iter().map(|&word| (word, 1))));
        let mut rows = Vec::new();
        run(Colouring { blocks: &blocks(guesses), answers: &answers, rows: &mut rows });
        rows
    }

    proptest! {
        #[test]
        fn vector_and_scalar_feedback_follow_the_rule(guesses in words(1..80), answers in words(1..20)) {
            let rows = colour(&guesses, &answers, |kernel| run(kernel));
            prop_assert_eq!(&rows, &colour(&guesses, &answers, |kernel| kernel.run::<Row>()));
            for (column, &guess) in guesses.iter().enumerate() {
                for (row, &answer) in answers.iter().enumerate() {
                    let cell = rows[column / WIDTH * answers.len() + row].0[column % WIDTH];
                    prop_assert_eq!(Feedback(cell), Feedback::of(guess, answer));
                }
            }
        }

        #[test]
        fn vector_and_scalar_hard_mode_follow_the_rule(guesses in words(2..80)) {
            let (demands, blocks) = (Demands::default().and(Clue::new(guesses[0], guesses[1])), blocks(&guesses));
            let legal: Vec<u32> = (0..).zip(&guesses).filter(|(_, guess)| demands.allow(**guess)).map(|(at, _)| at).collect();
            prop_assert_eq!(&run(Allowed { blocks: &blocks, demands }), &legal);
            prop_assert_eq!(Allowed { blocks: &blocks, demands }.run::<Row>(), legal);
        }

        #[test]
        fn vector_and_scalar_clashes_match_a_plain_count(
            guesses in words(96..97), answers in words(24..25), limit in 1..9000_u16, keep in 1..100_usize,
        ) {
            let rows = colour(&guesses, &answers, |kernel| run(kernel));
            let weighted: Vec<(u16, u16)> = (0..24).map(|row| (row, 700 - 29 * row)).collect();
            let (most_groups, least_clash) = (&[u8::MAX; 96], &[]);
            let kernel = || Clashes { rows: &rows, height: 24, most_groups, least_clash, words: weighted.as_chunks().0, limit, keep };
            let clash = |guess| {
                let repeats = |at: usize| answers[..at].iter().any(|&word| Clue::new(guess, word).fits(answers[at]));
                weighted.iter().filter(|(row, _)| repeats(usize::from(*row))).map(|(_, weight)| weight).sum::<u16>()
            };
            let mut expected: Vec<_> = guesses.iter().zip(0..).map(|(&guess, at)| (clash(guess), at)).filter(|found| found.0 < limit).collect();
            expected.sort();
            expected.truncate(keep);
            prop_assert_eq!(run(kernel()).guesses, expected);
            prop_assert_eq!(run(kernel()), kernel().run::<Row>());
        }
    }
}
