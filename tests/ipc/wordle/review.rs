//! Reviews, and the games that they put in the stats.

use hunch_harness::app::{Hunch, field_of};
use hunch_harness::{eventually, until};
use jiff::civil::date;
use serde_json::{Value, json};

const TODAY: &str = "2026-03-01";

fn board(answer: Option<&str>) -> Value {
    json!({"answer": answer, "consent": "notAsked"})
}

fn agreeing(mut arguments: Value) -> Value {
    arguments["consent"] = json!("given");
    arguments
}

/// Each past game's date and answer.
fn games(hunch: &Hunch) -> Vec<String> {
    let games = hunch.get("wordle_stats")["games"].take();
    let both = field_of(&games, "date").into_iter().zip(field_of(&games, "result"));
    both.map(|(date, result)| format!("{date} {}", result[..5].to_lowercase())).collect()
}

fn daily(guesses: &str, answer: &str, date: &str) -> Value {
    let outcome = if answer.is_empty() { Value::Null } else { json!({"kind": "missed", "answer": answer}) };
    let game = json!({"guesses": guesses, "outcome": outcome, "date": date, "hard": false, "classic": true, "counts": true});
    json!({"game": game, "consent": "notAsked"})
}

/// Waits until the review is done.
pub fn reviewed(hunch: &Hunch) -> Value {
    eventually(|| {
        let mut stage = hunch.get("open_review")["view"]["stage"].take();
        if stage["kind"] == "done" { Ok(stage["review"].take()) } else { Err(stage.to_string()) }
    })
}

#[test]
fn a_finished_board_is_reviewed_as_its_own_days_game_and_a_lost_one_asks_for_its_word() {
    let hunch = Hunch::offline();
    hunch.set_wordle("answers", json!("classic"));
    hunch.enter("crane:BBGGB");
    hunch.refuses("review_board", board(None), "not finished");
    hunch.enter(&["qajaq:BYBBB"; 5].join(" "));
    hunch.host.set_date(date(2026, 3, 2));
    assert_eq!(hunch.call("review_board", board(None))["stage"]["kind"], "needsAnswer");
    assert_eq!(hunch.get("wordle_stats")["daily"]["spread"][6], 0);
    assert_eq!(hunch.get("open_board")["isUncounted"], true);
    assert_eq!(
        hunch.call("nudge_board", json!({"step": 0}))["state"]["help"]["nudges"].as_array().unwrap().len(),
        1
    );
    hunch.call("edit_board", json!({"edit": {"kind": "clear"}}));
    hunch.call("review_board", board(Some("gland")));
    assert_eq!(reviewed(&hunch)["won"], false);
    let stats = hunch.get("wordle_stats")["daily"].take();
    assert_eq!((&stats["spread"][6], &stats["skill"][0][0]), (&json!(1), &json!("2026-03-01")));
}

#[test]
fn games_played_under_a_future_date_freeze_neither_the_streak_nor_the_board() {
    let hunch = Hunch::offline();
    for (year, day, streak) in [(2026, 1, 1), (2036, 1, 1), (2026, 2, 2), (2026, 3, 3)] {
        hunch.host.set_date(date(year, 3, day));
        let word = hunch_wordle::WordList::classic().words()[year as usize + day as usize * 20];
        hunch.call("review_game", daily(&word.to_string(), "", &date(year, 3, day).to_string()));
        assert_eq!(hunch.get("wordle_stats")["daily"]["streak"], streak);
    }
    hunch.host.set_date(date(2036, 3, 1));
    hunch.enter("crane:BBBBB");
    hunch.host.set_date(date(2026, 3, 6));
    assert_eq!(hunch.get("wordle_stats")["daily"]["streak"], 0);
    assert_eq!(hunch.get("open_board")["isOld"], true);
}

#[test]
fn reviews_count_once_a_day_in_stats_and_exports() {
    let hunch = Hunch::offline();
    for (guesses, date) in [
        ("adieu crane", "2026-02-26"),
        ("crane", "2026-02-28"),
        ("adieu, salet crane", TODAY),
        ("adieu salet crane", TODAY),
    ] {
        hunch.call("review_game", daily(guesses, "", date));
        reviewed(&hunch);
    }
    let stats = hunch.get("wordle_stats")["daily"].take();
    assert_eq!((&stats["spread"], &stats["streak"]), (&json!([1, 1, 1, 0, 0, 0, 0]), &json!(2)));
    hunch.get("export_wordles");
    assert!(
        String::from_utf8(hunch.host.saved.lock().clone())
            .unwrap()
            .contains("2026-03-01,daily,false,crane,3,adieu salet crane,")
    );

    hunch.refuses("review_game", daily("crane", "", "2026-03-02"), "date");
    hunch.refuses("review_game", daily("crane slate", "crane", TODAY), "after the winning one");
    hunch.refuses("review_game", daily("crane xxxxx", "slate", TODAY), "Guess 2");
    let rows = hunch.call("read_grid", json!({"text": "⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩", "answer": "vigor"}));
    assert_eq!(rows[0]["words"][0], "rigor");
}

