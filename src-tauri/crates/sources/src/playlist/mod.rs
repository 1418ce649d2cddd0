//! Reads playlists, telling their form by their content, and writes lists as CSV.
//!
//! No address in a playlist is ever fetched. A file that one names is opened only for its tags.

mod error;
mod export;
mod itunes;
mod labels;
mod lines;
mod links;
mod locations;
mod m3u;
mod spotify;
mod table;
mod workbook;
mod xml;

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use error::PlaylistError;
pub use export::to_csv;
use hunch_messages::{Message, message};
use hunch_quiz::{Song, Title};
pub use table::{ChosenColumns, Layout, NameOrder, TablePreview};

use self::locations::local_path;
use self::table::Table;
use crate::cue::{self, Sheet};
use crate::names::{self, Tags};
use crate::{ListedSong, MAX_SONGS, files};

pub const MAX_BYTES: usize = 50_000_000;

#[derive(Debug, Default)]
pub struct Playlist {
    /// Every entry in order, unmerged.
    pub songs: Vec<ListedSong>,
    /// The numbers of lines that hold something, but no song.
    pub unread_lines: Vec<usize>,
    /// The tables that its songs were read from.
    pub tables: Vec<TablePreview>,
    /// A workbook's sheets that hold something, but gave no songs.
    pub unread_sheets: Vec<String>,
    /// The name that it gives itself, if it does.
    pub name: Option<Message>,
    /// The playlists of a file that holds several. Empty if it is one. See [`Playlist::only`].
    pub parts: Vec<Part>,
}

/// One playlist of a file that holds several.
#[derive(Clone, Debug)]
pub struct Part {
    name: Message,
    /// Places in the whole file's songs.
    songs: Vec<usize>,
}

impl Part {
    pub fn name(&self) -> &Message {
        &self.name
    }

    /// How many entries it has, which is never none.
    pub fn size(&self) -> usize {
        self.songs.len()
    }
}

impl Playlist {
    pub fn open(path: &Path, columns: &ChosenColumns) -> Result<Self, PlaylistError> {
        let file = File::open(path).map_err(PlaylistError::Io)?;
        if file.metadata().map_err(PlaylistError::Io)?.len() > MAX_BYTES as u64 {
            return Err(PlaylistError::TooBig);
        }
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(PlaylistError::Io)?;
        Self::read(&bytes, path.parent(), columns)
    }

    /// Relative paths start from `folder`.
    pub fn read(bytes: &[u8], folder: Option<&Path>, columns: &ChosenColumns) -> Result<Self, PlaylistError> {
        if bytes.len() > MAX_BYTES {
            return Err(PlaylistError::TooBig);
        }
        if bytes.starts_with(workbook::ZIP) {
            return Self::of_workbook(workbook::sheets(bytes)?, folder, columns);
        }
        Self::of_text(&hunch_text::read(bytes)?, "", folder, columns)
    }

    /// Each sheet that has songs is one of its parts. If none has, the error is that of the likeliest sheet.
    fn of_workbook(
        sheets: Vec<workbook::Sheet>,
        folder: Option<&Path>,
        columns: &ChosenColumns,
    ) -> Result<Self, PlaylistError> {
        let (mut whole, mut parts, mut errors) = (Self::default(), Vec::new(), Vec::new());
        for workbook::Sheet { name, text } in sheets.into_iter().filter(|sheet| !sheet.text.is_empty()) {
            match Self::of_text(&text, &name, folder, columns) {
                Ok(sheet) if whole.songs.len() + sheet.songs.len() > MAX_SONGS => {
                    return Err(PlaylistError::TooMany);
                }
                Ok(sheet) => {
                    parts.push((given_name(&name), (whole.songs.len()..).take(sheet.songs.len()).collect()));
                    whole.songs.extend(sheet.songs);
                    whole.tables.extend(sheet.tables);
                    whole.unread_lines.extend(sheet.unread_lines);
                }
                Err(error) => {
                    whole.unread_sheets.push(name);
                    errors.push(error);
                }
            }
        }
        match parts.len() {
            0 => Err(errors
                .into_iter()
                .min_by_key(|error| !matches!(error, PlaylistError::ColumnsInDoubt(_)))
                .unwrap_or(PlaylistError::NoSongs)),
            // A lone sheet is often called "Sheet1", so the file's name is the better one.
            1 => Ok(whole),
            _ => whole.divide(parts).map(|()| whole),
        }
    }

    fn of_text(
        text: &str,
        sheet: &str,
        folder: Option<&Path>,
        columns: &ChosenColumns,
    ) -> Result<Self, PlaylistError> {
        let start = text.trim_start();
        let mut playlist = Self::default();
        if let Some(advice) = lone_link(text, folder) {
            return Err(PlaylistError::Link(advice));
        } else if start.starts_with('<') && (start.contains("</") || start.starts_with("<?")) {
            xml::read(text, folder, &mut playlist)?;
        } else if spotify::is_json(start) {
            spotify::read(text, &mut playlist)?;
        } else if Sheet::is_one(text) {
            playlist.take_sheet(&Sheet::read(text).map_err(|_| PlaylistError::LongSheet)?, folder)?;
        } else if m3u::is_pls(text) {
            m3u::read_pls(text, folder, &mut playlist)?;
        } else if let Some(table) = Table::with_known_header(text) {
            table.read(sheet, columns, folder, &mut playlist)?;
        } else if m3u::is_m3u(text) {
            m3u::read_m3u(text, folder, &mut playlist)?;
        } else if let Some(table) = Table::by_shape(text) {
            table.read(sheet, columns, folder, &mut playlist)?;
        } else {
            lines::read(&links::without_links(text), &mut playlist)?;
            playlist.check_mostly_songs(playlist.unread_lines.len())?;
            playlist.unread_lines.extend(
                filled_lines(text).filter(|(_, line)| links::is_link(line)).map(|(number, _)| number),
            );
            playlist.unread_lines.sort_unstable();
            if let Some(advice) = links::advice(text).filter(|_| playlist.songs.is_empty()) {
                return Err(PlaylistError::Link(advice));
            }
        }
        if playlist.songs.is_empty() { Err(PlaylistError::NoSongs) } else { Ok(playlist) }
    }

