//! Real files in each format, made and measured with ffmpeg.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use hunch_audio::{Clip, ClipError};
use hunch_sources::files::{self, ScanError, ScannedSong, Skip, scan};

use crate::audio::{encode, encoded, pitch, tagged_tone};

pub fn pitch_of(clip: &Clip) -> u32 {
    pitch(
        &clip.frames()[..clip.rate() as usize].iter().map(|frame| frame[0]).collect::<Vec<_>>(),
        clip.rate(),
    )
    .unwrap()
}

/// Loudness in LUFS and true peak in dBFS.
fn measured(clip: &Clip) -> [f64; 2] {
    let options = format!(
        "-nostats -f s16le -ac 2 -ar {} -i - -af ebur128=peak=true:framelog=verbose -f null -",
        clip.rate()
    );
    let mut ffmpeg = Command::new("ffmpeg")
        .args(options.split(' '))
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    ffmpeg
        .stdin
        .take()
        .unwrap()
        .write_all(
            &clip.frames().as_flattened().iter().flat_map(|sample| sample.to_le_bytes()).collect::<Vec<_>>(),
        )
        .unwrap();
    let report = String::from_utf8(ffmpeg.wait_with_output().unwrap().stderr).unwrap();
    ["I:", "Peak:"]
        .map(|label| report.rsplit_once(label).unwrap().1.split_whitespace().next().unwrap().parse().unwrap())
}

#[test]
fn whole_tracks_in_each_format_are_found_and_start_at_their_lively_part() {
    let dir = tempfile::tempdir().unwrap();
    let track = "aevalsrc='if(between(t,35,75),0.5*sin(2*PI*660*t),0.05*sin(2*PI*220*t))':d=90:s=22050";
    let formats = [
        ("1.mp3", "libmp3lame"),
        ("2.m4a", "aac"),
        ("3.m4a", "alac"),
        ("4.flac", "flac"),
        ("5.ogg", "libvorbis"),
        ("6.wav", "pcm_s24le"),
        ("a.opus", "libopus"),
        ("b.webm", "libopus"),
        ("c.mp4", "libopus"),
        ("d.aiff", "pcm_s16be"),
        ("e.wav", "adpcm_ima_wav"),
        ("f.wav", "adpcm_ms"),
        ("g.oga", "flac"),
        ("h.mka", "flac"),
    ];
    for (name, codec) in formats {
        let tags = ["-metadata", "title=Jóga", "-metadata", "artist=Björk", "-write_id3v2", "1"];
        encode(&dir.path().join(name), track, &[&["-c:a", codec], &tags[..]].concat());
    }
    let bare = encoded("a.mp3", track, &["-id3v2_version", "0"]);
    fs::write(dir.path().join("7 - Björk - Jóga.mp3"), [&b"ID3\x04\0\0\0\0\0\0"[..], &bare].concat())
        .unwrap();

    let found = scan(&[dir.path().into()], &HashMap::new(), &|_, _| true).unwrap();
    assert_eq!(found.read.len(), formats.len() + 1, "{:?}", found.skipped);
    for ScannedSong { song, path, .. } in &found.read {
        assert_eq!(
            (song.artist.as_str(), song.title.as_str(), song.seconds),
            ("Björk", "Jóga", Some(90)),
            "{path:?}"
        );
        let clip = Clip::from_file(path).unwrap();
        assert!(pitch_of(&clip).abs_diff(660) < 10 && clip.duration().as_secs() == 30, "{path:?}");
    }
}

#[test]
fn clips_are_level_start_at_once_fade_and_never_clip() {
    let clips = [
        "anoisesrc=c=pink:a=0.05:d=20:seed=1",
        "anoisesrc=a=1:d=20:seed=1,volume=3",
        "sine=d=12:r=8000,adelay=7000",
        "aevalsrc='if(lt(mod(t,0.5),0.01),0.9,0.02)*sin(2*PI*300*t)':d=20",
        "sine=d=20,pan=5.1|FC=c0",
    ]
    .map(|source| Clip::from_bytes(encoded("a.flac", source, &[])).unwrap());
    for clip in &clips {
        let [loudness, peak] = measured(clip);
        assert!((loudness + 18.0).abs() < 0.6 && peak < -1.0, "{loudness} LUFS, {peak} dBFS");
        assert!(clip.frames()[..clip.rate() as usize / 10].iter().any(|frame| frame[0].abs() > 1000));
        assert_eq!([clip.frames()[0], *clip.frames().last().unwrap()], [[0; 2]; 2]);
    }
}

