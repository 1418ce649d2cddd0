//! The command line's contract.

mod common;

use common::{json, run, try_run};
use serde_json::json;

#[test]
fn words_blanks_and_judge() {
    assert_eq!(run(&["words", "--exact", "B___D", "--contains", "abde"], ""), "beard\nbread\n");
    assert_eq!(run(&["words", "--exact", "qqqqq"], ""), "");
    assert_eq!(run(&["words", "--list", "today"], "").lines().count(), 14_855);
    assert_eq!(run(&["blanks", "-1 (é)"], ""), "-_ (_)\n");
    let lines = "Hey Jude\they jdue\r\nHey Jude\they dude\nHey Jude\t\n";
    assert_eq!(run(&["judge"], lines), "right\nclose\nwrong\n");
    assert_eq!(run(&["judge", "--strict"], "Hey Jude\tHEY JUDE\nHey Jude\theyjude"), "right\nclose\n");
    assert_eq!(run(&["judge", "--ask", "artist"], "2Pac\ttupac\nQueen\tbeatles"), "right\nwrong\n");
    assert_eq!(run(&["judge", "--ask", "film"], "Zootopia\tzootropolis\nFrozen\tmoana"), "right\nwrong\n");
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        ("words --exact abc", "five characters"),
        ("words --list nowhere.txt", "nowhere.txt"),
        ("solve crane:BBB", "crane:BYBBG"),
        ("solve xxxxx:BBBBB", "not a word"),
        ("solve --hard cecum:GBYBB --first candy", "C twice"),
        ("solve --threads 0", "threads"),
        ("play --list classic guano", "guano"),
        ("review --answer crane crane slate", "after the winning"),
        ("songs nowhere.m3u", "nowhere.m3u"),
        ("clip Cargo.toml --out never.wav", "not in a format"),
        ("clip src --out never.wav", "it is a folder"),
    ] {
        let (code, message) = try_run(&arguments.split(' ').collect::<Vec<_>>(), "").unwrap_err();
        assert!(code == 2 && message.contains(cause), "{arguments}: {code} {message}");
    }
    let not_text = try_run(&["words", "--list", "../../../data/letters.bin"], "").unwrap_err().1;
    assert_eq!(not_text.matches("not a text file").count(), 1, "{not_text}");
    assert!(try_run(&["judge"], "no tab").unwrap_err().1.contains("line 1"));
}

#[test]
fn solve_reports_totals_and_proofs() {
    let pick = |report: serde_json::Value| json!([report["candidates"], report["total"], report["proven"]]);
    assert_eq!(pick(json("solve --list classic sease:YYYYB")), json!([2, 3, true]));
    assert_eq!(pick(json("solve --list classic --hard catch:BGGGG")), json!([6, null, true]));
    assert_eq!(pick(json("solve --list classic --first salet --threads 2")), json!([2309, 7894, true]));
    assert_eq!(pick(json("solve --list classic")), json!([2309, 7883, true]));
    assert_eq!(json("solve rigor:YGGGG")["corrections"][0]["move"], "rigor:BGGGG");
    assert!(json("solve crane:BBGGB")["expected"].as_f64().unwrap() > 1.0);
}

#[test]
fn play_does_not_depend_on_other_games_and_review_adds_up() {
    let together = run(&["play", "--json", "guano", "vigor", "qajaq", "gland"], "");
    let alone = json("play vigor");
    assert_eq!(together.lines().nth(1).unwrap(), alone.to_string());
    assert_eq!(alone["guesses"].as_array().unwrap().last().unwrap(), "vigor");
    let review = json("review --list classic --answer vigor tarse vigor");
    assert_eq!((&review["moves"][0]["cost"], &review["moves"][1]["left"]), (&json!(0.0), &json!(1)));
}

#[test]
fn songs_lists_entries_unmerged_and_clip_writes_a_wav() {
    let dir = tempfile::tempdir().unwrap();
    let path = |name: &str| dir.path().join(name).to_str().unwrap().to_owned();
    std::fs::write(path("list"), "Björk - Jóga\r\nBjörk - Jóga\r\n").unwrap();
    std::fs::write(path("01 A - Tune.ogg"), hunch_sources::starter::audio("fur-elise").unwrap()).unwrap();
    assert_eq!(run(&["songs", &path("list"), &path("")], ""), "Björk\tJóga\nBjörk\tJóga\nA\tTune\n");
    run(&["clip", &path("01 A - Tune.ogg"), "--out", &path("out.wav")], "");
    let wav = hound::WavReader::open(path("out.wav")).unwrap();
    assert!((15..25).contains(&(wav.duration() / wav.spec().sample_rate)));
}

