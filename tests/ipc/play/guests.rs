//! Parties with guests, over real sockets on loopback.

#[cfg(target_os = "linux")]
use std::net::TcpStream;
use std::time::Duration;

use hunch_harness::app::{Room, in_the_lobby, invite};
use hunch_harness::phone::Phone;
use hunch_harness::until;
use serde_json::{Value, json};

#[test]
fn a_whole_party_with_a_reload_a_dropped_socket_a_late_joiner_and_two_of_one_name() {
    let room = Room::open("allType");
    room.host.change_party("rounds", json!(2));
    let (sam, other_sam) = (room.guest("Sam"), room.phone("other").join("sam"));
    assert_eq!(other_sam.view("lobby")["name"], "sam 2");
    room.host.start_party();

    let old_page = sam;
    let sam = room.phone("Sam");
    assert_eq!(sam.view("type")["name"], "Sam");
    old_page.latest(|frame| frame["reason"] == "replaced");
    sam.answer("vogue");
    drop(other_sam);
    let points = sam.view("result")["points"].take();
    assert_eq!(room.host.party()["members"][1]["isAway"], true);

    let other_sam = room.phone("other");
    other_sam.latest(|frame| frame["view"]["name"] == "sam 2");
    room.host.next_round();
    room.host.party_stage("asking");
    let late = room.guest("Lee");
    drop(sam);
    let sam = room.phone("Sam");
    assert_eq!(sam.view("type")["points"], points);
    for (phone, text) in [(&sam, "vogue"), (&other_sam, "frozen"), (&late, "vogue")] {
        phone.answer(text);
    }
    room.host.party_stage("reveal");
    room.host.next_round();
    let places = [&sam, &late, &other_sam].map(|phone| phone.view("podium")["place"].take());
    assert_eq!(places, [1, 2, 3]);

    room.host.order("rematch", Value::Null);
    assert_eq!(late.view("type")["points"], 0);
}

#[test]
fn no_frame_holds_the_answer_early() {
    for way in ["allType", "buzzAndType", "allChoose"] {
        let room = Room::open(way);
        let (ann, ben) = (room.guest("Ann"), room.guest("Ben"));
        let choices = room.host.start_party()["stage"]["choices"].take();
        ann.latest(|frame| {
            ["type", "buzz", "choose"].map(Value::from).contains(&frame["view"]["stage"]["kind"])
        });
        match way {
            "allType" => ann.answer("vogue"),
            "buzzAndType" => {
                ann.play(json!({"kind": "buzz"}), 0.0);
                ann.answer("frozen");
            }
            _ => {
                let right = choices.as_array().unwrap().iter().position(|choice| choice == "Vogue");
                ann.play(json!({"kind": "answer", "value": {"kind": "choice", "value": right}}), 0.0);
                ann.view("answered");
            }
        }
        for (_, frame) in [ann.frames(), ben.frames()].concat() {
            // Among choices the answer is one of four, in the order that the host's screen has.
            let text = frame.to_string().replace(&choices.to_string(), "").to_lowercase();
            assert!(!["vogue", "madonna", "right"].iter().any(|word| text.contains(word)), "{frame}");
            assert!(frame["view"]["points"].as_u64().unwrap_or(0) == 0, "{frame}");
        }
        room.host.direct(json!({"kind": "showAnswer"}));
        assert_eq!(ben.view("result")["stage"]["solution"], "Vogue");
    }
}

#[test]
fn a_phone_cannot_claim_a_time_that_its_link_does_not_explain() {
    let room = Room::open("allType");
    let (honest, cheat) = (room.guest("Honest").synced(), room.guest("Cheat").synced());
    room.host.start_party();
    honest.answer("vogue");
    honest.view("answered");
    // From one ping to the next is longer than any link is allowed for.
    cheat.awaits_pings(3);
    cheat.play(json!({"kind": "answer", "value": {"kind": "text", "value": "vogue"}}), 60_000.0);
    assert_eq!([&honest, &cheat].map(|phone| phone.view("result")["place"].take()), [1, 2]);
}

