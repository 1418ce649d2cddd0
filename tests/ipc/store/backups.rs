//! Back up and Restore.

use std::fs;
use std::sync::atomic::Ordering;
use std::time::Duration;

use hunch_harness::app::{Hunch, Room, assert_failure, invite};
use hunch_harness::phone::Phone;
use hunch_harness::stores::{altered, fixture, snapshots_in};
use serde_json::{Value, json};

use super::{assert_whole, both_games_play, holds, list_names, lived_in, restore};

#[test]
fn a_backup_restores_everything_and_keeps_what_it_replaces() {
    let (backup, new) = (lived_in().backup(), Hunch::offline());
    new.call("create_list", json!({"name": "Replaced"}));
    let foreign = altered(b"", "CREATE TABLE pairs (a TEXT, b TEXT); INSERT INTO pairs VALUES ('a', 'b')");
    for bad in [&b"words"[..], b"", &foreign] {
        hunch_harness::app::assert_failure(&restore(&new, bad).unwrap_err(), "not a Hunch backup");
    }
    new.will_pick(&new.path("missing.db"));
    new.refuses(
        "restore",
        json!({"consent": "notAsked"}),
        "The backup could not be read: there is no such file or folder.",
    );
    let kept = restore(&new, &backup).unwrap();
    assert_whole(&new);
    let new = new.restarted();
    assert_whole(&new);
    let replaced = Hunch::opening(&fs::read(kept.as_str().unwrap()).unwrap());
    assert_eq!(replaced.get("library")["lists"][1]["name"], "Replaced");
}

#[test]
fn a_restore_asks_before_it_ends_a_solo_game() {
    let hunch = Hunch::offline().with_tunes();
    let backup = hunch.backup();
    hunch.start_game();
    hunch.pass(1);
    assert_eq!(
        restore(&hunch, &backup).unwrap_err()["question"],
        "Replace what you have now with that backup? The game that is under way will end."
    );
    assert_eq!(hunch.stage("guessing")["game"]["round"], 2, "the game goes on until the player agrees");

    hunch.call("restore", json!({"consent": "given"}));
    hunch.refuses("open_game", json!({}), "outOfTurn");
    // With no game left, there is nothing to ask.
    restore(&hunch, &backup).unwrap();
}

#[test]
fn a_restore_asks_before_it_ends_a_party() {
    let (backup, room) = (Hunch::offline().backup(), Room::open("allType"));
    let ann = room.guest("Ann");
    room.host.start_party();
    assert_eq!(
        restore(&room.host, &backup).unwrap_err()["question"],
        "Replace what you have now with that backup? The party that is under way will end."
    );
    ann.answer("vogue");
    ann.view("result");
    assert_eq!(room.scorers(), ["Ann"], "the party goes on until the host agrees");

    room.host.call("restore", json!({"consent": "given"}));
    assert_eq!(room.host.get("library")["isPartyOn"], false);
}

#[test]
fn a_file_that_does_not_read_back_is_not_called_saved() {
    let hunch = Hunch::offline();
    hunch.host.loses_files.store(true, Ordering::Relaxed);
    for command in ["back_up", "save_words", "export_wordles"] {
        hunch.refuses(command, json!({}), "did not read back");
    }
}

#[test]
fn a_newer_store_is_neither_changed_nor_backed_up_as_an_empty_one() {
    let newer = altered(&fixture(1), "PRAGMA user_version = 99");
    let hunch = Hunch::opening(&newer);
    assert!(hunch.notices().contains("newer Hunch"));
    both_games_play(&hunch);

    let good = hunch.path("good.db");
    fs::write(&good, fixture(4)).unwrap();
    *hunch.host.to_save_at.lock() = Some(good.clone());
    hunch.refuses("back_up", json!({}), "No backup was made. Your saved data is from a newer Hunch");
    assert_failure(&restore(&hunch, &fixture(4)).unwrap_err(), "Your saved data is from a newer Hunch");
    hunch.app.quit();
    assert_eq!(fs::read(good).unwrap(), fixture(4));
    assert_eq!(fs::read(hunch.path("data/hunch.db")).unwrap(), newer);
    assert_failure(&restore(&Hunch::offline(), &newer).unwrap_err(), "That backup is from a newer Hunch");
}

