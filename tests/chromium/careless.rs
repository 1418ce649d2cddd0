//! Slips that players have made on a phone. walk/ looks for more of the same kinds at random.

use std::time::Duration;

use hunch_harness::app::{Hunch, pasted, search};
use hunch_harness::stand_ins::{Server, results};
use hunch_harness::until;
use jiff::civil::date;
use serde_json::json;
use wiremock::ResponseTemplate;

use super::Chromium;
use super::touch::PHONE;

fn in_a_game(mode: &str) -> (Chromium, Hunch, Server) {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    hunch.add(search("madonna"));
    hunch.set_songs("mode", json!(mode));
    let phone = Chromium::open(&hunch, PHONE, true);
    phone.tap("=Songs");
    phone.double_tap("#play");
    phone.sees("[data-stage=guessing]", "ROUND 1");
    (phone, hunch, itunes)
}

#[test]
#[ignore = "needs Chromium"]
fn a_double_tap_answers_one_choice_and_skips_one_countdown() {
    let (phone, hunch, _itunes) = in_a_game("choices");
    for round in 1..=4 {
        phone.sees("[data-stage=guessing]", &format!("ROUND {round}"));
        phone.double_tap(&format!(".choice:nth-child({round})"));
        phone.sees("[data-stage=reveal]", &format!("ROUND {round}"));
        assert!(phone.is_in_view("#answer") && phone.is_in_view("#next"));
        phone.double_tap("#next");
    }
    phone.sees("[data-stage=guessing]", "ROUND 5");
    let stats = hunch.get("song_stats");
    assert_eq!((&stats["rounds"], &stats["banned"]), (&json!(4), &json!([])));
}

#[test]
#[ignore = "needs Chromium"]
fn a_double_tap_buys_one_hint_and_spends_one_try() {
    let (phone, hunch, _itunes) = in_a_game("snippets");
    phone.double_tap("#hint-artist");
    phone.double_tap("#more");
    phone.aim_at("#more");
    let stage = hunch.get("open_game")["game"]["stage"].take();
    assert_eq!((stage["hints"].as_array().unwrap().len(), &stage["misses"]), (2, &json!(1)));
}

#[test]
#[ignore = "needs Chromium"]
fn a_double_tap_is_one_tap_even_if_the_page_is_busy_in_the_middle_of_it() {
    let hunch = Hunch::offline();
    let phone = Chromium::open(&hunch, PHONE, true);
    phone.tap("=Settings");
    phone.tap("=About");
    let stall = "addEventListener('pointerdown', () => {
        const end = performance.now() + 700;
        while (performance.now() < end);
    })";
    phone.js(stall, json!([]));
    phone.double_tap("=Third-party");
    phone.aim_at("=Third-party");
    phone.sees("details[open] #licences", "MIT");
}

#[test]
#[ignore = "needs Chromium"]
fn a_double_tap_removes_one_song_and_plays_one_word() {
    let hunch = Hunch::offline();
    let list = hunch.add(pasted("A - One\nB - One\nA - Two"))["list"].take();
    let phone = Chromium::open(&hunch, PHONE, true);
    for step in ["=Songs", "=Library", "#open-2", ".list #show-titles"] {
        phone.tap(step);
    }
    phone.double_tap("#titles [aria-label^=Remove]");
    phone.sees("#count", "2 songs");
    phone.tap("[aria-label='Remove Two']");
    phone.sees("#count", "1 song");
    phone.tap("[aria-label='Undo removing One']");
    phone.sees("#count", "2 songs");
    assert_eq!(hunch.titles(&list), ["One", "One"]);

    phone.tap("=Wordle");
    phone.tap("=Solve");
    phone.tap("=More guesses");
    phone.tap(".guess summary");
    phone.double_tap(".guess[open] button");
    phone.sees(".row:nth-child(1) [data-colour=grey]", "");
    phone.aim_at("#undo");
    assert_eq!(hunch.solve().words().len(), 5);
}

