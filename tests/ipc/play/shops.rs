use hunch_harness::app::{Hunch, pasted, search};
use hunch_harness::stand_ins::{Server, results, throttled};
use serde_json::json;
use wiremock::ResponseTemplate;

fn with_both(itunes: Server) -> (Hunch, Server, Server) {
    let deezer = Server::deezer_with_pack("80s");
    (Hunch::served_by(&format!("{} {}", itunes.url(), deezer.url())), itunes, deezer)
}

/// Starts a game of the pack, and gives its first round's credit.
fn credit(hunch: &Hunch) -> String {
    hunch.start_pack("80s");
    hunch.stage("guessing")["clip"]["credit"].as_str().unwrap().into()
}

#[test]
fn deezer_is_asked_only_when_apple_has_no_match_or_is_refusing() {
    let (hunch, _itunes, deezer) = with_both(Server::itunes_with_pack("80s"));
    assert!(credit(&hunch).contains("iTunes"));
    assert_eq!(deezer.requests(), [""; 0]);

    for refusal in [results(Vec::new()), ResponseTemplate::new(503), throttled(50)] {
        let (hunch, itunes, deezer) = with_both(Server::empty());
        itunes.on(".", refusal);
        assert!(credit(&hunch).contains("Deezer"));
        hunch.act(1, "pass");
        hunch.call("open_in_shop", json!({"round": 1}));
        assert!(hunch.host.links.lock()[0].starts_with("https://www.deezer.com/track/"));
        assert!(!deezer.requests().iter().any(|request| request.starts_with("/live")));
    }
}

#[test]
fn the_chart_of_all_music_comes_from_deezer_while_apple_is_failing() {
    let (hunch, _itunes, deezer) = with_both(Server::empty());
    let track =
        json!({"id": 5, "title": "One", "artist": {"name": "A"}, "preview": deezer.url() + "/preview/0"});
    deezer.instead("/chart/0/tracks", 1, ResponseTemplate::new(200).set_body_json(json!({"data": [track]})));
    let chart = json!({"kind": "chart", "id": hunch.get("open_adding")["charts"][0]["id"]});
    let note = hunch.add(chart)["notes"][0].take();
    assert!(note.as_str().unwrap().starts_with("These are from Deezer instead. iTunes"), "{note}");
}

#[test]
fn a_share_link_is_followed_to_its_playlist_and_nowhere_else() {
    let (hunch, _itunes, deezer) = with_both(Server::empty());
    let elsewhere = Server::empty();
    for (path, target) in [
        ("/s/plain", "https://www.deezer.com/fr/playlist/7?host=0"),
        ("/s/inside", "https://link.deezer.com/?awf=https%3A%2F%2Fwww.deezer.com%2Fplaylist%2F7"),
        ("/s/away", &elsewhere.url()),
    ] {
        deezer.instead(path, 1, ResponseTemplate::new(301).insert_header("Location", target));
    }
    for text in ["https://link.deezer.com/s/plain", "Listen to this! https://link.deezer.com/s/inside"] {
        assert_eq!(hunch.add(pasted(text))["total"], 3);
    }
    hunch.fails_to_add(pasted("link.deezer.com/s/away"), "not a playlist");
    assert_eq!(elsewhere.requests(), [""; 0]);
}

#[test]
fn a_setting_chooses_either_shop_alone() {
    let (hunch, itunes, _deezer) = with_both(Server::itunes_with_pack("80s"));
    hunch.set_songs("shops", json!("deezer"));
    assert!(credit(&hunch).contains("Deezer"));
    hunch.set_songs("artistsOnly", json!(true));
    hunch.add(search("madonna"));
    hunch.fails_to_add(search("africa"), "no songs");
    assert_eq!(itunes.requests(), [""; 0]);

    let (hunch, _itunes, deezer) = with_both(Server::empty());
    hunch.set_songs("shops", json!("itunes"));
    hunch.start_pack("80s");
    hunch.stage("over");
    hunch.fails_to_add(pasted("https://www.deezer.com/playlist/7"), "turned off");
    assert_eq!(deezer.requests(), [""; 0]);
}

