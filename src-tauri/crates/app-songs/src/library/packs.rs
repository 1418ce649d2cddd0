//! The bundled packs, as cards on the Songs screen and as lists to play.

use hunch_app_base::{Failure, Result};
use hunch_messages::{InterfaceLanguage, Message, message};
use hunch_sources::packs::{self, Pack};
use serde::Serialize;
use ts_rs::TS;

use crate::queries::lists::SongList;
use crate::queries::lists::bundled::title_of;
use crate::queries::{ListId, SongStore};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PackCard {
    name: &'static str,
    title: Message,
    songs: usize,
    chosen: bool,
    plays_offline: bool,
    /// Its songs are in a language that is neither English nor the player's.
    is_in_another_language: bool,
}

/// Those in the player's `language` come first.
pub fn pack_cards(lists: &[SongList], language: InterfaceLanguage) -> Vec<PackCard> {
    let card = |pack: Pack| PackCard {
        name: pack.name(),
        title: title_of(pack.name(), pack.title()),
        songs: pack.for_speakers_of(language).size(),
        chosen: lists.iter().any(|list| list.chosen && list.pack.as_deref() == Some(pack.name())),
        plays_offline: pack.plays_offline(),
        is_in_another_language: pack.language().is_some_and(|its_own| its_own != language),
    };
    let mut packs = packs::all();
    packs.sort_by_key(|pack| pack.language() != Some(language));
    packs.into_iter().map(card).collect()
}

/// The pack's list, with the songs that this version of Hunch has for it.
pub fn list_of_pack(store: &SongStore, name: &str, language: InterfaceLanguage) -> Result<ListId> {
    let pack = packs::named(name).ok_or_else(|| Failure::input(message!("lists-no-such-pack")))?;
    Ok(store.fill_pack(pack.name(), pack.title(), &pack.for_speakers_of(language).songs())?)
}

/// Brings the packs among these lists up to date. One that has been withdrawn keeps its songs.
pub fn update_packs(store: &SongStore, ids: &[ListId], language: InterfaceLanguage) -> Result<()> {
    let lists = store.lists_among(ids)?.into_iter();
    let mut names = lists.filter_map(|list| packs::named(&list.pack?));
    names.try_for_each(|pack| list_of_pack(store, pack.name(), language).map(drop))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_english_catalogue_has_every_packs_title_and_genres() {
        for pack in packs::all() {
            assert_eq!(
                Message::named("pack", pack.name()).map(|title| title.to_string()).as_deref(),
                Some(pack.title())
            );
        }
        for genre in packs::all_songs().flat_map(|song| song.genres) {
            // As `genreName` in ui/shared/text.js makes it.
            let slug = genre.to_lowercase().replace(|sign: char| !sign.is_ascii_lowercase(), "-");
            assert_eq!(Message::named("genre", &slug).map(|name| name.to_string()), Some(genre));
        }
    }
}
