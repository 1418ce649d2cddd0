//! The bundled packs, as cards on the Songs screen and as lists to play.

use hunch_app_base::{Failure, Result};
use hunch_sources::packs::{self, Pack};
use serde::Serialize;
use ts_rs::TS;

use crate::queries::lists::SongList;
use crate::queries::{ListId, SongStore};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PackCard {
    name: &'static str,
    title: &'static str,
    songs: usize,
    chosen: bool,
    plays_offline: bool,
}

pub fn pack_cards(lists: &[SongList]) -> Vec<PackCard> {
    let card = |pack: Pack| PackCard {
        name: pack.name(),
        title: pack.title(),
        songs: pack.size(),
        chosen: lists.iter().any(|list| list.chosen && list.pack.as_deref() == Some(pack.name())),
        plays_offline: pack.plays_offline(),
    };
    packs::all().into_iter().map(card).collect()
}

/// The pack's list, with the songs that this version of Hunch has for it.
pub fn list_of_pack(store: &SongStore, name: &str) -> Result<ListId> {
    let pack = packs::named(name).ok_or_else(|| Failure::input("there is no such pack"))?;
    Ok(store.fill_pack(pack.name(), pack.title(), &pack.songs())?)
}

/// Brings the packs among these lists up to date. One that has been withdrawn keeps its songs.
pub fn update_packs(store: &SongStore, ids: &[ListId]) -> Result<()> {
    let lists = store.lists()?.into_iter().filter(|list| ids.contains(&list.id));
    let mut names = lists.filter_map(|list| packs::named(&list.pack?));
    names.try_for_each(|pack| list_of_pack(store, pack.name()).map(drop))
}
