//! What a rescan makes of files that have moved, gone, or been corrected.

use std::fs;

use hunch_harness::app::{Hunch, assert_failure, field_of, starting};
use hunch_harness::audio::{encode, tagged_tone};
use hunch_harness::stores::{altered, fixture};
use serde_json::{Value, json};

/// Added, moved, lost, and the list's size.
fn rescan(hunch: &Hunch, list: &Value) -> [u64; 4] {
    let outcome = hunch.add_to(list, json!({"kind": "rescan"}));
    ["added", "moved", "lost", "total"].map(|count| outcome[count].as_u64().unwrap())
}

fn untagged(hunch: &Hunch, name: &str, pitch: u32) {
    encode(&hunch.path(name), &format!("sine=f={pitch}:d=12:r=8000"), &[]);
}

#[test]
fn a_rescan_says_what_was_added_moved_and_lost_and_no_removed_song_comes_back() {
    let hunch = Hunch::offline();
    let path = |name: &str| hunch.path("music").join(name);
    for (name, pitch) in [("Tagged", 400), ("Deleted", 500)] {
        tagged_tone(&path(&format!("old/{name}.mp3")), pitch, "A", name);
    }
    for (name, pitch) in [("B - Renamed", 610), ("B - Removed", 720), ("Bare", 830)] {
        untagged(&hunch, &format!("music/old/{name}.wav"), pitch);
    }
    let list = hunch.add_folder(&Value::Null, &path(""));
    hunch.remove(&list, "Removed");
    fs::rename(path("old"), path("new")).unwrap();
    fs::rename(path("new/B - Renamed.wav"), path("new/C - New name.wav")).unwrap();
    fs::rename(path("new/B - Removed.wav"), path("D - Disguised.wav")).unwrap();
    fs::remove_file(path("new/Deleted.mp3")).unwrap();
    tagged_tone(&path("added.ogg"), 900, "A", "Added");
    assert_eq!(rescan(&hunch, &list), [1, 4, 1, 5]);
    assert_eq!(hunch.titles(&list), ["Added", "Bare", "Deleted", "New name", "Tagged"]);
    assert_eq!((rescan(&hunch, &list), hunch.missing(&list)), ([0, 0, 0, 5], vec!["Deleted".into()]));

    hunch.will_pick(&path(""));
    let again = hunch.add(json!({"kind": "folder"}));
    assert_eq!(
        (&again["list"], &again["notes"][0]),
        (&list, &json!("This has brought back what you had removed: “Disguised”."))
    );
}

#[test]
fn a_moved_folder_that_is_added_again_is_the_same_list() {
    let hunch = Hunch::offline();
    for (name, pitch) in [("Kept", 400), ("Removed", 500)] {
        tagged_tone(&hunch.path(&format!("old/{name}.mp3")), pitch, "A", name);
    }
    let list = hunch.add_folder(&Value::Null, &hunch.path("old"));
    hunch.remove(&list, "Removed");
    fs::rename(hunch.path("old"), hunch.path("new")).unwrap();
    assert_eq!(hunch.add_folder(&Value::Null, &hunch.path("new")), list);
    assert_eq!(hunch.titles(&list), ["Kept"]);
    assert_eq!(field_of(&hunch.call("open_list", json!({"list": list}))["parts"], "name"), ["new"]);
}

#[test]
fn a_folder_with_copies_of_some_songs_of_an_unplugged_drive_leaves_its_list_alone() {
    let hunch = Hunch::offline();
    fs::create_dir(hunch.path("copies")).unwrap();
    for number in 0..5 {
        let name = format!("{number}.mp3");
        tagged_tone(&hunch.path("drive").join(&name), 400 + 50 * number, "A", &format!("Song {number}"));
        (number < 3)
            .then(|| fs::copy(hunch.path("drive").join(&name), hunch.path("copies").join(&name)).unwrap());
    }
    let list = hunch.add_folder(&Value::Null, &hunch.path("drive"));
    fs::rename(hunch.path("drive"), hunch.path("pocket")).unwrap();
    assert_ne!(hunch.add_folder(&Value::Null, &hunch.path("copies")), list);
    fs::rename(hunch.path("pocket"), hunch.path("drive")).unwrap();
    assert_eq!((rescan(&hunch, &list), hunch.missing(&list)), ([0, 0, 0, 5], vec![]));
}

