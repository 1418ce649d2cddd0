//! Parties: on one device, and with several phones against the real room.

use std::time::Duration;

use hunch_harness::app::{Hunch, Room, in_the_lobby};
use hunch_harness::page::{BACKSPACE, CONTROL, ENTER};
use hunch_harness::phone::Phone;
use hunch_harness::stand_ins::Server;
use hunch_harness::{block_on, until};
use serde_json::{Value, json};

use super::Chromium;
use super::touch::PHONE;
use super::tour::{FORMS, Form, Tour};

/// A party looks the same in light and dark.
pub const HOSTS: [Form; 4] = [FORMS[0], FORMS[1], FORMS[3], ("television", (1920, 1080), "dark", "")];
const ON_ITS_SIDE: Form = ("side", (780, 390), "dark", "");
pub const GUESTS: [Form; 2] = [FORMS[0], FORMS[1]];

/// Blocks WebSockets, as some iPhones do, and lets a test make requests fail.
const POOR_NETWORK: &str = "window.WebSocket = class { constructor() { throw new Error('blocked'); } };
    const realFetch = fetch;
    Object.assign(window, {links: 0, isDown: false});
    window.fetch = (path, options) => {
        window.links += path === '/listen';
        return isDown ? Promise.reject(new TypeError('down')) : realFetch(path, options);
    }";

fn host_on(hunch: &Hunch, size: (u32, u32), touch: bool) -> Chromium {
    let host = Chromium::open(hunch, size, touch);
    host.js("location.hash = '#/party'", json!([]));
    host
}

pub fn join(hunch: &Hunch, link: &str, name: &str) -> Chromium {
    let phone = Chromium::at(link, hunch, PHONE, true);
    phone.tap_field("#name");
    phone.enter_text(name);
    phone.double_tap("#join");
    phone.sees("#who", name);
    phone
}

fn answer(phone: &Chromium, text: &str) {
    phone.submit("#guess", text);
    until("the answer is in", || phone.texts("#guess").is_empty());
}

pub fn press(host: &Chromium, keys: &str) {
    block_on(async { host.0.active_element().await?.send_keys(keys).await }).unwrap();
}

/// Stops the clock, so that a slow machine cannot run a round out.
pub fn hold(hunch: &Hunch, stage: &str) {
    hunch.party_stage(stage);
    hunch.direct(json!({"kind": "hold"}));
    // As Rust sends it, with its messages not yet in any language.
    let screen: Value =
        serde_json::from_str(&hunch.untranslated_reply("open_party", json!({})).unwrap()).unwrap();
    hunch.events.send("update", json!({"kind": "party", "value": screen}));
}

