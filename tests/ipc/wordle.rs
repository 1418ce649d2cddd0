use jiff::civil::date;
use serde_json::{Value, json};

use super::harness::{eventually, until};
use super::{Hunch, field_of};
use crate::platform::Tone;

fn boxes(placed: [&str; 5], somewhere: [&str; 5]) -> Value {
    json!({"boxes": {"placed": placed, "somewhere": somewhere, "ruledOut": "", "countRepeats": false}})
}

fn dialog(hunch: &Hunch) -> (Tone, String) {
    let alert = eventually(|| hunch.host.alerts.lock().pop().ok_or("no dialog".into()));
    until("the dialog has closed", || hunch.try_call("save_words", json!({})).is_ok());
    alert
}

#[test]
fn dialogs_name_every_bad_box_and_list_at_most_200_words() {
    let hunch = Hunch::offline();
    hunch.refuses(
        "find_words",
        boxes(["ab", "", "é", " ", "_"], ["", "_", "", "", &"\u{202E}x".repeat(5000)]),
        "boxes",
    );
    let (tone, text) = dialog(&hunch);
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!((tone, lines.len()), (Tone::Error, 4));
    assert_eq!(lines[0], "Top row, box 1: 'ab' is more than one character.");
    assert_eq!(lines[1], "Top row, box 3: 'é' is not a letter from A to Z.");
    assert!(lines[2].starts_with("Bottom row, box 2") && lines[3].len() < 120 && !text.contains('\u{202E}'));

    assert_eq!(hunch.call("find_words", boxes([""; 5], [""; 5]))["words"].as_array().unwrap().len(), 2309);
    let (tone, text) = dialog(&hunch);
    assert!(tone == Tone::Info && text.starts_with("2309 words match"));
    assert_eq!(text.lines().nth(2).unwrap().split(", ").count(), 200);

    hunch.call("find_words", boxes(["q", "q", "", "", ""], [""; 5]));
    assert!(dialog(&hunch).1.starts_with("No words match"));
    let found = hunch.call("find_words", boxes(["g", "u", "a", "", ""], [""; 5]));
    assert_eq!(
        (field_of(&found["words"], "word"), &field_of(&found["outsiders"], "word")[0][..]),
        (vec!["guard".into(), "guava".into()], "guano")
    );
    assert!(dialog(&hunch).1.contains("likely today:\nguano"));
    assert!(hunch.call("meaning", json!({"word": "guano"})).as_str().unwrap().contains("sea birds"));
}

#[test]
fn an_own_word_file_is_kept_until_forgotten_and_a_bad_one_changes_nothing() {
    let hunch = Hunch::offline();
    hunch.refuses("load_words", json!({}), "cancelled");
    hunch.will_pick_file("own.txt", "zzyzx\napple\n");
    hunch.get("load_words");
    hunch.will_pick_file("bad.txt", "cat\n");
    hunch.refuses(
        "load_words",
        json!({}),
        "“bad.txt” could not be used: it has no five-letter words.\nLine 1",
    );
    let hunch = hunch.restarted();
    assert_eq!(hunch.get("word_source")["file"], "own.txt");
    hunch.get("save_words");
    assert_eq!(*hunch.host.saved.lock(), b"zzyzx\napple\n");
    hunch.set_wordle("answers", json!("own"));
    assert_eq!(field_of(&hunch.get("all_words"), "word"), ["zzyzx", "apple"]);
    hunch.refuses("forget_words", json!({"consent": "notAsked"}), "needsConsent");
    assert_eq!(hunch.call("forget_words", json!({"consent": "given"}))["count"], 2309);
}

#[test]
fn advice_starts_as_an_estimate_and_ends_proven() {
    let hunch = Hunch::offline();
    hunch.set_wordle("answers", json!("classic"));
    let turn = hunch.enter("salet:BBYBB chimp:BBGBB")["turn"].take();
    hunch.update("advice", |advice| advice["turn"] == turn && advice["standing"] == "estimate");
    let advice = hunch.update("advice", |advice| advice["turn"] == turn && advice["searching"] == false);
    assert_eq!(advice["standing"], "proven");
    let best = &advice["guesses"][0];
    assert_eq!(hunch.call("compare_word", json!({"word": best["word"]}))["expected"], best["expected"]);
    assert!(
        hunch.call("compare_word", json!({"word": "fuzzy"}))["expected"].as_f64() > best["expected"].as_f64()
    );
    hunch.refuses("compare_word", json!({"word": "xxxxx"}), "not a word");
    let turn = hunch.get("search_deeper")["turn"].take();
    assert_eq!(
        hunch.update("advice", |advice| advice["turn"] == turn && advice["searching"] == false)["guesses"][0]
            ["expected"],
        best["expected"]
    );
}