    /// One of its `parts`, as a playlist of its own and by its own name.
    pub fn only(&self, part: &Part) -> Self {
        let songs = part.songs.iter().filter_map(|&at| self.songs.get(at).cloned()).collect();
        Self { songs, name: Some(part.name.clone()), ..Self::default() }
    }

    /// Takes the artist out of titles like "Artist - Title" where no artist was given, as in
    /// playlists that came from video sites.
    pub fn split_titles(&mut self) {
        for ListedSong { song, .. } in self.songs.iter_mut().filter(|listed| listed.is_only_a_title()) {
            let split = names::artist_and_title(song.title.as_str());
            if let Some(split) = split.and_then(|(artist, title)| new_song(artist, title)) {
                (song.artist, song.title) = (split.artist, split.title);
            }
        }
    }

    /// A text with a few lines like "Artist - Title" among many others is no playlist, and those few are no songs.
    fn check_mostly_songs(&self, others: usize) -> Result<(), PlaylistError> {
        match self.unread_lines.first() {
            Some(&first) if others > self.songs.len() && !self.songs.is_empty() => {
                Err(PlaylistError::MostlyNoSongs { others, all: others + self.songs.len(), first })
            }
            _ => Ok(()),
        }
    }

    fn set_name(&mut self, name: &str) {
        self.name = given_name(name);
    }

    /// Notes the playlists that a file holds. Where there is only one, the file is that playlist.
    fn divide(
        &mut self,
        parts: impl IntoIterator<Item = (Option<Message>, Vec<usize>)>,
    ) -> Result<(), PlaylistError> {
        for (name, songs) in parts.into_iter().filter(|(_, songs)| !songs.is_empty()) {
            if songs.len() > MAX_SONGS {
                return Err(PlaylistError::TooMany);
            }
            let name = name.unwrap_or_else(|| message!("playlist-numbered", number = self.parts.len() + 1));
            self.parts.push(Part { name, songs });
        }
        if let [part] = &self.parts[..] {
            let Self { songs, name, .. } = self.only(part);
            (self.songs, self.name, self.parts) = (songs, name, Vec::new());
        }
        Ok(())
    }

    /// The same, from the name of each song's playlist.
    fn divide_by(&mut self, names: Vec<String>) -> Result<(), PlaylistError> {
        let mut parts: Vec<(Option<Message>, Vec<usize>)> = Vec::new();
        let mut places = HashMap::new();
        for (song, name) in names.iter().enumerate() {
            let place = *places.entry(name).or_insert(parts.len());
            if place == parts.len() {
                parts.push((given_name(name), Vec::new()));
            }
            parts[place].1.push(song);
        }
        if names.iter().all(String::is_empty) { Ok(()) } else { self.divide(parts) }
    }

    fn take_sheet(&mut self, sheet: &Sheet, folder: Option<&Path>) -> Result<(), PlaylistError> {
        self.set_name(sheet.title().unwrap_or_default());
        let beside = folder.map(files::audio_in).unwrap_or_default();
        for file in 0..sheet.files.len().max(1) {
            let name = sheet.files.get(file).map_or("", String::as_str);
            let path = cue::meant_file(name, &beside).cloned().or_else(|| local_path(name, folder));
            for (song, span) in sheet.songs(file, &Tags::default(), None) {
                self.add(0, Some(ListedSong::named(song, path.as_deref()).within(span)))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, line: usize, song: Option<ListedSong>) -> Result<(), PlaylistError> {
        if self.songs.len() >= MAX_SONGS && song.is_some() {
            return Err(PlaylistError::TooMany);
        }
        match song {
            Some(song) => self.songs.push(song),
            None if self.unread_lines.len() < MAX_SONGS => self.unread_lines.push(line),
            None => return Err(PlaylistError::NoSongs),
        }
        Ok(())
    }
}

/// What to do instead, if the text is just a link. In a file, the address of a song is an entry.
fn lone_link(text: &str, folder: Option<&Path>) -> Option<Message> {
    let is_entry = folder.is_some() && m3u::is_m3u(text);
    (links::is_link(text.trim()) && !is_entry).then(|| links::advice(text))?
}

/// A name that a file gives a playlist, as one line. `None` if it is blank.
fn given_name(name: &str) -> Option<Message> {
    Title::new(name).map(|name| Message::plain(name.as_str()))
}

fn new_song(artist: &str, title: &str) -> Option<Song> {
    Some(Song::new(Title::new(title)?, artist))
}

/// The start of a text, folded. That is enough to compare names, and bounds the work on a huge cell.
fn folded_start(cell: &str) -> String {
    hunch_quiz::fold(&cell[..cell.floor_char_boundary(200)])
}

/// The lines that hold something, trimmed, with their numbers.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The number of the line that holds this byte.
fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Reads "3:45", "1:02:03" or "225".
fn seconds(text: &str) -> Option<u32> {
    let add = |total: u32, part: &str| total.checked_mul(60)?.checked_add(part.trim().parse().ok()?);
    text.split('.').next()?.split(':').try_fold(0, add)
}
