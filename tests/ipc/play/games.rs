use std::collections::BTreeSet;
use std::time::Duration;

use hunch_harness::app::{Hunch, field_of, guess, pasted, search, starting, with};
use hunch_harness::audio::tagged_tone;
use hunch_harness::stand_ins::{Server, preview, results, throttled};
use serde_json::{Value, json};
use wiremock::ResponseTemplate;

#[test]
fn nothing_names_the_song_until_the_round_is_over_and_calls_out_of_turn_are_refused() {
    let (hunch, _itunes) = with("vogue");
    hunch.refuses("act", guess(1, "x"), "outOfTurn");
    // So far they have only repeated the player's own search.
    hunch.updates.lock().clear();
    hunch.start_game();
    let mut sent = vec![hunch.stage("guessing"), hunch.call("act", guess(1, "vague")), hunch.get("library")];
    sent.extend(hunch.updates.lock().clone());
    for secret in ["vogue", "madonna", "/preview", "apple.com", "data:"] {
        assert!(!json!(sent).to_string().to_lowercase().contains(secret), "{secret}");
    }
    for command in ["toggle_ban", "open_in_shop"] {
        hunch.refuses(command, json!({"round": 1}), "outOfTurn");
    }
    hunch.refuses("suggest_titles", json!({"text": "vo"}), "outOfTurn");
    hunch.refuses("act", guess(2, "vogue"), "outOfTurn");
    hunch.refuses("act", guess(1, &"x".repeat(10_000)), "500 characters");

    assert_eq!(hunch.call("act", guess(1, "vogue"))["game"]["stage"]["message"], "You got it!");
    hunch.call("open_in_shop", json!({"round": 1}));
    assert_eq!(*hunch.host.links.lock(), ["https://music.apple.com/us/song/0"]);
    hunch.refuses("act", guess(1, "vogue"), "outOfTurn");
    hunch.act(1, "exit");
    hunch.refuses("act", json!({"round": 1, "intent": {"kind": "exit"}}), "outOfTurn");
}

#[test]
fn a_dead_preview_is_looked_up_again_and_a_bad_one_is_replaced_without_penalty() {
    let (hunch, itunes) = with("madonna");
    itunes.instead("/preview/0", 1, ResponseTemplate::new(404));
    itunes.instead("/preview/1", 9, ResponseTemplate::new(200).set_body_bytes(&preview(1)[..3000]));
    itunes.instead("/preview/2", 999, ResponseTemplate::new(302).insert_header("Location", "/preview/2"));
    hunch.start_game();
    assert_eq!([hunch.pass(1), hunch.pass(2), hunch.pass(3)], ["Vogue"; 3]);
    assert!(itunes.requests().iter().any(|request| request.starts_with("/lookup?id=100")));
    // Endless redirects are the network's fault, so that song is not marked.
    assert_eq!(field_of(&hunch.call("open_list", json!({"list": 2}))["missing"], "title"), ["Like a Prayer"]);
}

#[test]
fn previews_elsewhere_are_never_fetched_and_an_unplayable_list_stops_with_a_message() {
    let (itunes, elsewhere) = (Server::itunes(), Server::itunes());
    itunes.instead("/search", 1, results(vec![elsewhere.row(0), itunes.row(1)]));
    itunes.instead(
        "/preview/1",
        9,
        ResponseTemplate::new(302).insert_header("Location", format!("{}/preview/1", elsewhere.url())),
    );
    let hunch = Hunch::served_by(&itunes.url());
    hunch.add(search("madonna"));
    hunch.add(pasted(&format!("#EXTINF:1,A - B\n{}/preview/2", elsewhere.url())));
    hunch.start_game();
    assert!(
        hunch.stage("over")["ending"]["problem"].as_str().unwrap().contains("no songs left that will play")
    );
    assert_eq!(elsewhere.requests(), [""; 0]);

    let hunch = Hunch::offline();
    hunch.add(pasted(&(0..500).map(|song| format!("A - Song {song}\n")).collect::<String>()));
    hunch.start_game();
    assert!(hunch.stage("over")["ending"]["problem"].as_str().unwrap().contains("could not be reached"));
}

