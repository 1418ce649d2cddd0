//! The scan lists what plays, and gives the true reason for what does not.

use std::fs;

use hunch_audio::Clip;
use hunch_sources::files::{self, Skip};

use crate::audio::{encode, encoded};
use crate::with_ffmpeg::pitch_of;
use crate::{names, scanned};

fn words(options: &str) -> Vec<&str> {
    options.split_whitespace().collect()
}

#[test]
fn files_without_a_length_and_with_many_channels_are_listed_and_play() {
    let dir = tempfile::tempdir().unwrap();
    for (name, options) in [
        ("fragments.m4a", "-movflags frag_keyframe+empty_moov -frag_duration 2000000"),
        ("dash.m4a", "-movflags dash+global_sidx -frag_duration 2000000"),
        ("fragments.mp4", "-c:a libopus -movflags frag_keyframe+empty_moov -frag_duration 2000000"),
        ("streamed.flac", "-seekable 0"),
        ("streamed.webm", "-live 1"),
        ("streamed.wav", "-seekable 0"),
        ("surround.opus", "-ac 6"),
        ("surround.flac", "-ac 6"),
        ("little-endian.aifc", "-c:a pcm_s16le"),
        ("layer-2.mp2", "-ac 2"),
        ("bare.aac", ""),
    ] {
        let path = dir.path().join(name);
        encode(&path, "sine=d=60.5", &words(options));
        let (scan, clip) = (scanned(&path), Clip::from_file(&path));
        let seconds = scan.read.first().and_then(|scanned| scanned.song.seconds);
        assert!(
            seconds.is_some_and(|seconds| seconds.abs_diff(60) <= 2),
            "{name}: {seconds:?} {:?}",
            scan.skipped
        );
        let clip = clip.unwrap();
        assert!(pitch_of(&clip).abs_diff(440) < 10 && clip.duration().as_secs() == 30, "{name}");
    }
}

#[test]
fn high_efficiency_aac_plays_without_its_treble() {
    // ffmpeg ends its configuration by saying that there is no extra treble. This says that there is.
    let mut file = encoded("a.m4a", "sine=d=5:r=22050", &[]);
    let at = file.windows(3).rposition(|bytes| bytes == [0x56, 0xE5, 0x00]).unwrap();
    file[at + 2] = 0xA0;
    assert!(pitch_of(&Clip::from_bytes(file).unwrap()).abs_diff(440) < 10);
}

#[test]
fn the_scan_and_the_player_give_the_same_true_reason() {
    let dir = tempfile::tempdir().unwrap();
    for (name, source, options, skip, reason) in [
        ("a.m4a", "sine=d=12", "-ac 6", Skip::SurroundAac, "surround"),
        ("side.m4a", "sine=d=12", "-af pan=5.1(side)|FC=c0", Skip::SurroundAac, "surround"),
        ("layout.m4a", "sine=d=12", "-ac 2 -aac_pce 1", Skip::Unsupported, "cannot play"),
        ("a.aac", "sine=d=12", "-ac 6", Skip::SurroundAac, "surround"),
        ("b.m4a", "sine=d=12", "-c:a ac3", Skip::Dolby, "AC-3"),
        ("a.mka", "sine=d=12", "-c:a eac3", Skip::Dolby, "AC-3"),
        ("a.ac3", "sine=d=3", "", Skip::Dolby, "AC-3"),
        ("a.wma", "sine=d=3", "", Skip::Unsupported, "cannot play"),
        ("a.wv", "sine=d=3", "", Skip::Unsupported, "cannot play"),
        ("a.wav", "sine=d=12", "-c:a adpcm_yamaha", Skip::Unsupported, "cannot play"),
        ("a.aifc", "sine=d=12", "-c:a adpcm_ima_qt", Skip::Unsupported, "cannot play"),
        ("a.ogg", "sine=d=3:r=16000", "-c:a libspeex", Skip::Unsupported, "cannot play"),
        ("a.flac", "anullsrc=d=60", "", Skip::Silent, "silent"),
        ("b.wav", "anullsrc=d=3", "", Skip::Silent, "silent"),
        ("a.mp3", "sine=d=0.1", "", Skip::Silent, "too short"),
        ("a.mp4", "color=d=1:s=16x16", "-c:v mpeg4", Skip::NotAudio, "no sound"),
    ] {
        let path = dir.path().join(name);
        encode(&path, source, &words(options));
        let error = Clip::from_file(&path).err().unwrap().to_string();
        assert!(error.contains(reason), "{name}: {error}");
        assert_eq!(scanned(&path).skipped.into_keys().collect::<Vec<_>>(), [skip], "{name}");
    }
}

#[test]
fn a_download_that_was_cut_short_is_listed_only_if_it_plays() {
    let dir = tempfile::tempdir().unwrap();
    for (name, options) in
        [("a.mp3", ""), ("a.flac", ""), ("a.m4a", "-movflags +faststart"), ("a.opus", ""), ("a.wav", "")]
    {
        let whole = encoded(name, "anoisesrc=d=100:r=24000:seed=1", &words(options));
        for percent in [1, 5, 15, 25, 60] {
            let path = dir.path().join(name);
            fs::write(&path, &whole[..whole.len() * percent / 100]).unwrap();
            let plays = Clip::from_file(&path).is_ok();
            assert_eq!(scanned(&path).read.len(), usize::from(plays), "{percent}% of {name}");
            // An MP4 whose last box is cut cannot be opened at all.
            assert!(plays || percent < 15 || name == "a.m4a", "{percent}% of {name}");
        }
    }
}

#[test]
fn a_huge_cover_costs_only_the_cover() {
    use lofty::picture::{MimeType, Picture};
    use lofty::prelude::*;

    let dir = tempfile::tempdir().unwrap();
    // A block of FLAC holds 16 MiB at most.
    for (name, megabytes) in
        [("a.mp3", 20), ("a.m4a", 20), ("a.flac", 16), ("a.ogg", 20), ("a.opus", 20), ("a.wav", 20)]
    {
        let path = dir.path().join(name);
        encode(&path, "sine=d=3", &[]);
        let mut tag = lofty::tag::Tag::new(lofty::read_from_path(&path).unwrap().primary_tag_type());
        tag.set_title("Africa".into());
        tag.set_artist("Toto".into());
        let picture = [&b"\xFF\xD8\xFF\xE0"[..], &vec![7; megabytes * 1_000_000]].concat();
        tag.push_picture(Picture::unchecked(picture).mime_type(MimeType::Jpeg).build());
        tag.save_to_path(&path, Default::default()).unwrap();
        assert_eq!(names(&scanned(&path)), ["Toto | Africa"], "{name}");
        assert!(Clip::from_file(&path).is_ok() && files::cover(&path).is_none(), "{name}");
    }
}
