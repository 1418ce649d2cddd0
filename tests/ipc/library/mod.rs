//! Lists, and the ways of adding songs to them.

mod collection;
mod identity;
mod imports;
mod lists;
mod rescans;
mod servers;
#[cfg(target_os = "linux")]
mod supysonic;
