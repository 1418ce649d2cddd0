//! The longest row of solo Timeline for each choice of music, and a finished row as text to share.

use hunch_quiz::game::timeline::Card;
use hunch_store::Document;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::queries::{ListId, SongStore};
use crate::supply::filter::Filter;
use crate::supply::plan::Plan;

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct LongestRow {
    /// These two are the choice of music.
    #[ts(skip)]
    lists: Vec<ListId>,
    filter: Filter,
    /// The lists' names when it was played. They outlast a list that is deleted.
    names: Vec<String>,
    cards: usize,
}

/// A game's row at its end.
#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FinishedRow {
    /// The record before this game, or 0.
    record: usize,
    share: String,
}

pub struct Records {
    store: SongStore,
    rows: Document<Vec<LongestRow>>,
}

impl LongestRow {
    fn is_of(&self, plan: &Plan) -> bool {
        self.lists == plan.lists && self.filter == plan.selection.filter()
    }
}

impl Records {
    pub fn new(store: &SongStore) -> Self {
        Self { store: store.clone(), rows: Document::new(store, "timeline records") }
    }

    /// The longest first.
    pub fn all(&self) -> Vec<LongestRow> {
        let mut rows = self.rows.get();
        rows.sort_by_key(|row| std::cmp::Reverse(row.cards));
        rows
    }

    /// 0 if there is none.
    pub fn of(&self, plan: &Plan) -> usize {
        self.rows.look(|rows| rows.iter().find(|row| row.is_of(plan)).map_or(0, |row| row.cards))
    }

    /// It may be lower than the last, if a year has been corrected since. The first card alone is no record.
    pub fn set(&self, plan: &Plan, cards: usize) {
        let cards = if cards > 1 { cards } else { 0 };
        if cards == self.of(plan) {
            return;
        }
        let latest = LongestRow {
            lists: plan.lists.clone(),
            filter: plan.selection.filter(),
            names: self.names(plan),
            cards,
        };
        self.rows.with(|rows| {
            rows.retain(|row| !row.is_of(plan));
            rows.extend((cards > 0).then_some(latest));
        });
    }

    pub fn finished(&self, plan: &Plan, row: &[Card], record: usize) -> FinishedRow {
        let cards = if row.len() == 1 { "1 song".into() } else { format!("{} songs", row.len()) };
        let heading = format!("Hunch Timeline: {cards} in order\n{}\n", self.names(plan).join(" + "));
        let line = |Card { title, artist, year, .. }: &Card| match artist.as_str() {
            "" => format!("\n{year} {title}"),
            artist => format!("\n{year} {title} – {artist}"),
        };
        FinishedRow { record, share: heading + &row.iter().map(line).collect::<String>() }
    }

    fn names(&self, plan: &Plan) -> Vec<String> {
        let lists = self.store.or_report(self.store.lists()).into_iter();
        lists.filter(|list| plan.lists.contains(&list.id)).map(|list| list.name).collect()
    }
}