#[test]
fn a_deezer_playlist_is_imported_whole_and_no_previews_address_is_kept() {
    let (hunch, _itunes, _deezer) = with_both(Server::empty());
    assert_eq!(hunch.add(pasted("https://www.deezer.com/en/playlist/7?x=1"))["total"], 3);
    hunch.fails_to_add(pasted("https://www.deezer.com/playlist/8"), "private");
    hunch.fails_to_add(pasted("https://www.deezer.com/album/7"), "not a playlist");
    hunch.start_game();
    hunch.pass(1);
    assert!(!String::from_utf8_lossy(&hunch.backup()).contains("/preview/"));
}

#[test]
fn deezers_previews_come_from_its_own_hosts_only() {
    let (hunch, _itunes, deezer) = with_both(Server::empty());
    let elsewhere = Server::itunes();
    let track =
        json!({"id": 5, "title": "One", "artist": {"name": "A"}, "preview": elsewhere.url() + "/preview/0"});
    deezer.instead(
        "/playlist/7",
        1,
        ResponseTemplate::new(200).set_body_json(json!({"tracks": {"data": [track]}})),
    );
    deezer.instead("/track/5", 9, ResponseTemplate::new(200).set_body_json(track));
    hunch.add(pasted("deezer.com/playlist/7"));
    hunch.start_game();
    hunch.stage("over");
    assert_eq!(elsewhere.requests(), [""; 0]);
}

#[test]
fn explicit_songs_are_off_at_first_and_that_holds_for_charts_and_for_songs_added_before() {
    let itunes = Server::itunes();
    let mut rude = itunes.row(0);
    rude["trackExplicitness"] = json!("explicit");
    itunes.instead("/lookup", 9, results(vec![rude.clone()]));
    let hunch = Hunch::served_by(&itunes.url());
    let chart = json!({"kind": "chart", "id": hunch.get("open_adding")["charts"][0]["id"]});
    let list = hunch.add(chart)["list"].take();
    assert_eq!((hunch.titles(&list).len(), hunch.titles(&list).contains(&"Vogue".into())), (4, false));

    hunch.call("delete_list", json!({"list": list}));
    hunch.set_songs("explicit", json!(true));
    itunes.instead("/search", 1, results(vec![rude]));
    hunch.add(search("vogue"));
    hunch.set_songs("explicit", json!(false));
    hunch.start_game();
    assert!(
        hunch.stage("over")["ending"]["problem"].as_str().unwrap().contains("Explicit songs are left out")
    );
}

#[test]
fn a_sign_in_page_in_place_of_previews_marks_no_song_as_missing() {
    let itunes = Server::itunes();
    for song in 0..3 {
        let page = ResponseTemplate::new(200).set_body_raw("<html>Sign in to the Wi-Fi</html>", "text/html");
        itunes.instead(&format!("/preview/{song}"), 99, page);
    }
    let hunch = Hunch::served_by(&itunes.url());
    let list = hunch.add(search("madonna"))["list"].take();
    hunch.start_game();
    assert!(hunch.stage("over")["ending"]["problem"].as_str().unwrap().contains("Wi-Fi"));
    assert_eq!(hunch.call("open_list", json!({"list": list}))["missing"], json!([]));
}

#[test]
fn a_long_list_is_not_walked_while_the_shop_is_down() {
    let itunes = Server::empty();
    itunes.on(".", ResponseTemplate::new(503));
    let hunch = Hunch::served_by(&itunes.url());
    hunch.add(pasted(&(0..2000).map(|song| format!("Nobody - Song {song}\n")).collect::<String>()));
    hunch.start_game();
    assert_eq!(hunch.stage("over")["ending"]["isOffline"], true);
    assert!(itunes.requests().len() < 10 && hunch.updates.lock().len() < 30);
}

#[test]
fn the_one_song_that_plays_is_found_among_many_that_do_not() {
    let hunch = Hunch::offline();
    hunch_harness::audio::tagged_tone(&hunch.path("here.mp3"), 440, "", "");
    let gone: String = (0..100).map(|song| format!("Song {song},gone-{song}.mp3\n")).collect();
    hunch.will_pick_file("list.csv", format!("Title,File\n{gone}Here,here.mp3"));
    hunch.add(json!({"kind": "files"}));
    for _ in 0..3 {
        hunch.start_game();
        assert_eq!(hunch.pass(1), "Here");
    }
}
