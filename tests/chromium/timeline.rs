//! Whole games of Timeline: alone, on one device, and with phones and a television.

use std::time::Duration;

use hunch_harness::app::{DatedSongs, Hunch};
use hunch_harness::page::{BACKSPACE, DOWN, ENTER};
use hunch_harness::phone::Phone;
use hunch_harness::{block_on, until};
use serde_json::{Value, json};

use super::Chromium;
use super::party::{GUESTS, HOSTS, hold, join, press};
use super::tour::{FORMS, Form, NARROW, Tour};

const SOLO: [Form; 4] = [FORMS[0], FORMS[1], FORMS[3], NARROW];

fn reopened(hunch: &Hunch, screen: &str, size: (u32, u32), touch: bool) -> Chromium {
    Chromium::at(&format!("http://{}/#/{screen}", hunch.serve()), hunch, size, touch)
}

fn gap(at: usize) -> String {
    format!("[data-gap='{at}']")
}

fn solo_gaps(hunch: &Hunch, songs: &DatedSongs) -> (usize, usize) {
    let screen = hunch.stage("guessing");
    songs.gaps(&screen, &screen["game"]["timeline"]["table"], 0)
}

fn party_gaps(hunch: &Hunch, songs: &DatedSongs, row: usize) -> (usize, usize) {
    hunch.party_stage("asking");
    let screen = hunch.get("open_party");
    songs.gaps(&screen, &screen["party"]["race"]["table"], row)
}

#[test]
#[ignore = "needs Chromium"]
fn one_player_builds_a_row_of_twelve_by_keyboard_and_thumb_through_a_reload_and_a_restart() {
    let hunch = Hunch::offline();
    let songs = DatedSongs::in_library_of(&hunch, 18);
    let mut tour = Tour::new(&hunch);
    tour.click(&["=Songs", "#options", "#mode-timeline"]);
    tour.stop_as(&SOLO, "timeline-options", "#playing-from", "Timeline");
    tour.click(&["#options-done", "#play"]);
    tour.stop_as(&SOLO, "timeline-first", "[data-gap]", "");
    let title = songs.playing(&hunch.stage("guessing")).title.name();
    assert!(!tour.page.html().contains(&title.to_lowercase()));
    tour.click(&[&gap(solo_gaps(&hunch, &songs).0)]);
    tour.page.submit("#song-name", &title);
    tour.stop_as(&SOLO, "timeline-won", "#verdict", "You earn a token");

    // The keyboard alone: the focus goes to the row, and then to Next.
    // An Enter that follows the last at once would count as half of a double press, but Space is another key.
    press(&tour.page, " ");
    tour.page.sees("[data-gap]:focus", "");
    let (right, _) = solo_gaps(&hunch, &songs);
    press(&tour.page, &format!("\u{E011}{} \t{ENTER}", DOWN.repeat(right)));
    tour.page.sees("#round", "3 cards");
    (0..9).for_each(|_| drop(hunch.place(&songs, true)));
    tour.finish();

    let hunch = hunch.restarted();
    let mut tour = Tour::of(reopened(&hunch, "songs", (320, 568), true));
    tour.page.tap("#resume");
    tour.page.sees("#round", "12 cards");
    let (right, wrong) = solo_gaps(&hunch, &songs);
    tour.page.tap("#second-gap");
    for (at, label) in [(right, "Tap a second gap"), (wrong, "Confirm both gaps")] {
        tour.page.tap(&gap(at));
        tour.page.sees("#confirm", label);
        assert!(tour.page.is_in_view("#confirm"), "{label}");
    }
    tour.stop_as(&SOLO, "timeline-twelve", "#confirm", "Confirm both gaps");
    tour.click(&["#confirm", "#next-song"]);
    tour.page.sees("[data-gap]", "");
    tour.click(&[&gap(solo_gaps(&hunch, &songs).1), "#confirm"]);
    tour.stop_as(&SOLO, "timeline-lost", ".lost", "");
    tour.click(&["#wrong-year"]);
    tour.page.submit("#right-year", &format!("{}soon", BACKSPACE.repeat(4)));
    tour.stop_as(&SOLO, "timeline-year", "#year-status", "Type a year");
    tour.finish();

    let page = reopened(&hunch, "timeline", (320, 568), true);
    page.sees("#lives[aria-label='2 lives left']", "");
    (0..2).for_each(|_| drop(hunch.place(&songs, false)));
    block_on(page.0.refresh()).unwrap();
    page.sees("#next-song", "See your row");
    page.double_tap("#next-song");
    let mut tour = Tour::of(page);
    tour.stop_as(&SOLO, "timeline-over", "#total", "13 cards in orderA new record");
    tour.click(&["#done", "=Stats"]);
    tour.stop_as(&SOLO, "timeline-stats", "#longest-rows", "Records13 cards");
    tour.finish();
}

