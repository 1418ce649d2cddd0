//! Any shop's previews.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use hunch_app_base::Updates;
use hunch_audio::Clip;
use hunch_quiz::Song;
use hunch_sources::shops::{Preview, Shop, ShopError, Storefront};
use hunch_sources::{Cover, Recording};
use hunch_store::Document;
use serde::Serialize;
use tokio::sync::watch;
use tokio::task::block_in_place;
use ts_rs::TS;

use super::provider::{Audio, Provider, Service, Trouble, Unplayable};
use crate::settings::SongSettings;

pub struct ShopProvider {
    shop: Box<dyn Shop>,
    settings: Arc<Document<SongSettings>>,
    waits: Waits,
}

impl ShopProvider {
    pub fn new(shop: impl Shop + 'static, settings: Arc<Document<SongSettings>>, waits: Waits) -> Arc<Self> {
        Arc::new(Self { shop: Box::new(shop), settings, waits })
    }

    pub fn shop(&self) -> &dyn Shop {
        &*self.shop
    }

    fn storefront(&self) -> Storefront {
        self.settings.get().storefront
    }
}

#[async_trait]
impl Provider for ShopProvider {
    fn id(&self) -> &'static str {
        self.shop.names().id
    }

    fn service(&self) -> Option<Service> {
        let names = self.shop.names();
        Some(Service { credit: names.credit, shop: Some(names.link_label) })
    }

    fn is_on(&self) -> bool {
        self.settings.get().shops.includes(self.id())
    }

    async fn held_back(&self) {
        self.waits.begun().await;
    }

    async fn load(&self, recording: &Recording) -> Result<Audio, Unplayable> {
        let Preview { sound, cover, link, album, renewed } =
            self.shop.preview(recording, &self.storefront()).await?;
        block_in_place(|| {
            let clip = Clip::from_bytes(sound).map_err(|_| Unplayable::Missing)?;
            let cover = cover.and_then(|bytes| Cover::new(&bytes));
            Ok(Audio { cover, link, album, renewed, ..clip.into() })
        })
    }

    async fn find(&self, song: &Song) -> Result<Option<Recording>, Unplayable> {
        Ok(self.shop.find(song, &self.storefront()).await?)
    }
}

impl From<ShopError> for Unplayable {
    fn from(error: ShopError) -> Self {
        match error {
            ShopError::NotFound(_) => Self::Missing,
            ShopError::Explicit => Self::Explicit,
            ShopError::Setting(cause) => Self::Unreachable(Trouble::with_a_setting(cause)),
            ShopError::Unreachable(cause) => Self::Unreachable(Trouble::new(cause)),
        }
    }
}

/// A service is being asked as often as it allows.
#[derive(Serialize, TS)]
pub struct Wait {
    pub service: String,
    /// Zero when the wait is over.
    pub seconds: u32,
}

/// Tells the page and the loader when a shop's calls are being held back.
#[derive(Clone)]
pub struct Waits {
    shop: &'static str,
    page: Updates<Wait>,
    is_waiting: Arc<watch::Sender<bool>>,
}

impl Waits {
    pub fn new(shop: &'static str, page: Updates<Wait>) -> Self {
        Self { shop, page, is_waiting: Arc::default() }
    }

    /// For the shop's client, which calls it with the time that is left.
    pub fn reporter(&self) -> impl Fn(Duration) + Send + Sync + 'static {
        let Self { shop, page, is_waiting } = self.clone();
        move |wait| {
            is_waiting.send_replace(!wait.is_zero());
            page.send(Wait { service: shop.into(), seconds: wait.as_secs_f32().ceil() as u32 });
        }
    }

    /// Finishes once a call is waiting.
    pub async fn begun(&self) {
        let _ = self.is_waiting.subscribe().wait_for(|&is_waiting| is_waiting).await;
    }
}
