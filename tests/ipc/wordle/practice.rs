use hunch_harness::app::{Hunch, assert_failure};
use serde_json::{Value, json};

#[test]
fn easy_practice_hides_only_very_common_words() {
    let hunch = Hunch::offline();
    hunch.set_wordle("practiceEasy", json!(true));
    for _ in 0..12 {
        hunch.board("practice").write("qajaq");
        let word = hunch.call("new_practice", json!({"consent": "given"}))["givenUp"][0].take();
        assert!(
            hunch_wordle::WordList::classic().vocabulary().is_easy(word.as_str().unwrap().parse().unwrap())
        );
    }
}

#[test]
fn practice_remembers_hard_mode_and_a_game_under_way_keeps_its_own() {
    let hunch = Hunch::offline();
    let modes = |game: Value| [game["rules"]["hard"].clone(), game["usualRules"]["hard"].clone()];
    hunch.board("practice").write("qajaq");
    hunch.board("practice").set_rules(true, "today");
    let hunch = hunch.restarted();
    assert_eq!(modes(hunch.board("practice").open()), [false, true]);
    assert_eq!(modes(hunch.call("new_practice", json!({"consent": "given"}))), [true, true]);
    assert_eq!(modes(hunch.board("practice").set_rules(false, "today")), [false, false]);
}

#[test]
fn a_practice_word_stays_hidden_until_the_game_is_over_and_no_guess_is_taken_back() {
    let hunch = Hunch::offline();
    let practice = hunch.board("practice");
    let mut sent = vec![practice.open(), practice.edit(json!({"kind": "nudge", "step": 0}))];
    sent.extend((0..5).map(|_| practice.write("qajaq")));
    for edit in [
        json!({"kind": "write", "row": 4, "word": "qajaq"}),
        json!({"kind": "undo"}),
        json!({"kind": "unwrite"}),
        json!({"kind": "clear"}),
    ] {
        practice.refuses(edit, "outOfTurn");
    }
    let hunch = hunch.restarted();
    let practice = hunch.board("practice");
    sent.push(practice.open());
    let answer = practice.write("qajaq")["stage"]["missed"][0].to_string();
    assert!(answer.len() == 7 && !json!(sent).to_string().contains(&answer));
    assert_failure(&practice.try_write("crane").unwrap_err(), "over");
    let lost = || hunch.get("wordle_stats")["practice"]["spread"][6].take();
    let own = practice.review();
    assert_eq!((&own["owner"], &own["isCounted"], lost()), (&json!("practice"), &json!(true), json!(1)));

    assert_eq!(practice.get("new_practice")["givenUp"], json!([]));
    practice.write("qajaq");
    assert!(practice.question("new_practice", json!({})).contains("count as lost"));
    assert_eq!(lost(), 1);
    assert!(practice.agreeing().get("new_practice")["givenUp"][0].is_string());
    assert_eq!(lost(), 2);
}
