//! What every source of songs has in common.

use std::sync::Arc;

use async_trait::async_trait;
use hunch_music::Cover;
use hunch_music::clip::Clip;
use hunch_quiz::{Song, Source, Title};
use serde::Serialize;
use ts_rs::TS;

use crate::failure::Result;
use crate::store::{ListedSong, Recording};

/// In the order in which they are tried.
pub type Providers = Arc<[Arc<dyn Provider>]>;

#[async_trait]
pub trait Provider: Send + Sync {
    /// The name that its recordings are stored under. It can never change.
    fn id(&self) -> &'static str;

    /// `None` if it needs no network.
    fn service(&self) -> Option<Service> {
        None
    }

    /// Turns one of its own recordings into sound.
    async fn load(&self, recording: &Recording) -> Result<Audio, Unplayable>;

    /// Its recordings of a song that a playlist has only named, best first.
    async fn find(&self, _song: &Song) -> Result<Vec<Recording>, Unplayable> {
        Ok(Vec::new())
    }

    /// How an exported playlist names a recording, if it can.
    fn exported(&self, _recording: &Recording) -> Option<Source> {
        None
    }
}

/// A provider whose songs can be searched for.
#[async_trait]
pub trait Catalogue: Send + Sync {
    async fn search(&self, term: &str) -> Result<Vec<ListedSong>>;
    fn charts(&self) -> Vec<Chart>;
    async fn chart(&self, chart: &Chart) -> Result<Vec<ListedSong>>;
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub struct Chart {
    pub id: u32,
    pub name: String,
}

/// How the page names a provider that is reached over the network.
#[derive(Clone, Copy)]
pub struct Service {
    /// Shown for as long as its sound is.
    pub credit: &'static str,
    /// What a song's link leads to.
    pub shop: &'static str,
}

/// A service is being asked as often as it allows.
#[derive(Serialize, TS)]
pub struct Wait {
    pub service: String,
    /// Zero when the wait is over.
    pub seconds: u32,
}

pub struct Audio {
    pub clip: Clip,
    pub cover: Option<Cover>,
    /// The song's page at the service.
    pub link: Option<String>,
    /// Other titles that are as right.
    pub other_names: Vec<Title>,
    /// The recording with new details, if those that were stored had expired.
    pub renewed: Option<Recording>,
}

impl From<Clip> for Audio {
    fn from(clip: Clip) -> Self {
        Self { clip, cover: None, link: None, other_names: Vec::new(), renewed: None }
    }
}

pub enum Unplayable {
    /// The provider does not have it, or has it damaged.
    Missing,
    /// The provider could not be asked, through no fault of the song's. This says why.
    Unreachable(String),
}
