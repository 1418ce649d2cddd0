//! Apple's previews. A recording's id is the track's, or 0 for a chart's row that has none.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use hunch_music::Cover;
use hunch_music::clip::Clip;
use hunch_music::itunes::{Cache, GENRES, Itunes, ItunesError, Storefront};
use hunch_net::Url;
use hunch_quiz::{Song, Source, StoreTrack};
use tokio::task::block_in_place;

use super::super::settings::SongSettings;
use super::provider::{Audio, Catalogue, Chart, Provider, Service, Unplayable, Wait};
use crate::failure::{Failure, Result};
use crate::store::{Document, ListedSong, Recording};
use crate::updates::Updates;

const ID: &str = "itunes";
/// A round does not wait longer than this for a cover.
const COVER_PATIENCE: Duration = Duration::from_secs(3);

pub struct ItunesProvider {
    itunes: Itunes,
    settings: Arc<Document<SongSettings>>,
}

/// Why a preview did not play.
enum PreviewFault {
    /// Previews' addresses die, while their tracks live on.
    AddressGone,
    Other(Unplayable),
}

impl ItunesProvider {
    pub fn new(
        stand_in: Option<Url>,
        replies: Arc<dyn Cache>,
        settings: Arc<Document<SongSettings>>,
        waits: Updates<Wait>,
    ) -> Self {
        let on_wait = move |wait: Duration| {
            waits.send(Wait { service: "iTunes".into(), seconds: wait.as_secs_f32().ceil() as u32 });
        };
        Self { itunes: Itunes::new(stand_in, replies, on_wait), settings }
    }

    fn storefront(&self) -> Storefront {
        self.settings.get().storefront
    }

    async fn preview(&self, track: &StoreTrack) -> Result<Audio, PreviewFault> {
        let address = track.preview.as_ref().ok_or(PreviewFault::AddressGone)?;
        let (audio, cover) = tokio::join!(self.itunes.download(address), self.cover(track));
        let audio = audio.map_err(|error| match error {
            error if error.may_pass() => PreviewFault::Other(unreachable(error)),
            ItunesError::Status(400..500) => PreviewFault::AddressGone,
            _ => PreviewFault::Other(Unplayable::Missing),
        })?;
        block_in_place(|| {
            let clip = Clip::from_bytes(audio).map_err(|_| PreviewFault::Other(Unplayable::Missing))?;
            Ok(Audio {
                cover: cover.and_then(|bytes| Cover::new(&bytes)),
                link: track.link.clone(),
                ..clip.into()
            })
        })
    }

    async fn cover(&self, track: &StoreTrack) -> Option<Vec<u8>> {
        tokio::time::timeout(COVER_PATIENCE, self.itunes.download(track.artwork.as_ref()?)).await.ok()?.ok()
    }

    async fn renewed_preview(&self, id: u64) -> Result<Audio, Unplayable> {
        let found = self.itunes.look_up(id, &self.storefront()).await.map_err(unreachable)?;
        let track = found.and_then(|song| track_of(&song)).ok_or(Unplayable::Missing)?;
        let audio = self.preview(&track).await?;
        Ok(Audio { renewed: Some(recording(&track)), ..audio })
    }
}

#[async_trait]
impl Provider for ItunesProvider {
    fn id(&self) -> &'static str {
        ID
    }

    fn service(&self) -> Option<Service> {
        Some(Service { credit: "Preview provided courtesy of iTunes", shop: "iTunes Store" })
    }

    async fn load(&self, recording: &Recording) -> Result<Audio, Unplayable> {
        let track = track(recording);
        match self.preview(&track).await {
            Err(PreviewFault::AddressGone) if track.id != 0 => self.renewed_preview(track.id).await,
            other => Ok(other?),
        }
    }

    async fn find(&self, song: &Song) -> Result<Vec<Recording>, Unplayable> {
        let found = self.itunes.find(song, &self.storefront()).await.map_err(unreachable)?;
        Ok(found.iter().filter_map(track_of).map(|track| recording(&track)).collect())
    }

    fn exported(&self, recording: &Recording) -> Option<Source> {
        Some(Source::Store(track(recording)))
    }
}

#[async_trait]
impl Catalogue for ItunesProvider {
    async fn search(&self, term: &str) -> Result<Vec<ListedSong>> {
        let settings = self.settings.get();
        listed(self.itunes.search(term, settings.artists_only, &settings.storefront).await)
    }

    fn charts(&self) -> Vec<Chart> {
        GENRES.map(|(id, name)| Chart { id, name: name.into() }).into()
    }

    async fn chart(&self, chart: &Chart) -> Result<Vec<ListedSong>> {
        listed(self.itunes.chart((chart.id, &chart.name), &self.storefront()).await)
    }
}

impl From<PreviewFault> for Unplayable {
    fn from(fault: PreviewFault) -> Self {
        match fault {
            PreviewFault::AddressGone => Self::Missing,
            PreviewFault::Other(unplayable) => unplayable,
        }
    }
}

fn unreachable(error: ItunesError) -> Unplayable {
    Unplayable::Unreachable(error.to_string())
}

fn listed(reply: Result<Vec<Song>, ItunesError>) -> Result<Vec<ListedSong>> {
    let songs = reply.map_err(|error| match error {
        ItunesError::NoSongs(_) => Failure::input(error),
        _ => Failure::service(error),
    })?;
    let with_recording = |song: Song| track_of(&song).map(|track| ListedSong::new(song, recording(&track)));
    Ok(songs.into_iter().filter_map(with_recording).collect())
}

fn track_of(song: &Song) -> Option<StoreTrack> {
    if let Source::Store(track) = &song.source { Some(track.clone()) } else { None }
}

pub fn recording(track: &StoreTrack) -> Recording {
    let details = [("preview", &track.preview), ("artwork", &track.artwork), ("link", &track.link)];
    let details = details.into_iter().filter_map(|(name, address)| Some((name.into(), address.clone()?)));
    Recording { details: details.collect(), ..Recording::new(ID, track.id.to_string()) }
}

fn track(recording: &Recording) -> StoreTrack {
    let [preview, artwork, link] =
        ["preview", "artwork", "link"].map(|name| recording.details.get(name).cloned());
    StoreTrack { id: recording.id.parse().unwrap_or_default(), preview, artwork, link }
}
