//! The store. This file has what its tests share.

mod backups;
mod damage;
mod formats;
mod fused_songs;
mod snapshots;
mod unwritable;

use hunch_harness::app::{Hunch, field_of, pasted};
use serde_json::{Value, json};

pub fn both_games_play(hunch: &Hunch) {
    hunch.solve().agreeing().press("clear");
    assert_eq!(hunch.solve().enter("crane:GGGGG")["stage"]["kind"], "finished");
    hunch.set_songs("volume", json!(0));
    hunch.start_game();
    assert_ne!(hunch.pass(1), hunch.pass(2));
}

/// A store with something of everything, as `fixtures/store-N.db` were made.
pub fn lived_in() -> Hunch {
    let hunch = Hunch::offline().with_tunes();
    hunch.start_daily();
    hunch.stage("guessing");
    hunch.act(1, "pass");
    hunch.act(1, "hold");
    hunch.call("toggle_ban", json!({"round": 1}));
    hunch.add(pasted("Björk - Jóga\n=LOVE - 桜"));
    hunch.solve().enter("crane:BBGGB gland:GGGGG");
    hunch.board("practice").set_rules(true, "today");
    hunch.board("practice").write("qajaq");
    hunch.will_pick_file("own.txt", "zebra");
    hunch.get("load_words");
    hunch.choose_game("wordle", "english");
    hunch.solve().review();
    hunch
}

pub fn assert_whole(hunch: &Hunch) {
    let (library, songs) = (hunch.get("library"), hunch.get("song_stats"));
    assert_eq!(field_of(&library["lists"], "name"), ["Traditional and classical tunes", "My songs"]);
    assert_eq!(hunch.titles(&json!(2)), ["Jóga", "桜"]);
    assert_eq!((&songs["rounds"], songs["banned"].as_array().unwrap().len()), (&json!(1), 1));
    assert_eq!(hunch.song_store().daily_results().unwrap(), [(1716, false)]);
    assert_eq!(hunch.wordle_store().known_answers().unwrap(), [(1716, "gland".parse().unwrap())]);
    assert_eq!(
        (hunch.solve().words(), &hunch.solve().stage()["isCounted"]),
        ("crane gland".into(), &json!(true))
    );
    let practice = hunch.board("practice").open();
    assert_eq!(json!([practice["guesses"], practice["usualRules"]["hard"]]), json!([["qajaq"], true]));
    assert_eq!(hunch.get("wordle_settings")["languages"][6], json!([{"file": "own.txt"}, "own.txt"]));
    assert_eq!(hunch.get("wordle_stats")["daily"]["spread"][1], 1);
}

pub fn restore(hunch: &Hunch, backup: &[u8]) -> Result<Value, Value> {
    hunch.will_pick_file("backup.db", backup);
    hunch.try_call("restore", json!({"consent": "notAsked"}))
}

pub fn list_names(hunch: &Hunch) -> Vec<String> {
    field_of(&hunch.get("library")["lists"], "name")
}

pub fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|part| part == text.as_bytes())
}
