//! Formats, backups, and stores that cannot be used. damage.rs has the damaged ones.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde_json::{Value, json};

use super::harness::in_repository;
use super::harness::stand_ins::Server;
use super::host::FakeHost;
use super::review::reviewed;
use super::{FIRST_DAY, Hunch, field_of, nowhere, pasted, search};

pub fn both_games_play(hunch: &Hunch) {
    hunch.call("edit_board", json!({"edit": {"kind": "clear"}}));
    assert_eq!(hunch.enter("crane:GGGGG")["state"]["kind"], "won");
    hunch.set_songs("volume", json!(0));
    hunch.start_game();
    assert_ne!(hunch.pass(1), hunch.pass(2));
}

/// A store with something of everything, as `fixtures/store-N.db` were made.
pub fn lived_in() -> Hunch {
    let hunch = Hunch::offline();
    hunch.set_songs("mode", json!("daily"));
    hunch.start_game();
    hunch.stage("guessing");
    hunch.act(1, "pass");
    hunch.act(1, "hold");
    hunch.call("ban_song", json!({"round": 1}));
    hunch.add(pasted("Björk - Jóga\n=LOVE - 桜"));
    hunch.enter("crane:BBGGB gland:GGGGG");
    hunch.set_wordle("practiceHard", json!(true));
    hunch.call("guess_practice", json!({"row": 0, "word": "qajaq"}));
    hunch.will_pick_file("own.txt", "zebra");
    hunch.get("load_words");
    hunch.call("review_board", json!({"answer": null, "consent": "notAsked"}));
    reviewed(&hunch);
    hunch
}

pub fn assert_whole(hunch: &Hunch) {
    let (library, songs) = (hunch.get("library"), hunch.get("song_stats"));
    assert_eq!(field_of(&library["lists"], "name"), ["Starter pack", "My songs"]);
    assert_eq!(hunch.titles(&json!(2)), ["Jóga", "桜"]);
    assert_eq!((&songs["rounds"], songs["banned"].as_array().unwrap().len()), (&json!(1), 1));
    assert_eq!(hunch.services().store.daily_results().unwrap(), [(1716, false)]);
    assert_eq!(hunch.services().store.answers(false).unwrap(), [(1716, "gland".parse().unwrap())]);
    assert_eq!(library["settings"]["rules"]["mode"], "daily");
    assert_eq!(field_of(&hunch.get("open_board")["rows"], "word"), ["crane", "gland"]);
    let practice = hunch.get("open_practice");
    assert_eq!(
        (field_of(&practice["rows"], "word"), &practice["nextIsHard"]),
        (vec!["qajaq".into()], &json!(true))
    );
    assert_eq!(hunch.get("word_source")["file"], "own.txt");
    assert_eq!(hunch.get("wordle_stats")["daily"]["spread"][1], 1);
}

pub fn restore(hunch: &Hunch, backup: &[u8]) -> Result<Value, Value> {
    hunch.will_pick_file("backup.db", backup);
    hunch.try_call("restore", json!({"consent": "notAsked"}))
}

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

#[test]
fn a_store_of_each_format_opens_whole_as_a_store_and_as_a_backup() {
    let current = lived_in().backup();
    let latest = u32::from_be_bytes(current[60..64].try_into().unwrap());
    let path = in_repository(&format!("tests/fixtures/store-{latest}.db"));
    if !path.exists() {
        fs::write(&path, &current).unwrap();
        panic!("{path:?} was missing, and has been written");
    }
    for format in 1..=latest {
        let (opened, restored) = (Hunch::opening(&fixture(format)), Hunch::offline());
        restore(&restored, &fixture(format)).unwrap();
        for hunch in [opened.restarted(), opened, restored] {
            assert_whole(&hunch);
            assert_eq!(hunch.notices(), "");
        }
    }
}

#[test]
fn each_kind_of_song_of_format_1_becomes_a_recording() {
    let songs = "INSERT INTO songs (list, key, name_key, title, artist, source, location, store_id, preview, removed) VALUES
        (2, 1, 'a', 'A', 'X', 'store', NULL, 1234, 'https://a.apple.com/a.m4a', 0),
        (2, 2, 'b', 'B', 'X', 'file', CAST('/m/100% b.mp3' AS BLOB), 0, NULL, 0),
        (2, 3, 'c', 'C', 'X', 'entry', CAST('/m/c.mp3' AS BLOB), 0, NULL, 0),
        (2, 4, 'd', 'D', 'X', 'file', CAST('/m/d.mp3' AS BLOB), 0, NULL, 1);
        INSERT INTO files VALUES (2, CAST('/m/100% b.mp3' AS BLOB), 7, 2)";
    let hunch = Hunch::opening(&altered(&fixture(1), songs));
    let store = &hunch.services().store;
    let songs =
        store.all_songs(2).unwrap().into_iter().map(|(_, listed)| json!([listed.recordings, listed.by_name]));
    let expected = json!([
        [[{"provider": "itunes", "id": "1234", "details": {"preview": "https://a.apple.com/a.m4a"}}], false],
        [[{"provider": "file", "id": "/m/100%25 b.mp3"}], false],
        [[{"provider": "file", "id": "/m/c.mp3"}], true],
        [[], true],
        [[], true],
    ]);
    assert_eq!(json!(songs.collect::<Vec<_>>()), expected);
    assert!(store.stamps(2).unwrap().is_empty(), "the next rescan reads their years and albums");
}

