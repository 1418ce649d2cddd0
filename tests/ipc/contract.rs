//! Keeps the page's idea of the commands in step with Rust's.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{read_dir, read_to_string};

use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

use super::Hunch;
use super::harness::in_repository;
use crate::commands::{find, general, library, practice, review, solve, song_stats, wordle_stats};

struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some()
            && self.0.insert(T::ident(&config), format!("export {}\n", T::decl(&config))).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_rust() {
    let mut all = Declarations(BTreeMap::new());
    macro_rules! declare {
        ($($type:ty),*) => { $(all.visit::<$type>();)* };
    }
    declare!(
        crate::host::Update,
        crate::error::Failure,
        general::StartUp,
        hunch_wordle::boxes::Boxes,
        find::Found,
        find::WordSource
    );
    declare!(
        solve::BoardView,
        hunch_wordle::Edit,
        practice::PracticeView,
        review::Reviewed,
        review::GridRow,
        wordle_stats::WordleStats
    );
    declare!(
        wordle_stats::PastAnswers,
        song_stats::SongStats,
        library::Library,
        library::OpenList,
        library::Titles,
        hunch_quiz::game::Intent
    );
    declare!(crate::songs::import::Origin, crate::songs::import::Imported);
    let header = "// Generated from the Rust types. `cargo xtask test contract` rewrites it.\n".to_owned();
    let expected =
        [header].into_iter().chain(all.0.into_values()).collect::<Vec<_>>().join("\n").replace(" \n", "\n");
    let path = in_repository("ui/types.d.ts");
    if read_to_string(&path).ok() != Some(expected.clone()) {
        std::fs::write(path, expected).unwrap();
        panic!("ui/types.d.ts was out of date, and has been rewritten");
    }
}

/// Each command's name, and the names of its arguments.
fn commands_of_the_page() -> Vec<(String, Vec<String>)> {
    let command = |line: &str| {
        let (name, rest) = line.strip_prefix(" *   ")?.split_once(": [{")?;
        let arguments = rest
            .split_once('}')?
            .0
            .split(", ")
            .filter_map(|argument| Some(argument.split_once(':')?.0.into()));
        Some((name.into(), arguments.collect()))
    };
    read_to_string(in_repository("ui/ipc.js")).unwrap().lines().filter_map(command).collect()
}

#[test]
fn the_page_knows_each_command_and_each_has_a_test() {
    let handler = read_to_string(in_repository("src-tauri/src/commands/mod.rs")).unwrap();
    let listed = handler.split_once("generate_handler![").unwrap().1.split_once(']').unwrap().0;
    let in_rust: BTreeSet<String> =
        listed.split(',').filter_map(|path| Some(path.split_once("::")?.1.into())).collect();
    assert_eq!(in_rust, commands_of_the_page().into_iter().map(|(name, _)| name).collect());
    let tests: String = read_dir(in_repository("tests/ipc"))
        .unwrap()
        .map(|file| read_to_string(file.unwrap().path()).unwrap())
        .collect();
    for command in in_rust {
        assert!(tests.contains(&format!("\"{command}\"")), "{command} has no IPC test");
    }
}

#[test]
fn every_command_refuses_an_oversized_call() {
    let hunch = Hunch::offline();
    for (command, arguments) in commands_of_the_page() {
        let size = if command == "add_songs" { 52_000_000 } else { 1_100_000 };
        hunch.refuses(
            &command,
            json!({arguments.first().map_or("extra", String::as_str): "x".repeat(size)}),
            "too much text",
        );
    }
}

#[test]
fn settings_are_checked_and_kept() {
    let hunch = Hunch::offline();
    hunch.set("/storefront/country", json!(" uk"));
    let mut settings = hunch.restarted().get("start_up")["settings"].take();
    assert_eq!((&settings["storefront"]["country"], &settings["resultDialog"]), (&json!("GB"), &json!(true)));
    settings["storefront"]["country"] = json!("../x");
    hunch.refuses("save_settings", json!({"settings": settings}), "two letters");
    assert!(hunch.get("licences").as_str().unwrap().contains("Princeton University"));
}
