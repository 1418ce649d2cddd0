use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::AtomicBool;

use hunch_messages::Message;
use hunch_wordle::solver::{self, Effort, LOST_GAME, OpenerSearch, Progress, Solver, Standing, Stopped};
use hunch_wordle::today::{BUNDLED_THROUGH, History};
use hunch_wordle::{
    Clue, Feedback, Format, GamePosition, PlayedGame, Position, ROWS, Review, Word, WordList,
};
use proptest::prelude::*;

type Weighted = Vec<(Word, u16)>;

/// Tries every legal guess at every turn, with none of the solver's reasoning. A cost is weight
/// times guesses, and `loss` is what each unit of weight costs when the rows run out.
struct BruteForce<'a> {
    guesses: &'a [Word],
    hard: bool,
    loss: u64,
    known: HashMap<(Weighted, usize, Option<Clue>), u64>,
}

impl BruteForce<'_> {
    /// In hard mode each legal guess repeats all that was revealed, so the last clue says it all.
    fn least(&mut self, words: Weighted, left: usize, last: Option<Clue>) -> u64 {
        let weight: u64 = words.iter().map(|&(_, weight)| u64::from(weight)).sum();
        let key = (words, left, last.filter(|_| self.hard));
        if left == 0 {
            return weight * self.loss;
        } else if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut least = u64::MAX;
        for &guess in self.guesses.iter().filter(|&&guess| key.2.is_none_or(|clue| obeys(guess, clue))) {
            let mut groups: BTreeMap<Feedback, Vec<_>> = BTreeMap::new();
            key.0
                .iter()
                .filter(|word| word.0 != guess)
                .for_each(|&word| groups.entry(Feedback::of(guess, word.0)).or_default().push(word));
            least = least.min(
                weight
                    + groups
                        .into_iter()
                        .map(|(feedback, group)| self.least(group, left - 1, Some(Clue { guess, feedback })))
                        .sum::<u64>(),
            );
        }
        self.known.insert(key, least);
        least
    }
}

fn obeys(guess: Word, clue: Clue) -> bool {
    let tiles: Vec<(u8, char)> =
        clue.guess.letters().into_iter().zip(clue.feedback.to_string().chars()).collect();
    tiles.iter().zip(guess.letters()).all(|(&(letter, colour), played)| {
        (colour != 'G' || played == letter)
            && guess.count(letter) >= tiles.iter().filter(|tile| tile.0 == letter && tile.1 != 'B').count()
    })
}

/// Words with much in common, so that there are families, repeated letters and lost games.
fn words(most: usize) -> impl Strategy<Value = Vec<Word>> {
    let word = prop_oneof!["[a-h]ills", "[a-d]{2}l[a-d]s", "[a-h]{5}", "[a-c]{5}"];
    prop::collection::btree_set(word.prop_map(|text| text.parse().unwrap()), 1..most).prop_map(Vec::from_iter)
}

/// A board on which some rows have been spent on a word that tells nothing.
fn wasted(list: &WordList, hard: bool, rows: usize) -> Position {
    Position::new(list, hard).after(&vec!["zzzzz:BBBBB".parse().unwrap(); rows])
}

fn one_board(start: &Position) -> GamePosition {
    GamePosition::new(start, Format::Wordle)
}

