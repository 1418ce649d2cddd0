use std::path::Path;

use hunch_music::playlist::{Playlist, to_csv};
use hunch_quiz::{Song, Source, Title};
use proptest::prelude::*;

fn read(text: &str) -> Result<Vec<String>, String> {
    let playlist = Playlist::read(text.as_bytes(), None).map_err(|error| error.to_string())?;
    Ok(playlist.songs.iter().map(|song| format!("{} | {}", song.artist, song.title.as_str())).collect())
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
    let mut soundiiz = Playlist::read(b"title,artist,album,isrc,\nA - B,,,,\n,,album only,,", None).unwrap();
    soundiiz.split_titles();
    assert_eq!((soundiiz.songs[0].artist.as_str(), soundiiz.unread_lines), ("A", vec![3]));
}

#[test]
fn faults_name_their_cause() {
    for (text, cause) in [
        ("", "no songs"),
        ("Title,Artist\n", "no songs"),
        ("Vogue,Madonna\nHello,Adele", "no column named Title"),
        ("Title,Artist\nA,B\n\"Open,C\nD,\"E\"", "line 3 opens a quotation mark"),
        ("Title,Artist\nHello, Again,B", "line 2 has more columns"),
        ("<?xml version=\"1.0\"?>", "XML"),
        ("[{\"title\": \"A - B\"}]", "JSON"),
        (&"A - B\n".repeat(200_001), "more than 200,000"),
        (&" ".repeat(50_000_001), "50 MB"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn only_local_paths_are_kept() {
    let text = "#EXTM3U\nsub\\A - B.mp3\nhttp://host.example/A - B.mp3\n\\\\host\\share\\A - B.mp3\nfile://host/A - B.mp3";
    let sources: Vec<Source> = Playlist::read(text.as_bytes(), Some(Path::new("lists")))
        .unwrap()
        .songs
        .into_iter()
        .map(|song| song.source)
        .collect();
    assert_eq!(
        sources,
        [Some(Path::new("lists").join("sub").join("A - B.mp3")), None, None, None].map(Source::Entry)
    );
}

#[test]
fn exported_songs_are_not_taken_for_a_header_a_total_or_an_address() {
    let songs = [("Title", "Artist"), ("Total", ""), ("spotify:x", "A;B")]
        .map(|(title, artist)| Song::new(Title::new(title).unwrap(), artist, Source::Entry(None)));
    assert_eq!(Playlist::read(&to_csv(&songs), None).unwrap().songs, songs);
}

#[test]
fn a_row_of_totals_is_no_song_however_it_is_punctuated() {
    for total in ["Total", "TOTALS :", "**Sum**"] {
        let text = format!("Title,Artist\nOne,A\n{total},\n");
        assert_eq!(Playlist::read(text.as_bytes(), None).unwrap().songs.len(), 1, "{total}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_export_stays_text_and_reads_back_unchanged(title in "[-=+@'\",;a1/: é]{0,8}[a1]", artist in "(=LOVE)?[-=+@'\",;a1 ]{0,6}") {
        let songs = [Song::new(Title::new(&title).unwrap(), &artist, Source::Entry(None)).lasting(Some(200))];
        let exported = to_csv(&songs);
        let row = csv::Reader::from_reader(&exported[..]).records().next().unwrap().unwrap();
        prop_assert!(!row.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])));
        prop_assert_eq!(Playlist::read(&exported, None).unwrap().songs, songs);
    }

    #[test]
    fn any_text_gives_songs_or_a_cause(text in "(Title,Artist\n|#EXTINF:|File1=|[playlist]\n|[-–\",\t\n1aé. ]|\\.mp3|file://){0,40}") {
        prop_assert!(read(&text).map_or_else(|cause| !cause.is_empty(), |songs| !songs.is_empty()));
    }
}
