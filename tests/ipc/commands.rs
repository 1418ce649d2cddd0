//! What holds for every command.

use std::collections::HashSet;

use hunch_api::command_names;
use hunch_harness::app::Hunch;
use hunch_harness::in_repository;
use serde_json::json;

#[test]
fn the_pages_types_are_those_of_rust() {
    let (path, expected) = (in_repository("ui/types.d.ts"), hunch_api::typescript());
    if std::fs::read_to_string(&path).ok().as_ref() != Some(&expected) {
        std::fs::write(path, expected).unwrap();
        panic!("ui/types.d.ts was out of date, and has been rewritten");
    }
}

#[test]
fn no_two_commands_have_one_name() {
    assert_eq!(HashSet::<&str>::from_iter(command_names()).len(), command_names().len());
}

#[test]
fn every_command_refuses_an_oversized_call() {
    let hunch = Hunch::offline();
    for command in command_names() {
        let takes_a_file = ["add_songs", "fill_board"].contains(&command);
        let size = if takes_a_file { 52_000_000 } else { 1_100_000 };
        hunch.refuses(command, json!({"text": "x".repeat(size)}), "too much text");
    }
}

#[test]
fn a_wrong_call_is_refused_with_its_cause() {
    let hunch = Hunch::offline();
    hunch.refuses("make_list", json!({}), "no command `make_list`");
    for arguments in [json!({}), json!({"name": 5}), json!(null)] {
        hunch.refuses("create_list", arguments, "`name`");
    }
}

#[test]
fn settings_are_checked_and_kept() {
    let hunch = Hunch::offline();
    hunch.set_songs("country", json!(" uk"));
    hunch.set_songs("artistsOnly", json!(true));
    hunch.refuses(
        "change_song_settings",
        json!({"change": {"kind": "country", "value": "../x"}}),
        "two letters",
    );
    let hunch = hunch.restarted();
    let settings = hunch.get("song_settings");
    assert_eq!((&settings["storefront"]["country"], &settings["artistsOnly"]), (&json!("GB"), &json!(true)));
    assert!(hunch.get("licences").as_str().unwrap().contains("Princeton University"));
}
