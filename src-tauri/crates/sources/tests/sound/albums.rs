//! Albums in one file, and linked albums.

use std::collections::HashMap;
use std::fs;

use hunch_audio::Clip;
use hunch_messages::Message;
use hunch_sources::files::{ScannedSong, Skip, scan};
use hunch_sources::playlist::Playlist;

#[cfg(unix)]
use crate::audio::tagged_tone;
use crate::audio::{encode, pitch};
use crate::{names, scanned};

/// Songs of 12, 60 and 20 seconds, at 300, 600 and 900 Hz.
const ALBUM: &str = "aevalsrc='0.5*sin(2*PI*300*(1+gte(t,12.4)+gte(t,72))*t)':d=92:s=24000";
const SHEET: &str = "REM GENRE Rock\r\nREM DATE 1982\r\nPERFORMER \"Toto\"\r\nTITLE \"Toto IV\"\r\n\
    FILE \"Album.wav\" WAVE\r\n\
    \tTRACK 01 AUDIO\r\n TITLE \"Rosanna\"\r\n INDEX 01 00:00:00\r\n\
    \tTRACK 02 AUDIO\r\n TITLE \"Say \"Hi\"\"\r\n PERFORMER Guest\r\n INDEX 00 00:10:00\r\n INDEX 01 00:12:30\r\n\
    \ttrack 03 audio\r\n title \"Africa\"\r\n index 01 01:12:00\r\n";
const SONGS: [&str; 3] = ["Toto | Rosanna", "Guest | Say \"Hi\"", "Toto | Africa"];

#[test]
fn an_album_in_one_file_is_its_songs_and_each_clip_keeps_to_its_own() {
    let embedded = format!("CUESHEET={SHEET}");
    for (name, options) in [
        ("Album.flac", &[][..]),
        ("album.mp3", &["-q:a", "5"]),
        ("Album.m4a", &[]),
        ("Album.opus", &[]),
        ("Album.flac", &["-seekable", "0"]),
        ("Embedded.flac", &["-metadata", &embedded]),
    ] {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join(name);
        encode(&path, ALBUM, options);
        if !name.starts_with("Embedded") {
            fs::write(dir.path().join("sheet.cue"), SHEET).unwrap();
        }
        let found = scanned(dir.path());
        assert_eq!((names(&found), found.skipped.len()), (SONGS.map(String::from).into(), 0), "{name}");
        assert_eq!(names(&scanned(&path)), SONGS);
        for (ScannedSong { song, span, .. }, (hertz, seconds)) in
            found.read.iter().zip([(300, 12), (600, 59), (900, 20)])
        {
            assert_eq!(
                (song.year, song.album.as_deref(), song.seconds),
                (Some(1982), Some("Toto IV"), Some(seconds))
            );
            let clip = Clip::from_span(&path, span.clone().unwrap()).unwrap();
            let left: Vec<i16> = clip.frames().iter().map(|frame| frame[0]).collect();
            for second in [&left[..clip.rate() as usize], &left[left.len() - clip.rate() as usize..]] {
                let heard = pitch(second, clip.rate()).unwrap();
                assert!(heard.abs_diff(hertz) < 25, "{name} {options:?}: {heard} Hz for {hertz}");
            }
            assert!(clip.duration().as_secs().abs_diff(seconds.min(30).into()) <= 1, "{name}");
        }
    }
}

#[test]
fn a_sheet_is_a_playlist_too_and_a_change_to_it_is_rescanned() {
    let dir = tempfile::tempdir().unwrap();
    let (album, sheet) = (dir.path().join("Album.flac"), dir.path().join("Album.cue"));
    encode(&album, ALBUM, &[]);
    fs::write(&sheet, SHEET).unwrap();
    let playlist = Playlist::open(&sheet, &Default::default()).unwrap();
    let spans: Vec<_> =
        playlist.songs.iter().map(|listed| listed.recording.as_ref().unwrap().span().unwrap()).collect();
    assert_eq!(spans, [0..12_400, 12_400..72_000, 72_000..u32::MAX]);
    assert_eq!(
        (playlist.name, playlist.songs[2].recording.as_ref().unwrap().path()),
        (Some(Message::plain("Toto IV")), Some(album.clone()))
    );
    assert_eq!(Clip::from_span(&album, spans[2].clone()).unwrap().duration().as_secs_f32().round(), 20.0);

    let known = HashMap::from([(album.clone().into(), scanned(dir.path()).read[0].stamp)]);
    let rescan = || scan(&[dir.path().into()], &known, &|_, _| true).unwrap();
    assert_eq!(rescan().unchanged, [album]);
    fs::write(&sheet, SHEET.replace("Rosanna", "Make Believe")).unwrap();
    assert_eq!(names(&rescan())[0], "Toto | Make Believe");
}

#[test]
fn an_album_whose_sheet_is_past_the_limit_is_left_out_and_not_cut() {
    let dir = tempfile::tempdir().unwrap();
    encode(&dir.path().join("Album.flac"), ALBUM, &[]);
    let track =
        |at: u32| format!("TRACK {at} AUDIO\nTITLE T{at}\nINDEX 01 00:{:02}:{:02}\n", at / 75, at % 75);
    for sheet in [
        format!("FILE Album.flac WAVE\n{}", (0..1001).map(track).collect::<String>()),
        format!("{SHEET}{}", "REM padding\n".repeat(100_000)),
    ] {
        fs::write(dir.path().join("Album.cue"), sheet).unwrap();
        let found = scanned(dir.path());
        assert_eq!((found.read.len(), found.skipped[&Skip::LongSheet].count), (0, 1));
    }
}

#[cfg(unix)]
#[test]
fn a_linked_album_counts_once_and_by_its_real_path() {
    let dir = tempfile::tempdir().unwrap();
    let path = |name: &str| dir.path().join(name);
    tagged_tone(&path("music/m/disc/a.mp3"), 440, "A", "Inside");
    tagged_tone(&path("outside/b.mp3"), 440, "A", "Outside");
    for (target, link) in [
        ("music/m", "a"),
        ("music/m/disc", "z"),
        ("music/m/disc/a.mp3", "a.mp3"),
        ("outside", "o1"),
        ("outside", "o2"),
    ] {
        std::os::unix::fs::symlink(path(target), path("music").join(link)).unwrap();
    }
    let sources: Vec<_> = scanned(&path("music")).read.into_iter().map(|scanned| scanned.path).collect();
    assert_eq!(sources, ["music/m/disc/a.mp3", "music/o1/b.mp3"].map(path));
}
