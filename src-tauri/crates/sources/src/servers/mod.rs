//! The player's own music servers. Each kind is a [`MusicServer`].

mod address;
pub mod subsonic;

pub use address::Address;
use async_trait::async_trait;
use hunch_audio::Clip;
use hunch_messages::{Explain, Message, message};
use hunch_net::NetError;
use hunch_quiz::Song;

use crate::Cover;

/// One account on one server. Dropping a call's future cancels it.
#[async_trait]
pub trait MusicServer: Send + Sync {
    /// Checks the address, the name and the password. It never falls back from a token to the password.
    async fn sign_in(&self) -> Result<(), ServerError>;

    /// Every song, or an error and none. `on_progress` is told how many have come, since no server gives a total.
    async fn library(&self, on_progress: &(dyn Fn(usize) + Sync)) -> Result<Vec<Track>, ServerError>;

    async fn playlists(&self) -> Result<Vec<Playlist>, ServerError>;

    /// The songs of one of [`playlists`](Self::playlists), each once. One that has been deleted is not found.
    async fn playlist(&self, id: &str) -> Result<Vec<Track>, ServerError>;

    async fn starred(&self) -> Result<Vec<Track>, ServerError>;

    /// One track, as the server lists it now.
    async fn track(&self, id: &str) -> Result<Track, ServerError>;

    /// A track's clip. If the file itself will not play, the server is asked to transcode it.
    /// `seconds` is the song's length, by which a transcode can skip the intro.
    async fn clip(&self, id: &str, seconds: Option<u32>) -> Result<Clip, ServerError>;

    /// `None` if it cannot be had soon, for whatever reason: a round does without.
    async fn cover(&self, id: &str) -> Option<Cover>;
}

/// How the server is shown that the password is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignIn {
    /// A salted hash, new for each request.
    Token,
    /// The password itself. Over plain HTTP, anyone on the way can read it.
    Password,
    /// The same, where the player has typed an API key that the server wants under that name.
    ApiKey,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub id: String,
    pub song: Song,
    /// The id for [`MusicServer::cover`].
    pub cover: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playlist {
    pub id: String,
    pub name: String,
    /// How many songs the server says that it has.
    pub size: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ServerError {
    BadAddress,
    Asleep,
    Net(NetError),
    WrongPassword,
    /// Nothing but a token has been sent. To go on, use [`SignIn::Password`].
    NeedsPassword,
    NeedsApiKey,
    NotSubsonic,
    NotAllowed,
    NotFound,
    Status(u16),
    Refused(u64),
    TooMany,
    /// With the reason, as a [`ClipError`](hunch_audio::ClipError) words it.
    Unplayable(Message),
}

impl Explain for ServerError {
    fn message(&self) -> Message {
        match self {
            Self::Net(error) => error.about(message!("server-as-subject")).into_sentence(),
            Self::BadAddress => message!("server-bad-address"),
            Self::Asleep => message!("server-asleep"),
            Self::WrongPassword => message!("server-wrong-password"),
            Self::NeedsPassword => message!("server-needs-password"),
            Self::NeedsApiKey => message!("server-needs-api-key"),
            Self::NotSubsonic => message!("server-not-subsonic"),
            Self::NotAllowed => message!("server-not-allowed"),
            Self::NotFound => message!("server-not-found"),
            Self::TooMany => message!("server-too-many"),
            Self::Status(status) => message!("server-not-working", status = status.to_string()),
            Self::Refused(code) => message!("server-refused", code = code.to_string()),
            Self::Unplayable(cause) => message!("server-unplayable", cause),
        }
    }
}

impl From<NetError> for ServerError {
    fn from(error: NetError) -> Self {
        if error == NetError::Offline { Self::Asleep } else { Self::Net(error) }
    }
}