#[test]
fn what_cannot_be_played_is_refused() {
    let moov_last = encoded("a.m4a", "sine=d=5", &[]);
    assert_eq!(pitch_of(&Clip::from_bytes(moov_last.clone()).unwrap()) / 10, 44);
    let moov_first = encoded("a.m4a", "sine=d=5", &["-movflags", "+faststart"]);
    for bytes in [&b"<html>"[..], &moov_last[..moov_last.len() / 2], &moov_first[..moov_first.len() / 2]] {
        assert!(matches!(Clip::from_bytes(bytes.to_vec()), Err(ClipError::Undecodable)));
    }
    assert!(matches!(Clip::from_bytes(encoded("a.wav", "anullsrc=d=5", &[])), Err(ClipError::Silent)));
}

#[test]
fn sizes_in_a_damaged_file_are_not_believed() {
    let (aac, alac) = (encoded("a.m4a", "sine=d=1", &[]), encoded("a.m4a", "sine=d=1", &["-c:a", "alac"]));
    // Each table's number of entries, and the number of frames in an ALAC packet.
    for (file, name) in [(&aac, b"stts"), (&aac, b"stsc"), (&aac, b"stco"), (&alac, b"alac")] {
        let (mut file, at) = (file.clone(), file.windows(4).rposition(|bytes| bytes == name).unwrap());
        file[at + 8..at + 12].fill(0xFF);
        assert!(matches!(Clip::from_bytes(file), Err(ClipError::Undecodable)));
    }
}

#[test]
fn a_scan_counts_what_it_skips_rereads_only_changes_and_can_be_cancelled() {
    let dir = tempfile::tempdir().unwrap();
    let (path, roots) = (|name: &str| dir.path().join(name), [dir.path().to_owned()]);
    tagged_tone(&path("sub/a.mp3"), 440, "A", "One");
    for name in ["cover.jpg", "empty.mp3", "locked.m4p", "old.wma"] {
        fs::write(path(name), "").unwrap();
    }
    let mut skips = vec![Skip::NotAudio, Skip::Damaged, Skip::Protected, Skip::Unsupported];
    #[cfg(target_os = "linux")]
    {
        use std::os::unix::ffi::OsStrExt;
        std::os::unix::fs::symlink(dir.path(), path("sub/loop")).unwrap();
        std::os::unix::fs::symlink(path("nowhere"), path("dangling.mp3")).unwrap();
        fs::rename(path("sub/a.mp3"), dir.path().join(std::ffi::OsStr::from_bytes(b"sub/caf\xE9.mp3")))
            .unwrap();
        skips.extend([Skip::Loop, Skip::Unreadable]);
    }
    skips.sort();
    let first = scan(&roots, &HashMap::new(), &|_, _| true).unwrap();
    assert_eq!((first.read.len(), first.skipped.into_keys().collect::<Vec<_>>()), (1, skips));

    let file = &first.read[0].path;
    let known = HashMap::from([(file.into(), first.read[0].stamp)]);
    assert_eq!(
        scan(&roots, &known, &|_, _| true).map(|again| (again.read.len(), again.unchanged.len())),
        Ok((0, 1))
    );
    tagged_tone(file, 440, "A", "Changed");
    assert_eq!(scan(&roots, &known, &|_, _| true).unwrap().read[0].song.title.as_str(), "Changed");
    assert_eq!(scan(&roots, &known, &|_, _| false).unwrap_err(), ScanError::Cancelled);
}

#[test]
fn a_cover_comes_from_the_tags() {
    let dir = tempfile::tempdir().unwrap();
    let (with, without) = (dir.path().join("with.mp3"), dir.path().join("without.mp3"));
    encode(
        &with,
        "sine=d=2[out0];color=red:s=64x64:d=1:r=1[out1]",
        &["-map", "0", "-c:v", "png", "-disposition:v", "attached_pic"],
    );
    encode(&without, "sine=d=2", &[]);
    assert!(files::cover(&with).is_some() && files::cover(&without).is_none());
}
