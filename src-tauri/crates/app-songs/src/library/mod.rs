//! The lists of songs: keeping them, and the imports that fill them.

pub mod browser;
pub mod copies;
pub mod imports;
pub mod lists;
pub mod lookups;
pub mod packs;
pub mod parts;
pub mod reread;
