//! Measures the figures in docs/performance.md. Run it on an otherwise idle machine.

mod advice;
mod growth;
mod openers;
mod other_games;
mod peer;
mod pictures;
mod process;
mod proof;
mod taps;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::packages;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Part {
    /// The exact solver beside the peer in PEER_WORDLE
    Solver,
    /// The proof of the whole game, and the hardest families
    Proof,
    /// Time to the first advice, and reviews
    Advice,
    /// The `today` advice on days that its fit has not seen
    Days,
    /// The search for openers under a new history
    Openers,
    /// The `today` advice against every accepted word
    Losses,
    /// Dordle, Quordle and Octordle
    Boards,
    /// The other languages
    Languages,
    /// Reading a screenshot
    Pictures,
    /// The readers on input of the usual size, and of ten times that
    Growth,
    /// Scanning files, a large store, and a clip from a server
    Library,
    /// Start-up, memory, sound and a party, in the real window
    Window,
    /// From a tap to its first frame, in Chromium
    Taps,
}

impl Part {
    pub fn run(self, sh: &Shell) -> Result<()> {
        let shared = || crate::shared_dir(sh).context("this benchmark needs the reference data in ../shared");
        match self {
            Self::Solver => peer::compare(sh, &shared()?),
            Self::Proof => proof::measure_all(sh),
            Self::Advice => advice::response_times(),
            Self::Days => advice::real_days(sh, &shared()?),
            Self::Openers => openers::compare_with_leaders(sh, &shared()?),
            Self::Losses => advice::losses(),
            Self::Boards => other_games::several_boards(sh, &shared()?),
            Self::Languages => other_games::languages(sh, &shared()?),
            Self::Pictures => pictures::measure(sh),
            Self::Growth => growth::compare(sh),
            Self::Library => of_the_app(sh, "library"),
            Self::Window => in_the_window(sh).and_then(|()| of_the_app(sh, "races")),
            Self::Taps => taps::measure(sh),
        }
    }
}

/// Runs one of the programs in tests/benches.
fn of_the_app(sh: &Shell, name: &str) -> Result<()> {
    packages::install(sh, &[packages::BUILD, packages::TEST].concat())?;
    Ok(cmd!(sh, "cargo bench --locked --package hunch-harness --bench {name}").run()?)
}

fn in_the_window(sh: &Shell) -> Result<()> {
    packages::install(sh, packages::BUILD)?;
    cmd!(sh, "cargo build --release --locked --bin hunch --example empty-window").run()?;
    of_the_app(sh, "window")
}

/// The value that `share` of the samples do not exceed.
fn percentile(mut samples: Vec<f64>, share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() as f64 * share).ceil() as usize).clamp(1, samples.len()) - 1]
}
