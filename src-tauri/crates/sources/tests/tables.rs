//! Which columns of people's own tables are taken for the title and the artist.

use std::io::{Cursor, Write};

use hunch_sources::playlist::{ChosenColumns, Layout, Playlist, PlaylistError};

/// Songs that no pack has, so that only a header can explain them.
const OBSCURE: [[&str; 2]; 3] =
    [["Glasvogel", "Mirko Falk"], ["Sieben Brunnen", "Nordlicht Trio"], ["Kupfermond", "Vela Marr"]];
const FAMOUS: [[&str; 2]; 3] =
    [["Africa", "Toto"], ["Billie Jean", "Michael Jackson"], ["Dancing Queen", "ABBA"]];
const GUESTS: [&str; 3] = ["Ana", "Ben Okafor", "Jürgen"];
const RARE_GUESTS: [&str; 3] = ["Oluwaseun", "Xiadani", "Tevita"];

/// In `columns`, T is the title, A the artist, G and R guests, N a number, D a date, and any other letter a word.
fn table(header: &str, columns: &str, songs: [[&str; 2]; 3]) -> String {
    let row = |(at, [title, artist]): (usize, [&str; 2])| {
        let cell = |kind| match kind {
            'T' => title.into(),
            'A' => artist.into(),
            'G' => GUESTS[at].into(),
            'R' => RARE_GUESTS[at].into(),
            'N' => (at + 1).to_string(),
            'D' => format!("2026/05/0{} 10:00", at + 1),
            _ => format!("Quux{}", ["a", "b", "c"][at]),
        };
        columns.chars().map(cell).collect::<Vec<String>>().join(";") + "\n"
    };
    format!("{header}\n{}", songs.into_iter().enumerate().map(row).collect::<String>())
}

fn read_by(bytes: &[u8], columns: &ChosenColumns) -> Result<Vec<[String; 2]>, PlaylistError> {
    let songs = Playlist::read(bytes, None, columns)?.songs;
    Ok(songs.into_iter().map(|listed| [listed.song.title.as_str().into(), listed.song.artist]).collect())
}

#[track_caller]
fn assert_reads(text: &str, expected: &[[&str; 2]]) {
    let songs =
        read_by(text.as_bytes(), &ChosenColumns::default()).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(songs, expected, "{text}");
}

#[test]
fn a_header_in_any_of_the_six_languages_needs_no_question() {
    for (header, columns) in [
        ("Song Name;Performed by", "TA"),
        ("Nº;Nombre de la canción;Grupo o cantante", "NTA"),
        ("Intérprete;Tema;Año", "ATN"),
        ("Cantor(a);Código;Nome da música", "ANT"),
        ("Faixa;Banda", "TA"),
        ("Titre de la chanson;Chanteur / Groupe", "TA"),
        ("Morceau;Interprète;Invité", "TAG"),
        ("Nr.;Liedtitel;Sänger/in", "NTA"),
        ("Gast;Musikwunsch;Interpret", "GTA"),
        ("Nummer;Titel;Künstler/Band", "NTA"),
        ("Positie;Artiest;Nummer", "NAT"),
        ("Naam;Verzoeknummer;Uitvoerende", "RTA"),
        ("Name;Artist", "TA"),
        ("Name;Artist;Album;Mystery", "TAxx"),
        ("Name;Artist;Notes", "TAx"),
        ("Name;Track;Artist", "RTA"),
        ("Singer;Song;Artist", "GTA"),
        ("Song artist;Song title;Album artist", "ATx"),
        ("Timestamp;What is your name?;Which song gets you dancing?;Who is the artist?", "DRTA"),
    ] {
        assert_reads(&table(header, columns, OBSCURE), &OBSCURE);
    }
}

#[test]
fn the_cells_decide_where_the_header_is_silent() {
    for (header, columns) in [
        ("Name;Wish;Artist", "RTA"),
        ("Title;Xyzzy", "TA"),
        ("Title;Name", "TA"),
        ("Column 1;Column 2", "AT"),
        ("Eins;Zwei;Drei", "NAT"),
        ("", "TA"),
        ("", "NGAT"),
    ] {
        assert_reads(&table(header, columns, FAMOUS), &FAMOUS);
    }
}

