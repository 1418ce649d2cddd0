//! Colours, hard mode and the `today` list, with cases from other helpers' bug reports.

use hunch_wordle::today::{BUNDLED_THROUGH, History, likely_outsiders};
use hunch_wordle::{Clue, Feedback, Language, NUDGES, Position, Word, WordList};

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn after(list: &WordList, hard: bool, moves: &str) -> Position {
    Position::new(list, hard)
        .after(&moves.split(' ').map(|clue| clue.parse().unwrap()).collect::<Vec<Clue>>())
}

fn left(list: &WordList, moves: &str) -> Vec<String> {
    after(list, false, moves).chances().map(|(word, _)| word.into()).collect()
}

#[test]
fn repeated_letters() {
    assert_eq!(Feedback::of(word("error"), word("elder")).to_string(), "GBBBG");
    assert_eq!(left(&WordList::classic(), "sease:YYYYB"), ["asset", "essay"]);
    assert_eq!(left(&WordList::classic(), "added:YYBYG"), ["dread"]);
}

#[test]
fn impossible_colours_name_their_row_and_offer_fixes() {
    let position = after(&WordList::classic(), false, "slate:BBBBB rigor:YGGGG");
    assert_eq!(position.impossible_row(), Some(1));
    let fix = &position.corrections()[0];
    assert_eq!(
        (fix.row, fix.place, fix.clue.to_string(), &fix.words[..]),
        (1, 0, "rigor:BGGGG".into(), &[word("vigor")][..])
    );
    assert_eq!(after(&WordList::classic(), false, "slate:BBBBB").impossible_row(), None);
}

#[test]
fn today_ranks_likely_words_first_and_rules_none_out() {
    let today = History::default().list(0);
    let mut first = left(&today, "crane:BBGGB giant:GBGGB")[..2].to_vec();
    first.sort();
    assert_eq!(first, ["gland", "guano"]);
    let ranked = left(&today, "crate:BYBBY opsin:YBGBB");
    let rank = |word| ranked.iter().position(|listed| listed == word).unwrap();
    assert!(rank("loser") < rank("roses"));
    assert_eq!(today.weights().filter(|&(_, weight)| weight > 0).count(), 14_855);
    assert!(today.accepts(word("flowy")));
}

#[test]
fn history_lowers_a_words_weight_most_while_it_is_fresh() {
    let (day, gland) = (BUNDLED_THROUGH + 10, word("gland"));
    let weight = |history: &History, today| {
        history.list(today).weights().find(|&(listed, _)| listed == gland).unwrap().1
    };
    let used = History::new([(day, gland)]);
    let unused = History::default().before(day, gland);
    assert!(0 < weight(&used, day + 1) && weight(&used, day + 1) < weight(&used, day + 600));
    assert!(weight(&used, day + 600) < weight(&unused, day));
    assert_eq!(weight(&used.before(day, gland), day), weight(&unused, day));
}

#[test]
fn hard_mode_is_the_nyts() {
    let check = |moves, guess| {
        after(&WordList::classic(), true, moves).check(word(guess)).map_err(|why| why.to_string())
    };
    assert_eq!(
        check("cecum:GBYBB", "candy"),
        Err("hard mode does not allow 'candy': after row 1, it must contain C twice".into())
    );
    assert!(check("tarse:BGBBY", "pagle").is_ok());
    assert!(check("tarse:BGBBY", "tarse").is_ok());
    assert!(
        check("fuzzy:BBBBB tarse:BGBBY", "ample")
            .unwrap_err()
            .ends_with("after row 2, the 2nd letter must be A")
    );
}

fn nudges(position: &Position, count: usize) -> Vec<String> {
    hunch_wordle::nudges(position, count).iter().map(ToString::to_string).collect()
}

#[test]
fn reasons_and_nudges_are_plain_words() {
    let position =
        after(&WordList::new(["drill", "frill", "grill", "krill"].map(word)), false, "mount:BBBBB");
    assert_eq!(position.reason(word("fudge")).to_string(), "It tells apart drill, frill, grill and krill.");
    assert_eq!(position.reason(word("mount")).to_string(), "It tells nothing new.");
    assert_eq!(nudges(&position, 2), ["4 words fit.", "A letter repeats."]);
    assert_eq!(nudges(&position, 4)[2..], ["One letter is R.", "The 2nd letter is R."]);
    assert!(nudges(&position, 5)[4].starts_with("One word that fits means"));
    assert_eq!(position.ignored_clue(word("trill")).unwrap().to_string(), "by row 1, there is no T");
}

