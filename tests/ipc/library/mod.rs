//! Lists, and the ways of adding songs to them.

mod any_history;
mod collection;
mod identity;
mod imports;
mod lists;
mod lookups;
mod rescans;
mod servers;
#[cfg(target_os = "linux")]
mod supysonic;
mod tables;
