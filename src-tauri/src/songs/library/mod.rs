//! The lists of songs: keeping them, and the imports that fill them.

mod copies;
mod gather;
mod imports;
mod lists;

pub use copies::{CopiesView, SongCopies};
pub use imports::{ImportList, ImportParts, Imports, Origin};
pub use lists::{Lists, OpenList, Titles, searchable};
