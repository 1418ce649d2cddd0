//! Reviews, and the games that they put in the stats.

use hunch_harness::app::{Hunch, assert_failure};
use hunch_harness::until;
use jiff::civil::date;
use serde_json::{Value, json};

use super::{TODAY, YESTERDAY, known_answers, review_won};

fn assert_not_reviewed(hunch: &Hunch) {
    assert_failure(&hunch.board("review").try_call("review_board", json!({})).unwrap_err(), "not finished");
    assert_eq!(hunch.past_games(), [""; 0]);
}

fn correct(hunch: &Hunch) {
    hunch.board("review").get("correct_game");
}

fn retype(row: usize, word: &str) -> Value {
    json!({"kind": "write", "row": row, "word": word})
}

#[test]
fn words_colours_and_answer_must_agree() {
    let hunch = Hunch::offline();
    let board = hunch.board("review");
    board.paste("Wordle 1,715 4/6", "BBGGB GBGGB GBGGB GGGGG");
    assert_eq!(board.enter("crane giant gland")["stage"], json!({"kind": "needsWords", "count": 1}));
    assert_not_reviewed(&hunch);
    assert_eq!(
        board.edit(json!({"kind": "tick", "board": 0, "row": 2}))["stage"],
        json!({"kind": "playedOn", "row": 2})
    );
    assert_not_reviewed(&hunch);

    board.press("undo");
    let stage = board.write("guano")["stage"].take();
    assert_eq!(stage["kind"], "finished");
    let stage = board.edit(retype(1, "moist"))["stage"].take();
    assert_eq!(
        json!([stage["kind"], stage["answer"], stage["fix"]["row"]]),
        json!(["disagrees", "guano", 1])
    );
    assert_not_reviewed(&hunch);
}

#[test]
fn typed_words_get_their_colours_from_the_answer_and_an_unfinished_board_is_not_lost() {
    let hunch = Hunch::offline();
    let board = hunch.board("review");
    let game = board.enter("catch batch hatch latch match");
    assert_eq!((&game["stage"]["kind"], &game["boards"][0]["rows"][0]), (&json!("open"), &Value::Null));
    assert_not_reviewed(&hunch);
    assert_eq!(board.write("patch")["stage"]["kind"], "needsDay");
    assert_eq!(board.set_date(TODAY)["stage"]["kind"], "needsAnswer");
    assert_not_reviewed(&hunch);

    let tell = |word: &str| board.edit(json!({"kind": "answer", "board": 0, "word": word}));
    assert_eq!(tell("hatch")["stage"], json!({"kind": "playedOn", "row": 2}));
    board.press("undo");
    let game = tell("watch");
    assert_eq!(game["boards"][0]["rows"][1], json!(["grey", "green", "green", "green", "green"]));
    assert_eq!(board.review()["result"], "WATCH, missed");
}

#[test]
fn a_lost_board_asks_for_its_word_and_counts_without_it() {
    let hunch = Hunch::offline();
    let solve = hunch.solve();
    let game = solve.enter(&format!("crane:BBGGB {}", ["qajaq:BYBBB"; 5].join(" ")));
    assert_eq!(game["stage"]["kind"], "needsAnswer");
    assert_eq!(solve.get("count_board")["stage"]["isCounted"], true);
    assert_eq!((hunch.past_games(), known_answers(&hunch)), (vec![format!("{TODAY} Missed")], vec![]));

    let tell = |word: &str| solve.edit(json!({"kind": "answer", "board": 0, "word": word}))["stage"].take();
    assert_eq!(json!([tell("moist")["fix"]["row"], tell("gland")["missed"]]), json!([0, ["gland"]]));
    assert_eq!(solve.agreeing().review()["review"]["won"], false);
    assert_eq!(hunch.past_games(), [format!("{TODAY} GLAND, missed")]);
}

