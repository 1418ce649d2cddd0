use std::path::{Path, PathBuf};

use hunch_messages::Message;
use hunch_quiz::{Song, Title};
use hunch_sources::playlist::{Playlist, to_csv};
use hunch_sources::{ListedSong, Recording};
use proptest::prelude::*;

fn read(text: &str) -> Result<Vec<String>, String> {
    let playlist =
        Playlist::read(text.as_bytes(), None, &Default::default()).map_err(|error| error.to_string())?;
    Ok(playlist
        .songs
        .iter()
        .map(|ListedSong { song, .. }| format!("{} | {}", song.artist, song.title.as_str()))
        .collect())
}

#[test]
fn every_form_gives_the_same_songs() {
    for text in [
        "Title,Artist\nIn da Club,50 Cent\n\"Hello, Again\",Jay-Z\n",
        "sep=;\rMy party list;;\r;;\rARTIST;Year;song title\r50 Cent;2003;In da Club\r;;\rJay-Z;1;Hello, Again\r",
        "#, Track, Title, Artist\n1, 5, In da Club, 50 Cent\n2, 6, \"Hello, Again\", Jay-Z",
        "Name\tArtist\tTime\nIn da Club\t50 Cent\t200\nName\tArtist\tTime\nHello, Again\tJay-Z\t",
        "URI,Nom du titre,Album,Nom(s) de l'artiste\nspotify:track:a,In da Club,x,50 Cent\nspotify:track:b,\"Hello, Again\",y,Jay-Z",
        "#EXTM3U\n#EXTINF:200,50 Cent - In da Club\na.mp3\n#extinf:-1,Hello, Again\nfile:///C:/Jay-Z%20-%20x.mp3",
        "C:\\Music\\01 - 50 Cent - In da Club.mp3\n../Jay-Z - Hello, Again.flac",
        "[playlist]\nFILE2=b.mp3\ntitle2=Jay-Z - Hello, Again\nfile1=50 Cent - In da Club.mp3\nNumberOfEntries=2",
        "50 Cent - In da Club\nJay-Z — Hello, Again",
        "Top songs\n\n1. 50 Cent – “In da Club” (3:13)\n2) Jay-Z–Hello, Again",
        "\"Genre, style\",Track #,Track,Artist / Band\nx,1,In da Club,50 Cent\ny,2,\"Hello, Again\",Jay-Z",
        "Title - Artist\nIn da Club - 50 Cent\nHello, Again - Jay-Z[3]",
        "1- 50 Cent - In da Club 3:13\n2-Jay-Z - Hello, Again",
        "00:00 50 Cent - In da Club\n7 - Jay-Z - Hello, Again",
        "9 50 Cent - In da Club\n10 Jay-Z ‐ Hello, Again",
        "01 - 50 Cent - In da Club\n02 - Jay-Z - Hello, Again",
        "#EXTM3U\r#EXTINF:1,In da Club - 50 Cent\r/m/50 Cent/Get Rich/05 In da Club.m4a\r#EXTINF:1,Hello, Again - Jay-Z\r/m/x.m4a",
        "50 Cent,Get Rich,In da Club,\nJay-Z,,\"Hello, Again\",31 Jan 2021 12:34",
        "50 Cent;Get Rich;In da Club;2021-01-31T12:34\nJay-Z;Time;Hello, Again;31.01.2021 12:30",
        "<playlist xmlns='http://xspf.org/ns/0/'><title>P</title><trackList><track><title>In da &#67;lub</title><creator>50 Cent</creator></track>\
         <track><location>Jay-Z%20-%20Hello,%20Again.ogg</location></track></trackList></playlist>",
        "<playlist><trackList><track><title>In da Club - 50 Cent</title><location>/m/50 Cent/Get Rich/05 In da Club.m4a</location></track>\
         <track><title>Hello, Again - Jay-Z</title><location>/m/x.m4a</location></track></trackList></playlist>",
        r#"<?wpl version="1.0"?><smil><body><seq><media src="..\50 Cent\Get Rich\05 In da Club.wma"/>
         <media src="b.mp3" trackTitle="Hello, Again" trackArtist="Jay-Z"/></seq></body></smil>"#,
        "FILE a.wav WAVE\nTRACK 1 AUDIO\nPERFORMER 50 Cent\nTITLE In da Club\nINDEX 01 0:00:00\n\
         FILE b.wav WAVE\nTRACK 2 AUDIO\nPERFORMER Jay-Z\nTITLE \"Hello, Again\"\nINDEX 01 0:00:00",
        r#"{"tracks": [{"artist": "50 Cent", "track": "In da Club"}, {"artist": "Jay-Z", "track": "Hello, Again"}]}"#,
        "50 Cent - In da Club https://video.example/watch?v=a-b\nhttps://video.example/a-b\nJay-Z - Hello, Again",
        "• \"In da Club\" by 50 Cent\n• \"Hello, Again\" – Jay-Z",
    ] {
        assert_eq!(
            read(text),
            Ok(vec!["50 Cent | In da Club".into(), "Jay-Z | Hello, Again".into()]),
            "{text}"
        );
    }
}