fn review(start: &Position, answer: &str, guesses: &str) -> Review {
    let guesses: Vec<Word> = guesses.split(' ').map(|word| word.parse().unwrap()).collect();
    PlayedGame::new(&one_board(start), &[answer.parse().unwrap()], &guesses)
        .unwrap()
        .review(Solver::new(Effort::Standard), &mut |_| {})
        .unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn totals_match_brute_force(answers in words(26), others in words(50), hard: bool, spent in 0..5_usize, count in 1..4_usize) {
        let list = WordList::new(answers.clone()).accepting(others.clone());
        let mut brute = BruteForce { guesses: &[answers, others].concat(), hard, loss: 1 << 30, known: HashMap::new() };
        let least = brute.least(list.weights().collect(), ROWS - spent, None);
        for effort in [Effort::Proof, Effort::Standard] {
            let advice = Solver::new(effort).advise(&wasted(&list, hard, spent), count, &mut |_| {}).unwrap();
            prop_assert_eq!(advice.ratings[0].total, (least < 1 << 30).then_some(least));
            prop_assert_eq!(advice.standing, if least < 1 << 30 { Standing::Proven } else { Standing::NoSureWin });
        }
    }

    #[test]
    fn weighted_costs_match_brute_force(
        answers in words(20), others in words(40), hard: bool, spent in 0..5_usize,
        weights in prop::collection::vec(prop_oneof![1..4_u16, 1..60_000_u16], 20),
    ) {
        let list = WordList::weighted(answers.iter().copied().zip(weights)).accepting(others.clone());
        let mut brute = BruteForce { guesses: &[answers, others].concat(), hard, loss: LOST_GAME - 6, known: HashMap::new() };
        let least = brute.least(list.weights().collect(), ROWS - spent, None);

        // What the advice really costs, game by game.
        let (start, mut advised) = (wasted(&list, hard, spent), HashMap::new());
        let cost = |(answer, weight): (Word, u16)| {
            let rows = Solver::new(Effort::Proof).play(&start, answer, &mut advised).unwrap().len();
            u64::from(weight) * (if rows > ROWS { LOST_GAME } else { rows as u64 } - spent as u64)
        };
        prop_assert_eq!(list.weights().map(cost).sum::<u64>(), least);
    }

    #[test]
    fn a_game_is_as_long_as_expected_plus_costs_less_luck(answers in words(30), others in words(20), picks in prop::collection::vec(any::<prop::sample::Index>(), 1..7), weighted: bool) {
        let list = if weighted { WordList::weighted(answers.iter().copied().zip((1..).map(|n| n * n))) } else { WordList::new(answers.clone()) };
        let answer = *picks[0].get(&answers);
        let mut guesses: Vec<Word> = picks[1..].iter().map(|pick| *pick.get(&others)).filter(|&guess| guess != answer).collect();
        guesses.push(answer);
        let game = PlayedGame::new(&one_board(&Position::new(&list.accepting(others), false)), &[answer], &guesses).unwrap();
        let review = game.review(Solver::new(Effort::Standard), &mut |_| {}).unwrap();
        let length = review.expected + review.moves.iter().map(|played| played.cost - played.luck).sum::<f64>();
        prop_assert!((length - guesses.len() as f64).abs() < 1e-9);
        prop_assert!(review.moves.iter().all(|played| played.cost >= 0.0));
        prop_assert_eq!(review.hunch.last().unwrap().guess, answer);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, failure_persistence: None, ..ProptestConfig::default() })]

    /// The answer is often one of the days before it, and nearly every other is in the bundled history.
    #[test]
    fn the_advices_own_games_cost_nothing_on_any_day(
        days in prop::collection::vec(0..3000_usize, 1..4), answer: prop::sample::Index, is_repeat: bool, hard: bool, familiar: bool,
    ) {
        let likeliest: Vec<Word> = Position::new(&History::default().list(0), false).chances().map(|(word, _)| word).collect();
        let earlier: Vec<Word> = days.iter().map(|&rank| likeliest[rank]).collect();
        let answer = *answer.get(if is_repeat { &earlier } else { &likeliest[..3000] });
        let day = BUNDLED_THROUGH + 1 + earlier.len() as u32;
        let start = |history: History| Position::new(&history.as_of(day).list(day), hard).advising_familiar(familiar);
        let dated: Vec<(u32, Word)> = (BUNDLED_THROUGH + 1..).zip(earlier).collect();

        let (solver, mut position) = (Solver::new(Effort::Standard), start(History::new(dated.clone())));
        while !position.is_won() && position.clues().len() < ROWS {
            let best = solver.advise(&position, solver::SHOWN, &mut |_| {}).unwrap().ratings[0].guess;
            position = position.after(&[Clue::new(best, answer)]);
        }
        let guesses: Vec<Word> = position.clues().iter().map(|clue| clue.guess).collect();

        // By the time of the review, the history holds that day's answer too.
        let later = History::new(dated.into_iter().chain([(day, answer)]));
        let review = PlayedGame::new(&one_board(&start(later)), &[answer], &guesses).unwrap().review(solver, &mut |_| {}).unwrap();
        prop_assert!(review.moves.iter().all(|played| played.cost == 0.0 && played.skill_score == 99), "{:?}", review.moves);
    }
}

