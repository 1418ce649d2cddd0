//! Clips and scans of real audio.

#[path = "sound/albums.rs"]
mod albums;
#[path = "../../../../tests/harness/audio.rs"]
#[allow(dead_code)]
mod audio;
#[path = "sound/fingerprints.rs"]
mod fingerprints;
#[path = "sound/formats.rs"]
mod formats;
#[path = "sound/tags.rs"]
mod tags;
#[path = "sound/with_ffmpeg.rs"]
mod with_ffmpeg;
#[path = "sound/wrappers.rs"]
mod wrappers;

use std::collections::HashMap;
use std::path::Path;

use hunch_audio::Clip;
use hunch_sources::files::{self, Scan, ScannedSong};
use hunch_sources::starter;

fn scanned(root: &Path) -> Scan {
    files::scan(&[root.into()], &HashMap::new(), &|_, _| true).unwrap()
}

/// Each song as "artist | title".
fn names(scan: &Scan) -> Vec<String> {
    scan.read
        .iter()
        .map(|ScannedSong { song, .. }| format!("{} | {}", song.artist, song.title.as_str()))
        .collect()
}

#[test]
fn every_starter_tune_plays() {
    let tunes = starter::songs();
    assert!(tunes.len() >= 30);
    for tune in tunes {
        let name = &tune.recording.as_ref().unwrap().id;
        assert!(
            (15..=25)
                .contains(&Clip::from_bytes(starter::audio(name).unwrap()).unwrap().duration().as_secs()),
            "{name}"
        );
    }
}
