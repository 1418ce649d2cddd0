//! From a tap to its first frame, on each screen of the tours, with Chromium's processor slowed four times.

use std::collections::BTreeMap;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::percentile;

pub fn measure(sh: &Shell) -> Result<()> {
    let _timing = sh.push_env("HUNCH_TIME_TAPS", "1");
    let printed = cmd!(sh, "cargo xtask chromium tour:: party:: timeline::").read()?;
    let mut by_screen: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    for (screen, milliseconds) in
        printed.lines().filter_map(|line| line.strip_prefix("tap ")?.split_once(' '))
    {
        by_screen.entry(screen).or_default().push(milliseconds.parse()?);
    }
    for (screen, times) in by_screen {
        let (count, median, slowest) = (times.len(), percentile(times.clone(), 0.5), percentile(times, 1.0));
        println!("{screen}: {count} taps, a median of {median:.0} ms, and {slowest:.0} ms at most");
    }
    Ok(())
}
