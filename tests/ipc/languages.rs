//! What Rust does with the interface's language.

use std::collections::HashSet;

use hunch_harness::app::{FIRST_DAY, Hunch, field_of, guess, search};
use hunch_harness::host::FakeHost;
use hunch_harness::ports::nowhere;
use hunch_harness::stand_ins::Server;
use hunch_messages::{InterfaceLanguage, Message, message};
use serde_json::json;

fn speak(hunch: &Hunch, language: &str) {
    hunch.call("choose_language", json!({"language": language}));
}

#[test]
fn the_systems_language_is_used_until_the_player_chooses() {
    let start = |locale| {
        Hunch::start(
            tempfile::tempdir().unwrap().into(),
            &nowhere(),
            FakeHost::on(FIRST_DAY).speaking(locale),
        )
    };
    assert_eq!(
        ["pt_PT", "de-AT", "sv-SE"].map(|locale| start(locale).get("catalogue")["tag"].take()),
        ["pt-BR", "de", "en"]
    );
    let hunch = start("de-AT");
    assert_eq!(hunch.get("wordle_settings")["variant"]["language"], "english");
    speak(&hunch, "fr");
    assert_eq!(hunch.restarted().get("languages")["chosen"], "fr");
}

#[test]
fn numbers_lists_dates_and_plurals_follow_the_language() {
    let in_german = |message: Message| message.text(InterfaceLanguage::German);
    assert_eq!([1, 2309].map(|count| in_german(message!("word-count", count))), ["1 Wort", "2.309 Wörter"]);
    assert_eq!(in_german(Message::decimal(1234.5, 2)), "1.234,50");
    assert_eq!(in_german(Message::date("2026-03-01")), "01.03.2026");
    assert_eq!(in_german(Message::any_of(["A", "B", "C"])), "A, B oder C");
    assert_eq!(message!("word-count", count = 0).text(InterfaceLanguage::French), "0 mot");
    let places = [1, 2, 3, 11, 22].map(|place| message!("place-in-order", place).to_string());
    assert_eq!(places, ["1st", "2nd", "3rd", "11th", "22nd"]);
}

#[test]
fn the_players_own_packs_come_first_and_join_the_hits() {
    let hunch = Hunch::offline();
    let in_english = hunch.get("library")["count"].as_u64().unwrap();
    speak(&hunch, "de");
    let home = hunch.get("library");
    assert_eq!(field_of(&home["packs"], "name")[..3], ["deutschpop", "schlager", "hits"]);
    let packs = home["packs"].as_array().unwrap();
    let is_set_apart =
        |name: &str| packs.iter().find(|pack| pack["name"] == name).unwrap()["isInAnotherLanguage"] == true;
    assert_eq!(["chanson", "nederpop", "schlager", "80s"].map(is_set_apart), [true, true, false, false]);
    assert!(home["count"].as_u64().unwrap() > in_english + 50 && home["count"] == packs[2]["songs"]);
    speak(&hunch, "en");
    assert_eq!(hunch.get("library")["count"], in_english);
}

#[test]
fn the_usual_list_is_not_doubled_by_a_change_of_language() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    speak(&hunch, "de");
    hunch.add(search("vogue"));
    speak(&hunch, "nl");
    hunch.add(search("satisfaction"));
    assert_eq!(field_of(&hunch.get("library")["lists"], "name")[1..], ["Meine Songs"]);
}

#[test]
fn a_tune_has_its_german_name_and_the_typed_words_are_german_and_english() {
    let hunch = Hunch::offline();
    speak(&hunch, "de");
    hunch.start_pack("carol-tunes");
    let mut titles = Vec::new();
    let rounds = hunch_sources::packs::named("carol-tunes").unwrap().size() as u32;
    for (round, word) in (1..=rounds).zip(["passe", "Überspringen", "pass"].into_iter().cycle()) {
        hunch.stage("guessing");
        let answer = hunch.call("act", guess(round, word))["game"]["stage"]["answer"].take();
        titles.push(answer["title"].as_str().unwrap().to_owned());
        let _ = hunch.try_call("act", json!({"round": round, "intent": {"kind": "next"}}));
    }
    assert!(titles.iter().any(|title| title == "Stille Nacht, heilige Nacht"), "{titles:?}");
    hunch.stage("guessing");
    assert_eq!(hunch.call("act", guess(rounds + 1, "ende"))["game"]["stage"]["answer"]["outcome"], "left");
}

#[test]
fn no_two_tunes_share_a_name_in_any_language() {
    for language in InterfaceLanguage::ALL {
        let tunes =
            language.catalogue().ids().filter_map(|id| Message::named("tune", id.strip_prefix("tune-")?));
        let mut seen = HashSet::new();
        for names in tunes.map(|tune| tune.text(language)) {
            let own: HashSet<String> = names.split(" = ").map(hunch_quiz::fold).collect();
            assert!(own.into_iter().all(|name| seen.insert(name)), "{names} in {language:?}");
        }
        assert!(seen.len() > 50);
    }
}

#[test]
fn a_childs_game_opens_with_tunes_that_have_a_name_in_the_language() {
    let hunch = Hunch::offline();
    speak(&hunch, "de");
    hunch.call("start_game", hunch_harness::app::starting("children"));
    let in_english = hunch_sources::packs::named("childrens-tunes").unwrap().songs();
    for round in 1..=3 {
        let title = hunch.pass(round);
        assert!(in_english.iter().all(|listed| listed.song.title.as_str() != title), "{title}");
    }
}
