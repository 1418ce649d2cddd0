//! The shops that stream previews of songs. Each is a [`Shop`].

pub mod deezer;
mod imitations;
pub mod itunes;
mod media;
mod pace;

use async_trait::async_trait;
use hunch_quiz::Song;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ListedSong, Recording};

/// The detail that marks a recording whose lyrics are explicit.
const EXPLICIT: &str = "explicit";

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
    async fn chart(&self, chart: Chart, storefront: &Storefront) -> Result<Vec<ListedSong>, ShopError>;

    /// At least one song of a public playlist.
    async fn playlist(&self, _id: u64, _storefront: &Storefront) -> Result<Vec<ListedSong>, ShopError> {
        Err(ShopError::NotFound("That shop has no playlists that Hunch can read.".into()))
    }

    /// Its recording of a song that a pack or a playlist only names.
    async fn find(&self, song: &Song, storefront: &Storefront) -> Result<Option<Recording>, ShopError>;

    /// Downloads the preview of one of its own recordings.
    async fn preview(&self, recording: &Recording, storefront: &Storefront) -> Result<Preview, ShopError>;
}

#[derive(Clone, Copy)]
pub struct ShopNames {
    /// The provider that its recordings are stored under. It can never change.
    pub id: &'static str,
    /// Shown for as long as its sound plays.
    pub credit: &'static str,
    /// What a song's link leads to.
    pub link_label: &'static str,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShopError {
    /// The shop answered, and does not have that.
    #[error("{0}")]
    NotFound(String),
    #[error("That song is explicit, and the options leave those out.")]
    Explicit,
    /// The fault lies with the connection or the shop. Asking again later may work.
    #[error("{0}")]
    Unreachable(String),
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
    fn check_allows(&self, recording: &Recording) -> Result<(), ShopError> {
        let is_barred = recording.details.contains_key(EXPLICIT) && !self.explicit;
        if is_barred { Err(ShopError::Explicit) } else { Ok(()) }
    }

    /// Whoever searches for karaoke wants to find it.
    fn for_search(&self, term: &str) -> Self {
        Self { imitations: self.imitations || imitations::names_an_imitation(term), ..self.clone() }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
pub struct Chart {
    pub id: u32,
    pub name: &'static str,
}

impl Chart {
    /// The one chart that every shop has.
    const ALL_MUSIC: Self = Self { id: 34, name: "Top songs" };
}

pub struct Preview {
    pub sound: Vec<u8>,
    pub cover: Option<Vec<u8>>,
    /// The song's page at the shop.
    pub link: Option<String>,
    pub album: Option<String>,
    /// The recording with new details, if those that were stored had expired.
    pub renewed: Option<Recording>,
}

/// Within one search, a title that comes again is a cover or a cast recording of the same song.
pub fn one_of_each_title(mut songs: Vec<ListedSong>) -> Vec<ListedSong> {
    let mut seen = std::collections::HashSet::new();
    songs.retain(|listed| seen.insert(listed.song.name_key()));
    songs
}

/// The mark is stored, so that turning explicit songs off also holds for those that were added before.
fn mark_explicit(listed: &mut ListedSong) {
    listed.song.is_explicit = true;
    for recording in &mut listed.recordings {
        recording.details.insert(EXPLICIT.into(), "yes".into());
    }
}