#[test]
fn exit_works_while_a_clip_stalls() {
    let (hunch, itunes) = with("vogue");
    itunes.instead("/preview/0", 1, ResponseTemplate::new(200).set_delay(Duration::from_secs(600)));
    hunch.start_game();
    hunch.refuses("act", guess(1, "vogue"), "outOfTurn");
    assert_eq!(hunch.act(1, "exit")["game"]["stage"]["kind"], "over");
}

#[test]
fn an_entry_plays_from_its_file_then_the_library_then_itunes_and_never_as_another_song() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    tagged_tone(&hunch.path("own.mp3"), 440, "", "");
    tagged_tone(&hunch.path("library/x.flac"), 440, "The Band", "Scanned (Remastered)");
    hunch.will_pick(&hunch.path("library"));
    let scanned = hunch.call("create_list", json!({"name": "Library"}));
    hunch.add_to(&json!(scanned), json!({"kind": "folder"}));
    hunch.call("choose_list", json!({"list": scanned, "chosen": false}));
    let table = "Title,Artist,Length,File\nOwn,A,,own.mp3\nScanned,Band,0:21,gone.mp3\nVogue,Madonna,3:25,\nLike a Prayer,Madonna,9:00,\nCircle of Life,Elton,,";
    hunch.will_pick_file("list.csv", table);
    hunch.add(json!({"kind": "files"}));
    hunch.start_game();
    assert_eq!(
        (1..=6).map(|round| hunch.pass(round)).collect::<BTreeSet<_>>(),
        ["Own", "Scanned", "Vogue"].map(String::from).into()
    );
    assert_eq!(itunes.requests().iter().filter(|request| request.starts_with("/search")).count(), 3);
    let missing = field_of(&hunch.call("open_list", json!({"list": 3}))["missing"], "title");
    assert_eq!(missing, ["Like a Prayer", "Circle of Life"]);
}

#[test]
fn songs_heard_lately_come_last_and_bans_last_until_lifted() {
    let (hunch, _itunes) = with("madonna");
    hunch.start_game();
    let heard = [hunch.pass(1), hunch.pass(2)];
    hunch.start_game();
    assert!(!heard.contains(&hunch.pass(1)));
    assert_eq!(hunch.pass(2), heard[0]);
    hunch.stage("guessing");
    hunch.act(3, "pass");
    hunch.act(3, "hold");
    hunch.call("toggle_ban", json!({"round": 3}));

    let hunch = hunch.restarted();
    hunch.call("start_game", starting("missedMost"));
    assert!(![hunch.pass(1), hunch.pass(2)].contains(&heard[1]));
    hunch.stage("over");
    hunch.call("unban_song", json!({"song": hunch.get("song_stats")["banned"][0]["identity"]}));
    assert!(field_of(&hunch.get("song_stats")["missed"], "title").contains(&heard[1]));
}

#[test]
fn leaving_the_screen_or_the_app_holds_the_game() {
    let hunch = Hunch::offline();
    hunch.start_game();
    hunch.stage("guessing");
    hunch.get("leave_game");
    assert_eq!(hunch.get("library")["pausedRound"], 1);
    assert_eq!(hunch.get("open_game")["game"]["stage"]["held"], true);
}

#[test]
fn waking_the_phone_on_another_screen_does_not_start_a_round() {
    let hunch = Hunch::offline();
    hunch.start_game();
    hunch.pass(1);
    hunch.stage("guessing");
    hunch.act(2, "pass");
    hunch.get("leave_game");
    hunch.app.suspend();
    hunch.app.resume();
    assert_eq!(hunch.act(2, "next")["game"]["stage"]["kind"], "waiting");
    hunch.stage("guessing");
    hunch.app.suspend();
    assert_eq!(hunch.get("open_game")["game"]["stage"]["held"], true);
}

#[test]
fn a_new_game_asks_before_it_ends_another_and_is_silent_until_it_is_opened() {
    let hunch = Hunch::offline();
    let unasked = json!({"choice": "chosen", "consent": "notAsked"});
    hunch.call("start_game", unasked.clone());
    hunch.refuses("act", guess(1, "x"), "outOfTurn");
    hunch.pass(1);
    hunch.refuses("start_game", unasked.clone(), "needsConsent");
    assert_eq!(hunch.get("library")["pausedRound"], 2);
    hunch.start_game();
    assert_eq!(hunch.stage("guessing")["game"]["round"], 1);
    hunch.act(1, "exit");
    hunch.call("start_game", unasked);
}

