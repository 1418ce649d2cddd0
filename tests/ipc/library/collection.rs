//! Browsing the library, and the lists that sources become.

use hunch_harness::app::{Hunch, field_of, pasted};
use hunch_harness::audio::tagged_tone;
use serde_json::{Value, json};

const TABLE: &str = "Title,Artist,Album,Year,Genre
    Jóga,Björk,Homogenic,1997,Electronic
    Hunter,BJÖRK,Homogenic,1997,electronic
    Human Behaviour,Björk,Debut,1993,Pop
    100% Pure Love,Crystal Waters,Storyteller,2004,Pop
    Nameless,,,,";

#[test]
fn songs_are_searched_and_grouped_by_title_artist_album_genre_and_decade() {
    let hunch = Hunch::offline();
    hunch.add(pasted(TABLE));
    let titles = |text, within: Value| {
        field_of(
            &hunch.call("list_titles", json!({"containing": text, "within": within, "skip": 0}))["entries"],
            "title",
        )
    };
    assert_eq!(titles("bjork HU", json!([])), ["Human Behaviour", "Hunter"]);
    assert_eq!(titles("homogen", json!([])), ["Hunter", "Jóga"]);
    assert_eq!(titles("'; DROP TABLE songs; --", json!([])), [""; 0]);
    let groups = |by, within: Value| {
        let groups = hunch
            .call("list_groups", json!({"containing": "", "within": within, "by": by, "skip": 0}))["groups"]
            .take();
        let describe =
            |pair: &Value| format!("{} {}", pair[0]["name"].as_str().unwrap().to_lowercase(), pair[1]);
        groups.as_array().unwrap().iter().map(describe).collect::<Vec<_>>()
    };
    assert_eq!(groups("artist", json!([])), ["björk 3", "crystal waters 1"]);
    assert_eq!(groups("genre", json!([])), ["electronic 2", "pop 2"]);
    assert_eq!(groups("decade", json!([])), ["1990 3", "2000 1"]);
    let [bjork, pop] =
        [("artist", "Björk"), ("genre", "Pop")].map(|(facet, name)| json!({"facet": facet, "name": name}));
    assert_eq!(groups("album", json!([bjork])), ["debut 1", "homogenic 2"]);
    assert_eq!(titles("", json!([bjork, pop, {"facet": "decade", "name": "1990"}])), ["Human Behaviour"]);
}

#[test]
fn all_lists_are_browsed_as_one_with_each_song_once() {
    let hunch = Hunch::offline();
    hunch.will_pick_file("First.txt", "Toto - Rosanna\nAbba - Fernando");
    hunch.will_pick_file("Second.txt", "Toto - Africa\nToto - Rosanna");
    hunch.add(json!({"kind": "files"}));
    assert_eq!(hunch.titles(&Value::Null), ["Africa", "Fernando", "Rosanna"]);
    let artists = hunch.call("list_groups", json!({"containing": "toto", "by": "artist", "skip": 0}));
    assert_eq!(artists["groups"][0][1], 2);
}

#[test]
fn a_song_in_two_ticked_lists_plays_from_the_sources_of_both() {
    let hunch = Hunch::offline();
    for (folder, pitch) in [("first", 440), ("second", 660)] {
        tagged_tone(&hunch.path(folder).join("1.mp3"), pitch, "Toto", "Africa");
        hunch.add_folder(&Value::Null, &hunch.path(folder));
    }
    std::fs::write(hunch.path("first/1.mp3"), "damaged").unwrap();
    hunch.start_game();
    assert_eq!(hunch.pass(1), "Africa");
}

#[test]
fn a_folder_and_a_playlist_each_become_a_list_by_their_own_name() {
    let hunch = Hunch::offline();
    for folder in ["a/Jazz", "b/Jazz"] {
        tagged_tone(&hunch.path(folder).join("1.mp3"), 440, "A", folder);
        hunch.add_folder(&Value::Null, &hunch.path(folder));
    }
    hunch.will_pick_file("Summer.txt", "A - One");
    hunch.will_pick(&hunch.path("a/Jazz/1.mp3"));
    assert_eq!(hunch.add(json!({"kind": "files"}))["lists"], 2);
    let names = field_of(&hunch.get("library")["lists"], "name");
    assert_eq!(names, ["Traditional and classical tunes", "Jazz", "Jazz (2)", "Summer", "My songs"]);
}

