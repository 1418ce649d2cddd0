//! Bans, history and removals follow a song, whatever happens to its key or its file.

use hunch_harness::app::{Hunch, field_of, guess, pasted, search, starting};
use hunch_harness::audio::{encode, tagged_tone};
use hunch_harness::stand_ins::Server;
use serde_json::{Value, json};

/// Plays the one song of the ticked lists, and bans it.
fn ban_the_song(hunch: &Hunch) {
    hunch.start_game();
    hunch.stage("guessing");
    hunch.act(1, "pass");
    hunch.act(1, "hold");
    hunch.call("toggle_ban", json!({"round": 1}));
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
            hunch.call("toggle_ban", json!({"round": round}));
        }
        hunch.act(round, "next");
    }
    let before = hunch.get("song_stats");

    // The store as other rules would have left it: no key is one that today's rules make.
    let other_rules = "UPDATE songs SET match_key = ~match_key, name_key = 'other' || id;
        UPDATE bans SET match_key = 1; UPDATE rounds SET match_key = 2; UPDATE files SET stamp = 0;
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

fn tone(hunch: &Hunch, name: &str, pitch: u32, artist: &str, title: &str) {
    tagged_tone(&hunch.path(name), pitch, artist, title);
}

fn folder(hunch: &Hunch, name: &str) -> Value {
    hunch.add_folder(&Value::Null, &hunch.path(name))
}

#[test]
fn a_retagged_file_takes_its_ban_and_its_history_along_and_leaves_the_pack_whole() {
    let hunch = Hunch::offline();
    tone(&hunch, "music/1.mp3", 440, "Michael Jackson", "Billie Jean");
    let list = folder(&hunch, "music");
    ban_the_song(&hunch);
    tone(&hunch, "music/1.mp3", 440, "Michael Jackson", "Beat It");
    let outcome = hunch.rescan(&list);
    assert_eq!(json!([outcome["added"], outcome["renamed"]]), json!([0, 1]));
    let size = hunch_sources::packs::named("80s").unwrap().size() as u64;
    assert_eq!((hunch.banned(), hunch.play_only(json!({"pack": "80s"}))), (vec!["Beat It".into()], size - 1));

    hunch.call("unban_song", json!({"song": hunch.get("song_stats")["banned"][0]["identity"]}));
    assert_eq!(hunch.play_only(json!({"pack": "80s"})), size);
    assert_eq!(field_of(&hunch.get("song_stats")["missed"], "title"), ["Beat It"]);
}

#[test]
fn other_sound_in_the_place_of_a_corrected_removed_or_banned_file_is_a_new_song() {
    let hunch = Hunch::offline();
    for (title, pitch) in [("Corrected", 400), ("Removed", 500), ("Banned", 600)] {
        tone(&hunch, &format!("music/{title}.mp3"), pitch, "A", title);
    }
    let list = folder(&hunch, "music");
    hunch.correct(&list, "Corrected", "Toto", "Africa");
    hunch.remove(&list, "Removed");
    hunch.ban(&list, "Banned");
    for (name, pitch, title) in
        [("Corrected", 700, "Jolene"), ("Removed", 800, "Hello"), ("Banned", 900, "Vogue")]
    {
        tone(&hunch, &format!("music/{name}.mp3"), pitch, "B", title);
    }
    hunch.start_game();
    assert!(
        hunch.stage("over")["ending"]["notFound"][0].as_str().unwrap().contains("now holds something else")
    );

    assert_eq!(hunch.rescan(&list)["added"], 3);
    assert_eq!(
        (hunch.banned(), hunch.missing(&list)),
        (vec!["Banned".into()], vec!["Banned".into(), "Africa".into()])
    );
    hunch.start_game();
    let mut played: Vec<String> = (1..=3).map(|round| hunch.pass(round)).collect();
    played.sort();
    assert_eq!(played, ["Hello", "Jolene", "Vogue"]);

    hunch.call("export_list", json!({"list": list}));
    let export = String::from_utf8(hunch.host.saved.lock().clone()).unwrap();
    let rows_with_the_path: Vec<&str> = export.lines().filter(|row| row.contains("Corrected.mp3")).collect();
    assert!(
        export.contains("Africa") && matches!(rows_with_the_path[..], [row] if row.contains("Jolene")),
        "{export}"
    );
}

