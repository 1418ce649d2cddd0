//! Solve and Practice on several boards.

pub mod boards;
pub mod practice;
pub mod solve;
pub mod state;
