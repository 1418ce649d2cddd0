use hunch_harness::app::{FIRST_DAY, Hunch};
use hunch_harness::host::FakeHost;
use hunch_harness::ports::nowhere;
use serde_json::{Value, json};

use super::{TODAY, known_answers};

#[test]
fn each_language_keeps_its_own_board_mode_and_stats() {
    let hunch = Hunch::offline();
    hunch.solve().set_rules(true, "today");
    hunch.solve().enter("crane:BYBBG");
    hunch.choose_game("wordle", "es");
    let game = hunch.solve().open();
    assert_eq!(json!([game["guesses"], game["rules"]["hard"], game["canUndo"]]), json!([[], false, false]));
    assert_eq!(hunch.find(["S", "é", "Ñ", "o", ""]).unwrap()[0], "señor");
    hunch.solve().enter("ÁRBOL:BYBGB SEÑOR:GGGGG");
    assert!(
        hunch.solve().review()["conclusion"]["summary"]
            .as_str()
            .unwrap()
            .starts_with("Spanish Wordle 2026-03-01 2/6")
    );

    let hunch = hunch.restarted();
    assert_eq!(
        (hunch.solve().words(), hunch.past_games()),
        ("arbol señor".into(), vec![format!("{TODAY} SEÑOR in 2")])
    );
    hunch.choose_game("wordle", "english");
    assert_eq!((hunch.solve().words(), hunch.past_games()), ("crane".into(), vec![]));
    assert_eq!(hunch.solve().press("clear")["rules"]["hard"], true);
    assert_eq!(hunch.find(["s", "e", "ñ", "o", ""]).unwrap_err()["kind"], "badBoxes");
}

#[test]
fn another_languages_game_is_no_english_answer_and_its_number_is_no_date() {
    let hunch = Hunch::offline();
    hunch.choose_game("wordle", "fr");
    hunch.solve().enter("table:GGGGG");
    hunch.solve().review();
    assert_eq!(known_answers(&hunch), [""; 0]);
    assert_eq!(hunch.board("review").paste("Wordle 1,700 1/6", "GGGGG")["date"], Value::Null);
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
