//! From a tap to its first frame, on each screen of the tours, with Chromium's processor slowed four times.

use std::collections::BTreeMap;

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn measure(sh: &Shell) -> Result<()> {
    let _timing = sh.push_env("HUNCH_TIME_TAPS", "1");
    let printed = cmd!(sh, "cargo xtask chromium tour:: party:: timeline::").read()?;
    let mut by_screen: BTreeMap<&str, Vec<(u32, &str)>> = BTreeMap::new();
    for line in printed.lines().filter_map(|line| line.strip_prefix("tap ")) {
        if let [screen, milliseconds, control] = line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            by_screen.entry(screen).or_default().push((milliseconds.parse()?, control));
        }
    }
    for (screen, mut taps) in by_screen {
        taps.sort_unstable();
        let (count, (median, _), (slowest, control)) =
            (taps.len(), taps[taps.len() / 2], taps[taps.len() - 1]);
        println!("{screen}: {count} taps, a median of {median} ms, and {slowest} ms at most, on {control}");
    }
    Ok(())
}
