//! Makes a song of a table's row, with whatever details its other columns have.
//! Not for display: its words are looked for in a table's first row.

use std::path::Path;

use csv::StringRecord;
use hunch_quiz::Song;

use super::cells::{halves, is_no_answer};
use super::exporters::{SCROBBLE, is_a_date, is_hunchs_header};
use super::{Layout, NameOrder, Table};
use crate::names::{Hints, Named};
use crate::playlist::export::{self, STARTER, says_total, unguarded};
use crate::playlist::locations::{local_path, resolved};
use crate::playlist::{folded_start, new_song, seconds};
use crate::shops::{deezer, itunes};
use crate::{ListedSong, Recording, names, starter};

// Folded column names, the surest first.
const LENGTH: &str =
    "seconds durationms trackdurationms duration length time dauer duracion duracao duree duur";
const LOCATION: &str = "location filename filepath file path";
const YEAR: &str = "year releasedate albumreleasedate jahr annee ano jaar год";
const ALBUM: &str = "album albumname albumtitle альбом";
const ALBUM_ARTIST: &str = "albumartist albumartistnames";
const GENRES: &str = "genres genre artistgenres genero жанр";
const PLAYLIST: &str = "playlistname playlist";

pub enum RowReading {
    Song(Box<ListedSong>),
    /// Its title and artist are left blank, as a guest with no wish leaves them.
    Unfilled,
    NoSong,
    /// A line that is drawn across the table, or its header over again.
    Ruling,
}

pub struct RowReader<'a> {
    layout: Layout,
    /// The folded column names. Last.fm's exports have no header, so their known names are used.
    header: Vec<String>,
    details: Details,
    /// In Hunch's own export, a title that looks like a header, a date or an address is a title.
    is_hunch_export: bool,
    folder: Option<&'a Path>,
}

