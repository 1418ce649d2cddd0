//! Lists the parts of a server that can become lists, and the songs of each.

use hunch_app_base::Result;
use hunch_messages::{Message, message};
use hunch_sources::ListedSong;
use hunch_sources::servers::ServerError;

use crate::queries::lists::list_rows::Feed;
use crate::supply::providers::accounts::Servers;
use crate::supply::providers::server::listed;

// How a feed names its part of a server. These are stored and are cases of messages, so they can never change.
const LIBRARY: &str = "library";
const STARRED: &str = "starred";
const PLAYLIST: &str = "playlist ";

/// A part of a server that can become a list.
pub struct ServerPart {
    pub feed: Feed,
    pub name: Message,
    pub size: Option<usize>,
}

impl Servers {
    /// The whole library, the starred songs, and each playlist.
    pub async fn parts(&self, account: &str) -> Result<Vec<ServerPart>> {
        let playlists = self.client(account)?.playlists().await;
        let playlists = playlists.map_err(|error| self.failure_of(account, error))?;
        let playlists = playlists.into_iter().filter(|playlist| playlist.size > 0);
        let whole = [LIBRARY, STARRED].map(|whole| {
            let feed = Feed { account: account.into(), part: whole.into() };
            ServerPart { name: self.plain_name(&feed), feed, size: None }
        });
        let named = playlists.map(|playlist| ServerPart {
            feed: Feed { account: account.into(), part: format!("{PLAYLIST}{}", playlist.id) },
            name: Message::plain(playlist.name),
            size: Some(playlist.size),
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
