//! What a command can fail with. The page acts on the kind, and only shows the message.

use std::fmt::Display;
use std::path::Path;

use hunch_system::files::file_name;
use hunch_system::plain_words;
use serde::Serialize;
use ts_rs::TS;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Failure {
    /// What was typed, pasted or chosen cannot be used.
    Input { message: String },
    /// A file could not be read or written.
    File { message: String },
    /// iTunes, the NYT or another service failed. Asking again later may work.
    Service { message: String },
    /// Hunch's own data could not be read or written.
    Storage { message: String },
    /// The list or the song has been deleted since the page drew it.
    Gone { message: String },
    /// The request is sound, but there is nothing to do it with, or other work is in the way.
    Unavailable { message: String },
    /// One of the player's settings is the cause. The page offers the way to Settings.
    Setting { message: String },
    /// This would cost the player something. The page asks, and repeats the call with their consent.
    NeedsConsent { question: String, yes: String, no: String },
    /// A server's password is not kept, or has changed. The page asks for it, signs in, and repeats the call.
    NeedsPassword { address: String, user: String, message: String },
    /// The call does not fit the present state, as a buzz after a rival's does not.
    OutOfTurn,
    /// The player closed a picker, or stopped the work.
    Cancelled,
}

/// Whether the player has said yes to a [`Failure::NeedsConsent`].
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Consent {
    NotAsked,
    Given,
}

impl Consent {
    /// Succeeds only if it has been given. `yes` and `no` are the labels of the two buttons.
    pub fn require(self, question: impl Into<String>, yes: &str, no: &str) -> Result<()> {
        match self {
            Self::Given => Ok(()),
            Self::NotAsked => {
                Err(Failure::NeedsConsent { question: question.into(), yes: yes.into(), no: no.into() })
            }
        }
    }
}

impl Failure {
    pub fn input(cause: impl Display) -> Self {
        Self::Input { message: sentence(cause) }
    }

    pub fn file(cause: impl Display) -> Self {
        Self::File { message: sentence(cause) }
    }

    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::file(format!("“{}” could not be used: {cause}", file_name(path)))
    }

    pub fn unreadable(path: &Path, error: &std::io::Error) -> Self {
        Self::in_file(path, plain_words(error))
    }

    pub fn service(cause: impl Display) -> Self {
        Self::Service { message: sentence(cause) }
    }

    pub fn setting(cause: impl Display) -> Self {
        Self::Setting { message: sentence(cause) }
    }

    pub fn unavailable(cause: impl Display) -> Self {
        Self::Unavailable { message: sentence(cause) }
    }
}

/// The crates' errors are clauses. This makes a sentence of one.
pub fn sentence(clause: impl Display) -> String {
    let mut text = clause.to_string();
    // A name that has a capital further in, such as iTunes, keeps its small first letter.
    let first_word = text.split(' ').next().unwrap_or_default();
    if !first_word.contains(char::is_uppercase) {
        text.get_mut(..1).map(str::make_ascii_uppercase);
    }
    if !text.ends_with(['.', '?']) {
        text.push('.');
    }
    text
}
