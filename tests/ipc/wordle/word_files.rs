use hunch_harness::app::{Hunch, field_of};
use serde_json::{Value, json};

fn load(hunch: &Hunch, name: &str, words: &str) -> Value {
    hunch.will_pick_file(name, words);
    hunch.get("load_words")["file"].take()
}

/// The names of the word files under the globe.
fn files(hunch: &Hunch) -> Vec<Value> {
    hunch.get("wordle_settings")["languages"].as_array().unwrap()[6..]
        .iter()
        .map(|choice| choice[1].clone())
        .collect()
}

#[test]
fn files_are_kept_side_by_side_and_known_by_their_words() {
    let hunch = Hunch::offline();
    assert_eq!(load(&hunch, "words.txt", "zzyzx\napple\n"), "words.txt");
    hunch.solve().enter("apple:GGGGG");
    hunch.solve().review();
    assert_eq!(load(&hunch, "words.txt", "björn\nälska\nsnäll"), "words.txt (2)");
    assert_eq!((hunch.solve().words(), hunch.past_games().len()), (String::new(), 0));
    hunch.solve().enter("björn:BBBBB");

    let hunch = hunch.restarted();
    assert_eq!(load(&hunch, "renamed.csv", "APPLE,ZZYZX"), "words.txt");
    assert_eq!((hunch.solve().words(), hunch.past_games().len()), ("apple".into(), 1));
    assert_eq!(files(&hunch), ["words.txt", "words.txt (2)"]);
    hunch.get("save_words");
    assert_eq!(*hunch.host.saved.lock(), b"zzyzx\napple\n");

    hunch.choose_game("wordle", "english");
    assert_eq!(hunch.get("word_source"), json!({"file": null, "count": 2309, "rejected": ""}));
    hunch.choose_game("wordle", json!({"file": "words.txt (2)"}));
    assert_eq!(hunch.solve().words(), "björn");
}

#[test]
fn a_bad_file_changes_nothing_and_a_removed_one_comes_back_with_its_stats() {
    let hunch = Hunch::offline();
    hunch.refuses("load_words", json!({}), "cancelled");
    load(&hunch, "own.txt", "zzyzx\napple\n");
    hunch.solve().enter("apple:GGGGG");
    hunch.solve().review();
    for contents in ["cat\n", "words\n"] {
        hunch.will_pick_file("bad.txt", contents);
        hunch.refuses("load_words", json!({}), "“bad.txt” could not be used: it has no five-letter words");
    }
    hunch.refuses("remove_words", json!({"consent": "notAsked"}), "needsConsent");
    assert_eq!(files(&hunch), ["own.txt"]);
    hunch.call("remove_words", json!({"consent": "given"}));
    assert_eq!((files(&hunch), &hunch.get("wordle_settings")["name"]), (vec![], &json!("Wordle")));
    load(&hunch, "again.txt", "apple zzyzx");
    assert_eq!(hunch.past_games().len(), 1);
}

#[test]
fn a_word_file_in_another_alphabet_works_on_every_screen() {
    let hunch = Hunch::offline();
    load(&hunch, "русский.txt", "Слово\nКНИГА\nвесна\nсосна");
    let game = hunch.get("wordle_settings");
    assert_eq!(json!([game["keyboard"][1], game["typing"]["Ё"]]), json!(["фывапролджэ", "е"]));
    assert_eq!(hunch.find(["", "", "С", "", ""]).unwrap(), ["весна", "сосна"]);

    hunch.set_wordle("help", json!("bestGuess"));
    // The file is not the game's whole dictionary, so any word may be played.
    assert_eq!(
        field_of(&hunch.final_advice(&hunch.solve().enter("ветка:GGBBG"))["guesses"], "word"),
        ["весна"]
    );
    let practice = hunch.board("practice");
    assert!(
        ["слово", "книга", "весна", "сосна"]
            .into_iter()
            .any(|word| practice.write(word)["stage"]["kind"] == "finished")
    );
    assert_eq!(practice.review()["review"]["won"], true);
    assert_eq!(hunch.restarted().solve().words(), "ветка");
}
