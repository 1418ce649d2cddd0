//! What the room refuses. After each refusal, the party must still play.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use hunch_harness::app::Room;
use hunch_harness::phone::{Connection, Phone};
use hunch_harness::until;
use serde_json::json;

/// Runs `misuse` in the middle of a round, which Ann then wins.
fn while_a_party_plays(misuse: impl FnOnce(&Room)) {
    let room = Room::open("allType");
    let ann = room.guest("Ann");
    room.host.start_party();
    // However long this takes, the round must not run out.
    room.host.direct(json!({"kind": "hold"}));
    misuse(&room);
    room.host.direct(json!({"kind": "resume"}));
    ann.answer("vogue");
    ann.view("result");
    assert_eq!(room.scorers(), ["Ann"]);
}

fn status_of(room: &Room, request: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(&room.address).unwrap();
    write!(stream, "{request} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
    let mut reply = Vec::new();
    let _ = stream.read_to_end(&mut reply);
    String::from_utf8_lossy(&reply[9..12]).into()
}

#[test]
fn wrong_codes_are_refused_and_capped_while_a_seated_guest_still_gets_back_in() {
    while_a_party_plays(|room| {
        drop(room.guest("Ben"));
        let tries: Vec<_> =
            (0..10).map(|_| Phone::connect(&room.address, "AAAAAA", "x", Duration::ZERO)).collect();
        for phone in &tries {
            phone.send(json!({"kind": "join", "name": "Intruder"}));
            phone.is_hung_up_on();
            assert!(phone.frames().iter().all(|(_, frame)| frame["reason"] == "wrongCode"));
        }
        room.phone("with the right code").latest(|frame| frame["reason"] == "tooManyTries");
        assert_eq!(room.phone("Ben").view("paused")["name"], "Ben");
        assert_eq!(room.host.scores().len(), 2);
    });
}

#[test]
fn a_phone_can_act_for_no_other_seat_and_give_no_order() {
    while_a_party_plays(|room| {
        let moment = room.host.direct(json!({"kind": "resume"}))["party"]["moment"].take();
        let pass = json!({"kind": "answer", "value": {"kind": "pass"}});
        let unseated = room.phone("unseated");
        unseated.send(json!({"kind": "move", "moment": moment, "action": pass, "at": 0}));
        unseated.latest(|frame| frame["kind"] == "door" && frame["receipt"]["count"] == 1);
        for message in [
            json!({"kind": "move", "moment": moment, "action": pass, "at": 0, "player": 3}),
            json!({"kind": "move", "moment": moment, "action": {"kind": "showAnswer"}, "at": 0}),
            json!({"kind": "join", "name": "Ann", "token": format!("{:0<32}", "Ann")}),
            json!({"kind": "end"}),
        ] {
            let ben = room.guest("Ben");
            ben.send(message);
            ben.is_hung_up_on();
        }
        assert_eq!(room.host.party()["stage"]["answered"], json!([]));
    });
}

#[test]
fn only_the_rooms_own_page_is_answered_and_only_its_files_are_served() {
    while_a_party_plays(|room| {
        for origin in [None, Some("http://elsewhere.example"), Some("null"), Some("http://127.0.0.1:1")] {
            for path in ["/listen", "/say"] {
                assert_eq!(
                    Connection::open(&room.address, origin, "Ann").unwrap().post(path, "{}"),
                    Some(403),
                    "{origin:?}"
                );
            }
        }
        let own_page = format!("Host: {0}\r\nOrigin: http://{0}", room.address);
        assert_eq!(status_of(room, &format!("POST /say?token={:0<32}", "Ann"), &own_page), "403");
        let host = format!("Host: {}", room.address);
        assert_eq!(status_of(room, "GET /", &host), "200");
        assert_eq!(status_of(room, "GET /", "Host: elsewhere.example"), "403");
        for request in ["GET /ipc.js", "GET /guest/../../Cargo.toml", "POST /invoke/library", "GET /events"] {
            assert_eq!(status_of(room, request, &own_page), "404", "{request}");
        }
    });
}

#[test]
fn an_oversized_message_and_a_flood_are_hung_up_on() {
    while_a_party_plays(|room| {
        let wordy = room.phone("wordy");
        wordy.send(json!({"kind": "join", "name": "x".repeat(5000)}));
        wordy.is_hung_up_on();
        let flood = room.phone("flood");
        (0..2000).for_each(|_| flood.send(json!({"kind": "join", "name": ""})));
        flood.is_hung_up_on();
        let counts = [wordy, flood]
            .map(|phone| phone.frames().pop().and_then(|(_, frame)| frame["receipt"]["count"].as_u64()));
        assert!(counts[0].unwrap_or(0) == 0 && counts[1] < Some(2000), "{counts:?}");
    });
}

#[test]
fn connections_are_capped_and_idle_ones_are_closed() {
    while_a_party_plays(|room| {
        let origin = format!("http://{}", room.address);
        let is_answered = || {
            Connection::open(&room.address, Some(&origin), "x")
                .and_then(|mut new| new.post("/say", "{}"))
                .is_some()
        };
        let mut idle = Vec::new();
        until("one is turned away", || {
            idle.extend((0..70).map(|_| TcpStream::connect(&room.address).unwrap()));
            !is_answered()
        });
        until("there is room again", is_answered);
    });
}

#[test]
fn the_limit_on_requests_is_the_seats_and_a_new_connection_does_not_lift_it() {
    while_a_party_plays(|room| {
        let origin = format!("http://{}", room.address);
        let hello = json!({"kind": "guest", "code": room.code}).to_string();
        let listen = || Connection::open(&room.address, Some(&origin), "restless")?.post("/listen", &hello);
        until("it is told to slow down", || (0..50).any(|_| listen() == Some(429)));
    });
}
