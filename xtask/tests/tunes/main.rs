//! The offline tunes in `data/scores` and `data/tunes`: their rules, and their melodies against published scores.

mod collections;
mod lilypond;
mod midi;
mod packages;
mod pictures;
mod scores;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// A pitch as a MIDI key number: 60 is middle C.
type Key = i32;

/// Each pack's name on a `G:` line, and the fewest tunes that it may have.
const PACKS: [(&str, usize); 3] = [("children", 18), ("classical", 10), ("carols", 10)];

struct Tune {
    slug: String,
    abc: String,
}

impl Tune {
    fn header(&self, field: &str) -> Vec<&str> {
        self.abc.lines().filter_map(|line| line.strip_prefix(field)).collect()
    }
}

/// It is found at run time, since clones that share a target folder can run each other's builds.
fn root() -> PathBuf {
    std::env::current_dir().unwrap().parent().unwrap().into()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn clip_of(slug: &str) -> PathBuf {
    root().join(format!("data/tunes/{slug}.ogg"))
}

fn tunes() -> Vec<Tune> {
    files(&root().join("data/scores"))
        .into_iter()
        .map(|path| Tune { slug: stem(&path).into(), abc: fs::read_to_string(&path).unwrap() })
        .collect()
}

/// A name without the case, spaces and punctuation that do not tell two names apart.
fn plain(name: &str) -> String {
    name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

#[test]
fn there_are_enough_tunes_in_all_and_in_every_pack() {
    let tunes = tunes();
    assert!(tunes.len() >= 55, "there are only {} tunes", tunes.len());
    for (pack, fewest) in PACKS {
        let count = tunes.iter().filter(|tune| tune.header("G:").contains(&pack)).count();
        assert!(count >= fewest, "{pack} has only {count} tunes");
    }
}

#[test]
fn every_tune_has_other_names_a_composer_and_no_unknown_pack() {
    for tune in tunes() {
        let slug = &tune.slug;
        assert!(tune.header("T:").len() >= 2, "{slug} needs a title and another name");
        assert_eq!(tune.header("C:").len(), 1, "{slug} needs one composer");
        let groups = tune.header("G:");
        let is_in_one_pack = PACKS.iter().any(|&(pack, _)| groups == [pack]);
        assert!(
            groups.is_empty() || is_in_one_pack || groups == ["children", "best known"],
            "{slug}: {groups:?}"
        );
    }
}

#[test]
fn no_name_is_used_twice() {
    let mut owners = HashMap::new();
    for tune in tunes() {
        for name in tune.header("T:") {
            if let Some(other) = owners.insert(plain(name), tune.slug.clone()) {
                panic!("{other} and {} are both called {name}", tune.slug);
            }
        }
    }
}

#[test]
fn every_score_has_a_clip_and_every_clip_a_score() {
    let clips: Vec<_> = tunes().iter().map(|tune| clip_of(&tune.slug)).collect();
    assert_eq!(files(&root().join("data/tunes")), clips);
}

#[test]
fn clips_are_about_twenty_seconds_and_a_hundred_kilobytes() {
    for Tune { slug, .. } in tunes() {
        let ogg = fs::read(clip_of(&slug)).unwrap();
        assert!((80_000..=120_000).contains(&ogg.len()), "{slug} is {} bytes", ogg.len());

        // The first packet gives the sample rate, and the last page the number of samples.
        let number = |at: usize| f64::from(u32::from_le_bytes(ogg[at..at + 4].try_into().unwrap()));
        let last_page = ogg.windows(4).rposition(|bytes| bytes == b"OggS").unwrap();
        let seconds = number(last_page + 6) / number(40);
        assert!((18.0..=24.0).contains(&seconds), "{slug} lasts {seconds:.1} s");
    }
}

#[test]
#[ignore = "needs the reference data, and downloads four packages"]
fn melodies_match_the_reference_scores() {
    let scored: Vec<_> = files(&scores::folder()).iter().map(|path| plain(stem(path))).collect();
    let mut faults = Vec::new();
    for tune in tunes() {
        if let Some(theirs) = scores::melody(&tune.slug) {
            let difference = first_difference(&midi::first_voice(&tune.abc), &theirs);
            faults.extend(difference.map(|difference| format!("{}: {difference}", tune.slug)));
        } else if tune.header("T:").iter().any(|name| scored.contains(&plain(name))) {
            faults.push(format!("{}: has a score, but no entry in scores.rs", tune.slug));
        } else if !scores::UNCHECKED.contains(&tune.slug.as_str()) {
            faults.push(format!("{}: needs an independent score, and an entry in scores.rs", tune.slug));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Compares by interval, so the keys may differ. The score may go on after our clip ends.
fn first_difference(ours: &[Key], theirs: &[Key]) -> Option<String> {
    if ours.len() < 2 || ours.len() > theirs.len() {
        return Some(format!("we have {} notes, the score has {}", ours.len(), theirs.len()));
    }
    (1..ours.len()).find_map(|at| {
        let (our_step, their_step) = (ours[at] - ours[at - 1], theirs[at] - theirs[at - 1]);
        (our_step != their_step)
            .then(|| format!("note {} moves {our_step:+} semitones, the score {their_step:+}", at + 1))
    })
}

#[test]
fn the_comparison_ignores_the_key_and_names_a_wrong_note() {
    assert_eq!(first_difference(&[60, 62, 64], &[67, 69, 71, 72]), None);
    let wrong = first_difference(&[60, 62, 63], &[67, 69, 71]);
    assert_eq!(wrong.unwrap(), "note 3 moves +1 semitones, the score +2");
    assert!(first_difference(&[60, 62, 64], &[67, 69]).is_some());
}
