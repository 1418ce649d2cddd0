//! Stores as files.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::app::Hunch;
use crate::in_repository;

/// The bytes of a store after some SQL.
pub fn altered(store: &[u8], sql: &str) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, store).unwrap();
    rusqlite::Connection::open(&file).unwrap().execute_batch(sql).unwrap();
    fs::read(&file).unwrap()
}

pub fn fixture(format: u32) -> Vec<u8> {
    fs::read(in_repository(&format!("tests/fixtures/store-{format}.db"))).unwrap()
}

pub fn reference_store(format: u32) -> Vec<u8> {
    fs::read(in_repository(&format!("../shared/stores/format-{format}.db"))).unwrap()
}

/// Oldest first.
pub fn snapshots_in(data: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(data.join("snapshots")).into_iter().flatten().map(|file| file.unwrap().path());
    let mut snapshots: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|ending| ending == "db")).collect();
    snapshots.sort();
    snapshots
}

/// Asserts that a running app has every row that a store of a released format had, and has found no damage.
pub fn assert_all_kept(old_store: &[u8], hunch: &Hunch) {
    hunch.app.store.inspect();
    assert_eq!(hunch.notices(), "");
    fs::write(hunch.path("old.db"), old_store).unwrap();
    let db = Connection::open(hunch.path("data/hunch.db")).unwrap();
    db.execute("ATTACH ? AS old", [hunch.path("old.db").to_str()]).unwrap();
    let format: u32 = db.query_one("PRAGMA old.user_version", [], |row| row.get(0)).unwrap();

    // Each is a table, and what is selected from it before and after. List 1 is the tunes, whose name and number follow the app.
    let same = |table, columns| (table, columns, columns);
    let mut checks = vec![same("lists", "id, chosen, deleted, iif(id = 1, NULL, name || songs)")];
    checks.extend([
        same("dailies", "*"),
        // An answer that was only copied from a board is now derived from that board.
        ("answers WHERE confirmed", "day, word", "day, word"),
        same("rounds", "id, day, title, artist, won, millis"),
        same("bans", "title, artist"),
        same("roots", "list, path"),
        same("files", "list, path, stamp"),
    ]);
    if format == 1 {
        checks.push(("wordles", "*", "id, daily, day, answer, guesses, hard, skill, luck"));
        checks.push((
            "songs",
            "id, list, title, artist, seconds, removed, missing, preview, artwork, link",
            "id, list, title, artist, seconds, removed, readiness = 3, recording ->> '$.details.preview',
             recording ->> '$.details.artwork', recording ->> '$.details.link'",
        ));
    } else {
        checks.extend([
            ("wordles", "*", "id, daily, day, answer, guesses, hard, skill, luck, answers, game"),
            same("feeds", "account, part, list"),
            same("corrections", "title, artist, year"),
            same("songs", "id, list, title, artist, artists, album, year, genres, fame, film, removed"),
            ("songs, json_each(recordings)", "list, value ->> 'id'", "list, recording ->> 'id'"),
        ]);
    }
    // The settings, the party and Wordle's games change their shape, and the stamp of the title rules and the daily song's identity their values.
    let document = "iif(name IN ('settings', 'song settings', 'party', 'title rules', 'daily song', 'Wordle settings', 'own words')
        OR name GLOB 'board*' OR name GLOB 'practice*', NULL, name || json)";
    checks.push(same("documents", document));
    for (table, before, after) in checks {
        let new_table = table.split(',').next().unwrap();
        let lost = format!("SELECT {before} FROM old.{table} EXCEPT SELECT {after} FROM main.{new_table}");
        assert!(!db.prepare(&lost).unwrap().exists([]).unwrap(), "{table} has lost a row");
    }
}