#[test]
fn guests_never_become_titles_and_no_column_that_may_be_the_artist_is_dropped() {
    for (header, columns) in [
        ("Name;Artist", "GA"),
        ("Timestamp;Name;Artist", "DRA"),
        ("Name;Wish;Artist", "GTA"),
        ("Name;Wish;Artist", "RTA"),
        ("Title;Xyzzy", "TA"),
        ("Artist;Xyzzy", "AT"),
        ("", "TA"),
    ] {
        let text = table(header, columns, OBSCURE);
        let reading = read_by(text.as_bytes(), &ChosenColumns::default());
        assert!(matches!(reading, Err(PlaylistError::ColumnsInDoubt(_))), "{text}: {reading:?}");
    }
    assert_reads(&table("Name;Song", "GT", OBSCURE), &OBSCURE.map(|[title, _]| [title, ""]));
}

#[test]
fn columns_are_chosen_by_name_by_number_or_by_place() {
    let named = |title: &str, artist: &str| ChosenColumns {
        title: Some(title.into()),
        artist: Some(artist.into()),
        ..Default::default()
    };
    let layout = Layout { title: 1, artist: Some(0), order: None, has_header: false };
    let placed = ChosenColumns { layouts: [(String::new(), layout)].into(), ..Default::default() };
    for (header, chosen) in [
        ("Foo;Bar", named("bar", "Foo")),
        ("Title;Artist", named("Artist", "Title")),
        ("", named("2", "1")),
        ("", placed),
    ] {
        assert_eq!(read_by(table(header, "AT", OBSCURE).as_bytes(), &chosen).unwrap(), OBSCURE, "{header}");
    }
    let error = read_by(table("Foo;Bar", "AT", OBSCURE).as_bytes(), &named("Baz", "Foo")).unwrap_err();
    assert_eq!(error.to_string(), "it has no column “Baz”. Its columns are 1 “Foo”, 2 “Bar”");
}

#[test]
fn rows_are_mended_and_those_that_are_no_songs_are_left_out() {
    let expected = [["One, Two", "A"], ["Three", "B"]];
    for text in [
        "\"No,Title,Artist\"\n\"1,\"\"One, Two\"\",A\"\n\"2,Three,B\"",
        "Title,Artist,Year;;\n\"\"\"One, Two\"\",A,1999\";;\nThree,B,2000;;",
        "Title,Artist\n\"\"\"One, Two\"\",A\",\nThree,B",
        "| Title | Artist |\n|:--|--:|\n| One, Two | A |\n| Three | B |",
        "name,artist,start time,deck\n5/1/2026,,5/1/2026 20:00,\n\"One, Two\",A,20:01,1\nThree,B,20:05,2",
        "Title;Artist;Path;Filename\n;;C:\\Music\\;A - One, Two.mp3\nThree;B;C:\\Music\\;3.mp3",
        "No,Title,Artist\n1,\"One, Two\",A\n2,Three,B\n3,,\n4,,\n5,,",
    ] {
        assert_reads(text, &expected);
    }
    assert_reads("Title,Artist\n\"One, Two\",\nThree,B", &[["One, Two", ""], ["Three", "B"]]);
    assert_reads("Song Title,Artist Name 1,Artist Name 2\nOne,A,B\nTwo,C,", &[["One", "A, B"], ["Two", "C"]]);
}

fn zipped(files: &[(&str, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn each_cell(text: &str, row: impl Fn(String) -> String, cell: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| row(line.split(';').map(&cell).collect())).collect()
}

fn ods(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cell = |text: &str| {
        format!("<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>")
    };
    let sheet = |(name, text): &(&str, &str)| {
        format!(
            "<table:table table:name='{name}'>{}</table:table>",
            each_cell(text, |cells| format!("<table:table-row>{cells}</table:table-row>"), cell)
        )
    };
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml", "<manifest:manifest/>".into()),
        (
            "content.xml",
            format!(
                "<office:document-content>{}</office:document-content>",
                sheets.iter().map(sheet).collect::<String>()
            ),
        ),
    ])
}

/// With one more cell in the sheet's furthest corner.
fn xlsx(text: &str) -> Vec<u8> {
    let rows = each_cell(
        text,
        |cells| format!("<row>{cells}</row>"),
        |text| format!("<c t='inlineStr'><is><t>{text}</t></is></c>"),
    );
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |to: &str, target: &str| {
        format!("<Relationships><Relationship Id='r1' Type='{kind}/{to}' Target='{target}'/></Relationships>")
    };
    zipped(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            format!(
                "<workbook xmlns:r='{kind}'><sheets><sheet name='Sheet1' sheetId='1' r:id='r1'/></sheets></workbook>"
            ),
        ),
        (
            "xl/worksheets/sheet1.xml",
            format!(
                "<worksheet><sheetData>{rows}<row r='1048576'><c r='XFD1048576'><v>1</v></c></row></sheetData></worksheet>"
            ),
        ),
    ])
}

