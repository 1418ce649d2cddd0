//! A table's preview, and the choice of its columns.

use hunch_harness::app::{Hunch, field_of, pasted};
use serde_json::{Value, json};

fn choosing(id: &Value, title: u32, artist: u32) -> Value {
    json!({"id": id, "source": 0, "sheet": "", "layout": {"title": title, "artist": artist, "hasHeader": true}})
}

#[test]
fn a_table_in_doubt_asks_and_adds_nothing_until_it_is_answered() {
    let hunch = Hunch::offline();
    hunch.will_pick_file(
        "wishes.csv",
        "Name,Wish,Artist,Spare\nAna,Glasvogel,Mirko Falk,\nBen,Kupfermond,Vela Marr,",
    );
    let id = hunch.queue(&Value::Null, json!({"kind": "files"}));
    let preview = hunch.import_when(&id, &["askingColumns"])["state"]["table"]["preview"].take();
    assert_eq!(
        json!([preview["layout"]["title"], preview["layout"]["artist"], preview["rows"][1][1]]),
        json!([1, 2, "Glasvogel"])
    );
    hunch.refuses("choose_columns", choosing(&id, 2, 2), "a column each");

    let id = hunch.call("choose_columns", choosing(&id, 3, 2));
    let failure = hunch.import_when(&id, &["askingColumns"])["state"]["failure"].take();
    assert!(failure["message"].as_str().unwrap().contains("title column is empty"));
    assert_eq!(hunch.get("library")["lists"].as_array().unwrap().len(), 1);

    let outcome = hunch.outcome_of(&hunch.call("choose_columns", choosing(&id, 1, 2)));
    assert_eq!(hunch.titles(&outcome["list"]), ["Glasvogel", "Kupfermond"]);
}

#[test]
fn changing_the_columns_afterwards_replaces_just_that_imports_songs() {
    let hunch = Hunch::offline();
    hunch.add(pasted("A - Earlier"));
    hunch.will_pick_file("swapped.csv", "Title,Artist\nToto,Africa");
    for (origin, expected) in [
        (json!({"kind": "files"}), &["Africa"][..]),
        (pasted("Title,Artist\nToto,Africa"), &["Africa", "Earlier"]),
    ] {
        let id = hunch.queue(&Value::Null, origin);
        let first = hunch.outcome_of(&id);
        assert_eq!(first["tables"][0]["preview"]["rows"][1], json!(["Toto", "Africa"]));
        let second = hunch.outcome_of(&hunch.call("choose_columns", choosing(&id, 1, 0)));
        assert_eq!(
            (&second["list"], hunch.titles(&first["list"])),
            (&first["list"], expected.iter().map(|title| title.to_string()).collect())
        );
    }
    assert_eq!(
        field_of(&hunch.get("library")["lists"], "name"),
        ["Traditional and classical tunes", "My songs", "swapped"]
    );
}
