//! The real commands, called as the page calls them, with a host of the test's own.

mod commands;
mod languages;
mod library;
mod play;
mod serve;
mod store;
mod wordle;
