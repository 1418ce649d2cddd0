//! Damaged stores and backups: every row that can still be read is carried over.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use serde_json::json;

use super::harness::until;
use super::store::{altered, assert_whole, both_games_play, fixture, lived_in, restore};
use super::{Hunch, field_of};
use crate::store::Backup;

const PAGE: usize = 4096;
/// The tables whose rows are the player's, and how to leave out those that are Hunch's own.
const COUNTED: [(&str, &str); 8] = [
    ("songs", "list != 1"),
    ("rounds", "1"),
    ("bans", "1"),
    ("dailies", "1"),
    ("wordles", "1"),
    ("answers", "1"),
    ("roots", "1"),
    ("documents", "name IN ('board', 'practice', 'own words')"),
];

/// A store of a format, with several pages of most tables, long rows, and free pages with old rows in them.
fn large(format: u32) -> Vec<u8> {
    let song = match format {
        1 => "(list, key, name_key, title, artist, source) SELECT 2, n, 's' || n, 'Song ' || n, 'A', 'entry'",
        _ => {
            "(list, identity, match_key, name_key, title, artist, recordings, by_name) SELECT 2, n, n, 's' || n, 'Song ' || n, 'A', '[]', 1"
        }
    };
    let sql = format!(
        "CREATE TEMP TABLE numbers AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT 400) SELECT n FROM up;
         INSERT INTO songs {song} FROM numbers;
         UPDATE lists SET songs = 402 WHERE id = 2;
         INSERT INTO rounds SELECT NULL, 1700, n, 'Song ' || n, 'A', n % 2, n FROM numbers;
         INSERT INTO bans SELECT -n, 'Banned ' || n, 'A' FROM numbers;
         INSERT INTO dailies SELECT n, '[2]', 1, '🟩' FROM numbers;
         INSERT INTO wordles (id, daily, day, answer, guesses, hard, skill, luck) SELECT NULL, 0, n, 'crane', 'salet crane', 0, 90, 0.5 FROM numbers;
         INSERT INTO answers SELECT n, 'crane', 1 FROM numbers;
         INSERT INTO roots SELECT 2, CAST('/music/folder ' || n AS BLOB) FROM numbers;
         UPDATE documents SET json = json_object('name', 'own.txt', 'words', json((SELECT json_group_array('zebra') FROM numbers a, numbers b WHERE b.n < 5)))
         WHERE name = 'own words';
         INSERT INTO rounds SELECT NULL, 1, n, 'Deleted', 'A', 1, n FROM numbers;
         DELETE FROM rounds WHERE day = 1"
    );
    altered(&fixture(format), &sql)
}

fn counts(path: &Path) -> BTreeMap<&'static str, i64> {
    let db = Connection::open(path).unwrap();
    let count = |(table, own)| {
        (
            table,
            db.query_one(&format!("SELECT count(*) FROM {table} WHERE {own}"), [], |row| row.get(0)).unwrap(),
        )
    };
    COUNTED.map(count).into()
}

