//! What a tap on Play or on a cover starts, and what the player is asked first.

use hunch_app_base::{Consent, Result};
use hunch_messages::{Message, message};
use hunch_quiz::game::solo::Mode;
use hunch_sources::packs::HITS;
use serde::Serialize;
use ts_rs::TS;

use crate::service::Songs;
use crate::settings::SongSettings;
use crate::supply::filter::Filter;
use crate::supply::plan::{GameChoice, Plan};
use crate::supply::selection::Selection;

/// Which screen a game that has been asked for is on.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Started {
    Game,
    Children,
    Timeline,
    Party,
}

impl Songs {
    /// With Party chosen, it leads to the party's lobby.
    pub async fn start_game(&self, mut choice: GameChoice, consent: Consent) -> Result<Started> {
        let is_of_songs = matches!(choice, GameChoice::Chosen | GameChoice::Pack(_) | GameChoice::List(_));
        let is_party = is_of_songs && self.settings().is_party;
        if is_of_songs {
            // One answer stands for every question, so each also says what else would be lost.
            let ends_a_game =
                if is_party { self.parties.is_on() } else { self.games.round_at_stake().is_some() };
            if self.supply.options_rule_out(&choice)? {
                let question = warning_of_loss(message!("start-options-rule-out"), ends_a_game);
                consent.require(question, message!("start-clear"), message!("start-keep-options"))?;
                self.settings.with(SongSettings::use_all_songs);
            }
            choice = self.music_with_enough_years(choice, consent, ends_a_game)?;
        }
        if is_party {
            return self.parties.set_up(choice, consent).await.map(|()| Started::Party);
        }
        Ok(match self.games.start(choice, consent).await? {
            Mode::Children => Started::Children,
            Mode::Timeline => Started::Timeline,
            Mode::Classic | Mode::Snippets | Mode::Choices | Mode::Daily => Started::Game,
        })
    }

    /// If the game is Timeline and the music will not do, offers the same without its filters, or else the hits.
    fn music_with_enough_years(
        &self,
        choice: GameChoice,
        consent: Consent,
        ends_a_game: bool,
    ) -> Result<GameChoice> {
        let plan = self.supply.plan(&choice)?;
        if plan.rules.mode != Mode::Timeline {
            return Ok(choice);
        }
        let Some(lack) = self.supply.count(&plan)?.lack else { return Ok(choice) };
        let unfiltered = Plan { selection: Selection::Timeline(Filter::default()), ..plan };
        let (offer, yes, choice) = match self.supply.count(&unfiltered)?.lack {
            None => (message!("start-clear-filters"), message!("start-clear"), choice),
            Some(_) => (
                message!("start-hits-instead", pack = message!("pack-hits")),
                message!("start-play-hits"),
                GameChoice::Pack(HITS.into()),
            ),
        };
        let question = warning_of_loss(Message::joined([lack, offer], " "), ends_a_game);
        consent.require(question, yes, message!("start-not-now"))?;
        self.settings.with(|settings| settings.filter = Filter::default());
        Ok(choice)
    }
}

fn warning_of_loss(question: Message, ends_a_game: bool) -> Message {
    let warning = ends_a_game.then(|| message!("start-ends-game"));
    Message::joined([question].into_iter().chain(warning), " ")
}
