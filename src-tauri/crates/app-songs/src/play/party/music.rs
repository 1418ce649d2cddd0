//! What a party plays. It is the party's own, whatever is played on this device in between.

use hunch_app_base::Result;
use hunch_messages::Message;
use hunch_quiz::game::Question;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::play::PlayParts;
use crate::supply::Count;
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
    lists: Vec<(Message, Option<String>)>,
    questions: Vec<Question>,
    songs: usize,
    /// Why these songs make no game of Timeline. The lobby then offers others.
    #[serde(default)]
    lack: Option<Message>,
}

impl Music {
    /// With `questions`, it asks those and not the ones of the options.
    pub fn new(
        parts: &PlayParts,
        choice: &GameChoice,
        questions: Option<Vec<Question>>,
        is_timeline: bool,
    ) -> Result<Self> {
        let mut plan = parts.supply.plan(choice)?;
        plan.rules.questions = questions.unwrap_or(plan.rules.questions);
        Self::of(parts, plan, is_timeline)
    }

    /// For the quiz, it fails if the plan's questions leave no song. They are kept through a game of Timeline.
    pub fn of(parts: &PlayParts, mut plan: Plan, is_timeline: bool) -> Result<Self> {
        let filter = plan.selection.filter();
        if plan.rules.questions.is_empty() {
            plan.rules.questions.push(Question::Title);
        }
        let questions = plan.rules.questions.clone();
        let (songs, lack) = if is_timeline {
            plan.selection = Selection::Timeline(filter);
            let Count { left, lack, .. } = parts.supply.count(&plan)?;
            (left, lack)
        } else {
            plan.selection = Selection::Narrowed(filter, questions.clone());
            (parts.supply.songs(plan.clone(), &[], None)?.dealer.song_count(), None)
        };
        let lists = parts.store.lists_among(&plan.lists)?.into_iter();
        let lists = lists.map(|list| (list.name, list.pack)).collect();
        Ok(Self { plan, label: MusicLabel { lists, questions, songs, lack } })
    }
}
