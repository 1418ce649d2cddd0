//! Tests and linters.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};
use xtask::notices;

use crate::fuzz::CXX;
use crate::packages::{self, BUILD, TEST};

pub fn test(sh: &Shell, filter: Option<&str>) -> Result<()> {
    packages::install(sh, &[BUILD, TEST].concat())?;
    // Windows cannot replace a program that is running, as this one is.
    let but_xtask = if cfg!(windows) { &["--exclude", "xtask"][..] } else { &[] };
    Ok(cmd!(sh, "cargo test --workspace {but_xtask...} --locked --no-fail-fast {filter...}").run()?)
}

/// Runs tests that `test` leaves out. They are built as `test` builds them, so nothing is built twice.
fn ignored_tests(sh: &Shell, targets: &[&str], filter: &[&str]) -> Result<()> {
    packages::install(sh, &[BUILD, TEST].concat())?;
    Ok(cmd!(
        sh,
        "cargo test --workspace --locked {targets...} -- --ignored --nocapture --test-threads 1 {filter...}"
    )
    .run()?)
}

pub fn lint(sh: &Shell) -> Result<()> {
    packages::install(sh, &[BUILD, &[CXX]].concat())?;
    packages::install_node(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "npx biome ci --error-on-warnings").run()?;
    cmd!(sh, "npx tsc --checkJs --strict --project .").run()?;
    cmd!(sh, "node tests/text/check.js").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets --all-features --locked -- --deny warnings").run()?;
    let is_current = sh.read_file(notices::FILE)? == notices::text(sh)?;
    ensure!(is_current, "the licence notices are out of date: run `cargo xtask data notices`");
    let deny = packages::install_conda(sh, "cargo-deny")?.join("bin/cargo-deny");
    cmd!(sh, "{deny} --locked check licenses sources").run()?;
    let actionlint = packages::install_conda(sh, "actionlint")?.join("bin/actionlint");
    Ok(cmd!(sh, "{actionlint}").run()?)
}

/// `filter` chooses among the tests that need Chromium.
pub fn chromium(sh: &Shell, filter: &[&str]) -> Result<()> {
    packages::install_debian(sh, &["chromium-headless-shell", "chromium-driver"])?;
    packages::install_node(sh)?;
    ignored_tests(sh, &["--test", "chromium"], filter)?;
    if !filter.is_empty() {
        return Ok(());
    }
    // Its words are the longest, so every screen is looked over in it too.
    let _german = sh.push_env("HUNCH_TEST_LANGUAGE", "de");
    ignored_tests(sh, &["--test", "chromium"], &["tour", "television_tells", "wager_in_turn", "timeline::"])
}

pub fn walk(sh: &Shell, steps: u32, seed: u32) -> Result<()> {
    let _steps = sh.push_env("HUNCH_WALK_STEPS", steps.to_string());
    let _seed = sh.push_env("HUNCH_WALK_SEED", seed.to_string());
    chromium(sh, &["walk::"])
}

pub fn reference(sh: &Shell) -> Result<()> {
    if crate::shared_dir(sh).is_none() {
        println!("Reference suite: skipped, since ../shared is missing.");
        return Ok(());
    }
    packages::install_debian(sh, &["abcmidi"])?;
    packages::install_node(sh)?;
    ignored_tests(sh, &["--tests"], &["reference"])
}

pub fn faults(sh: &Shell, kills: u32) -> Result<()> {
    let _kills = sh.push_env("HUNCH_TEST_KILLS", kills.to_string());
    test(sh, Some("faults::"))?;
    ignored_tests(sh, &["--test", "window"], &["faults::"])
}
