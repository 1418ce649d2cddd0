//! The proof of the best opener from nothing, and of a list that is one large family.

use std::time::Instant;

use anyhow::Result;
use hunch_wordle::WordList;
use xshell::Shell;

use super::process::{build_cli, solve};

pub fn measure_all(sh: &Shell) -> Result<()> {
    let cli = build_cli(sh)?;
    // Gives the seconds that have passed.
    let time = |name: &str, arguments: &[&str]| -> Result<f64> {
        let start = Instant::now();
        let run = solve(&cli, arguments)?;
        let (seconds, megabytes) = (start.elapsed().as_secs_f64(), run.peak_bytes / 1_000_000);
        println!("{name}: total {:?} in {seconds:.2} s, CPU {:.2} s, {megabytes} MB", run.total()?, run.cpu);
        Ok(seconds)
    };

    let dir = tempfile::tempdir()?;
    let family = dir.path().join("family.txt").display().to_string();
    let all = WordList::all();
    let words: Vec<_> =
        all.words().iter().map(ToString::to_string).filter(|word| word.ends_with("ills")).collect();
    sh.write_file(&family, words.join("\n"))?;
    time("_ills", &["--list", &family, "--threads", "1"])?;
    time("_ills in hard mode", &["--list", &family, "--threads", "1", "--hard"])?;

    let began = Instant::now();
    let run = solve(&cli, &["--prove", "--first", "slate", "--familiar", "--threads", "1"])?;
    println!(
        "slate in familiar words on today: {:.2?}, CPU {:.2} s, {} MB",
        began.elapsed(),
        run.cpu,
        run.peak_bytes / 1_000_000
    );

    let one = time("The whole game on one thread", &["--list", "classic", "--prove", "--threads", "1"])?;
    let two = time("The whole game on two", &["--list", "classic", "--prove", "--threads", "2"])?;
    println!("Two threads give {:.0}% of twice one", 100.0 * one / two / 2.0);
    time(
        "The whole game in hard mode, on two",
        &["--list", "classic", "--prove", "--threads", "2", "--hard"],
    )?;
    Ok(())
}
