//! One import, and how far it has come.

use std::sync::Arc;

use hunch_app_base::Failure;
use serde::Serialize;
use tokio_util::sync::CancellationToken;
use ts_rs::TS;

use crate::library::imports::outcome::Outcome;
use crate::library::imports::request::{Answers, Offer, Progress, Request, Subject, Table};
use crate::queries::ListId;
use crate::queries::adding::AddedRows;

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
    pub job: Job,
    #[serde(skip)]
    pub cancel: CancellationToken,
}

/// All that is needed to run an import, for the first time or again.
#[derive(Clone)]
pub struct Job {
    /// The list that the player was adding to, if any.
    pub list: Option<ListId>,
    pub request: Arc<Request>,
    pub answers: Answers,
    /// What it has added so far. Another run replaces that.
    pub added: Vec<AddedRows>,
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
    AskingColumns {
        table: Table,
        /// What was wrong with the columns that the player chose.
        failure: Option<Failure>,
    },
    Done(Outcome),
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
        matches!(
            self.state,
            ImportState::Failed { .. } | ImportState::Asking { .. } | ImportState::AskingColumns { .. }
        )
    }
}
