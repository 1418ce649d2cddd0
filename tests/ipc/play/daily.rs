use std::collections::BTreeSet;

use hunch_harness::app::{Hunch, guess, search, starting, with};
use hunch_harness::stand_ins::Server;
use jiff::civil::date;
use serde_json::{Value, json};
use wiremock::ResponseTemplate;

#[test]
fn the_daily_song_is_the_same_for_everyone_with_the_list_and_comes_once() {
    let itunes = Server::itunes();
    let titles = [["madonna", "circle"], ["circle", "madonna"]].map(|terms| {
        let hunch = Hunch::served_by(&itunes.url());
        terms.iter().for_each(|term| drop(hunch.add(search(term))));
        (1..=4)
            .map(|day| {
                hunch.host.set_date(date(2026, 3, day));
                hunch.start_daily();
                hunch.stage("guessing");
                assert_eq!(
                    hunch.call("suggest_titles", json!({"text": "LI"})),
                    json!(["Like a Prayer", "Circle of Life"])
                );
                let title = hunch.pass(1);
                hunch.refuses("start_game", starting("daily"), "played today's song");
                title
            })
            .collect::<Vec<_>>()
    });
    assert_eq!(titles[0], titles[1]);
    assert!(titles[0].iter().collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn a_daily_song_played_under_a_future_date_does_not_freeze_the_streak() {
    let (hunch, _itunes) = with("vogue");
    for (year, day, streak) in [(2026, 1, 1), (2036, 1, 1), (2026, 2, 2), (2026, 3, 3)] {
        hunch.host.set_date(date(year, 3, day));
        hunch.start_daily();
        hunch.stage("guessing");
        hunch.call("act", guess(1, "vogue"));
        assert_eq!(hunch.get("song_stats")["dailyStreak"], streak);
    }
    assert_eq!(hunch.get("song_stats")["accuracy"].as_array().unwrap().len(), 3);
    hunch.host.set_date(date(2026, 3, 4));
    hunch.update("newDay", |_| true);
    assert_eq!(hunch.get("library")["daily"], Value::Null);
}

#[test]
fn an_unfinished_daily_song_is_taken_up_after_a_restart_whatever_is_ticked() {
    let untouched = Hunch::offline().with_tunes();
    untouched.start_daily();
    let title = untouched.pass(1);

    let hunch = Hunch::offline().with_tunes();
    hunch.start_daily();
    hunch.stage("guessing");
    hunch.call("act", json!({"round": 1, "intent": {"kind": "hint", "value": "letters"}}));
    hunch.call("act", guess(1, "wrong"));
    let hunch = hunch.restarted();
    let home = hunch.get("library");
    assert_eq!((&home["daily"], &home["isDailyBegun"]), (&Value::Null, &json!(true)));
    hunch.choose_pack("carol-tunes");
    hunch.start_daily();
    assert_eq!(hunch.stage("guessing")["game"]["stage"]["misses"], 1);
    assert_eq!(hunch.call("act", guess(1, &title))["game"]["stage"]["message"], "You got it!");
    assert!(hunch.get("library")["daily"]["share"].as_str().unwrap().contains("🟥🟩⬜⬜⬜⬜💡"));

    hunch.call("choose_pack", json!({"pack": "classical-tunes", "chosen": true}));
    hunch.refuses("start_game", starting("daily"), "played today's song");
}

#[test]
fn a_dead_preview_never_brings_back_a_song_of_the_day_before_or_after() {
    let week = |itunes: &Server| -> Vec<String> {
        let mut hunch = Hunch::served_by(&itunes.url());
        let mut titles = Vec::new();
        for day in 1..=7 {
            hunch.host.set_date(date(2026, 3, day));
            // A week's searches in one run would have to wait for Apple's limit.
            hunch = hunch.restarted();
            hunch.choose_pack("80s");
            hunch.start_daily();
            titles.push(hunch.pass(1));
        }
        titles
    };
    let usual = week(&Server::itunes_with_pack("80s"));
    assert_eq!(usual, week(&Server::itunes_with_pack("80s")), "everyone has the same songs");

    let patchy = Server::itunes_with_pack("80s");
    for pitch in ["/preview/0", "/preview/1"] {
        patchy.instead(pitch, 999, ResponseTemplate::new(404));
    }
    let replaced = week(&patchy);
    assert_ne!(replaced, usual);
    assert!(replaced.windows(2).all(|days| days[0] != days[1]), "{replaced:?}");
}

#[test]
fn exit_keeps_the_daily_song_and_a_network_fault_brings_no_other() {
    let usual = {
        let itunes = Server::itunes_with_pack("80s");
        let hunch = Hunch::served_by(&itunes.url());
        hunch.choose_pack("80s");
        hunch.start_daily();
        hunch.pass(1)
    };
    let itunes = Server::itunes_with_pack("80s");
    let hunch = Hunch::served_by(&itunes.url());
    let preview = format!("/preview/{}", hunch_harness::stand_ins::sound_of(&usual));
    itunes.instead(&preview, 1, ResponseTemplate::new(503));
    hunch.choose_pack("80s");
    hunch.start_daily();
    assert_eq!(hunch.stage("over")["ending"]["isOffline"], true);

    hunch.start_daily();
    hunch.stage("guessing");
    assert_eq!(hunch.call("act", guess(1, "exit"))["game"]["stage"]["answers"], json!([]));
    hunch.start_daily();
    assert_eq!(hunch.pass(1), usual);
}

#[test]
fn the_daily_takes_no_options_and_keeps_its_time_and_tries_through_exit_a_ban_and_other_games() {
    let (hunch, _itunes) = with("vogue");
    hunch.set_songs("strict", json!(true));
    hunch.start_game();
    hunch.pass(1);
    let unasked = json!({"choice": "daily", "consent": "notAsked"});
    hunch.call("start_game", unasked.clone());
    hunch.stage("guessing");
    hunch.call("act", guess(1, "wrong"));
    hunch.act(1, "exit");
    let spent =
        "UPDATE documents SET json = json_set(json, '$.round[1].millis', 12000) WHERE name = 'daily song'";
    let later = hunch_harness::stores::altered(&hunch.backup(), spent);
    hunch.will_pick_file("later.db", later);
    hunch.refuses("restore", json!({"consent": "notAsked"}), "needsConsent");
    hunch.call("restore", json!({"consent": "given"}));

    hunch.call("start_game", starting("carryOn"));
    hunch.stage("guessing");
    hunch.act(2, "pass");
    hunch.act(2, "hold");
    hunch.call("toggle_ban", json!({"round": 2}));
    hunch.start_pack("carol-tunes");
    assert_eq!(hunch.get("library")["dailyLists"][0]["name"], "My songs");

    hunch.call("start_game", unasked);
    assert_eq!(hunch.stage("guessing")["game"]["stage"]["misses"], 1);
    let answer = hunch.call("act", guess(1, "vouge"))["game"]["stage"]["answer"].take();
    assert!(answer["outcome"] == "right" && answer["seconds"].as_f64().unwrap() >= 12.0, "{answer}");
}

#[test]
fn a_pass_shares_a_loss() {
    let hunch = Hunch::offline().with_tunes();
    hunch.start_daily();
    hunch.pass(1);
    assert!(hunch.get("library")["daily"]["share"].as_str().unwrap().contains("🟥🟥🟥🟥🟥🟥"));
}
