use hunch_harness::app::{Hunch, field_of, pasted, search};
use hunch_harness::audio::tagged_tone;
use hunch_harness::stand_ins::{Server, results, throttled};
use lofty::prelude::*;
use lofty::tag::{ItemValue, TagItem};
use serde_json::json;
use wiremock::ResponseTemplate;

#[test]
fn each_fault_of_a_search_has_its_message_and_leaves_the_list_alone() {
    Hunch::offline().fails_to_add(search("abba"), "iTunes could not be reached");
    for (reply, message) in [
        (throttled(30), "Try again in 30 seconds"),
        (ResponseTemplate::new(403), "limiting how often"),
        (ResponseTemplate::new(200).set_body_string("<html>"), "a web page"),
        (ResponseTemplate::new(400), "no store in the country"),
        (ResponseTemplate::new(503), "error 503"),
        (results(Vec::new()), "no songs for 'abba'"),
    ] {
        let itunes = Server::itunes();
        let hunch = Hunch::served_by(&itunes.url());
        let list = hunch.add(search("madonna"))["list"].take();
        itunes.instead("/search", 1, reply);
        hunch.fails_to_add(search("abba"), message);
        assert_eq!(hunch.titles(&list).len(), 3);
    }
}

#[test]
fn searches_carry_the_options_and_are_cached() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    hunch.set_songs("country", json!("jp"));
    hunch.set_songs("explicit", json!(false));
    hunch.set_songs("artistsOnly", json!(true));
    hunch.add(search("madonna"));
    let hunch = hunch.restarted();
    assert_eq!(hunch.add(search("madonna"))["added"], 0);
    hunch.add(json!({"kind": "chart", "id": 14}));
    let search =
        "/search?term=madonna&media=music&entity=song&country=JP&limit=200&explicit=No&attribute=artistTerm";
    let which_are_explicit = "/lookup?id=100%2C101%2C102%2C103%2C104&entity=song&country=JP";
    assert_eq!(itunes.requests(), [search, "/jp/rss/topsongs/limit=100/genre=14/json?", which_are_explicit]);
}

#[test]
fn one_song_appears_once_and_imitations_only_when_asked_for() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    let text = "Beyoncé - Déjà Vu (Remastered)\nBEYONCE & Jay-Z - Deja Vu\n薛之谦 - 演员\n薛之謙 - 演員\nOlivia Rodrigo - deja vu\nA - Suite - Largo\nA - Suite - Presto";
    assert_eq!(
        hunch.titles(&hunch.add(pasted(text))["list"]),
        ["Deja Vu", "deja vu", "Suite - Largo", "Suite - Presto", "演员"]
    );
    let mut karaoke = itunes.row(0);
    karaoke["trackCensoredName"] = json!("Vogue (In the Style of Madonna) [Karaoke Version]");
    itunes.instead("/search", 2, results(vec![karaoke]));
    hunch.fails_to_add(search("vogue"), "no songs");
    assert_eq!(hunch.add(search("vogue karaoke"))["added"], 1);
}

#[test]
fn lists_are_made_renamed_trimmed_deleted_and_exported_whole() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    let list = hunch.call("create_list", json!({"name": "Party"}));
    hunch.refuses("create_list", json!({"name": "PARTY"}), "already");
    hunch.call("create_list", json!({"name": "Été"}));
    hunch.refuses("create_list", json!({"name": "ÉTÉ"}), "already");
    hunch.call("delete_list", json!({"list": 3}));
    hunch.refuses("rename_list", json!({"list": list, "name": "Traditional and classical tunes"}), "already");
    hunch.refuses("rename_list", json!({"list": list, "name": " "}), "needs a name");
    hunch.refuses("delete_list", json!({"list": 1}), "no longer there");
    hunch.call("rename_list", json!({"list": list, "name": "'; DROP TABLE songs"}));
    for origin in [pasted("=LOVE - +1\nOops - Gone"), search("vogue")] {
        hunch.add_to(&list, origin);
    }
    let gone = hunch.call("list_titles", json!({"list": list, "containing": "GON", "skip": 0}))["entries"][0]
        ["id"]
        .take();
    let size = || hunch.call("open_list", json!({"list": list}))["list"]["songs"].take();
    hunch.call("remove_song", json!({"list": list, "song": gone}));
    assert_eq!(size(), 2);
    hunch.call(
        "put_back_song",
        json!({"copies": hunch.call("removed_songs", json!({"list": list}))[0]["copies"]}),
    );
    assert_eq!(size(), 3);
    hunch.call("delete_list", json!({"list": list}));
    assert_eq!(field_of(&hunch.get("library")["lists"], "name"), ["Traditional and classical tunes"]);
    hunch.call("bring_back_list", json!({"list": list}));

    for list in [list, json!(1)] {
        hunch.call("export_list", json!({"list": list}));
        let (exported, other) = (hunch.host.saved.lock().clone(), Hunch::offline());
        other.will_pick_file("export.csv", &exported);
        other.call("export_list", json!({"list": other.add(json!({"kind": "files"}))["list"]}));
        assert_eq!(*other.host.saved.lock(), exported);
    }
}

