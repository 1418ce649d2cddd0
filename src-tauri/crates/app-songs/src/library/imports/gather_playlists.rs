//! Gathers songs from playlists' files and from pasted text.

use std::path::Path;

use hunch_app_base::{Failure, Result};
use hunch_sources::MAX_SONGS;
use hunch_sources::playlist::{ChosenColumns, Playlist, PlaylistError};
use hunch_system::files::file_name;
use thousands::Separable;

use crate::library::imports::gather::{Gatherer, list_name};
use crate::library::imports::request::{Gathered, Offer, Table, some_of};
use crate::queries::adding::LIST_FULL;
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
                return Err(Failure::input(format!("that text could not be used: {error}")));
            }
        };
        whole.split_titles();
        found.notes.extend(notes_on(&whole, &source.file.map_or("the text".into(), file_name)));
        found.tables.extend(whole.tables.drain(..).map(table));
        if whole.parts.is_empty() {
            return self.take_playlist(whole, source, found);
        }
        for (at, part) in whole.parts.iter().enumerate() {
            let offer = Offer {
                key: format!("{}/{at}", source.number),
                name: part.name().into(),
                size: Some(part.size()),
            };
            if self.is_taken(offer, found) {
                self.take_playlist(whole.only(part), source, found)?;
            }
        }
        Ok(())
    }

    fn take_playlist(&self, playlist: Playlist, source: Source, found: &mut Gathered) -> Result<()> {
        let name = playlist.name.or_else(|| Some(source.file?.file_stem()?.to_string_lossy().into()));
        let destination = name.map_or(Destination::Usual, |name| Destination::Playlist(list_name(&name)));
        let songs = &mut self.additions_to(destination, found).songs;
        songs.extend(playlist.songs);
        if songs.len() > MAX_SONGS { Err(LIST_FULL.into()) } else { Ok(()) }
    }
}

/// What has been left out of a playlist, or will not play.
fn notes_on(playlist: &Playlist, source: &str) -> Vec<String> {
    let mut notes = Vec::new();
    if let count @ 1.. = playlist.unread_lines.len() {
        let numbers = some_of(playlist.unread_lines.iter().map(usize::to_string), count);
        let lines = if count == 1 { "line" } else { "lines" };
        notes.push(format!("In {source}, there is no song on {lines} {numbers}."));
    }
    if let count @ 1.. = playlist.unread_sheets.len() {
        let names = some_of(playlist.unread_sheets.iter().map(|sheet| format!("“{sheet}”")), count);
        notes.push(format!(
            "In {source}, no songs were read from {names}. A sheet needs columns called Title and Artist."
        ));
    }
    if let count @ 1.. = playlist.songs.iter().filter(|listed| listed.is_only_a_title()).count() {
        notes.push(format!(
            "Songs that name no artist cannot be looked up, and {source} has {}.",
            count.separate_with_commas()
        ));
    }
    notes
}