#[test]
#[ignore = "needs Chromium"]
fn players_on_one_device_have_as_many_turns_each() {
    let hunch = Hunch::offline();
    let songs = DatedSongs::in_library_of(&hunch, 14);
    let mut host = Tour::new(&hunch);
    host.click(&[
        "=Songs",
        "#who-party",
        "#play",
        "#game-timeline",
        "#music",
        "#goal-5",
        "[aria-label=Close]",
    ]);
    host.stop_as(&HOSTS, "timeline-lobby", "#music", "first to 5 cards");
    host.click(&["#start"]);
    for turn in 0..8 {
        host.page.sees("#question", &format!("Player {}, when", turn % 2 + 1));
        let (right, wrong) = party_gaps(&hunch, &songs, turn % 2);
        host.click(&[&gap(if turn == 5 { wrong } else { right })]);
        if turn == 6 {
            host.stop_as(&HOSTS, "timeline-turn", "#second-gap", "1");
        }
        host.click(&["#confirm"]);
        hold(&hunch, "reveal");
        match turn {
            0 => host.click(&["#named-it"]),
            5 => host.stop_as(&HOSTS, "timeline-turn-lost", ".race .lost", ""),
            6 => host.page.sees("#verdict", "Player 1 has 5 cards! The rest have one last turn."),
            _ => {}
        }
        host.click(&["#next"]);
    }
    host.stop_as(&HOSTS, "timeline-podium", ".shows-awards #winner", "Player 1 wins!");
    let cards = host.page.texts(".podium span");
    assert_eq!(cards.iter().map(|cards| &cards[..2]).collect::<Vec<_>>(), ["5 ", "4 "]);
    host.finish();
}

#[test]
#[ignore = "needs Chromium"]
fn eight_rows_race_on_a_television_through_a_reload_and_a_restart() {
    const NAMES: [&str; 7] = ["Priya", "Tom", "Mei", "Grandma Josephine", "Luca", "Zoë", "Ahmed"];
    let mut hunch = Hunch::offline();
    let songs = DatedSongs::in_library_of(&hunch, 14);
    let mut host = Tour::new(&hunch);
    host.click(&["=Songs", "#who-party", "#play", "#game-timeline", "#on-phones"]);
    host.page.sees(".lobby .qr", "");
    let (address, code) = (host.page.text(".lobby .address"), host.page.text(".lobby .code"));
    let set = Chromium::at(&format!("http://{address}/"), &hunch, (1920, 1080), false);
    set.sees("#pairing", "");
    host.click(&[".admit"]);
    let (mut set, television) = (Tour::of(set), &HOSTS[3..]);
    let ann = join(&hunch, &format!("http://{address}/#{code}"), "Ann");
    let connect = || NAMES.map(|name| Phone::connect(&address, &code, name, Duration::ZERO));
    let mut others: Vec<Phone> =
        connect().into_iter().zip(NAMES).map(|(phone, name)| phone.join(name)).collect();
    host.stop_as(&HOSTS, "timeline-room", ".bubbles", "Ahmed");
    host.click(&["#start"]);
    let mut guest = Tour::of(ann);

    for round in 0..7 {
        guest.page.sees("[data-gap]", "");
        guest.click(&[&gap(party_gaps(&hunch, &songs, 0).0)]);
        let song = songs.playing(&hunch.get("open_party")).clone();
        if round == 1 {
            guest.page.sees("#confirm", "Confirm");
            block_on(guest.page.0.refresh()).unwrap();
            guest = Tour::of(guest.page);
            guest.page.sees("#confirm", "Confirm: ");
        }
        for (at, other) in others.iter().enumerate() {
            let (right, wrong) = party_gaps(&hunch, &songs, at + 1);
            let name = if (at + round) % 5 == 0 { song.artist.as_str() } else { "" };
            let placement =
                json!({"gaps": [if (at + round) % (at % 3 + 3) == 0 { wrong } else { right }], "name": name});
            other.view("place");
            other.play(json!({"kind": "place", "value": [placement, true]}), 0.0);
        }
        if round == 5 {
            set.stop_as(television, "tv-timeline", "#verdict", "Waiting for Ann");
            guest.stop_as(&GUESTS, "guest-place", "#confirm", "Confirm");
            host.stop_as(&HOSTS[1..], "timeline-hosting", ".race .answered", "");
        }
        let heard = format!("{:?} {} {}", others[0].frames().last(), set.page.html(), guest.page.html());
        assert!(
            !heard.contains(&format!(">{}<", song.year.unwrap()))
                && !heard.contains(&format!("\"{}\"", song.title.name()))
        );
        guest.click(&["#confirm"]);
        hold(&hunch, "reveal");
        guest.page.sees(".won", &song.year.unwrap().to_string());
        if round == 5 {
            set.stop_as(television, "tv-timeline-reveal", ".race .won", "");
            guest.stop_as(&GUESTS, "guest-placed", ".won", "");
            host.stop_as(&HOSTS, "timeline-hosting-reveal", ".race .won", "");
            host.finish();
            drop(others);
            hunch = hunch.restarted();
            host = Tour::of(reopened(&hunch, "songs", (1280, 720), false));
            host.click(&["#to-party"]);
            host.page.sees(".race .won", "");
            others = connect().into();
            until("everyone is back", || {
                hunch.party()["members"].as_array().unwrap().iter().all(|guest| guest["isAway"] == false)
            });
        }
        host.click(&["#next"]);
    }
    set.stop_as(television, "tv-timeline-podium", ".shows-awards #winner", "Ann wins!");
    guest.page.sees("#task", "You win!");

    // In a team, each sees where the others have put the song.
    hunch.order("startOver", Value::Null);
    hunch.change_party("teams", json!(2));
    hunch.start_party();
    others[1].view("place");
    others[1].play(json!({"kind": "place", "value": [{"gaps": [0], "name": ""}, true]}), 0.0);
    guest.click(&[&gap(1), "#confirm"]);
    guest.page.sees("#confirm", "Waiting for your team");
    guest.stop_as(&GUESTS, "guest-team", ".row", "Tom");
    for tour in [host, guest, set] {
        tour.finish();
    }
}
