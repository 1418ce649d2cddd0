use std::fs;
use std::sync::Arc;

use serde_json::json;

use super::harness::in_repository;
use super::{Hunch, field_of, pasted};

fn opening(bytes: &[u8]) -> Hunch {
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir(dir.path().join("data")).unwrap();
    fs::write(dir.path().join("data/hunch.db"), bytes).unwrap();
    Hunch::start(Arc::new(dir), &Hunch::offline().service, jiff::civil::date(2026, 3, 1))
}

fn notice(hunch: &Hunch) -> String {
    hunch.get("start_up")["notice"].as_str().unwrap_or_default().into()
}

fn both_games_play(hunch: &Hunch) {
    assert_eq!(hunch.enter("crane:GGGGG")["state"]["kind"], "won");
    hunch.start_game();
    assert_ne!(hunch.pass(1), hunch.pass(2));
}

/// A store with something in every table, as `fixtures/store-N.db` were made.
fn lived_in() -> Hunch {
    let hunch = Hunch::offline();
    hunch.set("/rules/mode", json!("daily"));
    hunch.start_game();
    hunch.stage("guessing");
    hunch.act(1, "pass");
    hunch.call("ban_song", json!({"round": 1}));
    hunch.add(pasted("Björk - Jóga\n=LOVE - 桜"));
    hunch.enter("crane:BBGGB gland:GGGGG");
    hunch.call("new_practice", json!({"hard": true}));
    hunch.call("guess_practice", json!({"row": 0, "word": "qajaq"}));
    hunch.will_pick_file("own.txt", "zebra");
    hunch.get("load_words");
    hunch.call("review_game", json!({"game": {"kind": "daily", "guesses": "crane gland", "answer": "", "date": "", "hard": false, "classic": true, "counts": true}}));
    hunch.update("review", |review| review["done"] == true);
    hunch
}

fn assert_whole(hunch: &Hunch) {
    let (library, songs) = (hunch.get("library"), hunch.get("song_stats"));
    assert_eq!(field_of(&library["lists"], "name"), ["Starter pack", "My songs"]);
    assert_eq!(hunch.titles(&json!(2)), ["Jóga", "桜"]);
    assert_eq!((&songs["rounds"], songs["banned"].as_array().unwrap().len()), (&json!(1), 1));
    assert_eq!(hunch.app.store.daily_results().unwrap(), [(1716, false)]);
    assert_eq!(hunch.app.store.answers(false).unwrap(), [(1716, "gland".parse().unwrap())]);
    assert_eq!(hunch.get("start_up")["settings"]["rules"]["mode"], "daily");
    assert_eq!(field_of(&hunch.get("open_board")["rows"], "word"), ["crane", "gland"]);
    assert_eq!(field_of(&hunch.get("open_practice")["rows"], "word"), ["qajaq"]);
    assert_eq!(hunch.get("word_source")["file"], "own.txt");
    assert_eq!(hunch.get("wordle_stats")["daily"]["spread"][1], 1);
}

#[test]
fn a_store_of_each_version_opens_whole() {
    let current = lived_in().app.store.back_up().unwrap();
    let latest = u32::from_be_bytes(current[60..64].try_into().unwrap());
    for version in 1..=latest {
        let path = in_repository(&format!("tests/fixtures/store-{version}.db"));
        if !path.exists() && version == latest {
            fs::write(&path, &current).unwrap();
            panic!("{path:?} was missing, and has been written");
        }
        let hunch = opening(&fs::read(path).unwrap());
        assert_eq!(notice(&hunch), "");
        assert_whole(&hunch);
    }
}

#[test]
fn a_backup_restores_everything_and_keeps_what_it_replaces() {
    let (old, new) = (lived_in(), Hunch::offline());
    old.get("back_up");
    let backup = old.host.saved.lock().clone();
    new.call("create_list", json!({"name": "Replaced"}));
    for bad in [&b"words"[..], b"", &backup[..backup.len() / 2]] {
        new.will_pick_file("bad.db", bad);
        new.refuses("restore", json!({}), "not a Hunch backup");
    }
    new.will_pick_file("backup.db", &backup);
    let kept = new.get("restore");
    assert_whole(&new);
    assert_whole(&new.restarted());
    assert_eq!(
        opening(&fs::read(kept.as_str().unwrap()).unwrap()).get("library")["lists"][1]["name"],
        "Replaced"
    );
}

#[test]
fn a_damaged_store_is_set_aside_whenever_the_damage_is_met() {
    let hunch = opening(b"this was a store once, but is no longer");
    assert!(notice(&hunch).contains("hunch-damaged-1.db"));
    assert_eq!(
        fs::read(hunch.path("data/hunch-damaged-1.db")).unwrap(),
        b"this was a store once, but is no longer"
    );
    both_games_play(&hunch);
    assert_eq!(notice(&hunch.restarted()), "");

    hunch.add(pasted(&(0..5000).map(|song| format!("A - Song {song}\n")).collect::<String>()));
    let mut bytes = hunch.app.store.back_up().unwrap();
    let middle = bytes.len() / 2 / 4096 * 4096;
    bytes[middle..middle + 40 * 4096].fill(0xAB);
    let hunch = opening(&bytes);
    hunch.refuses("export_list", json!({"list": 2}), "set aside as");
    hunch.update("notice", |notice| notice.as_str().unwrap().contains("hunch-damaged-1.db"));
    assert!(notice(&hunch).contains("hunch-damaged-1.db"));
    assert_eq!(fs::read(hunch.path("data/hunch-damaged-1.db")).unwrap(), bytes);
    both_games_play(&hunch);
}

#[test]
fn a_newer_store_is_left_untouched() {
    let mut bytes = lived_in().app.store.back_up().unwrap();
    bytes[63] = 99;
    let hunch = opening(&bytes);
    assert!(notice(&hunch).contains("newer Hunch"));
    both_games_play(&hunch);
    assert_eq!(fs::read(hunch.path("data/hunch.db")).unwrap(), bytes);
}

#[test]
fn games_go_on_with_a_message_when_nothing_can_be_written() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("data"), "a file where the folder should be").unwrap();
    let hunch = Hunch::start(Arc::new(dir), &Hunch::offline().service, jiff::civil::date(2026, 3, 1));
    assert!(notice(&hunch).contains("nothing will be kept"));
    both_games_play(&hunch);

    let hunch = Hunch::offline();
    hunch.app.store.pragma("max_page_count = 1");
    let many: String = (0..5000).map(|song| format!("A - Song {song}\n")).collect();
    hunch.refuses("add_songs", json!({"list": null, "origin": pasted(&many)}), "disk is full");
    hunch.app.store.pragma("query_only = ON");
    both_games_play(&hunch);
    hunch.update("notice", |notice| notice.as_str().unwrap().contains("cannot write"));
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_utf8_is_kept_exactly() {
    use std::os::unix::ffi::OsStrExt;

    use hunch_quiz::{Song, Source, Title};

    let hunch = Hunch::offline();
    let store = &hunch.app.store;
    let song = Song::new(
        Title::new("Café").unwrap(),
        "",
        Source::File(std::ffi::OsStr::from_bytes(b"/m/caf\xE9.mp3").into()),
    );
    let (list, ..) = store
        .add_songs(None, &crate::store::Additions { songs: vec![song.clone()], ..Default::default() })
        .unwrap();
    assert_eq!(store.songs(&[list], "", 0, 1).unwrap()[0].1, song);
}
