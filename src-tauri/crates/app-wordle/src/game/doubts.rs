//! What was hard to read in a picture, until the player has checked it.

use hunch_screenshot::{About, Doubt, Reading};
use hunch_wordle::RowEdit;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Doubts {
    tiles: Vec<DoubtfulTile>,
    may_lack_rows: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
struct DoubtfulTile {
    row: usize,
    place: usize,
    /// Otherwise its colour is in doubt.
    is_letter: bool,
}

impl Doubts {
    pub fn of(reading: &Reading) -> Self {
        let tile = |doubt: &Doubt| DoubtfulTile {
            row: doubt.row,
            place: doubt.place,
            is_letter: doubt.about == About::Letter,
        };
        Self { tiles: reading.doubts.iter().map(tile).collect(), may_lack_rows: reading.may_lack_rows }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// A shared result has given every colour and every row.
    pub fn of_letters(&self) -> Self {
        Self {
            tiles: self.tiles.iter().copied().filter(|tile| tile.is_letter).collect(),
            may_lack_rows: false,
        }
    }

    /// What the player has set themselves is no longer in doubt.
    pub fn after(&self, edit: &RowEdit, rows_left: usize) -> Self {
        let tiles = self.tiles.iter().filter_map(|tile| tile.after(edit, rows_left)).collect();
        Self { tiles, may_lack_rows: self.may_lack_rows && !matches!(edit, RowEdit::Write { .. }) }
    }
}

impl DoubtfulTile {
    fn after(self, edit: &RowEdit, rows_left: usize) -> Option<Self> {
        match *edit {
            RowEdit::Paint { row, place, .. }
                if (row, place) == (self.row, self.place) && !self.is_letter =>
            {
                None
            }
            RowEdit::Write { row, .. } if row == self.row && self.is_letter => None,
            RowEdit::Recolour { row, .. } | RowEdit::Tick { row, .. }
                if row == self.row && !self.is_letter =>
            {
                None
            }
            RowEdit::Remove { row } if row == self.row => None,
            RowEdit::Remove { row } if row < self.row => Some(Self { row: self.row - 1, ..self }),
            _ => (self.row < rows_left).then_some(self),
        }
    }
}
