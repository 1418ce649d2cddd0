//! Checks the library crates' public items against those of each release.

use anyhow::Result;
use xshell::{Shell, cmd};

/// The commits that count as released. Add one for each new release.
const RELEASES: [&str; 1] = ["d6ef12c"];
/// The crates that every one of those releases had.
const CRATES: [&str; 5] = ["hunch-music", "hunch-net", "hunch-quiz", "hunch-text", "hunch-wordle"];
/// It reads rustdoc's JSON, whose format changes, so a newer Rust may need a newer one.
const CHECKER_VERSION: &str = "0.51.0";

pub fn check(sh: &Shell) -> Result<()> {
    crate::packages::install(sh, crate::packages::BUILD)?;
    let tools = crate::target_dir(sh).join("tools").join(format!("cargo-semver-checks-{CHECKER_VERSION}"));
    let checker = tools.join("bin/cargo-semver-checks");
    if !checker.exists() {
        // Unoptimised, it builds in a third of the time, and these crates are small.
        cmd!(sh, "cargo install --debug --locked --root {tools} cargo-semver-checks@{CHECKER_VERSION}")
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .env_remove("CARGO_TARGET_DIR")
            .run()?;
    }
    let packages = CRATES.map(|name| ["--package", name]).concat();
    for release in RELEASES {
        let packages = &packages;
        // "minor" allows additions and nothing else, whatever the version numbers say.
        cmd!(sh, "{checker} semver-checks --baseline-rev {release} --release-type minor --all-features {packages...}").run()?;
    }
    Ok(())
}