#[test]
fn a_table_whose_columns_are_in_doubt_lists_them_and_takes_their_names() {
    let dir = tempfile::tempdir().unwrap();
    let table = dir.path().join("wishes.csv").to_str().unwrap().to_owned();
    std::fs::write(&table, "Name,Wish,Whose\nAna,Glasvogel,Mirko Falk\n").unwrap();
    let (code, message) = try_run(&["songs", &table], "").unwrap_err();
    assert!(
        code == 2 && message.contains("1 “Name”, 2 “Wish”, 3 “Whose”. Name them with --title-column"),
        "{message}"
    );
    assert_eq!(
        run(&["songs", &table, "--title-column", "Wish", "--artist-column", "whose"], ""),
        "Mirko Falk\tGlasvogel\n"
    );
}

/// Files far past each limit, and files just within it that hold the most entries.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn oversized_input_is_refused_under_a_memory_cap() {
    let dir = tempfile::tempdir().unwrap();
    let path = |name: &str| dir.path().join(name).to_str().unwrap().to_owned();
    std::fs::File::create(path("huge")).unwrap().set_len(4 << 30).unwrap();
    std::fs::write(path("lines"), "A - B\n".repeat(8_000_000)).unwrap();
    std::fs::write(path("noise"), "x\n".repeat(24_000_000)).unwrap();
    std::fs::write(path("commas"), format!("Title,Artist\n{}", ",".repeat(45_000_000))).unwrap();
    for (arguments, cause) in [
        ("songs huge", "50 MB"),
        ("songs commas", "longer than 1 MB"),
        ("words --list huge", "2 MB"),
        ("songs lines", "200,000"),
        ("songs noise", "no songs"),
        ("judge < huge", "1 MB"),
    ] {
        let capped = format!("ulimit -v 600000; exec \"$0\" {arguments}");
        let output = std::process::Command::new("sh")
            .args(["-c", &capped, env!("CARGO_BIN_EXE_hunch-cli")])
            .current_dir(&dir)
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{arguments}: {output:?}"
        );
    }
}

/// A file that lasts as long as the value does, and its path.
fn file(text: &str) -> (tempfile::NamedTempFile, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let path = file.path().to_str().unwrap().into();
    (file, path)
}

#[test]
fn each_day_of_a_history_is_played_knowing_only_the_days_before_it() {
    let (_both, both) = file("2025-09-30\tgland\n2025-10-01\tgland\n");
    let (_first, first) = file("2025-09-30\tgland\n");
    let days = run(&["play", "--json", "--familiar", "--history", &both, "--from", "2025-09-30"], "");
    let days: Vec<serde_json::Value> = days.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(days[0]["guesses"], json("play --familiar gland")["guesses"]);
    let repeat = run(&["play", "--json", "--familiar", "--history", &first, "gland"], "");
    assert_eq!(days[1]["guesses"], serde_json::from_str::<serde_json::Value>(&repeat).unwrap()["guesses"]);

    let mut review = vec!["review", "--json", "--familiar", "--history", &first, "--answer", "gland"];
    review.extend(days[1]["guesses"].as_array().unwrap().iter().map(|guess| guess.as_str().unwrap()));
    let review: serde_json::Value = serde_json::from_str(&run(&review, "")).unwrap();
    assert!(review["moves"].as_array().unwrap().iter().all(|played| played["cost"] == 0.0), "{review}");

    let (_bad, bad) = file("2025-09-30\tgland\n2025-13-01\tcrane\n");
    let (code, message) = try_run(&["solve", "--history", &bad], "").unwrap_err();
    assert!(code == 2 && message.contains("line 2"), "{message}");
}

#[test]
fn a_word_file_may_have_counts_and_a_few_bad_entries() {
    let (_file, path) = file("word,count\ncrane,120\ncat,7\nslate,80\n");
    assert_eq!(run(&["words", "--list", &path], ""), "crane\nslate\n");
}

#[test]
fn a_language_replaces_the_list_and_its_letters_are_typed_as_in_its_game() {
    assert_eq!(run(&["words", "--language", "es", "--exact", "SÉÑOR"], ""), "señor\n");
    assert_eq!(json("solve --language de HÖLLE:BGGGG völle:BGGGG")["proven"], true);
    assert_eq!(json("play --language pt lição")["answer"], "licao");
    for bad in [
        &["words", "--language", "sv"][..],
        &["words", "--language", "es", "--list", "all"],
        &["play", "señor"],
    ] {
        assert_eq!(try_run(bad, "").unwrap_err().0, 2);
    }
}

#[test]
fn several_boards_are_played_and_advised() {
    let game = json("play --boards 2 crane,moist");
    assert!(
        game["answers"]
            .as_array()
            .unwrap()
            .iter()
            .all(|answer| game["guesses"].as_array().unwrap().contains(answer))
    );
    // A solved board's colours may be given, left empty or left out.
    for last in ["giant:BBBBB,GBGGB", "giant:,GBGGB", "giant:GBGGB"] {
        assert_eq!(
            json(&format!("solve --list classic --boards 2 crane:GGGGG,BBGGB {last}"))["best"],
            "gland"
        );
    }
    for (bad, why) in [
        ("play --boards 3 a", "2, 4 or 8"),
        ("play --boards 2 crane", "2 answers"),
        ("solve --boards 4 crane:BBBBB", "4 boards"),
    ] {
        let (code, message) = try_run(&Vec::from_iter(bad.split(' ')), "").unwrap_err();
        assert!(code == 2 && message.contains(why), "{message}");
    }
}

