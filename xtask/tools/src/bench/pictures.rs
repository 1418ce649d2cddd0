//! The time and memory that reading a phone's screenshot takes, decoding and start-up included.

#[path = "../../../../src-tauri/crates/screenshot/tests/drawing/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod drawing;

use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use image::ImageFormat;
use xshell::Shell;

use super::{percentile, process};

const MOVES: &str = "crane:BBGGB moist:BBBBB giant:GBGGB";
const RUNS: usize = 11;

pub fn measure(sh: &Shell) -> Result<()> {
    let (cli, folder) = (process::build_cli(sh)?, sh.create_temp_dir()?);
    let picture = drawing::Look { tile: 180, palette: drawing::DARK, ..Default::default() }.phone(MOVES);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = folder.path().join("board");
        sh.write_file(&file, drawing::encoded(&picture, format))?;
        let run = |_| process::measure(Command::new(&cli).arg("board").arg(&file).stdout(Stdio::piped()));
        let runs = (0..RUNS).map(run).collect::<Result<Vec<_>>>()?;
        ensure!(runs[0].output.split_whitespace().eq(MOVES.split(' ')), "it read {}", runs[0].output);
        let milliseconds = 1e3 * percentile(runs.iter().map(|run| run.cpu).collect(), 0.5);
        let megabytes = runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0) / 1_000_000;
        println!(
            "{format:?}, {} by {}: {milliseconds:.0} ms, {megabytes} MB",
            picture.width(),
            picture.height()
        );
    }
    Ok(())
}
