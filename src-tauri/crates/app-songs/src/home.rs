//! The Songs screen.

use hunch_app_base::Result;
use serde::Serialize;
use ts_rs::TS;

use crate::library::packs::{PackCard, pack_cards};
use crate::queries::lists::SongList;
use crate::service::Songs;
use crate::settings::{GameKind, SongSettings};
use crate::supply::daily::DailyResult;
use crate::supply::filter::FilterChoices;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SongsHome {
    packs: Vec<PackCard>,
    /// The starter pack, and the player's own.
    lists: Vec<SongList>,
    deleted: Vec<SongList>,
    /// The lists that a game would be of.
    played: Vec<SongList>,
    /// How many songs that game would have, and why if it has none.
    count: usize,
    lack: Option<&'static str>,
    /// If the game is the daily song: today's result, and whether the song has been left unfinished.
    daily: Option<DailyResult>,
    is_daily_begun: bool,
    /// The round that an unfinished game is in.
    paused_round: Option<u32>,
    is_party_on: bool,
    settings: SongSettings,
}

impl Songs {
    pub async fn home(&self) -> Result<SongsHome> {
        let lists = self.store.lists()?;
        let played: Vec<SongList> = lists.iter().filter(|list| list.is_played()).cloned().collect();
        let settings = self.settings();
        let (count, lack) = self.supply.count()?;
        let is_daily = settings.mode == GameKind::Daily;
        let daily = self.daily.todays_result().filter(|_| is_daily);
        Ok(SongsHome {
            packs: pack_cards(&lists),
            deleted: self.store.deleted_lists()?,
            count,
            lack,
            is_daily_begun: is_daily && daily.is_none() && self.daily.todays_round().is_some(),
            daily,
            paused_round: self.games.unfinished_round().await,
            is_party_on: self.parties.is_on(),
            lists: lists.into_iter().filter(|list| list.pack.is_none()).collect(),
            played,
            settings,
        })
    }

    /// What the ticked songs can be narrowed by.
    pub fn filter_choices(&self) -> Result<FilterChoices> {
        let played: Vec<_> =
            self.store.lists()?.iter().filter(|list| list.is_played()).map(|list| list.id).collect();
        FilterChoices::of(&self.store, &played)
    }
}