/// Where a table has its details, if it has them.
struct Details {
    further_artists: Vec<usize>,
    length: Option<usize>,
    location: Option<usize>,
    /// Mp3tag gives a file's folder and its name apart.
    location_folder: Option<usize>,
    year: Option<usize>,
    album: Option<usize>,
    album_artist: Option<usize>,
    genres: Option<usize>,
    each_artist: Option<usize>,
    span: [Option<usize>; 2],
    explicit: Option<usize>,
    /// For each provider, the column of its ids.
    ids: [(&'static str, Option<usize>); 3],
    playlist: Option<usize>,
}

impl Details {
    fn of(header: &[String], layout: Layout, has_twins: bool) -> Self {
        let named =
            |names: &str| names.split(' ').find_map(|name| header.iter().position(|column| column == name));
        // YouTube Music has "Artist Name 1", "Artist Name 2" and so on.
        let first_of_several = layout
            .artist
            .and_then(|artist| header.get(artist)?.strip_suffix('1'))
            .filter(|name| name.contains("artist") && !has_twins);
        Self {
            further_artists: (2..)
                .map_while(|number| named(&format!("{}{number}", first_of_several?)))
                .collect(),
            length: named(LENGTH),
            location: named(LOCATION),
            location_folder: named("filename").and(named("path")),
            year: named(YEAR),
            album: named(ALBUM),
            album_artist: named(ALBUM_ARTIST),
            genres: named(GENRES),
            each_artist: named("eachartist"),
            span: ["startms", "endms"].map(named),
            explicit: named("explicit"),
            ids: [
                (itunes::ID, named("appleid")),
                (deezer::ID, named("deezerid")),
                (Recording::SERVER, named("serverid")),
            ],
            playlist: named(PLAYLIST),
        }
    }
}

impl<'a> RowReader<'a> {
    /// If the table `has_twins`, each row has several songs, and "Artist 2" is another song's.
    pub fn new(table: &Table, layout: Layout, has_twins: bool, folder: Option<&'a Path>) -> Self {
        let header: Vec<String> = match table.known_layout {
            _ if layout.has_header => table.first_row.iter().map(|cell| folded_start(cell)).collect(),
            Some(_) => SCROBBLE.map(String::from).into(),
            None => Vec::new(),
        };
        let is_hunch_export = is_hunchs_header(&header);
        Self { details: Details::of(&header, layout, has_twins), layout, header, is_hunch_export, folder }
    }

    pub fn playlist_name(&self, row: &StringRecord) -> Option<String> {
        Some(row.get(self.details.playlist?).unwrap_or_default().into())
    }

    pub fn read(&self, row: &StringRecord) -> RowReading {
        let Layout { title, artist, .. } = self.layout;
        let repeats = |column: usize| {
            row.get(column).is_some_and(|cell| self.header.get(column) == Some(&folded_start(cell)))
        };
        let is_header = repeats(title) && artist.is_none_or(repeats) && (!self.is_hunch_export || repeats(2));
        if is_header || !self.is_hunch_export && is_ruling(row) {
            return RowReading::Ruling;
        }
        let [title, artist] =
            [Some(title), artist].map(|column| column.and_then(|column| row.get(column)).unwrap_or_default());
        // A note, a total, the date that Serato heads a session with, and a row whose columns have slipped.
        let is_a_note = row.len() == 1 && self.layout.artist.is_some();
        let is_a_heading =
            artist.is_empty() && (says_total(title) || !self.is_hunch_export && is_a_date(title));
        if is_a_note || is_a_heading || !self.is_hunch_export && title.starts_with("spotify:") {
            return RowReading::NoSong;
        }
        self.song(row).map_or(RowReading::Unfilled, |song| RowReading::Song(song.into()))
    }

    fn song(&self, row: &StringRecord) -> Option<ListedSong> {
        let (details, cell) = (&self.details, |column| cell(row, column));
        let location = [cell(details.location_folder), cell(details.location)];
        let location = match location {
            [folder, name] if folder.is_empty() || name.is_empty() => name.to_owned(),
            [folder, name] => format!("{}/{name}", folder.trim_end_matches(['/', '\\'])),
        };
        if let Some(tune) = location.strip_prefix(STARTER).and_then(starter::song) {
            return Some(tune);
        }
        let song = self.with_details(self.names(row, &location)?, row);
        if let Some(recording) = self.recording(row, &song) {
            return Some(ListedSong::new(song, recording));
        }
        let path = export::exact_path(&location)
            .map_or_else(|| local_path(&location, self.folder), |path| resolved(path, self.folder));
        let [start, end] = details.span.map(|column| cell(column).parse().ok());
        Some(ListedSong::named(song, path.as_deref()).within(start.zip(end).map(|(start, end)| start..end)))
    }

    fn is_spotifys(&self, row: &StringRecord) -> bool {
        !self.is_hunch_export && row[0].starts_with("spotify:")
    }

    /// The row of a file without tags has only the file's name.
    fn names(&self, row: &StringRecord, location: &str) -> Option<Song> {
        let (artist, title) = self.artist_and_title(row);
        let mut artist = artist.to_owned();
        if self.is_spotifys(row) {
            artist = artist.replace("\\,", ",").replace(';', ", ");
        }
        let further = self.details.further_artists.iter().map(|&column| cell(row, Some(column)));
        artist.extend(further.filter(|name| !name.is_empty()).flat_map(|name| [", ", name]));
        new_song(&artist, title).or_else(|| {
            let named = names::without_audio_ending(location)
                .map(|_| Named::from_path(location, &Hints::default()))?;
            new_song(if artist.is_empty() { named.best_artist() } else { &artist }, &named.title)
        })
    }

    fn artist_and_title<'r>(&self, row: &'r StringRecord) -> (&'r str, &'r str) {
        let (artist, title) = (cell(row, self.layout.artist), cell(row, Some(self.layout.title)));
        match (self.layout.order.filter(|_| self.layout.artist.is_none()), halves(title)) {
            (Some(NameOrder::ArtistFirst), Some([artist, title]))
            | (Some(NameOrder::TitleFirst), Some([title, artist])) => (artist, title),
            // "?" and "None" are also real titles, so they stand beside a real artist.
            _ if !self.is_hunch_export && is_no_answer(artist) => {
                ("", if is_no_answer(title) { "" } else { title })
            }
            _ => (artist, title),
        }
    }

    fn with_details(&self, mut song: Song, row: &StringRecord) -> Song {
        let (details, cell) = (&self.details, |column| cell(row, column));
        song.year = names::year_in(cell(details.year));
        song.is_explicit = cell(details.explicit).eq_ignore_ascii_case("true");
        // Spotify's exporters put commas between genres. Elsewhere one may be part of a genre's name.
        let genres =
            export::split(cell(details.genres), if self.is_spotifys(row) { &[';', ','] } else { &[';'] });
        let artists = export::split(cell(details.each_artist), &[';']);
        // Columns called "Duration" come in seconds and in milliseconds. No song lasts five hours.
        let is_in_millis = |length| !self.is_hunch_export && (self.is_spotifys(row) || length > 18_000);
        song.lasting(
            seconds(cell(details.length))
                .map(|length| if is_in_millis(length) { length / 1000 } else { length }),
        )
        .on_album(Some(cell(details.album)))
        .on_album_by(Some(cell(details.album_artist)))
        .in_genres(genres.iter().map(String::as_str))
        .by_artists(artists.iter().map(String::as_str))
    }

    /// A shop's or a server's recording, if the row has its id.
    fn recording(&self, row: &StringRecord, song: &Song) -> Option<Recording> {
        self.details.ids.into_iter().find_map(|(provider, column)| {
            let id = Some(cell(row, column)).filter(|id| !id.is_empty())?;
            let recording = Recording::new(provider, id.into());
            match provider {
                Recording::SERVER => self.is_hunch_export.then(|| recording.lasting(song.seconds)),
                _ if id.parse::<u64>().is_err() => None,
                // An empty cell may only mean that the shop was never asked, so it is not stored as "not
                // explicit".
                _ if song.is_explicit => Some(recording.marked_explicit(true)),
                _ => Some(recording),
            }
        })
    }
}

fn cell(row: &StringRecord, column: Option<usize>) -> &str {
    unguarded(column.and_then(|column| row.get(column)).unwrap_or_default())
}

/// The line below a Markdown table's header, and the like.
pub fn is_ruling(row: &StringRecord) -> bool {
    row.as_slice().chars().all(|sign| "-:=+ ".contains(sign)) && row.as_slice().contains(['-', '='])
}
