use hunch_harness::desktop::{Desktop, Hunch, binary};
use hunch_harness::page::{BACKSPACE, ENTER, LEFT};
use hunch_harness::until;
use serde_json::json;

fn fill(hunch: &Hunch, placed: &str, somewhere: &str) {
    hunch.click("=Clear");
    hunch.type_in("#placed input", &format!("{placed}{somewhere}"));
}

fn found(hunch: &Hunch) -> Vec<String> {
    hunch.texts("#results > div:not(#outsiders) li")
}

#[test]
fn the_three_examples_show_in_the_page_and_in_a_native_dialog() {
    let desktop = Desktop::start();
    let hunch = desktop.launch();
    for (placed, somewhere, heading, words) in [
        (
            "s_ar_",
            "",
            "16 words",
            "scare scarf scary shard share shark sharp smart snare snarl spare spark stare stark start swarm",
        ),
        (
            "     ",
            "abc",
            "13 words",
            "aback bacon basic batch beach black brace cabal cabby cabin cable cobra scuba",
        ),
        ("B   D", "abde", "2 words", "beard bread"),
    ] {
        fill(&hunch, placed, somewhere);
        hunch.click("#find");
        desktop.window("Matching words");
        hunch.sees("#results h2", heading);
        assert_eq!(found(&hunch).join(" "), words);
        desktop.shoot("find-dialog");
        desktop.dismiss("Matching words");
    }
    hunch.click("#results li");
    hunch.sees(".meaning", "beard: the hair growing");
}

#[test]
fn the_dialog_for_every_word_fits_the_screen_and_can_be_turned_off() {
    let desktop = Desktop::start();
    let hunch = desktop.launch();
    hunch.type_in("#placed input", ENTER);
    let [_, _, width, height] = desktop.geometry(&desktop.window("Matching words"));
    desktop.shoot("find-dialog-full");
    assert!(width <= 1280 && height <= 768, "{width} by {height}");
    desktop.dismiss("Matching words");
    assert_eq!(found(&hunch).len(), 2309);

    hunch.click("=Settings");
    hunch.click("#result-dialog");
    hunch.click("=Wordle");
    fill(&hunch, "g____", "ee");
    hunch.submit("#ruled-out", "n g");
    hunch.sees("#results", "gamer");
    hunch.click("=Require two Es");
    hunch.sees("#repeats", "Count each letter once");
    assert_eq!(found(&hunch), ["geeky", "geese", "greed", "greet"]);
    assert!(desktop.windows("Matching words").is_empty());
}

#[test]
fn bad_boxes_are_marked_and_named_in_a_native_error_dialog() {
    let desktop = Desktop::start();
    let hunch = desktop.launch();
    hunch.type_in("#placed input", &format!("abc{BACKSPACE}{LEFT}7"));
    assert_eq!(hunch.texts("#placed input"), ["a", "7", "", "", ""]);
    hunch.type_in("#somewhere input", "x");
    hunch.type_in("#somewhere input", "y");
    hunch.click("#find");
    desktop.window("Check the boxes");
    hunch.sees(
        "#results",
        "Top row, box 2: '7' is not a letter from A to Z.Bottom row, box 1: 'xy' is more than one character.",
    );
    desktop.shoot("find-error");
    desktop.dismiss("Check the boxes");
    assert_eq!(hunch.texts("[aria-invalid]"), ["7", "xy"]);
}

#[test]
fn a_word_file_is_loaded_and_saved_through_native_pickers() {
    let desktop = Desktop::start();
    let hunch = desktop.launch();
    hunch.click("=Word list");
    hunch.click("=Load a word file");
    desktop.pick("Open a word file", &desktop.file("mine.txt", "\"ZEBRA\",\"cat\",\"apple\"\r\n"));
    hunch.sees("#word-source", "2 words from mine.txt");
    hunch.sees("#word-file", "Line 1, entry 2: 'cat'");
    hunch.click("=Save the list");
    let saved = desktop.home.path().join("saved.txt");
    desktop.pick("Save as", &saved);
    hunch.sees("#word-file", "Saved");
    assert_eq!(std::fs::read_to_string(saved).unwrap(), "zebra\napple\n");
}

#[test]
fn the_page_can_reach_nothing_but_hunchs_commands() {
    let desktop = Desktop::start();
    let hunch = desktop.launch();
    for command in
        ["plugin:dialog|message", "plugin:fs|read_file", "plugin:opener|open_url", "plugin:window|set_title"]
    {
        assert!(
            hunch.invoke(command, json!({})).unwrap()["error"].as_str().unwrap().contains("not allowed"),
            "{command}"
        );
    }
    let inline = "const s = document.createElement('script'); s.text = 'window.ran = true'; document.head.append(s); return !!window.ran";
    assert_eq!(hunch.js(inline, json!([])), false);
}

#[test]
fn there_is_one_instance_and_it_remembers_its_window() {
    let desktop = Desktop::start();
    let mut first = hunch_harness::Process::start(&mut desktop.command(binary()));
    let window = desktop.window("Hunch");
    assert!(desktop.command(binary()).status().unwrap().success());
    assert_eq!(desktop.windows("Hunch").len(), 1);

    desktop.xdotool(&["windowsize", "--sync", &window, "640", "560"]);
    desktop.xdotool(&["windowmove", "--sync", &window, "90", "70"]);
    let before = desktop.geometry(&window);
    desktop.close_app();
    until("the app quits", || first.0.try_wait().unwrap().is_some());
    let _second = hunch_harness::Process::start(&mut desktop.command(binary()));
    let window = desktop.window("Hunch");
    hunch_harness::eventually(|| {
        Some(desktop.geometry(&window))
            .filter(|now| *now != before)
            .map_or(Ok(()), |now| Err(format!("{now:?} is not {before:?}")))
    });
    assert_eq!(std::fs::read_dir(desktop.home.path().join("data/logs")).unwrap().count(), 1);
}
