//! A game belongs to a day, and Hunch asks when it cannot tell which.

use hunch_harness::app::{Hunch, assert_failure, shared_result};
use jiff::civil::date;
use serde_json::{Value, json};

use super::pictures::picture_of;
use super::{TODAY, YESTERDAY, known_answers, review_won};

#[test]
fn todays_first_word_is_not_added_to_yesterdays_board() {
    let hunch = Hunch::offline();
    hunch.solve().enter("crane:BBGGB");
    hunch.host.set_date(date(2026, 3, 2));
    assert_eq!(hunch.solve().stage(), json!({"kind": "leftOver", "date": TODAY, "isOver": false}));
    assert_failure(&hunch.solve().try_write("moist").unwrap_err(), "today's");

    hunch.solve().press("keep");
    let hunch = hunch.restarted();
    assert_eq!(hunch.solve().enter("gland:GGGGG")["date"], TODAY);
    hunch.solve().review();
    assert_eq!(hunch.past_games(), [format!("{TODAY} GLAND in 2")]);
    assert_eq!(hunch.solve().write("moist")["date"], "2026-03-02");
}

#[test]
fn a_finished_game_is_never_cleared_uncounted_without_a_question() {
    let hunch = Hunch::offline();
    for screen in ["solve", "review"] {
        let board = hunch.board(screen);
        board.enter("crane:BBGGB gland:GGGGG");
        board.set_date(TODAY);
        let result = json!({"source": {"kind": "text", "text": shared_result("Wordle 1,715 1/6", "GGGGG")}});
        for (command, arguments) in [
            ("edit_board", json!({"edit": {"kind": "clear"}})),
            ("fill_board", picture_of("moist:BBBBB")),
            ("fill_board", result),
        ] {
            assert!(board.question(command, arguments).contains("not in your stats"));
            assert_eq!(board.words(), "crane gland");
        }
    }
    hunch.host.set_date(date(2026, 3, 2));
    assert_eq!(hunch.solve().stage()["isOver"], true);

    hunch.board("review").review();
    assert_eq!(hunch.solve().words(), "", "a counted game makes room by itself");
    hunch.solve().press("undo");
    assert_eq!(hunch.solve().words(), "crane gland");
}

#[test]
fn a_finished_screenshot_is_no_days_answer_until_the_player_says_which() {
    let hunch = Hunch::offline();
    let solve = hunch.solve();
    hunch.wordle_store().confirm_answer(1700, "gland".parse().unwrap()).unwrap();
    let game = solve.try_call("fill_board", picture_of("crane:BBGGB gland:GGGGG")).unwrap();
    assert_eq!(game["stage"], json!({"kind": "needsDay", "yesterday": YESTERDAY, "known": "2026-02-13"}));
    solve.set_date(TODAY);
    assert_eq!(solve.agreeing().try_call("fill_board", picture_of("moist:BBBBB")).unwrap()["date"], TODAY);
    assert_eq!(known_answers(&hunch), ["1700 gland"]);

    // This one goes on from today's board, so it is today's.
    let game = solve.try_call("fill_board", picture_of("moist:BBBBB crane:GGGGG")).unwrap();
    assert_eq!((&game["date"], &game["stage"]["kind"]), (&json!(TODAY), &json!("finished")));
}

#[test]
fn a_date_whose_answer_is_known_to_be_another_word_is_queried() {
    let hunch = Hunch::offline();
    let board = hunch.board("review");
    hunch.wordle_store().confirm_answer(1715, "moist".parse().unwrap()).unwrap();
    hunch.wordle_store().confirm_answer(1714, "qajaq".parse().unwrap()).unwrap();
    board.enter("qajaq:GGGGG");
    for date in [YESTERDAY, "2023-01-01"] {
        board.set_date(date);
        let question = board.question("review_board", json!({}));
        assert_eq!(question, format!("The answer on {date} was not QAJAQ. It was the answer on 2026-02-27."));
    }
    board.set_date("2026-02-27");
    board.review();
    for wrong in ["", "2026-02", "0026-02-01", "2026-03-02"] {
        board.refuses(json!({"kind": "day", "date": wrong}), "date");
    }
}

#[test]
fn a_shared_result_gives_its_own_game_the_nyts_date_and_the_mode() {
    let hunch = Hunch::offline();
    let solve = hunch.solve();
    solve.paste("12/6/26, 08:15 - Wordle Gang 2: Wordle 1,715 2/6*", "BBGGB GGGGG");
    solve.enter("crane gland");
    let own = solve.review();
    assert_eq!(json!([own["date"], own["hard"]]), json!([YESTERDAY, true]));
    assert_eq!(solve.open()["rules"]["hard"], false, "the next game is not in hard mode");

    for heading in ["La palabra del día #900 2/6", "Wordle 1,900 2/6", ""] {
        assert_eq!(solve.paste(heading, "BBGGB GGGGG")["date"], Value::Null, "{heading}");
        assert_eq!(solve.enter("crane gland")["stage"]["kind"], "needsDay");
        solve.agreeing().press("clear");
    }
}

#[test]
fn games_played_under_a_future_date_freeze_neither_the_streak_nor_the_board() {
    let hunch = Hunch::offline();
    for (year, day, streak) in [(2026, 1, 1), (2036, 1, 1), (2026, 2, 2), (2026, 3, 3)] {
        hunch.host.set_date(date(year, 3, day));
        let word = hunch_wordle::WordList::classic().words()[year as usize + day as usize * 20];
        review_won(&hunch, &word.to_string(), &date(year, 3, day).to_string());
        assert_eq!(hunch.get("wordle_stats")["daily"]["streak"], streak);
    }
    hunch.host.set_date(date(2036, 3, 1));
    hunch.solve().enter("crane:BBBBB");
    hunch.host.set_date(date(2026, 3, 6));
    assert_eq!(hunch.get("wordle_stats")["daily"]["streak"], 0);
    assert_eq!(hunch.solve().stage()["kind"], "leftOver");
}

#[test]
fn a_counted_games_word_is_a_past_answer_from_the_next_day_on() {
    let hunch = Hunch::offline();
    hunch.set_wordle("resultDialog", json!(false));
    let boxes = json!({"placed": ["g", "l", "a", "n", "d"], "somewhere": ["", "", "", "", ""], "ruledOut": "", "countRepeats": false});
    let used = || hunch.call("find_words", json!({"boxes": boxes}))["words"][0]["used"]["date"].take();
    review_won(&hunch, "gland", TODAY);
    assert_ne!(used(), TODAY);
    hunch.host.set_date(date(2026, 3, 2));
    assert_eq!(used(), TODAY);
}
