//! Parties with guests, over real connections on loopback.

#[cfg(target_os = "linux")]
use std::net::TcpStream;
use std::time::Duration;

use hunch_harness::app::{Room, in_the_lobby, invite};
use hunch_harness::phone::Phone;
use hunch_harness::until;
use serde_json::{Value, json};

#[test]
fn a_whole_party_with_a_reload_a_dropped_link_a_late_joiner_and_two_of_one_name() {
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
    ben.latest(|frame| frame["reason"] == "removed");
    // Ben reloads only now, because a second connection tells the first that it is replaced.
    room.phone("Ben").latest(|frame| frame["reason"] == "removed");
}

#[test]
fn a_party_that_is_killed_is_taken_up_with_its_seats_and_scores() {
    let room = Room::open("allType");
    let ann = room.guest("Ann");
    room.host.start_party();
    ann.answer("vogue");
    let points = ann.view("result")["points"].take();
    room.host.party();

    let host = room.host.restarted();
    ann.is_hung_up_on();
    let screen = host.get("open_party");
    assert_eq!(screen["invitation"]["code"], room.code, "coming back to the party opens its room");
    let ann =
        Phone::connect(screen["invitation"]["address"].as_str().unwrap(), &room.code, "Ann", Duration::ZERO);
    assert_eq!(ann.view("result")["points"], points);

    // The party keeps its own music through a solo game of other songs.
    host.set_songs("isParty", json!(false));
    host.start_pack("carol-tunes");
    host.next_round();
    assert_eq!(host.party_stage("asking")["round"], 2);
    assert_eq!(host.direct(json!({"kind": "showAnswer"}))["party"]["stage"]["solution"], "Vogue");

    let later = host.restarted();
    later.set_songs("isParty", json!(true));
    later.start_pack("carol-tunes");
    assert_eq!(later.scores(), [("Ann".into(), 0)], "other music drops no guest");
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
    let members = room.host.party()["members"].take();
    let _full_house: Vec<_> = (2..20).map(|guest| room.guest(&format!("Guest {guest}."))).collect();
    let again = room.phone("another browser");
    assert_eq!(again.latest(|frame| frame["kind"] == "door")["seats"], json!([[members[0]["id"], "Ann"]]));
    again.send(json!({"kind": "reclaim", "seat": members[1]["id"]}));
    again.latest(|frame| frame["receipt"]["count"] == 1 && frame["askedFor"].is_null());
    again.send(json!({"kind": "reclaim", "seat": members[0]["id"]}));
    again.latest(|frame| frame["askedFor"] == members[0]["id"]);
    assert_eq!(room.host.get("open_party")["knocks"][0]["name"], "Ann");
    room.host.admit();
    assert_eq!(again.latest(|frame| frame["view"]["name"] == "Ann")["view"]["points"], points);
    room.phone("Ann").latest(|frame| frame["kind"] == "door");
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

#[test]
fn a_television_shows_only_its_number_until_admitted_changes_nothing_and_can_be_shut_out() {
    let room = Room::open("allType");
    let (ann, _ben) = (room.guest("Ann"), room.guest("Ben"));
    let television = Phone::television(&room.address, "set");
    let number = television.latest(|frame| frame["kind"] == "pairing")["number"].take();
    television.send(json!({"kind": "join", "name": "Set"}));
    let moment = room.host.start_party()["moment"].take();
    assert!(
        television.frames().iter().all(|(_, frame)| *frame == json!({"kind": "pairing", "number": number}))
    );
    assert_eq!(room.host.admit(), number);

    television.send(json!({"kind": "move", "moment": moment, "action": {"kind": "answer", "value": {"kind": "pass"}}, "at": 0}));
    ann.answer("vogue");
    television.latest(|frame| {
        frame["screen"]["party"]["stage"]["answered"].as_array().is_some_and(|all| all.len() == 1)
    });
    let sent = json!(television.frames().into_iter().map(|(_, frame)| frame).collect::<Vec<_>>())
        .to_string()
        .to_lowercase();
    assert!(!["vogue", "madonna", "data:"].iter().any(|secret| sent.contains(secret)));
    assert_eq!(room.host.scores().len(), 2);
    room.host.direct(json!({"kind": "showAnswer"}));
    television.latest(|frame| frame["screen"]["party"]["stage"]["guesses"][0]["text"] == "vogue");
    assert!(!String::from_utf8_lossy(&room.host.backup()).contains("set00000"));

    let host = room.host.restarted();
    let address = host.get("open_party")["invitation"]["address"].as_str().unwrap().to_owned();
    let television = Phone::television(&address, "set");
    television.latest(|frame| frame["kind"] == "stage");
    host.order("revoke", number);
    television.latest(|frame| frame["reason"] == "removed");
    Phone::television(&address, "set").latest(|frame| frame["kind"] == "pairing");
}

#[test]
fn the_lobby_changes_the_music_and_the_question_and_a_refusal_changes_nothing() {
    let (host, _itunes) = in_the_lobby();
    host.refuses("order_party", hunch_harness::app::order("ask", json!("year")), "has a year");
    host.order("music", json!({"pack": "80s"}));
    let music = host.order("ask", json!("year"))["music"].take();
    assert_eq!(
        music,
        json!({"lists": [["80s hits", "80s"]], "questions": ["year"], "songs": 174, "lack": null})
    );
}
