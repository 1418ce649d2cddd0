//! Untidy tags, and the names that stand in for them.

use std::fs;
use std::sync::LazyLock;

use encoding_rs::WINDOWS_1251;

use crate::audio::{encode, encoded};
use crate::{names, scanned};

static BARE: LazyLock<Vec<u8>> = LazyLock::new(|| encoded("a.mp3", "sine=d=2", &["-id3v2_version", "0"]));

/// An MP3 with an ID3v2 tag of short frames. Each body begins with its encoding.
fn with_frames(version: u8, frames: &[(&str, &[u8])]) -> Vec<u8> {
    let frame =
        |(id, body): &(&str, &[u8])| [id.as_bytes(), &[0, 0, 0, body.len() as u8, 0, 0], body].concat();
    let tag: Vec<u8> = frames.iter().flat_map(frame).collect();
    let size = [0, 0, (tag.len() >> 7) as u8, (tag.len() & 0x7F) as u8];
    [&b"ID3"[..], &[version, 0, 0], &size, &tag, &BARE].concat()
}

fn tagged(artist: &str, title: &str) -> Vec<u8> {
    with_frames(
        4,
        &[("TIT2", format!("\x03{title}").as_bytes()), ("TPE1", format!("\x03{artist}").as_bytes())],
    )
}

fn with_id3v1(artist: &[u8], title: &[u8]) -> Vec<u8> {
    let field = |text: &[u8]| [text, &[0; 30]].concat()[..30].to_vec();
    [&BARE[..], b"TAG", &field(title), &field(artist), &[0; 65]].concat()
}

fn name_of(path: &str, file: &[u8]) -> String {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, file).unwrap();
    names(&scanned(dir.path())).concat()
}

#[test]
fn text_is_read_in_the_encoding_that_it_is_in() {
    let (artist, title) = (WINDOWS_1251.encode("Алиса").0, WINDOWS_1251.encode("Небо славян").0);
    let labelled = |label: u8, artist: &[u8], title: &[u8]| {
        with_frames(4, &[("TIT2", &[&[label], title].concat()), ("TPE1", &[&[label], artist].concat())])
    };
    let mut wav = encoded("a.wav", "sine=d=2", &["-metadata", "title=Halo", "-metadata", "artist=Beyonc#"]);
    let at = wav.windows(7).position(|bytes| bytes == b"Beyonc#").unwrap();
    wav[at + 6] = 0xE9;
    assert_eq!(name_of("a.wav", &wav), "Beyoncé | Halo");
    for (file, expected) in [
        (with_id3v1(&artist, &title), "Алиса | Небо славян"),
        (labelled(0, &artist, &title), "Алиса | Небо славян"),
        (labelled(3, &artist, &title), "Алиса | Небо славян"),
        (labelled(0, "Björk".as_bytes(), "Jóga".as_bytes()), "Björk | Jóga"),
        (labelled(0, b"Bj\xF6rk", b"J\xF3ga"), "Björk | Jóga"),
    ] {
        assert_eq!(name_of("a.mp3", &file), expected);
    }
}

#[test]
fn one_bad_frame_loses_no_other() {
    let good: [(&str, &[u8]); 2] = [("TIT2", b"\0Waterloo"), ("TPE1", b"\x01\xFF\xFEA\0B\0B\0A\0")];
    let bad: [(&str, &[u8]); 5] = [
        ("TALB", b"\x01\xFF\xFEA\0r"),
        ("COMM", b"\x01engh\0i\0"),
        ("COMM", b"\0"),
        ("TCON", b"\x09Pop"),
        ("TXXX", b"\x01"),
    ];
    for frame in bad {
        for frames in [[frame, good[0], good[1]], [good[0], frame, good[1]], [good[0], good[1], frame]] {
            assert_eq!(name_of("a.mp3", &with_frames(3, &frames)), "ABBA | Waterloo", "{frames:?}");
        }
    }
}

#[test]
fn several_artists_are_all_kept() {
    use lofty::mp4::{Atom, AtomData, AtomIdent, Ilst};
    use lofty::prelude::*;

    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("T.m4a");
    encode(&path, "sine=d=2", &[]);
    let artists = ["Queen", "David Bowie"].map(|artist| AtomData::UTF8(artist.into()));
    let mut tag = Ilst::new();
    tag.insert(Atom::from_collection(AtomIdent::Fourcc(*b"\xA9ART"), artists.into()).unwrap());
    tag.save_to_path(&path, Default::default()).unwrap();
    assert_eq!(names(&scanned(&path)), ["Queen, David Bowie | T"]);
    for (credit, expected) in
        [("Queen\0David Bowie", "Queen, David Bowie"), ("A; B", "A, B"), ("AC/DC", "AC/DC")]
    {
        assert_eq!(name_of("a.mp3", &tagged(credit, "T")), format!("{expected} | T"));
    }
}