#[test]
fn a_picked_drive_below_another_picked_folder_loses_nothing() {
    let hunch = Hunch::offline();
    tagged_tone(&hunch.path("music/Here.mp3"), 400, "A", "Here");
    tagged_tone(&hunch.path("music/Stick/Away.mp3"), 500, "A", "Away");
    let list = hunch.add_folder(&Value::Null, &hunch.path("music/Stick"));
    hunch.add_folder(&list, &hunch.path("music"));
    fs::rename(hunch.path("music/Stick"), hunch.path("pocket")).unwrap();
    let notes = hunch.rescan(&list)["notes"].to_string();
    assert_eq!(notes.matches("“Stick” cannot be reached").count(), 1, "{notes}");
    assert_eq!(hunch.missing(&list), [""; 0]);
    fs::rename(hunch.path("pocket"), hunch.path("music/Stick")).unwrap();
    assert_eq!(rescan(&hunch, &list), [0, 0, 0, 2]);
}

#[test]
fn a_drive_that_is_mounted_below_a_picked_folder_loses_nothing_and_can_be_dropped() {
    let hunch = Hunch::offline();
    for (name, pitch) in
        [("Here", 400), ("Single/Deleted", 500), ("Stick/One", 600), ("Stick/Album/Two", 700)]
    {
        tagged_tone(&hunch.path(&format!("music/{name}.mp3")), pitch, "A", name.rsplit('/').next().unwrap());
    }
    let list = hunch.add_folder(&Value::Null, &hunch.path("music"));
    fs::remove_file(hunch.path("music/Single/Deleted.mp3")).unwrap();
    fs::rename(hunch.path("music/Stick"), hunch.path("pocket")).unwrap();
    fs::create_dir(hunch.path("music/Stick")).unwrap();
    assert!(hunch.rescan(&list)["notes"][0].as_str().unwrap().contains("“Stick” cannot be reached"));
    // Some systems take the folder away too.
    fs::remove_dir(hunch.path("music/Stick")).unwrap();
    assert_eq!((rescan(&hunch, &list), hunch.missing(&list)), ([0, 0, 0, 4], vec!["Deleted".into()]));
    assert_eq!(hunch.get("library")["count"], 2);

    let stick = hunch.call("open_list", json!({"list": list}))["parts"][1].take();
    assert_eq!(json!([stick["name"], stick["isOutOfReach"]]), json!(["Stick", true]));
    for (dropped, size) in [(true, 2), (false, 4)] {
        hunch.call("drop_part", json!({"list": list, "part": stick["key"], "dropped": dropped}));
        assert_eq!(hunch.titles(&list).len(), size);
    }
}

#[test]
fn the_songs_of_an_album_folder_that_has_been_deleted_are_missing() {
    let hunch = Hunch::offline();
    for (name, pitch) in [("Kept/Here", 400), ("Album/One", 500), ("Album/Two", 600)] {
        tagged_tone(&hunch.path(&format!("music/{name}.mp3")), pitch, "A", name.rsplit('/').next().unwrap());
    }
    let list = hunch.add_folder(&Value::Null, &hunch.path("music"));
    fs::remove_dir_all(hunch.path("music/Album")).unwrap();
    let outcome = hunch.rescan(&list);
    assert_eq!(json!([outcome["lost"], outcome["notes"]]), json!([2, []]));
    let mut missing = hunch.missing(&list);
    missing.sort();
    assert_eq!(missing, ["One", "Two"]);
}

