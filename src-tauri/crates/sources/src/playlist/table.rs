//! Playlists as tables: the exports of Exportify, TuneMyMusic, Soundiiz, iTunes, Shazam, Last.fm
//! and Hunch, and people's own spreadsheets.

use std::borrow::Cow;
use std::path::Path;

use csv::{ReaderBuilder, StringRecord, Trim};

use super::export::{self, FIRST_COLUMNS, HEADER, STARTER, says_total, unguarded};
use super::{Playlist, PlaylistError, entry, label, local_path, resolved, rows, seconds};
use crate::shops::itunes;
use crate::{ListedSong, Recording, names, starter};

// Folded column names, the surest first: "Track" is the title only if there is no "Title".
const TITLE: &str = "title trackname songtitle songname tracktitle song titel titre titulo titolo name nom nombre nome \
    track songs titles tracks cancion chanson lied название 名前 曲名 歌名 名称";
const ARTIST: &str = "artist artistname artistnames artists trackartist songartist performer singer band artistband \
    bandname interpret kunstler artiste artista artiest by исполнитель あーてぃすと 歌手 艺人 group act";
const LENGTH: &str = "seconds durationms trackdurationms duration length time";
const LOCATION: &str = "location path filepath file filename";
const YEAR: &str = "year releasedate albumreleasedate jahr annee ano год";
const ALBUM: &str = "album albumname albumtitle альбом";
const GENRES: &str = "genres genre artistgenres genero жанр";
const PLAYLIST: &str = "playlistname playlist";

const DELIMITERS: [u8; 4] = *b"\t,;|";

/// A header is looked for this far down, below titles and notes.
const HEADER_LINES: usize = 30;

pub struct Table<'a> {
    /// The header and all below it.
    text: &'a str,
    lines_above: usize,
    delimiter: u8,
    header: Vec<String>,
    title: usize,
    artist: Option<usize>,
    /// In Hunch's own export, a title that looks like a header or an address is a title.
    is_ours: bool,
    /// Otherwise `header` is what its exporter leaves unsaid, and `text` begins with a song.
    has_header: bool,
}

/// Where a table has its details, if it has them.
struct Columns {
    length: Option<usize>,
    location: Option<usize>,
    apple_id: Option<usize>,
    year: Option<usize>,
    album: Option<usize>,
    genres: Option<usize>,
    each_artist: Option<usize>,
    span: [Option<usize>; 2],
    explicit: Option<usize>,
    playlist: Option<usize>,
}

impl Columns {
    fn of(header: &[String]) -> Self {
        let named = |names| column(header, names);
        Self {
            length: named(LENGTH),
            location: named(LOCATION),
            apple_id: named("appleid"),
            year: named(YEAR),
            album: named(ALBUM),
            genres: named(GENRES),
            each_artist: named("eachartist"),
            span: ["startms", "endms"].map(named),
            explicit: named("explicit"),
            playlist: named(PLAYLIST),
        }
    }
}

impl<'a> Table<'a> {
    pub fn find(text: &'a str) -> Option<Self> {
        let mut found: Vec<Self> = Vec::new();
        let mut offset = 0;
        for (lines_above, line) in text.split_inclusive('\n').enumerate().take(HEADER_LINES) {
            let (rest, next) = (&text[offset..], text[offset + line.len()..].trim_start());
            offset += line.len();
            for delimiter in DELIMITERS
                .into_iter()
                .filter(|&delimiter| line.len() < 10_000 && line.contains(char::from(delimiter)))
            {
                let has_header = !rows::are_scrobbles(rest, delimiter);
                let header = if has_header {
                    column_names(line, delimiter)
                } else {
                    rows::SCROBBLE.map(String::from).into()
                };
                // Exportify translates its header, but keeps its columns in place.
                let is_exportify = |line: &str| line.trim_start_matches('"').starts_with("spotify:track:");
                let (title, artist) = match (column(&header, TITLE), artist_column(&header)) {
                    (Some(title), artist @ Some(_)) => (title, artist),
                    _ if header.len() > 3 && is_exportify(next) && !is_exportify(line) => (1, Some(3)),
                    (Some(title), None) if header.iter().filter(|name| !name.is_empty()).count() > 1 => {
                        (title, None)
                    }
                    _ => continue,
                };
                let is_ours = header.starts_with(&HEADER.map(label)[..FIRST_COLUMNS]);
                found.push(Self {
                    text: rest,
                    lines_above,
                    delimiter,
                    header,
                    title,
                    artist,
                    is_ours,
                    has_header,
                });
            }
        }
        found.into_iter().min_by_key(|table| table.artist.is_none())
    }

