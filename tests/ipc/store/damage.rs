//! Damaged stores and backups.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use hunch_harness::app::Hunch;
use hunch_harness::stores::{altered, fixture, snapshots_in};
use hunch_harness::until;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use serde_json::json;

use super::{assert_whole, both_games_play, list_names, lived_in, restore};

const PAGE: usize = 4096;
/// The tables whose rows are the player's, and how to leave out those that are Hunch's own.
const COUNTED: [(&str, &str); 8] = [
    ("songs", "list != 1"),
    ("rounds", "1"),
    ("bans", "1"),
    ("dailies", "1"),
    ("wordles", "1"),
    ("answers", "confirmed"),
    ("roots", "1"),
    ("documents", "name IN ('board', 'practice', 'own words', 'word files')"),
];

/// A store of a format, with several pages of most tables, long rows, and free pages with old rows in them.
fn large(format: u32) -> Vec<u8> {
    let song = match format {
        1 => "(list, key, name_key, title, artist, source) SELECT 2, n, 's' || n, 'Song ' || n, 'A', 'entry'",
        5.. => {
            "(list, identity, match_key, name_key, title, artist, by_name) SELECT 2, n, n, 's' || n, 'Song ' || n, 'A', 1"
        }
        _ => {
            "(list, identity, match_key, name_key, title, artist, recordings, by_name) SELECT 2, n, n, 's' || n, 'Song ' || n, 'A', '[]', 1"
        }
    };
    let key = if format >= 5 { ", n" } else { "" };
    let sql = format!(
        "CREATE TEMP TABLE numbers AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT 400) SELECT n FROM up;
         INSERT INTO songs {song} FROM numbers;
         UPDATE lists SET songs = 402 WHERE id = 2;
         INSERT INTO rounds SELECT NULL, 1700, n, 'Song ' || n, 'A', n % 2, n{key} FROM numbers;
         INSERT INTO bans SELECT -n, 'Banned ' || n, 'A'{key} FROM numbers;
         INSERT INTO dailies SELECT n, '[2]', 1, '🟩' FROM numbers;
         INSERT INTO wordles (id, daily, day, answer, guesses, hard, skill, luck) SELECT NULL, 0, n, 'crane', 'salet crane', 0, 90, 0.5 FROM numbers;
         INSERT INTO answers SELECT n, 'crane', 1 FROM numbers;
         INSERT INTO roots (list, path) SELECT 2, CAST('/music/folder ' || n AS BLOB) FROM numbers;
         UPDATE documents SET json = json_object('name', 'own.txt', 'words', json((SELECT json_group_array('zebra') FROM numbers a, numbers b WHERE b.n < 5)))
         WHERE name = 'own words';
         INSERT INTO rounds SELECT NULL, 1, n, 'Deleted', 'A', 1, n{key} FROM numbers;
         DELETE FROM rounds WHERE day = 1"
    );
    altered(&fixture(format), &sql)
}

fn counts(path: &Path) -> BTreeMap<&'static str, i64> {
    let db = Connection::open(path).unwrap();
    let count =
        |table, own| db.query_one(&format!("SELECT count(*) FROM {table} WHERE {own}"), [], |row| row.get(0));
    COUNTED.map(|(table, own)| (table, count(table, own).unwrap())).into()
}

/// The table or index of each page that is in use, and how many rows are on it, by SQLite's own account.
fn pages_of(path: &Path) -> BTreeMap<usize, (String, i64)> {
    let sql = "SELECT pageno, name, iif(pagetype = 'leaf', ncell, NULL) FROM dbstat";
    let db = Connection::open(path).unwrap();
    let mut select = db.prepare(sql).unwrap();
    let read = |row: &rusqlite::Row| {
        Ok((row.get::<_, u32>(0)? as usize, (row.get(1)?, row.get(2).unwrap_or(i64::MAX))))
    };
    select.query_map([], read).unwrap().map(Result::unwrap).collect()
}

fn zeroed(store: &[u8], page: usize) -> Vec<u8> {
    let mut bytes = store.to_vec();
    bytes[(page - 1) * PAGE..page * PAGE].fill(0);
    bytes
}

