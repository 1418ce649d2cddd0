//! What a command can fail with. The page acts on the kind, and only shows the message.

use std::path::Path;

use hunch_messages::{Message, message};
use hunch_system::files::file_name;
use hunch_system::plain_words;
use serde::Serialize;
use ts_rs::TS;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Failure {
    /// What was typed, pasted or chosen cannot be used.
    Input { message: Message },
    /// A file could not be read or written.
    File { message: Message },
    /// iTunes, the NYT or another service failed. Asking again later may work.
    Service { message: Message },
    /// Hunch's own data could not be read or written.
    Storage { message: Message },
    /// The list or the song has been deleted since the page drew it.
    Gone { message: Message },
    /// The request is sound, but there is nothing to do it with, or other work is in the way.
    Unavailable { message: Message },
    /// One of the player's settings is the cause. The page offers the way to Settings.
    Setting { message: Message },
    /// This would cost the player something. The page asks, and repeats the call with their consent.
    NeedsConsent { question: Message, yes: Message, no: Message },
    /// A server's password is not kept, or has changed. The page asks for it, signs in, and repeats the call.
    NeedsPassword { address: String, user: String, message: Message },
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
    pub fn require(self, question: Message, yes: Message, no: Message) -> Result<()> {
        match self {
            Self::Given => Ok(()),
            Self::NotAsked => Err(Failure::NeedsConsent { question, yes, no }),
        }
    }
}

impl Failure {
    pub fn input(cause: impl Into<Message>) -> Self {
        Self::Input { message: cause.into().into_sentence() }
    }

    pub fn file(cause: impl Into<Message>) -> Self {
        Self::File { message: cause.into().into_sentence() }
    }

    pub fn in_file(path: &Path, cause: impl Into<Message>) -> Self {
        Self::file(message!("file-unusable", name = file_name(path), cause = cause.into()))
    }

    pub fn unreadable(path: &Path, error: &std::io::Error) -> Self {
        Self::in_file(path, plain_words(error))
    }

    pub fn service(cause: impl Into<Message>) -> Self {
        Self::Service { message: cause.into().into_sentence() }
    }

    pub fn setting(cause: impl Into<Message>) -> Self {
        Self::Setting { message: cause.into().into_sentence() }
    }

    pub fn unavailable(cause: impl Into<Message>) -> Self {
        Self::Unavailable { message: cause.into().into_sentence() }
    }
}
