//! Works out what game a choice asks for. It changes no tick and no setting.

use hunch_app_base::Result;
use hunch_quiz::game::{Mode, Question, Rules};
use hunch_sources::packs::CHILDRENS_TUNES;
use serde::Deserialize;
use ts_rs::TS;

use crate::library::packs::list_of_pack;
use crate::queries::{ListId, SongStore};
use crate::settings::{GameKind, SongSettings};
use crate::supply::filter::{Filter, answerable, has_fame};
use crate::supply::selection::Selection;

/// About as long as a small child keeps at it.
const CHILDRENS_ROUNDS: u32 = 10;

#[derive(Clone, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameChoice {
    /// The chosen game, of the ticked packs and lists.
    Chosen,
    /// The chosen game, of one pack or one list, which becomes the only one that is ticked.
    Pack(String),
    List(ListId),
    /// The chosen game of the tunes that need no network. The ticks stay as they are.
    StarterTunes,
    Children,
    MissedMost,
    /// Another game like the last.
    Again,
}

pub struct Plan {
    pub lists: Vec<ListId>,
    pub selection: Selection,
    pub rules: Rules,
}

impl Plan {
    pub fn new(store: &SongStore, choice: &GameChoice, settings: SongSettings, today: u32) -> Result<Self> {
        let SongSettings { mode, rounds, strict, filter, questions, .. } = settings;
        // The day's one song is spent only on songs that the player has chosen for it.
        let is_fit_for_daily = !matches!(choice, GameChoice::StarterTunes | GameChoice::MissedMost);
        let mode = match mode {
            GameKind::Snippets => Mode::Snippets,
            GameKind::Choices => Mode::Choices,
            GameKind::Daily if is_fit_for_daily => Mode::Daily,
            // A party has rules of its own, and takes only its songs and its questions from here.
            GameKind::Classic | GameKind::Daily | GameKind::Party => Mode::Classic,
        };
        let mut rules = Rules { mode, rounds, strict, ..Rules::default() };
        let all = store.lists()?;
        let unnarrowed = (Filter::default(), vec![Question::Title]);
        let (lists, (filter, questions)) = match choice {
            GameChoice::Chosen | GameChoice::Again => (
                all.iter().filter(|list| list.is_played()).map(|list| list.id).collect(),
                (filter, questions),
            ),
            GameChoice::Pack(name) => {
                let list = list_of_pack(store, name)?;
                (vec![list], options_for(store, list, &filter, questions)?)
            }
            &GameChoice::List(list) => (vec![list], options_for(store, list, &filter, questions)?),
            GameChoice::StarterTunes => {
                (all.iter().filter(|list| list.is_starter).map(|list| list.id).collect(), unnarrowed)
            }
            GameChoice::Children => {
                rules = Rules {
                    mode: Mode::Choices,
                    rounds: Some(CHILDRENS_ROUNDS),
                    for_children: true,
                    ..Rules::default()
                };
                (vec![list_of_pack(store, CHILDRENS_TUNES)?], unnarrowed)
            }
            GameChoice::MissedMost => (all.iter().map(|list| list.id).collect(), unnarrowed),
        };
        // The daily song is the same for everyone, so it takes no options.
        let selection = match (choice, rules.mode) {
            (GameChoice::MissedMost, _) => Selection::MissedMost,
            (_, Mode::Daily) => Selection::Daily(today),
            _ => {
                rules.questions.clone_from(&questions);
                Selection::Narrowed(filter, questions)
            }
        };
        Ok(Self { lists, selection, rules })
    }
}

/// As much of the options as makes sense for one list's songs. A tap on its card must give a game.
fn options_for(
    store: &SongStore,
    list: ListId,
    filter: &Filter,
    questions: Vec<Question>,
) -> Result<(Filter, Vec<Question>)> {
    let mut questions = answerable(store, &[list], &questions)?;
    if questions.is_empty() {
        questions.push(Question::Title);
    }
    Ok((filter.for_other_songs(has_fame(store, &[list])?), questions))
}
