//! What every source of songs has in common.

use std::sync::Arc;

use async_trait::async_trait;
use hunch_audio::Clip;
use hunch_messages::Message;
use hunch_quiz::{Song, Title};
use hunch_sources::{Cover, ListedSong, Recording};
use serde::Serialize;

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

    /// False if the player has turned it off.
    fn is_on(&self) -> bool {
        true
    }

    /// Finishes once it is making a call wait, so that another provider can be tried meanwhile.
    async fn held_back(&self) {
        std::future::pending().await
    }

    /// Who is asked for one of its recordings.
    fn name_for(&self, _recording: &Recording) -> ProviderName {
        ProviderName::whole(self.id())
    }

    /// Turns one of its own recordings into sound.
    async fn load(&self, recording: &Recording) -> Result<Audio, Unplayable>;

    /// A shop's recording of a song that it is given only the names of.
    async fn find(&self, _song: &Song) -> Result<Option<Recording>, Unplayable> {
        Ok(None)
    }
}

/// Who a recording is asked of: a provider, or one server of a provider that has several. All of its
/// recordings are within reach or out of it together.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct ProviderName {
    pub provider: &'static str,
    /// How the ids of one server's recordings begin. It is empty for a whole provider.
    pub prefix: String,
}

impl ProviderName {
    pub fn whole(provider: &'static str) -> Self {
        Self { provider, prefix: String::new() }
    }
}

/// How the page names a provider that is reached over the network.
pub struct Service {
    /// Shown for as long as its sound is.
    pub credit: Message,
    /// What a song's link leads to, if its songs have links.
    pub shop: Option<Message>,
}

pub struct Audio {
    pub clip: Clip,
    pub cover: Option<Cover>,
    /// The song's page at the service.
    pub link: Option<String>,
    /// For a song whose list does not know it.
    pub album: Option<String>,
    /// Its file's name, if it is one of the starter tunes.
    pub tune: Option<String>,
    /// Other titles that are as right.
    pub other_names: Vec<Title>,
    /// The song as its provider lists it now, if that had to be asked.
    pub renewed: Option<ListedSong>,
}

impl From<Clip> for Audio {
    fn from(clip: Clip) -> Self {
        Self {
            clip,
            cover: None,
            link: None,
            album: None,
            tune: None,
            other_names: Vec::new(),
            renewed: None,
        }
    }
}

pub enum Unplayable {
    /// The provider does not have it, or has it damaged.
    Missing,
    /// It is there, and cannot be played. This says why.
    Faulty(Message),
    /// Its file is on a drive that is not plugged in.
    Unplugged,
    /// It is explicit, and the player has not allowed that.
    Explicit,
    /// The provider could not be asked, through no fault of the song's.
    Unreachable(Trouble),
}

/// Why songs are left out of a game.
#[derive(Clone)]
pub struct Trouble {
    pub cause: Message,
    /// The player can mend it in Settings.
    pub is_a_setting: bool,
}

impl Trouble {
    pub fn new(cause: Message) -> Self {
        Self { cause, is_a_setting: false }
    }

    pub fn with_a_setting(cause: Message) -> Self {
        Self { cause, is_a_setting: true }
    }
}
