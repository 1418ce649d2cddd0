use serde_json::{Value, json};
use wiremock::ResponseTemplate;

use super::harness::audio::tagged_tone;
use super::harness::stand_ins::{Server, results, throttled};
use super::{Hunch, field_of, pasted, search};

fn adding(origin: Value) -> Value {
    json!({"list": null, "origin": origin})
}

#[test]
fn each_fault_of_a_search_has_its_message_and_leaves_the_list_alone() {
    Hunch::offline().refuses("add_songs", adding(search("abba")), "iTunes could not be reached");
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
        hunch.refuses("add_songs", adding(search("abba")), message);
        assert_eq!(hunch.titles(&list).len(), 3);
    }
}

#[test]
fn a_throttled_search_waits_visibly_and_can_be_cancelled() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    itunes.instead("/search", 1, throttled(600));
    hunch.refuses("add_songs", adding(search("madonna")), "600 seconds");
    std::thread::scope(|scope| {
        scope.spawn(|| hunch.refuses("add_songs", adding(search("madonna")), "cancelled"));
        hunch.update("wait", |seconds| seconds.as_u64() > Some(500));
        hunch.refuses("add_songs", adding(pasted("A - B")), "outOfTurn");
        hunch.get("stop_adding");
    });
    assert_eq!(itunes.requests().len(), 1);
}

#[test]
fn searches_carry_the_options_and_are_cached() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    hunch.set("/storefront", json!({"country": "jp", "explicit": false, "imitations": false}));
    let by_artist = json!({"kind": "search", "term": "madonna", "byArtist": true});
    hunch.add(by_artist.clone());
    assert_eq!(hunch.restarted().add(by_artist)["added"], 0);
    hunch.add(json!({"kind": "chart", "genre": 14}));
    let search =
        "/search?term=madonna&media=music&entity=song&country=JP&limit=200&explicit=No&attribute=artistTerm";
    assert_eq!(itunes.requests(), [search, "/jp/rss/topsongs/limit=100/genre=14/json?"]);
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
    hunch.refuses("add_songs", adding(search("vogue")), "no songs");
    assert_eq!(hunch.add(search("vogue karaoke"))["added"], 1);
}

#[test]
fn lists_are_made_renamed_trimmed_deleted_and_exported_whole() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    let list = hunch.call("create_list", json!({"name": "Party"}));
    hunch.refuses("create_list", json!({"name": "Party"}), "already");
    hunch.refuses("rename_list", json!({"list": list, "name": "Starter pack"}), "already");
    hunch.refuses("rename_list", json!({"list": list, "name": " "}), "needs a name");
    hunch.refuses("delete_list", json!({"list": 1, "deleted": true}), "no longer there");
    hunch.call("rename_list", json!({"list": list, "name": "'; DROP TABLE songs"}));
    for origin in [pasted("=LOVE - +1\nOops - Gone"), search("vogue")] {
        hunch.call("add_songs", json!({"list": list, "origin": origin}));
    }
    let gone = hunch.call("list_titles", json!({"list": list, "containing": "GON", "skip": 0}))["entries"][0]
        ["id"]
        .take();
    for (removed, count) in [(true, 2), (false, 3), (true, 2)] {
        hunch.call("remove_song", json!({"song": gone, "removed": removed}));
        assert_eq!(hunch.call("open_list", json!({"list": list}))["list"]["songs"], count);
    }
    hunch.call("delete_list", json!({"list": list, "deleted": true}));
    assert_eq!(field_of(&hunch.get("library")["lists"], "name"), ["Starter pack"]);
    hunch.call("delete_list", json!({"list": list, "deleted": false}));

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
    hunch.refuses("add_songs", adding(json!({"kind": "files"})), "“bad.csv” could not be used: line 3");
    assert_eq!(hunch.get("library")["lists"].as_array().unwrap().len(), 1);
    hunch.refuses("add_songs", adding(json!({"kind": "dropped"})), "outOfTurn");
    hunch.app.dropped.lock().push(hunch.path("good.txt"));
    assert_eq!(hunch.add(json!({"kind": "dropped"}))["total"], 1);
}

#[test]
fn a_rescan_follows_new_and_retagged_files_and_leaves_removed_songs_out() {
    let hunch = Hunch::offline();
    for (name, title) in [("1.mp3", "One"), ("2.mp3", "Two"), ("3.mp3", "Three")] {
        tagged_tone(&hunch.path("music").join(name), 440, "A", title);
    }
    hunch.will_pick(&hunch.path("music"));
    let list = hunch.add(json!({"kind": "folder"}))["list"].take();
    let one = hunch.call("list_titles", json!({"list": list, "containing": "one", "skip": 0}))["entries"][0]
        ["id"]
        .take();
    hunch.call("remove_song", json!({"song": one, "removed": true}));
    tagged_tone(&hunch.path("music/1.mp3"), 880, "A", "One");
    tagged_tone(&hunch.path("music/2.mp3"), 440, "A", "Deux");
    tagged_tone(&hunch.path("music/4.ogg"), 440, "A", "Four");
    std::fs::remove_file(hunch.path("music/3.mp3")).unwrap();
    hunch.call("add_songs", json!({"list": list, "origin": {"kind": "rescan"}}));
    assert_eq!(hunch.titles(&list), ["Deux", "Four", "Three"]);
}
