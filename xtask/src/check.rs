//! Tests and linters.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};
use xtask::notices;

use crate::packages::{self, BUILD, Package, TEST};

/// libFuzzer is written in C++.
const CXX: Package = ["g++", "gcc-c++", "gcc"];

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
    packages::install_debian(sh, &["chromium", "chromium-driver"])?;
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

/// When each reader has been fuzzed enough.
pub enum Enough {
    Seconds(u32),
    /// So many inputs, from a fixed seed.
    Runs(u32),
}

pub fn fuzz(sh: &Shell, enough: Enough, only: Option<&str>) -> Result<()> {
    let (optimisation, limits) = &match enough {
        Enough::Seconds(seconds) => ("3", vec![format!("-max_total_time={seconds}")]),
        // A short run would spend longer on full optimisation than that saves.
        Enough::Runs(runs) => ("1", vec![format!("-runs={runs}"), "-seed=1".into()]),
    };
    let _level = sh.push_env("CARGO_PROFILE_RELEASE_OPT_LEVEL", optimisation);
    // A crash is of no use without the names in its stack trace.
    let _names = sh.push_env("CARGO_PROFILE_RELEASE_STRIP", "false");
    packages::install(sh, &[CXX, ["ffmpeg", "ffmpeg-free", "ffmpeg"]])?;
    // Its flags differ from every other build's, and would make each of them start over.
    let _target = sh.push_env("CARGO_TARGET_DIR", crate::target_dir(sh).join("fuzz"));
    if !packages::has_program(sh, "cargo-fuzz") {
        cmd!(sh, "cargo install --locked --debug cargo-fuzz").run()?;
    }
    // Mutation alone would never arrive at a valid audio file.
    let seeds = sh.create_dir("fuzz/corpus/audio")?;
    for (name, codec) in [
        ("a.mp3", "libmp3lame"),
        ("a.m4a", "aac"),
        ("b.m4a", "alac"),
        ("a.flac", "flac"),
        ("a.ogg", "libvorbis"),
        ("a.wav", "pcm_s16le"),
        ("b.wav", "adpcm_ima_wav"),
        ("a.aiff", "pcm_s16be"),
        ("a.oga", "flac"),
        ("a.opus", "libopus"),
        ("a.webm", "libopus"),
    ] {
        let seed = seeds.join(name);
        cmd!(sh, "ffmpeg -v error -y -f lavfi -i sine=d=0.5:r=8000 -metadata title=Seed -c:a {codec} {seed}")
            .run()?;
    }
    for target in
        cmd!(sh, "cargo fuzz list").read()?.lines().filter(|target| only.is_none_or(|only| only == *target))
    {
        let (corpus, seeds) =
            (sh.create_dir(format!("fuzz/corpus/{target}"))?, sh.create_dir(format!("fuzz/seeds/{target}"))?);
        // The sanitizers need a nightly compiler, and the readers have no unsafe code for them to watch.
        cmd!(sh, "cargo fuzz run --sanitizer none --codegen-units 16 {target} {corpus} {seeds} -- {limits...} -timeout=10 -verbosity=0 -print_final_stats=1").run()?;
    }
    Ok(())
}