#[test]
fn nothing_is_saved_over_a_file_that_hunch_works_with() {
    let hunch = Hunch::offline();
    hunch.app.store.snapshot_changes();
    let mut own_files = ["hunch.db", "hunch.db-journal", "replies.db", "../data/hunch.db"]
        .map(|name| hunch.path("data").join(name))
        .to_vec();
    own_files.extend(snapshots_in(&hunch.path("data")));
    #[cfg(unix)]
    own_files.push(
        std::os::unix::fs::symlink(hunch.path("data"), hunch.path("link"))
            .map(|()| hunch.path("link/hunch.db"))
            .unwrap(),
    );
    for (file, command) in
        own_files.iter().flat_map(|file| ["back_up", "export_wordles"].map(|command| (file, command)))
    {
        *hunch.host.to_save_at.lock() = Some(file.clone());
        hunch.refuses(command, json!({}), "Hunch keeps its own data there");
    }
    hunch.call("create_list", json!({"name": "After"}));
    *hunch.host.to_save_at.lock() = Some(hunch.path("data/my backup.db"));
    hunch.get("back_up");
    assert_eq!(list_names(&hunch.restarted()), ["Traditional and classical tunes", "After"]);
}

#[test]
fn a_save_that_fails_names_its_cause_plainly() {
    let hunch = Hunch::offline();
    *hunch.host.to_save_at.lock() = Some(hunch.path("missing/backup.db"));
    let failure = hunch.try_call("back_up", json!({})).unwrap_err();
    assert_eq!(failure["message"], "The file could not be saved: there is no such file or folder.");
}

#[test]
fn no_backup_or_snapshot_holds_a_guests_token_or_the_rooms_code() {
    let room = Room::open("allType");
    let ann = room.guest("Ann");
    room.host.start_party();
    ann.answer("vogue");
    let points = ann.view("result")["points"].take();
    room.host.party();
    let sql = "SELECT key FROM documents, json_each(documents.json, '$.room.seats') WHERE name = 'party'";
    let token: String = room.host.app.store.query(sql, (), |row| row.get(0)).unwrap().remove(0);

    let backup = room.host.backup();
    room.host.app.quit();
    let live = fs::read(room.host.path("data/hunch.db")).unwrap();
    assert!(holds(&live, &token) && holds(&live, &room.code));
    // This one takes a snapshot before it migrates, and another before it restores.
    let other = Hunch::opening(&altered(&live, "PRAGMA user_version = 4"));
    if let Err(question) = restore(&other, &backup) {
        // It asks if its own copy of the party has come through the migration.
        assert_failure(&question, "needsConsent");
        other.call("restore", json!({"consent": "given"}));
    }
    let snapshots = [&room.host, &other].map(|hunch| snapshots_in(&hunch.path("data"))).concat();
    for copy in snapshots.iter().flat_map(fs::read).chain([backup]) {
        assert!(!holds(&copy, &token) && !holds(&copy, &room.code));
    }

    // The restored party goes on once its guests have their seats back.
    let (address, code) = invite(&other, Value::Null);
    let again = Phone::connect(&address, &code, "Ann", Duration::ZERO);
    again.send(json!({"kind": "reclaim", "seat": other.party()["members"][0]["id"]}));
    other.admit();
    assert_eq!(again.latest(|frame| frame["view"]["name"] == "Ann")["view"]["points"], points);
}

#[test]
fn a_file_that_was_being_written_at_a_kill_is_gone_after_the_next_start() {
    let hunch = Hunch::offline();
    hunch.app.store.snapshot_changes();
    let left_behind = ["data", "data/snapshots"]
        .map(|folder| hunch_system::files::partial_file_in(&hunch.path(folder)).unwrap().keep().unwrap().1);
    hunch.restarted();
    assert!(left_behind.iter().all(|file| !file.exists()));
}
