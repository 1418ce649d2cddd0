//! Linux packages.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::packages;

/// Returns the deb.
pub fn linux(sh: &Shell) -> Result<PathBuf> {
    packages::install(sh, packages::BUILD)?;
    packages::install_node(sh)?;
    let bundles = crate::target_dir(sh).join("release/bundle");
    sh.remove_path(&bundles)?;
    cmd!(sh, "npx tauri build --ci --bundles deb,rpm -- --locked").run()?;
    let deb = sh
        .read_dir(bundles.join("deb"))?
        .into_iter()
        .find(|file| file.is_file())
        .context("no deb was made")?;
    println!("{} is {:.1} MB", deb.display(), deb.metadata()?.len() as f64 / 1e6);
    Ok(deb)
}
