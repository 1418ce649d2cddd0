//! Stores of every format open whole.

use std::fs;

use hunch_harness::app::{Hunch, field_of, search};
use hunch_harness::in_repository;
use hunch_harness::stand_ins::Server;
use hunch_harness::stores::{altered, assert_all_kept, fixture, reference_store};
use serde_json::{Value, json};

use super::{assert_whole, lived_in, restore};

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
        let reopened = Hunch::opening(&fixture(format)).restarted();
        for hunch in [opened, reopened, restored] {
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
    let store = hunch.song_store();
    let songs = store
        .all_songs(2)
        .unwrap()
        .into_iter()
        .map(|stored| json!([stored.listed.recording, stored.listed.by_name]));
    let expected = json!([
        [{"provider": "itunes", "id": "1234", "details": {"preview": "https://a.apple.com/a.m4a"}}, false],
        [{"provider": "file", "id": "/m/100%25 b.mp3"}, false],
        [{"provider": "file", "id": "/m/c.mp3"}, true],
        [null, true],
        [null, true],
    ]);
    assert_eq!(json!(songs.collect::<Vec<_>>()), expected);
    assert!(store.stamps(2).unwrap().is_empty(), "the next rescan reads their years and albums");
}

#[test]
fn the_players_names_and_the_rules_of_older_formats_are_kept() {
    let rules = r#"{"mode":"party","rounds":7,"strict":true,"players":["Ann","Bö"]}"#;
    let settings = |name| {
        format!(
            "UPDATE documents SET json = json_set(json, '$.rules', json('{rules}')) WHERE name = '{name}';"
        )
    };
    for old in [altered(&fixture(1), &settings("settings")), altered(&fixture(4), &settings("song settings"))]
    {
        let hunch = Hunch::opening(&old);
        let songs = hunch.get("song_settings");
        assert_eq!(json!([songs["isParty"], songs["rounds"], songs["strict"]]), json!([true, 7, true]));
        assert_eq!(field_of(&hunch.party()["members"], "name"), ["Ann", "Bö"]);
    }

    // The names that were put aside for guests come before those of the settings.
    let party = r#"{"record":{"way":"allChoose","rounds":10,"played":0,"is_finished":false,"roster":{"members":[],"last_id":2}},
        "room":{"address":"127.0.0.1:7700","code":"BCDFGH","seats":{}},"own_names":["Cy"],"is_on":true}"#;
    let sql = format!("{} INSERT INTO documents VALUES ('party', '{party}')", settings("song settings"));
    let hunch = Hunch::opening(&altered(&fixture(4), &sql));
    hunch.order("end", Value::Null);
    assert_eq!(
        (field_of(&hunch.party()["members"], "name"), hunch.notices()),
        (vec!["Cy".into()], String::new())
    );
}

#[test]
fn format_4s_unfinished_daily_song_is_carried_on() {
    let sql = r#"DELETE FROM dailies; DELETE FROM bans;
        REPLACE INTO documents VALUES ('daily song', json_object('day', 1716, 'lists', json_array(1),
            'song', (SELECT identity FROM songs WHERE title = 'Greensleeves'), 'spent', json('{"misses":2,"hints":["letters"]}')))"#;
    let hunch = Hunch::opening(&altered(&fixture(4), sql)).silenced();
    assert_eq!(hunch.get("library")["isDailyBegun"], true);
    hunch.start_daily();
    assert_eq!(hunch.stage("guessing")["game"]["stage"]["misses"], 2);
    assert_eq!((hunch.pass(1), hunch.notices()), ("Greensleeves".into(), String::new()));
}

#[test]
fn format_4s_party_carries_its_scores_over() {
    let member = |id: u32, name: &str, points: u32| json!({"id": id, "role": "local", "name": name, "colour": id, "team": null, "points": points, "isAway": false});
    let roster = json!({"members": [member(1, "Ann", 1950), member(2, "Ben", 0)], "last_id": 2});
    let record =
        json!({"way": "buzzAndSay", "rounds": 10, "played": 2, "is_finished": false, "roster": roster});
    let party = json!({"record": record, "room": null, "own_names": [], "is_on": true});
    let hunch =
        Hunch::opening(&altered(&fixture(4), &format!("INSERT INTO documents VALUES ('party', '{party}')")));
    assert_eq!(
        (hunch.scores(), hunch.party()["round"].take()),
        (vec![("Ann".into(), 1950), ("Ben".into(), 0)], json!(3))
    );
    assert_eq!(hunch.notices(), "");
}

