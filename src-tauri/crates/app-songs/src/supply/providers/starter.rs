//! The tunes that come with Hunch.

use async_trait::async_trait;
use hunch_audio::Clip;
use hunch_sources::{Recording, starter};
use tokio::task::block_in_place;

use crate::supply::providers::provider::{Audio, Provider, Unplayable};

pub struct StarterTunes;

#[async_trait]
impl Provider for StarterTunes {
    fn id(&self) -> &'static str {
        starter::ID
    }

    async fn load(&self, recording: &Recording) -> Result<Audio, Unplayable> {
        let (tune, audio) =
            starter::song(&recording.id).zip(starter::audio(&recording.id)).ok_or(Unplayable::Missing)?;
        let clip = block_in_place(|| Clip::from_bytes(audio)).map_err(|_| Unplayable::Missing)?;
        Ok(Audio { tune: Some(recording.id.clone()), other_names: tune.song.other_names, ..clip.into() })
    }
}
