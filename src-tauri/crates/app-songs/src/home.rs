//! The Songs screen.

use hunch_app_base::Result;
use hunch_messages::Message;
use serde::Serialize;
use ts_rs::TS;

use crate::library::packs::{PackCard, pack_cards};
use crate::play::solo::daily::DailyResult;
use crate::queries::lists::SongList;
use crate::service::Songs;
use crate::settings::SongSettings;
use crate::supply::Count;
use crate::supply::filter::FilterChoices;
use crate::supply::plan::GameChoice;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SongsHome {
    packs: Vec<PackCard>,
    /// The tunes, and the player's own.
    lists: Vec<SongList>,
    deleted: Vec<SongList>,
    /// The lists that a game would be of.
    played: Vec<SongList>,
    /// How many songs those have, how many the options leave, and why if they leave none.
    total: usize,
    count: usize,
    lack: Option<Message>,
    /// Whether the tunes would be played instead if there were no connection.
    has_stand_in: bool,
    /// Today's result. Until there is one, the lists that the Daily is of, and whether it has been begun.
    daily: Option<DailyResult>,
    daily_lists: Vec<SongList>,
    is_daily_begun: bool,
    /// The round that an unfinished game is in.
    paused_round: Option<usize>,
    is_party_on: bool,
    settings: SongSettings,
}

impl Songs {
    pub fn home(&self) -> Result<SongsHome> {
        // Counting fills the chosen packs' lists, so it comes first.
        let plan = self.supply.plan(&GameChoice::Chosen)?;
        let Count { all: total, left: count, lack } = self.supply.count(&plan)?;
        let lists = self.store.lists()?;
        let played: Vec<SongList> = lists.iter().filter(|list| list.is_played()).cloned().collect();
        let daily = DailyResult::of(&self.store, self.calendar.today());
        let begun = self.games.lists_of_begun_daily().filter(|_| daily.is_none());
        let is_the_dailys =
            |list: &&SongList| begun.as_ref().map_or(list.is_played(), |ids| ids.contains(&list.id));
        Ok(SongsHome {
            packs: pack_cards(&lists, self.language.get()),
            deleted: self.store.deleted_lists()?,
            total,
            count,
            lack,
            has_stand_in: self.supply.has_stand_in(&plan)?,
            is_daily_begun: begun.is_some(),
            daily_lists: lists.iter().filter(is_the_dailys).cloned().collect(),
            daily,
            paused_round: self.games.unfinished_round(),
            is_party_on: self.parties.is_on(),
            lists: lists.into_iter().filter(|list| list.pack.is_none()).collect(),
            played,
            settings: self.settings(),
        })
    }

    /// What the chosen music can be narrowed by.
    pub fn filter_choices(&self) -> Result<FilterChoices> {
        let played: Vec<_> =
            self.store.lists()?.iter().filter(|list| list.is_played()).map(|list| list.id).collect();
        FilterChoices::of(&self.store, &played)
    }
}
