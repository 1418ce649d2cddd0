//! A game of any number of boards. Each guess is played on every board that is still open, and Wordle
//! itself is the game of one board.

mod format;
mod position;
mod reason;
mod rows;

pub use format::Format;
pub use position::GamePosition;
pub use rows::{RowEdit, RowError, Rows};
