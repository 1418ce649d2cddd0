//! Gathers songs from playlists' files and from pasted text.

use std::path::Path;

use hunch_app_base::{Failure, Result};
use hunch_messages::{Message, message};
use hunch_sources::MAX_SONGS;
use hunch_sources::playlist::{ChosenColumns, Playlist, PlaylistError};
use hunch_system::files::file_name;

use crate::library::imports::gather::Gatherer;
use crate::library::imports::notes::{quoted, some_of};
use crate::library::imports::request::{Gathered, Offer, Table};
use crate::queries::adding::list_full;
use crate::queries::lists::list_rows::Destination;

/// Where a playlist has come from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// Its place among the import's files.
    pub number: u32,
    /// `None` for pasted text.
    pub file: Option<&'a Path>,
}

impl Gatherer<'_> {
    pub(crate) fn read_text(&self, text: &str, found: &mut Gathered) -> Result<()> {
        let source = Source { number: 0, file: None };
        self.take_reading(Playlist::read(text.as_bytes(), None, &self.columns_of(source)), source, found)
    }

    pub(super) fn columns_of(&self, source: Source) -> ChosenColumns {
        self.answers.columns.get(&source.number).cloned().unwrap_or_default()
    }

    pub(super) fn take_reading(
        &self,
        reading: Result<Playlist, PlaylistError>,
        source: Source,
        found: &mut Gathered,
    ) -> Result<()> {
        let table = |preview| Table { source: source.number, name: source.file.map(file_name), preview };
        let mut whole = match (reading, source.file) {
            (Ok(whole), _) => whole,
            (Err(PlaylistError::ColumnsInDoubt(preview)), _) => {
                found.table_in_doubt.get_or_insert(table(*preview));
                return Ok(());
            }
            (Err(error), Some(file)) => return Err(Failure::in_file(file, error)),
            (Err(error), None) => {
                return Err(Failure::input(message!("adding-text-unusable", cause = error)));
            }
        };
        whole.split_titles();
        found.notes.extend(notes_on(&whole, source.file));
        found.tables.extend(whole.tables.drain(..).map(table));
        if whole.parts.is_empty() {
            return self.take_playlist(whole, source, found);
        }
        for (at, part) in whole.parts.iter().enumerate() {
            let offer = Offer {
                key: format!("{}/{at}", source.number),
                name: part.name().clone(),
                size: Some(part.size()),
            };
            if self.is_taken(offer, found) {
                self.take_playlist(whole.only(part), source, found)?;
            }
        }
        Ok(())
    }

    fn take_playlist(&self, playlist: Playlist, source: Source, found: &mut Gathered) -> Result<()> {
        let name = playlist.name.map(|name| name.text(self.language));
        let name = name.or_else(|| Some(source.file?.file_stem()?.to_string_lossy().into()));
        let destination = name
            .map_or(Destination::Usual(self.language), |name| Destination::Playlist(self.list_name(&name)));
        let songs = &mut self.additions_to(destination, found).songs;
        songs.extend(playlist.songs);
        if songs.len() > MAX_SONGS { Err(list_full().into()) } else { Ok(()) }
    }
}

/// What has been left out of a playlist, or will not play.
fn notes_on(playlist: &Playlist, file: Option<&Path>) -> Vec<Message> {
    let source = if file.is_some() { "file" } else { "text" };
    let file = &file.map(file_name).unwrap_or_default();
    let mut notes = Vec::new();
    if let count @ 1.. = playlist.unread_lines.len() {
        let numbers =
            some_of(playlist.unread_lines.iter().map(|line| Message::plain(line.to_string())), count);
        notes.push(message!("note-unread-lines", source, count, numbers, file));
    }
    if let count @ 1.. = playlist.unread_sheets.len() {
        let names = some_of(playlist.unread_sheets.iter().map(|sheet| quoted(sheet)), count);
        notes.push(message!("note-unread-sheets", source, names, file));
    }
    if let count @ 1.. = playlist.songs.iter().filter(|listed| listed.is_only_a_title()).count() {
        notes.push(message!("note-no-artists", source, count, file));
    }
    notes
}
