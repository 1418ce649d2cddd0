//! Bans, history and removals follow a song, whatever happens to its key or its file.

use hunch_harness::app::{Hunch, field_of, pasted, starting};
use hunch_harness::audio::{encode, tagged_tone};
use hunch_harness::in_repository;
use serde_json::{Value, json};

/// Plays the one song of the ticked lists, and bans it.
fn ban_the_song(hunch: &Hunch) {
    hunch.start_game();
    hunch.stage("guessing");
    hunch.act(1, "pass");
    hunch.act(1, "hold");
    hunch.call("ban_song", json!({"round": 1}));
}

#[test]
fn a_song_of_the_released_store_keeps_the_identity_that_it_had() {
    let hunch = Hunch::opening(&std::fs::read(in_repository("tests/fixtures/store-1.db")).unwrap());
    let banned = hunch.get("song_stats")["banned"][0].take();
    assert_eq!(
        (&banned["title"], &banned["identity"]),
        (&json!("Row, Row, Row Your Boat"), &json!("5380074633586847999"))
    );
}

#[test]
fn bans_history_and_removals_survive_a_change_of_the_title_rules() {
    let hunch = Hunch::offline();
    let music = hunch.path("music");
    for title in ["Banned", "Removed", "Missed"] {
        tagged_tone(&music.join(format!("{title}.mp3")), 440, "A", title);
    }
    let list = hunch.add_folder(&Value::Null, &music);
    hunch.remove(&list, "Removed");
    hunch.start_game();
    for round in 1..=2 {
        hunch.stage("guessing");
        let title = hunch.act(round, "pass")["game"]["stage"]["answer"]["title"].take();
        hunch.act(round, "hold");
        if title == "Banned" {
            hunch.call("ban_song", json!({"round": round}));
        }
        hunch.act(round, "next");
    }
    let before = hunch.get("song_stats");

    // The store as other rules would have left it: no key is one that today's rules make.
    let other_rules = "UPDATE songs SET match_key = ~match_key, name_key = 'other' || id;
        UPDATE identities SET match_key = ~match_key; UPDATE files SET stamp = 0;
        UPDATE documents SET json = '\"other\"' WHERE name = 'title rules'";
    rusqlite::Connection::open(hunch.path("data/hunch.db")).unwrap().execute_batch(other_rules).unwrap();
    let hunch = hunch.restarted();
    assert_eq!(hunch.get("song_stats"), before);
    hunch.add_to(&list, json!({"kind": "rescan"}));
    assert_eq!(hunch.titles(&list), ["Banned", "Missed"]);

    hunch.call("delete_list", json!({"list": list}));
    hunch.add(pasted("A - Missed (Remastered)"));
    assert_eq!(field_of(&hunch.get("song_stats")["missed"], "title"), ["Missed"]);
    hunch.call("delete_list", json!({"list": 3}));
    hunch.add(pasted("a - BANNED (Live)"));
    hunch.refuses("start_game", starting("chosen"), "banned every one");
}

#[test]
fn a_file_with_no_tags_is_the_same_song_after_it_is_moved_renamed_or_copied_away() {
    let hunch = Hunch::offline();
    let path = |name: &str| hunch.path("music").join(name);
    encode(&path("a/Track 1.wav"), "sine=f=400:d=12:r=8000", &[]);
    encode(&path("b/Track 1.wav"), "sine=f=600:d=13:r=8000", &[]);
    let list = hunch.add_folder(&Value::Null, &path(""));
    assert_eq!(hunch.titles(&list), ["Track 1"; 2]);
    hunch.remove(&list, "Track");
    ban_the_song(&hunch);

    std::fs::rename(path("a"), path("c")).unwrap();
    std::fs::rename(path("b/Track 1.wav"), path("b/Renamed.wav")).unwrap();
    assert_eq!(hunch.add_to(&list, json!({"kind": "rescan"}))["total"], 1);
    assert_eq!(hunch.titles(&list), ["Renamed"]);
    hunch.refuses("start_game", starting("chosen"), "banned every one");

    // A copy has a new time, and another file may then take the old place.
    std::fs::write(path("Renamed.wav"), std::fs::read(path("b/Renamed.wav")).unwrap()).unwrap();
    std::fs::remove_file(path("b/Renamed.wav")).unwrap();
    assert_eq!(hunch.add_to(&list, json!({"kind": "rescan"}))["total"], 1);
    hunch.refuses("start_game", starting("chosen"), "banned every one");
    encode(&path("b/Renamed.wav"), "sine=f=800:d=14:r=8000", &[]);
    assert_eq!(hunch.add_to(&list, json!({"kind": "rescan"}))["total"], 2);
    hunch.start_game();
}

#[test]
fn a_tagged_file_keeps_its_ban_and_plays_from_its_new_place() {
    let hunch = Hunch::offline();
    tagged_tone(&hunch.path("music/old/1.mp3"), 440, "A", "One");
    let list = hunch.add_folder(&Value::Null, &hunch.path("music"));
    ban_the_song(&hunch);
    std::fs::rename(hunch.path("music/old"), hunch.path("music/new")).unwrap();
    assert_eq!(hunch.add_to(&list, json!({"kind": "rescan"}))["total"], 1);
    hunch.refuses("start_game", starting("chosen"), "banned every one");
    hunch.call("unban_song", json!({"song": hunch.get("song_stats")["banned"][0]["identity"]}));
    hunch.start_game();
    assert_eq!(hunch.pass(1), "One");
}
