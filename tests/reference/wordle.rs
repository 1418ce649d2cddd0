use std::collections::HashMap;

use hunch_wordle::solver::{Effort, Solver};
use hunch_wordle::today::{History, is_original_answer};
use hunch_wordle::{Clue, Colour, Position, Word};

use crate::common::{json, run, try_run};
use crate::{path, rows};

#[test]
#[ignore = "needs the reference data"]
fn the_examples_come_in_the_games_order_and_the_lists_agree() {
    let list = path("wordle/AllWords.txt");
    let words =
        |filter: &[&str]| run(&[&["words", "--list", &list], filter].concat(), "").trim().replace('\n', " ");
    assert_eq!(
        words(&["--exact", "s_ar_"]),
        "start smart shard scare snarl snare stare share swarm sharp shark scarf spare spark scary stark"
    );
    assert_eq!(
        words(&["--contains", "abc"]),
        "basic aback black scuba cabin beach cobra bacon cable cabal brace cabby batch"
    );
    assert_eq!(words(&["--exact", "b___d", "--contains", "abde"]), "bread beard");
    for (ours, theirs) in [("classic", list.clone()), ("all", path("wordle/guesses_14855.txt"))] {
        let sorted = |list| {
            run(&["words", "--list", list], "")
                .lines()
                .map(str::to_owned)
                .collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(sorted(ours), sorted(&theirs));
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_optimum_is_found() {
    let optima = rows("wordle/optima.tsv");
    assert_eq!(optima.len(), 170);
    for row in optima {
        let report = json(&format!(
            "solve --list classic {}{}",
            if row[0] == "hard" { "--hard " } else { "" },
            row[1]
        ));
        assert_eq!(
            (report["candidates"].as_u64(), report["total"].as_u64()),
            (row[2].parse().ok(), row[3].parse().ok()),
            "{row:?}"
        );
        assert_eq!(report["proven"], true);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn a_spread_of_openers_has_the_published_totals() {
    for row in rows("wordle/opener_totals_2309x14855.tsv").iter().take(6000).step_by(400) {
        for (mode, total) in [("", &row[1]), ("--hard ", &row[2])] {
            let report = json(&format!("solve --list classic {mode}--first {}", row[0]));
            assert_eq!(
                report["total"].as_u64(),
                total.parse().ok().filter(|&total| total < 100_000),
                "{mode}{row:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_screenshot_of_one_board_is_read_and_the_others_are_refused() {
    let labels = rows("wordle/screenshots/labels.tsv");
    assert_eq!(labels.len(), 39);
    for row in labels {
        let read = try_run(&["board", &path(&format!("wordle/screenshots/{}", row[0]))], "");
        let read = read
            .map(|moves| moves.trim().replace('\n', " "))
            .map_err(|(code, why)| (code, why.contains("several boards")));
        let expected = match row[1].as_str() {
            "multi" => Err((2, true)),
            "none" => Err((2, false)),
            _ => Ok(row[2].clone()),
        };
        assert_eq!(read, expected, "{}", row[0]);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn each_language_has_nearly_all_of_its_games_answers() {
    for language in hunch_wordle::Language::ALL {
        let (list, real) = (language.list(), path(&format!("wordle/languages/{}.txt", language.code())));
        let real = std::fs::read_to_string(real).unwrap();
        let known = real
            .lines()
            .filter(|word| list.alphabet().word(word).is_ok_and(|word| list.accepts(word)))
            .count();
        assert!(100 * known >= 96 * real.lines().count(), "{language:?} has {known}");
    }
}

/// The last 326 real days, each with the list that its day had and the game that the advice plays on it.
fn real_games() -> Vec<(Position, Vec<Clue>)> {
    let days: Vec<(u32, Word)> = rows("wordle/past_answers.tsv")
        .iter()
        .map(|row| (row[0].parse().unwrap(), row[2].parse().unwrap()))
        .collect();
    let play = |&(day, answer): &(u32, Word)| {
        let start =
            Position::new(&History::new(days.clone()).as_of(day).list(day), false).advising_familiar(true);
        let opener =
            ["crane", "adieu", "slate", "audio", "stare", "raise"][day as usize % 6].parse().unwrap();
        let mut advised = HashMap::from([(Vec::new(), opener)]);
        let clues = Solver::new(Effort::Standard).play(&start, answer, &mut advised).unwrap();
        (start, clues)
    };
    days[days.len() - 326..].iter().map(play).collect()
}

#[test]
#[ignore = "needs the reference data"]
fn slips_that_leave_only_rare_words_are_pointed_out_and_true_games_seldom_are() {
    let games = real_games();
    let is_doubted = |(start, clues): &&(Position, Vec<Clue>)| {
        (1..clues.len()).any(|rows| !start.after(&clues[..rows]).likely_slips().is_empty())
    };
    let doubted = games.iter().filter(is_doubted).count();

    let (mut slips, mut pointed_out) = (0, 0);
    for (start, clues) in &games {
        // Each tile of the last row that is entered, in each wrong colour.
        for (row, place, colour) in
            (0..clues.len() - 1).flat_map(|row| (0..15).map(move |at| (row, at / 3, Colour::ALL[at % 3])))
        {
            let (mut entered, mut colours) = (clues[..=row].to_vec(), clues[row].feedback.colours());
            if std::mem::replace(&mut colours[place], colour) == colour {
                continue;
            }
            entered[row].feedback = colours.into();
            let position = start.after(&entered);
            let is_rare =
                |(word, _)| !start.list().vocabulary().is_familiar(word) && !is_original_answer(word);
            if position.count() > 0 && !position.is_won() && position.chances().all(is_rare) {
                slips += 1;
                pointed_out += usize::from(!position.likely_slips().is_empty());
            }
        }
    }
    println!(
        "{pointed_out} of {slips} slips are pointed out, and {doubted} of {} true games are doubted",
        games.len()
    );
    assert!(slips > 100 && 10 * pointed_out >= 9 * slips && 100 * doubted < 3 * games.len());
}