#[test]
fn a_yellow_on_the_second_of_two_equal_letters_is_mended() {
    let position = after(&History::default().list(0), false, "salet:BBYYB level:BBBYY");
    let fix = &position.corrections()[0];
    assert_eq!(fix.clue.to_string(), "level:YYBBB");
    assert!(fix.words.contains(&word("while")));
}

#[test]
fn the_row_that_is_named_is_the_one_with_the_likeliest_fix() {
    let position = after(&WordList::classic(), false, "crane:BBGGY gland:GGGGG");
    assert_eq!((position.impossible_row(), position.suspect_row()), (Some(1), Some(0)));
}

#[test]
fn a_plain_nudge_is_true_of_every_word_that_fits() {
    let list = History::default().list(0);
    let mut checked = 0;
    for answer in WordList::all().words().iter().step_by(97) {
        let position = Position::new(&list, false)
            .after(&["crane", "moist"].map(|guess| Clue::new(word(guess), *answer)));
        for nudge in nudges(&position, NUDGES) {
            let named: Vec<char> =
                nudge.split([' ', ',', '.']).filter_map(|piece| piece.to_lowercase().parse().ok()).collect();
            let holds = |word: Word| match nudge.split(' ').collect::<Vec<_>>()[..] {
                ["One", "letter", ..] => Some(named.iter().any(|letter| word.chars().contains(letter))),
                ["The", place, "letter", ..] => {
                    Some(named.contains(&word.chars()[place[..1].parse::<usize>().unwrap() - 1]))
                }
                [first @ ("A" | "No"), "letter", "repeats."] => {
                    Some(word.letters().iter().any(|&letter| word.count(letter) > 1) == (first == "A"))
                }
                _ => None,
            };
            assert!(position.chances().all(|(word, _)| holds(word) != Some(false)), "{answer}: {nudge}");
            assert!(
                !["Perhaps", "Probably"].iter().any(|hedge| nudge.contains(hedge)) && nudge.ends_with('.'),
                "{nudge}"
            );
            checked += usize::from(holds(*answer).is_some());
        }
    }
    assert!(checked > 100, "{checked}");
    let words = WordList::new(["shade", "shake", "shave"].map(word));
    assert_eq!(nudges(&after(&words, false, "shale:GGGBG"), 4)[3], "The 4th letter is D, K or V.");
}

#[test]
fn a_slip_is_suspected_when_it_explains_the_colours_better_than_a_rare_word() {
    let today = History::default().list(0);
    let slips = after(&today, false, "crane:BYBBB moist:BBYYG").likely_slips();
    assert!(slips.iter().take(2).any(|slip| slip.words.contains(&word("shirt"))), "{slips:?}");
    assert_eq!(after(&today, false, "crane:BYBBB moist:BBGYG").likely_slips(), []);
}

#[test]
fn an_empty_board_has_many_likely_words_in_every_language() {
    for language in Language::ALL {
        assert!(Position::new(&language.list(), false).likely_count() > 500, "{language:?}");
    }
}

#[test]
fn every_familiar_word_and_likely_answer_has_a_meaning() {
    let (all, classic, outsiders) = (WordList::all(), WordList::classic(), likely_outsiders());
    let familiar = all.words().iter().filter(|&&word| all.vocabulary().is_familiar(word));
    let wanted = familiar.chain(classic.words()).chain(outsiders.words());
    let lacking: Vec<&Word> = wanted.filter(|&&word| hunch_wordle::meaning(word).is_none()).collect();
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn whatever_the_colours_every_fix_leads_to_a_word() {
    let start = after(&WordList::classic(), false, "salet:BBYBB chimp:BBGBB");
    for number in 0..243_usize {
        let colours: String = (0..5).map(|place| ['B', 'Y', 'G'][number / 3_usize.pow(place) % 3]).collect();
        let position = start.after(&[format!("drill:{colours}").parse().unwrap()]);
        assert!(position.corrections().iter().all(|fix| !fix.words.is_empty()), "{colours}");
        assert_eq!(position.suspect_row().is_some(), position.count() == 0, "{colours}");
    }
}