/// By page, from SQLite's own account of the sound file: its table, and how many rows go with it.
fn rows_by_page(path: &Path) -> BTreeMap<usize, (String, i64)> {
    let sql = "SELECT pageno, name, CASE WHEN pagetype = 'overflow' THEN 1 WHEN pagetype = 'leaf' OR name = 'roots' THEN ncell ELSE 0 END FROM dbstat";
    let db = Connection::open(path).unwrap();
    let mut pages = db.prepare(sql).unwrap();
    pages
        .query_map([], |row| Ok((row.get::<_, u32>(0)? as usize, (row.get(1)?, row.get(2)?))))
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

/// Starts on a damaged store, and waits for the repair.
fn repaired(bytes: &[u8]) -> Hunch {
    let hunch = Hunch::opening(bytes);
    until("the store is repaired", || hunch.notices().contains("has been repaired"));
    hunch
}

#[test]
fn whichever_page_is_zeroed_only_its_own_rows_are_lost_and_the_loss_is_told() {
    for format in [1, 2] {
        let sound = large(format);
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, &sound).unwrap();
        let (before, pages) = (counts(file.path()), rows_by_page(file.path()));
        let mut recovered = 0;
        for (&page, (table, rows)) in &pages {
            let mut bytes = sound.clone();
            bytes[(page - 1) * PAGE..page * PAGE].fill(0);
            let hunch = repaired(&bytes);
            let (after, notice) = (counts(&hunch.path("data/hunch.db")), hunch.notices());
            let context = format!("format {format}, page {page} of {table}: {notice}");
            for (counted, had) in &before {
                let (lost, most) = (had - after[counted], if counted == table { *rows } else { 0 });
                // The first page says which pages are free. Without it, rows that were deleted can come back.
                assert!(lost <= most && (lost >= 0 || page == 1), "{lost} of {counted} lost, {context}");
                assert!(lost <= 0 || !notice.contains("Everything"), "{context}");
                assert!(
                    lost <= 0 || *counted != "songs" || notice.contains(&format!("{lost} song")),
                    "{context}"
                );
            }
            assert_eq!(
                hunch.get("library")["lists"][0]["songs"],
                hunch_music::starter::songs().len(),
                "{context}"
            );
            assert!(hunch.path("data/hunch-damaged-1.db").exists());
            recovered += after.values().sum::<i64>();
        }
        let all = before.values().sum::<i64>();
        println!(
            "Format {format}: {} pages zeroed in turn, and on average {} of {all} rows recovered",
            pages.len(),
            recovered / pages.len() as i64
        );
        assert!(pages.len() > 50);
    }
}

#[test]
fn a_bad_header_costs_nothing() {
    for format in [1, 2] {
        // The magic text, the page size, the write version, the schema's format, Hunch's format and mark, and all of it.
        for (at, count, byte) in [
            (0, 16, 0),
            (16, 2, 3),
            (18, 1, 9),
            (44, 4, 9),
            (60, 4, 0),
            (60, 4, 0xFF),
            (68, 4, 1),
            (0, 100, 0xAB),
        ] {
            let mut bytes = fixture(format);
            bytes[at..at + count].fill(byte);
            let hunch = repaired(&bytes);
            assert!(
                hunch.notices().contains("Everything in it could still be read"),
                "{format} {at}: {}",
                hunch.notices()
            );
            assert_whole(&hunch);
            assert_eq!(fs::read(hunch.path("data/hunch-damaged-1.db")).unwrap(), bytes);
        }
    }
}

fn with_bad_text(mut store: Vec<u8>) -> Vec<u8> {
    let at = store.windows(8).position(|bytes| bytes == b"My songs").unwrap();
    store[at + 1] = 0xFF;
    store
}

#[test]
fn bad_text_is_mended_and_its_row_is_kept() {
    for format in [1, 2] {
        let hunch = repaired(&with_bad_text(fixture(format)));
        assert!(hunch.notices().contains("shows as �: lists"), "{}", hunch.notices());
        assert_eq!(field_of(&hunch.get("library")["lists"], "name"), ["Starter pack", "M� songs"]);
        assert_eq!(hunch.titles(&json!(2)), ["Jóga", "桜"]);
    }
}

#[test]
fn a_file_that_is_cut_short_gives_what_is_left_and_one_cut_to_nothing_is_reported() {
    let sound = large(2);
    let mut recovered = Vec::new();
    for length in [0, 40, PAGE + 1, sound.len() / 2, sound.len() - 100] {
        let hunch = repaired(&sound[..length]);
        assert!(
            length > PAGE || hunch.notices().contains("None of your lists or games"),
            "{}",
            hunch.notices()
        );
        recovered.push(counts(&hunch.path("data/hunch.db")).values().sum::<i64>());
        assert_eq!(hunch.restarted().notices(), "");
    }
    assert!(recovered.is_sorted() && recovered[3] > 0 && recovered[4] > 2500, "{recovered:?}");
    both_games_play(&repaired(b""));
}

