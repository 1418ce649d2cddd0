//! Fuzzes the readers of users' files and text. Each file in fuzz/targets is one reader's target.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::packages::{self, BUILD, Package};
use crate::target_dir;

/// libFuzzer is written in C++.
pub const CXX: Package = ["g++", "gcc-c++", "gcc"];
const FFMPEG: Package = ["ffmpeg", "ffmpeg-free", "ffmpeg"];

const OPTIONS: [&str; 3] = ["-timeout=10", "-verbosity=0", "-print_final_stats=1"];

/// Each audio seed's name and codec.
const AUDIO_SEEDS: [(&str, &str); 11] = [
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
];

/// Fuzzes each reader for so many seconds, guided by the coverage of its libraries too.
pub fn for_seconds(sh: &Shell, seconds: u32, only: Option<&str>) -> Result<()> {
    let targets = prepare(sh, only)?;
    // A crash is of no use without the names in its stack trace.
    let _names = sh.push_env("CARGO_PROFILE_RELEASE_STRIP", "false");
    // Its flags differ from every other build's, and would make each of them start over.
    let _target = sh.push_env("CARGO_TARGET_DIR", target_dir(sh).join("fuzz"));
    if !packages::has_program(sh, "cargo-fuzz") {
        cmd!(sh, "cargo install --locked --debug cargo-fuzz").run()?;
    }
    let limit = format!("-max_total_time={seconds}");
    for target in &targets {
        let inputs = input_folders(sh, target)?;
        // The sanitizers need a nightly compiler, and the readers have no unsafe code for them to watch.
        cmd!(
            sh,
            "cargo fuzz run --sanitizer none --codegen-units 16 {target} {inputs...} -- {limit} {OPTIONS...}"
        )
        .run()?;
    }
    Ok(())
}

/// Gives each reader so many inputs, from a fixed seed. Only the coverage of Hunch's own code guides them,
/// because building every library again would take far longer than these runs.
pub fn for_runs(sh: &Shell, runs: u32, only: Option<&str>) -> Result<()> {
    let targets = prepare(sh, only)?;
    packages::install(sh, BUILD)?;
    let programs = targets.iter().map(|target| format!("--bin={target}"));
    // Naming a test gives the libraries the features that they have in `cargo xtask test`, whose builds are then reused.
    // This test is xtask's own, which the script leaves without counters.
    cmd!(sh, "cargo build --workspace --locked --test tunes {programs...}")
        .env("RUSTC_WORKSPACE_WRAPPER", sh.current_dir().join("fuzz/with-coverage"))
        .run()?;
    let limit = format!("-runs={runs}");
    for target in &targets {
        let (program, inputs) = (target_dir(sh).join("debug").join(target), input_folders(sh, target)?);
        let crashes =
            format!("-artifact_prefix={}/", sh.create_dir(format!("fuzz/artifacts/{target}"))?.display());
        cmd!(sh, "{program} {inputs...} {limit} {crashes} -seed=1 {OPTIONS...}").run()?;
    }
    Ok(())
}

/// Makes the seeds that are not in the repository, and gives the targets to run.
fn prepare(sh: &Shell, only: Option<&str>) -> Result<Vec<String>> {
    let files = sh.read_dir("fuzz/targets")?;
    let all: Vec<String> = files.iter().filter_map(|file| Some(file.file_stem()?.to_str()?.into())).collect();
    let wanted: Vec<String> =
        all.iter().filter(|name| only.is_none_or(|only| only == *name)).cloned().collect();
    ensure!(!wanted.is_empty(), "the readers are: {}", all.join(", "));

    packages::install(sh, &[CXX, FFMPEG])?;
    // Mutation alone would never arrive at a valid audio file.
    let folder = sh.create_dir("fuzz/corpus/audio")?;
    for (name, codec) in AUDIO_SEEDS {
        let seed = folder.join(name);
        cmd!(sh, "ffmpeg -v error -y -f lavfi -i sine=d=0.5:r=8000 -metadata title=Seed -c:a {codec} {seed}")
            .run()?;
    }
    Ok(wanted)
}

/// libFuzzer reads both, and adds what it finds to the first.
fn input_folders(sh: &Shell, target: &str) -> Result<[PathBuf; 2]> {
    Ok([sh.create_dir(format!("fuzz/corpus/{target}"))?, sh.create_dir(format!("fuzz/seeds/{target}"))?])
}
