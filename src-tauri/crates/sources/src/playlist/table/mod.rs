//! Playlists as tables: the exports of Exportify, TuneMyMusic, Soundiiz, iTunes, Shazam, Last.fm
//! and Hunch, and people's own spreadsheets.
//!
//! This file finds a table in a text. `guess.rs` works out its [`Layout`] from its `headings.rs` and its
//! `cells.rs`. `rows.rs` then reads each row, and `songs.rs` makes a song of it.

mod cells;
mod exporters;
mod guess;
mod headings;
mod rows;
mod songs;

use std::collections::HashMap;
use std::path::Path;

use hunch_messages::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::guess::{Guess, guess};
use self::headings::{Heading, Role};
use self::rows::{Rows, cells_of};
use self::songs::{RowReader, RowReading};
use super::{Playlist, PlaylistError, folded_start, lines};

const DELIMITERS: [u8; 4] = *b"\t,;|";
/// A header is looked for this far down, below titles and notes.
const HEADER_LINES: usize = 30;
const LONGEST_HEADER: usize = 10_000;
/// How many rows are examined to work out the columns.
const SAMPLE_ROWS: usize = 60;
/// How many rows the preview has, the header included.
const ROWS_SHOWN: usize = 4;

/// Which columns hold what, counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TableLayout")]
pub struct Layout {
    pub title: usize,
    pub artist: Option<usize>,
    /// With no column for the artist, the title's cells may hold both names, in this order.
    pub order: Option<NameOrder>,
    /// Otherwise the first row is a song.
    pub has_header: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum NameOrder {
    ArtistFirst,
    TitleFirst,
}

/// What the player has said of a file's tables. Hunch works out the rest.
#[derive(Clone, Debug, Default)]
pub struct ChosenColumns {
    /// By the name of a workbook's sheet. A text's one table has the empty name.
    pub layouts: HashMap<String, Layout>,
    /// A column's name, or its number counted from one. These hold for every table.
    pub title: Option<String>,
    pub artist: Option<String>,
}

/// The top of a table, and how Hunch reads it.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TablePreview {
    pub sheet: String,
    /// All of one width.
    pub rows: Vec<Vec<String>>,
    /// The two names in each of those cells that holds two.
    pub halves: HashMap<String, [String; 2]>,
    pub layout: Layout,
    /// Whether the first row's words show that it names the columns.
    pub is_header_known: bool,
}

pub struct Table<'a> {
    /// Its first row and all below it.
    text: &'a str,
    lines_above: usize,
    delimiter: u8,
    first_row: Vec<String>,
    /// An exporter that keeps its columns in place, whatever it calls them.
    known_layout: Option<Layout>,
}

impl<'a> Table<'a> {
    /// A table that has a known exporter's form, or a header of known words. A header with both a title and
    /// an artist is preferred to an earlier one with only a title.
    pub fn with_known_header(text: &'a str) -> Option<Self> {
        let mut with_only_a_title = None;
        for table in Self::candidates(text) {
            let has = |roles: &[Role]| {
                let mut headings = table.first_row.iter().filter_map(|cell| Heading::of(cell));
                headings.any(|heading| heading.is_exact && roles.contains(&heading.role))
            };
            let has_title = table.width() > 1 && has(&[Role::Title, Role::Name, Role::Both]);
            if table.known_layout.is_some() || has_title && has(&[Role::Artist]) {
                return Some(table);
            } else if has_title {
                with_only_a_title.get_or_insert(table);
            }
        }
        with_only_a_title
    }

    /// A table that shows only by the shape of its rows. Lines like "Artist - Title" are none, even with commas.
    pub fn by_shape(text: &'a str) -> Option<Self> {
        let has_columns = lines::have_columns(text);
        Self::candidates(text).find(|table| {
            let first_line = table.text.lines().next().unwrap_or_default();
            let asks_for_a_song =
                || table.names_a_song() && crate::names::artist_and_title(first_line).is_none();
            table.width() > 1 && (has_columns || asks_for_a_song()) && table.has_even_rows()
        })
    }

    /// Each of the first lines, with each delimiter that it holds.
    fn candidates(text: &'a str) -> impl Iterator<Item = Self> {
        let starts = text
            .split_inclusive('\n')
            .scan(0, |start, line| Some((std::mem::replace(start, *start + line.len()), line)));
        starts.enumerate().take(HEADER_LINES).flat_map(move |(lines_above, (start, line))| {
            let is_in_line =
                move |&delimiter: &u8| line.len() < LONGEST_HEADER && line.contains(char::from(delimiter));
            DELIMITERS.into_iter().filter(is_in_line).map(move |delimiter| {
                let (text, first_row) = (&text[start..], cells_of(line, delimiter));
                let known_layout = exporters::layout(text, delimiter, &first_row);
                Self { text, lines_above, delimiter, first_row, known_layout }
            })
        })
    }

