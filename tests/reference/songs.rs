use std::collections::BTreeMap;
use std::fs;

use hunch_sources::shops::itunes::read_reply;
use hunch_sources::shops::{Storefront, one_of_each_title};

use crate::common::run;
use crate::{path, rows};

fn accepted<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<bool> {
    let lines: String = pairs.map(|(title, guess)| format!("{title}\t{guess}\n")).collect();
    run(&["judge"], &lines).lines().map(|verdict| verdict == "right").collect()
}

#[test]
#[ignore = "needs the reference data"]
fn the_judge_is_fair_on_real_titles() {
    let guesses = rows("songs/guesses.tsv");
    assert_eq!(
        accepted(guesses.iter().map(|row| (&*row[0], &*row[1]))),
        guesses.iter().map(|row| row[2] == "yes").collect::<Vec<_>>()
    );

    // The very same text is accepted before any rule is applied. An invisible character makes it differ.
    let titles: Vec<_> = rows("songs/titles.tsv")
        .into_iter()
        .map(|row| (row[1].clone(), format!("{}\u{200B}", row[1])))
        .collect();
    let verdicts = accepted(titles.iter().map(|(title, retyped)| (&**title, &**retyped)));
    let refused: Vec<_> = titles.iter().zip(&verdicts).filter(|(_, accepted)| !**accepted).collect();
    assert_eq!((verdicts.len(), refused), (9806, Vec::new()));

    let plain = rows("songs/plain_guesses.tsv");
    let right =
        accepted(plain.iter().map(|row| (&*row[0], &*row[1]))).into_iter().filter(|&right| right).count();
    println!("{right} of {} plain guesses are accepted", plain.len());
    assert!(right as f64 >= 0.995 * plain.len() as f64);
}

/// Prints the pairs that are accepted, to be read.
#[test]
#[ignore = "needs the reference data"]
fn titles_an_edit_or_two_apart_keep_their_numbers() {
    let titles: BTreeMap<String, String> =
        rows("songs/plain_guesses.tsv").into_iter().map(|row| (row[1].clone(), row[0].clone())).collect();
    let are_near = |a: &str, b: &str| {
        a != b
            && a.len().abs_diff(b.len()) <= 2
            && a.bytes().filter(|c| !b.as_bytes().contains(c)).nth(2).is_none()
            && strsim::osa_distance(a, b) <= 2
    };
    let pairs: Vec<_> = titles
        .iter()
        .flat_map(|(plain, title)| {
            titles.keys().filter(|other| are_near(plain, other)).map(move |other| (plain, title, other))
        })
        .collect();
    let verdicts = accepted(pairs.iter().map(|(_, title, guess)| (title.as_str(), guess.as_str())));
    println!("{} pairs, of which these are accepted:", pairs.len());
    for ((plain, title, guess), _) in pairs.iter().zip(verdicts).filter(|(_, accepted)| *accepted) {
        println!("{title} | {guess}");
        let [ours, theirs] = [plain, guess].map(|text| text.replace(|c: char| !c.is_ascii_digit(), ""));
        assert!(ours == theirs || ours.is_empty() || theirs.is_empty());
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_recording_gives_its_songs() {
    for file in
        ["itunes", "charts"].iter().flat_map(|folder| fs::read_dir(path(&format!("songs/{folder}"))).unwrap())
    {
        let (name, body) = file
            .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()))
            .unwrap();
        let everything = read_reply(&body, &Storefront { imitations: true, ..Storefront::default() });
        assert_eq!(everything.is_none(), name.starts_with("error"), "{name}");
        let Some(everything) = everything else { continue };

        let reply: serde_json::Value = serde_json::from_slice(&body).unwrap();
        let expected = match (
            reply["results"].as_array(),
            reply["feed"]["results"].as_array().or(reply["feed"]["entry"].as_array()),
        ) {
            (Some(rows), _) => {
                rows.iter().filter(|row| row["kind"] == "song" && row["previewUrl"].is_string()).count()
            }
            (_, rows) => rows.map_or(1, Vec::len),
        };
        assert_eq!(everything.len(), expected, "{name}");
        let kept = read_reply(&body, &Storefront::default()).unwrap();
        let distinct = one_of_each_title(kept.clone()).len();
        assert!(!name.contains("lion_king") || (28..=34).contains(&distinct), "{distinct}");
        assert!(
            kept.iter().all(|listed| !listed.song.artist.is_empty()
                && !listed.song.artist.to_lowercase().contains("karaoke"))
        );
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_playlist_gives_each_entry() {
    let mut counts = Vec::new();
    let mut files: Vec<_> =
        fs::read_dir(path("songs/playlists")).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    for file in files {
        let text: String = hunch_text::read(&fs::read(&file).unwrap())
            .unwrap()
            .replace("\"\"", "\"")
            .split_whitespace()
            .collect();
        let listed = run(&["songs", file.to_str().unwrap()], "");
        for (artist, title) in listed.lines().map(|line| line.split_once('\t').unwrap()) {
            let is_there = |part: &str| text.contains(&part.split_whitespace().collect::<String>());
            assert!(is_there(title) && artist.split(',').all(is_there), "{file:?}: {artist} {title}");
            assert!(!artist.is_empty() || file.to_str().unwrap().contains("soundiiz"), "{file:?}: {title}");
        }
        counts.push(listed.lines().count());
    }
    assert_eq!(counts, [40, 40, 1, 1, 60, 40, 18, 46, 22, 2, 25, 40, 8, 40, 50]);
}

#[test]
#[ignore = "needs the reference data"]
fn the_decades_songs_are_hits_of_the_years_that_they_say() {
    let name = |title: &str| hunch_quiz::fold(&hunch_quiz::Title::new(title).unwrap().core());
    let mut hits: BTreeMap<String, Vec<Vec<String>>> = BTreeMap::new();
    for row in rows("songs/hot100.tsv") {
        hits.entry(name(&row[1])).or_default().push(row);
    }
    let (mut songs, mut top_40, mut charted, mut same_year) = (0, 0, 0, 0);
    for line in run(&["packs"], "").lines() {
        let [pack, artist, title, year] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let lead = |artist: &str| {
            hunch_quiz::fold(artist.trim_start_matches("The ")).chars().take(5).collect::<String>()
        };
        let is_theirs = |row: &&Vec<String>| hunch_quiz::fold(&row[0]).contains(&lead(artist));
        let entries: Vec<_> = hits.get(&name(title)).into_iter().flatten().filter(is_theirs).collect();
        let number = |text: &str| text.parse::<u32>().unwrap();
        if pack.ends_with("0s") {
            songs += 1;
            top_40 += u32::from(entries.iter().any(|row| number(&row[3]) <= 40));
        }
        charted += u32::from(!entries.is_empty());
        same_year += u32::from(entries.iter().any(|row| number(&row[2]).abs_diff(number(year)) <= 1));
    }
    println!("{top_40} of {songs} are top-40 hits, and {same_year} of {charted} years agree");
    assert!(100 * top_40 >= 85 * songs && 100 * same_year >= 95 * charted);
}
