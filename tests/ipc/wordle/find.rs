use hunch_app_base::Tone;
use hunch_harness::app::{Hunch, field_of};
use hunch_harness::{eventually, until};
use serde_json::{Value, json};

fn boxes(placed: [&str; 5], somewhere: [&str; 5]) -> Value {
    json!({"boxes": {"placed": placed, "somewhere": somewhere, "ruledOut": "", "countRepeats": false}})
}

fn dialog(hunch: &Hunch) -> (Tone, String) {
    let alert = eventually(|| hunch.host.alerts.lock().pop().ok_or("no dialog".into()));
    until("the dialog has closed", || hunch.try_call("save_words", json!({})).is_ok());
    alert
}

#[test]
fn dialogs_name_every_bad_box_and_list_at_most_200_words() {
    let hunch = Hunch::offline();
    let bad = boxes(["ab", "", "é", " ", "_"], ["", "_", "", "", &"\u{202E}x".repeat(5000)]);
    assert_eq!(hunch.call("find_words", bad)["faults"].as_array().unwrap().len(), 4);
    let (tone, text) = dialog(&hunch);
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!((tone, lines.len()), (Tone::Error, 4));
    assert_eq!(lines[0], "Top row, box 1: 'ab' is more than one character.");
    assert_eq!(lines[1], "Top row, box 3: 'é' is not a letter from A to Z.");
    assert!(lines[2].starts_with("Bottom row, box 2") && lines[3].len() < 120 && !text.contains('\u{202E}'));

    assert_eq!(hunch.call("find_words", boxes([""; 5], [""; 5]))["words"].as_array().unwrap().len(), 2309);
    let (tone, text) = dialog(&hunch);
    assert!(tone == Tone::Info && text.starts_with("2,309 words match"));
    assert_eq!(text.lines().nth(2).unwrap().split(", ").count(), 200);

    hunch.call("find_words", boxes(["q", "q", "", "", ""], [""; 5]));
    assert!(dialog(&hunch).1.starts_with("No words match"));
    let found = hunch.call("find_words", boxes(["g", "u", "a", "", ""], [""; 5]));
    assert_eq!(
        (field_of(&found["words"], "word"), &field_of(&found["outsiders"], "word")[0][..]),
        (vec!["guard".into(), "guava".into()], "guano")
    );
    assert!(dialog(&hunch).1.contains("likely today:\nguano"));
    assert!(hunch.call("meaning", json!({"word": "guano"})).as_str().unwrap().contains("sea birds"));
}

#[test]
fn wordles_meaning_of_the_bottom_row_is_off_at_first_offered_when_it_matters_and_remembered() {
    let hunch = Hunch::offline();
    hunch.set_wordle("resultDialog", json!(false));
    let find = |hunch: &Hunch, somewhere| hunch.call("find_words", boxes(["", "", "", "", "e"], somewhere));
    let has = |found: &Value, word: &str| field_of(&found["words"], "word").contains(&word.into());
    let (found, a_second) = (find(&hunch, ["", "a", "", "", ""]), ["", "a", "", "", ""]);
    assert!(has(&found, "badge") && has(&found, "abide") && found["inTheirPlace"].as_u64() > Some(0));
    assert_eq!(find(&hunch, ["", "", "", "", "z"])["inTheirPlace"], 0);

    hunch.set_wordle("misplaced", json!(true));
    let found = find(&hunch.restarted(), a_second);
    assert!(has(&found, "abide") && !has(&found, "badge") && !has(&found, "vague"));
    assert!(field_of(&found["outsiders"], "word").iter().all(|word| &word[1..2] != "a"));
}
