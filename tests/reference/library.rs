//! The reported faults of files, tags and playlists, real titles in legacy code pages, and real servers' replies.

use std::fs;
use std::ops::RangeInclusive;

use hunch_audio::Clip;
use hunch_sources::servers::ServerError;
use hunch_sources::servers::subsonic::read_reply;

use crate::common::{run, try_run_in};
use crate::{path, rows};

/// What `hunch-cli songs` prints for some files of a fault's folder, with bars for its tabs.
fn songs(fault: &str, files: &str) -> Vec<String> {
    let paths: Vec<String> = files.split(' ').map(|file| path(&format!("faults/{fault}/{file}"))).collect();
    let arguments: Vec<&str> = ["songs"].into_iter().chain(paths.iter().map(String::as_str)).collect();
    run(&arguments, "").lines().map(|line| line.replace('\t', "|")).collect()
}

#[test]
#[ignore = "needs the reference data"]
fn each_fault_gives_the_songs_that_its_folder_expects() {
    for (fault, files, count) in [
        ("itunes-m3u-title-first", "tagged.m3u list.m3u", 3),
        ("one-bad-frame", ".", 3),
        ("other-playlist-forms", "a.xspf Library.xml Playlist1.json a.wpl a.cue", 5),
        ("placeholder-tags", ".", 3),
        ("several-artists", "a.flac b.mp3", 2),
        ("shazam-bare-quotes", "quote.csv comma.csv", 4),
        ("video-title-in-tag", "a.mp3 b.mp3 c.mp3", 3),
    ] {
        let expected = fs::read_to_string(path(&format!("faults/{fault}/expected.txt"))).unwrap();
        let expected = expected.lines().next().unwrap().split_once("=>").unwrap().1.replace("<TAB>", "|");
        let mut listed = songs(fault, files);
        assert_eq!(listed.len(), count, "{fault}: {listed:?}");
        listed.dedup();
        // The expected result is a sentence. It names the songs in order, with or without their artists.
        let mut rest = expected.as_str();
        for song in &listed {
            let name = if expected.contains('|') { song } else { song.split_once('|').unwrap().1 };
            let is_whole = |(at, _): &(usize, &str)| {
                let after = &rest[at + name.len()..];
                rest[..*at].ends_with(' ')
                    && (after.is_empty() || [",", " (", " for "].iter().any(|end| after.starts_with(end)))
            };
            let (at, _) =
                rest.match_indices(name).find(is_whole).unwrap_or_else(|| panic!("{fault}: {listed:?}"));
            rest = &rest[at + name.len()..];
        }
        assert!(!rest.contains('|'), "{fault}: {listed:?}");
    }
}