#[test]
fn a_rescan_says_only_what_has_changed_since_the_last() {
    let hunch = Hunch::offline();
    tagged_tone(&hunch.path("music/1.mp3"), 400, "A", "One");
    tagged_tone(&hunch.path("music/2.mp3"), 500, "A", "Two");
    fs::write(hunch.path("music/cover.jpg"), "picture").unwrap();
    let list = hunch.add_folder(&Value::Null, &hunch.path("music"));
    let news = || {
        let outcome = hunch.rescan(&list);
        json!([outcome["lost"], outcome["foundAgain"], outcome["notes"]])
    };
    assert_eq!(news(), json!([0, 0, []]));
    fs::rename(hunch.path("music/2.mp3"), hunch.path("2.mp3")).unwrap();
    fs::write(hunch.path("music/broken.mp3"), "no sound").unwrap();
    assert_eq!(
        [news(), news()],
        [json!([1, 0, ["Left out 1 (damaged or empty): broken.mp3."]]), json!([0, 0, []])]
    );
    fs::rename(hunch.path("2.mp3"), hunch.path("music/2.mp3")).unwrap();
    assert_eq!((news(), hunch.missing(&list)), (json!([0, 1, []]), vec![]));
}

#[test]
fn songs_without_a_real_title_are_named_until_they_are_corrected() {
    let hunch = Hunch::offline();
    for number in 1..=4 {
        untagged(&hunch, &format!("music/Track 0{number}.wav"), 400 + 100 * number);
    }
    untagged(&hunch, "music/Toto - Africa.wav", 400);
    hunch.will_pick(&hunch.path("music"));
    let outcome = hunch.add(json!({"kind": "folder"}));
    assert_eq!(field_of(&outcome["untitled"], "title"), ["Track 01", "Track 02", "Track 03"]);

    hunch.correct(&outcome["list"], "Track 01", "Toto", "Track 01");
    hunch.correct(&outcome["list"], "Track 02", "Toto", "Rosanna");
    let outcome = hunch.get("open_adding")["imports"]["imports"][0]["state"].take();
    assert_eq!(field_of(&outcome["untitled"], "title"), ["Track 01", "Track 03", "Track 04"]);
    assert_eq!(outcome["untitledCount"], 3);
}

#[test]
fn files_that_swap_names_keep_their_own_songs() {
    let hunch = Hunch::offline();
    untagged(&hunch, "music/x.wav", 410);
    untagged(&hunch, "music/y.wav", 630);
    let list = hunch.add_folder(&Value::Null, &hunch.path("music"));
    hunch.remove(&list, "x");
    for (from, to) in [("x", "z"), ("y", "x"), ("z", "y")] {
        fs::rename(hunch.path(&format!("music/{from}.wav")), hunch.path(&format!("music/{to}.wav"))).unwrap();
    }
    assert_eq!(rescan(&hunch, &list), [0, 2, 0, 1]);
    assert_eq!(hunch.titles(&list), ["x"]);
}

#[test]
fn an_unplugged_drive_is_called_that_and_nothing_is_marked_lost() {
    let hunch = Hunch::offline();
    for number in 1..=6 {
        tagged_tone(&hunch.path(&format!("drive/{number}.mp3")), 440, "A", &format!("Song {number}"));
    }
    let list = hunch.add_folder(&Value::Null, &hunch.path("drive"));
    hunch.start_game();
    hunch.stage("guessing");
    fs::rename(hunch.path("drive"), hunch.path("pocket")).unwrap();
    let ending = hunch_harness::eventually(|| {
        let mut screen = hunch.get("open_game");
        for kind in ["pass", "next"] {
            let _ =
                hunch.try_call("act", json!({"round": screen["game"]["round"], "intent": {"kind": kind}}));
        }
        Some(screen["ending"].take()).filter(Value::is_object).ok_or("the game ends".into())
    });
    assert!(ending["problem"].as_str().unwrap().contains("not plugged in"), "{ending}");

    // The folder that it was mounted on may stay behind.
    fs::create_dir(hunch.path("drive")).unwrap();
    hunch.refuses("start_game", starting("chosen"), "not plugged in");
    assert_failure(&hunch.try_add(&list, json!({"kind": "rescan"}))["failure"], "not plugged in");
    assert_eq!(hunch.missing(&list), [""; 0]);
    fs::remove_dir(hunch.path("drive")).unwrap();
    fs::rename(hunch.path("pocket"), hunch.path("drive")).unwrap();
    assert_eq!(rescan(&hunch, &list), [0, 0, 0, 6]);
}