#[test]
#[ignore = "needs Chromium"]
fn typed_text_stays_on_its_own_page_and_a_message_about_a_setting_leads_there() {
    let hunch = Hunch::offline();
    for name in ["One", "Two"] {
        hunch.call("create_list", json!({"name": name}));
    }
    let phone = Chromium::open(&hunch, PHONE, true);
    let open_playlist_of =
        |list| ["=Songs", "=Library", list, ".list #by-playlist"].map(|step| phone.tap(step));
    let link = "deezer.com/playlist/7";
    open_playlist_of("#open-2");
    phone.type_in("#pasted", link);
    for (list, typed) in [("#open-3", ""), ("#open-2", link)] {
        phone.tap("[aria-label=Close]");
        open_playlist_of(list);
        phone.sees("#playlist", "Add these");
        assert_eq!(phone.js("return document.querySelector('#pasted').value", json!([])), typed);
    }
    phone.tap("#add-pasted");
    phone.tap("#added .to-settings");
    phone.sees("#song-settings", "Stream songs from");
}

#[test]
#[ignore = "needs Chromium"]
fn a_slow_search_holds_nothing_up_and_its_outcome_reaches_only_the_right_places() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url()).with_tunes();
    hunch.call("create_list", json!({"name": "Other"}));
    itunes.instead("/search", 1, results(Vec::new()).set_delay(Duration::from_secs(600)));
    itunes.instead("/search", 1, ResponseTemplate::new(503));
    let phone = Chromium::open(&hunch, PHONE, true);
    phone.tap("=Songs");
    for term in ["stalls", "fails", "vogue"] {
        phone.submit("#term", term);
        phone.sees("#added", term);
    }
    phone.tap("#play");
    phone.sees("[data-stage=guessing]", "ROUND 1");

    let stalled = hunch.get("open_adding")["imports"]["imports"][0]["id"].take();
    hunch.call("cancel_import", json!({"id": stalled}));
    phone.sees("#tray", "“fails” could not be added. iTunes is not working");
    phone.tap("[aria-label='Back to Songs']");
    phone.sees("#added", "1 song added");
    phone.sees("#added [data-state=failed]", "error 503");
    phone.tap("=Library");
    phone.tap("#open-2");
    phone.sees("h1", "Other");
    assert_eq!(phone.text("#added"), "");
    phone.tap("=Songs");
    phone.sees("#added", "error 503");
    until("the result that has been seen is gone", || !phone.text("#added").contains("song added"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_refusal_outlasts_advice_and_goes_when_the_word_is_mended() {
    let hunch = Hunch::offline();
    let phone = Chromium::open(&hunch, PHONE, true);
    phone.tap("=Solve");
    phone.submit(".draft", "qajaq");
    phone.tap("#colours-done");
    phone.tap("#choose-best");
    phone.sees("#best-guess:enabled", "");
    hunch.solve().set_rules(true, "today");
    hunch.solve().edit(json!({"kind": "recolour", "board": 0, "row": 0, "colours": ["grey", "yellow", "grey", "grey", "grey"]}));
    phone.type_in(".draft", "moist");
    phone.sees("#board-status", "must contain A");
    hunch.events.send("update", hunch.updates.lock().iter().rfind(|update| update["kind"] == "advice"));
    phone.aim_at("#undo");
    phone.sees("#board-status", "must contain A");
    phone.tap(".key[aria-label=Backspace]");
    phone.sees("#best-guess:enabled", "");
}

#[test]
#[ignore = "needs Chromium"]
fn nothing_of_one_reviewed_game_is_left_for_the_next() {
    let hunch = Hunch::offline();
    let phone = Chromium::open(&hunch, PHONE, true);
    phone.tap("=Review");
    phone.sees("#options", "No date yet");
    let paste = "const clipboardData = new DataTransfer(); clipboardData.setData('text/plain', arguments[0]);
        document.querySelector('.draft').dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}))";
    phone.js(paste, json!([format!("Wordle 1,715 X/6*\n\n{}", "⬛🟩🟩🟩🟩\n".repeat(6))]));
    phone.sees("#options", "Yesterday");
    phone.type_in(".draft", "catchbatchhatchlatchmatchpatch");
    phone.double_tap("=WATCH");
    phone.double_tap("#to-review");
    phone.sees(".game-facts", "28 Feb 2026 · hard mode · in your stats");
    assert!(phone.is_in_view(".game-facts") && phone.is_in_view("#compare"));

    phone.tap("#another");
    phone.type_in(".draft", "saletcrane");
    for step in ["#solved", "=Today", "#to-review"] {
        phone.double_tap(step);
    }
    phone.sees(".report[data-done=true]", "CRANE in 21 Mar 2026 · in your stats");
    for step in ["#correct", "#pencil", "[aria-label='Edit row 2']"] {
        phone.tap(step);
    }
    phone.type_in(".draft", "moist");
    phone.tap("#to-review");
    phone.sees("dialog", "(CRANE in 2) to the game of 1 Mar 2026 (MOIST in 2)");
    phone.tap("#no");
    phone.tap("=Stats");
    phone.sees("#past-games", "CRANE in 2");
    phone.sees("#past-games", "WATCH, missed");
}