/// Windows keeps the country in its registry, which a test must not change.
#[test]
#[cfg(unix)]
fn text_in_a_code_page_is_read_as_the_systems_country_writes_it_and_unicode_is_left_alone() {
    let dir = tempfile::tempdir().unwrap();
    let songs = |locale, name: &str, contents: &[u8]| {
        let path = dir.path().join(name);
        std::fs::write(&path, contents).unwrap();
        common::try_run_in(locale, &["songs", path.to_str().unwrap()], "").unwrap()
    };
    let sound = dir.path().join("bare.mp3");
    let mut ffmpeg = std::process::Command::new("ffmpeg");
    ffmpeg.args(["-v", "error", "-f", "lavfi", "-i", "sine=d=2", "-id3v2_version", "0"]).arg(&sound);
    assert!(ffmpeg.status().unwrap().success());
    // An MP3 whose ID3v2.4 tag has one frame. Its label is 0 for Latin-1, or 3 for UTF-8.
    let titled = |label: u8, title: &[u8]| {
        let frame = [&b"TIT2\0\0\0"[..], &[title.len() as u8 + 1, 0, 0, label], title].concat();
        [&b"ID3\x04\0\0\0\0\0"[..], &[frame.len() as u8], &frame, &std::fs::read(&sound).unwrap()].concat()
    };
    for (locale, code_page, title) in [
        ("pl_PL.UTF-8", encoding_rs::WINDOWS_1250, "Dziwny jest ten świat"),
        ("zh_CN.UTF-8", encoding_rs::GBK, "青花瓷"),
        ("fr_FR.UTF-8", encoding_rs::WINDOWS_1252, "Déjà Vu"),
    ] {
        let (bytes, expected) = (code_page.encode(title).0, format!("A\t{title}\n"));
        assert_eq!(songs(locale, "list.txt", &[b"A - ", &bytes[..]].concat()), expected);
        assert_eq!(songs(locale, "A - B.mp3", &titled(0, &bytes)), expected);
        assert_eq!(songs(locale, "A - B.mp3", &titled(3, "Déjà Vu à São".as_bytes())), "A\tDéjà Vu à São\n");
    }
}

#[test]
fn a_missing_file_is_named_without_an_error_number() {
    for arguments in [
        &["songs", "missing.txt"][..],
        &["words", "--list", "missing.txt"],
        &["clip", "missing.mp3", "--out", "a.wav"],
        &["clip", "../../../data/tunes/fur-elise.ogg", "--out", "missing/a.wav"],
    ] {
        let (code, message) = common::try_run(arguments, "").unwrap_err();
        assert!(
            code == 2 && message.contains("no such file or folder") && !message.contains("os error"),
            "{message}"
        );
    }
}

#[test]
fn words_takes_misplaced_letters_and_grid_reads_a_shared_result() {
    assert_eq!(run(&["words", "--exact", "__i_e", "--misplaced", "_ab__"], ""), "abide\n");
    let message = "14/06/2026, 08:15 - Wordle Gang 2: Wordle 1,821 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩";
    let grid =
        |arguments: &[&str], text| serde_json::from_str::<serde_json::Value>(&run(arguments, text)).unwrap();
    assert_eq!(
        grid(&["grid"], message),
        json!({"date": "2026-06-14", "hard": true, "rows": ["BYBBG", "GGGGG"]})
    );
    assert!(
        grid(&["grid", "--language", "es"], message)["date"].is_null()
            && grid(&["grid"], "🟩🟩🟩🟩🟩")["hard"].is_null()
    );
    assert_eq!(try_run(&["grid"], "hello").unwrap_err().0, 2);
}

#[test]
fn the_advices_own_moves_cost_nothing_on_any_number_of_boards() {
    for answers in
        ["vigor", "vigor,crane", "vigor,crane,moist,guano", "vigor,crane,moist,guano,shirt,watch,abide,fuzzy"]
    {
        let boards = answers.split(',').count();
        let option = if boards > 1 { format!("--boards {boards} ") } else { String::new() };
        let guesses: Vec<String> =
            serde_json::from_value(json(&format!("play {option}{answers}"))["guesses"].take()).unwrap();
        let review = json(&format!("review --boards {boards} --answer {answers} {}", guesses.join(" ")));
        let moves = review["moves"].as_array().unwrap();
        assert!(moves.len() == guesses.len() && moves.iter().all(|played| played["cost"] == 0.0), "{review}");
        assert_eq!(moves[0]["colours"].is_array() && review["answer"] == "vigor", boards == 1);
    }
    assert_eq!(try_run(&["review", "--boards", "2", "--answer", "crane", "crane"], "").unwrap_err().0, 2);
}