#[test]
#[ignore = "needs the reference data"]
fn the_reference_store_opens_whole_as_a_store_and_as_a_backup() {
    let bytes = fs::read(in_repository("../shared/stores/format-1.db")).unwrap();
    let (opened, restored) = (Hunch::opening(&bytes), Hunch::offline());
    restore(&restored, &bytes).unwrap();
    let old = opened.path("old.db");
    fs::write(&old, &bytes).unwrap();
    for hunch in [&opened, &restored] {
        let db = rusqlite::Connection::open(hunch.path("data/hunch.db")).unwrap();
        db.execute("ATTACH ? AS old", [old.to_str()]).unwrap();
        let songs = (
            "id, list, key, title, artist, seconds, removed, missing, preview, artwork, link FROM old.songs",
            "id, list, identity, title, artist, seconds, removed, missing, recordings ->> '$[0].details.preview',
             recordings ->> '$[0].details.artwork', recordings ->> '$[0].details.link' FROM main.songs",
        );
        let same = ["rounds", "bans", "dailies", "answers", "roots"]
            .map(|table| (format!("* FROM old.{table}"), format!("* FROM main.{table}")));
        let wordles =
            ("* FROM old.wordles", "id, daily, day, answer, guesses, hard, skill, luck FROM main.wordles");
        // The starter pack, which is list 1, grows with the app.
        let lists = (
            "id, name, chosen, deleted, iif(id = 1, 0, songs) FROM old.lists",
            "id, name, chosen, deleted, iif(id = 1, 0, songs) FROM main.lists",
        );
        let changed = [lists, songs, wordles].map(|(before, after)| (before.into(), after.into()));
        for (before, after) in same.into_iter().chain(changed) {
            assert!(
                !db.prepare(&format!("SELECT {before} EXCEPT SELECT {after}")).unwrap().exists([]).unwrap(),
                "{before}"
            );
        }
        let (wordle, songs) = (hunch.get("wordle_settings")["settings"].take(), hunch.get("song_settings"));
        assert_eq!(
            json!([wordle["highContrast"], songs["volume"], songs["rules"]["players"]]),
            json!([true, 35, ["North", "South"]])
        );
        assert_eq!(field_of(&hunch.party()["members"], "name"), ["North", "South"]);
        assert_eq!(field_of(&hunch.get("open_board")["rows"], "word"), ["crane"]);
        assert_eq!(field_of(&hunch.get("open_practice")["rows"], "word"), ["slate"]);
        assert_eq!((hunch.get("word_source")["count"].take(), hunch.notices()), (json!(3), String::new()));
    }
}

#[test]
fn a_backup_restores_everything_and_keeps_what_it_replaces() {
    let (backup, new) = (lived_in().backup(), Hunch::offline());
    new.call("create_list", json!({"name": "Replaced"}));
    let foreign = altered(b"", "CREATE TABLE pairs (a TEXT, b TEXT); INSERT INTO pairs VALUES ('a', 'b')");
    for bad in [&b"words"[..], b"", &foreign] {
        super::assert_failure(&restore(&new, bad).unwrap_err(), "not a Hunch backup");
    }
    new.will_pick(&new.path("missing.db"));
    new.refuses("restore", json!({"consent": "notAsked"}), "The backup could not be read");
    let kept = restore(&new, &backup).unwrap();
    assert_whole(&new);
    assert_whole(&new.restarted());
    let replaced = Hunch::opening(&fs::read(kept.as_str().unwrap()).unwrap());
    assert_eq!(replaced.get("library")["lists"][1]["name"], "Replaced");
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
fn a_document_that_cannot_be_read_is_kept_and_reported() {
    let unreadable = r#"{"board":{"rows":"of a kind unknown"}}"#;
    let hunch = Hunch::opening(&altered(
        &fixture(1),
        &format!("UPDATE documents SET json = '{unreadable}' WHERE name = 'board'"),
    ));
    assert_eq!(field_of(&hunch.enter("moist:BBBBB")["rows"], "word"), ["moist"]);
    assert!(hunch.notices().contains("“board” could not be read"), "{}", hunch.notices());
    assert!(hunch.backup().windows(unreadable.len()).any(|bytes| bytes == unreadable.as_bytes()));
    assert_eq!(field_of(&hunch.get("open_practice")["rows"], "word"), ["qajaq"]);

    hunch.call("dismiss_notice", json!({"id": hunch.get("notices")["notices"][0]["id"]}));
    assert_eq!(hunch.notices(), "");
}

#[test]
fn damaged_cached_replies_are_replaced_without_a_word() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    fs::write(hunch.path("data/replies.db"), vec![0xAB; 8192]).unwrap();
    for _ in 0..2 {
        assert_eq!(hunch.add(search("madonna"))["total"], 3);
    }
    assert_eq!((itunes.requests().len(), hunch.notices()), (1, String::new()));
}

#[test]
fn a_newer_store_is_left_untouched() {
    let bytes = altered(&fixture(1), "PRAGMA user_version = 99");
    let hunch = Hunch::opening(&bytes);
    assert!(hunch.notices().contains("newer Hunch"));
    both_games_play(&hunch);
    assert_eq!(fs::read(hunch.path("data/hunch.db")).unwrap(), bytes);
    super::assert_failure(&restore(&Hunch::offline(), &bytes).unwrap_err(), "newer Hunch");
}

#[test]
fn games_go_on_with_a_message_when_nothing_can_be_written() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("data"), "a file where the folder should be").unwrap();
    let hunch = Hunch::start(Arc::new(dir), &nowhere(), FakeHost::on(FIRST_DAY));
    assert!(hunch.notices().contains("nothing will be kept"));
    both_games_play(&hunch);

    let hunch = Hunch::offline();
    hunch.services().store.pragma("max_page_count = 1");
    let many: String = (0..5000).map(|song| format!("A - Song {song}\n")).collect();
    hunch.fails_to_add(pasted(&many), "disk is full");
    hunch.services().store.pragma("query_only = ON");
    both_games_play(&hunch);
    assert!(hunch.notices().contains("cannot write"));
}