#[test]
fn an_import_is_all_or_nothing() {
    let hunch = Hunch::offline();
    hunch.will_pick_file("good.txt", "A - B\n");
    hunch.will_pick_file("bad.csv", "Title,Artist\nOne,A\n\"Two,B\nThree,C\n");
    hunch.fails_to_add(json!({"kind": "files"}), "“bad.csv” could not be used: line 3");
    assert_eq!(hunch.get("library")["lists"].as_array().unwrap().len(), 1);
}

#[test]
fn a_rescan_follows_new_and_retagged_files_and_leaves_removed_songs_out() {
    let hunch = Hunch::offline();
    for (name, title) in [("1.mp3", "One"), ("2.mp3", "Two"), ("3.mp3", "Three")] {
        tagged_tone(&hunch.path("music").join(name), 440, "A", title);
    }
    hunch.will_pick(&hunch.path("music"));
    let list = hunch.add(json!({"kind": "folder"}))["list"].take();
    hunch.remove(&list, "One");
    tagged_tone(&hunch.path("music/1.mp3"), 880, "A", "One");
    tagged_tone(&hunch.path("music/2.mp3"), 440, "A", "Deux");
    tagged_tone(&hunch.path("music/4.ogg"), 440, "A", "Four");
    std::fs::remove_file(hunch.path("music/3.mp3")).unwrap();
    hunch.add_to(&json!(list), json!({"kind": "rescan"}));
    assert_eq!(hunch.titles(&list), ["Deux", "Four", "Three"]);
}

#[test]
fn deleted_lists_can_be_brought_back_later_and_never_under_a_name_in_use() {
    let hunch = Hunch::offline();
    let lists = ["A - One", "A - Two", "A - Three"].map(|line| {
        let list = hunch.add(pasted(line))["list"].take();
        hunch.call("delete_list", json!({"list": list}));
        list
    });
    let hunch = hunch.restarted();
    let names = lists.each_ref().map(|list| hunch.call("bring_back_list", json!({"list": list})));
    assert_eq!(names, ["My songs", "My songs (2)", "My songs (3)"]);
    assert_eq!(hunch.titles(&lists[1]), ["Two"]);
    hunch.refuses("bring_back_list", json!({"list": lists[0]}), "gone");

    for number in 1..=12 {
        let list = hunch.call("create_list", json!({"name": number.to_string()}));
        hunch.call("delete_list", json!({"list": list}));
    }
    let kept: Vec<String> = (3..=12).rev().map(|number: u32| number.to_string()).collect();
    assert_eq!(field_of(&hunch.get("library")["deleted"], "name"), kept);
}

#[test]
fn a_song_keeps_its_year_album_genres_and_artists() {
    let hunch = Hunch::offline();
    let tags = ["title=Duet", "artist=A & B", "album=Both", "date=1984-05-01", "genre=Pop"];
    let options: Vec<&str> = tags.iter().flat_map(|tag| ["-metadata", tag]).collect();
    let path = hunch.path("duet.flac");
    hunch_harness::audio::encode(&path, "sine=d=2", &options);
    let mut file = lofty::read_from_path(&path).unwrap();
    let tag = file.primary_tag_mut().unwrap();
    for (key, value) in [(ItemKey::TrackArtists, "A"), (ItemKey::TrackArtists, "B"), (ItemKey::Genre, "Soul")]
    {
        tag.push(TagItem::new(key, ItemValue::Text(value.into())));
    }
    tag.save_to_path(&path, Default::default()).unwrap();
    hunch.will_pick(&path);
    hunch.add(json!({"kind": "files"}));

    let kept = hunch.restarted().song_store().all_songs(2).unwrap().remove(0).listed;
    assert_eq!(kept.path(), Some(path));
    assert_eq!((kept.song.year, kept.song.album.as_deref()), (Some(1984), Some("Both")));
    assert_eq!([kept.song.genres, kept.song.artists], [["Pop", "Soul"], ["A", "B"]]);
}

#[test]
fn copies_of_picked_songs_are_deleted_only_when_asked_and_only_if_in_no_list() {
    let hunch = Hunch::offline();
    let [listed, unlisted] = ["1/a.mp3", "2/b.mp3"].map(|name| hunch.path("data/picked").join(name));
    tagged_tone(&listed, 440, "A", "Listed");
    tagged_tone(&unlisted, 440, "A", "Only in a backup");
    hunch.will_pick(&listed);
    hunch.add(json!({"kind": "files"}));

    let hunch = hunch.restarted();
    let [listed_bytes, unlisted_bytes] = [&listed, &unlisted].map(|path| path.metadata().unwrap().len());
    let expected = json!({
        "all": {"files": 2, "bytes": listed_bytes + unlisted_bytes},
        "unlisted": {"files": 1, "bytes": unlisted_bytes},
    });
    assert_eq!(hunch.get("song_copies"), expected);
    hunch.refuses("delete_unlisted_copies", json!({"consent": "notAsked"}), "needsConsent");
    assert!(unlisted.exists());
    hunch.call("delete_unlisted_copies", json!({"consent": "given"}));
    assert_eq!((listed.exists(), unlisted.exists()), (true, false));
}