    pub fn read(&self, folder: Option<&Path>, playlist: &mut Playlist) -> Result<(), PlaylistError> {
        let mut text = self.without_padding();
        if self.is_shazams() {
            text =
                rows::with_quotes_doubled(&text, self.delimiter.into(), self.title, self.header.len()).into();
        }
        // In iTunes' export a quotation mark is an ordinary character.
        let is_itunes = self.delimiter == b'\t' && self.header.len() > 20 && !text.starts_with('"');
        let quoting = match open_quote(&text, self.delimiter) {
            Some(line) if self.delimiter != b'\t' => {
                return Err(PlaylistError::OpenQuote(self.lines_above + line));
            }
            open => open.is_none() && !is_itunes,
        };
        let mut builder = ReaderBuilder::new();
        builder
            .delimiter(self.delimiter)
            .quoting(quoting)
            .has_headers(self.has_header)
            .flexible(true)
            .trim(Trim::All);
        let mut reader = builder.from_reader(text.as_bytes());
        let columns = Columns::of(&self.header);
        let mut playlist_names = Vec::new();
        let mut row = StringRecord::new();
        while reader.read_record(&mut row).map_err(|error| PlaylistError::Io(error.into()))? {
            let line = self.lines_above + row.position().map_or(0, |position| position.line() as usize);
            let repeats =
                |column: usize| row.get(column).is_some_and(|cell| label(cell) == self.header[column]);
            let is_header =
                repeats(self.title) && self.artist.is_none_or(repeats) && (!self.is_ours || repeats(2));
            if row.iter().skip(self.header.len()).any(|cell| !cell.is_empty()) {
                return Err(PlaylistError::ExtraColumns(line, self.delimiter.into()));
            } else if row.iter().any(|cell| !cell.is_empty()) && !is_header {
                let song = self.song(&row, &columns, folder);
                if let Some(name) = columns.playlist.filter(|_| song.is_some()) {
                    playlist_names.push(row.get(name).unwrap_or_default().to_owned());
                }
                playlist.add(line, song)?;
            }
        }
        playlist.divide_by(playlist_names)
    }

    fn is_shazams(&self) -> bool {
        column(&self.header, "tagtime").is_some() && self.artist == Some(self.title + 1)
    }

