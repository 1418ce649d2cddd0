//! Comparing a review with a friend's game.

use hunch_harness::app::{Hunch, assert_failure, field_of, shared_result};
use hunch_harness::eventually;
use serde_json::{Value, json};

use super::pictures::picture_of;
use super::{TODAY, review_won};

fn compared(hunch: &Hunch) -> Value {
    hunch.board("friend").get("review_board");
    eventually(|| {
        Some(hunch.get("open_review"))
            .filter(|view| view["comparison"].is_string())
            .ok_or("no comparison".into())
    })
}

#[test]
fn a_friends_words_result_or_picture_is_compared_and_never_touches_the_stats() {
    let hunch = Hunch::offline();
    let friend = hunch.board("friend");
    assert_failure(&friend.try_call("open_board", json!({})).unwrap_err(), "outOfTurn");
    review_won(&hunch, "crane giant gland", TODAY);
    let stats = hunch.get("wordle_stats");

    assert_eq!(friend.enter("fuzzy gland")["stage"]["kind"], "finished", "the answer is not asked for");
    assert_eq!(compared(&hunch)["comparison"], "Your friend wins. You had both the skill and the luck.");

    hunch.get("close_friend");
    friend.paste("Wordle 1,716 3/6", "BYYBB BGGGG GGGGG");
    let view = compared(&hunch)["friend"].take();
    assert_eq!(field_of(&view["review"]["moves"], "guess")[1..], ["bland", "gland"]);
    assert_eq!((&view["guessed"][1]["words"][0], &view["isCounted"]), (&json!("bland"), &json!(false)));

    friend.try_call("fill_board", picture_of("moist:BBBBB gland:GGGGG")).unwrap();
    assert_eq!(compared(&hunch)["friend"]["guessed"], json!([]));
    assert_eq!(hunch.get("wordle_stats"), stats);
}

#[test]
fn a_friends_game_of_another_puzzle_is_refused_and_none_is_left_for_the_next_review() {
    let hunch = Hunch::offline();
    let friend = hunch.board("friend");
    review_won(&hunch, "gland", TODAY);
    assert_failure(
        &friend.try_paste(&shared_result("Wordle 1,715 1/6", "GGGGG")).unwrap_err(),
        "from 2026-02-28",
    );
    assert_failure(&friend.try_paste(&shared_result("", "GGGGY GGGGG")).unwrap_err(), "row 1");
    let stage = friend.try_call("fill_board", picture_of("moist:BBBBB crane:GGGGG")).unwrap()["stage"].take();
    assert_eq!(json!([stage["kind"], stage["fix"]["row"]]), json!(["disagrees", 1]));

    review_won(&hunch, "moist", "2026-02-27");
    assert_eq!((friend.words(), &hunch.get("open_review")["friend"]), (String::new(), &Value::Null));
}
