//! The exact solver beside alex1770/wordle, whose built folder PEER_WORDLE names.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use xshell::Shell;

use super::process::{build_cli, measure, solve};

const OPENERS: [(&str, u64); 4] = [("salet", 7894), ("tarse", 7883), ("crane", 7902), ("adieu", 8346)];

pub fn compare(sh: &Shell, shared: &Path) -> Result<()> {
    let cli = build_cli(sh)?;
    let peer = sh.var_os("PEER_WORDLE").map(PathBuf::from);
    if peer.is_none() {
        println!("PEER_WORDLE is not set, so only Hunch is measured.");
    }
    // The peer reports the time of its search, without its start-up.
    let theirs = |hard: bool, start: &str| -> Result<f64> {
        let Some(folder) = &peer else { return Ok(f64::NAN) };
        let lists = ["-a", "wordlist_nyt20220830_all", "-h", "wordlist_nyt20220830_hidden"];
        let run = measure(
            Command::new(folder.join("wordle"))
                .current_dir(folder)
                .args(lists)
                .args(hard.then_some("-H"))
                .args(["-w", start])
                .stdout(Stdio::piped()),
        )?;
        let time = run.output.lines().find_map(|line| line.strip_prefix("Time taken = ")?.strip_suffix('s'));
        Ok(time.context("the peer reported no time")?.parse()?)
    };
    let side_by_side = |name: &str, cases: Vec<(bool, Vec<&str>, String, Option<u64>)>| {
        let (mut our_time, mut their_time, mut peak) = (0.0, 0.0, 0);
        for (hard, mut args, start, total) in cases {
            args.extend(hard.then_some("--hard"));
            let run = solve(&cli, &[&["--list", "classic", "--threads", "1"], &args[..]].concat())?;
            ensure!(run.total()? == total, "{args:?} gave {}", run.output);
            (our_time, their_time, peak) =
                (our_time + run.cpu, their_time + theirs(hard, &start)?, peak.max(run.peak_bytes));
        }
        println!(
            "{name}: Hunch {our_time:.2} s, peer {their_time:.2} s, {:.0} times as fast, peak {} MB",
            their_time / our_time,
            peak / 1_000_000
        );
        Ok(())
    };

    let optima = sh.read_file(shared.join("wordle/optima.tsv"))?;
    let positions = optima.lines().skip(1).map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        (
            fields[0] == "hard",
            fields[1].split(' ').collect(),
            fields[1].replace([':', ' '], "."),
            fields[3].parse().ok(),
        )
    });
    side_by_side("170 positions", positions.collect())?;
    side_by_side(
        "Four openers",
        OPENERS.map(|(word, total)| (false, vec!["--first", word], word.into(), Some(total))).into(),
    )?;
    Ok(())
}
