use std::collections::HashSet;
use std::time::Duration;

use hunch_messages::{InterfaceLanguage, message};
use hunch_quiz::game::solo::{Game, Intent, Mode, Rules, Stage};
use hunch_quiz::game::{Cue, Dealt, Hint, Outcome, Question, Refusal};
use hunch_quiz::{Deck, Song, SongKey, Title, daily_order, streak};
use rand::SeedableRng;
use rand::rngs::StdRng;

fn song(title: &str) -> Song {
    Song::new(Title::new(title).unwrap(), "Black Sabbath & Friends")
}

fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn playing(mode: Mode, title: &str, others: &[&str]) -> Game {
    playing_by(Rules { mode, ..Rules::default() }, song(title), others)
}

fn playing_by(rules: Rules, dealt: Song, others: &[&str]) -> Game {
    let mut game = Game::new(rules, Vec::new()).unwrap();
    let others = others.iter().map(|title| song(title)).collect();
    game.begin(
        Dealt { song: dealt, cover: Some(String::new()), others },
        None,
        at(0),
        &mut StdRng::seed_from_u64(1),
    );
    game
}

fn act(game: &mut Game, seconds: u64, intent: Intent) -> Result<Cue, Refusal> {
    game.act(intent, at(seconds), &|_| false)
}

fn guess(text: &str) -> Intent {
    Intent::Guess(text.into())
}

#[test]
fn the_answer_is_checked_before_the_commands() {
    for (title, typed, outcome) in [
        ("Exit", "exit", Outcome::Right),
        ("Pass", "PASS", Outcome::Right),
        ("Exit", "skip", Outcome::Passed),
        ("Pass", "Exit", Outcome::Left),
    ] {
        let mut game = playing(Mode::Classic, title, &[]);
        assert_eq!(act(&mut game, 1, guess(typed)), Ok(Cue::NoChange));
        assert_eq!(game.played()[0].answer.outcome, outcome);
        act(&mut game, 4, Intent::Next).unwrap();
        assert_eq!((game.is_over(), game.needs_song()), (outcome == Outcome::Left, outcome != Outcome::Left));
    }
}

#[test]
fn every_language_takes_its_own_commands_and_the_english_ones() {
    for language in InterfaceLanguage::ALL {
        for (words, outcome) in [
            (message!("typed-pass"), Outcome::Passed),
            (message!("typed-skip"), Outcome::Passed),
            (message!("typed-exit"), Outcome::Left),
        ] {
            for word in format!("{}, {words}", words.text(language)).split(',') {
                let mut game = playing(Mode::Classic, "Paranoid", &[]);
                game.set_language(language);
                act(&mut game, 1, guess(word)).unwrap();
                assert_eq!(game.played()[0].answer.outcome, outcome, "{word} in {language:?}");
                assert_eq!(guess(word).says_exit(language), outcome == Outcome::Left);
            }
        }
    }
}

#[test]
fn points_reward_speed_and_few_guesses_and_both_clocks_can_be_held() {
    let mut game = playing(Mode::Classic, "Paranoid", &[]);
    for (seconds, intent) in [
        (1, guess("x")),
        (2, Intent::Hint(Hint::Cover)),
        (3, Intent::Hold),
        (50, Intent::Resume),
        (52, guess("paranoid")),
    ] {
        act(&mut game, seconds, intent).unwrap();
    }
    assert_eq!(game.played()[0].answer.points, 1000 - 50 - 100 - 100);
    assert_eq!(game.countdown(at(53)), Some(at(2)));
    act(&mut game, 53, Intent::Hold).unwrap();
    assert_eq!(game.countdown(at(99)), None);
    act(&mut game, 99, Intent::Resume).unwrap();
    assert_eq!(game.countdown(at(100)), Some(at(1)));
    assert_eq!(act(&mut game, 100, guess("x")), Err(Refusal::OutOfTurn));
}