#[test]
fn a_file_of_several_playlists_asks_which_and_a_link_says_what_to_do() {
    let hunch = Hunch::offline();
    hunch.will_pick_file(
        "all.csv",
        "Track name,Artist name,Playlist name\nOne,A,Gym\nTwo,B,Sleep\nThree,C,Car\nFour,D,Gym\n",
    );
    let id = hunch.queue(&Value::Null, json!({"kind": "files"}));
    hunch.import_when(&id, &["asking"]);
    assert_eq!(hunch.get("library")["lists"].as_array().unwrap().len(), 1);
    hunch.refuses("choose_playlists", json!({"id": id, "chosen": []}), "at least one");
    let list = hunch.choose_offers(&id, &["Gym", "Car"])["list"].take();
    assert_eq!(
        field_of(&hunch.get("library")["lists"], "name"),
        ["Traditional and classical tunes", "Gym", "Car"]
    );
    assert_eq!(hunch.titles(&list), ["Four", "One"]);
    hunch.refuses("choose_playlists", json!({"id": id, "chosen": ["all.csv/1"]}), "outOfTurn");

    let link = "https://open.spotify.com/playlist/37i9dQZF1DXcBWIGoYBM5M";
    for origin in [pasted(link), hunch_harness::app::search(link)] {
        hunch.fails_to_add(origin, "it is a link");
    }
}

#[test]
fn a_playlists_file_that_cannot_play_is_passed_over_with_its_true_reason() {
    let hunch = Hunch::offline();
    hunch.set_songs("shops", json!("deezer"));
    hunch_harness::audio::encode(&hunch.path("film.m4a"), "sine=d=12", &["-ac", "6"]);
    hunch.will_pick_file("list.m3u", "#EXTM3U\n#EXTINF:12,A - Surround\nfilm.m4a\n");
    hunch.add(json!({"kind": "files"}));
    hunch.start_game();
    let passed_over = hunch.stage("over")["ending"]["notFound"][0].take();
    assert_eq!(passed_over, "A – Surround: it is surround-sound AAC, which Hunch cannot play");
}

#[test]
fn removing_a_song_from_all_lists_takes_it_from_each_and_undo_puts_back_only_those() {
    let hunch = Hunch::offline();
    for name in ["One", "Two", "Three"] {
        hunch.will_pick_file(&format!("{name}.txt"), "Toto - Africa\nToto - Rosanna");
    }
    hunch.add(json!({"kind": "files"}));
    let sizes = || [2, 3, 4].map(|list| hunch.titles(&json!(list)).len());
    hunch.remove(&json!(4), "Africa");
    let copies =
        hunch.call("remove_song", json!({"list": null, "song": hunch.song_id(&Value::Null, "Africa")}));
    assert_eq!((sizes(), hunch.titles(&Value::Null)), ([1, 1, 1], vec!["Rosanna".into()]));
    hunch.call("put_back_song", json!({"copies": copies}));
    assert_eq!(sizes(), [2, 2, 1]);
}

#[test]
fn albums_of_one_name_are_each_their_artists_and_a_song_is_found_on_each_of_its_albums() {
    let hunch = Hunch::offline();
    hunch.add(pasted(
        "Title,Artist,Album,Album artist
         Waterloo,ABBA,Greatest Hits,
         Bicycle Race,Queen,Greatest Hits,
         Under Pressure,Queen & David Bowie,Greatest Hits,
         Waterloo,ABBA,Party,Various Artists
         Africa,Toto,Party,Various Artists",
    ));
    let albums =
        hunch.call("list_groups", json!({"containing": "", "by": "album", "skip": 0}))["groups"].take();
    let songs_on = |album: &Value| {
        field_of(
            &hunch.call("list_titles", json!({"containing": "", "within": [album[0]], "skip": 0}))["entries"],
            "title",
        )
        .join(", ")
    };
    let songs: Vec<String> = albums.as_array().unwrap().iter().map(songs_on).collect();
    assert_eq!(songs, ["Waterloo", "Bicycle Race, Under Pressure", "Africa, Waterloo"]);
}