/// Starts on a damaged store that has these snapshots, oldest first. They were taken a minute apart.
fn repaired(store: &[u8], snapshots: &[&[u8]]) -> Hunch {
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir_all(dir.path().join("data/snapshots")).unwrap();
    for (number, snapshot) in (1..).zip(snapshots) {
        let name = format!("data/snapshots/00000{number}_routine_20260228T090{number}00Z.db");
        fs::write(dir.path().join(name), snapshot).unwrap();
    }
    fs::write(dir.path().join("data/hunch.db"), store).unwrap();
    let hunch = Hunch::in_folder(Arc::new(dir));
    until("the store is repaired", || hunch.notices().contains("was damaged"));
    assert_eq!(fs::read(hunch.path("data/hunch-damaged-1.db")).unwrap(), store);
    hunch
}

#[test]
fn zeroing_any_page_or_cutting_the_file_loses_only_what_came_after_the_last_snapshot() {
    let hunch = Hunch::opening(&large(4));
    let snapshot = hunch.backup();
    let at_snapshot = counts(&hunch.path("data/hunch.db"));
    hunch.wordle_store().confirm_answer(999, "later".parse().unwrap()).unwrap();
    let path = hunch.path("data/hunch.db");
    let (sound, latest, pages) = (fs::read(&path).unwrap(), counts(&path), pages_of(&path));
    assert!(pages.len() > 50 && latest != at_snapshot);

    let zeroed_pages = pages.iter().map(|(&page, (owner, _))| (owner.as_str(), zeroed(&sound, page)));
    let cuts = [0, 40, PAGE + 1, sound.len() / 2, sound.len() - PAGE]
        .map(|length| ("the end", sound[..length].to_vec()));
    for (owner, bytes) in zeroed_pages.chain(cuts) {
        let hunch = repaired(&bytes, &[&snapshot]);
        let (after, notice) = (counts(&hunch.path("data/hunch.db")), hunch.notices());
        if after == latest {
            assert!(notice.contains("nothing was lost"), "{owner}: {notice}");
        } else {
            assert_eq!(after, at_snapshot, "{owner}");
            assert!(notice.contains("back as it was at 09:01 on 2026-02-28"), "{owner}: {notice}");
            assert!(
                notice.contains("past Wordle answers") || notice.contains("any later changes are lost"),
                "{notice}"
            );
            let is_an_index = owner.contains("index") || owner.starts_with("songs_");
            assert!(!is_an_index, "{owner} holds nothing that the tables lack");
        }
    }
}

#[test]
fn a_snapshot_that_is_damaged_too_is_passed_over() {
    let named = |name| altered(&fixture(4), &format!("UPDATE lists SET name = '{name}' WHERE id = 2"));
    let hunch = repaired(b"", &[&named("Oldest"), &named("Sound"), &zeroed(&named("Newest"), 3)]);
    assert_eq!(list_names(&hunch), ["Traditional and classical tunes", "Sound"]);
    assert!(hunch.notices().contains("at 09:02 on"), "{}", hunch.notices());
    assert_eq!(hunch.restarted().notices(), "");
}

#[test]
fn with_no_snapshot_a_bad_page_of_rows_costs_only_those_rows() {
    let sound = large(1);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &sound).unwrap();
    let before = counts(file.path());
    for (page, (owner, rows)) in pages_of(file.path()).into_iter().filter(|(page, _)| *page > 1) {
        let hunch = repaired(&zeroed(&sound, page), &[]);
        let (after, notice) = (counts(&hunch.path("data/hunch.db")), hunch.notices());
        for (table, had) in before.iter().filter(|_| owner != "sqlite_schema") {
            let (lost, most) = (had - after[table], if *table == owner { rows } else { 0 });
            assert!((0..=most).contains(&lost), "page {page} of {owner} has cost {lost} of {table}");
            assert!(lost == 0 || notice.contains("could not be read. If you have a backup"), "{notice}");
        }
        assert_eq!(hunch.get("library")["lists"][0]["songs"], hunch_sources::starter::songs().len());
    }
    let hunch = repaired(b"", &[]);
    assert!(hunch.notices().contains("None of your lists or stats could be read"));
    both_games_play(&hunch);
}