#[test]
fn familiar_advice_names_a_rare_word_only_if_likely_and_an_offensive_one_only_if_likeliest() {
    let start = Position::new(&History::default().list(0), false).advising_familiar(true);
    let answers = WordList::all()
        .words()
        .iter()
        .copied()
        .filter(|&word| start.list().vocabulary().is_offensive(word))
        .step_by(8)
        .collect::<Vec<_>>();
    for answer in answers.into_iter().chain(WordList::classic().words().iter().copied().step_by(120)) {
        let position =
            start.after(&["crane", "moist"].map(|guess| Clue::new(guess.parse().unwrap(), answer)));
        let advice = Solver::new(Effort::Standard).advise(&position, solver::SHOWN, &mut |_| {}).unwrap();
        let likeliest = position.chances().next().unwrap().0;
        for guess in advice
            .ratings
            .iter()
            .map(|rating| rating.guess)
            .filter(|&guess| !start.list().vocabulary().is_familiar(guess))
        {
            let is_likely = position.chances().any(|(word, chance)| word == guess && chance > 0.049);
            assert!(
                guess == likeliest || is_likely && !start.list().vocabulary().is_offensive(guess),
                "{guess} on the way to {answer}"
            );
        }
    }
}

#[test]
fn openers_have_their_known_totals() {
    let total = |opener: &str, hard| {
        Solver::new(Effort::Proof)
            .rate(&Position::new(&WordList::classic(), hard), opener.parse().unwrap())
            .unwrap()
            .ratings[0]
            .total
    };
    assert_eq!(
        ["salet", "tarse", "crane", "adieu"].map(|opener| total(opener, false).unwrap()),
        [7894, 7883, 7902, 8346]
    );
    assert_eq!([total("salet", true), total("slate", true)], [Some(8097), None]);
}

#[test]
fn the_book_is_current_and_proven_for_classic_and_today() {
    for list in [WordList::classic(), History::default().list(0), WordList::all()] {
        for (hard, familiar) in [(false, false), (true, false), (false, true), (true, true)] {
            let is_proven = list.must_win() || list != WordList::all() && !hard && !familiar;
            assert_eq!(
                solver::estimate(&Position::new(&list, hard).advising_familiar(familiar), 1).standing,
                if is_proven { Standing::Proven } else { Standing::BestFound },
                "run `cargo xtask data openers`"
            );
        }
    }
    let changed = History::new([(1600, "gland".parse().unwrap())]).list(1601);
    assert_eq!(solver::estimate(&Position::new(&changed, false), 1).standing, Standing::Estimate);
}

#[test]
fn reviews_give_exact_costs_and_say_when_a_sure_win_is_given_up() {
    let start = Position::new(&WordList::classic(), false);
    let game = review(&start, "vigor", "adieu vigor");
    assert!((game.moves[0].cost - f64::from(8346 - 7883) / 2309.0).abs() < 1e-12);
    let own: Vec<String> = game.hunch.iter().map(|played| played.guess.to_string()).collect();
    assert!(review(&start, "vigor", &own.join(" ")).moves.iter().all(|played| played.cost == 0.0));

    let game = review(&start, "watch", "catch batch hatch latch match patch");
    assert_eq!(game.moves.iter().filter(|played| played.gave_up_sure_win).count(), 1);
    let safe = review(&Position::new(&History::default().list(0), false), "crane", "adieu story crane");
    assert!(safe.moves.iter().all(|played| !played.gave_up_sure_win));
    assert!(
        !game.won
            && game
                .summary(Message::plain("Wordle"), hunch_wordle::Format::Wordle)
                .to_string()
                .starts_with("Wordle X/6\n⬛🟩🟩🟩🟩")
    );
}

