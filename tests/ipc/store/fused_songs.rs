//! The migration parts what format 4 had made one song of.

use std::path::Path;

use hunch_harness::app::{Hunch, field_of, pasted, search, starting};
use hunch_harness::audio::tagged_tone;
use hunch_harness::host::FakeHost;
use hunch_harness::stand_ins::{Server, results};
use hunch_harness::stores::{altered, fixture};
use hunch_harness::until;
use hunch_quiz::{Song, Title};
use serde_json::{Value, json};

/// The identity that the rows of these tests share.
const FUSED: u32 = 77;

fn row(list: u32, artist: &str, title: &str, recordings: Value) -> String {
    format!(
        "INSERT OR IGNORE INTO lists (id, name) VALUES ({list}, 'List {list}');
         INSERT INTO songs (list, identity, match_key, name_key, title, artist, recordings, by_name)
         VALUES ({list}, {FUSED}, 0, '', '{title}', '{artist}', '{recordings}', {});",
        recordings == json!([])
    )
}

fn scanned_row(list: u32, artist: &str, title: &str, files: &[&Path]) -> String {
    let recordings = files.iter().map(|file| json!({"provider": "file", "id": file})).collect();
    let mut sql = row(list, artist, title, recordings);
    for &file in files {
        let stamp =
            hunch_sources::files::scan(&[file.into()], &Default::default(), &|_, _| true).unwrap().read[0]
                .stamp
                .0;
        let [file, folder] =
            [file, file.parent().unwrap()].map(|path| format!("CAST('{}' AS BLOB)", path.display()));
        sql += &format!(
            "INSERT INTO files VALUES ({list}, {file}, 0, {stamp}, {FUSED}, 1, 3); REPLACE INTO roots VALUES ({list}, {folder});"
        );
    }
    sql
}

fn aliases(artist: &str, titles: [&str; 2]) -> String {
    let keys = titles.map(|title| Song::new(Title::new(title).unwrap(), artist).key(None).0);
    keys.map(|key| format!("REPLACE INTO identities VALUES ({key}, {FUSED});")).concat()
}

fn opening(sql: &str, service: &str) -> Hunch {
    let dir = tempfile::tempdir().unwrap();
    std::fs::create_dir(dir.path().join("data")).unwrap();
    std::fs::write(
        dir.path().join("data/hunch.db"),
        altered(&fixture(4), &format!("DELETE FROM bans; {sql}")),
    )
    .unwrap();
    Hunch::start(dir.into(), service, FakeHost::on(hunch_harness::app::FIRST_DAY)).silenced()
}

#[test]
fn a_pack_gets_its_lost_song_back_and_each_part_keeps_the_ban() {
    let (music, artist) = (tempfile::tempdir().unwrap(), "Michael Jackson");
    let files = [("Beat It", 400), ("Billie Jean", 600)].map(|(title, pitch)| {
        let path = music.path().join(format!("{title}.mp3"));
        tagged_tone(&path, pitch, artist, title);
        path
    });
    let sql = [
        "INSERT INTO lists (id, name, pack) VALUES (9, '80s hits', '80s');".into(),
        row(9, artist, "Beat It", json!([])),
        scanned_row(3, artist, "Beat It", &[&files[0], &files[1]]),
        aliases(artist, ["Beat It", "Billie Jean"]),
        format!("INSERT INTO bans VALUES ({FUSED}, 'Beat It', '{artist}')"),
    ];
    let hunch = opening(&sql.concat(), &hunch_harness::ports::nowhere());
    until("each file has its own names", || hunch.titles(&json!(3)) == ["Beat It", "Billie Jean"]);
    assert_eq!(hunch.banned(), ["Beat It", "Billie Jean"]);
    let size = hunch_sources::packs::named("80s").unwrap().size() as u64;
    assert_eq!(hunch.play_only(json!({"pack": "80s"})), size - 2);
    for song in hunch.get("song_stats")["banned"].as_array().unwrap() {
        hunch.call("unban_song", json!({"song": song["identity"]}));
    }
    assert_eq!(hunch.play_only(json!({"pack": "80s"})), size);
}

#[test]
fn a_shops_song_that_a_files_correction_renamed_plays_under_its_own_names_again() {
    let (music, itunes) = (tempfile::tempdir().unwrap(), Server::itunes());
    let file = music.path().join("1.mp3");
    tagged_tone(&file, 500, "Madonna", "Vogue");
    let preview = json!({"preview": itunes.url() + "/preview/0"});
    let sql = [
        scanned_row(3, "Toto", "Africa", &[&file]),
        row(4, "Toto", "Africa", json!([{"provider": "itunes", "id": "100", "details": preview}])),
        format!("INSERT INTO corrections VALUES ({FUSED}, 'Africa', 'Toto', NULL)"),
    ];
    let hunch = opening(&sql.concat(), &itunes.url());
    hunch.set_songs("explicit", json!(true));
    hunch.play_only(json!({"list": 4}));
    assert_eq!(hunch.pass(1), "Vogue");
    hunch.rescan(&json!(3));
    assert_eq!([3, 4].map(|list| hunch.titles(&json!(list))), [["Africa"], ["Vogue"]]);
}

#[test]
fn a_shops_song_without_a_mark_is_asked_about_before_it_plays() {
    let itunes = Server::itunes();
    let recording =
        json!([{"provider": "itunes", "id": "100", "details": {"preview": itunes.url() + "/preview/0"}}]);
    let hunch = opening(&row(3, "Madonna", "Vogue", recording), &itunes.url());
    let mut rude = itunes.row(0);
    rude["trackExplicitness"] = json!("explicit");
    itunes.instead("/lookup", 1, results(vec![rude]));
    hunch.play_only(json!({"list": 3}));
    assert_eq!(hunch.stage("over")["ending"]["isASetting"], true);
    assert!(itunes.requests().iter().all(|request| request.starts_with("/lookup")));

    // Once it is known to be clean, it is not asked about again.
    for _ in 0..2 {
        hunch.call("start_game", starting("chosen"));
        assert_eq!(hunch.pass(1), "Vogue");
    }
    assert_eq!(itunes.requests().iter().filter(|request| request.starts_with("/lookup")).count(), 2);
}

#[test]
fn an_old_entry_is_recognised_when_it_is_added_again() {
    let itunes = Server::itunes();
    let sql = row(2, "Madonna", "Vogue!", json!([{"provider": "itunes", "id": "100"}]))
        + &format!("INSERT INTO corrections VALUES ({FUSED}, 'Vogue!', 'Madonna', NULL)");
    let hunch = opening(&sql, &itunes.url());
    for origin in [search("vogue"), pasted("Björk - Jóga")] {
        let outcome = hunch.add(origin);
        assert_eq!((&outcome["added"], &outcome["notes"]), (&json!(0), &json!([])));
    }
    let entries = hunch.call("list_titles", json!({"list": 2, "containing": "", "skip": 0}));
    assert_eq!(field_of(&entries["entries"], "title"), ["Jóga", "Vogue!", "桜"]);
}
