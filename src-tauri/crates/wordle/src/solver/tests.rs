//! Checks each rule that the search prunes by against a plain count. `tests/solver.rs` checks whole searches
//! against brute force.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use super::dominance::{distinct_in_hard_mode, undominated};
use super::endgame::Endgame;
use super::memo::Memo;
use super::moves::Stakes;
use super::node::Node;
use super::rating::{Rating, one_step};
use super::search::{EVERY_GUESS, NO_CEILING, Search};
use super::set::{Candidate, renumbered, shape, weight};
use super::table::{Keep, Table};
use super::{FORBIDDEN_LOSS, root};
use crate::hard::Demands;
use crate::vocabulary::Vocabulary;
use crate::{Clue, Feedback, Position, Word, WordList};

fn words(pattern: &'static str, count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Word>> {
    prop::collection::btree_set(pattern.prop_map(|text| text.parse().unwrap()), count)
        .prop_map(Vec::from_iter)
}

fn equal(words: &[Word]) -> Vec<Candidate> {
    renumbered(words.iter().map(|&word| (word, 1)))
}

fn exact_search(guesses: &[Word]) -> Search<'_> {
    static NEVER: AtomicBool = AtomicBool::new(false);
    Search {
        guesses,
        width: EVERY_GUESS,
        familiar: None,
        top: (0, 0),
        parallel: false,
        cancel: &NEVER,
        progress: &|_| {},
        budget: None,
        memo: Box::leak(Box::new(Memo::new(1 << 24))),
    }
}

fn groups(set: &[Candidate], guess: Word) -> HashMap<Feedback, Vec<Candidate>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    set.iter().for_each(|word| groups.entry(Feedback::of(guess, word.word)).or_default().push(*word));
    groups
}

/// The least cost in normal mode, by trying every guess at every turn.
fn brute_force(set: &[Candidate], guesses: &[Word], stakes: Stakes) -> u64 {
    if stakes.left == 0 {
        return weight(set) * stakes.loss;
    }
    let mut seen = HashSet::new();
    let is_new = |guess: &&Word| seen.insert(shape(set.iter().map(|word| Feedback::of(**guess, word.word))));
    guesses.iter().filter(is_new).map(|&guess| brute_force_after(set, guess, guesses, stakes)).min().unwrap()
}

fn brute_force_after(set: &[Candidate], guess: Word, guesses: &[Word], stakes: Stakes) -> u64 {
    let unwon = groups(set, guess).into_iter().filter(|(feedback, _)| *feedback != Feedback::WIN);
    weight(set) + unwon.map(|(_, group)| brute_force(&group, guesses, stakes.after())).sum::<u64>()
}

/// The same for larger sets, and in familiar words if they are given.
struct Remembering<'a> {
    guesses: &'a [Word],
    familiar: Option<&'a Vocabulary>,
    known: HashMap<(Vec<Word>, u8), u64>,
}

impl<'a> Remembering<'a> {
    fn new(guesses: &'a [Word], familiar: Option<&'a Vocabulary>) -> Self {
        Self { guesses, familiar, known: HashMap::new() }
    }

    fn least(&mut self, set: &[Candidate], stakes: Stakes) -> u64 {
        let key = (set.iter().map(|word| word.word).collect(), stakes.left);
        if stakes.left == 0 {
            return weight(set) * stakes.loss;
        } else if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let chances = set.iter().map(|word| (word.word, word.weight));
        let likely = self.familiar.map(|known| known.likely_enough(chances)).unwrap_or_default();
        let playable = self.guesses.iter().copied().chain(likely);
        let least = playable.map(|guess| self.after(set, guess, stakes)).min().unwrap();
        self.known.insert(key, least);
        least
    }

    fn after(&mut self, set: &[Candidate], guess: Word, stakes: Stakes) -> u64 {
        let unwon = groups(set, guess).into_iter().filter(|(feedback, _)| *feedback != Feedback::WIN);
        weight(set) + unwon.map(|(_, group)| self.least(&group, stakes.after())).sum::<u64>()
    }
}

