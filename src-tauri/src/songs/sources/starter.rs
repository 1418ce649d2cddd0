//! The tunes that come with Hunch. A recording's id is the tune's file name.

use async_trait::async_trait;
use hunch_music::clip::Clip;
use hunch_music::starter;
use hunch_quiz::Source;
use tokio::task::block_in_place;

use super::provider::{Audio, Provider, Unplayable};
use crate::store::Recording;

const ID: &str = "starter";

pub struct StarterTunes;

pub fn recording(name: &str) -> Recording {
    Recording::new(ID, name.into())
}

#[async_trait]
impl Provider for StarterTunes {
    fn id(&self) -> &'static str {
        ID
    }

    async fn load(&self, recording: &Recording) -> Result<Audio, Unplayable> {
        let (tune, audio) =
            starter::song(&recording.id).zip(starter::audio(&recording.id)).ok_or(Unplayable::Missing)?;
        let clip = block_in_place(|| Clip::from_bytes(audio)).map_err(|_| Unplayable::Missing)?;
        Ok(Audio { tune: Some(recording.id.clone()), other_names: tune.other_names, ..clip.into() })
    }

    fn exported(&self, recording: &Recording) -> Option<Source> {
        Some(Source::Starter(recording.id.clone()))
    }
}
