//! The queue of imports.

use hunch_harness::app::{Hunch, field_of, pasted, search};
use hunch_harness::stand_ins::{Server, throttled};
use serde_json::{Value, json};
use wiremock::ResponseTemplate;

fn states(hunch: &Hunch) -> Vec<String> {
    let imports = hunch.get("open_adding")["imports"]["imports"].take();
    imports
        .as_array()
        .unwrap()
        .iter()
        .map(|import| import["state"]["kind"].as_str().unwrap().into())
        .collect()
}

/// With a search that waits ten minutes for its turn at iTunes. Returns that import's id too.
fn stalled() -> (Hunch, Server, Value) {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    itunes.instead("/search", 1, throttled(600));
    hunch.fails_to_add(search("madonna"), "10 minutes");
    let id = hunch.queue(&Value::Null, search("madonna"));
    hunch.update("wait", |wait| wait["seconds"].as_u64() > Some(500));
    (hunch, itunes, id)
}

#[test]
fn imports_wait_their_turn_and_each_can_be_cancelled_while_a_game_plays() {
    let (hunch, itunes, slow) = stalled();
    let [first, second, third] =
        ["A - One", "A - Two", "A - Three"].map(|line| hunch.queue(&Value::Null, pasted(line)));
    assert_eq!(hunch.queue(&Value::Null, pasted("A - One")), first, "the same request is not queued twice");
    assert_eq!(states(&hunch), ["running", "queued", "queued", "queued"]);
    hunch.start_game();
    hunch.pass(1);
    hunch.refuses("restore", json!({"consent": "notAsked"}), "being added");

    for id in [second, slow] {
        hunch.call("cancel_import", json!({"id": id}));
    }
    let list = hunch.import_when(&third, &["done"])["list"].take();
    assert_eq!(states(&hunch), ["cancelled", "done", "cancelled", "done"]);
    assert_eq!(hunch.titles(&list), ["One", "Three"]);
    assert_eq!(itunes.requests().len(), 1);
}

#[test]
fn no_drop_overwrites_another() {
    let (hunch, _itunes, slow) = stalled();
    let drops = ["One", "Two", "Three"].map(|title| {
        std::fs::write(hunch.path(title), format!("A - {title}")).unwrap();
        hunch.app.songs.imports.offer_dropped(vec![hunch.path(title)]);
        json!({"kind": "dropped", "drop": hunch.update("dropped", |_| true)})
    });
    let ids = drops.each_ref().map(|origin| hunch.queue(&Value::Null, origin.clone()));
    hunch.refuses("add_songs", json!({"list": null, "origin": drops[0]}), "outOfTurn");
    hunch.call("cancel_import", json!({"id": slow}));
    let titles = ids.map(|id| hunch.titles(&hunch.import_when(&id, &["done"])["list"]));
    assert_eq!(titles, [["One"], ["Two"], ["Three"]]);
}

#[test]
fn a_failure_stays_until_it_is_dismissed_or_mended_and_a_result_until_it_is_out_of_date() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    itunes.instead("/search", 2, ResponseTemplate::new(503));
    let [vogue, circle] = ["vogue", "circle"].map(|term| hunch.queue(&Value::Null, search(term)));
    let list = hunch.add(search("prayer"))["list"].take();
    assert_eq!(states(&hunch), ["failed", "failed", "done"]);

    hunch.import_when(&hunch.call("retry_import", json!({"id": vogue})), &["done"]);
    assert_eq!(states(&hunch), ["failed", "done"]);
    hunch.remove(&list, "");
    assert_eq!(states(&hunch), ["failed"]);
    hunch.call("dismiss_import", json!({"id": circle}));
    assert_eq!(states(&hunch), [""; 0]);
}

#[test]
fn deleting_a_list_cancels_its_imports() {
    let (hunch, _itunes, slow) = stalled();
    let list = hunch.call("create_list", json!({"name": "Doomed"}));
    hunch.queue(&list, pasted("A - B"));
    hunch.call("delete_list", json!({"list": list}));
    assert_eq!(states(&hunch), ["running"]);
    hunch.call("cancel_import", json!({"id": slow}));
    hunch.import_when(&slow, &["cancelled"]);
    assert_eq!(field_of(&hunch.get("library")["lists"], "name"), ["Traditional and classical tunes"]);
}

#[test]
fn two_playlists_of_one_name_make_two_lists() {
    let hunch = Hunch::offline();
    for (folder, text) in [("a", "A - One"), ("b", "B - Two")] {
        std::fs::create_dir(hunch.path(folder)).unwrap();
        hunch.will_pick_file(&format!("{folder}/Mix.txt"), text);
    }
    hunch.add(json!({"kind": "files"}));
    assert_eq!(field_of(&hunch.get("library")["lists"], "name")[1..], ["Mix", "Mix (2)"]);
    assert_eq!([hunch.titles(&json!(2)), hunch.titles(&json!(3))], [["One"], ["Two"]]);
}

#[test]
fn a_folder_that_does_not_exist_is_not_called_empty() {
    let hunch = Hunch::offline();
    let not_there = "“Gone” is not there. It has been moved or deleted, or its drive is not plugged in.";
    hunch.will_pick(&hunch.path("Gone"));
    assert_eq!(hunch.try_add(&Value::Null, json!({"kind": "folder"}))["failure"]["message"], not_there);

    std::fs::create_dir(hunch.path("Empty")).unwrap();
    hunch.will_pick(&hunch.path("Empty"));
    hunch.fails_to_add(json!({"kind": "folder"}), "no songs there");

    // What was picked with it is still added.
    hunch.will_pick(&hunch.path("Gone"));
    hunch.will_pick_file("Mix.txt", "A - One");
    let outcome = hunch.add(json!({"kind": "files"}));
    assert_eq!(outcome["notes"], json!([not_there]));
    assert_eq!(hunch.titles(&outcome["list"]), ["One"]);
}