#[test]
fn a_header_that_has_lost_its_format_costs_nothing() {
    for format in 1..=5 {
        // The write version, Hunch's format twice, and its mark.
        for (at, count, byte) in [(18, 1, 9), (60, 4, 0), (60, 4, 0xFF), (68, 4, 1)] {
            let mut bytes = fixture(format);
            bytes[at..at + count].fill(byte);
            let hunch = repaired(&bytes, &[]);
            assert!(hunch.notices().contains("nothing was lost"), "{format} {at}: {}", hunch.notices());
            assert_whole(&hunch);
        }
    }
}

fn with_bad_text(mut store: Vec<u8>) -> Vec<u8> {
    let at = store.windows(8).position(|bytes| bytes == b"My songs").unwrap();
    store[at + 1] = 0xFF;
    store
}

#[test]
fn songs_whose_list_cannot_be_read_get_a_new_one() {
    let hunch = repaired(&with_bad_text(fixture(4)), &[]);
    assert!(hunch.notices().contains("of your song lists could not be read."), "{}", hunch.notices());
    assert_eq!(list_names(&hunch), ["Traditional and classical tunes", "Recovered list 1"]);
    assert_eq!(hunch.titles(&json!(2)), ["Jóga", "桜"]);
}

#[test]
fn damage_while_running_is_repaired_and_the_request_that_met_it_still_succeeds() {
    let hunch = lived_in();
    hunch.app.store.snapshot_changes();
    hunch.solve().agreeing().press("clear");
    hunch.solve().enter("moist:BBBBB");
    fs::write(hunch.path("data/hunch.db"), "").unwrap();
    hunch.call("create_list", json!({"name": "After"}));
    assert!(hunch.notices().contains("back as it was"), "{}", hunch.notices());
    let hunch = hunch.restarted();
    assert_eq!(list_names(&hunch), ["Traditional and classical tunes", "My songs", "After"]);
    assert_eq!(hunch.solve().words(), "moist", "the board was still in memory");
}

#[test]
fn going_back_keeps_the_settings_that_can_be_read_and_names_only_what_is_lost() {
    let snapshot = Hunch::opening(&fixture(4)).backup();
    let hunch = Hunch::opening(&snapshot);
    hunch.solve().agreeing().press("clear");
    hunch.solve().enter("moist:BBBBB");
    hunch.wordle_store().confirm_answer(999, "later".parse().unwrap()).unwrap();
    let hunch = repaired(&with_bad_text(fs::read(hunch.path("data/hunch.db")).unwrap()), &[&snapshot]);
    let notice = hunch.notices();
    assert!(notice.contains("changes to your past Wordle answers and song lists are lost."), "{notice}");
    assert_eq!(hunch.solve().words(), "moist");
}

#[test]
fn a_store_that_was_deleted_comes_back_from_its_snapshot() {
    let hunch = lived_in();
    hunch.app.quit();
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir_all(dir.path().join("data/snapshots")).unwrap();
    let newest = snapshots_in(&hunch.path("data")).pop().unwrap();
    fs::copy(&newest, dir.path().join("data/snapshots").join(newest.file_name().unwrap())).unwrap();
    let hunch = Hunch::in_folder(Arc::new(dir));
    assert!(hunch.notices().contains("was missing. It is back as it was"), "{}", hunch.notices());
    assert_eq!(list_names(&hunch), ["Traditional and classical tunes", "My songs"]);
    assert_eq!(hunch.restarted().notices(), "");
}

/// Windows does not let an open file be deleted.
#[cfg(unix)]
#[test]
fn a_store_that_is_deleted_while_hunch_runs_is_written_again_whole() {
    let hunch = lived_in();
    hunch.app.store.snapshot_changes();
    hunch.call("create_list", json!({"name": "Before"}));
    fs::remove_file(hunch.path("data/hunch.db")).unwrap();
    hunch.call("create_list", json!({"name": "After"}));
    assert!(hunch.notices().contains("nothing was lost"), "{}", hunch.notices());
    assert_eq!(
        list_names(&hunch.restarted()),
        ["Traditional and classical tunes", "My songs", "Before", "After"]
    );
}