    fn width(&self) -> usize {
        self.first_row.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn names_a_song(&self) -> bool {
        self.first_row
            .iter()
            .filter_map(|cell| Heading::of(cell))
            .any(|heading| heading.role.is_a_songs_name())
    }

    /// Whether nearly all of the next lines have as many cells as the first.
    fn has_even_rows(&self) -> bool {
        let lines = self.text.lines().skip(1).filter(|line| !line.trim().is_empty()).take(SAMPLE_ROWS);
        let is_even = |line: &&str| {
            line.len() < LONGEST_HEADER && cells_of(line, self.delimiter).len() == self.first_row.len()
        };
        let even = lines.clone().filter(is_even).count();
        even > 0 && 5 * even >= 4 * lines.count()
    }

    pub fn read(
        &self,
        sheet: &str,
        chosen: &ChosenColumns,
        folder: Option<&Path>,
        playlist: &mut Playlist,
    ) -> Result<(), PlaylistError> {
        let rows = Rows::new(self)?;
        let preview = self.preview(&rows, sheet, chosen)?;
        let twins = self.twins_of(preview.layout);
        let reader = RowReader::new(self, preview.layout, !twins.is_empty(), folder);
        let twins: Vec<_> = twins.into_iter().map(|twin| RowReader::new(self, twin, true, folder)).collect();
        let (mut playlist_names, mut non_songs) = (Vec::new(), 0);
        for row in rows.iter().skip(preview.layout.has_header.into()) {
            let (line, row) = row?;
            if row.iter().skip(self.first_row.len()).any(|cell| !cell.is_empty()) {
                return Err(PlaylistError::ExtraColumns(line, self.delimiter.into()));
            }
            match reader.read(&row) {
                RowReading::Song(song) => {
                    playlist_names.extend(reader.playlist_name(&row));
                    playlist.add(line, Some(*song))?;
                }
                reading @ (RowReading::Unfilled | RowReading::NoSong) => {
                    non_songs += usize::from(matches!(reading, RowReading::NoSong));
                    playlist.add(line, None)?;
                }
                RowReading::Ruling => {}
            }
            for twin in &twins {
                if let RowReading::Song(song) = twin.read(&row) {
                    playlist_names.extend(twin.playlist_name(&row));
                    playlist.add(line, Some(*song))?;
                }
            }
        }
        if playlist.songs.is_empty() {
            return Err(PlaylistError::NoTitles);
        }
        playlist.check_mostly_songs(non_songs)?;
        playlist.tables.push(preview);
        playlist.divide_by(playlist_names)
    }

    /// Further columns of songs under the same headings, as a form with "Song 1" and "Song 2" has.
    fn twins_of(&self, layout: Layout) -> Vec<Layout> {
        let name =
            |at: usize| self.first_row.get(at).map(|cell| unnumbered(cell)).filter(|name| !name.is_empty());
        let is_twin = |own: usize, shift: usize| name(own).is_some() && name(own) == name(own + shift);
        let shifts = (1..self.first_row.len()).filter(|&shift| {
            layout.has_header
                && is_twin(layout.title, shift)
                && layout.artist.is_none_or(|artist| is_twin(artist, shift))
        });
        shifts
            .map(|shift| Layout {
                title: layout.title + shift,
                artist: layout.artist.map(|at| at + shift),
                ..layout
            })
            .collect()
    }

    /// Fails if the columns are in doubt.
    fn preview(
        &self,
        rows: &Rows,
        sheet: &str,
        chosen: &ChosenColumns,
    ) -> Result<TablePreview, PlaylistError> {
        let width = self.first_row.len();
        let padded =
            |row: csv::StringRecord| (0..width).map(|at| row.get(at).unwrap_or_default().into()).collect();
        let sample =
            rows.iter().map_while(Result::ok).map(|(_, row)| row).filter(|row| !songs::is_ruling(row));
        let mut sample: Vec<Vec<String>> = sample.take(SAMPLE_ROWS).map(padded).collect();
        sample.resize_with(sample.len().max(1), || vec![String::new(); width]);

        let is_in_table = |layout: &&Layout| layout.title.max(layout.artist.unwrap_or(0)) < width;
        let named = [&chosen.title, &chosen.artist]
            .map(|name| name.as_ref().map(|name| self.column_named(name)).transpose());
        let Guess { layout, is_sure } = match (chosen.layouts.get(sheet).filter(is_in_table), named) {
            (Some(&layout), _) => Guess { layout, is_sure: true },
            (None, [Ok(None), Ok(None)]) if let Some(layout) = self.known_layout => {
                Guess { layout, is_sure: true }
            }
            (None, [title, artist]) => guess(&sample, title?, artist?),
        };
        sample.truncate(ROWS_SHOWN);
        let is_header_known = self.known_layout.is_some() || layout.has_header && self.names_a_song();
        let split = |cell: &String| Some((cell.clone(), cells::halves(cell)?.map(String::from)));
        let halves = sample.iter().flatten().filter_map(split).collect();
        let preview = TablePreview { sheet: sheet.into(), rows: sample, halves, layout, is_header_known };
        if is_sure { Ok(preview) } else { Err(PlaylistError::ColumnsInDoubt(Box::new(preview))) }
    }

    /// The column's place, and whether it was named by a word of the first row.
    fn column_named(&self, name: &str) -> Result<(usize, bool), PlaylistError> {
        let place = |is_it: &dyn Fn(&str) -> bool| self.first_row.iter().position(|cell| is_it(cell));
        let by_name = place(&|cell| cell == name.trim())
            .or_else(|| place(&|cell| folded_start(cell) == folded_start(name)));
        let by_number = || name.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < self.first_row.len());
        let found = by_name.map(|at| (at, true)).or_else(|| Some((by_number()?, false)));
        found.ok_or_else(|| PlaylistError::NoSuchColumn(name.into(), column_list(&self.first_row)))
    }
}

/// A heading, folded, without any number at its end.
fn unnumbered(heading: &str) -> String {
    folded_start(heading).trim_end_matches(|c: char| c.is_ascii_digit()).into()
}

/// Such as `1 “Name”, 2 “Wish”`.
pub fn column_list(first_row: &[String]) -> Message {
    let named = (1..).zip(first_row).filter(|(_, cell)| !cell.is_empty());
    Message::joined(named.map(|(number, name)| message!("playlist-column", number, name)), ", ")
}
