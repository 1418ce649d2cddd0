//! Which game the screens are for, and what each of them works with: its settings and its words.

pub mod chosen_game;
pub mod parts;
pub mod settings;
pub mod spec;
pub mod words;
