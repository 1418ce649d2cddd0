use std::collections::HashMap;

use hunch_wordle::solver::{Effort, Solver, Standing};
use hunch_wordle::{Feedback, Format, GamePosition, PlayedGame, Position, Word, WordList};
use proptest::prelude::*;
use proptest::sample::subsequence;

fn words(text: &str) -> Vec<Word> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

fn start(list: &WordList, format: Format) -> GamePosition {
    GamePosition::new(&Position::new(list, false), format)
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
    for (number, &format) in Format::ALL[1..].iter().enumerate() {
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
    assert_eq!(
        game.reason(advice.guess).to_string(),
        "It solves board 2. It tells apart board 1's three words."
    );
}

#[test]
fn a_review_charges_nothing_for_the_advice_and_adds_up_to_the_games_length() {
    let (list, solver) = (WordList::classic(), Solver::new(Effort::Standard));
    for format in [Format::Dordle, Format::QuordleSequence, Format::Octordle] {
        let answers: Vec<Word> = list.words().iter().copied().step_by(283).take(format.boards()).collect();
        let start = start(&list, format);
        let review = |guesses: &[Word]| {
            PlayedGame::new(&start, &answers, guesses).unwrap().review(solver, &mut |_| {}).unwrap()
        };
        let advised = solver.play_several(&start, &answers).unwrap();
        let own = review(&advised);
        assert!(own.moves.iter().all(|played| played.cost == 0.0), "{:?}", own.moves);
        assert!(own.hunch.iter().map(|played| played.guess).eq(advised.iter().copied()));

        // The opener is played again, which tells nothing.
        let wasteful = [&advised[..1], &advised[..advised.len().min(format.rows() - 1)]].concat();
        let review = review(&wasteful);
        assert!(review.moves[1].cost > 0.5, "{:?}", review.moves[1]);
        let length =
            review.expected + review.moves.iter().map(|played| played.cost - played.luck).sum::<f64>();
        assert!((length - wasteful.len() as f64 - review.unfinished).abs() < 1e-9);
    }
}

#[test]
fn a_wasted_guess_in_an_endgame_costs_exactly_one() {
    let list = WordList::new(words("light might sight crane crate"));
    let game =
        PlayedGame::new(&start(&list, Format::Dordle), &words("light crane"), &words("puppy light crane"));
    let review = game.unwrap().review(Solver::new(Effort::Standard), &mut |_| {}).unwrap();
    assert!((review.moves[0].cost - 1.0).abs() < 1e-9, "{:?}", review.moves[0]);
}

#[test]
fn a_board_that_no_word_fits_stops_no_other() {
    let game = start(&WordList::new(words("crane light blame")), Format::Dordle);
    let game = game.after(words("crane")[0], |board| Feedback::from_letters(["GGGGB", "BBGBG"][board]));
    assert_eq!(Solver::new(Effort::Standard).advise_several(&game).unwrap().guess.to_string(), "blame");
}
