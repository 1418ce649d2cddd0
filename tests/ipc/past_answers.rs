use jiff::Timestamp;
use jiff::civil::date;
use jiff::tz::{TimeZone, offset};
use serde_json::json;
use wiremock::{Request, ResponseTemplate};

use super::Hunch;
use super::harness::stand_ins::{Server, throttled};
use super::harness::until;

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
        let hunch = Hunch::served_by(&nyt.url());
        *hunch.host.date.lock() =
            TimeZone::fixed(offset(hours)).to_datetime(moment.parse::<Timestamp>().unwrap()).date();
        hunch.get("update_answers");
        assert_eq!(days_asked(&nyt), expected, "{moment} at {hours}");
        assert_eq!(hunch.get("past_answers")["missing"], 0);
    }
}

#[test]
fn a_day_that_becomes_today_during_the_update_is_left_alone() {
    let nyt = Server::nyt();
    let hunch = Hunch::served_by(&nyt.url());
    *hunch.host.date.lock() = date(2025, 10, 2);
    let host = hunch.host.clone();
    nyt.instead("/svc/wordle/v2/2025-09-30.json", 1, move |_: &Request| {
        *host.date.lock() = date(2025, 10, 1);
        ResponseTemplate::new(200).set_body_json(json!({"solution": "geese"}))
    });
    hunch.get("update_answers");
    assert_eq!(days_asked(&nyt), ["09-30"]);
}

#[test]
fn errors_are_retried_and_a_changed_endpoint_costs_only_the_update() {
    let nyt = Server::nyt();
    let hunch = Hunch::served_by(&nyt.url());
    nyt.instead("/svc/wordle/v2/2025-09-30.json", 1, throttled(1));
    let wrong_day = json!({"solution": "guano", "days_since_launch": 9});
    for reply in [
        ResponseTemplate::new(404),
        ResponseTemplate::new(200).set_body_string("<html>"),
        ResponseTemplate::new(200).set_body_json(wrong_day),
    ] {
        nyt.instead("/svc/wordle/v2/2025-10-01.json", 1, reply);
        hunch.refuses("update_answers", json!({}), "no longer gives its answers");
        assert_eq!(hunch.get("past_answers")["through"], "2025-09-30");
    }
    assert_eq!(days_asked(&nyt), ["09-30", "09-30", "10-01", "10-01", "10-01"]);

    std::thread::scope(|scope| {
        scope.spawn(|| hunch.refuses("update_answers", json!({}), "cancelled"));
        until("it resumes", || days_asked(&nyt).len() > 6);
        hunch.refuses("update_answers", json!({}), "outOfTurn");
        hunch.get("stop_update");
    });
}
