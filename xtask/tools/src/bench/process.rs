//! What one run of a program costs.

use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use wait4::Wait4;
use xshell::{Shell, cmd};

pub struct Run {
    /// Empty unless the command's output is piped.
    pub output: String,
    pub cpu: f64,
    pub peak_bytes: u64,
}

impl Run {
    /// The total of guesses that [`solve`] has found.
    pub fn total(&self) -> Result<Option<u64>> {
        Ok(serde_json::from_str::<serde_json::Value>(&self.output)?["total"].as_u64())
    }
}

pub fn solve(cli: &Path, arguments: &[&str]) -> Result<Run> {
    measure(Command::new(cli).args(["solve", "--json"]).args(arguments).stdout(Stdio::piped()))
}

pub fn build_cli(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --release --package hunch-cli").run()?;
    Ok(crate::target_dir(sh).join("release/hunch-cli"))
}

pub fn measure(command: &mut Command) -> Result<Run> {
    let mut child = command.spawn()?;
    let output = child.stdout.take().map(read_to_string).transpose()?.unwrap_or_default();
    let used = child.wait4()?;
    ensure!(used.status.success(), "{command:?} failed");
    let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok(Run { output, cpu, peak_bytes: used.rusage.maxrss })
}
