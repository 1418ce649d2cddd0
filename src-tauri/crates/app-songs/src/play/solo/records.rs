//! The longest row of solo Timeline for each choice of music, and a finished row as text to share.

use hunch_messages::{Message, message};
use hunch_quiz::game::timeline::Card;
use hunch_store::Document;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::queries::lists::SongList;
use crate::queries::{ListId, SongStore};
use crate::supply::filter::Filter;
use crate::supply::plan::Plan;

#[derive(Clone, Serialize, Deserialize)]
struct StoredRow {
    /// These two are the choice of music.
    lists: Vec<ListId>,
    filter: Filter,
    /// The lists' stored names when it was played. They outlast a list that is deleted.
    names: Vec<String>,
    cards: usize,
}

#[derive(Serialize, TS)]
pub struct LongestRow {
    filter: Filter,
    names: Vec<Message>,
    cards: usize,
}

/// A game's row at its end.
#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FinishedRow {
    /// The record before this game, or 0.
    record: usize,
    is_new_record: bool,
    share: Message,
}

pub struct Records {
    store: SongStore,
    rows: Document<Vec<StoredRow>>,
}

impl StoredRow {
    fn is_of(&self, plan: &Plan) -> bool {
        self.lists == plan.lists && self.filter == plan.selection.filter()
    }

    /// A list that comes with Hunch has a name in every language.
    fn shown(self, lists: &[SongList]) -> LongestRow {
        let shown_name = |name: String| {
            let list = lists.iter().find(|list| self.lists.contains(&list.id) && list.stored_name == name);
            list.map_or(Message::plain(name), |list| list.name.clone())
        };
        let names = self.names.into_iter().map(shown_name).collect();
        LongestRow { filter: self.filter, names, cards: self.cards }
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
        let lists = self.store.or_report(self.store.lists());
        rows.into_iter().map(|row| row.shown(&lists)).collect()
    }

    /// 0 if there is none.
    pub fn of(&self, plan: &Plan) -> usize {
        self.rows.look(|rows| rows.iter().find(|row| row.is_of(plan)).map_or(0, |row| row.cards))
    }

    /// It may be lower than the last, if a year has been corrected since.
    pub fn set(&self, plan: &Plan, cards: usize) {
        let cards = counted(cards);
        if cards == self.of(plan) {
            return;
        }
        let latest = StoredRow {
            lists: plan.lists.clone(),
            filter: plan.selection.filter(),
            names: self.lists_of(plan).map(|list| list.stored_name).collect(),
            cards,
        };
        self.rows.with(|rows| {
            rows.retain(|row| !row.is_of(plan));
            rows.extend((cards > 0).then_some(latest));
        });
    }

    pub fn finished(&self, plan: &Plan, row: &[Card], record: usize) -> FinishedRow {
        let heading = message!("share-timeline", count = row.len());
        let names = Message::joined(self.lists_of(plan).map(|list| list.name), " + ");
        let line = |Card { title, artist, year, .. }: &Card| match artist.as_str() {
            "" => format!("\n{year} {title}"),
            artist => format!("\n{year} {title} – {artist}"),
        };
        let songs = Message::plain(row.iter().map(line).collect::<String>());
        FinishedRow {
            record,
            is_new_record: counted(row.len()) > record,
            share: Message::joined([heading, names, songs], "\n"),
        }
    }

    fn lists_of(&self, plan: &Plan) -> impl Iterator<Item = SongList> {
        self.store.or_report(self.store.lists_among(&plan.lists)).into_iter()
    }
}

/// The first card is given, and so is no record by itself.
fn counted(cards: usize) -> usize {
    if cards > 1 { cards } else { 0 }
}
