use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hunch_harness::app::{Hunch, assert_failure, field_of};
use hunch_harness::drawing::{self, LIGHT, Look, Palette};
use serde_json::{Value, json};

fn source(bytes: &[u8]) -> Value {
    json!({"source": {"kind": "picture", "base64": BASE64_STANDARD.encode(bytes)}})
}

pub fn picture_of(moves: &str) -> Value {
    source(&drawing::png(&Look::default().crop(moves)))
}

fn received() -> Value {
    json!({"source": {"kind": "received"}})
}

fn drop_files(hunch: &Hunch, files: &[(&str, &[u8])]) {
    files.iter().for_each(|(name, bytes)| std::fs::write(hunch.path(name), bytes).unwrap());
    let paths = files.iter().map(|(name, _)| hunch.path(name)).collect();
    hunch.app.receive_dropped(paths);
}

#[track_caller]
fn fill(hunch: &Hunch, source: Value) -> Value {
    hunch.solve().try_call("fill_board", source).unwrap()
}

#[track_caller]
fn assert_refused(hunch: &Hunch, source: Value, why: &str) {
    assert_failure(&hunch.solve().try_call("fill_board", source).unwrap_err(), why);
}

#[test]
fn a_picture_replaces_the_board_as_one_step_of_undo_and_is_not_kept() {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("bestGuess"));
    hunch.solve().enter("moist:BBBBB");
    let game = fill(&hunch, picture_of("crane:BBGGB giant:GBGGB gla"));
    assert_eq!(game["guesses"], json!(["crane", "giant"]));
    assert!(field_of(&hunch.final_advice(&game)["guesses"], "word").contains(&"gland".into()));
    // The same picture again is no second step.
    fill(&hunch, picture_of("crane:BBGGB giant:GBGGB"));
    hunch.solve().press("undo");

    assert_refused(&hunch, picture_of(":BYBBG"), "no letters");
    assert_refused(&hunch, source(b"words"), "not a PNG");
    assert_eq!(hunch.solve().words(), "moist");
    assert!(!hunch.backup().windows(3).any(|bytes| bytes == b"PNG"));
}

#[test]
fn a_doubtful_tile_holds_back_the_advice_until_it_is_set_or_confirmed() {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("bestGuess"));
    let purple = Look { palette: Palette { yellow: [170, 60, 200], ..LIGHT }, ..Look::default() };
    let game = fill(&hunch, source(&drawing::png(&purple.crop("moist:BBBBB crane:BYYBG"))));
    assert_eq!(
        (&game["stage"]["kind"], game["doubts"]["tiles"].as_array().unwrap().len()),
        (&json!("doubting"), 2)
    );

    hunch.solve().edit(json!({"kind": "remove", "row": 0}));
    hunch.solve().edit(json!({"kind": "paint", "board": 0, "row": 0, "place": 1}));
    let hunch = hunch.restarted();
    assert_eq!(hunch.solve().open()["doubts"]["tiles"], json!([{"row": 0, "place": 2, "isLetter": false}]));
    assert_eq!(hunch.solve().press("confirm")["stage"]["kind"], "open");
}

#[test]
fn a_pictures_colours_are_checked_on_review_and_solves_board_is_left_alone() {
    let hunch = Hunch::offline();
    let stage = hunch.board("review").try_call("fill_board", picture_of("crane:BYGGB gland:GGGGG")).unwrap()
        ["stage"]
        .take();
    assert_eq!(json!([stage["kind"], stage["fix"]["row"]]), json!(["disagrees", 0]));
    assert_eq!(hunch.solve().words(), "");
}

#[test]
fn a_picture_in_another_language_offers_that_language() {
    let hunch = Hunch::offline();
    hunch.solve().enter("moist:BBBBB");
    let spanish = || picture_of("arbol:BBBYB queso:BYYBG");
    assert_eq!(fill(&hunch, spanish())["stage"], json!({"kind": "otherLanguage", "name": "Spanish"}));
    assert_ne!(hunch.solve().press("confirm")["stage"]["kind"], "otherLanguage");
    hunch.solve().press("undo");

    fill(&hunch, spanish());
    hunch.solve().get("use_pictures_language");
    assert_eq!(
        (&hunch.get("wordle_settings")["name"], hunch.solve().words()),
        (&json!("Spanish Wordle"), "arbol queso".into())
    );
    assert_eq!(fill(&hunch, picture_of("which:BBBBB flown:BBBBB"))["stage"]["name"], "English");
    hunch.choose_game("wordle", "english");
    assert_eq!(hunch.solve().words(), "moist");
}

#[test]
fn a_dropped_file_goes_where_its_content_says() {
    let (hunch, picture) = (Hunch::offline(), drawing::png(&Look::default().crop("crane:BYBBG")));
    hunch.solve().enter("gland:GGGGG");
    drop_files(&hunch, &[("song.mp3", &picture)]);
    hunch.update("received", |_| true);
    assert_eq!(hunch.get("wordle_settings")["hasReceived"], true);
    assert_refused(&hunch, received(), "needsConsent");
    assert_eq!(
        hunch.solve().agreeing().try_call("fill_board", received()).unwrap()["guesses"],
        json!(["crane"])
    );
    assert_refused(&hunch, received(), "outOfTurn");

    drop_files(&hunch, &[("board.png", b"Madonna - Vogue"), ("cover.png", &picture)]);
    let drop = hunch.update("dropped", |_| true);
    assert_eq!(hunch.titles(&hunch.add(json!({"kind": "dropped", "drop": drop}))["list"]), ["Vogue"]);
    assert_eq!(hunch.get("wordle_settings")["hasReceived"], false);
}

#[test]
fn a_shared_result_colours_the_board() {
    let hunch = Hunch::offline();
    hunch.app.wordle.receive_text("Wordle 1,700 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩".into());
    assert_eq!(fill(&hunch, received())["waiting"].as_array().unwrap().len(), 2);
}
