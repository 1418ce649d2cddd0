//! Joins the wordle crate to the store, the calendar and the NYT.

pub mod advice;
pub mod help;
pub mod nyt;
pub mod review;
pub mod state;
pub mod words;
