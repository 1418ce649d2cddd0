//! What a command can fail with, as the page receives it.

use std::fmt::Display;

use hunch_wordle::boxes::BoxFault;
use serde::Serialize;
use ts_rs::TS;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Failure {
    /// A sentence for the player.
    Refused {
        message: String,
    },
    Boxes {
        faults: Vec<BoxFault>,
    },
    /// The call does not fit the present state, as the second of a double click does not.
    OutOfTurn,
    /// The player closed a picker, or stopped a job.
    Cancelled,
}

impl Failure {
    /// The crates' errors are clauses. This makes a sentence of one.
    pub fn new(cause: impl Display) -> Self {
        let mut message = cause.to_string();
        if !message.starts_with("iTunes") {
            message.get_mut(..1).map(str::make_ascii_uppercase);
        }
        if !message.ends_with(['.', '?']) {
            message.push('.');
        }
        Self::Refused { message }
    }

    pub fn in_file(path: &std::path::Path, cause: impl Display) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self::new(format!("“{name}” could not be used: {cause}"))
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}