#[test]
fn format_4s_boards_rules_and_word_files_are_kept() {
    let (grey, green) = (json!(vec!["grey"; 5]), json!(vec!["green"; 5]));
    let sequence = json!({"now": {"boards": {"rows": [{"word": "crane", "colours": [green, grey, grey, grey]}]}, "day": 1716, "colouring": "done", "reached": 0}});
    let own_board = json!({"board": {"rows": [["björn", grey]], "waiting": [green]}, "day": 1716});
    let sql = format!(
        r#"UPDATE documents SET json = json_patch(json, '{{"hard":true,"answers":"classic","game":{{"language":"own"}}}}') WHERE name = 'Wordle settings';
        UPDATE documents SET json = '{{"name":"sv.txt","words":["björn","älska"]}}' WHERE name = 'own words';
        INSERT INTO documents VALUES ('board (with sv.txt)', '{own_board}'), ('boards (Quordle Sequence)', '{sequence}');
        INSERT INTO answers VALUES (1600, 'moist', 0);
        INSERT INTO wordles (daily, day, answer, guesses, hard, game) VALUES
            (1, 1700, 'älska', 'björn älska', 0, 'with sv.txt'), (1, 1700, 'snäll', 'snäll', 0, 'with old.txt')"#
    );
    let hunch = Hunch::opening(&altered(&fixture(4), &sql));
    let game = hunch.solve().open();
    assert_eq!(
        json!([game["guesses"], game["waiting"], game["rules"]["hard"], game["usualRules"]["hard"]]),
        json!([["björn"], [green], true, false])
    );
    assert_reviews_open(&hunch, 1);

    // That file had been replaced by another, and its games come back with it.
    for (words, games) in [("björn hjärt", 0), ("snäll björn", 1)] {
        hunch.will_pick_file("old.txt", words);
        hunch.get("load_words");
        assert_eq!(hunch.past_games().len(), games);
    }
    hunch.choose_game("quordleSequence", "english");
    assert_eq!(hunch.solve().open()["lines"], json!([[1, 0]]));
    hunch.choose_game("wordle", "english");
    assert_eq!(hunch.solve().open()["usualRules"], json!({"hard": true, "answers": "classic"}));
    assert_eq!(
        Vec::from_iter(hunch.wordle_store().known_answers().unwrap().iter().map(|&(day, _)| day)),
        [1600, 1716]
    );
    assert_eq!(hunch.notices(), "");
}

/// Each of so many past games opens with its colours, and with the skill that the stats have.
fn assert_reviews_open(hunch: &Hunch, count: usize) {
    let games = hunch.get("wordle_stats")["games"].take();
    assert_eq!(games.as_array().unwrap().len(), count);
    for game in games.as_array().unwrap() {
        hunch.call("reopen_game", json!({"game": game["id"], "consent": "notAsked"}));
        let review = hunch.reviewed()["review"].take();
        assert!(review["moves"][0]["boards"][0].is_array());
        assert!(game["scores"].is_null() || game["scores"]["skill"] == review["skillScore"]);
    }
}

/// The reference store of a format, once opened as the store and once restored as a backup.
fn opened_and_restored(format: u32) -> [Hunch; 2] {
    let (bytes, restored) = (reference_store(format), Hunch::offline());
    restore(&restored, &bytes).unwrap();
    [Hunch::opening(&bytes), restored].map(|hunch| {
        assert_all_kept(&bytes, &hunch);
        hunch
    })
}

#[test]
#[ignore = "needs the reference data"]
fn the_reference_store_of_format_1_opens_whole() {
    for hunch in opened_and_restored(1) {
        let (wordle, songs) = (hunch.get("wordle_settings")["settings"].take(), hunch.get("song_settings"));
        assert_eq!(
            json!([wordle["highContrast"], songs["volume"], songs["mode"]]),
            json!([true, 35, "snippets"])
        );
        assert_eq!(field_of(&hunch.party()["members"], "name"), ["North", "South"]);
        assert_eq!(hunch.solve().words(), "crane");
        assert_eq!(hunch.board("practice").words(), "slate");
        assert_reviews_open(&hunch, 3);
        hunch.choose_game("wordle", json!({"file": "w.txt"}));
        assert_eq!((hunch.get("word_source")["count"].take(), hunch.notices()), (json!(3), String::new()));
    }
}

#[test]
#[ignore = "needs the reference data"]
fn the_reference_store_of_format_4_opens_whole() {
    for hunch in opened_and_restored(4) {
        let library = hunch.get("library");
        let songs = &library["settings"];
        assert_eq!(
            json!([songs["volume"], songs["isParty"], songs["rounds"], library["isPartyOn"]]),
            json!([40, true, 5, true])
        );
        assert_eq!(
            field_of(&hunch.party()["members"], "name"),
            ["Player 1", "Player 2", "North", "Süd", "West"]
        );
        assert_eq!(hunch.solve().words(), "crane fjord");
        assert_reviews_open(&hunch, 3);
        hunch.choose_game("wordle", "es");
        assert_reviews_open(&hunch, 1);
        assert_eq!(hunch.solve().words(), "sueño");
        for (format, screen, word) in [("quordle", "solve", "glyph"), ("octordle", "practice", "waltz")] {
            hunch.choose_game(format, "english");
            assert_eq!(hunch.board(screen).words(), word);
        }
        assert_eq!(hunch.notices(), "");
    }
}

#[test]
fn a_document_that_cannot_be_read_is_kept_and_reported() {
    let unreadable = r#"{"board":{"rows":"of a kind unknown"}}"#;
    let hunch = Hunch::opening(&altered(
        &fixture(1),
        &format!("UPDATE documents SET json = '{unreadable}' WHERE name = 'board'"),
    ));
    assert_eq!(hunch.solve().enter("moist:BBBBB")["guesses"], json!(["moist"]));
    assert!(hunch.notices().contains("“board” could not be read"), "{}", hunch.notices());
    assert!(hunch.backup().windows(unreadable.len()).any(|bytes| bytes == unreadable.as_bytes()));
    assert_eq!(hunch.board("practice").words(), "qajaq");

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