#[test]
#[ignore = "needs Chromium"]
fn phones_play_a_whole_party_through_a_reload_and_a_dropped_link() {
    let (hunch, _itunes) = in_the_lobby();
    hunch.change_party("rounds", json!(2));
    let host = host_on(&hunch, (1280, 720), false);
    host.click("#on-phones");
    host.click("#way-allType");
    let address = format!("http://{}/", host.text(".lobby .address"));
    let link = format!("{address}#{}", host.text(".lobby .code"));
    let sam = join(&hunch, &link, "<i>Sam");
    let twin = join(&hunch, &link, "<i>Sam");
    twin.sees("#who", "<i>Sam 2");
    twin.run_at_every_load(POOR_NETWORK);
    block_on(twin.0.refresh()).unwrap();
    let late = Chromium::at(&address, &hunch, PHONE, true);
    late.submit("#code", "wrong");
    late.sees("#fault", "not this party's code");
    late.submit("#code", &(BACKSPACE.repeat(5) + &host.text(".lobby .code").to_lowercase()));
    late.sees("#name", "");
    assert_eq!(host.texts(".bubbles li"), ["<i>Sam", "<i>Sam 2"]);

    host.click("#start");
    sam.sees("#guess", "");
    block_on(sam.0.refresh()).unwrap();
    answer(&sam, "vogue");
    host.sees("#verdict", "Waiting for <i>Sam 2");
    twin.type_in("#guess", "frozen");
    // The answer is given while the network is down, and must still arrive.
    twin.js(
        "isDown = true; document.querySelector('#send').click(); setTimeout(() => (isDown = false))",
        json!([]),
    );
    hold(&hunch, "reveal");
    sam.sees("#task", "You got it!");
    twin.sees("[data-mark=wrong]", "");
    assert_eq!(twin.js("return links > 1", json!([])), true);

    host.click("#next");
    host.sees("[data-stage=asking]", "Round 2 of 2");
    late.submit("#name", "Lee");
    for (phone, text) in [(&late, "vogue"), (&sam, "vogue"), (&twin, "pass")] {
        answer(phone, text);
    }
    host.sees("#winner", "<i>Sam wins!");
    assert_eq!(host.texts(".podium b"), ["<i>Sam", "Lee"]);
    sam.sees(".medal", "1st");
    twin.sees("#task", "FearlessHad a go once");
    let points = hunch.scores()[0].1;
    sam.sees("#score", &format!("{},{:03}", points / 1000, points % 1000));

    host.click("#start-over");
    host.click("#way-buzzAndSay");
    host.click("#start");
    late.tap("#buzz");
    sam.sees("#task", "Lee was first");
    host.click("#right");
    late.sees("#score", "1st");
    for control in ["#open-players", "#finish", "#yes", "#end"] {
        host.click(control);
    }
    for phone in [&sam, &twin, &late] {
        phone.sees("h1", "The party is over");
        assert_eq!(phone.js("return window.faults", json!([])), json!([]));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn eight_buzzers_fit_a_phone_and_a_fault_in_a_name_is_shown_at_its_field() {
    let (hunch, _itunes) = in_the_lobby();
    let phone = host_on(&hunch, PHONE, true);
    for count in 3..=8 {
        phone.double_tap(".add-player");
        phone.sees(".roster", "");
        until("one is added", || phone.texts(".roster input").len() == count);
    }
    phone.tap(".add-player");
    phone.sees(".lobby", "8 players at most");
    phone.type_in(".roster li:nth-child(2) input", &format!("{BACKSPACE}1"));
    phone.tap("#start");
    phone.sees(".roster li:nth-child(2) .fault", "Someone else has that name");
    assert_eq!(hunch.party()["stage"]["kind"], "lobby");
    phone.type_in(".roster li:nth-child(2) input", "0");
    phone.double_tap("#start");

    let [first, second] = [2, 1].map(|player| phone.aim_at(&format!(".buzzer:nth-child({player}):enabled")));
    phone.touch_twice(&first, &second, Duration::from_millis(200));
    phone.sees("#verdict", "Player 10, name the song");
    assert_eq!(phone.js("return document.querySelector('#page').scrollTop", json!([])), 0);
    assert!(["#right", "#buzzers", "#show-answer"].iter().all(|control| phone.is_in_view(control)));
    assert_eq!(phone.texts(".player button:disabled").len(), 2, "no more may be heard after a buzz");
    phone.double_tap("#wrong");
    phone.sees("#verdict", "No points for Player 10");
    phone.sees("#pause:enabled", "");
    phone.double_tap("#undo");
    phone.double_tap("#show-answer");
    phone.sees("#verdict", "Was Player 10 right?");
    phone.js("location.hash = '#/songs'", json!([]));
    phone.tap("#to-party");
    phone.double_tap("#right");
    until("the points are given", || hunch.scores()[1].1 > 0);
}

#[test]
#[ignore = "needs Chromium"]
fn a_tapped_name_is_replaced_and_the_players_sheet_holds_the_round() {
    let (hunch, _itunes) = in_the_lobby();
    let phone = host_on(&hunch, PHONE, true);
    phone.tap_field(".roster input");
    phone.enter_text("Mum");
    phone.tap("#start");
    phone.sees(".buzzer:enabled", "Mum");
    assert_eq!(hunch.scores()[0].0, "Mum");

    phone.tap("#open-players");
    until("the round is held", || hunch.party()["stage"]["held"] == true);
    phone.tap("#players [aria-label=Close]");
    until("the round goes on", || hunch.party()["stage"]["held"] == false);
}

#[test]
#[ignore = "needs Chromium"]
fn a_late_buzz_presses_nothing_that_has_taken_the_buzzers_place() {
    let (hunch, _itunes) = in_the_lobby();
    let phone = host_on(&hunch, PHONE, true);
    phone.tap("#start");
    phone.aim_at(".buzzer:enabled");
    // The page's clock is stopped while the answer comes up, and then put on by most of a second.
    phone.js("window.stoppedAt = performance.now(); performance.now = () => stoppedAt", json!([]));
    hunch.direct(json!({"kind": "showAnswer"}));
    hold(&hunch, "reveal");
    phone.sees("#ban", "");
    phone.js("stoppedAt += 900; document.body.append(document.createComment(''))", json!([]));
    assert_eq!(phone.texts("#next[data-resting], #ban[data-resting]").len(), 2);
    phone.js("delete performance.now", json!([]));
    phone.tap("#next");
    phone.sees("#round", "Round 2");
}

#[test]
#[ignore = "needs Chromium"]
fn a_host_keeps_the_party_through_a_dropped_file_and_can_run_it_by_keyboard() {
    let (hunch, _itunes) = in_the_lobby();
    hunch.change_party("remove", json!(1));
    let host = host_on(&hunch, (1000, 760), false);
    host.click(".add-player");
    until("a free name is given", || host.texts(".roster input") == ["Player 2", "Player 3"]);
    host.click("#start");
    host.sees(".buzzer:enabled", "");
    hunch.events.send("update", json!({"kind": "dropped", "value": 1}));
    host.sees("#tray", "go back to Songs");
    press(&host, "1");
    host.sees("#verdict", "Player 2, name the song");
    host.click("#show-answer");
    host.sees("#verdict", "Was Player 2 right?");
    press(&host, &format!("{CONTROL}{ENTER}"));
    press(&host, "Y");
    host.sees("#verdict", "Player 2 got it");
    hold(&hunch, "reveal");
    press(&host, &format!("{CONTROL}{ENTER}"));
    host.sees("#round", "Round 2");
}

#[test]
#[ignore = "needs Chromium"]
fn neither_a_late_buzz_key_nor_the_last_players_text_lands_in_an_answer() {
    let (hunch, _itunes) = in_the_lobby();
    let host = host_on(&hunch, (1000, 760), false);
    host.click("#way-buzzAndType");
    host.click("#start");
    host.sees(".buzzer:enabled", "");
    press(&host, "1");
    host.sees("#guess:focus", "");
    // The page's clock is put a second on while the keys are pressed.
    host.js("performance.now = () => Performance.prototype.now.call(performance) + 1000", json!([]));
    press(&host, "2 4 minutes");
    host.js("delete performance.now", json!([]));
    assert_eq!(host.text("#guess"), " 4 minutes");
    host.click("#pass");
    host.sees("#verdict", "No points for Player 1");
    press(&host, "2");
    host.sees("#guess:focus", "");
    press(&host, &format!("1vogue{ENTER}"));
    until("Player 2 scores", || hunch.scores()[1].1 > 0);
}

#[test]
#[ignore = "needs Chromium"]
fn tour_of_a_party_on_one_device() {
    let (hunch, _itunes) = in_the_lobby();
    for name in ["Grandma", "Priya", "Tom", "The Quizzard of Oz 2000", "Mei", "Oscar"] {
        hunch.change_party("add", json!(name));
    }
    let mut host = Tour::of(host_on(&hunch, (1000, 760), false));
    host.stop_as(&HOSTS, "party-names", ".roster", "");
    host.click(&["#start", ".buzzer:nth-child(3):enabled"]);
    host.stop_as(&HOSTS, "party-buzzed", "#right", "");
    host.click(&["#show-answer"]);
    host.stop_as(&HOSTS, "party-marking", "#verdict", "Was Grandma right?");
    host.finish();
}

#[test]
#[ignore = "needs Chromium"]
fn tour_of_a_party_with_phones() {
    const NAMES: &str =
        "Priya Tom Mei Oscar Grandma Luca Zoë Ahmed Jo Kofi Ines Ben Hana Max Ola Raj Sofia Will";
    let itunes = Server::itunes_with_pack("80s");
    let hunch = Hunch::served_by(&itunes.url());
    let mut host = Tour::new(&hunch);
    host.click(&["=Songs", "#who-party", "#pack-80s", "#on-phones"]);
    host.stop_as(&HOSTS, "party-room", ".lobby .qr", "");
    let (address, code) = (host.page.text(".lobby .address"), host.page.text(".lobby .code"));
    let mut guest = Tour::of(Chromium::at(&format!("http://{address}/#{code}"), &hunch, PHONE, false));
    guest.page.click("#name");
    guest.stop_as(&GUESTS, "guest-name", "#name", "");
    guest.page.submit("#name", "Ann");
    guest.stop_as(&GUESTS, "guest-lobby", "#task", "You're in!");
    let mut names =
        NAMES.split(' ').map(|name| Phone::connect(&address, &code, name, Duration::ZERO).join(name));
    let others: Vec<Phone> = names.by_ref().take(7).collect();
    host.stop_as(&HOSTS, "party-lobby", ".bubbles li:nth-child(8)", "");

    host.click(&["#start"]);
    for (at, other) in others.iter().enumerate().skip(2) {
        other.view("choose");
        other.play(json!({"kind": "answer", "value": {"kind": "choice", "value": at % 4}}), 0.0);
    }
    guest.stop_as(&GUESTS[1..], "guest-choices", ".choice", "");
    host.stop_as(&HOSTS[3..], "party-choices", ".answered", "");
    hold(&hunch, "asking");
    host.stop_as(&HOSTS, "party-paused", "#verdict", "Paused");
    host.stop_as(&[ON_ITS_SIDE], "party-choices", "#choices", "");
    assert!(host.page.is_in_view("#choices") && host.page.is_in_view(".standings"));
    host.click(&["#show-answer"]);
    hold(&hunch, "reveal");
    host.stop_as(&HOSTS, "party-reveal", ".gain", "");
    assert!(host.page.is_in_view("#next") && host.page.is_in_view(".standings"));
    guest.stop_as(&GUESTS, "guest-result", "#task", "The answer was");
    let _crowd: Vec<Phone> = names.collect();
    host.stop_as(&HOSTS[3..], "party-crowd", ".crowded", "Will");
    assert!(host.page.is_in_view("#next"));
    host.click(&["#open-players"]);
    host.stop_as(&HOSTS, "party-players", "#finish", "");
    host.click(&["#finish", "#yes"]);
    host.stop_as(&HOSTS, "party-podium", ".shows-awards #winner", "");
    assert!(matches!(host.page.texts(".podium b").len(), 1 | 2), "the crowd with no points has no step");
    guest.stop_as(&GUESTS, "guest-podium", ".medal", "");

    host.click(&["#start-over", "#way-buzzAndSay"]);
    host.stop_as(&HOSTS[3..], "party-full", ".bubbles li:nth-child(19)", "");
    host.page.type_in("#teams", "3");
    host.stop_as(&HOSTS, "party-teams", ".bubbles small", "Team 3");
    assert_ne!(hunch.party()["members"][0]["team"], Value::Null);
    host.click(&["#start"]);
    guest.stop_as(&GUESTS, "guest-buzzer", "#buzz", "");
    host.finish();
    guest.finish();
}

#[test]
#[ignore = "needs Chromium"]
fn a_television_tells_the_story_of_a_whole_party() {
    const NAMES: [&str; 7] = ["Priya", "Tom", "Mei", "Grandma Josephine", "Luca", "Zoë", "Ahmed"];
    let itunes = Server::itunes_with_pack("80s");
    let hunch = Hunch::served_by(&itunes.url());
    let mut host = Tour::new(&hunch);
    host.click(&["=Songs", "#who-party", "#pack-80s", "#on-phones", "#way-allType", "#music", "#asks-year"]);
    host.stop_as(&HOSTS, "party-music", "#music", "Name the year");
    host.click(&["[aria-label=Close]"]);
    let (address, code) = (host.page.text(".lobby .address"), host.page.text(".lobby .code"));
    let set = Chromium::at(&format!("http://{address}/"), &hunch, (1920, 1080), false);
    set.sees("#pairing", "");
    let mut set = Tour::of(set);
    let television = &HOSTS[3..];
    set.stop_as(television, "tv-pairing", "#pairing", "");
    host.stop_as(&HOSTS, "party-knock", "#knocks", &set.page.text("#pairing"));
    host.click(&[".admit"]);
    let mut guest = Tour::of(join(&hunch, &format!("http://{address}/#{code}"), "Ann"));
    let others = NAMES.map(|name| Phone::connect(&address, &code, name, Duration::ZERO).join(name));
    set.stop_as(television, "tv-lobby", ".bubbles", "Ahmed");
    assert!(set.page.is_in_view(".bubbles") && set.page.is_in_view(".music"));

    let play = |guest: &Tour, typed: [&str; 8]| {
        answer(&guest.page, typed[7]);
        others.iter().zip(typed).for_each(|(other, text)| other.answer(text));
        hold(&hunch, "reveal");
    };
    host.click(&["#start"]);
    play(&guest, ["1981", "1983", "1984", "1984", "1986", "1988", "1975", "1989"]);
    set.stop_as(television, "tv-years", ".in-play:has(.truth) .gain", "");
    host.stop_as(&HOSTS, "party-years", ".truth", "");

    hunch.order("finish", Value::Null);
    for (kind, value) in [("startOver", Value::Null), ("ask", json!("artist"))] {
        hunch.order(kind, value);
    }
    hunch.change_party("rounds", json!(2));
    hunch.order("start", Value::Null);
    set.stop_as(television, "tv-round", "#blanks", "_");
    let before = set.page.html();
    play(
        &guest,
        [
            "nobody",
            "the one with the hair",
            "pass",
            "no idea, dear",
            "a band",
            "some duo",
            "them",
            "that singer",
        ],
    );
    let title = hunch.party()["stage"]["answer"]["title"].as_str().unwrap().to_lowercase();
    assert!(!before.contains(&format!(">{title}<")));
    for name in ["Ann", "Tom", "Luca"] {
        host.click(&[&format!("[aria-label=\"Accept {name}'s guess\"]")]);
    }
    host.click(&["[aria-label=\"Hide Priya's guess\"]"]);
    set.stop_as(television, "tv-guesses", ".in-play:has(.gain) .said", "hidden");
    host.stop_as(&HOSTS, "party-guesses", ".said", "hidden");

    host.click(&["#next"]);
    hold(&hunch, "wagering");
    set.stop_as(television, "tv-wagers", ".announcement", "wagers");
    guest.stop_as(&GUESTS, "guest-wager", "#place-wager", "Wager 500");
    guest.click(&["=All in"]);
    // The chosen wager would count, so a reload must show it.
    guest.page.sees("#place-wager", "Wager 1,000");
    block_on(guest.page.0.refresh()).unwrap();
    guest.page.sees("#place-wager", "Wager 1,000");
    guest.load_audit();
    guest.click(&["#place-wager"]);
    for other in &others {
        other.view("wager");
        other.play(json!({"kind": "wager", "value": 200}), 0.0);
    }
    play(&guest, ["x"; 8]);
    host.click(&["[aria-label=\"Accept Ann's guess\"]"]);
    set.stop_as(television, "tv-final", ".gain", "+1,000");
    host.click(&["#next"]);
    set.page.sees(".podium", "");
    set.stop_as(television, "tv-podium", ".shows-awards #winner", "Ann wins!");
    guest.stop_as(&GUESTS, "guest-award", "#award", "");
    hunch.change_party("rename", json!([hunch.party()["stage"]["winners"][0], "Anna"]));
    set.page.sees("#winner", "Anna wins!");
    for tour in [host, guest, set] {
        tour.finish();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn players_on_one_device_wager_in_turn_and_a_double_tap_places_one_wager() {
    let (hunch, _itunes) = in_the_lobby();
    hunch.change_party("final", json!(true));
    hunch.change_party("rounds", json!(2));
    hunch.start_party();
    hunch.win_round_as(1);
    hunch.next_round();
    let mut host = Tour::of(host_on(&hunch, PHONE, true));
    host.page.double_tap("#place-wager");
    host.page.aim_at("#place-wager");
    host.stop_as(&HOSTS, "party-wager", "#local-wager", "Player 2 may wager up to 1,000");
    host.click(&["=All in", "#place-wager"]);
    host.page.sees("#verdict", "Everyone writes an answer down");
    host.click(&["#show-answer"]);
    for (name, mark) in [("Player 2", "#right"), ("Player 1", "#wrong")] {
        host.page.sees("#verdict", &format!("Was {name} right?"));
        host.click(&[mark]);
    }
    host.page.sees("#winner", "Player 2 wins!");
    host.finish();
}

#[test]
#[ignore = "needs Chromium"]
fn a_tap_does_not_place_a_wager_that_a_team_mate_has_only_just_chosen() {
    let room = Room::open("buzzAndSay");
    for (kind, value) in [("teams", json!(2)), ("rounds", json!(2)), ("final", json!(true))] {
        room.host.change_party(kind, value);
    }
    let ann = join(&room.host, &format!("http://{}/#{}", room.address, room.code), "Ann");
    let [rival, mate] = ["Ben", "Cat"].map(|name| room.guest(name));
    room.host.start_party();
    rival.view("buzz");
    rival.play(json!({"kind": "buzz"}), 0.0);
    rival.view("speak");
    room.host.direct(json!({"kind": "mark", "value": true}));
    room.host.next_round();
    hold(&room.host, "wagering");
    ann.sees("#place-wager", "Wager 500");

    // The page's clock is stopped, so the tap comes at the same moment as the change.
    ann.js("const stoppedAt = performance.now(); performance.now = () => stoppedAt", json!([]));
    mate.view("wager");
    mate.play(json!({"kind": "chooseWager", "value": 1000}), 0.0);
    ann.sees("#place-wager", "Wager 1,000");
    ann.js("document.querySelector('#place-wager').click(); delete performance.now", json!([]));

    ann.js("document.querySelector('.shares button').click()", json!([]));
    until("a later tap places the wager", || {
        ann.js("document.querySelector('#place-wager')?.click()", json!([]));
        ann.texts("#place-wager").is_empty()
    });
    assert_eq!(mate.view("wagered")["stage"]["points"], 0);
}
