//! A party on one device, and what every party has in common.

use hunch_harness::app::{Hunch, in_the_lobby, order, starting};
use serde_json::{Value, json};

#[test]
fn a_party_has_ten_rounds_at_first_and_stays_out_of_the_stats() {
    let (hunch, _itunes) = in_the_lobby();
    hunch.updates.lock().clear();
    hunch.start_party();
    let sent = json!([hunch.get("open_party"), *hunch.updates.lock()]).to_string().to_lowercase();
    assert!(!sent.contains("vogue") && !sent.contains("madonna"));
    for round in 1..=10 {
        hunch.win_round_as(if round <= 3 { 1 } else { 2 });
        hunch.next_round();
    }
    assert_eq!(
        hunch.party_stage("podium")["standings"][0],
        json!({"id": 2, "place": 1, "gain": 0, "streak": 7})
    );
    assert_eq!(
        (&hunch.get("song_stats")["rounds"], &hunch.get("library")["isPartyOn"]),
        (&json!(0), &json!(false))
    );
}

#[test]
fn a_tap_that_comes_twice_or_late_is_refused() {
    let (hunch, _itunes) = in_the_lobby();
    let moment = hunch.start_party()["moment"].take();
    hunch.refuses("order_party", order("start", Value::Null), "outOfTurn");
    hunch.order("play", json!([moment, 1, {"kind": "buzz"}]));
    hunch.refuses("order_party", order("play", json!([moment, 2, {"kind": "buzz"}])), "outOfTurn");
    let wrong = order("direct", json!([moment, {"kind": "mark", "value": false}]));
    let moment = hunch.call("order_party", wrong.clone())["party"]["moment"].take();
    hunch.order("play", json!([moment, 2, {"kind": "buzz"}]));
    hunch.refuses("order_party", wrong, "outOfTurn");
}

#[test]
fn a_party_waits_while_its_screen_is_left_and_is_taken_up_after_a_restart() {
    let (hunch, _itunes) = in_the_lobby();
    hunch.change_party("rename", json!([1, "Ann"]));
    hunch.start_party();
    hunch.win_round_as(1);
    hunch.next_round();
    hunch.party_stage("asking");
    assert!(*hunch.host.is_kept_awake.lock());
    hunch.get("leave_party");
    hunch.refuses("start_game", json!({"choice": "chosen", "consent": "notAsked"}), "needsConsent");
    assert!(!*hunch.host.is_kept_awake.lock());
    assert_eq!(hunch.party()["stage"]["held"], true);

    let scores = hunch.scores();
    let again = hunch.restarted();
    assert_eq!(again.get("library")["isPartyOn"], true);
    assert_eq!(again.start_party()["round"], 2);
    assert!(again.scores() == scores && scores[0].1 > 0);
}

#[test]
fn a_party_that_loses_its_songs_keeps_its_scores_and_offers_the_tunes() {
    let hunch = Hunch::offline();
    hunch.set_songs("isParty", json!(true));
    hunch.start_pack("80s");
    hunch.get("open_party");
    hunch.order("start", Value::Null);
    hunch.update("party", |screen| screen["shortage"]["isOffline"] == true);
    hunch.order("playTunes", Value::Null);
    assert_eq!(hunch.party_stage("asking")["round"], 1);
}

#[test]
fn a_party_is_no_daily_song_whichever_game_is_chosen_meanwhile() {
    let (hunch, _itunes) = in_the_lobby();
    hunch.start_daily();
    hunch.pass(1);
    hunch.refuses("start_game", starting("daily"), "played today's song");
    hunch.get("open_party");
    assert_eq!(hunch.start_party()["round"], 1);
}

#[test]
fn a_rematch_with_nobody_leaves_the_podium_up() {
    let (hunch, _itunes) = in_the_lobby();
    hunch.start_party();
    hunch.order("finish", Value::Null);
    for player in [1, 2] {
        hunch.change_party("remove", json!(player));
    }
    hunch.refuses("order_party", order("rematch", Value::Null), "Nobody is playing");
    assert_eq!(hunch.party()["stage"]["kind"], "podium");
}

#[test]
fn a_kill_while_the_host_is_asked_to_mark_loses_neither_the_round_nor_the_buzz() {
    let (hunch, _itunes) = in_the_lobby();
    let moment = hunch.start_party()["moment"].take();
    hunch.order("play", json!([moment, 2, {"kind": "buzz"}]));
    hunch.direct(json!({"kind": "showAnswer"}));
    let again = hunch.restarted();
    assert_eq!(again.party()["stage"]["answerer"], 2);
    again.direct(json!({"kind": "mark", "value": true}));
    assert!(again.scores()[1].1 > 0);
    again.next_round();
    assert_eq!(again.party_stage("asking")["round"], 2);
}
