use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hunch_harness::app::{Hunch, field_of};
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

#[test]
fn a_picture_replaces_the_board_as_one_step_of_undo_and_is_not_kept() {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("bestGuess"));
    hunch.enter("moist:BBBBB");
    let board = hunch.call("fill_board", picture_of("crane:BBGGB giant:GBGGB gla"));
    assert_eq!(field_of(&board["rows"], "word"), ["crane", "giant"]);
    assert!(field_of(&hunch.final_advice(&board)["guesses"], "word").contains(&"gland".into()));
    // The same picture again is no second step.
    hunch.call("fill_board", picture_of("crane:BBGGB giant:GBGGB"));
    assert_eq!(field_of(&hunch.get("undo_board")["rows"], "word"), ["moist"]);

    hunch.refuses("fill_board", picture_of(":BYBBG"), "no letters");
    hunch.refuses("fill_board", source(b"words"), "not a PNG");
    assert_eq!(field_of(&hunch.get("open_board")["rows"], "word"), ["moist"]);
    assert!(!hunch.backup().windows(3).any(|bytes| bytes == b"PNG"));
}

#[test]
fn a_doubtful_tile_holds_back_the_advice_until_it_is_set_or_confirmed() {
    let hunch = Hunch::offline();
    hunch.set_wordle("help", json!("bestGuess"));
    let purple = Look { palette: Palette { yellow: [170, 60, 200], ..LIGHT }, ..Look::default() };
    let board = hunch.call("fill_board", source(&drawing::png(&purple.crop("moist:BBBBB crane:BYYBG"))));
    assert_eq!(
        (&board["state"]["kind"], board["doubts"]["tiles"].as_array().unwrap().len()),
        (&json!("doubting"), 2)
    );

    hunch.call("edit_board", json!({"edit": {"kind": "remove", "row": 0}}));
    hunch.call("edit_board", json!({"edit": {"kind": "paint", "row": 0, "place": 1, "colour": "yellow"}}));
    let hunch = hunch.restarted();
    assert_eq!(
        hunch.get("open_board")["doubts"]["tiles"],
        json!([{"row": 0, "place": 2, "isLetter": false}])
    );
    assert_eq!(hunch.get("confirm_colours")["state"]["kind"], "open");
}

#[test]
fn a_picture_fills_reviews_form_and_leaves_the_board_alone() {
    let hunch = Hunch::offline();
    let facts = hunch.call("fill_review", picture_of("crane:BBGGB gland:GGGGG"));
    assert_eq!(
        (field_of(&facts["pictured"], "word").join(" "), &facts["solved"]),
        ("crane gland".into(), &json!(true))
    );
    assert_eq!(hunch.get("open_board")["rows"], json!([]));
}

#[test]
fn a_dropped_file_goes_where_its_content_says() {
    let (hunch, picture) = (Hunch::offline(), drawing::png(&Look::default().crop("crane:BYBBG")));
    drop_files(&hunch, &[("song.mp3", &picture)]);
    hunch.update("received", |_| true);
    assert_eq!(hunch.get("wordle_settings")["hasReceived"], true);
    assert_eq!(field_of(&hunch.call("fill_board", received())["rows"], "word"), ["crane"]);
    hunch.refuses("fill_board", received(), "outOfTurn");

    drop_files(&hunch, &[("board.png", b"Madonna - Vogue"), ("cover.png", &picture)]);
    let drop = hunch.update("dropped", |_| true);
    assert_eq!(hunch.titles(&hunch.add(json!({"kind": "dropped", "drop": drop}))["list"]), ["Vogue"]);
    assert_eq!(hunch.get("wordle_settings")["hasReceived"], false);
}

#[test]
fn a_shared_result_colours_the_board() {
    let hunch = Hunch::offline();
    hunch.app.wordle.receive_text("Wordle 1,700 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩".into());
    assert_eq!(hunch.call("fill_board", received())["waiting"].as_array().unwrap().len(), 2);
}
