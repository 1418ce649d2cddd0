//! What an import is of, and what gathering it comes to.

use std::path::PathBuf;

use hunch_sources::shops::Chart;
use hunch_system::files::file_name;
use serde::Serialize;
use thousands::Separable;
use ts_rs::TS;

use crate::queries::ListId;
use crate::queries::adding::Additions;

/// How many skipped files or lines a note names.
const NAMED_IN_A_NOTE: usize = 3;

#[derive(PartialEq)]
pub enum Request {
    Search(String),
    Chart(Chart),
    DeezerPlaylist(u64),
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
    Chart { name: String },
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

pub enum Gathered {
    /// What goes into each list, and notes on what was left out.
    Songs(Vec<Additions>, Vec<String>),
    /// There are several playlists, and the player is to say which.
    Offers(Vec<Offer>),
}

#[derive(Clone, Serialize, TS)]
pub struct Offer {
    pub key: String,
    pub name: String,
    pub size: Option<usize>,
}

impl Request {
    pub fn subject(&self) -> Subject {
        match self {
            Self::Search(term) => Subject::Search { term: term.clone() },
            Self::Chart(chart) => Subject::Chart { name: chart.name.into() },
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

/// The first few of `count` items, and how many more there are.
pub fn some_of(items: impl Iterator<Item = String>, count: usize) -> String {
    let named = items.take(NAMED_IN_A_NOTE).collect::<Vec<_>>().join(", ");
    match count.saturating_sub(NAMED_IN_A_NOTE) {
        0 => named,
        more => format!("{named} and {} more", more.separate_with_commas()),
    }
}