#[test]
fn phones_are_buzzers_for_teams_and_the_host_can_play_rename_and_remove() {
    let room = Room::open("buzzAndSay");
    room.host.change_party("teams", json!(2));
    let [ann, ben, cat] = ["Ann", "Ben", "Cat"].map(|name| room.guest(name));
    let members = room.host.change_party("add", json!("Host"))["party"]["members"].take();
    let id =
        |name: &str| &members.as_array().unwrap().iter().find(|member| member["name"] == name).unwrap()["id"];
    room.host.change_party("rename", json!([id("Ann"), "<b>Anna</b>"]));
    room.host.start_party();
    ann.view("buzz");
    ann.play(json!({"kind": "buzz"}), 0.0);
    ann.view("speak");
    assert_eq!(ben.view("beaten")["stage"]["by"], "<b>Anna</b>");
    let moment = room.host.direct(json!({"kind": "mark", "value": false}))["party"]["moment"].take();
    assert_eq!(cat.view("lockedOut")["team"], "Team 1");

    room.host.order("play", json!([moment, id("Host"), {"kind": "buzz"}]));
    ben.latest(|frame| frame["view"]["stage"]["by"] == "Host");
    room.host.direct(json!({"kind": "mark", "value": true}));
    assert_eq!(room.scorers(), ["Team 2", "Host"]);
    room.host.change_party("remove", id("Ben").clone());
    for phone in [ben, room.phone("Ben")] {
        phone.latest(|frame| frame["reason"] == "removed");
    }
}

#[test]
fn a_party_that_is_killed_is_taken_up_with_its_seats_and_scores() {
    let room = Room::open("allType");
    let ann = room.guest("Ann");
    room.host.start_party();
    ann.answer("vogue");
    let points = ann.view("result")["points"].take();
    room.host.party();
    room.host.app.songs.parties.forget();
    ann.is_hung_up_on();

    let host = room.host.restarted();
    let screen = host.get("open_party");
    assert_eq!((&screen["hasPhones"], &screen["invitation"]), (&json!(true), &Value::Null));
    let (address, code) = invite(&host, Value::Null);
    assert_eq!(code, room.code);
    let ann = Phone::connect(&address, &code, "Ann", Duration::ZERO);
    assert_eq!(ann.view("lobby")["points"], points);
    assert_eq!(host.start_party()["round"], 2);

    let next_week = host.restarted();
    next_week.start_game();
    assert_ne!(invite(&next_week, Value::Null).1, code);
    assert_eq!(next_week.scores(), []);
}

#[test]
fn a_guest_in_another_browser_gets_their_seat_back_from_the_host_and_is_not_removed_unasked() {
    let room = Room::open("allType");
    let (ann, _ben) = (room.guest("Ann"), room.guest("Ben"));
    room.host.start_party();
    ann.answer("vogue");
    room.host.direct(json!({"kind": "showAnswer"}));
    let points = ann.view("result")["points"].take();
    drop(ann);
    until("Ann is away", || room.host.party()["members"][0]["isAway"] == true);
    let again = room.phone("another browser").join("Ann");
    let members = room.host.party()["members"].take();
    room.host.change_party("rename", json!([members[2]["id"], "ann"]));
    assert_eq!(again.latest(|frame| frame["view"]["name"] == "Ann")["view"]["points"], points);
    let removal = json!({"kind": "change", "value": {"kind": "remove", "value": members[0]["id"]}});
    room.host.refuses("order_party", json!({"order": removal, "consent": "notAsked"}), "needsConsent");
}

/// This test alone uses the second address, so no other's room can be listening there.
#[test]
#[cfg(target_os = "linux")]
fn the_room_listens_on_the_chosen_address_and_only_while_the_party_is_on() {
    let (host, _itunes) = in_the_lobby();
    assert_eq!(host.get("open_party")["invitation"], Value::Null);
    host.refuses(
        "order_party",
        hunch_harness::app::order("invite", json!("0.0.0.0")),
        "no longer on that network",
    );
    let (address, code) = invite(&host, json!("127.0.0.2"));
    assert!(address.starts_with("127.0.0.2:") && TcpStream::connect(address.replace(".2:", ".3:")).is_err());
    let ann = Phone::connect(&address, &code, "Ann", Duration::ZERO).join("Ann");
    host.order("end", Value::Null);
    ann.latest(|frame| frame["reason"] == "ended");
    until("nothing listens", || TcpStream::connect(&address).is_err());
    assert_eq!(host.scores(), [("Player 1".into(), 0), ("Player 2".into(), 0)]);
    assert_ne!(invite(&host, json!("127.0.0.2")).1, code);
}
