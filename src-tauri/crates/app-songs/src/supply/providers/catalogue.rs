//! Searches, charts and playlists, from whichever shops the player's setting allows.

use std::sync::Arc;

use hunch_app_base::{Failure, Result};
use hunch_sources::ListedSong;
use hunch_sources::shops::{Chart, Shop, ShopError, deezer};
use hunch_store::Document;

use super::provider::Provider;
use super::shop::ShopProvider;
use crate::settings::SongSettings;

pub struct Catalogue {
    pub(super) shops: Vec<Arc<ShopProvider>>,
    pub(super) settings: Arc<Document<SongSettings>>,
}

impl Catalogue {
    pub async fn search(&self, term: &str) -> Result<Vec<ListedSong>> {
        let SongSettings { artists_only, storefront, .. } = self.settings.get();
        first_answer(self.shops_on().map(|shop| shop.search(term, artists_only, &storefront)).collect()).await
    }

    /// Those of the shop that is asked first.
    pub fn charts(&self) -> Vec<Chart> {
        self.shops_on().next().map(Shop::charts).unwrap_or_default()
    }

    pub async fn chart(&self, chart: Chart) -> Result<Vec<ListedSong>> {
        let storefront = self.settings.get().storefront;
        let shops = self.shops_on().filter(|shop| shop.charts().contains(&chart));
        first_answer(shops.map(|shop| shop.chart(chart, &storefront)).collect()).await
    }

    pub async fn deezer_playlist(&self, id: u64) -> Result<Vec<ListedSong>> {
        let deezer = self.shops_on().find(|shop| shop.names().id == deezer::ID).ok_or_else(|| {
            Failure::unavailable("Deezer is turned off. Turn it on under Previews, in the Library")
        })?;
        deezer.playlist(id, &self.settings.get().storefront).await.map_err(failure)
    }

    fn shops_on(&self) -> impl Iterator<Item = &(dyn Shop + 'static)> {
        self.shops.iter().filter(|provider| provider.is_on()).map(|provider| provider.shop())
    }
}

/// Makes the requests in turn until one succeeds. If all fail, the first one's reason is given.
async fn first_answer(
    requests: Vec<impl Future<Output = Result<Vec<ListedSong>, ShopError>>>,
) -> Result<Vec<ListedSong>> {
    let mut first_error = None;
    for request in requests {
        match request.await {
            Ok(songs) => return Ok(songs),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    let none_is_on = || {
        Failure::unavailable("no shop that has this is turned on. Choose one under Previews, in the Library")
    };
    Err(first_error.map_or_else(none_is_on, failure))
}

fn failure(error: ShopError) -> Failure {
    match error {
        ShopError::NotFound(_) | ShopError::Explicit => Failure::input(error),
        ShopError::Unreachable(_) => Failure::service(error),
    }
}
