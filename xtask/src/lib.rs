//! What the tasks share with the tools in `xtask/tools`.

pub mod notices;
pub mod packages;

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

/// A shell at the top of the repository.
pub fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    let manifest = cmd!(sh, "cargo locate-project --workspace --message-format plain").read()?;
    sh.change_dir(Path::new(&manifest).with_file_name(""));
    Ok(sh)
}

pub fn all_if_none<T: clap::ValueEnum>(chosen: Vec<T>) -> Vec<T> {
    if chosen.is_empty() { T::value_variants().into() } else { chosen }
}

/// Where Cargo builds.
pub fn target_dir(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The reference data, which lies beside the repository and is not part of it.
pub fn shared_dir(sh: &Shell) -> Option<PathBuf> {
    Some(sh.current_dir().join("../shared")).filter(|dir| dir.join("wordle").is_dir())
}