#[test]
fn damage_while_running_is_repaired_and_the_request_that_met_it_still_succeeds() {
    let spoil_header = |mut bytes: Vec<u8>| {
        bytes[..100].fill(0xAB);
        bytes
    };
    let hunch = lived_in();
    let path = hunch.path("data/hunch.db");
    fs::write(&path, spoil_header(fs::read(&path).unwrap())).unwrap();
    assert_whole(&hunch);
    assert!(hunch.notices().contains("has been repaired"));

    // Nothing of the file is left, but the board and the settings are still in memory.
    fs::write(&path, "").unwrap();
    hunch.call("create_list", json!({"name": "After"}));
    assert!(hunch.notices().contains("None of your lists or games could be read"));
    let hunch = hunch.restarted();
    assert_eq!(field_of(&hunch.get("library")["lists"], "name"), ["Starter pack", "After"]);
    assert_eq!(field_of(&hunch.get("open_board")["rows"], "word"), ["crane", "gland"]);
}

#[test]
fn a_backup_of_a_damaged_store_is_of_the_repaired_one() {
    let hunch = lived_in();
    let path = hunch.path("data/hunch.db");
    let mut bytes = with_bad_text(fs::read(&path).unwrap());
    // The count of changes, so that SQLite does not go on using the good pages that it has read.
    bytes[27] ^= 0x40;
    fs::write(&path, bytes).unwrap();
    let (backup, other) = (hunch.backup(), Hunch::offline());
    assert!(hunch.notices().contains("has been repaired"));
    restore(&other, &backup).unwrap();
    assert_eq!(other.titles(&json!(2)), ["Jóga", "桜"]);
}

#[test]
fn a_damaged_backup_is_restored_as_far_as_it_can_be_after_asking() {
    let sound = large(1);
    let at = sound.windows(8).position(|bytes| bytes == b"Song 300").unwrap() / PAGE * PAGE;
    let mut bytes = sound.clone();
    bytes[at..at + PAGE].fill(0);
    let hunch = Hunch::offline();
    let question = restore(&hunch, &bytes).unwrap_err();
    assert_eq!(hunch.get("library")["lists"].as_array().unwrap().len(), 1, "nothing has changed yet");
    hunch.call("restore", json!({"consent": "given"}));
    let lost = 402 - hunch.get("library")["lists"][1]["songs"].as_i64().unwrap();
    assert!(
        question["question"]
            .as_str()
            .unwrap()
            .contains(&format!("{lost} songs of “My songs” could not be read")),
        "{question}"
    );
    assert_eq!(fs::read(hunch.path("backup.db")).unwrap(), bytes);
    hunch.refuses("restore", json!({"consent": "given"}), "outOfTurn");
}

#[test]
fn scattered_garbage_always_gives_a_sound_store() {
    let (sound, mut rng) = ([1, 2].map(fixture), StdRng::seed_from_u64(12));
    let hunch = Hunch::offline();
    for round in 0..200 {
        let mut bytes = sound[round % 2].clone();
        // The header's bytes have a test of their own, and can make a store a newer Hunch's.
        for _ in 0..rng.random_range(1..60) {
            let page = rng.random_range(1..bytes.len() / PAGE) * PAGE;
            // A page's own header is at its start, and its rows are at its end.
            let at = if rng.random() { rng.random_range(0..30) } else { PAGE - rng.random_range(1..300) };
            bytes[page + at] = rng.random();
        }
        fs::write(hunch.path("garbled.db"), bytes).unwrap();
        let backup =
            Backup::read(&hunch.path("garbled.db")).unwrap_or_else(|error| panic!("round {round}: {error}"));
        fs::remove_file(hunch.services().store.restore(backup).unwrap()).unwrap();
        for command in ["library", "song_stats", "wordle_stats", "back_up", "open_practice"] {
            hunch
                .try_call(command, json!({}))
                .unwrap_or_else(|failure| panic!("round {round}, {command}: {failure}"));
        }
    }
}