#[test]
fn play_again_after_the_missed_songs_is_of_those_songs() {
    let hunch = Hunch::offline();
    hunch.start_game();
    let missed = hunch.pass(1);
    for choice in ["missedMost", "again"] {
        hunch.call("start_game", starting(choice));
        assert_eq!(hunch.pass(1), missed);
    }
    assert_eq!(hunch.get("library")["daily"], Value::Null);
}

#[test]
fn a_song_whose_file_is_gone_plays_its_preview() {
    let (hunch, itunes) = with("vogue");
    tagged_tone(&hunch.path("vogue.mp3"), 440, "Madonna", "Vogue");
    hunch.will_pick(&hunch.path("vogue.mp3"));
    assert_eq!(hunch.add(json!({"kind": "files"}))["total"], 1);
    hunch.start_game();
    assert_eq!(hunch.stage("guessing")["clip"]["credit"], Value::Null);
    assert_eq!(itunes.requests().len(), 1);
    std::fs::remove_file(hunch.path("vogue.mp3")).unwrap();
    hunch.start_game();
    assert_eq!(hunch.stage("guessing")["clip"]["credit"], "Preview provided courtesy of iTunes");
}

#[test]
fn a_song_that_was_left_is_heard_but_not_missed_and_a_removed_one_is_not_offered() {
    let (hunch, _itunes) = with("vogue");
    hunch.start_game();
    hunch.stage("guessing");
    hunch.act(1, "exit");
    assert_eq!(hunch.song_store().heard_lately().unwrap().len(), 1);
    assert_eq!(
        (&hunch.get("song_stats")["rounds"], &hunch.get("song_stats")["missed"]),
        (&json!(0), &json!([]))
    );
    hunch.start_game();
    hunch.pass(1);
    assert_eq!(field_of(&hunch.get("song_stats")["missed"], "title"), ["Vogue"]);
    hunch.call("delete_list", json!({"list": 2}));
    assert_eq!(hunch.get("song_stats")["missed"], json!([]));
}

#[test]
fn titles_that_begin_with_the_text_are_suggested_first_in_a_long_list() {
    let hunch = Hunch::offline();
    hunch.add(pasted(
        &(0..300)
            .map(|song| format!("A {song} Zebras\n"))
            .chain(["Zebra".into()])
            .map(|title| format!("X - {title}"))
            .collect::<String>(),
    ));
    hunch.call("choose_list", json!({"list": 1, "chosen": true}));
    hunch.set_songs("mode", json!("snippets"));
    hunch.start_game();
    hunch.stage("guessing");
    assert_eq!(hunch.call("suggest_titles", json!({"text": "zeb"}))[0], "Zebra");
    hunch.refuses("suggest_titles", json!({"text": "z".repeat(501)}), "500 characters");
}

#[test]
fn a_long_refusal_or_a_failing_service_ends_the_game_with_its_cause_and_loses_no_song() {
    for (path, reply, cause) in [
        ("/search", throttled(3000), "limiting how often"),
        ("/preview/0", ResponseTemplate::new(503), "error 503"),
    ] {
        let itunes = Server::itunes();
        let hunch = Hunch::served_by(&itunes.url());
        hunch.add(pasted("Madonna - Vogue"));
        itunes.instead(path, 9, reply);
        hunch.start_game();
        assert!(hunch.stage("over")["ending"]["problem"].as_str().unwrap().contains(cause));
        assert_eq!(hunch.call("open_list", json!({"list": 2}))["missing"], json!([]));
    }
}

#[test]
fn a_game_outlasts_a_spell_without_itunes() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    hunch.add(pasted("Madonna - Vogue"));
    itunes.instead("/search", 1, results(vec![itunes.row(0)]));
    itunes.instead("/preview/0", 1, ResponseTemplate::new(200).set_body_bytes(preview(0)));
    itunes.instead("/preview/0", 1, ResponseTemplate::new(404));
    itunes.instead("/lookup", 1, ResponseTemplate::new(503));
    hunch.start_game();
    hunch.stage("guessing");
    hunch_harness::until("iTunes has failed", || {
        itunes.requests().iter().any(|request| request.starts_with("/lookup"))
    });
    assert_eq!([hunch.pass(1), hunch.pass(2)], ["Vogue"; 2]);
}

