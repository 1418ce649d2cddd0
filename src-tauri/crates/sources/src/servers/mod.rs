//! The player's own music servers. Each kind is a [`MusicServer`].

mod address;
pub mod subsonic;

pub use address::Address;
use async_trait::async_trait;
use hunch_audio::Clip;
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
pub enum ServerError {
    #[error(
        "That is not a server's address. It looks like https://music.example.org or http://nas:4533, with no name or password in it."
    )]
    BadAddress,
    #[error(
        "The server did not answer. Check that it is awake, and that its address and any certificate are right."
    )]
    Asleep,
    #[error("The server {0}.")]
    Net(NetError),
    #[error("The server did not accept that name and password.")]
    WrongPassword,
    /// Nothing but a token has been sent. To go on, use [`SignIn::Password`].
    #[error("This server needs the password itself, not a token made from it.")]
    NeedsPassword,
    #[error(
        "This server wants an API key in place of your password. Make one in the server's own settings, and paste it as the password."
    )]
    NeedsApiKey,
    #[error("There is no Subsonic server at that address. Check its port and its path.")]
    NotSubsonic,
    #[error("The server does not let this account do that.")]
    NotAllowed,
    #[error("The server no longer has that.")]
    NotFound,
    #[error("The server is not working just now (HTTP {0}). Try again later.")]
    Status(u16),
    #[error("The server refused the request (error {0}).")]
    Refused(u64),
    #[error("The server has more than 200,000 songs. Add its playlists or starred songs instead.")]
    TooMany,
    /// With the reason, as a [`ClipError`](hunch_audio::ClipError) words it.
    #[error("The server's file cannot be played: {0}.")]
    Unplayable(String),
}

impl From<NetError> for ServerError {
    fn from(error: NetError) -> Self {
        if error == NetError::Offline { Self::Asleep } else { Self::Net(error) }
    }
}
