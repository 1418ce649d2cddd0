use hunch_harness::app::{Hunch, assert_failure, field_of};
use serde_json::{Value, json};

fn advised() -> Hunch {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("bestGuess"));
    hunch
}

fn paint(row: usize, place: usize) -> Value {
    json!({"kind": "paint", "board": 0, "row": row, "place": place})
}

#[test]
fn advice_starts_as_an_estimate_and_ends_proven() {
    let hunch = advised();
    let solve = hunch.solve();
    solve.set_rules(false, "classic");
    let game = solve.enter("salet:BBYBB chimp:BBGBB");
    hunch.update("advice", |advice| advice["turn"] == game["turn"] && advice["standing"] == "estimate");
    let advice = hunch.final_advice(&game);
    assert_eq!(advice["standing"], "proven");
    let best = &advice["guesses"][0];
    let expected =
        |word: &Value| solve.try_call("compare_word", json!({"word": word})).unwrap()["expected"].as_f64();
    assert_eq!(expected(&best["word"]), best["expected"].as_f64());
    assert!(expected(&json!("fuzzy")) > best["expected"].as_f64());
    assert_failure(&solve.try_call("compare_word", json!({"word": "fuzzq"})).unwrap_err(), "not a word");
    assert_eq!(hunch.final_advice(&solve.get("search_deeper"))["guesses"][0]["expected"], best["expected"]);
}

#[test]
fn nothing_covered_crosses_to_the_page() {
    let hunch = Hunch::offline();
    let solve = hunch.solve();
    hunch.set_wordle("help", json!("nudges"));
    hunch.updates.lock().clear();
    let mut sent = vec![solve.enter("rigor:YGGGG")];
    let fix = sent[0]["stage"]["suspect"]["fixes"][0].clone();
    assert_eq!(fix["colours"][0], "grey");
    sent.push(solve.edit(json!({"kind": "recolour", "board": 0, "row": 0, "colours": fix["colours"]})));
    sent.extend((0..5).map(|step| solve.edit(json!({"kind": "nudge", "step": step}))));
    solve.refuses(json!({"kind": "nudge", "step": 4}), "outOfTurn");
    for command in ["all_words", "compare_word"] {
        assert_failure(&solve.try_call(command, json!({"word": "crane"})).unwrap_err(), "outOfTurn");
    }
    sent.extend(hunch.updates.lock().clone());
    assert!(!json!(sent).to_string().contains("vigor"));
    assert_eq!(
        solve.try_call("check_word", json!({"word": "vigor"})),
        Ok(json!({"word": "vigor", "misfit": null}))
    );
    assert!(solve.edit(json!({"kind": "nudge", "step": 5})).to_string().contains("vigor"));
    hunch.set_wordle("help", json!("bestGuess"));
    hunch.set_wordle("help", json!("nudges"));
    assert!(!solve.open().to_string().contains("vigor"));
}

#[test]
fn nothing_is_given_away_before_the_colours_are_set_and_the_player_is_asked() {
    let hunch = Hunch::offline();
    assert_eq!(hunch.solve().write("crane")["stage"], json!({"kind": "colouring"}));
    assert_eq!(hunch.solve().press("confirm")["stage"]["help"], json!({"kind": "notChosen"}));
    assert!(hunch.solve().try_call("all_words", json!({})).is_err());
    hunch.set_wordle("help", json!("bestGuess"));
    let hunch = hunch.restarted();
    assert_eq!(hunch.solve().stage()["help"]["kind"], "uncovered");

    assert_eq!(hunch.solve().enter("moist pudgy")["stage"]["kind"], "colouring");
    assert_eq!(hunch.solve().press("confirm")["stage"]["suspect"]["isPossible"], false);
}

#[test]
fn a_new_row_starts_with_the_colours_already_known_and_a_retyped_one_keeps_its_own() {
    let hunch = advised();
    let solve = hunch.solve();
    solve.enter("crank:BBGBY");
    solve.press("unwrite");
    solve.enter("crane erase");
    let game = solve.edit(json!({"kind": "write", "row": 0, "word": "SLATE"}));
    assert_eq!(game["guesses"], json!(["slate", "erase"]));
    assert_eq!(
        game["boards"][0]["rows"],
        json!([["grey", "grey", "green", "grey", "yellow"], ["yellow", "grey", "green", "grey", "grey"]])
    );
    solve.refuses(json!({"kind": "write", "row": 3, "word": "crane"}), "input");
}

