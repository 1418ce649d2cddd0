//! Plays the songs on the player's own servers. A recording's id is its account's, a slash, and the track's.

use std::sync::Arc;

use async_trait::async_trait;
use hunch_app_base::Failure;
use hunch_messages::message;
use hunch_sources::servers::{ServerError, Track};
use hunch_sources::{ListedSong, Recording};

use crate::supply::providers::accounts::Servers;
use crate::supply::providers::provider::{Audio, Provider, ProviderName, Service, Trouble, Unplayable};

const ID: &str = Recording::SERVER;
const COVER: &str = "cover";

pub struct ServerProvider {
    pub(crate) servers: Arc<Servers>,
}

fn out_of_reach(failure: Failure) -> Unplayable {
    match failure {
        Failure::NeedsPassword { message, .. }
        | Failure::Unavailable { message }
        | Failure::Service { message } => Unplayable::Unreachable(Trouble::new(message)),
        _ => Unplayable::Missing,
    }
}

pub(super) fn listed(account: &str, Track { id, song, cover, .. }: Track) -> ListedSong {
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