#[test]
fn correcting_a_file_renames_no_other_song() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    let from_the_shop = hunch.add(search("vogue"))["list"].take();
    tone(&hunch, "music/real.mp3", 400, "Madonna", "Vogue");
    tone(&hunch, "music/wrong.mp3", 700, "Madonna", "Vogue");
    let list = folder(&hunch, "music");
    let copies = hunch.call("copies_of_song", json!({"list": null, "song": hunch.song_id(&list, "Vogue")}));
    assert_eq!(field_of(&copies, "origin"), ["real.mp3", "iTunes", "wrong.mp3"]);
    let names = json!({"title": "Africa", "artist": "Toto", "year": ""});
    hunch.call("correct_song", json!({"copies": [copies[2]["entry"]["id"]], "names": names}));
    assert_eq!(hunch.titles(&list), ["Africa", "Vogue"]);
    assert_eq!(hunch.call("open_list", json!({"list": list}))["list"]["songs"], 2);

    hunch.play_only(json!({"list": from_the_shop}));
    hunch.stage("guessing");
    assert_eq!(hunch.call("act", guess(1, "Vogue"))["game"]["stage"]["answer"]["outcome"], "right");
}

#[test]
fn two_intros_are_two_songs_and_copies_of_a_song_are_one_with_a_word() {
    let hunch = Hunch::offline();
    for (name, pitch, title) in [
        ("a/1.mp3", 400, "Intro"),
        ("b/1.mp3", 500, "Intro"),
        ("a/2.mp3", 600, "Hit"),
        ("b/2.flac", 600, "Hit"),
    ] {
        tone(&hunch, &format!("music/{name}"), pitch, "A", title);
    }
    hunch.will_pick(&hunch.path("music"));
    let outcome = hunch.add(json!({"kind": "folder"}));
    assert!(outcome["notes"][0].as_str().unwrap().starts_with("1 more has the title and artist of another"));
    assert_eq!(hunch.titles(&outcome["list"]), ["Hit", "Intro", "Intro"]);
    hunch.ban(&outcome["list"], "Intro");
    assert_eq!(hunch.get("library")["count"], 2);
}

#[test]
fn each_copy_of_a_song_keeps_its_ban_or_its_removal_through_a_rename() {
    let hunch = Hunch::offline();
    for (title, pitch) in [("Banned", 400), ("Removed", 500)] {
        for format in ["mp3", "flac"] {
            tone(&hunch, &format!("music/{title}.{format}"), pitch, "A", title);
        }
    }
    let list = folder(&hunch, "music");
    hunch.ban(&list, "Banned");
    hunch.remove(&list, "Removed");
    tone(&hunch, "music/Banned.mp3", 400, "A", "Renamed");
    tone(&hunch, "music/Removed.mp3", 500, "A", "Disguised");
    assert_eq!(hunch.rescan(&list)["added"], 0);
    assert_eq!([hunch.titles(&list), hunch.banned()], [["Banned", "Renamed"]; 2]);
}

#[test]
fn a_ban_and_a_correction_follow_a_file_to_another_lists_folder() {
    let hunch = Hunch::offline();
    tone(&hunch, "one/1.mp3", 400, "A", "Wrong");
    tone(&hunch, "one/2.mp3", 500, "A", "Stays");
    tone(&hunch, "two/3.mp3", 600, "A", "Other");
    let [one, two] = ["one", "two"].map(|name| folder(&hunch, name));
    hunch.correct(&one, "Wrong", "A", "Right");
    hunch.ban(&one, "Right");
    std::fs::remove_file(hunch.path("one/1.mp3")).unwrap();
    tone(&hunch, "two/4.mp3", 400, "A", "Wrong again");
    hunch.rescan(&two);
    assert_eq!(
        (hunch.titles(&two), hunch.play_only(json!({"list": two}))),
        (vec!["Other".into(), "Right".into()], 1)
    );
}
