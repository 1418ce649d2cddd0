//! The wording that an import's notes share.

use std::path::PathBuf;

use hunch_messages::{Message, message};
use hunch_system::files::file_name;

/// How many skipped files or lines a note names.
const NAMED_IN_A_NOTE: usize = 3;

/// The first few of `count` items, and how many more there are.
pub fn some_of(items: impl Iterator<Item = Message>, count: usize) -> Message {
    let names = Message::joined(items.take(NAMED_IN_A_NOTE), ", ");
    match count.saturating_sub(NAMED_IN_A_NOTE) {
        0 => names,
        more => message!("note-and-more", count = more, names),
    }
}

pub fn quoted(name: &str) -> Message {
    message!("note-quoted", name)
}

pub fn out_of_reach(folders: &[PathBuf]) -> Message {
    message!("note-out-of-reach", count = folders.len(), names = quoted_names(folders))
}

pub fn quoted_names(paths: &[PathBuf]) -> Message {
    some_of(paths.iter().map(|path| quoted(&file_name(path))), paths.len())
}
