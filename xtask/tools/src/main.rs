//! The tasks that link the game's engines. `cargo xtask` builds this program and hands them over to it.

mod bench;
mod data;

use anyhow::Result;
use clap::Parser;
use xtask::{all_if_none, packages, shared_dir, target_dir};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Tool {
    /// Measures the figures in docs/performance.md
    Bench { parts: Vec<bench::Part> },
    /// Rebuilds data/ from its sources
    Data { parts: Vec<data::Part> },
}

fn main() -> Result<()> {
    let sh = &xtask::shell()?;
    match Tool::parse() {
        Tool::Bench { parts } => all_if_none(parts).into_iter().try_for_each(|part| part.run(sh)),
        Tool::Data { parts } => all_if_none(parts).into_iter().try_for_each(|part| part.rebuild(sh)),
    }
}
