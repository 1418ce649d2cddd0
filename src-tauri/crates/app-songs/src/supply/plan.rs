//! Works out what game a choice asks for. It changes neither the chosen music nor any setting.

use hunch_app_base::{Failure, Result};
use hunch_messages::InterfaceLanguage;
use hunch_quiz::game::solo::{Mode, Rules};
use hunch_sources::packs::CHILDRENS_TUNES;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::library::packs::list_of_pack;
use crate::queries::lists::list_rows::STARTER;
use crate::queries::{ListId, SongStore};
use crate::settings::{GameKind, SongSettings};
use crate::supply::selection::Selection;

/// About as long as a small child keeps at it.
const CHILDRENS_ROUNDS: u32 = 10;

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameChoice {
    /// The chosen game, of the chosen music.
    Chosen,
    /// The chosen game, of one pack or one list, which becomes the chosen music.
    Pack(String),
    List(ListId),
    /// The chosen game of the tunes that need no network. The chosen music stays as it is.
    StarterTunes,
    MissedMost,
    /// These two take up today's game if it is unfinished.
    Children,
    Daily,
    /// The player's unfinished game.
    CarryOn,
    /// Another game like the last.
    Again,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    pub lists: Vec<ListId>,
    pub selection: Selection,
    pub rules: Rules,
}

impl Plan {
    pub fn new(
        store: &SongStore,
        choice: &GameChoice,
        settings: SongSettings,
        today: u32,
        language: InterfaceLanguage,
    ) -> Result<Self> {
        let SongSettings { mode, rounds, strict, filter, questions, is_party, has_tokens, .. } = settings;
        // A party chooses its game in its lobby.
        let is_timeline = mode == GameKind::Timeline && !is_party;
        let mode = match mode {
            GameKind::Classic | GameKind::Timeline => Mode::Classic,
            GameKind::Snippets => Mode::Snippets,
            GameKind::Choices => Mode::Choices,
        };
        let of_titles = Rules { mode, rounds, strict, has_tokens, questions: Vec::new() };
        let as_chosen = |lists| match is_timeline {
            true => Self {
                lists,
                selection: Selection::Timeline(filter),
                rules: Rules { mode: Mode::Timeline, ..of_titles.clone() },
            },
            false => Self {
                lists,
                selection: Selection::Narrowed(filter, questions.clone()),
                rules: Rules { questions, ..of_titles.clone() },
            },
        };
        let all = store.lists()?;
        let chosen = all.iter().filter(|list| list.is_played()).map(|list| list.id).collect();
        Ok(match choice {
            GameChoice::Chosen | GameChoice::Again => as_chosen(chosen),
            GameChoice::Pack(name) => as_chosen(vec![list_of_pack(store, name, language)?]),
            &GameChoice::List(list) => as_chosen(vec![list]),
            GameChoice::StarterTunes => {
                Self { lists: vec![STARTER], selection: Selection::all(), rules: of_titles }
            }
            GameChoice::MissedMost => {
                let lists = all.iter().map(|list| list.id).collect();
                Self { lists, selection: Selection::MissedMost, rules: of_titles }
            }
            GameChoice::Children => Self {
                lists: vec![list_of_pack(store, CHILDRENS_TUNES, language)?],
                selection: Selection::all(),
                rules: Rules { mode: Mode::Children, rounds: Some(CHILDRENS_ROUNDS), ..Rules::default() },
            },
            // The daily song is the same for everyone, so it takes no options.
            GameChoice::Daily => Self {
                lists: chosen,
                selection: Selection::Daily(today),
                rules: Rules { mode: Mode::Daily, ..Rules::default() },
            },
            GameChoice::CarryOn => return Err(Failure::OutOfTurn),
        })
    }
}