/// As the rare words' are, heaviest first.
fn light_weights() -> impl Strategy<Value = Vec<u16>> {
    prop::collection::vec(prop_oneof![3 => Just(1), 1 => 1..40_u16], 30).prop_map(|mut weights| {
        weights.sort_unstable_by(|a, b| b.cmp(a));
        weights
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_census_finds_the_best_score_of_any_legal_guess(
        answers in words("[a-f]{5}", 20..120), others in words("[a-h]{5}", 20..150), hard: bool,
    ) {
        let set = equal(&answers);
        let table = Table::new(&set, &others, hard.then(Demands::default), Keep::Undominated);
        let parts: Vec<(Vec<Candidate>, Option<Demands>)> = others[..8]
            .iter()
            .flat_map(|&guess| groups(&set, guess).into_iter().map(move |(feedback, part)| {
                (part, hard.then(|| Demands::default().and(Clue { guess, feedback })))
            }))
            .filter(|(part, _)| part.len() > 1)
            .collect();
        let (scores, _) = table.census(parts.iter().map(|(part, demands)| (&part[..], *demands)));
        for ((part, demands), found) in parts.iter().zip(scores) {
            let legal = answers.iter().chain(&others).filter(|&&guess| demands.is_none_or(|demands| demands.allow(guess)));
            let score = |&guess: &Word| groups(part, guess).len() + usize::from(part.iter().any(|word| word.word == guess));
            prop_assert_eq!(Some(usize::from(found)), legal.map(score).max());
        }
    }

    #[test]
    fn every_dropped_guess_has_a_kept_one_that_splits_as_finely(
        answers in words("[a-e]a[b-e]l[a-e]", 2..12), guesses in words("[a-el-p]{5}", 1..300),
    ) {
        let kept = undominated(&equal(&answers), &guesses);
        let tells_apart = |guess: Word, a: Word, b: Word| Feedback::of(guess, a) != Feedback::of(guess, b);
        let pairs = || answers.iter().flat_map(|&a| answers.iter().map(move |&b| (a, b)));
        for &guess in &guesses {
            let is_as_fine = |&other: &Word| pairs().all(|(a, b)| !tells_apart(guess, a, b) || tells_apart(other, a, b));
            let splits_nothing = pairs().all(|(a, b)| !tells_apart(guess, a, b));
            prop_assert!(splits_nothing || kept.iter().any(is_as_fine), "{}", guess);
        }
    }

    #[test]
    fn in_hard_mode_every_dropped_guess_has_a_kept_one_that_demands_the_same(
        answers in words("[a-c]{5}", 2..12), guesses in words("[ab][a-cx-z][x-z][a-cx-z]a", 1..100),
    ) {
        let kept = distinct_in_hard_mode(&equal(&answers), guesses.clone());
        let effect = |guess: Word| -> Vec<_> {
            let clues = answers.iter().map(|&answer| Clue::new(guess, answer));
            clues.map(|clue| (clue.feedback, Demands::default().and(clue))).collect()
        };
        let kept_effects: HashSet<_> = kept.into_iter().map(effect).collect();
        prop_assert!(guesses.into_iter().all(|guess| kept_effects.contains(&effect(guess))));
    }

    #[test]
    fn a_familys_floors_are_never_above_its_true_costs(
        family in words("[a-l]ills", 6..9), others in words("[a-l]{3}[a-ls]{2}", 1..10), left in 2..5_u8,
        mut weights in prop::collection::vec(prop_oneof![Just(1), 1..500_u16], 9), loss in prop_oneof![Just(94), Just(FORBIDDEN_LOSS)],
    ) {
        weights.sort_unstable_by(|a, b| b.cmp(a));
        let set = renumbered(family.iter().copied().zip(weights));
        let (guesses, stakes) = ([family, others].concat(), Stakes { left, loss });
        let table = Table::new(&set, &guesses, None, Keep::Undominated);
        let node = Node { set: &set, stakes, demands: None, table: Some(&table), share: 0.0 };
        let search = exact_search(&guesses);
        prop_assert!(search.peeling(node).unwrap().unwrap().floor() <= brute_force(&set, &guesses, stakes));
        for next in search.moves(node, NO_CEILING, usize::MAX).unwrap().0 {
            prop_assert!(next.floor <= brute_force_after(&set, next.guess, &guesses, stakes), "{}", next.guess);
        }
    }

    #[test]
    fn the_endgame_rules_out_no_move_that_is_under_the_ceiling(
        answers in words("[a-l]a[m-o]es|[a-l]ills", 10..30), others in words("[a-lx-z][a-lx-z][m-ox-z][x-z]{2}", 1..6),
        weights in light_weights(), left in 3..5_u8, above_best in 1..300_u64,
    ) {
        let set = renumbered(answers.iter().copied().zip(weights));
        let (guesses, stakes) = ([answers, others].concat(), Stakes { left, loss: 94 });
        let table = Table::new(&set, &guesses, None, Keep::Undominated);
        let node = Node { set: &set, stakes, demands: None, table: Some(&table), share: 0.0 };
        let search = exact_search(&guesses);
        let moves = search.moves(node, NO_CEILING, usize::MAX).unwrap().0;
        let mut brute = Remembering::new(&guesses, None);
        let costs: Vec<u64> = moves.iter().map(|next| brute.after(&set, next.guess, stakes)).collect();
        let ceiling = costs.iter().min().unwrap() + above_best;
        let mut endgame = Endgame::new(&search, node);
        for (next, cost) in moves.iter().zip(costs) {
            prop_assert!(cost >= ceiling || !endgame.rules_out(next, ceiling).unwrap(), "{}", next.guess);
        }
    }

    #[test]
    fn costs_in_familiar_words_and_in_any_match_brute_force_where_games_are_lost(
        answers in words("[a-l]a[m-o]es|[a-l]ills", 10..30), others in words("[a-lx-z][a-lx-z][m-ox-z][x-z]{2}", 10..70),
        weights in light_weights(), left in 3..5_u8, is_familiar: bool,
    ) {
        let set = renumbered(answers.iter().copied().zip(weights));
        let known: Vec<Word> = answers.iter().copied().step_by(if is_familiar { 3 } else { 1 }).chain(others).collect();
        let vocabulary = Vocabulary::new(known.iter().map(|&word| (word, "familiar")));
        let familiar = is_familiar.then_some(&vocabulary);
        let (search, stakes) = (Search { familiar, ..exact_search(&known) }, Stakes { left, loss: 94 });
        let node = Node { set: &set, stakes, demands: None, table: None, share: 0.0 };
        let mut brute = Remembering::new(&known, familiar);
        let least = brute.least(&set, stakes);
        prop_assert_eq!(search.solve(node, NO_CEILING).unwrap().cost, least);

        for &guess in &known[..5] {
            let cost = brute.after(&set, guess, stakes);
            let found = Rating { cost: cost + 40, ..one_step(&Position::new(&WordList::new([guess]), false), &[guess])[0] };
            let best = search.with_table(node, |node| search.best_of_all(node, found)).unwrap().guess;
            prop_assert_eq!(brute.after(&set, best, stakes), least);
            prop_assert_eq!(best == guess, cost == least, "{}", guess);
        }
    }
}

#[test]
fn the_sieve_drops_many_moves_and_none_that_is_under_the_ceiling() {
    let answers: Vec<Word> = WordList::classic().words().iter().copied().step_by(2).collect();
    for hard in [false, true] {
        let position = Position::new(&WordList::new(answers.iter().copied()), hard);
        let set = equal(&answers);
        let table = Table::new(&set, &answers, position.demands, Keep::Undominated);
        let node = Node { table: Some(&table), ..root(&position, &set) };
        let plain = exact_search(&answers);
        let moves = plain.moves(node, NO_CEILING, usize::MAX).unwrap().0;
        let cost_of = |guess| plain.rate(node, guess, FORBIDDEN_LOSS).unwrap();
        let ceiling = moves[..10].iter().map(|next| cost_of(next.guess)).min().unwrap() + 10;

        let batch: Vec<_> = moves.iter().copied().step_by(moves.len() / 40).collect();
        let kept = exact_search(&answers).sift(node, &batch, ceiling).unwrap();
        let is_kept = |guess| kept.iter().any(|next| next.guess == guess);
        let dropped: Vec<_> =
            batch.iter().filter(|next| next.floor < ceiling && !is_kept(next.guess)).collect();
        assert!(dropped.len() > 5, "only {} were dropped", dropped.len());
        assert!(dropped.iter().all(|next| plain.rate(node, next.guess, ceiling).unwrap() >= ceiling));
        assert!(kept.iter().all(|next| next.floor <= cost_of(next.guess)));
    }
}

#[test]
fn the_likeliest_words_rule_out_a_poor_opener_and_none_that_is_under_the_ceiling() {
    let mut position = Position::new(&crate::today::History::default().list(0), false);
    position.candidates.truncate(3000);
    let set = renumbered(position.candidates.iter().copied());
    let guesses: Vec<Word> = set.iter().map(|word| word.word).collect();
    let (search, node) = (exact_search(&guesses), root(&position, &set));
    let likeliest = search.likeliest_words(node).unwrap();
    let [good, fair, poor] = ["slate", "chomp", "fuzzy"].map(|opener| opener.parse().unwrap());
    let cost = |opener| exact_search(&guesses).rate(node, opener, NO_CEILING).unwrap();
    for opener in [good, fair] {
        assert_eq!(likeliest.rule_out(opener, cost(opener) + 1), Ok(false));
    }
    assert_eq!(likeliest.rule_out(poor, cost(good)), Ok(true));
}
