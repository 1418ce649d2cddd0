//! The songs on the player's own servers. A recording's id is its account's, a slash, and the track's.

use std::sync::Arc;

use async_trait::async_trait;
use hunch_app_base::{Failure, Result};
use hunch_messages::{Message, message};
use hunch_sources::servers::{ServerError, Track};
use hunch_sources::{ListedSong, Recording};

use crate::queries::lists::list_rows::Feed;
use crate::supply::providers::accounts::Servers;
use crate::supply::providers::provider::{Audio, Provider, ProviderName, Service, Trouble, Unplayable};

const ID: &str = Recording::SERVER;
const COVER: &str = "cover";

// How a feed names its part of a server. These are stored and are cases of messages, so they can never change.
const LIBRARY: &str = "library";
const STARRED: &str = "starred";
const PLAYLIST: &str = "playlist ";

pub struct ServerProvider {
    pub(crate) servers: Arc<Servers>,
}

/// A part of a server that can become a list.
pub struct ServerPart {
    pub feed: Feed,
    pub name: Message,
    pub size: Option<usize>,
}

impl Servers {
    /// The whole library, the starred songs, and each playlist.
    pub async fn parts(&self, account: &str) -> Result<Vec<ServerPart>> {
        let part = |part: String, name, size| ServerPart {
            feed: Feed { account: account.into(), part },
            name,
            size,
        };
        let playlists = self.client(account)?.playlists().await;
        let playlists = playlists.map_err(|error| self.failure_of(account, error))?;
        let playlists = playlists.into_iter().filter(|playlist| playlist.size > 0);
        let whole = [LIBRARY, STARRED].map(|whole| {
            let feed = Feed { account: account.into(), part: whole.into() };
            ServerPart { name: self.plain_name(&feed), feed, size: None }
        });
        let named = playlists.map(|playlist| {
            part(format!("{PLAYLIST}{}", playlist.id), Message::plain(playlist.name), Some(playlist.size))
        });
        Ok(whole.into_iter().chain(named).collect())
    }

    /// What a part is called, where its own name is not known.
    pub fn plain_name(&self, Feed { account, part }: &Feed) -> Message {
        match self.account(account) {
            Ok(account) => message!("server-part", part, server = account.name()),
            Err(_) => message!("server-part-signed-out", part),
        }
    }

    /// `on_progress` is told how many songs have come. A playlist that has been deleted has none.
    pub async fn songs(
        &self,
        feed: &Feed,
        on_progress: impl Fn(usize) + Send + Sync,
    ) -> Result<Vec<ListedSong>> {
        let client = self.client(&feed.account)?;
        let tracks = match feed.part.strip_prefix(PLAYLIST) {
            Some(id) => client.playlist(id).await,
            None if feed.part == STARRED => client.starred().await,
            None => client.library(&on_progress).await,
        };
        let tracks = match tracks {
            Err(ServerError::NotFound | ServerError::NotAllowed) if feed.part.starts_with(PLAYLIST) => {
                Vec::new()
            }
            tracks => tracks.map_err(|error| self.failure_of(&feed.account, error))?,
        };
        Ok(tracks.into_iter().map(|track| listed(&feed.account, track)).collect())
    }
}

fn out_of_reach(failure: Failure) -> Unplayable {
    match failure {
        Failure::NeedsPassword { message, .. }
        | Failure::Unavailable { message }
        | Failure::Service { message } => Unplayable::Unreachable(Trouble::new(message)),
        _ => Unplayable::Missing,
    }
}

fn listed(account: &str, Track { id, song, cover, .. }: Track) -> ListedSong {
    let mut recording = Recording::new(ID, format!("{account}/{id}")).lasting(song.seconds);
    recording.details.extend(cover.map(|cover| (COVER.into(), cover)));
    ListedSong::new(song, recording)
}

#[async_trait]
impl Provider for ServerProvider {
    fn id(&self) -> &'static str {
        ID
    }

    fn service(&self) -> Option<Service> {
        Some(Service { credit: message!("credit-server"), shop: None })
    }

    fn name_for(&self, recording: &Recording) -> ProviderName {
        let account = recording.id.split_inclusive('/').next().unwrap_or_default();
        ProviderName { provider: ID, prefix: account.into() }
    }

    async fn load(&self, recording: &Recording) -> Result<Audio, Unplayable> {
        let (account, track) = recording.id.split_once('/').ok_or(Unplayable::Missing)?;
        let client = self.servers.client(account).map_err(out_of_reach)?;
        let cover = async { client.cover(recording.details.get(COVER)?).await };
        let (clip, cover) = tokio::join!(client.clip(track, recording.seconds()), cover);
        match clip {
            Ok(clip) if recording.has_names_in_doubt() => {
                let renewed = client.track(track).await.ok().map(|track| listed(account, track));
                Ok(Audio { cover, renewed, ..clip.into() })
            }
            Ok(clip) => Ok(Audio { cover, ..clip.into() }),
            Err(ServerError::NotFound) => Err(Unplayable::Missing),
            Err(ServerError::Unplayable(cause)) => Err(Unplayable::Faulty(cause)),
            Err(error) => Err(out_of_reach(self.servers.failure_of(account, error))),
        }
    }
}