#[test]
fn a_workbooks_sheets_are_tables_and_each_is_a_playlist() {
    let text = format!("Our party\n{}", table("Artist;Song", "AT", OBSCURE));
    for workbook in [xlsx(&text), ods(&[("Notes", "Bring chairs"), ("Songs", &text)])] {
        assert_eq!(read_by(&workbook, &ChosenColumns::default()).unwrap(), OBSCURE);
    }
    let workbook = ods(&[("Dinner", &text), ("Notes", "Bring chairs"), ("Dancing", "Toto - Africa")]);
    let whole = Playlist::read(&workbook, None, &ChosenColumns::default()).unwrap();
    let parts: Vec<_> = whole.parts.iter().map(|part| (part.name().to_string(), part.size())).collect();
    assert_eq!(
        (parts, &whole.unread_sheets[..]),
        (vec![("Dinner".into(), 3), ("Dancing".into(), 1)], &["Notes".to_owned()][..])
    );

    for other in [zipped(&[("word/document.xml", "<a/>".into())]), workbook[..100].to_vec()] {
        assert!(matches!(read_by(&other, &ChosenColumns::default()), Err(PlaylistError::NoWorkbook)));
    }
}

#[test]
fn a_cell_that_holds_both_names_is_split_the_right_way_round() {
    let column = |header: &str, cell: fn(usize, [&str; 2]) -> String, songs: [[&str; 2]; 3]| {
        let rows = songs.into_iter().enumerate().map(|(at, song)| cell(at, song) + "\n");
        assert_reads(&format!("{header}{}", rows.collect::<String>()), &songs);
    };
    column("Name,Song request\n", |at, [title, artist]| format!("{},{title} - {artist}", GUESTS[at]), FAMOUS);
    column(
        "Name,Song and artist\n",
        |at, [title, artist]| format!("{},{artist} - {title}", GUESTS[at]),
        FAMOUS,
    );
    column(
        "Name,Song and artist\n",
        |at, [title, artist]| format!("{},{title} - {artist}", GUESTS[at]),
        OBSCURE,
    );
    column("Song (Artist - Title),Year\n", |_, [title, artist]| format!("{artist} - {title},1980"), OBSCURE);
    column(
        "Name,What song gets you dancing?\n",
        |at, [title, artist]| format!("{},{title} by {artist}", GUESTS[at]),
        OBSCURE,
    );
    column("", |at, [title, artist]| format!("{at},{artist} - {title}"), OBSCURE);
    column("", |at, [title, artist]| format!("SC8102-0{at},{title},{artist}"), FAMOUS);
}

#[test]
fn every_song_of_a_row_is_read_and_no_answer_is_no_song() {
    assert_reads(
        "Artist,Title,,Artist,Title\nToto,Africa,,Michael Jackson,Billie Jean\nABBA,Dancing Queen,,,",
        &FAMOUS,
    );
    let form = "Name,Song 1,Artist 1,Song 2,Artist 2\nAna,Glasvogel,Mirko Falk,Sieben Brunnen,Nordlicht Trio\nBen,Kupfermond,Vela Marr,n/a,n/a";
    assert_reads(form, &OBSCURE);
    assert_reads(
        "Name,Song,Artist\nAna,?,OutKast\nBen,-,-\nJo,Africa,not sure",
        &[["?", "OutKast"], ["Africa", ""]],
    );
}

#[test]
fn the_cells_are_believed_over_a_heading_that_they_contradict() {
    assert_reads(&table("Guest;Song dedicated to;Request;Artist", "GXTA", FAMOUS), &FAMOUS);
    for text in [&table("Artist;Title", "TA", FAMOUS), "Title,Name,Table\nMr,Ben Okafor,1\nMrs,Ana Okafor,2"]
    {
        let reading = read_by(text.as_bytes(), &ChosenColumns::default());
        assert!(matches!(reading, Err(PlaylistError::ColumnsInDoubt(_))), "{text}: {reading:?}");
    }
}
