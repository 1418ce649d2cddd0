use hunch_app_base::Tone;
use hunch_harness::app::{Hunch, field_of};
use hunch_harness::{eventually, until};
use jiff::civil::date;
use serde_json::{Value, json};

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
    let bad = boxes(["ab", "", "é", " ", "_"], ["", "_", "", "", &"\u{202E}x".repeat(5000)]);
    assert_eq!(hunch.call("find_words", bad)["faults"].as_array().unwrap().len(), 4);
    let (tone, text) = dialog(&hunch);
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!((tone, lines.len()), (Tone::Error, 4));
    assert_eq!(lines[0], "Top row, box 1: 'ab' is more than one character.");
    assert_eq!(lines[1], "Top row, box 3: 'é' is not a letter from A to Z.");
    assert!(lines[2].starts_with("Bottom row, box 2") && lines[3].len() < 120 && !text.contains('\u{202E}'));

    assert_eq!(hunch.call("find_words", boxes([""; 5], [""; 5]))["words"].as_array().unwrap().len(), 2309);
    let (tone, text) = dialog(&hunch);
    assert!(tone == Tone::Info && text.starts_with("2,309 words match"));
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
    assert_eq!(hunch.get("open_board")["hasOwnWords"], true);
    assert_eq!(hunch.call("forget_words", json!({"consent": "given"}))["count"], 2309);
    let board = hunch.get("open_board");
    assert_eq!([&board["hasOwnWords"], &board["settings"]["answers"]], [&json!(false), &json!("today")]);
}

#[test]
fn advice_starts_as_an_estimate_and_ends_proven() {
    let hunch = Hunch::offline();
    hunch.set_wordle("answers", json!("classic"));
    hunch.set_wordle("help", json!("bestGuess"));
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
fn nothing_covered_crosses_to_the_page() {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("nudges"));
    let mut sent = vec![hunch.enter("rigor:YGGGG")];
    assert_eq!(sent[0]["state"]["fixes"][0]["colours"][0], "grey");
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
    hunch.set_wordle("help", json!("bestGuess"));
    hunch.set_wordle("help", json!("nudges"));
    assert!(!hunch.get("open_board").to_string().contains("vigor"));
}

#[test]
fn nothing_is_given_away_before_the_colours_are_set_and_the_player_is_asked() {
    let hunch = Hunch::offline();
    let write = |row: usize, word: &str| {
        hunch.call("edit_board", json!({"edit": {"kind": "write", "row": row, "word": word}}))
    };
    assert_eq!(write(0, "crane")["state"], json!({"kind": "colouring"}));
    assert_eq!(hunch.get("confirm_colours")["state"], json!({"kind": "asking"}));
    hunch.refuses("all_words", json!({}), "outOfTurn");
    hunch.set_wordle("help", json!("bestGuess"));
    let hunch = hunch.restarted();
    assert_eq!(hunch.get("open_board")["state"]["help"]["kind"], "uncovered");

    hunch.enter("moist:BBBBB");
    let no_vowel_left =
        hunch.call("edit_board", json!({"edit": {"kind": "write", "row": 2, "word": "pudgy"}}));
    assert_eq!(no_vowel_left["state"]["kind"], "colouring");
    assert_eq!(hunch.get("confirm_colours")["state"]["kind"], "impossible");
}

#[test]
fn advice_is_in_familiar_words_until_any_word_is_asked_for() {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("bestGuess"));
    let board = hunch.enter("crane:BYBBY sober:BGBGG mower:BGBGG");
    let is_familiar =
        |word: &String| hunch_wordle::WordList::classic().vocabulary().is_familiar(word.parse().unwrap());
    let advice = hunch.final_advice(&board);
    assert!(advice["familiar"] == true && field_of(&advice["guesses"], "word").iter().all(is_familiar));

    let (help, all) = (&board["state"]["help"], hunch.get("all_words"));
    let is_likely = |word: &&Value| word["chance"].as_f64().unwrap() >= 0.001;
    let likely = all.as_array().unwrap().iter().filter(is_likely).count();
    assert_eq!(
        json!([help["likely"], help["unlikely"]]),
        json!([likely, all.as_array().unwrap().len() - likely])
    );
    assert!(help["words"].as_array().unwrap().len() == likely && help["unlikely"] != 0);

    hunch.set_wordle("familiar", json!(false));
    let advice = hunch.final_advice(&hunch.get("open_board"));
    assert!(advice["familiar"] == false && !field_of(&advice["guesses"], "word").iter().all(is_familiar));
}

#[test]
fn an_all_green_row_that_is_removed_is_no_longer_the_days_answer() {
    let hunch = Hunch::offline();
    hunch.enter("gland:GGGGG");
    assert_eq!(hunch.wordle_store().answers(false).unwrap().len(), 1);
    hunch.call("edit_board", json!({"edit": {"kind": "remove", "row": 0}}));
    assert_eq!(hunch.wordle_store().answers(false).unwrap(), []);
}

#[test]
fn easy_practice_hides_only_very_common_words() {
    let hunch = Hunch::offline();
    hunch.set_wordle("practiceEasy", json!(true));
    for _ in 0..20 {
        hunch.call("guess_practice", json!({"row": 0, "word": "qajaq"}));
        let word = hunch.call("new_practice", json!({"consent": "given"}))["givenUp"].take();
        assert!(
            hunch_wordle::WordList::classic().vocabulary().is_easy(word.as_str().unwrap().parse().unwrap())
        );
    }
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
