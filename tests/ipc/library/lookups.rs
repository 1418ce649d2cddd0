//! Looking a playlist's songs up before a game.

use hunch_harness::app::{Hunch, pasted};
use hunch_harness::audio::tagged_tone;
use hunch_harness::eventually;
use hunch_harness::stand_ins::{Server, results, throttled};
use serde_json::{Value, json};
use wiremock::ResponseTemplate;

/// Ready, untried, explicit and missing, and the failure's message, once the lookup has ended.
fn looked_up(hunch: &Hunch, list: &Value) -> ([u64; 4], Option<String>) {
    let readiness = eventually(|| {
        Some(hunch.call("list_readiness", json!({"list": list})))
            .filter(|now| now["isLooking"] == false)
            .ok_or("it ends".into())
    });
    let counts =
        ["ready", "untried", "explicit", "missing"].map(|state| readiness["counts"][state].as_u64().unwrap());
    (counts, readiness["failure"]["message"].as_str().map(String::from))
}

#[test]
fn one_press_counts_what_is_ready_not_found_and_explicit_and_a_round_needs_no_second_search() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    tagged_tone(&hunch.path("music/1.mp3"), 440, "Own", "File");
    hunch.add_folder(&Value::Null, &hunch.path("music"));
    let outcome = hunch.add(pasted("Madonna - Like a Prayer\nMadonna - Vogue\nNobody - Nothing\nOwn - File"));
    let list = &outcome["list"];
    assert_eq!(
        (&outcome["canLookUp"], looked_up(&hunch, list).0, itunes.requests().len()),
        (&json!(true), [0, 4, 0, 0], 0)
    );

    let mut rude = itunes.row(1);
    rude["trackExplicitness"] = json!("explicit");
    itunes.instead("/search", 1, results(vec![rude]));
    hunch.call("look_up_list", json!({"list": list}));
    assert_eq!(
        (looked_up(&hunch, list), hunch.missing(list)),
        (([2, 0, 1, 1], None), vec!["Nothing".into()])
    );

    let hunch = hunch.restarted();
    std::fs::remove_file(hunch.path("data/replies.db")).unwrap();
    hunch.remove(list, "File");
    hunch.play_only(json!({"list": list}));
    assert_eq!(hunch.pass(1), "Vogue");
    assert_eq!(itunes.requests().iter().filter(|request| request.contains("Vogue")).count(), 1);

    hunch.correct(list, "Nothing", "Elton John", "Circle of Life");
    hunch.call("look_up_list", json!({"list": list}));
    assert_eq!(looked_up(&hunch, list).0, [2, 0, 1, 0]);
}

#[test]
fn an_outage_marks_nothing_as_not_found_and_a_wait_can_be_stopped() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    let list =
        hunch.add(pasted(&(0..50).map(|song| format!("A - Song {song}\n")).collect::<String>()))["list"]
            .take();
    itunes.instead("/search", 3, ResponseTemplate::new(503));
    hunch.call("look_up_list", json!({"list": list}));
    let (counts, failure) = looked_up(&hunch, &list);
    assert!(counts == [0, 50, 0, 0] && failure.unwrap().contains("503") && itunes.requests().len() == 3);

    itunes.instead("/search", 1, throttled(600));
    hunch.call("look_up_list", json!({"list": list}));
    hunch_harness::until("iTunes has refused", || itunes.requests().len() == 4);
    hunch.add(pasted("B - Another import does not wait"));
    hunch.call("stop_lookup", json!({"list": list}));
    assert_eq!((looked_up(&hunch, &list), itunes.requests().len()), (([0, 51, 0, 0], None), 4));
}