#[test]
fn what_says_nothing_gives_way_to_the_name_and_the_folders() {
    let long = "I Still Haven't Found What I'm Looking For";
    for (path, file, expected) in [
        ("Toto - Africa.mp3", tagged("<Unknown>", "AudioTrack 07"), "Toto | Africa"),
        ("Toto/IV/11 Africa.mp3", tagged("Unbekannter Interpret", "Titel 11"), "Toto | Africa"),
        ("Toto/IV/Africa.mp3", BARE.clone(), "Toto | Africa"),
        ("Toto - x.mp3", tagged("Various Artists", "Africa"), "Toto | Africa"),
        ("a.mp3", tagged("Various", "Toto - Africa"), "Toto | Africa"),
        ("a.mp3", tagged("Interpol", "Untitled"), "Interpol | Untitled"),
        ("a.mp3", tagged("Unknown Mortal Orchestra", "Hunnybee"), "Unknown Mortal Orchestra | Hunnybee"),
        ("a.mp3", tagged("A Channel", "Toto - Africa (Official Video)"), "Toto | Africa (Official Video)"),
        ("112 - Cupid - Remix.mp3", BARE.clone(), "112 | Cupid - Remix"),
        (&format!("02 {long}.mp3"), with_id3v1(b"U2", long.as_bytes()), &format!("U2 | {long}")),
        ("02 Another name.mp3", with_id3v1(b"U2", long.as_bytes()), &format!("U2 | {}", &long[..30])),
    ] {
        assert_eq!(name_of(path, &file), expected, "{path}");
    }
}

#[test]
fn a_webm_has_its_year_album_and_genre() {
    let dir = tempfile::tempdir().unwrap();
    let tags = ["title=T", "artist=A", "album=Jazz", "date=19781110", "genre=Rock"];
    encode(&dir.path().join("a.webm"), "sine=d=2", &tags.map(|tag| ["-metadata", tag]).concat());
    let song = scanned(dir.path()).read.remove(0).song;
    assert_eq!((song.year, song.album, song.genres), (Some(1978), Some("Jazz".into()), vec!["Rock".into()]));
}

#[test]
fn a_playlists_label_is_told_apart_by_its_files_tags() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("a.mp3"), tagged("ABBA", "Waterloo")).unwrap();
    for entry in ["#EXTINF:2,Waterloo - ABBA\na.mp3", "#EXTINF:2,ABBA - Waterloo\na.mp3", "a.mp3"] {
        let song =
            hunch_sources::playlist::Playlist::read(entry.as_bytes(), Some(dir.path()), &Default::default())
                .unwrap()
                .songs
                .remove(0)
                .song;
        assert_eq!((song.artist.as_str(), song.title.as_str()), ("ABBA", "Waterloo"), "{entry}");
    }
}

#[test]
fn no_folder_above_the_picked_one_names_the_artist() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("Music/sam/Party/01 Dancing Queen.mp3");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, &*BARE).unwrap();
    let picked: Vec<_> = file.ancestors().take(4).flat_map(|picked| names(&scanned(picked))).collect();
    assert_eq!(
        picked,
        [" | Dancing Queen", " | Dancing Queen", "sam | Dancing Queen", "sam | Dancing Queen"]
    );
}

#[test]
fn a_vorbis_comment_in_a_legacy_code_page_is_read() {
    let dir = tempfile::tempdir().unwrap();
    for name in ["a.flac", "a.ogg", "a.opus"] {
        let path = dir.path().join(name);
        // ffmpeg writes a tag's bytes as they are given, and a file of tags can give any.
        let tags = dir.path().join("tags.txt");
        fs::write(&tags, b";FFMETADATA1\ntitle=D\xE9j\xE0 Vu\nartist=Beyonc\xE9\nalbum=B'Day\n").unwrap();
        encode(&path, "sine=d=12", &["-i", tags.to_str().unwrap(), "-map_metadata", "1"]);
        assert_eq!(names(&scanned(&path)), ["Beyoncé | Déjà Vu"], "{name}");
    }
}