#[test]
fn no_hint_shows_the_whole_answer_and_tails_are_marked() {
    for title in ["Black Sabbath (Live)", "Go", "X", "∞"] {
        let mut game = playing(Mode::Classic, title, &[]);
        let _ = [Hint::Artist, Hint::Letters].map(|hint| act(&mut game, 1, Intent::Hint(hint)));
        let Stage::Guessing { blanks, artist, .. } = game.view(at(1)).stage else { panic!() };
        assert!(blanks.iter().any(|word| !word.tail && word.cells.contains(&None)), "{title}");
        assert_eq!(blanks.last().unwrap().tail, title.ends_with(')'));
        assert!(!artist.unwrap().contains(&song(title).title.core()));
    }
}

#[test]
fn snippets_grow_with_each_miss_and_then_run_out() {
    let mut game = playing(Mode::Snippets, "Paranoid", &[]);
    assert_eq!(act(&mut game, 1, Intent::Replay), Ok(Cue::Play(Some(at(1)))));
    for seconds in [2, 4, 7, 11, 16] {
        assert_eq!(act(&mut game, 1, guess("x")), Ok(Cue::Play(Some(at(seconds)))));
    }
    assert_eq!(act(&mut game, 1, Intent::More(4)), Err(Refusal::OutOfTurn));
    act(&mut game, 1, Intent::More(5)).unwrap();
    assert_eq!(game.played()[0].answer.outcome, Outcome::Missed);
}

#[test]
fn no_decoy_is_the_same_song() {
    let others = [
        "Paranoid (Live)",
        "The Paranoid",
        "Iron Man",
        "IRON MAN - Remastered",
        "Changes",
        "Paranoid (Get Lost)",
        "War Pigs",
        "N.I.B.",
    ];
    let Stage::Guessing { mut choices, blanks, .. } =
        playing(Mode::Choices, "Paranoid - 2009 Remaster", &others).view(at(0)).stage
    else {
        panic!()
    };
    choices.sort();
    assert_eq!(
        (choices, blanks.len()),
        (["Changes", "Iron Man", "Paranoid", "War Pigs"].map(String::from).into(), 0)
    );
}

#[test]
fn a_deck_repeats_nothing_until_it_is_used_up() {
    let rng = &mut StdRng::seed_from_u64(2);
    let mut deck = Deck::new((0..7).collect(), vec![7, 8, 9], rng);
    let dealt: Vec<i32> = (0..200).map(|_| deck.deal(rng).unwrap()).collect();
    assert!(dealt[..7].iter().all(|&card| card < 7) && dealt[9] == 9);
    assert!(dealt.chunks(10).all(|pass| pass.iter().collect::<HashSet<_>>().len() == 10));
    assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]) && dealt[10..20] != dealt[20..30]);
    (0..10).for_each(|card| deck.discard(card));
    assert_eq!(deck.deal(rng), None);
}

#[test]
fn each_song_has_its_day_whatever_the_lists_order() {
    let song_of = |day, mut songs: Vec<((), SongKey)>| {
        daily_order(&mut songs, day);
        songs[0].1
    };
    let songs: Vec<_> = (0..10).map(|key| ((), SongKey(key))).collect();
    assert_eq!((1700..1710).map(|day| song_of(day, songs.clone())).collect::<HashSet<_>>().len(), 10);
    assert_eq!(song_of(1700, songs.clone()), song_of(1700, songs.into_iter().rev().collect()));
    let results = [(9, true), (8, true), (6, true)];
    assert_eq!(
        [
            streak(&results, 9),
            streak(&results, 10),
            streak(&results, 11),
            streak(&[(9, false), (8, true)], 9)
        ],
        [2, 2, 0, 0]
    );
    assert_eq!(streak(&[(900, false), (10, true), (9, true), (8, true)], 9), 2, "later days do not count");
}

