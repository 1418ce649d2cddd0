use hunch_harness::desktop::{Desktop, Hunch};
use hunch_harness::drawing::{self, Look};
use hunch_harness::page::BACKSPACE;
use hunch_harness::stand_ins::Server;
use hunch_harness::{Process, until};

fn solve(desktop: &Desktop) -> Hunch {
    let hunch = desktop.launch();
    hunch.click("=Solve");
    hunch.sees(".rows", "");
    hunch
}

#[test]
fn the_empty_classic_board_says_that_its_opener_is_proven() {
    let desktop = Desktop::start();
    let hunch = solve(&desktop);
    hunch.click("#options");
    hunch.click("#answers [value=classic]");
    hunch.sees("#standing", "No common word is better");
    desktop.shoot("proven-opener");
}

#[test]
fn the_board_advises_corrects_undoes_and_survives_a_restart() {
    let desktop = Desktop::start();
    let hunch = solve(&desktop);
    hunch.sees("#standing", "The best found so far");
    hunch.submit(".draft", "crane3344giant11");
    hunch.sees(".row:nth-child(2) [data-colour=green]", "g a n");
    hunch.click("#choose-best");
    hunch.sees("#standing", "No common word is better");
    let likeliest = hunch.texts("#possible li")[..2].join(" ");
    assert!(likeliest.contains("gland") && likeliest.contains("guano"), "{likeliest}");
    hunch.click(".guess summary");
    hunch.sees(".guess[open] .bars", "Its outcomes");
    hunch.submit("#own-word", "fuzzy");
    hunch.sees("#asked", "guesses to go on average");
    desktop.shoot("solve");

    hunch.type_in(".draft", &format!("{BACKSPACE}{BACKSPACE}"));
    hunch.sees(".draft", "gia");
    hunch.click("#undo");
    hunch.sees(".row:nth-child(2)", "giant");
    drop(hunch);
    let hunch = desktop.launch();
    hunch.sees(".rows", "cranegiant");

    hunch.click("#clear");
    hunch.type_in(".draft", "rigor122334455");
    hunch.sees("#board-status", "No word fits. Check row 1");
    hunch.sees("#fixes button", "Row 1: R is grey Fits VIGOR");
    hunch.click("#fixes button");
    hunch.sees("#possible li", "vigor");
    for step in
        ["#pencil", "[aria-label='Edit row 1']", "#remove-row", "#options", "#hard", "[aria-label=Close]"]
    {
        hunch.click(step);
    }
    hunch.type_in(".draft", "cecum113candy");
    hunch.sees("#board-status", "after row 1, it must contain C twice");
}

#[test]
fn nudges_uncover_a_step_at_a_time_and_the_rest_is_not_in_the_page() {
    let desktop = Desktop::start();
    let hunch = solve(&desktop);
    hunch.submit(".draft", "crane3344giant11");
    hunch.click("#choose-nudges");
    hunch.sees("#board-status", "fit");
    hunch.submit("#own-word", "grant");
    hunch.sees("#asked", "GRANT does not fit: by row 1, there is no R");
    for step in 2..=5 {
        hunch.click("#next-nudge");
        hunch.sees(&format!(".nudges li:nth-child({step})"), "");
        assert!(!["gland", "guano"].iter().any(|word| hunch.html().contains(word)));
    }
    for nudge in ["repeats", "letter is", "means “"] {
        hunch.sees(".nudges", nudge);
    }
    hunch.click("#next-nudge");
    hunch.sees("#possible", "gland");
}