#[test]
fn each_exporters_quirks_are_undone() {
    let exportify =
        "Track URI,Track Name,Album Name,Artist Name(s)\nspotify:track:a,T,x,\"Tyler\\, The Creator;B\"";
    assert_eq!(read(exportify).unwrap(), ["Tyler, The Creator, B | T"]);
    let itunes = format!("Name\tArtist{}\n\"Heroes\"\tBowie\n\"Open\tB", "\tOther".repeat(24));
    assert_eq!(read(&itunes).unwrap(), ["Bowie | \"Heroes\"", "B | \"Open"]);
    let mut soundiiz =
        Playlist::read(b"title,artist,album,isrc,\nA - B,,,,\n,,album only,,", None, &Default::default())
            .unwrap();
    soundiiz.split_titles();
    assert_eq!((soundiiz.songs[0].song.artist.as_str(), soundiiz.unread_lines), ("A", vec![3]));
}

#[test]
fn shazams_bare_quotation_marks_are_part_of_the_names() {
    for (cell, title) in [
        (r#""Go (From "O Brother, Where?")""#, r#"Go (From "O Brother, Where?")"#),
        (r#"""Heroes"""#, r#""Heroes""#),
        (r#""Say "Hi", Bob""#, r#"Say "Hi", Bob"#),
        (r#""12" Mix""#, r#"12" Mix"#),
        (r#""Say ""Hi""""#, r#"Say "Hi""#),
        ("Plain", "Plain"),
    ] {
        let text = format!(
            "Shazam Library\nIndex,TagTime,Title,Artist,URL,TrackKey\n1,2024-01-05,{cell},\"Al \"W\", Jr\",u,1"
        );
        assert_eq!(read(&text), Ok(vec![format!("Al \"W\", Jr | {title}")]));
    }
}

#[test]
fn a_number_is_the_artist_where_no_other_is_named() {
    for text in ["112 - Cupid - Remix", "#EXTINF:1,112 - Cupid - Remix\na.mp3"] {
        assert_eq!(read(text).unwrap(), ["112 | Cupid - Remix"]);
    }
}

/// iTunes' XML with the tracks One and Two, and these playlists of their ids.
fn library(playlists: &[(&str, &[u8])]) -> String {
    let track = |id, name| {
        format!(
            "<key>{id}</key><dict><key>Name</key><string>{name}</string><key>Year</key><integer>1982</integer></dict>"
        )
    };
    let list = |(name, ids): &(&str, &[u8])| {
        let items: String =
            ids.iter().map(|id| format!("<dict><key>Track ID</key><integer>{id}</integer></dict>")).collect();
        format!(
            "<dict><key>Name</key><string>{name}</string><key>Playlist Items</key><array>{items}</array></dict>"
        )
    };
    format!(
        "<?xml version='1.0' encoding='UTF-16'?><!DOCTYPE plist SYSTEM 'plist.dtd'><plist><dict>\
         <key>Tracks</key><dict>{}{}</dict><key>Playlists</key><array>{}</array></dict></plist>",
        track(1, "One"),
        track(2, "Two"),
        playlists.iter().map(list).collect::<String>()
    )
}

#[test]
fn a_file_of_several_playlists_offers_each_by_name() {
    let summary = |playlist: &Playlist| {
        let titles: Vec<_> =
            playlist.songs.iter().map(|ListedSong { song, .. }| song.title.as_str()).collect();
        format!("{}: {}", playlist.name.clone().unwrap_or(Message::plain("all")), titles.join(" "))
    };
    let spotify = r#"{"playlists": [{"name": "Empty", "items": []}, {"name": "A", "items": [{"track": null}, {"track": {"trackName": "One"}}]},
        {"name": "B", "items": [{"track": null, "localTrack": {"uri": "spotify:local:X:Y:Two+Too:61"}}]}]}"#;
    for (text, expected) in [
        (
            library(&[("R &amp; B", &[2, 9]), ("Empty", &[])]),
            &["all: One Two", "Library: One Two", "R & B: Two"][..],
        ),
        (library(&[("Party", &[2, 1])]), &["Party: Two One"]),
        (spotify.into(), &["all: One Two Too", "A: One", "B: Two Too"]),
        (
            "Title,Artist,Playlist name\nOne,X,A\nTwo,X,B\nSix,X,A".into(),
            &["all: One Two Six", "A: One Six", "B: Two"],
        ),
        ("#EXTM3U\n#PLAYLIST:Party\nX - One.mp3".into(), &["Party: One"]),
    ] {
        let whole = Playlist::read(text.as_bytes(), None, &Default::default()).unwrap();
        let parts = whole.parts.iter().map(|part| summary(&whole.only(part)));
        assert_eq!([summary(&whole)].into_iter().chain(parts).collect::<Vec<_>>(), expected);
        assert!(whole.parts.iter().all(|part| part.size() == whole.only(part).songs.len()));
    }
}

#[test]
fn an_export_keeps_details_spans_and_odd_paths() {
    let paths: Vec<PathBuf> =
        ["/m/a.flac", r"/m/AC\DC.mp3", "/m/two\nlines 100%.mp3 ", "/m/x://y.mp3", "hunch-starter:a"]
            .map(PathBuf::from)
            .into();
    #[cfg(unix)]
    let paths = [
        paths,
        vec![<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"/m/caf\xE9.mp3").into()],
    ]
    .concat();
    let song = |path: std::path::PathBuf| {
        let mut song = Song::new(Title::new("T").unwrap(), "A, B")
            .lasting(Some(20_000))
            .on_album(Some("=1"))
            .in_genres(["Folk, World", "R;B"])
            .by_artists([r"A\", "B"]);
        (song.year, song.is_explicit) = (Some(1982), true);
        ListedSong {
            song,
            recording: Some(Recording::of_file(&path).within(Some(1500..u32::MAX))),
            by_name: true,
        }
    };
    let songs: Vec<ListedSong> = paths.into_iter().map(song).collect();
    assert_eq!(Playlist::read(&to_csv(&songs), None, &Default::default()).unwrap().songs, songs);
}

#[test]
fn faults_name_their_cause() {
    for (text, cause) in [
        ("", "no songs"),
        ("Title,Artist\n", "no songs"),
        (
            "Zzyx,Qoph\nWibble,Frob",
            "which of its columns hold the title and the artist. They are 1 “Zzyx”, 2 “Qoph”",
        ),
        ("a,b\nc,d,e,f\ng,h,i", "nor the rows of one table"),
        (
            "Dear all,\nthe party is on Friday - bring food\nand drink.\nSee you",
            "most of its lines are no song: 3 of 4",
        ),
        (&format!("Title,Artist\n{}", ",".repeat(2_000_000)), "the row at line 2 is longer than 1 MB"),
        (&format!("FILE a.wav WAVE\n{}", "TRACK 1 AUDIO\n".repeat(1001)), "more than 1,000 tracks"),
        ("Title,Artist\nA,B\n\"Open,C\nD,\"E\"", "line 3 opens a quotation mark"),
        ("Title,Artist\nHello, Again,B", "line 2 has more columns"),
        ("<?xml version=\"1.0\"?>", "XML"),
        ("[{\"title\": \"A - B\"}]", "JSON"),
        ("{\"playlists\": [\n{\"name\": \"A - B", "JSON is damaged or cut short at line 2"),
        ("<playlist><trackList>\n<track></track>", "XML is damaged or cut short at line 2"),
        (&format!("<?xml version='1.0'?><plist>{}", "<array>".repeat(100_000)), "XML is damaged"),
        ("<!DOCTYPE a [<!ENTITY b SYSTEM 'b.txt'>]><playlist><title>&b;</title></playlist>", "entities"),
        ("https://open.spotify.com/playlist/37i9-dQ?si=1", "Exportify"),
        ("Listen: music.apple.com/us/playlist/a-b/pl.1", "Export Playlist"),
        ("https://a.example/A-B.mp3", "it is a link"),
        ("https://a.example/a-b\nhttps://a.example/c-d", "it is a link"),
        (&"A - B\n".repeat(200_001), "more than 200,000"),
        (&" ".repeat(50_000_001), "50 MB"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn only_local_paths_are_kept() {
    let text = "#EXTM3U\nsub\\A - B.mp3\nhttp://host.example/A - B.mp3\n\\\\host\\share\\A - B.mp3\nfile://host/A - B.mp3";
    let sources: Vec<_> = Playlist::read(text.as_bytes(), Some(Path::new("lists")), &Default::default())
        .unwrap()
        .songs
        .into_iter()
        .map(|listed| listed.path())
        .collect();
    assert_eq!(sources, [Some(Path::new("lists").join("sub").join("A - B.mp3")), None, None, None]);
}

#[test]
fn exported_songs_are_not_taken_for_a_header_a_total_or_an_address() {
    let songs = [("Title", "Artist"), ("Total", ""), ("spotify:x", "A;B")]
        .map(|(title, artist)| ListedSong::named(Song::new(Title::new(title).unwrap(), artist), None));
    assert_eq!(Playlist::read(&to_csv(&songs), None, &Default::default()).unwrap().songs, songs);
}

#[test]
fn an_export_reads_back_whatever_its_titles_look_like() {
    let long = "la ".repeat(200) + "la";
    let reversed = [("Madonna", "Vogue"), ("Toto", "Africa"), ("Queen", "Bohemian Rhapsody")];
    let like_a_row = "a,".repeat(14) + "a";
    for names in
        [&[(long.as_str(), "A")][..], &[(like_a_row.as_str(), "")], &[("1979", "A"), ("22", "B")], &reversed]
    {
        let song = |&(title, artist): &(&str, &str)| {
            ListedSong::named(Song::new(Title::new(title).unwrap(), artist), None)
        };
        let songs: Vec<ListedSong> = names.iter().map(song).collect();
        assert_eq!(Playlist::read(&to_csv(&songs), None, &Default::default()).unwrap().songs, songs);
    }
}

#[test]
fn a_row_of_totals_is_no_song_however_it_is_punctuated() {
    for total in ["Total", "TOTALS :", "**Sum**"] {
        let text = format!("Title,Artist\nOne,A\n{total},\n");
        assert_eq!(
            Playlist::read(text.as_bytes(), None, &Default::default()).unwrap().songs.len(),
            1,
            "{total}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_export_stays_text_and_reads_back_unchanged(title in "[-=+@'\",;a1/: é]{0,8}[a1]", artist in "(=LOVE)?[-=+@'\",;a1 ]{0,6}") {
        let songs = [ListedSong::named(Song::new(Title::new(&title).unwrap(), &artist).lasting(Some(200)), None)];
        let exported = to_csv(&songs);
        let row = csv::Reader::from_reader(&exported[..]).records().next().unwrap().unwrap();
        prop_assert!(!row.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])));
        prop_assert_eq!(Playlist::read(&exported, None, &Default::default()).unwrap().songs, songs);
    }

    #[test]
    fn any_text_gives_songs_or_a_cause(text in "(Title,Artist\n|#EXTINF:|File1=|[playlist]\n|[-–\",\t\n1aé. ]|\\.mp3|file://){0,40}") {
        prop_assert!(read(&text).map_or_else(|cause| !cause.is_empty(), |songs| !songs.is_empty()));
    }
}