#[test]
fn a_wrong_guess_while_paused_is_shown_and_ends_the_pause() {
    let mut game = playing(Mode::Classic, "Paranoid", &[]);
    act(&mut game, 1, Intent::Hold).unwrap();
    assert_eq!(act(&mut game, 9, guess("x")), Ok(Cue::Resume));
    let Stage::Guessing { message, held, .. } = game.view(at(9)).stage else { panic!() };
    assert_eq!((message.unwrap().to_string().as_str(), held), ("It's not 'x'", false));
}

#[test]
fn time_without_a_sound_device_is_not_counted() {
    let mut game = playing(Mode::Classic, "Paranoid", &[]);
    game.set_silent(true, at(1));
    act(&mut game, 5, Intent::Replay).unwrap();
    game.set_silent(false, at(20));
    act(&mut game, 22, guess("paranoid")).unwrap();
    assert_eq!(game.played()[0].answer.seconds, 3.0);
}

#[test]
fn i_had_it_counts_the_nearest_guess_as_it_stood_and_can_be_undone() {
    let given_up = |rules| {
        let mut game = playing_by(rules, song("Lonely"), &[]);
        for (seconds, typed) in [(1, "x"), (2, "lovely"), (9, "y"), (20, "pass")] {
            act(&mut game, seconds, guess(typed)).unwrap();
        }
        game
    };
    let mut game = given_up(Rules::default());
    let Stage::Reveal { claim, .. } = game.view(at(20)).stage else { panic!() };
    assert_eq!(claim.as_deref(), Some("lovely"));
    for (is_claimed, points) in [(true, 1000 - 20 - 100), (false, 0)] {
        act(&mut game, 21, Intent::Claim(is_claimed)).unwrap();
        assert_eq!(act(&mut game, 21, Intent::Claim(is_claimed)), Err(Refusal::OutOfTurn));
        assert_eq!((game.view(at(21)).points, game.countdown(at(21))), (points, None));
    }
    for rules in [Rules { strict: true, ..Rules::default() }, Rules { mode: Mode::Daily, ..Rules::default() }]
    {
        assert_eq!(act(&mut given_up(rules), 21, Intent::Claim(true)), Err(Refusal::OutOfTurn));
    }
    let mut unguessed = playing(Mode::Classic, "Lonely", &[]);
    act(&mut unguessed, 1, Intent::Pass).unwrap();
    assert_eq!(act(&mut unguessed, 1, Intent::Claim(true)), Err(Refusal::OutOfTurn));
}

#[test]
fn a_year_says_how_near_it_was() {
    let results = ["1990", "1992", "1985", "1970"].map(|year| {
        let rules = Rules { questions: vec![Question::Year], ..Rules::default() };
        let mut game = playing_by(rules, Song { year: Some(1990), ..song("Vogue") }, &[]);
        act(&mut game, 0, guess(year)).unwrap();
        let answer = &game.played()[0].answer;
        (answer.outcome, answer.years_out.unwrap(), answer.points)
    });
    assert_eq!(
        results,
        [
            (Outcome::Right, 0, 1000),
            (Outcome::Right, 2, 800),
            (Outcome::Near, 5, 500),
            (Outcome::Missed, 20, 0)
        ]
    );
}

#[test]
fn a_round_is_taken_up_with_its_time_its_misses_and_its_hints() {
    let mut left = playing(Mode::Daily, "Paranoid", &[]);
    act(&mut left, 5, guess("x")).unwrap();
    act(&mut left, 6, Intent::Hint(Hint::Cover)).unwrap();
    let mut game = Game::new(left.rules().clone(), Vec::new()).unwrap();
    let dealt = Dealt { song: song("Paranoid"), cover: Some(String::new()), others: Vec::new() };
    assert_eq!(
        game.begin(dealt, left.progress(at(12)), at(100), &mut StdRng::seed_from_u64(1)),
        Cue::Play(Some(at(2)))
    );
    act(&mut game, 103, guess("paranoid")).unwrap();
    assert_eq!(game.played()[0].answer.points, 1000 - 150 - 100 - 100);
}
