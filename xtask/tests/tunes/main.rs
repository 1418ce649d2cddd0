//! The starter pack in `data/tunes`: its rules, and its melodies against published scores.

mod lilypond;
mod midi;
mod scores;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// A pitch as a MIDI key number: 60 is middle C.
type Key = i32;

struct Tune {
    slug: String,
    path: PathBuf,
    abc: String,
}

impl Tune {
    fn header(&self, field: &str) -> Vec<&str> {
        self.abc.lines().filter_map(|line| line.strip_prefix(field)).collect()
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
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

fn pack() -> Vec<Tune> {
    files(&root().join("data/tunes"))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "abc"))
        .map(|path| Tune { slug: stem(&path).into(), abc: fs::read_to_string(&path).unwrap(), path })
        .collect()
}

/// A name without the case, spaces and punctuation that do not tell two names apart.
fn plain(name: &str) -> String {
    name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

#[test]
fn there_are_at_least_thirty_tunes() {
    assert!(pack().len() >= 30);
}

#[test]
fn hymns_and_carols_are_at_most_a_fifth() {
    let pack = pack();
    let count = pack.iter().filter(|tune| matches!(tune.header("G:")[..], ["hymn" | "carol"])).count();
    assert!(count * 5 <= pack.len(), "{count} of {}", pack.len());
}

#[test]
fn every_tune_has_other_names_a_composer_and_a_genre() {
    for tune in pack() {
        let slug = &tune.slug;
        assert!(tune.header("T:").len() >= 2, "{slug} needs a title and another name");
        assert_eq!(tune.header("C:").len(), 1, "{slug} needs one composer");
        let known = matches!(tune.header("G:")[..], ["nursery" | "folk" | "carol" | "hymn" | "classical"]);
        assert!(known, "{slug} needs one known genre");
    }
}

#[test]
fn no_name_is_used_twice() {
    let mut owners = HashMap::new();
    for tune in pack() {
        for name in tune.header("T:") {
            if let Some(other) = owners.insert(plain(name), tune.slug.clone()) {
                panic!("{other} and {} are both called {name}", tune.slug);
            }
        }
    }
}

#[test]
fn the_folder_holds_only_tunes_and_their_clips() {
    let pairs: Vec<_> =
        pack().into_iter().flat_map(|t| [t.path.clone(), t.path.with_extension("ogg")]).collect();
    assert_eq!(files(&root().join("data/tunes")), pairs);
}

#[test]
fn clips_are_about_twenty_seconds_and_a_hundred_kilobytes() {
    for Tune { slug, path, .. } in pack() {
        let ogg = fs::read(path.with_extension("ogg")).unwrap();
        assert!((80_000..=120_000).contains(&ogg.len()), "{slug} is {} bytes", ogg.len());

        // The first packet gives the sample rate, and the last page the number of samples.
        let number = |at: usize| f64::from(u32::from_le_bytes(ogg[at..at + 4].try_into().unwrap()));
        let last_page = ogg.windows(4).rposition(|bytes| bytes == b"OggS").unwrap();
        let seconds = number(last_page + 6) / number(40);
        assert!((18.0..=24.0).contains(&seconds), "{slug} lasts {seconds:.1} s");
    }
}

#[test]
#[ignore = "needs the reference data"]
fn melodies_match_the_reference_scores() {
    let scored: Vec<_> = files(&scores::folder()).iter().map(|path| plain(stem(path))).collect();
    let mut compared = 0;
    let mut faults = Vec::new();
    for tune in pack() {
        if let Some(theirs) = scores::melody(&tune.slug) {
            compared += 1;
            let difference = first_difference(&midi::first_voice(&tune.path), &theirs);
            faults.extend(difference.map(|difference| format!("{}: {difference}", tune.slug)));
        } else if tune.header("T:").iter().any(|name| scored.contains(&plain(name))) {
            faults.push(format!("{}: has a score, but no entry in scores.rs", tune.slug));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(compared >= 15, "only {compared} tunes have a score");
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
