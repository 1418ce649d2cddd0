//! Where songs' sound comes from. Each place is a [`Provider`]. The loader, the dealer and the store
//! know no more of it than that.

pub mod accounts;
pub mod catalogue;
pub mod drives;
mod files;
mod moved_servers;
pub mod provider;
mod reply_cache;
mod server;
pub mod server_parts;
pub mod shop;
mod starter;

use std::sync::Arc;

use hunch_app_base::{DataFolder, Environment, Updates};
use hunch_sources::Recording;
use hunch_sources::shops::deezer::{self, Deezer};
use hunch_sources::shops::itunes::{self, Itunes};
use hunch_store::Document;

use self::accounts::Servers;
use self::catalogue::Catalogue;
use self::provider::{Provider, Providers};
use self::reply_cache::ReplyCache;
use self::shop::{ShopProvider, Wait, Waits};
use crate::queries::SongStore;
use crate::settings::SongSettings;

/// The providers that can be asked for any song by name.
pub const SHOPS: [&str; 2] = [itunes::ID, deezer::ID];

pub fn is_from_a_shop(recording: &Recording) -> bool {
    SHOPS.contains(&recording.provider.as_str())
}

/// The shops, in the order in which they are asked.
pub fn catalogue(
    settings: &Arc<Document<SongSettings>>,
    data: &DataFolder,
    environment: &Environment,
    page: Updates<Wait>,
) -> Catalogue {
    let waits = Waits::new("iTunes", page.clone());
    let itunes =
        Itunes::new(environment.itunes.clone(), Arc::new(ReplyCache::new(data.replies())), waits.reporter());
    let mut shops = vec![ShopProvider::new(itunes, settings.clone(), waits)];
    // Whoever replaces Apple's address must not have the real Deezer asked in its place.
    if environment.deezer.is_some() || environment.itunes.is_none() {
        let waits = Waits::new("Deezer", page);
        let deezer = Deezer::new(environment.deezer.clone(), waits.reporter());
        shops.push(ShopProvider::new(deezer, settings.clone(), waits));
    }
    Catalogue { shops, settings: settings.clone() }
}

/// A song plays from the first of these that has it, so those that need no network come first, and the
/// player's own whole tracks come before previews.
pub fn all(store: &SongStore, servers: &Arc<Servers>, catalogue: &Catalogue) -> Providers {
    let own: [Arc<dyn Provider>; 3] = [
        Arc::new(starter::StarterTunes),
        Arc::new(files::OwnFiles::new(store.clone())),
        Arc::new(server::ServerProvider { servers: servers.clone() }),
    ];
    let shops = catalogue.shops.iter().map(|shop| shop.clone() as Arc<dyn Provider>);
    own.into_iter().chain(shops).collect()
}