#[test]
#[ignore = "needs Chromium"]
fn an_unknown_word_solves_its_board_and_the_others_keep_their_keyboard_and_advice() {
    let hunch = Hunch::offline();
    hunch.choose_game("quordle", "es");
    let phone = Chromium::open(&hunch, PHONE, true);
    phone.tap("=Solve");
    phone.type_in(".draft", "sushi");
    phone.sees("dialog", "does not know the word SUSHI");
    phone.tap("#no");
    phone.sees(".draft", "sushi");
    phone.tap(".key[aria-label=Enter]");
    for step in ["#yes", "[aria-label='Guess 1 solved board 2']", "#colours-done", "#choose-best"] {
        phone.tap(step);
    }
    phone.sees("#best-guess:enabled", "");
    assert!(phone.is_in_view(".keyboard") && phone.is_in_view("[data-state=solved]"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_screen_that_is_left_open_overnight_catches_up() {
    let (phone, hunch, _itunes) = in_a_game("classic");
    for step in
        ["[aria-label='Back to Songs']", "#play-daily", "#exit", "=Carry on", "#pass", "#done", "#play-daily"]
    {
        phone.tap(step);
    }
    phone.sees("#daily", "new song tomorrow");
    hunch.host.set_date(date(2026, 3, 2));
    hunch_harness::until("the result is gone", || phone.texts("#daily").is_empty());
    assert_eq!(phone.text("#play-daily"), "Daily");
}

#[test]
#[ignore = "needs Chromium"]
fn work_under_way_is_given_up_only_after_a_yes() {
    let (phone, hunch, _itunes) = in_a_game("classic");
    phone.tap("#pass");
    phone.sees("[data-stage=guessing]", "ROUND 2");
    phone.tap("[aria-label='Back to Songs']");
    phone.double_tap("#play");
    phone.sees("dialog", "round 2 will end");
    phone.js("history.back()", json!([]));
    phone.sees("#verdict", "Paused");
    assert!(phone.texts("dialog").is_empty());

    phone.tap("[aria-label='Back to Songs']");
    phone.tap("=Wordle");
    phone.tap("=Practice");
    phone.submit(".draft", "qajaq");
    phone.sees(".row [data-colour=grey]", "q");
    for (answer, rows) in [("#no", 1), ("#yes", 0)] {
        phone.double_tap("#new-word");
        phone.double_tap(answer);
        phone.aim_at("#new-word");
        assert_eq!(hunch.board("practice").open()["guesses"].as_array().unwrap().len(), rows);
    }
    phone.sees("#board-status", "You missed");
}

#[test]
#[ignore = "needs Chromium"]
fn a_card_starts_one_game_and_back_closes_the_options_while_a_shop_is_failing() {
    let itunes = Server::itunes_with_pack("80s");
    itunes.instead("/search", 1, ResponseTemplate::new(503));
    let hunch = Hunch::served_by(&itunes.url());
    let phone = Chromium::open(&hunch, PHONE, true);
    phone.tap("=Songs");
    phone.double_tap("#options");
    phone.sees("#game-options", "Game options");
    phone.js("history.back()", json!([]));
    phone.sees("#find", "Find Me");
    assert!(phone.texts("dialog").is_empty());

    phone.tap("=Songs");
    phone.double_tap("#pack-80s");
    phone.sees("#round", "ROUND 1");
    phone.js("history.back()", json!([]));
    phone.tap("#resume");
    phone.sees("[data-stage=guessing]", "ROUND 1");
    assert!(phone.texts("dialog").is_empty() && phone.is_in_view("#credit"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_row_that_hard_mode_would_have_refused_is_named_and_the_advice_stays() {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("bestGuess"));
    hunch.solve().enter("crane:BYBBY moist:BGBBB");
    hunch.solve().set_rules(true, "today");
    let phone = Chromium::open(&hunch, PHONE, true);
    phone.tap("=Solve");
    phone.sees("#fixes", "does not allow 'moist'");
    phone.sees("#best-guess:enabled", "");
    phone.shoot("phone-broken-rule");
}

#[test]
#[ignore = "needs Chromium"]
fn the_tick_of_a_board_solves_it_and_takes_that_back() {
    let hunch = Hunch::offline();
    hunch.choose_game("dordle", "english");
    let phone = Chromium::open(&hunch, PHONE, true);
    phone.tap("=Solve");
    phone.tap("#best-guess:enabled");
    for green_tiles in [5, 0] {
        phone.double_tap("[aria-label='Guess 1 solved board 1']");
        until("the row is recoloured", || phone.texts(".rows [data-colour=green]").len() == green_tiles);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn exit_can_be_typed_across_the_end_of_the_countdown() {
    let (phone, _hunch, _itunes) = in_a_game("classic");
    phone.submit("#guess", "pass");
    phone.sees("[data-stage=reveal]", "The song was");
    phone.type_in("#guess", "ex");
    phone.sees("[data-stage=guessing]", "ROUND 2");
    phone.submit("#guess", "it");
    phone.sees("h1", "Game over");
}

#[test]
#[ignore = "needs Chromium"]
fn the_whole_reveal_is_in_view_on_the_smallest_phone_and_has_the_title_once() {
    for mode in ["classic", "snippets", "choices"] {
        let (phone, hunch, _itunes) = in_a_game(mode);
        phone.resize((320, 568), true);
        if mode != "choices" {
            phone.submit("#guess", "something else");
        }
        phone.tap("#pass");
        phone.tap("#hold");
        let title = hunch.get("open_game")["game"]["stage"]["answer"]["title"].take();
        let out_of_view =
            "const page = document.querySelector('#page'); return page.scrollHeight - page.clientHeight";
        assert_eq!(phone.js(out_of_view, json!([])), 0, "{mode}");
        assert_eq!(phone.text(".screen").matches(title.as_str().unwrap()).count(), 1, "{mode}");
        assert!(phone.texts("#top, #volume").is_empty());
    }
}

#[test]
#[ignore = "needs Chromium"]
fn enter_after_a_click_on_a_tile_confirms_its_row_and_typing_replaces_a_refused_word() {
    let hunch = Hunch::offline();
    let page = Chromium::open(&hunch, (1280, 800), false);
    page.click("=Solve");
    page.type_in(".draft", "zorbl");
    page.click("#no");
    page.sees(".draft", "zorbl");
    page.type_in(".draft", "slate");
    page.click(".row:nth-child(1) [data-colour]:nth-of-type(3)");
    page.sees(".row:nth-child(1) [data-colour=yellow]", "a");
    page.submit(":focus", "");
    hunch_harness::until("the row is confirmed", || hunch.solve().stage()["kind"] == "open");
    assert_eq!(hunch.solve().open()["boards"][0]["rows"][0][2], "yellow");
}

#[test]
#[ignore = "needs Chromium"]
fn a_visit_to_the_other_game_leaves_a_screen_as_it_was() {
    let page = Chromium::open(&Hunch::offline(), PHONE, false);
    let places_of_the_keys = || {
        page.click("=Wordle");
        page.click("=Practice");
        page.sees(".keyboard", "q");
        page.js(
            "return [...document.querySelectorAll('.key')].map((key) => key.getBoundingClientRect().top)",
            json!([]),
        )
    };
    let before = places_of_the_keys();
    page.click("=Songs");
    page.sees("#packs", "Hits");
    until("the keys are where they were", || places_of_the_keys() == before);
}
