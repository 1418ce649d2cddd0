//! What a party plays. It is the party's own, whatever is played on this device in between.

use hunch_app_base::Result;
use hunch_quiz::game::Question;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::play::PlayParts;
use crate::supply::filter::Filter;
use crate::supply::plan::{GameChoice, Plan};
use crate::supply::selection::Selection;

#[derive(Clone, Serialize, Deserialize)]
pub struct Music {
    pub plan: Plan,
    pub label: MusicLabel,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct MusicLabel {
    /// Each list's name, and its pack's if it is one.
    lists: Vec<(String, Option<String>)>,
    questions: Vec<Question>,
    songs: usize,
}

impl Music {
    /// With `questions`, it asks those and not the ones of the options. It fails if that leaves no song.
    pub fn new(parts: &PlayParts, choice: &GameChoice, questions: Option<Vec<Question>>) -> Result<Self> {
        let plan = parts.supply.plan(choice)?;
        let questions = questions.unwrap_or_else(|| plan.rules.questions.clone());
        Self::asking(parts, plan, questions)
    }

    pub fn asking(parts: &PlayParts, mut plan: Plan, questions: Vec<Question>) -> Result<Self> {
        let filter =
            if let Selection::Narrowed(filter, _) = plan.selection { filter } else { Filter::default() };
        plan.selection = Selection::Narrowed(filter, questions.clone());
        plan.rules.questions.clone_from(&questions);
        let songs = parts.supply.songs(plan.clone(), &[], None)?.dealer.song_count();
        let lists = parts.store.lists()?.into_iter().filter(|list| plan.lists.contains(&list.id));
        let lists = lists.map(|list| (list.name, list.pack)).collect();
        Ok(Self { plan, label: MusicLabel { lists, questions, songs } })
    }
}
