//! Files that other players play, though their headers mislead.

use std::fs;

use hunch_audio::Clip;

use crate::audio::{encoded, pitch_of};
use crate::scanned;

/// Asserts that the file is listed, and that its clip is a long stretch of the song at 660 Hz.
#[track_caller]
fn assert_plays_the_song(name: &str, bytes: &[u8], what: &str) {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join(name);
    fs::write(&path, bytes).unwrap();
    assert_eq!(scanned(dir.path()).read.len(), 1, "{what}");
    let clip = Clip::from_file(&path).unwrap();
    assert_eq!((pitch_of(&clip), clip.duration().as_secs() >= 15), (660, true), "{what}");
}

#[test]
fn a_song_that_is_joined_to_a_jingle_plays_itself() {
    let no_header = ["-write_xing", "0", "-id3v2_version", "0"];
    for (name, jingle, options) in [
        ("a.mp3", "sine=f=300:d=2", &[][..]),
        ("a.mp3", "sine=f=300:d=2:r=22050", &["-ac", "2", "-write_id3v1", "1", "-metadata", "title=Jingle"]),
        ("a.mp3", "sine=f=300:d=2:r=48000", &no_header),
        ("a.ogg", "sine=f=300:d=2:r=22050", &[]),
        ("a.opus", "sine=f=300:d=2", &[]),
    ] {
        for seconds in [20, 70] {
            let song = encoded(name, &format!("sine=f=660:d={seconds}"), &[]);
            let joined = [encoded(name, jingle, options), song].concat();
            assert_plays_the_song(name, &joined, &format!("{name} {options:?} {seconds}"));
        }
    }
}

#[test]
fn a_wav_plays_whatever_it_wraps_and_whatever_its_sizes_say() {
    let wav = |options: &[&str]| encoded("a.wav", "sine=f=660:d=20:r=22050", options);
    assert_plays_the_song("a.mp3", &wav(&["-c:a", "libmp3lame"]), "MP3");
    assert_plays_the_song("a.wav", &wav(&["-rf64", "always"]), "RF64");
    let plain = wav(&[]);
    let sound_size = plain.windows(4).position(|id| id == b"data").unwrap() + 4;
    for (at, size) in [(4, plain.len() as u32 - 16), (4, 0), (sound_size, 0)] {
        let mut wrong = plain.clone();
        wrong[at..at + 4].copy_from_slice(&size.to_le_bytes());
        assert_plays_the_song("a.wav", &wrong, &format!("{size} at {at}"));
    }
}