#[test]
fn a_correction_changes_that_game_and_leaves_nothing_for_the_next() {
    let hunch = Hunch::offline();
    let board = hunch.board("review");
    board.set_rules(true, "classic");
    let skill = review_won(&hunch, "salet crane", TODAY)["review"]["skillScore"].take();
    correct(&hunch);
    board.edit(retype(0, "adieu"));
    board.set_date(YESTERDAY);
    let question = board.question("review_board", json!({}));
    assert!(
        question.contains(TODAY)
            && question.contains(YESTERDAY)
            && question.contains(&format!("skill of {skill}")),
        "{question}"
    );
    assert_eq!(hunch.past_games(), [format!("{TODAY} CRANE in 2")]);

    let hunch = hunch.restarted();
    let board = hunch.board("review");
    assert_eq!(board.agreeing().review()["isCounted"], true);
    assert_eq!(
        (hunch.past_games(), known_answers(&hunch)),
        (vec![format!("{YESTERDAY} CRANE in 2")], vec!["1715 crane".into()])
    );
    let next = board.open();
    assert_eq!(
        json!([next["guesses"], next["date"], next["rules"], next["corrects"], next["canUndo"]]),
        json!([[], null, {"hard": false, "answers": "today"}, null, false])
    );
}

#[test]
fn solves_board_follows_a_correction_and_a_deleted_games_place_is_never_taken_for_it() {
    let hunch = Hunch::offline();
    hunch.solve().enter("crane:BBGGB gland:GGGGG");
    hunch.solve().review();
    correct(&hunch);
    hunch.board("review").edit(retype(0, "brand"));
    assert_eq!(hunch.board("review").stage()["kind"], "disagrees", "the colours that were given are kept");
    hunch.board("review").edit(retype(0, "crank"));
    hunch.board("review").agreeing().review();
    assert_eq!(
        (hunch.solve().words(), &hunch.solve().stage()["isCounted"]),
        ("crank gland".into(), &json!(true))
    );

    let id = hunch.get("wordle_stats")["games"][0]["id"].take();
    assert!(hunch.solve().question("delete_game", json!({"game": id})).contains("GLAND in 2"));
    hunch.call("delete_game", json!({"game": id, "consent": "given"}));
    assert_eq!(known_answers(&hunch), [""; 0]);
    review_won(&hunch, "moist", YESTERDAY);
    hunch.solve().review();
    assert_eq!(hunch.past_games(), [format!("{TODAY} GLAND in 2"), format!("{YESTERDAY} MOIST in 1")]);
}

#[test]
fn a_what_if_counts_nowhere_but_is_not_called_uncounted_if_the_stats_have_it() {
    let hunch = Hunch::offline();
    review_won(&hunch, "salet crane", TODAY);
    for (words, is_counted) in [("adieu crane", false), ("salet crane", true)] {
        hunch.board("review").edit(json!({"kind": "counts", "counts": false}));
        assert_eq!(review_won(&hunch, words, TODAY)["isCounted"], is_counted);
    }
    assert_eq!(hunch.wordle_store().wordles().unwrap()[0].guesses_as_text(), "salet crane");
}

#[test]
fn a_game_takes_anothers_day_or_moves_only_with_consent() {
    let hunch = Hunch::offline();
    let board = hunch.board("review");
    review_won(&hunch, "salet crane", TODAY);
    hunch.solve().enter("gland:GGGGG");
    assert!(hunch.solve().question("review_board", json!({})).contains("(CRANE in 2) already"));
    board.enter("salet crane:GGGGG");
    board.set_date(YESTERDAY);
    assert!(board.question("review_board", json!({})).starts_with("This changes"));
    assert_eq!(hunch.past_games(), [format!("{TODAY} CRANE in 2")]);
    hunch.solve().agreeing().review();
    assert_eq!(hunch.past_games(), [format!("{TODAY} GLAND in 1")]);
}