#[test]
#[ignore = "needs the reference data"]
fn each_table_gives_what_its_folder_says_is_right() {
    let faults = "artist-column-not-known title-column-not-known guest-name-as-title row-in-one-cell row-that-is-no-song workbook";
    for fault in faults.split(' ') {
        let expected = fs::read_to_string(path(&format!("faults/{fault}/expected.txt"))).unwrap();
        let cases: Vec<&str> = expected.split("Command: hunch-cli songs '").skip(1).collect();
        assert!(!cases.is_empty());
        for case in cases {
            let right = case.split_once("Right:\n").unwrap().1.trim().replace('\t', "|");
            assert_eq!(songs(fault, case.split_once('\'').unwrap().0).join("\n"), right, "{fault}");
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn joined_and_wrapped_files_are_listed_and_play() {
    for name in [
        "joined-file/Toto - Africa.mp3",
        "riff-wrappers/Toto - Africa.mp3",
        "riff-wrappers/Dolly Parton - Jolene.wav",
    ] {
        let file = path(&format!("faults/{name}"));
        assert_eq!(run(&["songs", &file], "").lines().count(), 1);
        assert!(Clip::from_file(file.as_ref()).unwrap().duration().as_secs() >= 10, "{name}");
    }
}

#[test]
#[ignore = "needs the reference data"]
fn each_tag_in_a_code_page_is_read_in_its_own_country() {
    for (file, locale, expected) in [
        ("v1-1251.mp3", "ru_RU", "Кино\tГруппа крови"),
        ("v2-1251.mp3", "ru_RU", "Кино\tЗвезда по имени Солнце"),
        ("v2-gbk.mp3", "zh_CN", "邓丽君\t月亮代表我的心"),
        ("v2-utf8.mp3", "en_US", "Beyoncé\tDéjà Vu"),
        ("v2-1252.mp3", "en_GB", "Queen\tDon’t Stop Me Now"),
        ("info-1252.wav", "en_US", "Beyoncé\tHalo"),
    ] {
        let file = path(&format!("faults/tag-code-page/{file}"));
        assert_eq!(try_run_in(locale, &["songs", &file], "").unwrap().trim_end(), expected);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn files_without_a_length_are_listed_and_play() {
    assert_eq!(songs("no-length-in-header", "."), ["Toto|Africa dash", "Toto|Africa piped"]);
    for name in ["dash.m4a", "piped.flac"] {
        let file = path(&format!("faults/no-length-in-header/Toto - Africa {name}"));
        assert!(Clip::from_file(file.as_ref()).unwrap().duration().as_secs() >= 10);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn real_titles_are_read_from_each_code_page_in_its_own_country() {
    let titles = rows("songs/titles.tsv");
    let has = |text: &str, script: RangeInclusive<char>| text.contains(|c| script.contains(&c));
    let is_cyrillic = |text: &str| has(text, 'А'..='я');
    let is_japanese = |text: &str| has(text, 'ぁ'..='ヺ');
    let is_chinese = |text: &str| has(text, '一'..='龥') && !is_japanese(text);
    type TitleTest<'a> = &'a dyn Fn(&str) -> bool;
    // Each with its country, the titles that it is used for, and the least share that must come out right, in percent.
    let code_pages: [(_, _, TitleTest, _); 7] = [
        ("windows-1252", "US", &|_| true, 100),
        ("utf-8", "US", &|_| true, 100),
        ("windows-1251", "RU", &is_cyrillic, 95),
        ("windows-1250", "PL", &|_| true, 90),
        ("shift_jis", "JP", &is_japanese, 95),
        ("gbk", "CN", &is_chinese, 95),
        ("big5", "TW", &is_chinese, 75),
    ];
    for (label, country, is_its_script, least) in code_pages {
        let code_page = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        let (mut tried, mut right) = (0, 0);
        for row in titles.iter().map(|row| &row[..2]) {
            let both = row.join("\n");
            let (bytes, _, is_unmappable) = code_page.encode(&both);
            if both.is_ascii() || !is_its_script(&both) || is_unmappable {
                continue;
            }
            tried += 1;
            right += u32::from(hunch_text::decode(&bytes, Some(country)).as_ref() == Some(&both));
        }
        println!("{label}: {right} of {tried} are right");
        assert!(tried > 0 && 100 * right >= least * tried, "{label}");
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_recorded_reply_of_a_server_gives_its_songs_or_its_error() {
    let mut songs = 0;
    for file in fs::read_dir(path("songs/subsonic")).unwrap().map(|file| file.unwrap().path()) {
        let (name, body) = (file.to_str().unwrap(), fs::read_to_string(&file).unwrap());
        match read_reply(body.as_bytes()) {
            Ok(tracks) => {
                assert_eq!(tracks.len(), body.matches("\"suffix\"").count(), "{name}");
                assert!(
                    tracks.iter().all(|track| track.song.has_named_artist() && track.song.seconds.is_some())
                );
                songs += tracks.len();
            }
            Err(ServerError::NotFound) => assert!(name.contains("error-70")),
            Err(ServerError::WrongPassword) => assert!(name.contains("error-password")),
            Err(error) => {
                assert_eq!((error, name.contains("error-token")), (ServerError::Refused(10), true))
            }
        }
    }
    assert!(songs >= 10, "{songs}");
}
