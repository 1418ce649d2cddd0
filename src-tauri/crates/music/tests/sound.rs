//! Clips and scans of real audio.

#[path = "../../../../tests/harness/audio.rs"]
mod audio;
#[path = "sound/with_ffmpeg.rs"]
mod with_ffmpeg;

use hunch_music::clip::Clip;
use hunch_music::starter;
use hunch_quiz::Source;

#[test]
fn every_starter_tune_plays() {
    let tunes = starter::songs();
    assert!(tunes.len() >= 30);
    for tune in tunes {
        let Source::Starter(name) = &tune.source else { panic!() };
        assert!(
            (15..=25)
                .contains(&Clip::from_bytes(starter::audio(name).unwrap()).unwrap().duration().as_secs()),
            "{name}"
        );
    }
}