#[test]
fn a_stopped_search_ends() {
    let hunch = Hunch::offline();
    hunch.set_wordle("answers", json!("all"));
    hunch.enter("qajaq:BBBBB");
    let turn = hunch.get("search_deeper")["turn"].take();
    hunch.get("stop_search");
    until("the search ends", || !hunch.services().wordle.solve().is_searching());
    assert!(
        !hunch
            .updates
            .lock()
            .iter()
            .any(|update| update["value"]["turn"] == turn && update["value"]["searching"] == false)
    );
}

#[test]
fn nothing_covered_crosses_to_the_page() {
    let hunch = Hunch::offline();
    hunch.set_wordle("covered", json!(true));
    let mut sent = vec![hunch.enter("rigor:YGGGG")];
    assert_eq!(sent[0]["state"]["fixes"][0]["colour"], "grey");
    sent.push(
        hunch.call("edit_board", json!({"edit": {"kind": "paint", "row": 0, "place": 0, "colour": "grey"}})),
    );
    sent.extend((0..5).map(|step| hunch.call("nudge_board", json!({"step": step}))));
    hunch.refuses("nudge_board", json!({"step": 4}), "outOfTurn");
    hunch.refuses("all_words", json!({}), "outOfTurn");
    hunch.refuses("compare_word", json!({"word": "crane"}), "outOfTurn");
    sent.extend(hunch.updates.lock().clone());
    assert!(!json!(sent).to_string().contains("vigor"));
    assert_eq!(hunch.call("check_word", json!({"word": "vigor"})), json!({"word": "vigor", "misfit": null}));
    assert!(hunch.call("nudge_board", json!({"step": 5})).to_string().contains("vigor"));
    hunch.set_wordle("covered", json!(false));
    hunch.set_wordle("covered", json!(true));
    assert!(!hunch.get("open_board").to_string().contains("vigor"));
}

#[test]
fn a_finished_board_adds_its_answer_and_a_new_day_offers_a_fresh_one() {
    let hunch = Hunch::offline();
    let on_that_day = json!({"kind": "on", "date": "2026-03-01"});
    let used = |hunch: &Hunch| {
        hunch.call("find_words", boxes(["g", "l", "a", "n", "d"], [""; 5]))["words"][0]["used"].take()
    };
    assert_eq!(hunch.enter("crane:BBGGB gland:GGGGG")["state"]["kind"], "won");
    assert_ne!(used(&hunch), on_that_day);
    hunch.host.set_date(date(2026, 3, 2));
    let hunch = hunch.restarted();
    assert_eq!((hunch.get("open_board")["isOld"].take(), used(&hunch)), (json!(true), on_that_day.clone()));
    hunch.refuses("undo_board", json!({}), "outOfTurn");
    assert_eq!(hunch.get("keep_board")["isOld"], false);
    hunch.call("edit_board", json!({"edit": {"kind": "clear"}}));
    assert_eq!(used(&hunch), on_that_day);
    assert_eq!(hunch.get("undo_board")["state"]["kind"], "won");
    hunch.call("edit_board", json!({"edit": {"kind": "paint", "row": 1, "place": 4, "colour": null}}));
    assert_ne!(used(&hunch), on_that_day);
}

fn daily(guesses: &str, answer: &str, date: &str) -> Value {
    json!({"game": {"guesses": guesses, "answer": answer, "date": date, "hard": false, "classic": true, "counts": true}})
}

/// Waits until the review is done.
pub fn reviewed(hunch: &Hunch) -> Value {
    eventually(|| {
        let mut stage = hunch.get("open_review")["stage"].take();
        if stage["kind"] == "done" { Ok(stage["review"].take()) } else { Err(stage.to_string()) }
    })
}

