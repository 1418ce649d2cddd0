//! One import, and how far it has come.

use std::sync::Arc;

use hunch_app_base::Failure;
use serde::Serialize;
use tokio_util::sync::CancellationToken;
use ts_rs::TS;

use crate::library::imports::request::{Offer, Progress, Request, Subject, some_of};
use crate::queries::ListId;
use crate::queries::adding::Added;

#[derive(Serialize, TS)]
pub struct ImportList {
    pub turn: u32,
    pub imports: Vec<Import>,
}

#[derive(Clone, Serialize, TS)]
pub struct Import {
    pub id: u32,
    /// `None` until the songs have come, if the player was adding to no list in particular.
    pub list: Option<ListId>,
    pub subject: Subject,
    pub state: ImportState,
    #[serde(skip)]
    pub request: Arc<Request>,
    #[serde(skip)]
    pub chosen: Option<Vec<String>>,
    #[serde(skip)]
    pub cancel: CancellationToken,
}

#[derive(Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ImportState {
    Queued,
    Running {
        progress: Option<Progress>,
    },
    Asking {
        offers: Vec<Offer>,
    },
    /// The counts are of all the `lists` together. `notes` say what was left out or brought back.
    Done {
        lists: usize,
        added: u32,
        total: u32,
        moved: u32,
        lost: u32,
        dropped: u32,
        notes: Vec<String>,
    },
    Failed {
        failure: Failure,
    },
    Cancelled,
}

impl Import {
    pub fn is_pending(&self) -> bool {
        matches!(self.state, ImportState::Queued | ImportState::Running { .. })
    }

    /// An import that is running marks itself as cancelled once it has stopped.
    pub fn stop(&mut self) {
        self.cancel.cancel();
        if let ImportState::Queued = self.state {
            self.state = ImportState::Cancelled;
        }
    }

    pub fn awaits_the_player(&self) -> bool {
        matches!(self.state, ImportState::Failed { .. } | ImportState::Asking { .. })
    }
}

impl ImportState {
    pub fn done(all: &[Added], mut notes: Vec<String>) -> Self {
        let back: Vec<&String> = all.iter().flat_map(|added| &added.brought_back).collect();
        if !back.is_empty() {
            let titles = some_of(back.iter().map(|title| format!("“{title}”")), back.len());
            notes.insert(0, format!("This has brought back what you had removed: {titles}."));
        }
        let sum = |count: fn(&Added) -> u32| all.iter().map(count).sum();
        Self::Done {
            lists: all.len(),
            added: sum(|added| added.new),
            total: sum(|added| added.total),
            moved: sum(|added| added.moved),
            lost: sum(|added| added.lost),
            dropped: sum(|added| added.dropped),
            notes,
        }
    }
}