#[test]
fn advice_is_in_familiar_words_until_any_word_is_asked_for() {
    let hunch = advised();
    let game = hunch.solve().enter("crane:BYBBY sober:BGBGG mower:BGBGG");
    let is_familiar =
        |word: &String| hunch_wordle::WordList::classic().vocabulary().is_familiar(word.parse().unwrap());
    let advice = hunch.final_advice(&game);
    assert!(advice["familiar"] == true && field_of(&advice["guesses"], "word").iter().all(is_familiar));

    let (help, all) = (&game["stage"]["help"], hunch.solve().get("all_words"));
    let is_likely = |word: &&Value| word["chance"].as_f64().unwrap() >= 0.001;
    let likely = all.as_array().unwrap().iter().filter(is_likely).count();
    assert_eq!(
        json!([help["likely"], help["unlikely"]]),
        json!([likely, all.as_array().unwrap().len() - likely])
    );
    assert!(help["words"].as_array().unwrap().len() == likely && help["unlikely"] != 0);

    hunch.set_wordle("familiar", json!(false));
    let advice = hunch.final_advice(&hunch.solve().open());
    assert!(advice["familiar"] == false && !field_of(&advice["guesses"], "word").iter().all(is_familiar));
}

#[test]
fn a_likely_slip_is_pointed_out_though_a_rare_word_fits_until_the_player_trusts_the_row() {
    let hunch = advised();
    let solve = hunch.solve();
    solve.enter("crane:BYBBB moist:BBBYG");
    assert_eq!(solve.edit(paint(1, 2))["stage"]["kind"], "colouring", "the tile may be on its way to green");
    let suspect = solve.press("confirm")["stage"]["suspect"].take();
    assert_eq!(suspect["isPossible"], true);
    assert!(suspect["fixes"].to_string().contains("shirt"), "{suspect}");

    let stage = solve.press("trust")["stage"].take();
    assert_eq!((&stage["suspect"], &stage["help"]["words"][0]["word"]), (&Value::Null, &json!("sprit")));
    assert_eq!(hunch.restarted().solve().stage()["suspect"], Value::Null);
}

#[test]
fn an_unknown_word_is_played_and_is_the_answer_after_one_question() {
    let hunch = advised();
    let solve = hunch.solve();
    solve.enter("crane:BBBBB");
    let write = json!({"edit": {"kind": "write", "row": 1, "word": "zbloo"}});
    assert!(solve.question("edit_board", write).contains("ZBLOO"));
    assert_eq!(solve.words(), "crane");
    solve.agreeing().write("zbloo");
    assert_eq!(solve.edit(json!({"kind": "tick", "board": 0, "row": 1}))["stage"]["kind"], "finished");
    let own = solve.review();
    assert_eq!(
        (&own["result"], &own["isCounted"], &own["review"]["hunch"]),
        (&json!("ZBLOO in 2"), &json!(true), &json!([]))
    );
}

#[test]
fn clear_and_every_edit_can_be_undone_after_a_restart() {
    let hunch = advised();
    hunch.solve().enter("crane:BYBBG moist:BBBBB");
    hunch.solve().edit(json!({"kind": "remove", "row": 0}));
    assert_eq!(hunch.solve().press("clear")["guesses"], json!([]));
    let hunch = hunch.restarted();
    for words in ["moist", "crane moist"] {
        hunch.solve().press("undo");
        assert_eq!(hunch.solve().words(), words);
    }
}

#[test]
fn a_row_that_hard_mode_forbids_is_refused_or_named() {
    let hunch = advised();
    let solve = hunch.solve();
    solve.enter("crane:BYBBY moist:BGBBB");
    assert!(solve.set_rules(true, "today")["brokenRule"].as_str().unwrap().contains("'moist': after row 1"));
    assert_failure(&solve.try_write("pudgy").unwrap_err(), "Hard mode");
}
