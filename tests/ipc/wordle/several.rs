use hunch_harness::app::{Hunch, field_of};
use serde_json::{Value, json};

fn playing(format: &str) -> Hunch {
    let hunch = Hunch::offline();
    hunch.choose_game(json!(format), "english");
    hunch
}

#[test]
fn a_guess_is_typed_once_and_coloured_on_each_open_board() {
    let hunch = playing("quordle");
    let view = hunch.enter_on_boards("crane:GGGGG,BBGGB,BBBBB,BYBBG giant:,GBGGB,BYBBY,BBBBB");
    assert_eq!(field_of(&view["boards"], "kind"), ["solved", "open", "open", "open"]);
    let advice = hunch
        .update("severalAdvice", |advice| advice["turn"] == view["turn"] && advice["standing"] != "estimate");
    assert!(
        advice["word"] == "gland" && advice["reason"].as_str().unwrap().contains("solves board 2"),
        "{advice}"
    );

    let lines = hunch.edit_boards(json!({"kind": "write", "word": "gland"}))["stage"]["lines"].take();
    assert_eq!(Vec::from_iter(lines.as_array().unwrap().iter().map(|line| &line["board"])), [1, 2, 3]);
    assert_eq!(lines[0]["tiles"]["colours"], json!(["green", "grey", "green", "green", "grey"]));
    assert_eq!(hunch.get("undo_boards")["boards"], view["boards"]);
    assert_eq!(hunch.restarted().get("open_boards")["boards"], view["boards"]);
    hunch.refuses(
        "edit_boards",
        json!({"edit": {"kind": "paint", "board": 4, "row": 0, "place": 0}}),
        "input",
    );
}

#[test]
fn a_miscoloured_tile_is_found_and_its_fix_is_offered() {
    let hunch = playing("dordle");
    let stage = hunch.enter_on_boards("rigor:BBBBB,YGGGG")["stage"].take();
    assert_eq!(
        json!([stage["kind"], stage["board"], stage["fixes"][0]["words"][0]]),
        json!(["impossible", 1, "vigor"])
    );
}

#[test]
fn a_sequence_shows_each_board_in_turn_and_asks_for_its_earlier_colours() {
    let hunch = playing("quordleSequence");
    assert_eq!(
        field_of(&hunch.enter_on_boards("moist:BBBBB")["boards"], "kind"),
        ["open", "hidden", "hidden", "hidden"]
    );
    let stage = hunch.enter_on_boards("crane:GGGGG")["stage"].take();
    assert_eq!((&stage["board"], stage["lines"].as_array().unwrap().len()), (&json!(1), 2));
    assert_eq!(hunch.edit_boards(json!({"kind": "done"}))["stage"]["kind"], "advised");
}

#[test]
fn a_finished_game_counts_in_its_own_stats_and_replaces_none_unasked() {
    let hunch = playing("dordle");
    hunch.enter_on_boards("crane:GGGGG,BBBBB moist:,GGGGG");
    hunch.refuses("edit_boards", json!({"edit": {"kind": "write", "word": "gland"}}), "over");
    assert_eq!(hunch.call("count_boards", json!({"consent": "notAsked"}))["stage"]["isCounted"], true);
    assert_eq!(hunch.get("wordle_stats")["daily"]["spread"], json!([1, 0, 0, 0, 0, 0, 0]));
    hunch.edit_boards(json!({"kind": "clear"}));
    hunch.enter_on_boards("moist:GGGGG,BBBBB gland:,GGGGG");
    hunch.refuses("count_boards", json!({"consent": "notAsked"}), "needsConsent");
    hunch.choose_game(Value::Null, "english");
    assert_eq!(hunch.get("wordle_stats")["games"], json!([]));
    hunch.refuses("open_boards", json!({}), "outOfTurn");
}

#[test]
fn a_lost_game_says_how_many_boards_were_solved() {
    let hunch = playing("dordle");
    hunch.enter_on_boards("crane:GGGGG,BBBBB");
    for _ in 2..=7 {
        hunch.enter_on_boards("crane:,BBBBB");
    }
    hunch.call("count_boards", json!({"consent": "notAsked"}));
    assert_eq!(field_of(&hunch.get("wordle_stats")["games"], "result"), ["1 of 2 boards solved"]);
}

#[test]
fn practice_hides_its_words_and_its_hints_win() {
    let hunch = Hunch::offline();
    hunch.choose_game(json!("octordle"), "es");
    let mut view = hunch.get("open_practice_boards");
    while view["missed"].is_null() {
        assert!(view["boards"].as_array().unwrap().iter().all(|board| board["left"].is_null()));
        let guess = json!({"row": view["played"], "word": hunch.get("suggest_guess")["word"]});
        view = hunch.call("guess_practice_boards", guess.clone());
        hunch.refuses("guess_practice_boards", guess, "outOfTurn");
    }
    assert_eq!((&view["missed"], &hunch.get("wordle_stats")["practice"]["streak"]), (&json!([]), &json!(1)));

    hunch.call("new_practice_boards", json!({"consent": "notAsked"}));
    hunch.call("guess_practice_boards", json!({"row": 0, "word": "aboga"}));
    hunch.refuses("new_practice_boards", json!({"consent": "notAsked"}), "needsConsent");
    assert_eq!(
        hunch.call("new_practice_boards", json!({"consent": "given"}))["givenUp"].as_array().unwrap().len(),
        8
    );
}
