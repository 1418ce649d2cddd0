use hunch_harness::app::{Hunch, assert_failure, field_of};
use serde_json::{Value, json};

use super::TODAY;

fn playing(format: &str, language: &str) -> Hunch {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("bestGuess"));
    hunch.choose_game(format, language);
    hunch
}

#[test]
fn a_guess_is_typed_once_and_coloured_on_each_open_board() {
    let hunch = playing("quordle", "english");
    let solve = hunch.solve();
    let game = solve.enter("crane:GGGGG,BBGGB,BBBBB,BYBBG giant:,GBGGB,BYBBY,BBBBB");
    assert_eq!(field_of(&game["boards"], "state"), ["solved", "open", "open", "open"]);
    assert_eq!(game["keys"]["n"], json!([null, "green", "grey", "grey"]));
    let best = hunch.final_advice(&game)["guesses"][0].take();
    assert!(best["word"] == "gland" && best["reason"].as_str().unwrap().contains("solves board 2"), "{best}");

    let next = solve.write("gland");
    assert_eq!(next["lines"], json!([[1, 2], [2, 2], [3, 2]]));
    assert_eq!(next["boards"][1]["rows"][2], json!(["green", "grey", "green", "green", "grey"]));
    let tick = json!({"kind": "tick", "board": 1, "row": 2});
    let ticked = solve.edit(tick.clone());
    assert_eq!((&ticked["boards"][1]["state"], &ticked["lines"]), (&json!("solved"), &next["lines"]));
    assert_eq!(solve.edit(tick)["boards"], next["boards"]);

    let hunch = hunch.restarted();
    let [.., undone] = [(); 3].map(|()| hunch.solve().press("undo"));
    assert_eq!(undone["boards"], game["boards"]);
    assert_eq!(
        hunch.solve().edit(json!({"kind": "write", "row": 1, "word": "grant"}))["guesses"],
        json!(["crane", "grant"])
    );
    hunch.solve().refuses(json!({"kind": "paint", "board": 4, "row": 0, "place": 0}), "input");
}

#[test]
fn a_board_that_no_word_fits_stops_no_other_and_an_unknown_answer_counts() {
    let hunch = playing("dordle", "es");
    let solve = hunch.solve();
    let game = solve.enter("sucia:GGBYB,BBBBY");
    assert_eq!(game["stage"]["kind"], "open");
    let game = solve.enter("busto:BGGBB,BBBBY susto:GGGBB,BBBBY");
    assert_eq!(
        json!([game["stage"]["suspect"]["board"], game["boards"][0]["left"]["likely"]]),
        json!([0, 0])
    );
    assert!(hunch.final_advice(&game)["guesses"][0]["reason"].as_str().unwrap().contains("board 2"));
    assert_eq!(solve.press("trust")["stage"]["suspect"], Value::Null);

    solve.agreeing().enter("sushi:GGGGG,BBBBB");
    solve.enter("opera:,GGGGG");
    let stage = solve.stage();
    assert_eq!(
        json!([stage["kind"], stage["fix"]["board"], stage["fix"]["row"]]),
        json!(["disagrees", 1, 0])
    );
    solve.edit(json!({"kind": "recolour", "board": 1, "row": 0, "colours": stage["fix"]["colours"]}));
    assert_eq!(solve.review()["review"]["answers"], json!(["sushi", "opera"]));
    assert_eq!(hunch.past_games(), [format!("{TODAY} Both boards in 5")]);
}

#[test]
fn several_boards_have_nudges() {
    let hunch = playing("dordle", "english");
    hunch.set_wordle("help", json!("nudges"));
    hunch.solve().enter("rigor:BBBBB,BGGGG");
    let game = hunch.solve().edit(json!({"kind": "nudge", "step": 0}));
    assert_eq!(
        json!([game["stage"]["help"]["board"], game["stage"]["help"]["nudges"]]),
        json!([1, ["Just one word fits."]])
    );
    assert!(!game.to_string().contains("vigor"));
}

#[test]
fn a_sequence_shows_each_board_in_turn_and_asks_for_its_earlier_colours() {
    let hunch = playing("quordleSequence", "english");
    let solve = hunch.solve();
    assert_eq!(
        field_of(&solve.enter("moist:BBBBB")["boards"], "state"),
        ["open", "hidden", "hidden", "hidden"]
    );
    solve.write("crane");
    assert_eq!(solve.edit(json!({"kind": "tick", "board": 0, "row": 1}))["lines"], json!([[0, 1]]));
    assert_eq!(solve.press("confirm")["lines"], json!([[1, 0], [1, 1]]));
    assert_eq!(solve.press("confirm")["stage"]["kind"], "open");
}

#[test]
fn a_game_is_reviewed_from_its_words_and_counts_in_its_own_stats() {
    let hunch = playing("dordle", "english");
    let board = hunch.board("review");
    assert_eq!(board.enter("salet crane:GGGGG")["lines"], json!([[0, 1], [1, 1]]));
    board.enter("moist:,GGGGG");
    assert_failure(&board.try_write("gland").unwrap_err(), "over");
    board.set_date(TODAY);
    let own = board.review();
    assert_eq!(
        own["review"]["moves"][2]["boards"],
        json!([null, ["green", "green", "green", "green", "green"]])
    );
    assert!(own["conclusion"]["summary"].as_str().unwrap().starts_with("Dordle 2026-03-01 3/7"));
    let stats = hunch.get("wordle_stats");
    assert_eq!(
        (&stats["daily"]["spread"], &stats["daily"]["usual"]["skill"]),
        (&json!([0, 1, 0, 0, 0, 0, 0]), &own["review"]["skillScore"])
    );
    hunch.choose_game("wordle", "english");
    assert_eq!(hunch.past_games(), [""; 0]);
}

#[test]
fn a_game_that_was_counted_without_an_answer_asks_for_it_when_it_is_opened() {
    let hunch = playing("dordle", "english");
    hunch.solve().enter(&format!("crane:GGGGG,BBBBB {}", ["crane:,BBBBB"; 6].join(" ")));
    hunch.solve().get("count_board");
    assert_eq!(hunch.past_games(), [format!("{TODAY} 1 of 2 boards solved")]);

    assert_eq!(hunch.call("reopen_game", json!({"game": 1, "consent": "notAsked"}))["own"], Value::Null);
    let board = hunch.board("review");
    assert_eq!(json!([board.stage()["kind"], board.stage()["board"]]), json!(["needsAnswer", 1]));
    board.edit(json!({"kind": "answer", "board": 1, "word": "moist"}));
    assert_eq!(board.agreeing().review()["review"]["answers"], json!(["crane", "moist"]));
    assert_eq!(hunch.past_games().len(), 1);
}

#[test]
fn practice_hides_its_words_and_its_advice_wins() {
    let hunch = playing("octordle", "es");
    let practice = hunch.board("practice");
    let mut game = practice.open();
    while game["stage"]["kind"] == "open" {
        assert!(game["boards"].as_array().unwrap().iter().all(|board| board["left"].is_null()));
        let advice = hunch.final_advice(&practice.press("reveal"));
        game = practice.write(advice["guesses"][0]["word"].as_str().unwrap());
    }
    assert_eq!(
        (&game["stage"]["missed"], &hunch.get("wordle_stats")["practice"]["streak"]),
        (&json!([]), &json!(1))
    );
    assert_eq!(practice.review()["review"]["skillScore"], 99);
}
