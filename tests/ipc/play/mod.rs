//! Solo games and parties.

mod daily;
mod door;
mod games;
mod guests;
mod packs;
mod party;
mod shops;
mod timeline;