#[test]
fn a_finished_board_is_reviewed_as_its_own_days_game_and_a_lost_one_asks_for_its_word() {
    let hunch = Hunch::offline();
    hunch.set_wordle("answers", json!("classic"));
    hunch.enter("crane:BBGGB");
    hunch.refuses("review_board", json!({"answer": null}), "not finished");
    hunch.enter(&["qajaq:BYBBB"; 5].join(" "));
    hunch.host.set_date(date(2026, 3, 2));
    assert_eq!(hunch.call("review_board", json!({"answer": null}))["stage"]["kind"], "needsAnswer");
    assert_eq!(hunch.get("wordle_stats")["daily"]["spread"][6], 0);
    hunch.call("review_board", json!({"answer": "gland"}));
    assert_eq!(reviewed(&hunch)["won"], false);
    let stats = hunch.get("wordle_stats")["daily"].take();
    assert_eq!((&stats["spread"][6], &stats["skill"][0][0]), (&json!(1), &json!("2026-03-01")));
}

#[test]
fn games_played_under_a_future_date_freeze_neither_the_streak_nor_the_board() {
    let hunch = Hunch::offline();
    for (year, day, streak) in [(2026, 1, 1), (2036, 1, 1), (2026, 2, 2), (2026, 3, 3)] {
        hunch.host.set_date(date(year, 3, day));
        hunch.call("review_game", daily("salet crane", "", ""));
        assert_eq!(hunch.get("wordle_stats")["daily"]["streak"], streak);
    }
    hunch.host.set_date(date(2036, 3, 1));
    hunch.enter("crane:BBBBB");
    hunch.host.set_date(date(2026, 3, 6));
    assert_eq!(hunch.get("wordle_stats")["daily"]["streak"], 0);
    assert_eq!(hunch.get("open_board")["isOld"], true);
}

#[test]
fn practice_remembers_hard_mode_and_a_game_under_way_keeps_its_own() {
    let hunch = Hunch::offline();
    let modes = |view: Value| [view["hard"].clone(), view["nextIsHard"].clone()];
    hunch.call("guess_practice", json!({"row": 0, "word": "qajaq"}));
    hunch.set_wordle("practiceHard", json!(true));
    let hunch = hunch.restarted();
    assert_eq!(modes(hunch.get("open_practice")), [false, true]);
    assert_eq!(modes(hunch.call("new_practice", json!({"consent": "given"}))), [true, true]);
    hunch.set_wordle("practiceHard", json!(false));
    assert_eq!(modes(hunch.get("open_practice")), [false, false]);
}

#[test]
fn reviews_count_once_a_day_in_stats_and_exports() {
    let hunch = Hunch::offline();
    for (guesses, date) in [
        ("adieu crane", "2026-02-26"),
        ("crane", "2026-02-28"),
        ("salet crane", ""),
        ("adieu, salet crane", ""),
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
    hunch.refuses("review_game", daily("crane slate", "crane", ""), "after the winning one");
    hunch.refuses("review_game", daily("crane xxxxx", "slate", ""), "Guess 2");
    let rows = hunch.call("read_grid", json!({"text": "⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩", "answer": "vigor"}));
    assert_eq!(rows[0]["words"][0], "rigor");
}

#[test]
fn a_practice_word_stays_hidden_until_the_game_is_over() {
    let hunch = Hunch::offline();
    let mut sent = vec![
        hunch.call("new_practice", json!({"consent": "notAsked"})),
        hunch.call("nudge_practice", json!({"step": 0})),
    ];
    sent.extend((0..5).map(|row| hunch.call("guess_practice", json!({"row": row, "word": "qajaq"}))));
    hunch.refuses("guess_practice", json!({"row": 4, "word": "qajaq"}), "outOfTurn");
    let hunch = hunch.restarted();
    sent.push(hunch.get("open_practice"));
    let answer =
        hunch.call("guess_practice", json!({"row": 5, "word": "qajaq"}))["stage"]["answer"].to_string();
    assert!(answer.len() == 7 && !json!(sent).to_string().contains(&answer));
    hunch.refuses("guess_practice", json!({"row": 6, "word": "crane"}), "over");
    assert_eq!(hunch.get("wordle_stats")["practice"]["spread"][6], 1);

    assert_eq!(hunch.call("new_practice", json!({"consent": "notAsked"}))["givenUp"], Value::Null);
    hunch.call("guess_practice", json!({"row": 0, "word": "qajaq"}));
    assert!(hunch.call("check_practice", json!({"word": "qajaq"}))["misfit"].is_string());
    hunch.refuses("new_practice", json!({"consent": "notAsked"}), "needsConsent");
    assert_eq!(hunch.get("wordle_stats")["practice"]["spread"][6], 1);
    assert!(hunch.call("new_practice", json!({"consent": "given"}))["givenUp"].is_string());
    assert_eq!(hunch.get("wordle_stats")["practice"]["spread"][6], 2);
}
