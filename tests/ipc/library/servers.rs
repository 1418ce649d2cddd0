//! The player's own music server.

use std::collections::HashMap;

use hunch_harness::app::{Hunch, assert_failure, field_of, pasted, starting};
use hunch_harness::ports::nowhere;
use hunch_harness::stand_ins::{Server, subsonic_reply};
use serde_json::{Value, json};
use wiremock::{Request, ResponseTemplate};

const PASSWORD: &str = "open-sesame";

fn signing_in(address: &str, user: &str, password: &str, consent: &str) -> Value {
    json!({"credentials": {"address": address, "user": user, "password": password}, "consent": consent})
}

fn add_from(hunch: &Hunch, account: &Value, names: &[&str]) -> Value {
    hunch.choose_offers(&hunch.queue(&Value::Null, json!({"kind": "server", "account": account})), names)
}

/// Signed in, with the whole library as list 2.
fn with_library(has_keyring: bool) -> (Hunch, Server, Value) {
    let (hunch, server) = (Hunch::offline(), Server::subsonic());
    *hunch.host.keyring.lock() = has_keyring.then(HashMap::new);
    let account = hunch.call("sign_in", signing_in(&server.url(), "me", PASSWORD, "notAsked"));
    assert_eq!(add_from(&hunch, &account, &["All of 127.0.0.1"])["total"], 5);
    (hunch, server, account)
}

#[test]
fn the_password_is_in_the_keyring_and_nowhere_else_and_only_a_token_is_sent() {
    let (hunch, server, account) = with_library(true);
    let hunch = hunch.restarted();
    hunch.start_game();
    assert_eq!(hunch.stage("guessing")["clip"]["credit"], "From your server");
    hunch.call("export_list", json!({"list": 2}));
    let exported = hunch.host.saved.lock().clone();
    let seen = json!([hunch.get("open_adding"), *hunch.updates.lock(), server.requests()]).to_string();
    let hex: String = PASSWORD.bytes().map(|byte| format!("{byte:02x}")).collect();
    for bytes in [exported, hunch.backup(), seen.into()] {
        let text = String::from_utf8_lossy(&bytes);
        assert!(!text.contains(PASSWORD) && !text.contains(&hex));
    }
    assert_eq!(hunch.host.keyring.lock().clone().unwrap().into_values().collect::<Vec<_>>(), [PASSWORD]);
    hunch.call("sign_out", json!({"account": account, "consent": "given"}));
    assert_eq!(*hunch.host.keyring.lock(), Some(HashMap::new()));
    hunch.start_game();
    assert!(hunch.stage("over")["ending"]["problem"].as_str().unwrap().contains("signed out"));
}

#[test]
fn with_no_keyring_the_password_is_asked_for_after_each_start() {
    let (hunch, server, _) = with_library(false);
    let hunch = hunch.restarted();
    hunch.refuses("start_game", starting("chosen"), "needsPassword");
    hunch.refuses("add_songs", json!({"list": 2, "origin": {"kind": "rescan"}}), "needsPassword");
    hunch.call("sign_in", signing_in(&server.url(), "me", PASSWORD, "notAsked"));
    hunch.start_game();
    hunch.pass(1);
}

#[test]
fn a_password_that_has_changed_on_the_server_is_asked_for_again() {
    let (hunch, server, _) = with_library(true);
    server.instead("/rest/search3.view", 1, subsonic_reply(json!({"error": {"code": 40}})));
    let id = hunch.queue(&json!(2), json!({"kind": "rescan"}));
    assert_failure(&hunch.outcome_of(&id)["failure"], "your new password");
    hunch.refuses("retry_import", json!({"id": id}), "needsPassword");
    hunch.refuses("start_game", starting("chosen"), "needsPassword");
    hunch.call("sign_in", signing_in(&server.url(), "me", "changed", "notAsked"));
    assert_eq!(hunch.outcome_of(&hunch.call("retry_import", json!({"id": id})))["total"], 5);
}

#[test]
fn one_server_that_is_down_does_not_stop_another() {
    let (hunch, broken, _) = with_library(true);
    let songs: Vec<Value> =
        (10..70).map(|id| json!({"id": id, "artist": "A", "title": format!("Song {id}")})).collect();
    broken.instead("/rest/search3.view", 2, subsonic_reply(json!({"searchResult3": {"song": songs}})));
    hunch.add_to(&json!(2), json!({"kind": "rescan"}));
    broken.instead("/rest/download.view", 1000, ResponseTemplate::new(500));
    let working = Server::subsonic();
    let account = hunch.call("sign_in", signing_in(&working.url(), "me", PASSWORD, "notAsked"));
    assert_eq!(add_from(&hunch, &account, &["All of 127.0.0.1"])["total"], 5);
    hunch.start_game();
    assert!((1..=5).all(|round| !hunch.pass(round).starts_with("Song ")));
}

