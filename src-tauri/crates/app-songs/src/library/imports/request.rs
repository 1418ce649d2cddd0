//! What an import is of, and what gathering it comes to.

use std::collections::HashMap;
use std::path::PathBuf;

use hunch_messages::Message;
use hunch_sources::playlist::{ChosenColumns, TablePreview};
use hunch_sources::shops::{Chart, PlaylistLink};
use hunch_system::files::file_name;
use serde::Serialize;
use ts_rs::TS;

use crate::queries::ListId;
use crate::queries::adding::Additions;

#[derive(PartialEq)]
pub enum Request {
    Search(String),
    Chart(Chart),
    DeezerPlaylist(PlaylistLink),
    /// Folders, audio files and playlists.
    Paths(Vec<PathBuf>),
    Text(String),
    Server {
        account: String,
        name: String,
    },
    Rescan(ListId),
}

/// How the page names a request.
#[derive(Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Subject {
    Search { term: String },
    Chart { name: Message },
    DeezerPlaylist,
    Files { first: String, count: usize },
    Text,
    Server { name: String },
    Rescan,
}

/// How far an import has come. No file is read until all have been found, and a server gives no total.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Progress {
    Files { read: usize, found: usize },
    Server { songs: usize },
}

/// What the player has answered to an import's questions.
#[derive(Clone, Default)]
pub struct Answers {
    /// The keys of the offers that they have taken, once they have been asked.
    pub offers: Option<Vec<String>>,
    /// By each table's source.
    pub columns: HashMap<u32, ChosenColumns>,
    /// The table whose columns they have chosen last.
    pub latest_table: Option<Table>,
}

#[derive(Default)]
pub struct Gathered {
    /// What goes into each list.
    pub additions: Vec<Additions>,
    /// What the player should know of the import as a whole.
    pub notes: Vec<Message>,
    pub tables: Vec<Table>,
    /// There are several playlists, and the player is to say which. Nothing is added until then.
    pub offers: Vec<Offer>,
    /// The same, for a table whose columns are in doubt.
    pub table_in_doubt: Option<Table>,
}

/// A table of a picked file or of pasted text.
#[derive(Clone, Serialize, TS)]
#[ts(rename = "ImportedTable")]
pub struct Table {
    /// Which of the import's files it is in.
    pub source: u32,
    /// That file's. Pasted text has none.
    pub name: Option<String>,
    pub preview: TablePreview,
}

#[derive(Clone, Serialize, TS)]
pub struct Offer {
    pub key: String,
    pub name: Message,
    pub size: Option<usize>,
}

impl Request {
    pub fn subject(&self) -> Subject {
        match self {
            Self::Search(term) => Subject::Search { term: term.clone() },
            Self::Chart(chart) => Subject::Chart { name: chart.name.clone() },
            Self::DeezerPlaylist(_) => Subject::DeezerPlaylist,
            Self::Paths(paths) => Subject::Files {
                first: paths.first().map(|path| file_name(path)).unwrap_or_default(),
                count: paths.len(),
            },
            Self::Text(_) => Subject::Text,
            Self::Server { name, .. } => Subject::Server { name: name.clone() },
            Self::Rescan(_) => Subject::Rescan,
        }
    }
}
