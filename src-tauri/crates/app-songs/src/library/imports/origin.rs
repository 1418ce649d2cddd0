//! What the page asks to add, and the request that this comes to once it is checked and any files are picked.

use hunch_app_base::{Failure, Pick, Result};
use hunch_messages::message;
use hunch_sources::shops::PlaylistLink;
use serde::Deserialize;
use ts_rs::TS;

use super::ImportParts;
use crate::library::imports::request::Request;
use crate::queries::ListId;

const LONGEST_TERM: usize = 200;

/// What the page asks to add.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Origin {
    Search {
        term: String,
    },
    Chart {
        id: u32,
    },
    /// Audio files and playlists, which the user is asked to pick.
    Files,
    Folder,
    /// The number came in an update. The paths never cross to the page.
    Dropped {
        drop: u32,
    },
    Pasted {
        text: String,
    },
    Server {
        account: String,
    },
    Rescan,
}

impl Origin {
    pub(super) fn into_request(self, list: Option<ListId>, parts: &ImportParts) -> Result<Request> {
        if let Self::Search { term: text } | Self::Pasted { text } = &self
            && let Some(link) = PlaylistLink::in_text(text)
        {
            return Ok(Request::DeezerPlaylist(link));
        }
        Ok(match self {
            Self::Search { term } if term.trim().is_empty() => {
                return Err(Failure::input(message!("adding-no-term")));
            }
            // The playlist reader knows what can be done with each service's link.
            Self::Search { term } if term.contains("://") => Request::Text(term),
            Self::Search { term } if term.chars().count() > LONGEST_TERM => {
                return Err(Failure::input(message!("adding-long-term", limit = LONGEST_TERM)));
            }
            Self::Search { term } => Request::Search(term.trim().into()),
            Self::Chart { id } => {
                let chart = parts.catalogue.charts().into_iter().find(|chart| chart.id == id);
                Request::Chart(chart.ok_or_else(|| Failure::input(message!("adding-no-such-chart")))?)
            }
            Self::Files => Request::Paths(parts.dialogs.pick(Pick::Music)?),
            Self::Folder => Request::Paths(parts.dialogs.pick(Pick::Folder)?),
            Self::Dropped { drop } => Request::Paths(parts.dropped.take(drop).ok_or(Failure::OutOfTurn)?),
            Self::Pasted { text } if text.trim().is_empty() => {
                return Err(Failure::input(message!("adding-no-text")));
            }
            Self::Pasted { text } => Request::Text(text),
            Self::Server { account } => {
                Request::Server { name: parts.servers.account(&account)?.name(), account }
            }
            Self::Rescan => Request::Rescan(list.ok_or(Failure::OutOfTurn)?),
        })
    }
}
