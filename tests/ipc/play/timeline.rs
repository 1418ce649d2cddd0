//! Timeline's music, its years, and what it keeps.

use std::collections::BTreeSet;

use hunch_harness::app::{DatedSongs, Hunch, pasted, starting};
use hunch_harness::audio::encode;
use hunch_harness::stand_ins::Server;
use serde_json::{Value, json};

fn with_timeline(hunch: Hunch) -> Hunch {
    hunch.set_songs("mode", json!("timeline"));
    hunch
}

fn longest(hunch: &Hunch) -> Value {
    hunch.get("song_stats")["longestRows"].take()
}

#[test]
fn a_game_outlasts_a_restart_plays_no_song_twice_and_keeps_its_record() {
    let hunch = with_timeline(Hunch::offline());
    let songs = DatedSongs::in_library_of(&hunch, 12);
    assert_eq!(hunch.call("start_game", starting("chosen")), "timeline");
    let mut titles = BTreeSet::new();
    let mut note =
        |screen: Value| assert!(titles.insert(screen["game"]["stage"]["answer"]["title"].to_string()));
    [true, false, true, true].into_iter().for_each(|is_right| note(hunch.place(&songs, is_right)));

    let hunch = hunch.restarted();
    assert_eq!(hunch.call("start_game", starting("carryOn")), "timeline");
    assert_eq!(hunch.stage("guessing")["game"]["timeline"]["lives"], 2);
    (0..7).for_each(|_| note(hunch.place(&songs, true)));
    hunch.act(11, "next");
    let ending = hunch.stage("over")["ending"].take();
    assert_eq!(ending["problem"], "Every song of this music has been played.");
    let share = ending["row"]["share"].as_str().unwrap();
    assert!(share.starts_with("Hunch Timeline: 11 songs in order\nRecords\n\n19"), "{share}");
    assert_eq!(
        (&longest(&hunch)[0]["names"], &longest(&hunch)[0]["cards"]),
        (&json!(["Records"]), &json!(11))
    );
    assert_eq!(hunch.get("song_stats")["rounds"], 0, "no song was to be named");

    hunch.call("start_game", starting("again"));
    hunch.place(&songs, true);
    assert_eq!(longest(&hunch)[0]["cards"], 11);
}

#[test]
fn a_corrected_year_marks_the_round_again_and_is_remembered() {
    let hunch = with_timeline(Hunch::offline());
    let songs = DatedSongs::in_library_of(&hunch, 12);
    hunch.start_game();
    let screen = hunch.place(&songs, true);
    assert_eq!(longest(&hunch)[0]["cards"], 2);
    let year = if screen["game"]["timeline"]["table"]["rows"][0]["mark"]["gap"] == 0 { 2030 } else { 1930 };
    let correction = json!({"round": 1, "intent": {"kind": "correctYear", "value": year.to_string()}});
    assert_eq!(hunch.call("act", correction)["game"]["timeline"]["lives"], 2);
    assert_eq!(longest(&hunch), json!([]));
    assert_eq!(hunch.song_store().first_releases().unwrap()[&songs.playing(&screen).key(None)], year);
}

#[test]
fn a_packs_corrected_year_outlasts_a_restart() {
    let itunes = Server::itunes_with_pack("film-songs");
    let hunch = with_timeline(Hunch::served_by(&itunes.url()));
    hunch.start_pack("film-songs");
    hunch.stage("guessing");
    hunch.call("act", json!({"round": 1, "intent": {"kind": "place", "value": {"gaps": [0], "name": ""}}}));
    hunch.call("act", json!({"round": 1, "intent": {"kind": "correctYear", "value": "1911"}}));

    let hunch = hunch.restarted();
    hunch.get("library");
    let years = hunch.song_store().first_releases().unwrap();
    assert_eq!(years.values().filter(|&&year| year == 1911).count(), 1);
}

#[test]
fn only_a_year_of_first_release_is_used() {
    let hunch = Hunch::offline();
    let files: [&[&str]; 7] = [
        &["title=Plain", "date=1971"],
        &["title=Plain", "date=2004", "album=Live Again"],
        &["title=Reissued", "date=2011", "ORIGINALDATE=1972", "album=Greatest Hits"],
        &["title=Collected", "date=2011", "album=The Best of Nobody"],
        &["title=Flagged", "date=2011", "COMPILATION=1"],
        &["title=Various", "date=2011", "album_artist=Various Artists"],
        &["title=Typed", "date=2011", "RELEASETYPE=album; compilation"],
    ];
    for (at, tags) in files.into_iter().enumerate() {
        let options: Vec<&str> =
            tags.iter().chain(&["artist=Nobody Famous"]).flat_map(|tag| ["-metadata", tag]).collect();
        encode(
            &hunch.path(&format!("music/{at}.flac")),
            &format!("sine=f={}:d=9:r=8000", 300 + 50 * at),
            &options,
        );
    }
    hunch.add_folder(&Value::Null, &hunch.path("music"));
    hunch.add(pasted("Track Name,Artist Name(s),Album Release Date\nStreamed,Nobody Famous,2011-05-01\nVogue,Madonna,2009-09-18"));
    let years = hunch.song_store().first_releases().unwrap();
    let year = |artist, title| {
        years.get(&hunch_quiz::Song::new(hunch_quiz::Title::new(title).unwrap(), artist).key(None)).copied()
    };
    let found = ["Plain", "Reissued", "Collected", "Flagged", "Various", "Typed", "Streamed"]
        .map(|title| year("Nobody Famous", title));
    assert_eq!(found, [Some(1971), Some(1972), None, None, None, None, None]);
    assert_eq!(year("Madonna", "Vogue"), Some(1990));
}

#[test]
fn music_that_will_not_do_says_so_and_offers_what_would() {
    let itunes = Server::itunes_with_pack("hits");
    let hunch = with_timeline(Hunch::served_by(&itunes.url()));
    let question = |choice: Value| {
        hunch
            .try_call("start_game", json!({"choice": choice, "consent": "notAsked"}))
            .unwrap_err()
            .to_string()
    };
    assert!(
        question(json!({"pack": "80s"}))
            .contains("too close together for Timeline. Play Hits for all ages instead?")
    );
    assert!(question(json!({"pack": "carol-tunes"})).contains("Too few of these songs have a known year"));
    hunch.set_songs("filter", json!({"decade": 1980}));
    assert!(question(json!("chosen")).contains("Clear your filters, and play?"));

    hunch.start_pack("80s");
    let screen = hunch.stage("guessing");
    assert_eq!(hunch.get("library")["played"][0]["pack"], "hits");
    let cards = screen["game"]["timeline"]["table"]["cards"].as_object().unwrap();
    assert_eq!(cards.len(), 1);
    assert!(cards["0"]["cover"].as_str().unwrap().starts_with("data:image/jpeg"));
    let stage = &screen["game"]["stage"];
    assert_eq!(
        [&screen["clip"]["cover"], &stage["blanks"], &stage["hints"]],
        [&Value::Null, &json!([]), &json!([])]
    );

    hunch.set_songs("isParty", json!(true));
    hunch.start_pack("80s");
    assert!(hunch.order("timeline", json!(true))["music"]["lack"].as_str().unwrap().contains("too close"));
    assert!(hunch.try_call("order_party", hunch_harness::app::order("start", Value::Null)).is_err());
    assert_eq!(hunch.order("useHits", Value::Null)["music"]["lack"], Value::Null);
    assert_eq!(hunch.start_party()["race"]["turn"], 1);
}
