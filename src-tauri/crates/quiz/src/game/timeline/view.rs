//! What a page is sent of some sides' rows. A song is here only once its round is over.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{Card, Gap, Table};
use crate::game::party::Id;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct TableView {
    /// By number. Rows share their cards, and each cover is sent once.
    cards: BTreeMap<usize, Card>,
    rows: Vec<RowView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct RowView {
    side: Id,
    /// With a `mark`, these two are as they were before that turn.
    cards: Vec<usize>,
    tokens: u32,
    mark: Option<RowMark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct RowMark {
    card: usize,
    chosen: Vec<Gap>,
    /// Where the card goes, or should have gone.
    gap: Gap,
    is_right: bool,
    earns_token: bool,
    /// How many the side has now.
    tokens: u32,
}

impl Table {
    /// With `shows_marks`, each row that had a turn with the latest song says how that went.
    pub(in crate::game) fn view(&self, sides: &[Id], shows_marks: bool) -> TableView {
        let rows: Vec<RowView> = sides.iter().map(|&side| self.row_view(side, shows_marks)).collect();
        let shown =
            rows.iter().flat_map(|row| row.cards.iter().chain(row.mark.as_ref().map(|mark| &mark.card)));
        let mut cards = BTreeMap::new();
        for &number in shown {
            cards.entry(number).or_insert_with(|| self.cards[number].clone());
        }
        TableView { cards, rows }
    }

    fn row_view(&self, side: Id, shows_marks: bool) -> RowView {
        let now = self.hand(side);
        let Some(marked) = self.marks.get(&side).filter(|_| shows_marks) else {
            return RowView { side, cards: now.row, tokens: now.tokens, mark: None };
        };
        let mark = RowMark {
            card: self.cards.len() - 1,
            chosen: marked.turn.gaps.clone(),
            gap: marked.gap,
            is_right: marked.is_right,
            earns_token: marked.turn.earns_token,
            tokens: now.tokens,
        };
        RowView { side, cards: marked.before.row.clone(), tokens: marked.before.tokens, mark: Some(mark) }
    }
}