#[test]
#[cfg(unix)]
fn a_drive_that_is_linked_into_a_folder_loses_nothing_while_it_is_unplugged() {
    let hunch = Hunch::offline();
    for name in ["music/Here", "music/Deleted", "drive/Album/Away"] {
        tagged_tone(&hunch.path(&format!("{name}.mp3")), 440, "A", name.rsplit('/').next().unwrap());
    }
    std::os::unix::fs::symlink(hunch.path("drive"), hunch.path("music/Stick")).unwrap();
    let list = hunch.add_folder(&Value::Null, &hunch.path("music"));
    fs::remove_file(hunch.path("music/Deleted.mp3")).unwrap();
    fs::rename(hunch.path("drive"), hunch.path("pocket")).unwrap();
    let outcome = hunch.add_to(&list, json!({"kind": "rescan"}));
    assert!(outcome["notes"][0].as_str().unwrap().contains("“Stick” cannot be reached"), "{outcome}");
    assert_eq!(hunch.missing(&list), ["Deleted"]);

    // The folder that it was mounted on may stay behind.
    fs::create_dir(hunch.path("drive")).unwrap();
    rescan(&hunch, &list);
    assert_eq!(hunch.missing(&list), ["Deleted"]);

    // With the drive back, a file that has gone from it is lost.
    untagged(&hunch, "drive/Other.mp3", 500);
    rescan(&hunch, &list);
    assert_eq!(hunch.missing(&list), ["Deleted", "Away"]);
}

#[test]
fn a_correction_outlasts_new_tags_and_a_move_and_never_touches_the_file() {
    let hunch = Hunch::offline();
    let file = hunch.path("music/1.mp3");
    tagged_tone(&file, 440, "Tooto", "Afirca");
    let (list, bytes) = (hunch.add_folder(&Value::Null, &hunch.path("music")), fs::read(&file).unwrap());
    hunch.start_game();
    assert_eq!(hunch.stage("guessing")["clip"]["song"], Value::Null);
    let song = hunch.act(1, "pass")["clip"]["song"].take();
    let names =
        |title, year| json!({"copies": [song], "names": {"title": title, "artist": "Toto", "year": year}});
    hunch.refuses("correct_song", names(" ", "1982"), "needs a title");
    hunch.refuses("correct_song", names("Africa", "82nd"), "four digits");
    hunch.call("correct_song", names("Africa", "1982"));
    assert_eq!(fs::read(&file).unwrap(), bytes);

    tagged_tone(&file, 440, "Tooto", "Still not right");
    assert_eq!(rescan(&hunch, &list), [0, 0, 0, 1]);
    fs::rename(&file, hunch.path("music/2.mp3")).unwrap();
    assert_eq!(rescan(&hunch, &list), [0, 1, 0, 1]);
    hunch.start_game();
    hunch.stage("guessing");
    let answer = hunch.call("act", hunch_harness::app::guess(1, "africa"))["game"]["stage"]["answer"].take();
    assert_eq!(json!([answer["outcome"], answer["artist"], answer["year"]]), json!(["right", "Toto", 1982]));
}

