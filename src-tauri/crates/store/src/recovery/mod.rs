//! How the store gets through trouble.
//!
//! `schedule.rs` takes snapshots while all is well. When `health.rs` finds damage, `repair.rs` chooses
//! between what `plain_copy.rs` can read and a snapshot. `memory.rs` keeps the games going while the
//! file cannot be written.

pub mod health;
mod losses;
mod memory;
mod plain_copy;
mod repair;
mod schedule;
mod tables;

pub use losses::Losses;
pub use memory::InMemory;
pub use plain_copy::PlainCopy;
pub use schedule::Changes;
