use std::collections::HashMap;

use hunch_wordle::solver::{Effort, Solver, Standing};
use hunch_wordle::{Feedback, Format, Position, SeveralPosition, Word, WordList};
use proptest::prelude::*;
use proptest::sample::subsequence;

fn words(text: &str) -> Vec<Word> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

fn start(list: &WordList, format: Format) -> SeveralPosition {
    SeveralPosition::new(&Position::new(list, false), format)
}

/// The least losses and then the least guesses, summed over `worlds`, by trying every guess everywhere.
/// A world has the answers of the boards that are unsolved.
fn brute_force(worlds: &[Vec<Word>], guesses: &[Word], left: i32) -> (usize, usize) {
    if worlds[0].is_empty() {
        return (if left < 0 { worlds.len() } else { 0 }, 0);
    }
    let cost = |&guess: &Word| {
        let mut groups: HashMap<Vec<Feedback>, Vec<Vec<Word>>> = HashMap::new();
        for world in worlds {
            let colours = world.iter().map(|&answer| Feedback::of(guess, answer)).collect();
            groups
                .entry(colours)
                .or_default()
                .push(world.iter().copied().filter(|&answer| answer != guess).collect());
        }
        let is_useful = groups.len() > 1 || worlds[0].contains(&guess);
        let costs = groups.values().map(|group| brute_force(group, guesses, left - 1));
        is_useful.then(|| costs.fold((0, worlds.len()), |sum, cost| (sum.0 + cost.0, sum.1 + cost.1)))
    };
    guesses.iter().filter_map(cost).min().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_endgame_is_as_good_as_trying_everything(
        answers in subsequence(words("light might night sight tight fight catch match batch crane"), 3..=6),
        probes in subsequence(words("films stamp bench"), 0..=2),
        wasted in 0_usize..=4,
    ) {
        let list = WordList::new(answers.clone()).accepting(probes.clone());
        // This word has no letter of any answer, so it only uses up rows.
        let game = start(&list, Format::Dordle).after_playing(&vec![words("puppy")[0]; wasted], &answers);
        let pairs = answers.iter().flat_map(|&a| answers.iter().map(move |&b| vec![a, b]));
        let worlds: Vec<Vec<Word>> = pairs.filter(|pair| pair[0] != pair[1]).collect();
        let (_, guesses) = brute_force(&worlds, &[answers, probes].concat(), 7 - wasted as i32);
        let advice = Solver::new(Effort::Standard).advise_several(&game).unwrap();
        prop_assert_eq!(advice.standing, Standing::Proven);
        prop_assert!((advice.expected - guesses as f64 / worlds.len() as f64).abs() < 1e-9, "{:?}, {}", advice, guesses);
    }
}

#[test]
fn the_advice_wins_each_game_within_its_limit_and_the_same_way_twice() {
    let list = WordList::classic();
    for (number, &format) in Format::ALL.iter().enumerate() {
        let answers: Vec<Word> =
            list.words().iter().copied().skip(number * 31).step_by(271).take(format.boards()).collect();
        let play = || Solver::new(Effort::Standard).play_several(&start(&list, format), &answers).unwrap();
        let guesses = play();
        assert!(
            guesses.len() <= format.rows() && answers.iter().all(|answer| guesses.contains(answer)),
            "{guesses:?}"
        );
        assert_eq!(guesses, play());
    }
}

#[test]
fn two_boards_with_one_answer_are_still_solved() {
    let answers = words("crane crane");
    let guesses =
        Solver::new(Effort::Standard).play_several(&start(&WordList::classic(), Format::Dordle), &answers);
    assert_eq!(guesses.unwrap().last(), answers.last());
}

#[test]
fn a_known_answer_is_played_first_and_the_reason_names_the_boards() {
    let list = WordList::new(words("crane light might sight blame"));
    let game = start(&list, Format::Dordle).after_playing(&words("crane"), &words("light blame"));
    let advice = Solver::new(Effort::Standard).advise_several(&game).unwrap();
    assert_eq!(advice.guess.to_string(), "blame");
    assert_eq!(game.reason(advice.guess), "solves board 2, and tells apart board 1's three words");
}