#[test]
fn an_album_in_one_file_is_its_songs_through_a_move_and_an_export() {
    let hunch = Hunch::offline();
    encode(&hunch.path("music/a/album.flac"), "sine=f=440:d=40:r=8000", &[]);
    let track =
        |number, title, start| format!("TRACK 0{number} AUDIO\nTITLE \"{title}\"\nINDEX 01 00:{start}:00\n");
    let sheet = format!(
        "PERFORMER \"A\"\nFILE \"album.flac\" WAVE\n{}{}",
        track(1, "Long", "00"),
        track(2, "Short", "28")
    );
    fs::write(hunch.path("music/a/album.cue"), sheet).unwrap();
    let list = hunch.add_folder(&Value::Null, &hunch.path("music"));
    hunch.remove(&list, "Long");
    fs::rename(hunch.path("music/a"), hunch.path("music/b")).unwrap();
    assert_eq!(rescan(&hunch, &list), [0, 2, 0, 1]);

    hunch.call("export_list", json!({"list": list}));
    let other = Hunch::offline();
    other.will_pick_file("export.csv", hunch.host.saved.lock().clone());
    other.add(json!({"kind": "files"}));
    for hunch in [&hunch, &other] {
        hunch.start_game();
        assert_eq!(hunch.stage("guessing")["clip"]["seconds"].as_f64().unwrap().round(), 12.0);
    }
}

#[test]
fn files_that_the_first_release_took_for_one_song_become_their_own_with_their_facts() {
    let music = tempfile::tempdir().unwrap();
    let mut rows = format!("INSERT INTO roots VALUES (2, CAST('{}' AS BLOB));", music.path().display());
    for (artist, title, year) in [("Toto", "Africa", 1982), ("Abba", "Waterloo", 1974)] {
        let path = music.path().join(format!("{artist}/Hits/01 {title}.mp3"));
        let tags = [
            "-metadata",
            "artist=Unknown Artist",
            "-metadata",
            "title=Track 01",
            "-metadata",
            &format!("date={year}"),
        ];
        encode(&path, "sine=d=12:r=22050", &tags);
        let scan = hunch_sources::files::scan(std::slice::from_ref(&path), &Default::default(), &|_, _| true)
            .unwrap();
        let (path, stamp) = (format!("CAST('{}' AS BLOB)", path.display()), scan.read[0].stamp.0);
        rows += &format!(
            "INSERT INTO files VALUES (2, {path}, {stamp}, 7);
             INSERT OR IGNORE INTO songs (list, key, name_key, title, artist, source, location)
             VALUES (2, 7, 'track01', 'Track 01', 'Unknown Artist', 'file', {path});"
        );
    }
    let hunch = Hunch::opening(&altered(&fixture(1), &rows));
    rescan(&hunch, &json!(2));
    let entries =
        hunch.call("list_titles", json!({"list": 2, "containing": "", "skip": 0}))["entries"].take();
    assert_eq!(field_of(&entries, "title"), ["Africa", "Jóga", "Waterloo", "桜"]);
    assert_eq!(entries[2]["year"], 1974);
}

#[test]
fn a_file_that_has_not_changed_keeps_the_names_that_it_was_stored_with() {
    let hunch = Hunch::offline();
    tagged_tone(&hunch.path("music/old/Band/Album/a.mp3"), 440, "Band", "As it is réad now");
    let list = hunch.add_folder(&Value::Null, &hunch.path("music"));
    // As another guess at the tag's code page would have left it.
    hunch.app.store.execute("UPDATE songs SET title = 'As it was read' WHERE list = 2", ()).unwrap();
    let after_rescan = || {
        rescan(&hunch, &list);
        hunch.titles(&list)
    };
    assert_eq!(after_rescan(), ["As it was read"]);
    hunch.app.store.execute("UPDATE songs SET readiness = 3 WHERE list = 2", ()).unwrap();
    assert_eq!((after_rescan(), hunch.missing(&list)), (vec!["As it was read".into()], vec![]));
    fs::rename(hunch.path("music/old"), hunch.path("music/new")).unwrap();
    assert_eq!(after_rescan(), ["As it was read"]);
    tagged_tone(&hunch.path("music/new/Band/Album/a.mp3"), 440, "Band", "Retagged");
    assert_eq!(after_rescan(), ["Retagged"]);
}