#[test]
fn a_wrong_password_a_sleeping_server_and_a_failing_page_change_no_list() {
    let (hunch, server, account) = with_library(true);
    hunch.refuses("sign_in", signing_in(&nowhere(), "me", PASSWORD, "given"), "Check that it is awake");
    server.instead("/rest/ping.view", 1, subsonic_reply(json!({"error": {"code": 40}})));
    hunch.refuses("sign_in", signing_in(&server.url(), "me", "wrong", "given"), "did not accept");

    server.instead("/rest/search3.view", 2, |request: &Request| {
        match request.url.query().unwrap().contains("songOffset=0") {
            true => {
                subsonic_reply(json!({"searchResult3": {"song": [{"id": 9, "artist": "A", "title": "New"}]}}))
            }
            false => ResponseTemplate::new(500),
        }
    });
    assert_failure(&hunch.try_add(&json!(2), json!({"kind": "rescan"}))["failure"], "not working just now");
    assert_eq!(hunch.titles(&json!(2)).len(), 5);
    assert_eq!(hunch.get("open_adding")["accounts"][0]["id"], account);
}

#[test]
fn a_servers_playlist_is_a_list_of_its_own_which_a_refresh_follows() {
    let (hunch, server, account) = with_library(true);
    let list = add_from(&hunch, &account, &["Road trip"])["list"].take();
    assert_eq!(
        field_of(&hunch.get("library")["lists"], "name"),
        ["Traditional and classical tunes", "All of 127.0.0.1", "Road trip"]
    );
    hunch.add_to(&list, pasted("Toto - Africa"));
    let entries =
        json!([{"id": 0, "artist": "Madonna", "title": "Vogue"}, {"id": 3, "artist": "A", "title": "New"}]);
    server.instead("/rest/getPlaylist.view", 1, subsonic_reply(json!({"playlist": {"entry": entries}})));
    let outcome = hunch.add_to(&list, json!({"kind": "rescan"}));
    assert_eq!((&outcome["added"], &outcome["dropped"]), (&json!(1), &json!(1)));
    assert_eq!(hunch.titles(&list), ["Africa", "New", "Vogue"]);
    hunch.remove(&list, "New");
    let renamed = json!({"playlist": {"entry": [{"id": 3, "artist": "A", "title": "Newer"}]}});
    server.instead("/rest/getPlaylist.view", 1, subsonic_reply(renamed));
    hunch.add_to(&list, json!({"kind": "rescan"}));
    assert_eq!(hunch.titles(&list), ["Africa"], "a removed song stays out under a new name");

    let entry = hunch.add(pasted("Elton John - Circle of Life"))["list"].take();
    hunch.call("start_game", json!({"choice": {"list": entry}, "consent": "given"}));
    assert_eq!(hunch.stage("guessing")["clip"]["credit"], "From your server");
}

#[test]
#[cfg(target_os = "linux")]
fn supysonic_gets_the_password_itself_only_after_a_yes() {
    use hunch_harness::supysonic::{self, Supysonic};

    let hunch = Hunch::offline();
    hunch_harness::audio::tagged_tone(&hunch.path("music/1.opus"), 440, "A", "One");
    let server = Supysonic::serve(&hunch.path("music"));
    let credentials = |password, consent| signing_in(&server.address(), supysonic::USER, password, consent);
    hunch.refuses("sign_in", credentials(supysonic::PASSWORD, "notAsked"), "needsConsent");
    hunch.refuses("sign_in", credentials("wrong", "given"), "did not accept");
    let account = hunch.call("sign_in", credentials(supysonic::PASSWORD, "given"));
    assert_failure(&add_from(&hunch, &account, &["Starred on 127.0.0.1"])["failure"], "no songs there");
    add_from(&hunch, &account, &["All of 127.0.0.1"]);
    hunch.start_game();
    assert_eq!(hunch.pass(1), "One");
}

