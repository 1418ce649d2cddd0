//! What the page can ask for, a file a screen. CONTRIBUTING.md has the recipe for adding a command.

mod board;
mod find;
mod game;
mod general;
mod library;
mod party;
mod review;
mod settings;
mod song_stats;
mod wordle_stats;

use crate::command::{Command, MOST_BYTES};
use crate::typescript::Declarations;

/// Base64 takes four characters for three bytes. A picture just past its own limit is refused as that.
const MOST_PICTURE_BYTES: usize = hunch_screenshot::MAX_BYTES / 3 * 4 + MOST_BYTES;

macro_rules! screens {
    ($($screen:ident),*) => {
        fn all() -> impl Iterator<Item = &'static Command> {
            [$($screen::COMMANDS),*].into_iter().flatten()
        }

        pub fn declare(page: &mut Declarations) {
            $($screen::declare(page);)*
        }
    };
}
screens!(board, find, game, general, library, party, review, settings, song_stats, wordle_stats);

pub fn named(name: &str) -> Option<&'static Command> {
    all().find(|command| command.name == name)
}

pub fn command_names() -> Vec<&'static str> {
    all().map(|command| command.name).collect()
}