#[test]
fn damage_just_after_a_restore_does_not_undo_it() {
    let hunch = Hunch::offline();
    hunch.call("create_list", json!({"name": "Replaced"}));
    restore(&hunch, &fixture(4)).unwrap();
    fs::write(hunch.path("data/hunch.db"), "").unwrap();
    assert_whole(&hunch);
}

#[test]
fn a_backup_of_a_damaged_store_is_of_the_repaired_one() {
    let hunch = lived_in();
    hunch.app.store.snapshot_changes();
    let path = hunch.path("data/hunch.db");
    fs::write(&path, with_bad_text(fs::read(&path).unwrap())).unwrap();
    let (backup, other) = (hunch.backup(), Hunch::offline());
    assert!(hunch.notices().contains("was damaged"));
    restore(&other, &backup).unwrap();
    assert_whole(&other);
}

#[test]
fn a_damaged_backup_is_restored_as_far_as_it_can_be_after_a_short_question() {
    let sound = large(1);
    let page = sound.windows(8).position(|bytes| bytes == b"Song 300").unwrap() / PAGE + 1;
    let (bytes, hunch) = (zeroed(&sound, page), Hunch::offline());
    let question = restore(&hunch, &bytes).unwrap_err();
    assert_eq!(
        question["question"],
        "That backup is damaged: some or all of its song lists cannot be read. Replace what you have now with the rest?"
    );
    assert_eq!(list_names(&hunch), ["Traditional and classical tunes"], "nothing has changed yet");
    hunch.call("restore", json!({"consent": "given"}));
    let songs = hunch.get("library")["lists"][1]["songs"].as_i64().unwrap();
    assert!((300..402).contains(&songs), "{songs}");
    assert_eq!(fs::read(hunch.path("backup.db")).unwrap(), bytes);
    hunch.refuses("restore", json!({"consent": "given"}), "outOfTurn");
}

#[test]
fn the_question_about_a_damaged_backup_also_says_that_a_game_will_end() {
    let sound = large(1);
    let page = sound.windows(8).position(|bytes| bytes == b"Song 300").unwrap() / PAGE + 1;
    let hunch = Hunch::offline().with_tunes();
    hunch.start_daily();
    hunch.stage("guessing");
    let failure = restore(&hunch, &zeroed(&sound, page)).unwrap_err();
    let question = failure["question"].as_str().unwrap();
    assert!(question.starts_with("That backup is damaged"), "{question}");
    assert!(question.ends_with("with the rest? The game that is under way will end."), "{question}");
}

#[test]
fn scattered_garbage_gives_a_sound_store_or_is_refused() {
    let (sound, mut rng) = ([1, 4].map(fixture), StdRng::seed_from_u64(12));
    let hunch = Hunch::offline();
    let mut restored = 0;
    for round in 0..100 {
        let mut bytes = sound[round % 2].clone();
        // The header's bytes have a test of their own, and can make a store a newer Hunch's.
        for _ in 0..rng.random_range(1..60) {
            let page = rng.random_range(1..bytes.len() / PAGE) * PAGE;
            // A page's own header is at its start, and its rows are at its end.
            let at = if rng.random() { rng.random_range(0..30) } else { PAGE - rng.random_range(1..300) };
            bytes[page + at] = rng.random();
        }
        fs::write(hunch.path("garbled.db"), bytes).unwrap();
        let Ok(backup) = hunch.app.store.read_backup(&hunch.path("garbled.db")) else { continue };
        fs::remove_file(hunch.app.store.restore(backup).unwrap()).unwrap();
        restored += 1;
        for command in ["library", "song_stats", "wordle_stats", "back_up", "open_review"] {
            hunch
                .try_call(command, json!({}))
                .unwrap_or_else(|failure| panic!("round {round}, {command}: {failure}"));
        }
    }
    assert!(restored > 50 && !hunch.notices().contains("damaged"), "{restored}: {}", hunch.notices());
}
