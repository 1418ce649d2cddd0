//! How the readers' time and memory grow when their input is ten times as large.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};

use anyhow::Result;
use xshell::Shell;

use super::percentile;
use super::process::{build_cli, measure};

/// Gives the text at an index, in an input of a size.
type Piece = fn(usize, usize) -> String;

/// Each input's name, the command that reads it, and its usual size. Ten times that is its limit.
const INPUTS: [(&str, &str, usize, Piece); 5] = [
    ("Words in a word file", "words --list input", 5_000, |at, _| {
        (0..5).map(|place| char::from(b'a' + (at / 26_usize.pow(place) % 26) as u8)).chain([',']).collect()
    }),
    ("Lines of a playlist", "songs input", 20_000, |at, _| format!("Artist {at} - Song {at} (Live)\n")),
    ("Rows of a table", "songs input", 20_000, |at, _| match at {
        0 => "Title,Artist,Length\n".into(),
        _ => format!("\"Song {at}, Pt. 2\",Artist {at},3:45\n"),
    }),
    ("Letters in one cell", "songs input", 4_000_000, |at, _| {
        if at == 0 { "Title,Artist\nA,B\na" } else { "#" }.into()
    }),
    ("Letters in each of 50 titles and guesses", "judge", 50, |at, size| {
        let [title, guess] = ["love you ", "lvoe yuo "].map(|words| words.repeat(size / words.len()));
        if at < 50 { format!("{title}\t{guess}\n") } else { String::new() }
    }),
];

pub fn compare(sh: &Shell) -> Result<()> {
    let (cli, dir) = (build_cli(sh)?, tempfile::tempdir()?);
    let path = dir.path().join("input");
    for (name, arguments, usual, piece) in INPUTS {
        for size in [usual, 10 * usual] {
            // Nothing large is held here, since a child's peak memory starts from its parent's.
            let mut file = BufWriter::new(File::create(&path)?);
            (0..size).try_for_each(|at| file.write_all(piece(at, size).as_bytes()))?;
            file.flush()?;
            let run = |_| {
                let mut command = Command::new(&cli);
                command.args(arguments.split(' ')).current_dir(&dir).stdin(File::open(&path)?);
                measure(command.stdout(Stdio::null()).stderr(Stdio::null()))
            };
            let runs = (0..5).map(run).collect::<Result<Vec<_>>>()?;
            let time = percentile(runs.iter().map(|run| 1000.0 * run.cpu).collect(), 0.5);
            println!("{name}, {size}: {time:.0} ms, {} MB", runs[0].peak_bytes / 1_000_000);
        }
    }
    Ok(())
}
