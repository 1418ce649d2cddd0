//! Shared results, in the messages that they come in.

use hunch_wordle::{Grid, GridError};

const ROWS: &str = "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩";
const CONNECTIONS: &str = "Connections\nPuzzle #712\n🟨🟨🟨🟨\n🟩🟦🟩🟩\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪";
const WORLDLE: &str = "#Worldle #812 (14.06.2026) 3/6 (100%)\n🟩🟩🟨⬜⬜➡️\n🟩🟩🟩🟩🟨↘️\n🟩🟩🟩🟩🟩🎉";
const QUORDLE: &str =
    "Daily Quordle 1201\n4️⃣7️⃣\n⬜⬜🟨⬜⬜ ⬜🟩⬜⬜⬜\n⬜🟨🟨⬜⬜ 🟩🟩⬜⬜⬜\n🟩🟩🟨⬜⬜ 🟩🟩⬜🟨⬜";

/// The puzzle and the mode of a message that has [`ROWS`].
#[track_caller]
fn facts(text: &str, is_nyts: bool) -> (Option<u32>, Option<bool>) {
    let grid = Grid::read(text, is_nyts).unwrap_or_else(|error| panic!("{error} {text}"));
    assert_eq!(format!("{:?}", grid.rows), "[BYBBG, GGGGG]", "{text}");
    (grid.puzzle, grid.hard)
}

#[test]
fn squares_are_read_in_every_style() {
    let named = format!(
        ":white_large_square::large_yellow_square::black_large_square: :black_large_square::green_square:\r{}",
        ":large_green_square:".repeat(5)
    );
    for text in [
        "⬜️🟦⬜️⬜️🟧\r\n🟧🟧🟧🟧🟧\nphew",
        "⬛🟨⬛⬛🟩 🟩🟩🟩🟩🟩",
        "⬛🟨⬛⬛🟩 ugh\n\n🟩🟩🟩🟩🟩 yay 🟩",
        &named,
    ] {
        assert_eq!(facts(text, true), (None, None));
    }
    assert_eq!(
        Grid::read(&format!("Wordle 9 X/6\n{}", "⬛⬛⬛⬛⬛\n".repeat(6)), true).unwrap().rows.len(),
        6
    );
}

#[test]
fn the_nyts_heading_is_found_among_prefixes_remarks_and_other_games() {
    let headings = [
        "Wordle 1,835 2/6*",
        "Wordle 1.835 2/6*",
        "Wordle 1\u{202F}835 2/6*",
        "#Wordle1835 2/6* #hardmode",
        "Wordle 1,835 🎉 2/6*",
        "3/6/26, 08:15 - Wordle Gang 2: Wordle 1,835 2/6*",
        "[08:15, 2/6] Jo 5: Wordle 1,835 2/6*",
        "Tough Wordle today, after Wordle 1,834 5/6 yesterday!\nWordle 1,835 2/6*",
        "Wordle 1,835 2/6*\n🟩🟩🟩🟩🟩 at last",
    ];
    let others = [
        "",
        "https://www.nytimes.com/games/wordle/index.html",
        "WordleBot\nSkill 88/99",
        CONNECTIONS,
        WORLDLE,
        QUORDLE,
    ];
    for heading in headings {
        for other in others {
            for text in [format!("{other}\n{heading}\n\n{ROWS}"), format!("{heading}\n\n{ROWS}\n{other}")] {
                assert_eq!(facts(&text, true), (Some(1835), Some(true)), "{text}");
            }
        }
    }
    assert_eq!(facts(&format!("{ROWS}\nWordle 835 2/6"), true), (Some(835), Some(false)));
    assert_eq!(facts(&format!("Wordle 835 2/6 {}", ROWS.replace('\n', " ")), true), (Some(835), Some(false)));
}

#[test]
fn another_games_number_is_no_date() {
    for heading in [
        "La palabra del día #900 2/6",
        "Wordle (ES) #900 2/6",
        "Spanish Wordle 900 2/6",
        "Le Mot (@WordleFR) #900 2/6",
        "joguei term.ooo #900 2/6 🔥 3",
        "Woordle 900 2/6",
        "Swordle 900 2/6",
        "Wordle Unlimited 900 2/6",
    ] {
        assert_eq!(facts(&format!("{heading}\n{ROWS}"), true), (None, Some(false)));
    }
    assert_eq!(facts(&format!("Wordle 900 2/6\n{ROWS}"), false), (None, Some(false)));
    assert_eq!(
        facts(&format!("Wordle 900 1/6\n🟩🟩🟩🟩🟩\njoguei term.ooo #7 *2/6\n{ROWS}"), false),
        (None, Some(true))
    );
}

#[test]
fn what_is_not_one_whole_result_is_refused() {
    let error = |text: &str| Grid::read(text, true).unwrap_err();
    assert_eq!(error("hello 🟩"), GridError::NoSquares);
    assert_eq!(error("x\n🟩🟩🟩🟩"), GridError::Row { line: 2, count: 4 });
    assert_eq!(error("⬛🟨⬛⬛🟩\n⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"), GridError::Row { line: 2, count: 4 });
    assert_eq!(error("#Worldle #1283 2/6 (100%)\n🟩🟩⬛⬛⬛⬅️\n🟩🟩🟩🟩🟩🎉"), GridError::OtherGame);
    assert_eq!(error(CONNECTIONS), GridError::Row { line: 3, count: 4 });
    assert_eq!(error(&format!("{WORLDLE}\nWordle 5 3/6\n{ROWS}")), GridError::Heading { said: 3, found: 2 });
    assert_eq!(error("Wordle 5 1/6\n⬛🟨⬛⬛🟩"), GridError::Outcome);
    for text in ["🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩", QUORDLE, &format!("Wordle 5 2/6\n{ROWS}\nWordle 6 2/6\n{ROWS}")]
    {
        assert_eq!(error(text), GridError::TooManyRows);
    }
}
