use std::sync::Arc;

use hunch_harness::app::{Hunch, assert_failure, field_of};
use hunch_harness::host::FakeHost;
use hunch_harness::stand_ins::{Server, throttled};
use hunch_harness::until;
use jiff::civil::date;
use jiff::tz::{TimeZone, offset};
use serde_json::{Value, json};
use wiremock::{Request, ResponseTemplate};

/// Starts an update, and returns the past answers as they are when it ends.
fn update(hunch: &Hunch) -> Value {
    hunch.updates.lock().clear();
    hunch.get("update_answers");
    hunch.update("pastAnswers", |view| view["update"]["kind"] != "running")
}

fn days_asked(nyt: &Server) -> Vec<String> {
    nyt.requests().iter().map(|path| path[20..25].into()).collect()
}

#[test]
fn today_is_never_asked_for_in_any_time_zone_on_either_side_of_midnight() {
    for (moment, hours, expected) in [
        ("2025-10-02T04:59:59Z", -5, &["09-30"][..]),
        ("2025-10-02T05:00:00Z", -5, &["09-30", "10-01"]),
        ("2025-10-01T10:30:00Z", -12, &[]),
        ("2025-10-01T10:30:00Z", 0, &["09-30"]),
        ("2025-10-01T10:30:00Z", 14, &["09-30", "10-01"]),
    ] {
        let nyt = Server::nyt();
        let host = FakeHost::at(moment.parse().unwrap(), TimeZone::fixed(offset(hours)));
        let hunch = Hunch::start(Arc::new(tempfile::tempdir().unwrap()), &nyt.url(), host);
        update(&hunch);
        assert_eq!(days_asked(&nyt), expected, "{moment} at {hours}");
        assert_eq!(hunch.get("past_answers")["missing"], 0);
    }
}

#[test]
fn a_day_that_becomes_today_during_the_update_is_left_alone() {
    let nyt = Server::nyt();
    let hunch = Hunch::served_by(&nyt.url());
    hunch.host.set_date(date(2025, 10, 2));
    let host = hunch.host.clone();
    nyt.instead("/svc/wordle/v2/2025-09-30.json", 1, move |_: &Request| {
        host.set_date(date(2025, 10, 1));
        ResponseTemplate::new(200).set_body_json(json!({"solution": "geese"}))
    });
    update(&hunch);
    assert_eq!(days_asked(&nyt), ["09-30"]);
}

#[test]
fn errors_are_retried_and_a_changed_endpoint_costs_only_the_update() {
    let nyt = Server::nyt();
    let hunch = Hunch::served_by(&nyt.url());
    nyt.instead("/svc/wordle/v2/2025-09-30.json", 1, throttled(1));
    let wrong_day = json!({"solution": "guano", "days_since_launch": 9});
    for reply in [
        ResponseTemplate::new(200).set_body_string("<html>"),
        ResponseTemplate::new(200).set_body_json(wrong_day),
    ] {
        nyt.instead("/svc/wordle/v2/2025-10-01.json", 1, reply);
        assert_failure(&update(&hunch)["update"]["failure"], "no longer gives its answers");
        assert_eq!(hunch.get("past_answers")["through"], "2025-09-30");
    }
    assert_eq!(days_asked(&nyt), ["09-30", "09-30", "10-01", "10-01"]);

    hunch.get("update_answers");
    until("it resumes", || days_asked(&nyt).len() > 5);
    assert_eq!(hunch.get("update_answers")["update"]["kind"], "running");
    hunch.get("stop_update");
    hunch.update("pastAnswers", |view| view["update"]["kind"] == "stopped");
    assert_eq!(
        days_asked(&nyt).iter().filter(|day| *day == "10-02").count(),
        1,
        "a second start starts nothing"
    );
}

#[test]
fn a_day_that_the_nyt_lacks_is_skipped_but_an_nyt_that_lacks_all_is_reported() {
    let nyt = Server::nyt();
    let hunch = Hunch::served_by(&nyt.url());
    hunch.host.set_date(date(2025, 10, 3));
    nyt.instead("/svc/wordle/v2/2025-10-01.json", u64::MAX, ResponseTemplate::new(404));
    let view = update(&hunch);
    assert_eq!(json!([view["update"]["kind"], view["through"]]), json!(["idle", "2025-10-02"]));

    let nothing = Server::empty();
    assert_failure(&update(&Hunch::served_by(&nothing.url()))["update"]["failure"], "no longer gives");
    assert_eq!(nothing.requests().len(), 6);
}

#[test]
fn history_is_kept_current_only_while_the_player_agrees() {
    let nyt = Server::nyt();
    let hunch = Hunch::served_by(&nyt.url());
    let turn_to = |hunch: &Hunch, day| {
        hunch.updates.lock().clear();
        hunch.host.set_date(date(2025, 10, day));
        hunch.update("newDay", |_| true);
    };
    assert_eq!(hunch.get("past_answers")["isStale"], true);
    turn_to(&hunch, 1);
    assert_eq!(hunch.get("past_answers")["update"]["kind"], "idle");
    assert!(nyt.requests().is_empty());

    hunch.set_wordle("keepsHistory", json!(true));
    hunch.update("pastAnswers", |view| view["missing"] == 0 && view["update"]["kind"] == "idle");
    turn_to(&hunch, 2);
    hunch.update("pastAnswers", |view| view["missing"] == 0 && view["update"]["kind"] == "idle");
    hunch.set_wordle("keepsHistory", json!(false));
    turn_to(&hunch, 3);
    assert_eq!(hunch.get("past_answers")["update"]["kind"], "idle");
    assert_eq!(days_asked(&nyt), ["09-30", "10-01"]);
}

#[test]
fn a_fetched_answer_counts_among_finds_likely_words() {
    let hunch = Hunch::offline();
    hunch.set_wordle("resultDialog", json!(false));
    let boxes = json!({"placed": ["", "a", "", "", ""], "somewhere": ["", "", "", "", ""], "ruledOut": "", "countRepeats": false});
    let outsiders = || field_of(&hunch.call("find_words", json!({"boxes": boxes}))["outsiders"], "word");
    assert!(!outsiders().contains(&"qajaq".into()));
    hunch.wordle_store().confirm_answer(1600, "qajaq".parse().unwrap()).unwrap();
    assert!(outsiders().contains(&"qajaq".into()));
}