#[test]
fn a_playlist_that_was_deleted_on_the_server_blocks_no_refresh_and_can_be_dropped() {
    let (hunch, server, account) = with_library(true);
    let list = hunch.call("create_list", json!({"name": "Mix"}));
    server.instead(
        "/rest/getStarred2.view",
        9,
        subsonic_reply(json!({"starred2": {"song": [{"id": 4, "artist": "A", "title": "Star"}]}})),
    );
    hunch.choose_offers(
        &hunch.queue(&list, json!({"kind": "server", "account": account})),
        &["Road trip", "Starred on 127.0.0.1"],
    );
    server.instead("/rest/getPlaylist.view", 9, subsonic_reply(json!({"error": {"code": 70}})));
    assert!(
        hunch.rescan(&list)["notes"][0]
            .as_str()
            .unwrap()
            .starts_with("“Road trip” is empty or has been deleted")
    );
    assert_eq!((&hunch.rescan(&list)["notes"], hunch.titles(&list).len()), (&json!([]), 3));

    let part = hunch.call("open_list", json!({"list": list}))["parts"][1].take();
    assert_eq!(json!([part["name"], part["isOutOfReach"]]), json!(["Road trip", true]));
    hunch.call("drop_part", json!({"list": list, "part": part["key"], "dropped": true}));
    hunch.rescan(&list);
    assert_eq!(hunch.titles(&list), ["Star"]);
}

#[test]
fn lists_follow_their_server_to_a_new_address_and_to_no_other_server_or_user() {
    let (hunch, old, account) = with_library(true);
    let (new, stranger) = (Server::subsonic(), Server::subsonic());
    stranger.instead(
        "/rest/getSong.view",
        99,
        subsonic_reply(json!({"song": {"id": 1, "title": "Another song"}})),
    );
    let moving = |server: &Server| {
        let mut call = signing_in(&server.url(), "me", PASSWORD, "notAsked");
        call["credentials"]["moved"] = account.clone();
        call
    };
    hunch.refuses("sign_in", moving(&stranger), "other songs");
    assert_eq!(hunch.call("sign_in", moving(&new)), account);
    assert_eq!(hunch.host.keyring.lock().as_ref().unwrap().len(), 1);
    let asked_before = old.requests().len();
    assert_eq!(hunch.rescan(&json!(2))["added"], 0);
    hunch.start_game();
    hunch.pass(1);
    assert_eq!(old.requests().len(), asked_before);

    // Signing out, and in at yet another address, comes to the same.
    hunch.call("sign_out", json!({"account": account, "consent": "given"}));
    let third = Server::subsonic();
    let ids = [(&stranger, "me"), (&third, "someone else"), (&third, "me")].map(|(server, user)| {
        hunch.call("sign_in", signing_in(&server.url(), user, PASSWORD, "notAsked")) == account
    });
    assert_eq!(ids, [false, false, true]);
}

#[test]
fn an_export_comes_back_with_its_server_songs_and_explicit_marks() {
    let itunes = Server::itunes();
    let (hunch, server) = (Hunch::served_by(&itunes.url()), Server::subsonic());
    let account = hunch.call("sign_in", signing_in(&server.url(), "a-user", PASSWORD, "notAsked"));
    let list = add_from(&hunch, &account, &["Road trip"])["list"].take();
    let mut rude = itunes.row(3);
    rude["trackExplicitness"] = json!("explicit");
    itunes.instead("/search", 1, hunch_harness::stand_ins::results(vec![rude]));
    hunch.set_songs("explicit", json!(true));
    hunch.add_to(&list, hunch_harness::app::search("circle"));
    hunch.call("export_list", json!({"list": list}));
    let exported = String::from_utf8(hunch.host.saved.lock().clone()).unwrap();
    assert!(["a-user", PASSWORD, "127.0.0.1"].iter().all(|secret| !exported.contains(secret)));

    let other = Hunch::served_by(&itunes.url());
    other.will_pick_file("export.csv", &exported);
    let list = other.add(json!({"kind": "files"}))["list"].take();
    other.call("export_list", json!({"list": list}));
    assert_eq!(*other.host.saved.lock(), exported.as_bytes());
    assert_eq!(other.call("list_readiness", json!({"list": list}))["counts"]["explicit"], 1);
    other.call("sign_in", signing_in(&server.url(), "a-user", PASSWORD, "notAsked"));
    other.start_game();
    assert_eq!(other.stage("guessing")["clip"]["credit"], "From your server");
}

#[test]
fn a_server_that_wants_an_api_key_says_so_and_takes_one() {
    let (hunch, server) = (Hunch::offline(), Server::subsonic());
    server.instead("/rest/ping.view", 99, |request: &Request| {
        match request.url.query_pairs().find(|(name, _)| name == "apiKey") {
            Some((_, key)) if key == "the-key" => subsonic_reply(json!({})),
            Some(_) => subsonic_reply(json!({"error": {"code": 44}})),
            None => subsonic_reply(json!({"error": {"code": 42}})),
        }
    });
    hunch.refuses("sign_in", signing_in(&server.url(), "me", PASSWORD, "given"), "wants an API key");
    hunch.call("sign_in", signing_in(&server.url(), "me", "the-key", "given"));
}