#[test]
fn a_pasted_grid_colours_the_board_and_leads_to_a_review() {
    let desktop = Desktop::start();
    let hunch = solve(&desktop);
    let grid = ["BBGGB", "GGGGG"]
        .map(|row| row.replace('B', ":black_large_square:").replace('G', ":green_square:"))
        .join("\n");
    hunch.click("#options");
    hunch.type_in("#grid", &format!("Wordle 1,835 2/6\n\n{grid}"));
    hunch.click("#use-grid");
    hunch.sees("#board-status", "Type the 2 words");
    hunch.type_in(".draft", "cranegland");
    hunch.click("#to-review");
    hunch.sees(".report[data-done=true]", "GLAND in 2");
    hunch.sees(".sides", "Hunch");
    desktop.shoot("review");
    hunch.click("#share");
    hunch.sees("#tray", "Copied.");

    hunch.click("#compare");
    hunch.type_in(".draft", "moistgiantgland");
    hunch.click("#to-review");
    hunch.sees("#review-verdict", "You win.");
    desktop.shoot("comparison");
    hunch.click("[aria-label='Back to your review']");
    hunch.click("=Stats");
    hunch.sees("#daily-stats", "Played1Won100%");
}

#[test]
fn a_practice_game_is_won_with_nudges_and_reviewed() {
    let desktop = Desktop::start();
    let hunch = desktop.launch();
    hunch.click("=Practice");
    hunch.submit(".draft", "zzzzz");
    hunch.sees("dialog", "does not know the word ZZZZZ");
    hunch.click("#no");
    hunch.sees(".draft", "zzzzz");
    hunch.type_in(".draft", &BACKSPACE.repeat(5));
    let mut guess = "salet".to_owned();
    for row in 1..=6 {
        hunch.submit(".draft", &guess);
        hunch.sees(&format!(".row:nth-child({row}) .tile:not([data-colour=none])"), "");
        if hunch.texts("#next-nudge").is_empty() {
            break;
        }
        for step in 1..=6 {
            hunch.click("#next-nudge");
            hunch.sees(&format!(".nudges li:nth-child({step}), #possible"), "");
        }
        guess = hunch.texts("#possible li")[0][..5].into();
    }
    hunch.sees("#board-status", "You got it");
    hunch.click("#to-review");
    hunch.sees(".report[data-done=true]", "Skill");
    hunch.click("=Stats");
    hunch.sees("#practice-stats", "Skill");
}

#[test]
fn past_answers_are_updated_stopped_and_resumed() {
    let (nyt, mut desktop) = (Server::nyt(), Desktop::start());
    desktop.set("HUNCH_NYT_URL", &nyt.url());
    let hunch = desktop.launch();
    hunch.click("=Stats");
    hunch.sees(".age", "up to 29 Sep");
    assert!(nyt.requests().is_empty());
    for wanted in [3, 6] {
        hunch.click(".update-answers");
        hunch_harness::until("some days are fetched", || nyt.requests().len() >= wanted);
        hunch.sees(".past-answers", "Fetched");
        hunch.click("=Stop");
        hunch.sees(".past-answers", "Stopped");
    }
    assert_eq!(nyt.requests().iter().filter(|path| path.contains("2025-09-30")).count(), 1);
    hunch.sees(".age", "Oct 2025");
    hunch.click("=Solve");
    let fetched = nyt.requests().len();
    hunch.click("#fetch-answers");
    hunch_harness::until("the update carries on", || nyt.requests().len() > fetched);
    hunch.submit(".draft", "crane3344giant11");
    hunch.click("#choose-best");
    hunch.sees("#possible .date", "Oct 2025");
}

#[test]
fn a_picture_that_is_pasted_from_the_clipboard_gets_advice() {
    let desktop = Desktop::start();
    let picture =
        desktop.file("board.png", drawing::png(&Look::default().phone("crane:BBGGB giant:GBGGB gl")));
    let hunch = solve(&desktop);
    let _clipboard = Process::start(
        desktop
            .command("xclip")
            .args(["-quiet", "-selection", "clipboard", "-target", "image/png"])
            .arg(picture),
    );
    until("the picture is on the clipboard", || {
        let targets =
            desktop.command("xclip").args(["-out", "-selection", "clipboard", "-target", "TARGETS"]).status();
        targets.unwrap().success()
    });
    desktop.window("Hunch");
    desktop.xdotool(&["key", "ctrl+v"]);
    hunch.sees(".rows", "cranegiant");
    hunch.click("#choose-best");
    hunch.sees("#advice li", "gland");
    desktop.shoot("pasted-picture");
}