#[test]
fn a_stored_skill_stays_until_the_player_asks_for_the_new_one() {
    let hunch = Hunch::offline();
    review_won(&hunch, "adieu gland", TODAY);
    hunch.app.store.execute("UPDATE wordles SET skill = 50, luck_score = NULL", ()).unwrap();
    let scores = || hunch.get("wordle_stats")["games"][0]["scores"].take();
    hunch.call("reopen_game", json!({"game": 1, "consent": "notAsked"}));
    let own = hunch.reviewed();
    assert_eq!((&own["review"]["skillScore"], &scores()["skill"]), (&json!(49), &json!(49)));
    assert_eq!(review_won(&hunch, "adieu gland", TODAY)["review"]["skillScore"], 49);

    let afresh = &own["conclusion"]["afresh"];
    assert_eq!(afresh["luck"], scores()["luck"], "a game from before gets its luck score");
    assert_eq!(hunch.get("keep_new_scores")["own"]["conclusion"]["afresh"], Value::Null);
    assert_eq!(scores(), *afresh);
}

#[test]
fn a_review_has_a_verdict_beside_the_usual_scores_and_the_export_has_what_it_shows() {
    let hunch = Hunch::offline();
    let first = review_won(&hunch, "fuzzy qajaq mamma crane", "2026-02-26");
    assert_eq!(first["usual"], Value::Null);
    let own = review_won(&hunch, "salet gland", TODAY);
    assert_eq!(
        own["usual"],
        json!({"skill": first["review"]["skillScore"], "luck": first["review"]["luckScore"]})
    );
    assert!(own["conclusion"]["verdict"].as_str().unwrap().ends_with("better than you usually do."), "{own}");
    assert!(!own["conclusion"]["summary"].to_string().to_lowercase().contains("gland"));

    review_won(&hunch, "moist", YESTERDAY);
    let stats = hunch.get("wordle_stats")["daily"].take();
    assert_eq!((&stats["spread"], &stats["streak"]), (&json!([1, 1, 0, 1, 0, 0, 0]), &json!(2)));
    hunch.get("export_wordles");
    let table = String::from_utf8(hunch.host.saved.lock().clone()).unwrap();
    assert!(
        table.starts_with("date,game,hard,answer,score,guesses,skill,luck,variant,skill_score,luck_score\n")
    );
    let last = table.lines().last().unwrap();
    assert!(last.starts_with("2026-03-01,daily,false,gland,2,salet gland,"), "{last}");
    assert!(
        last.ends_with(&format!(",,{},{}", own["review"]["skillScore"], own["review"]["luckScore"])),
        "{last}"
    );
}

#[test]
fn a_review_that_is_left_early_still_scores_its_game() {
    let hunch = Hunch::offline();
    hunch.board("review").enter("fuzzy qajaq mamma vigor:GGGGG");
    hunch.board("review").set_date(YESTERDAY);
    hunch.board("review").get("review_board");
    hunch.get("close_review");
    until("it has scores", || hunch.get("wordle_stats")["games"][0]["scores"].is_object());
}

#[test]
fn following_solves_advice_costs_nothing_even_when_the_answer_is_a_repeat() {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("bestGuess"));
    let mut shown = hunch.solve().open();
    while shown["stage"]["kind"] == "open" {
        let guess = hunch.final_advice(&shown)["guesses"][0]["word"].as_str().unwrap().parse().unwrap();
        shown = hunch.solve().enter(&hunch_wordle::Clue::new(guess, "watch".parse().unwrap()).to_string());
    }
    hunch.host.set_date(date(2026, 3, 9));
    hunch.set_wordle("familiar", json!(false));
    hunch.solve().press("keep");
    let review = hunch.solve().review()["review"].take();
    assert!(review["moves"].as_array().unwrap().iter().all(|played| played["cost"] == 0.0), "{review}");
    assert_eq!((&review["won"], &review["skillScore"]), (&json!(true), &json!(99)));
}
