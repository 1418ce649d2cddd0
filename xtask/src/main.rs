//! `cargo xtask`: everything that is done to the project rather than by it.

mod bundle;
mod check;
#[cfg(unix)]
mod cross;
mod fuzz;
mod pictures;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};
use xtask::{all_if_none, packages, shared_dir, target_dir};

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
    Chromium {
        /// Runs only the tests whose names have one of these
        filters: Vec<String>,
    },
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
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(allow_hyphen_values = true)]
        parts: Vec<String>,
    },
    /// Takes the manual's pictures again
    Pictures,
    /// Rebuilds data/ from its sources
    #[command(disable_help_flag = true)]
    Data {
        #[arg(allow_hyphen_values = true)]
        parts: Vec<String>,
    },
    /// Makes the deb and the rpm
    Bundle,
    /// Checks other platforms from Linux
    #[cfg(unix)]
    Cross { checks: Vec<cross::Check> },
}

fn main() -> Result<()> {
    let sh = &xtask::shell()?;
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
        Task::Chromium { filters } => {
            check::chromium(sh, &Vec::from_iter(filters.iter().map(String::as_str)))
        }
        Task::Reference => check::reference(sh),
        Task::Faults { kills } => check::faults(sh, kills),
        Task::Fuzz { runs: Some(runs), target, .. } => fuzz::for_runs(sh, runs, target.as_deref()),
        Task::Fuzz { seconds, target, .. } => fuzz::for_seconds(sh, seconds, target.as_deref()),
        Task::Bench { parts } => run_tool(sh, "bench", &parts),
        Task::Pictures => pictures::take(sh),
        Task::Data { parts } => run_tool(sh, "data", &parts),
        Task::Bundle => bundle::linux(sh).map(drop),
        #[cfg(unix)]
        Task::Cross { checks } => all_if_none(checks).into_iter().try_for_each(|check| check.run(sh)),
    }
}

/// They link the game's engines, so they are a program apart, which the other tasks need not wait for.
fn run_tool(sh: &Shell, name: &str, arguments: &[String]) -> Result<()> {
    Ok(cmd!(sh, "cargo run --quiet --release --locked --package hunch-tools -- {name} {arguments...}")
        .run()?)
}
