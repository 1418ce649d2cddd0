//! The shops that stream previews of songs. Each is a [`Shop`].

pub mod deezer;
mod deezer_links;
mod imitations;
pub mod itunes;
mod media;
mod pace;

use async_trait::async_trait;
pub use deezer_links::PlaylistLink;
use hunch_messages::{Explain, Message, message};
use hunch_net::Url;
use hunch_quiz::Song;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ListedSong, Recording};

#[async_trait]
pub trait Shop: Send + Sync {
    fn names(&self) -> ShopNames;

    /// At least one song. With `by_artist`, only artists' names are matched.
    async fn search(
        &self,
        term: &str,
        by_artist: bool,
        storefront: &Storefront,
    ) -> Result<Vec<ListedSong>, ShopError>;

    fn charts(&self) -> Vec<Chart>;

    /// At least one song of one of its [`charts`](Self::charts).
    async fn chart(&self, chart: &Chart, storefront: &Storefront) -> Result<Vec<ListedSong>, ShopError>;

    /// At least one song of a public playlist.
    async fn playlist(
        &self,
        _link: &PlaylistLink,
        _storefront: &Storefront,
    ) -> Result<Vec<ListedSong>, ShopError> {
        Err(ShopError::NotFound(message!("shop-no-playlists")))
    }

    /// Whether a call now would leave enough of the shop's allowance for a game's rounds.
    fn has_calls_to_spare(&self) -> bool;

    /// Its recording of a song that a pack or a playlist only names. Where explicit songs are not allowed,
    /// one is found only if there is no other, so that the player can be told why the song is left out.
    async fn find(&self, song: &Song, storefront: &Storefront) -> Result<Option<Recording>, ShopError>;

    /// Downloads the preview of one of its own recordings.
    async fn preview(&self, recording: &Recording, storefront: &Storefront) -> Result<Preview, ShopError>;
}

pub struct ShopNames {
    /// The provider that its recordings are stored under. It can never change.
    pub id: &'static str,
    /// Shown for as long as its sound plays.
    pub credit: Message,
    pub name: &'static str,
    /// What a song's link leads to.
    pub link_label: Message,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ShopError {
    /// The shop answered, and does not have that.
    NotFound(Message),
    Explicit,
    /// One of the player's settings is the cause.
    Setting(Message),
    /// The fault lies with the connection or the shop. Asking again later may work.
    Unreachable(Message),
}

impl Explain for ShopError {
    fn message(&self) -> Message {
        match self {
            Self::NotFound(cause) | Self::Setting(cause) | Self::Unreachable(cause) => cause.clone(),
            Self::Explicit => message!("shop-explicit"),
        }
    }
}

/// Which country's shop to ask, and what to let through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Storefront {
    /// Two letters.
    pub country: String,
    pub explicit: bool,
    /// Karaoke and tribute versions.
    pub imitations: bool,
}

impl Default for Storefront {
    fn default() -> Self {
        Self { country: "US".into(), explicit: true, imitations: false }
    }
}

impl Storefront {
    fn allows(&self, song: &Song) -> bool {
        self.explicit || !song.is_explicit
    }

    fn with_explicit(&self) -> Self {
        Self { explicit: true, ..self.clone() }
    }

    fn unfiltered(&self) -> Self {
        Self { imitations: true, ..self.with_explicit() }
    }

    fn check_allows(&self, recording: &Recording) -> Result<(), ShopError> {
        let is_barred = recording.is_explicit() == Some(true) && !self.explicit;
        if is_barred { Err(ShopError::Explicit) } else { Ok(()) }
    }

    /// Of what a search by name has found, the recording that a song should play from.
    fn best_for(&self, song: &Song, found: Vec<ListedSong>) -> Option<ListedSong> {
        let (allowed, explicit) = found.into_iter().partition(|hit| self.allows(&hit.song));
        let best = |hits: Vec<ListedSong>| song.recording_among(hits, |hit| &hit.song);
        best(allowed).or_else(|| best(explicit))
    }

    /// Whoever searches for karaoke wants to find it.
    fn for_search(&self, term: &str) -> Self {
        Self { imitations: self.imitations || imitations::names_an_imitation(term), ..self.clone() }
    }
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub struct Chart {
    pub id: u32,
    pub name: Message,
}

impl Chart {
    fn new(id: u32, genre: &str) -> Self {
        Self { id, name: message!("shop-chart", genre) }
    }

    /// The one chart that every shop has.
    fn all_music() -> Self {
        Self::new(34, "all")
    }
}

pub struct Preview {
    pub sound: Vec<u8>,
    pub cover: Option<Vec<u8>>,
    /// The song's page at the shop.
    pub link: Option<String>,
    pub album: Option<String>,
    /// The song as the shop lists it now, if the shop had to be asked.
    pub renewed: Option<ListedSong>,
}

/// Within one search, a title that comes again is a cover or a cast recording of the same song.
pub fn one_of_each_title(mut songs: Vec<ListedSong>) -> Vec<ListedSong> {
    let mut seen = std::collections::HashSet::new();
    songs.retain(|listed| seen.insert(listed.song.name_key()));
    songs
}

fn at_least_one(songs: Vec<ListedSong>, if_none: Message) -> Result<Vec<ListedSong>, ShopError> {
    if songs.is_empty() { Err(ShopError::NotFound(if_none)) } else { Ok(songs) }
}

/// What a shop is searched for, to find a song by name.
fn search_term(song: &Song) -> String {
    format!("{} {}", song.artist, song.title.core())
}

/// `None` unless the address is HTTPS on the usual port.
fn https_domain(url: &Url) -> Option<&str> {
    url.domain().filter(|_| url.scheme() == "https" && url.port().is_none())
}

fn mark_explicit(listed: &mut ListedSong, is_explicit: bool) {
    listed.song.is_explicit = is_explicit;
    listed.recording = listed.recording.take().map(|recording| recording.marked_explicit(is_explicit));
}