#[test]
fn a_game_that_is_killed_is_carried_on_with_its_song_its_choices_and_its_score() {
    let hunch = Hunch::offline().with_tunes();
    hunch.start_game();
    let first = hunch.pass(1);
    let before = hunch.stage("guessing")["game"]["stage"].take();
    hunch.call("act", guess(2, "wrong"));
    // The game goes on under the options that it began with.
    hunch.set_songs("mode", json!("choices"));

    let hunch = hunch.restarted();
    assert_eq!(hunch.get("library")["pausedRound"], 2);
    hunch.call("start_game", starting("carryOn"));
    let game = hunch.stage("guessing")["game"].take();
    assert_eq!(
        json!([game["round"], game["stage"]["misses"], game["stage"]["blanks"]]),
        json!([2, 1, before["blanks"]])
    );
    hunch.act(2, "exit");
    assert_eq!(hunch.stage("over")["game"]["stage"]["answers"][0]["title"], first);
    assert_eq!(hunch.get("library")["pausedRound"], Value::Null);

    hunch.start_game();
    let choices = hunch.stage("guessing")["game"]["stage"]["choices"].take();
    let hunch = hunch.restarted();
    hunch.call("start_game", starting("carryOn"));
    assert_eq!(hunch.stage("guessing")["game"]["stage"]["choices"], choices);
}

#[test]
fn own_files_play_while_the_shop_keeps_a_song_waiting() {
    let itunes = Server::empty();
    itunes.on(".", throttled(31));
    let hunch = Hunch::served_by(&itunes.url());
    let mut table = "Title,Artist,File\n".to_owned();
    for song in 0..6 {
        tagged_tone(&hunch.path(&format!("{song}.mp3")), 300 + 50 * song, "", "");
        table += &format!("Own {song},A,{song}.mp3\n");
    }
    table.extend((0..30).map(|song| format!("Named {song},B,\n")));
    hunch.will_pick_file("list.csv", table);
    hunch.add(json!({"kind": "files"}));
    hunch.start_game();
    assert_eq!((1..=6).map(|round| hunch.pass(round)).collect::<BTreeSet<_>>().len(), 6);
    assert!(itunes.requests().len() <= 1, "the shop's wait was never sat out");
}

#[test]
fn a_song_that_is_allowed_again_joins_the_game_that_is_under_way() {
    let (hunch, _itunes) = with("madonna");
    hunch.start_game();
    hunch.stage("guessing");
    hunch.act(1, "pass");
    hunch.act(1, "hold");
    hunch.call("toggle_ban", json!({"round": 1}));
    hunch.start_game();
    let banned = hunch.get("song_stats")["banned"][0].take();
    assert!((1..=4).all(|round| hunch.pass(round) != banned["title"]));
    hunch.get("leave_game");
    hunch.call("unban_song", json!({"song": banned["identity"]}));
    assert!((5..=10).any(|round| hunch.pass(round) == banned["title"]));
}

#[test]
fn i_had_it_changes_that_round_in_the_stats_and_teaches_the_judge_nothing() {
    let (hunch, _itunes) = with("vogue");
    hunch.start_game();
    hunch.stage("guessing");
    hunch.call("act", guess(1, "strike a pose"));
    hunch.act(1, "pass");
    for is_claimed in [true, false, true] {
        hunch.call("act", json!({"round": 1, "intent": {"kind": "claim", "value": is_claimed}}));
        let stats = hunch.get("song_stats");
        assert_eq!(json!([stats["rounds"], stats["won"]]), json!([1, u8::from(is_claimed)]));
    }
    hunch.act(1, "next");
    hunch.stage("guessing");
    assert_eq!(hunch.call("act", guess(2, "strike a pose"))["game"]["stage"]["misses"], 1);
    // This was typed while the page still showed the round before.
    assert_eq!(hunch.call("act", guess(1, "exit"))["game"]["stage"]["answer"]["outcome"], "left");
}
