//! Searches, charts and playlists, from whichever shops the player's setting allows.

use std::sync::Arc;
use std::time::Duration;

use hunch_app_base::{Failure, Result};
use hunch_messages::{Explain, Message, message};
use hunch_quiz::Song;
use hunch_sources::shops::{Chart, PlaylistLink, Shop, ShopError, deezer};
use hunch_sources::{ListedSong, Recording};
use hunch_store::Document;

use super::provider::Provider;
use super::shop::ShopProvider;
use crate::settings::SongSettings;

/// How often a lookup in the background sees whether a shop has a call to spare.
const SPARE_CALL_CHECK: Duration = Duration::from_secs(1);

/// Songs from a shop.
pub struct ShopSongs {
    pub songs: Vec<ListedSong>,
    /// If the first shop failed, a note that says why, and which shop answered instead.
    pub stand_in: Option<Message>,
}

pub struct Catalogue {
    pub(super) shops: Vec<Arc<ShopProvider>>,
    pub(super) settings: Arc<Document<SongSettings>>,
}

impl Catalogue {
    pub async fn search(&self, term: &str) -> Result<ShopSongs> {
        let SongSettings { artists_only, storefront, .. } = self.settings.get();
        first_answer(
            self.shops_on().map(|shop| (shop, shop.search(term, artists_only, &storefront))).collect(),
        )
        .await
    }

    /// Those of the shop that is asked first.
    pub fn charts(&self) -> Vec<Chart> {
        self.shops_on().next().map(Shop::charts).unwrap_or_default()
    }

    pub async fn chart(&self, chart: &Chart) -> Result<ShopSongs> {
        let storefront = self.settings.get().storefront;
        let shops = self.shops_on().filter(|shop| shop.charts().contains(chart));
        first_answer(shops.map(|shop| (shop, shop.chart(chart, &storefront))).collect()).await
    }

    pub async fn deezer_playlist(&self, link: &PlaylistLink) -> Result<ShopSongs> {
        let deezer = self.shops_on().find(|shop| shop.names().id == deezer::ID);
        let deezer = deezer.ok_or_else(|| Failure::setting(message!("shop-deezer-off")))?;
        first_answer(vec![(deezer, deezer.playlist(link, &self.settings.get().storefront))]).await
    }

    /// Finds a song by name, using only a shop's spare calls, so that no game has to wait. An explicit
    /// recording is given only if it is allowed, or if no shop has another.
    pub async fn find_in_the_background(&self, song: &Song) -> Result<Option<Recording>> {
        let storefront = self.settings.get().storefront;
        let mut unasked: Vec<&dyn Shop> = self.shops_on().collect();
        let (mut barred, mut outage) = (None, None);
        while !unasked.is_empty() {
            let Some(free) = unasked.iter().position(|shop| shop.has_calls_to_spare()) else {
                tokio::time::sleep(SPARE_CALL_CHECK).await;
                continue;
            };
            match unasked.remove(free).find(song, &storefront).await {
                Ok(Some(found)) if storefront.explicit || found.is_explicit() != Some(true) => {
                    return Ok(Some(found));
                }
                Ok(found) => barred = barred.or(found),
                Err(error) => outage = outage.or(Some(error)),
            }
        }
        match (barred, outage) {
            (None, Some(error)) => Err(failure(error)),
            (barred, _) => Ok(barred),
        }
    }

    fn shops_on(&self) -> impl Iterator<Item = &dyn Shop> {
        self.shops.iter().filter(|provider| provider.is_on()).map(|provider| provider.shop())
    }
}

/// Makes the requests in turn until one succeeds. If all fail, the first one's reason is given.
async fn first_answer(
    requests: Vec<(&dyn Shop, impl Future<Output = Result<Vec<ListedSong>, ShopError>>)>,
) -> Result<ShopSongs> {
    let mut first_error: Option<ShopError> = None;
    for (shop, request) in requests {
        match request.await {
            Ok(songs) => {
                let instead = message!("shop-instead", shop = shop.names().name);
                let stand_in = first_error.map(|cause| Message::joined([instead, cause.message()], " "));
                return Ok(ShopSongs { songs, stand_in });
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.map_or_else(|| Failure::setting(message!("shop-none-on")), failure))
}

fn failure(error: ShopError) -> Failure {
    match error {
        ShopError::NotFound(_) => Failure::input(error),
        ShopError::Explicit | ShopError::Setting(_) => Failure::setting(error),
        ShopError::Unreachable(_) => Failure::service(error),
    }
}