    fn song(&self, row: &StringRecord, columns: &Columns, folder: Option<&Path>) -> Option<ListedSong> {
        let cell =
            |column: Option<usize>| unguarded(column.and_then(|column| row.get(column)).unwrap_or_default());
        let is_spotify = |column| !self.is_ours && cell(Some(column)).starts_with("spotify:");
        let is_total = cell(self.artist).is_empty() && row.get(self.title).is_some_and(says_total);
        // Notes, totals and rows whose columns have slipped are not songs.
        if row.len() == 1 && self.artist.is_some() || is_total || is_spotify(self.title) {
            return None;
        }
        let artist = match cell(self.artist) {
            artists if is_spotify(0) => artists.replace("\\,", ",").replace(';', ", "),
            artist => artist.to_owned(),
        };
        let location = cell(columns.location);
        let path = export::exact_path(location)
            .map_or_else(|| local_path(location, folder), |path| resolved(path, folder));
        let mut song = entry(&artist, cell(Some(self.title)))?;
        if let Some(tune) = location.strip_prefix(STARTER).and_then(starter::song) {
            return Some(tune);
        }
        song.year = names::year_in(cell(columns.year));
        song.is_explicit = cell(columns.explicit).eq_ignore_ascii_case("true");
        // Spotify's exporters put commas between genres. Elsewhere one may be part of a genre's name.
        let genres = export::split(cell(columns.genres), if is_spotify(0) { &[';', ','] } else { &[';'] });
        let artists = export::split(cell(columns.each_artist), &[';']);
        let length = seconds(cell(columns.length))
            .map(|length| if self.is_ours { length } else { plausible_seconds(length, is_spotify(0)) });
        let song = song
            .lasting(length)
            .on_album(Some(cell(columns.album)))
            .in_genres(genres.iter().map(String::as_str))
            .by_artists(artists.iter().map(String::as_str));
        if let Ok(id) = cell(columns.apple_id).parse::<u64>() {
            return Some(ListedSong::new(song, Recording::new(itunes::ID, id.to_string())));
        }
        let [start, end] = columns.span.map(|column| cell(column).parse().ok());
        let span = start.zip(end).map(|(start, end)| start..end);
        Some(ListedSong::named(song, path.as_deref()).within(span))
    }

    /// Typed tables have spaces after their commas, which would hide the quotation marks that follow.
    fn without_padding(&self) -> Cow<'a, str> {
        let delimiter = char::from(self.delimiter);
        let header = self.text.lines().next().unwrap_or_default();
        if delimiter != '\t' && header.contains(&format!("{delimiter} ")) {
            self.text.replace(&format!("{delimiter} \""), &format!("{delimiter}\"")).into()
        } else {
            self.text.into()
        }
    }
}

fn column_names(line: &str, delimiter: u8) -> Vec<String> {
    // "Track #" is a number, not a title.
    let line = line
        .replace('#', "number")
        .replace(&format!("{} \"", char::from(delimiter)), &format!("{}\"", char::from(delimiter)));
    let mut reader = ReaderBuilder::new().delimiter(delimiter).from_reader(line.as_bytes());
    reader.headers().map(|names| names.iter().map(label).collect()).unwrap_or_default()
}

fn artist_column(header: &[String]) -> Option<usize> {
    let says_artist = |name: &String| {
        ["artist", "performer", "singer"].iter().any(|word| name.contains(word)) && name.len() < 24
    };
    let is_other = |name: &String| {
        ["album", "uri", "url", "genre"].iter().any(|word| name.contains(word)) || name.ends_with("id")
    };
    (column(header, ARTIST))
        .or_else(|| header.iter().position(|name| says_artist(name) && !is_other(name)))
        .or_else(|| column(header, "albumartist author composer"))
}

fn column(header: &[String], names: &str) -> Option<usize> {
    names.split_whitespace().find_map(|name| header.iter().position(|column| column == name))
}

/// Columns called "Duration" come in seconds and in milliseconds. No song lasts five hours.
fn plausible_seconds(length: u32, surely_millis: bool) -> u32 {
    if surely_millis || length > 18_000 { length / 1000 } else { length }
}

/// The line of a quoted cell that does not end properly. A CSV reader would swallow rows into it.
fn open_quote(text: &str, delimiter: u8) -> Option<usize> {
    let bytes = text.as_bytes();
    let ends_cell = |at: usize| bytes.get(at).is_none_or(|&byte| byte == delimiter || byte == b'\n');
    let mut at = 0;
    while at < bytes.len() {
        if bytes[at] == b'"' && (at == 0 || ends_cell(at - 1)) {
            let opened = at;
            at += 1;
            while at < bytes.len() && (bytes[at] != b'"' || bytes.get(at + 1) == Some(&b'"')) {
                at += if bytes[at] == b'"' { 2 } else { 1 };
            }
            let is_sound = at < bytes.len()
                && (ends_cell(at + 1) || delimiter != b'\t' && !bytes[opened..at].contains(&b'\n'));
            if !is_sound {
                return Some(super::line_at(text, opened));
            }
        }
        at += 1;
    }
    None
}