#[test]
fn a_game_takes_anothers_day_only_with_consent() {
    let hunch = Hunch::offline();
    hunch.call("review_game", daily("salet crane", "", TODAY));
    hunch.call("review_game", daily("moist", "", "2026-02-28"));
    let before = games(&hunch);
    hunch.enter("gland:GGGGG");
    let earlier = hunch.get("wordle_stats")["games"][1]["id"].take();
    for (command, arguments) in [
        ("review_game", daily("slate crane", "", TODAY)),
        ("review_board", board(None)),
        ("redate_game", json!({"game": earlier, "date": TODAY, "consent": "notAsked"})),
        ("delete_game", json!({"game": earlier, "consent": "notAsked"})),
    ] {
        hunch.refuses(command, arguments, "needsConsent");
        assert_eq!(games(&hunch), before, "after {command}");
    }
    hunch.call("review_board", agreeing(board(None)));
    assert_eq!(games(&hunch), ["2026-03-01 gland", "2026-02-28 moist"]);
    hunch.call("redate_game", json!({"game": earlier, "date": TODAY, "consent": "given"}));
    assert_eq!(games(&hunch), ["2026-03-01 moist"]);
    assert_eq!(hunch.wordle_store().answers(false).unwrap(), [], "GLAND went with its game");
    hunch.call("reopen_game", json!({"game": earlier}));
    assert_eq!(reviewed(&hunch)["answer"], "moist");
    hunch.call("delete_game", json!({"game": earlier, "consent": "given"}));
    assert_eq!(games(&hunch), [""; 0]);
}

#[test]
fn a_game_that_is_given_another_date_moves_and_does_not_count_twice() {
    let hunch = Hunch::offline();
    hunch.call("review_game", daily("salet crane", "", TODAY));
    hunch.refuses("review_game", daily("salet crane", "", "2026-02-28"), "needsConsent");
    hunch.call("review_game", agreeing(daily("salet crane", "", "2026-02-28")));
    assert_eq!(games(&hunch), ["2026-02-28 crane"]);
}

#[test]
fn another_days_grid_does_not_recolour_a_game() {
    let hunch = Hunch::offline();
    let paste = |first_row: &str| json!({"edit": {"kind": "paste", "text": format!("Wordle 1,715 2/6\n\n{first_row}\n🟩🟩🟩🟩🟩")}});
    hunch.enter("crane:BBGGB gland:GGGGG");
    hunch.refuses("edit_board", paste("⬛🟨⬛⬛⬛"), "this board is from 2026-03-01");
    assert_eq!(hunch.call("edit_board", paste("⬛⬛🟩🟩⬛"))["date"], "2026-02-28");
}

#[test]
fn no_date_and_no_outcome_is_guessed() {
    let hunch = Hunch::offline();
    for half_typed in ["", "2026-02", "0026-02-01"] {
        hunch.refuses("review_game", daily("crane", "", half_typed), "date");
    }
    hunch.refuses("review_game", daily("catch batch hatch latch match patch", "", TODAY), "Solved or Missed");
    assert_eq!(games(&hunch), [""; 0]);
}

#[test]
fn a_review_that_is_left_early_still_scores_its_game() {
    let hunch = Hunch::offline();
    hunch.call("review_game", daily("fuzzy qajaq mamma vigor", "", "2026-02-28"));
    hunch.call("review_game", daily("crane", "", TODAY));
    until("both have scores", || hunch.get("wordle_stats")["daily"]["skill"].as_array().unwrap().len() == 2);
}

#[test]
fn a_pasted_grid_gives_the_board_its_day_and_its_mode() {
    let hunch = Hunch::offline();
    hunch.call("review_game", daily("moist", "", TODAY));
    let text = "Wordle 1,715 2/6*\n\n⬛⬛🟩🟩⬛\n🟩🟩🟩🟩🟩";
    let pasted = hunch.call("edit_board", json!({"edit": {"kind": "paste", "text": text}}));
    assert_eq!(json!([pasted["date"], pasted["hard"], pasted["isOld"]]), json!(["2026-02-28", true, false]));
    hunch.enter("crane:BBGGB gland:GGGGG");
    let game = hunch.call("review_board", board(None))["stage"]["game"].take();
    assert_eq!(game, json!({"date": "2026-02-28", "hard": true, "classic": false, "inStats": true}));
    assert_eq!(games(&hunch), ["2026-03-01 moist", "2026-02-28 gland"]);
}

#[test]
fn following_solves_advice_costs_nothing_even_when_the_answer_is_a_repeat() {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("bestGuess"));
    let answer = "watch".parse().unwrap();
    let mut shown = hunch.get("open_board");
    while shown["state"]["kind"] == "open" {
        let advice = hunch.final_advice(&shown);
        let guess = advice["guesses"][0]["word"].as_str().unwrap().parse().unwrap();
        shown = hunch.enter(&hunch_wordle::Clue::new(guess, answer).to_string());
    }
    hunch.host.set_date(date(2026, 3, 9));
    hunch.call("review_board", board(None));
    let review = reviewed(&hunch);
    assert!(review["moves"].as_array().unwrap().iter().all(|played| played["cost"] == 0.0), "{review}");
    assert_eq!((&review["won"], &review["skillScore"]), (&json!(true), &json!(99)));
}