#[test]
fn a_review_rates_openers_from_the_book_as_a_search_does() {
    let start = Position::new(&History::default().list(0), false);
    let solver = Solver::new(Effort::Standard);
    let searched = |opener| solver.without_book().rate(&start, opener).unwrap().ratings[0].expected;
    let best = searched(solver.choose(&start).unwrap());
    // One of the book's leaders, one of its common openers, and one that it lacks.
    for opener in ["slate", "adieu", "chomp"] {
        let cost = review(&start, "crane", &format!("{opener} crane")).moves[0].cost;
        assert!((cost - (searched(opener.parse().unwrap()) - best)).abs() < 1e-9, "{opener}");
    }
}

#[test]
fn the_chosen_guess_is_the_advised_one_whether_or_not_it_is_proven() {
    let (start, solver) = (Position::new(&History::default().list(0), false), Solver::new(Effort::Standard));
    // The last is proven best though its exact cost is not found.
    for (clue, standing) in [
        ("fuzzy:BBBBB", Standing::BestFound),
        ("crane:BGGBB", Standing::Proven),
        ("slate:YBYBB", Standing::Proven),
    ] {
        let position = start.after(&[clue.parse().unwrap()]);
        let advice = solver.advise(&position, solver::SHOWN, &mut |_| {}).unwrap();
        assert_eq!((solver.choose(&position), advice.standing), (Ok(advice.ratings[0].guess), standing));
    }
}

#[test]
fn a_cancelled_search_stops() {
    let position = Position::new(&WordList::all(), false).after(&["fuzzy:BBBBB".parse().unwrap()]);
    assert_eq!(
        Solver::new(Effort::Proof).cancelled_by(&AtomicBool::new(true)).advise(&position, 1, &mut |_| {}),
        Err(Stopped)
    );
}

#[test]
fn the_search_for_openers_follows_the_weights_and_goes_on_after_it_is_cancelled() {
    // Words with no letter of the book's best openers, among which those tell nothing.
    let is_heavy = |word: &Word| word.letters().iter().all(|letter| !b"slatre".contains(letter));
    let classic = WordList::classic();
    let words = classic.words().iter().enumerate().filter(|(at, word)| is_heavy(word) || at % 20 == 0);
    let list = WordList::weighted(words.map(|(_, word)| (*word, if is_heavy(word) { 500 } else { 1 })));
    let start = Position::new(&list, false).advising_familiar(true);
    let (search, solver) = (OpenerSearch::new(start.clone()), Solver::new(Effort::Standard));
    assert_eq!(search.run(solver.cancelled_by(&AtomicBool::new(true))), Err(Stopped));

    let openers = search.run(solver).unwrap();
    let proven = Solver::new(Effort::Proof).advise(&start, 1, &mut |_| {}).unwrap().ratings[0];
    assert!((openers[0].expected - proven.expected).abs() < 0.005, "{:?} {proven:?}", openers[0]);
    assert_eq!(solver.advise(&start.with_openers(openers.clone()), 5, &mut |_| {}).unwrap().ratings, openers);
}

#[test]
fn a_proof_reports_each_better_guess_and_its_progress() {
    let family = WordList::all()
        .words()
        .iter()
        .copied()
        .filter(|word| word.to_string().ends_with("acks"))
        .collect::<Vec<_>>();
    let news = std::sync::Mutex::new(Vec::new());
    let report = |progress| news.lock().unwrap().push(progress);
    let start = Position::new(&WordList::new(family), false);
    let best =
        Solver::new(Effort::Proof).reporting_to(&report).advise(&start, 1, &mut |_| {}).unwrap().ratings[0];
    let news = news.into_inner().unwrap();
    let last = news.iter().rfind(|progress| matches!(progress, Progress::Best { .. }));
    assert_eq!(last, Some(&Progress::Best { guess: best.guess, mean: best.expected }));
    assert!(news.iter().any(|progress| matches!(progress, Progress::Done(share) if *share > 0.0)));
}

#[test]
fn an_opener_of_the_players_own_is_rated_as_finely_as_the_advised_ones() {
    let start = Position::new(&History::default().list(0), false).advising_familiar(true);
    let (solver, opener) = (Solver::new(Effort::Standard), "trace".parse().unwrap());
    let [own, standard] =
        [solver, solver.without_book()].map(|solver| solver.rate(&start, opener).unwrap().ratings[0]);
    assert!(own.loss_chance < standard.loss_chance / 2.0, "{own:?} {standard:?}");
}
