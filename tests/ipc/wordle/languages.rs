use hunch_harness::app::{FIRST_DAY, Hunch, field_of};
use hunch_harness::host::FakeHost;
use hunch_harness::ports::nowhere;
use serde_json::{Value, json};

#[test]
fn each_language_keeps_its_own_board_and_stats() {
    let hunch = Hunch::offline();
    hunch.enter("crane:BYBBG");
    hunch.choose_game(Value::Null, "es");
    hunch.choose_game(Value::Null, "english");
    assert_eq!(hunch.get("open_board")["canUndo"], true);
    hunch.choose_game(Value::Null, "es");
    assert_eq!(hunch.get("open_board")["rows"], json!([]));
    assert_eq!(hunch.find(["S", "é", "Ñ", "o", ""]).unwrap()[0], "señor");
    hunch.enter("ÁRBOL:BYBGB SEÑOR:GGGGG");
    hunch.call("review_board", json!({"answer": null, "consent": "notAsked"}));
    let review = hunch.update("review", |view| view["stage"]["kind"] == "done");
    assert!(review["stage"]["summary"].as_str().unwrap().starts_with("Spanish Wordle 2026-03-01 2/6"));

    let hunch = hunch.restarted();
    assert_eq!(field_of(&hunch.get("open_board")["rows"], "word"), ["arbol", "señor"]);
    assert_eq!(field_of(&hunch.get("wordle_stats")["games"], "result"), ["SEÑOR in 2"]);
    hunch.choose_game(Value::Null, "english");
    assert_eq!(field_of(&hunch.get("open_board")["rows"], "word"), ["crane"]);
    assert_eq!(hunch.get("wordle_stats")["games"], json!([]));
    assert_eq!(hunch.find(["s", "e", "ñ", "o", ""]).unwrap_err()["kind"], "badBoxes");
}

#[test]
fn another_languages_game_never_touches_the_english_answer_of_its_day() {
    let hunch = Hunch::offline();
    hunch.enter("crane:GGGGG");
    hunch.call("review_board", json!({"answer": null, "consent": "notAsked"}));
    hunch.choose_game(Value::Null, "fr");
    hunch.enter("table:GGGGG");
    hunch.call("review_board", json!({"answer": null, "consent": "notAsked"}));
    let game = hunch.get("wordle_stats")["games"][0]["id"].take();
    hunch.call("redate_game", json!({"game": game, "date": "2026-02-01", "consent": "notAsked"}));
    hunch.call("delete_game", json!({"game": game, "consent": "given"}));
    let answers = hunch.wordle_store().answers(false).unwrap();
    assert_eq!(Vec::from_iter(answers.iter().map(|(_, word)| word.to_string())), ["crane"]);
}

#[test]
fn a_word_file_in_another_alphabet_works_on_every_screen() {
    let hunch = Hunch::offline();
    hunch.will_pick_file("русский.txt", "Слово\nКНИГА\nвесна\nсосна");
    assert_eq!(hunch.get("load_words")["count"], 4);
    let game = hunch.get("wordle_settings");
    assert_eq!(
        json!([game["game"]["language"], game["keyboard"][1], game["typing"]["Ё"]]),
        json!(["own", "фывапролджэ", "е"])
    );
    assert_eq!(hunch.find(["", "", "С", "", ""]).unwrap(), ["весна", "сосна"]);

    hunch.set_wordle("help", json!("bestGuess"));
    // The file is not the game's whole dictionary, so any word may be played.
    assert_eq!(hunch.final_advice(&hunch.enter("ветка:GGBBG"))["guesses"][0]["word"], "весна");
    let guess = |(row, word)| hunch.call("guess_practice", json!({"row": row, "word": word}));
    assert!(
        ["слово", "книга", "весна", "сосна"]
            .into_iter()
            .enumerate()
            .map(guess)
            .any(|view| view["stage"]["kind"] == "won")
    );
    hunch.update("practiceReview", |view| view["stage"]["kind"] == "done");
    assert_eq!(field_of(&hunch.restarted().get("open_board")["rows"], "word"), ["ветка"]);

    hunch.choose_game(Value::Null, "english");
    assert_eq!(hunch.get("word_source")["count"], 2309);
    hunch.choose_game(Value::Null, "own");
    hunch.call("forget_words", json!({"consent": "given"}));
    assert_eq!(hunch.get("wordle_settings")["name"], "Wordle");
}

#[test]
fn the_systems_language_is_offered_once() {
    let start = |locale| {
        Hunch::start(
            tempfile::tempdir().unwrap().into(),
            &nowhere(),
            FakeHost::on(FIRST_DAY).speaking(locale),
        )
    };
    assert_eq!(start("sv-SE").get("wordle_settings")["offer"], Value::Null);
    let hunch = start("pt-BR");
    assert_eq!(hunch.get("wordle_settings")["offer"], json!(["pt", "Portuguese"]));
    hunch.set_wordle("hasOfferedLanguage", json!(true));
    assert_eq!(hunch.get("wordle_settings")["offer"], Value::Null);
}
