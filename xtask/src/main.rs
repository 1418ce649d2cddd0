//! `cargo xtask`: everything that is done to the project rather than by it.

mod bench;
mod bundle;
mod check;
#[cfg(unix)]
mod cross;
mod data;
mod packages;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Builds and opens the app
    Run,
    /// Serves the page to a browser on this machine, against the real commands. See `serve -- --help`
    Serve {
        /// --port, --data-dir, --itunes, --deezer and --nyt
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Runs the tests, which need no screen, speaker or network
    Test {
        /// Only tests whose names contain this
        filter: Option<String>,
    },
    /// Checks formatting, lints, JS types, licences and workflows
    Lint,
    /// Runs the page in Chromium, as a desktop and as a phone, with accessibility checks
    Chromium,
    /// Takes a long random walk over the page in Chromium, as a careless player
    Walk {
        #[arg(long, default_value_t = 2000)]
        steps: u32,
        #[arg(long, default_value_t = 1)]
        seed: u32,
    },
    /// Checks the product against the reference data in ../shared, if it is there
    Reference,
    /// Kills the app at random moments and checks that nothing confirmed was lost
    Faults {
        #[arg(long, default_value_t = 200)]
        kills: u32,
    },
    /// Fuzzes the readers of users' files and text
    Fuzz {
        /// Time for each reader
        #[arg(long, default_value_t = 600)]
        seconds: u32,
        /// Stop each after this many inputs instead, from a fixed seed
        #[arg(long)]
        runs: Option<u32>,
        /// Only this reader
        target: Option<String>,
    },
    /// Measures the figures in docs/performance.md
    Bench { parts: Vec<bench::Part> },
    /// Takes the README's pictures, and leaves them in target/screenshots
    Pictures,
    /// Rebuilds data/ from its sources
    Data { parts: Vec<data::Part> },
    /// Makes the deb and the rpm
    Bundle,
    /// Checks other platforms from Linux
    #[cfg(unix)]
    Cross { checks: Vec<cross::Check> },
}

fn main() -> Result<()> {
    let sh = &Shell::new()?;
    let manifest = cmd!(sh, "cargo locate-project --workspace --message-format plain").read()?;
    sh.change_dir(Path::new(&manifest).with_file_name(""));
    match Task::parse() {
        Task::Run => {
            packages::install(sh, packages::BUILD)?;
            Ok(cmd!(sh, "cargo run --release --locked --package hunch").run()?)
        }
        Task::Serve { options } => {
            packages::install(sh, packages::SERVE)?;
            Ok(cmd!(sh, "cargo run --locked --package hunch-serve -- {options...}").run()?)
        }
        Task::Walk { steps, seed } => check::walk(sh, steps, seed),
        Task::Test { filter } => check::test(sh, filter.as_deref()),
        Task::Lint => check::lint(sh),
        Task::Chromium => check::chromium(sh, &[]),
        Task::Reference => check::reference(sh),
        Task::Faults { kills } => check::faults(sh, kills),
        Task::Fuzz { seconds, runs, target } => {
            let limits =
                runs.map_or(format!("-max_total_time={seconds}"), |runs| format!("-runs={runs} -seed=1"));
            check::fuzz(sh, &limits, target.as_deref())
        }
        Task::Bench { parts } => all_if_none(parts).into_iter().try_for_each(|part| part.run(sh)),
        Task::Pictures => bench::in_the_window(sh, &["pictures"]),
        Task::Data { parts } => all_if_none(parts).into_iter().try_for_each(|part| part.rebuild(sh)),
        Task::Bundle => bundle::linux(sh).map(drop),
        #[cfg(unix)]
        Task::Cross { checks } => all_if_none(checks).into_iter().try_for_each(|check| check.run(sh)),
    }
}

fn all_if_none<T: clap::ValueEnum>(chosen: Vec<T>) -> Vec<T> {
    if chosen.is_empty() { T::value_variants().into() } else { chosen }
}

/// Where Cargo builds.
fn target_dir(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The reference data, which lies beside the repository and is not part of it.
fn shared_dir(sh: &Shell) -> Option<PathBuf> {
    Some(sh.current_dir().join("../shared")).filter(|dir| dir.join("wordle").is_dir())
}
