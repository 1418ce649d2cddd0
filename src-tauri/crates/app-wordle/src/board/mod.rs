//! What Solve, Practice and Review all use to show and change a board.

pub mod doubts;
pub mod help;
pub mod pictures;
pub mod rows;
pub mod search_slot;
pub mod undo;
