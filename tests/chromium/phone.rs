//! A 360×640 phone: touches only, and text that arrives as Android's keyboards send it.

use hunch_harness::app::Hunch;
use hunch_harness::stand_ins::Server;
use hunch_harness::until;
use serde_json::json;

use super::Chromium;
use super::touch::PHONE;

const ABOVE_KEYBOARD: (u32, u32) = (360, 330);

#[test]
#[ignore = "needs Chromium"]
fn wordle_by_touch() {
    let phone = Chromium::open(&Hunch::offline(), PHONE, true);
    assert!(phone.is_in_view("#find") && phone.texts("input:focus").is_empty());
    phone.tap_field("#placed input");
    for letter in ["b", "r", "x"] {
        phone.compose(letter);
    }
    phone.js("document.activeElement.dispatchEvent(new InputEvent('beforeinput', {inputType: 'deleteContentBackward'}))", json!([]));
    phone.devtools("Input.insertText", json!({"text": "e"}));
    assert_eq!(phone.texts("#placed input"), ["b", "r", "e", "", ""]);
    phone.tap_field("#ruled-out");
    phone.enter_text("k");
    phone.tap("#find");
    phone.sees("#results", "2 wordsbreadbreed");

    phone.tap("=Solve");
    "crane".chars().for_each(|letter| phone.tap(&format!(".key[aria-label={letter}]")));
    for (place, colour) in [(3, "yellow"), (3, "green"), (4, "yellow"), (4, "green")] {
        phone.tap(&format!(".row .tile:nth-child({place})"));
        phone.sees(&format!(".row .tile:nth-child({place})[data-colour={colour}]"), "");
    }
    phone.sees("#choose-best", "");
    assert!(phone.is_in_view(".keyboard"));
    phone.tap("#choose-best");
    phone.tap_field(".draft");
    phone.enter_text("giant");
    phone.sees(".row:nth-child(2) [data-colour=green]", "a n");
    assert!(phone.texts("#best-guess, #possible").is_empty());
    phone.tap("#colours-done");
    phone.sees("#best-guess:enabled", "");
}

#[test]
#[ignore = "needs Chromium"]
fn each_next_step_on_solve_is_in_view_with_the_board() {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("bestGuess"));
    hunch.solve().enter("crane:BYBBY sober:BGBGG mower:BGBGG");
    let phone = Chromium::open(&hunch, PHONE, true);
    let assert_in_view = |selectors: &[&str]| {
        selectors.iter().for_each(|selector| phone.sees(selector, ""));
        for selector in selectors.iter().chain(&[".rows"]) {
            assert!(phone.is_in_view(selector), "{selector}");
        }
    };
    phone.tap("#to-solve");
    assert_in_view(&["#best-guess:enabled", "#words-left li", "#tabs", ".keyboard"]);
    phone.tap("#no-answers");
    until("the offer is declined", || hunch.get("past_answers")["keepsCurrent"] == false);

    phone.js("location.replace('/')", json!([]));
    until("the page has loaded again", || {
        phone.js(
            "return performance.getEntriesByType('navigation')[0].name.endsWith('/') && location.hash",
            json!([]),
        ) == "#/solve"
    });
    assert_in_view(&["#best-guess:enabled", "#tabs", ".keyboard"]);
    assert!(phone.texts("#answers-offer").is_empty());
    phone.shoot("phone-advice");

    // Advice is played in the next row, whatever was being retyped.
    phone.tap("#pencil");
    phone.tap("[aria-label='Edit row 1']");
    phone.type_in(".draft", "sl");
    phone.tap("=More guesses");
    phone.sees("#standing", "No common word is better");
    // At the screen's edge it would lie where the last tap was, and the tap on it would count as a double one.
    phone.js("document.querySelector('.guesses li:last-child').scrollIntoView({block: 'center'})", json!([]));
    for step in [".guesses li:last-child summary", ".guess[open] button"] {
        phone.tap(step);
    }
    assert_in_view(&["#colours-done"]);
    assert!(hunch.solve().words().starts_with("crane sober mower ") && phone.text(".draft").is_empty());
    phone.tap("#undo");
    phone.submit(".draft", "roger133");
    assert_in_view(&["#fixes button"]);
    phone.shoot("phone-fixes");
    phone.tap("#fixes button");
    phone.sees("#board-status", "Solved in 4");
    assert_in_view(&["#to-review"]);
}

#[test]
#[ignore = "needs Chromium"]
fn songs_by_touch() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    let phone = Chromium::open(&hunch, PHONE, true);
    phone.tap("=Songs");
    phone.sees("#pack-80s", "80s hits");
    assert!(phone.is_in_view("#play") && phone.is_in_view("#pack-80s"));
    phone.tap_field("#term");
    phone.enter_text("satisfaction");
    phone.tap("#add");
    phone.sees("#added", "1 song added");
    phone.tap("#play");
    phone.sees("#blanks", "(_ ___'_ ___ __) ____________");
    phone.tap_field("#guess");
    phone.resize(ABOVE_KEYBOARD, true);
    phone.js("document.querySelector('#page').scrollTo(0, 0)", json!([]));
    assert!(phone.is_in_view("#blanks") && phone.is_in_view("#guess"));
    phone.shoot("phone-keyboard");

    // Another app takes the sound, as MainActivity.kt reports it.
    hunch
        .events
        .send("update", json!({"kind": "sound", "value": {"status": "playing", "at": 0, "until": 30}}));
    until("the game is held", || {
        phone.js("window.dispatchEvent(new Event('audiofocuslost'))", json!([]));
        phone.text("#verdict").contains("Paused")
    });
    phone.enter_text("Satisfaction");
    phone.tap("#send");
    phone.sees("#verdict", "You got it!");
    phone.resize(PHONE, true);
    phone.js("history.back()", json!([]));
    phone.sees("#resume", "Back to round");
}
