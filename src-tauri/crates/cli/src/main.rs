//! Hunch's engine for scripts and benchmarks. It never touches the user's store.

mod board;
mod grid;
mod history;
mod play;
mod progress;
mod review;
mod several;
mod songs;
mod wordle;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use hunch_sources::playlist::ChosenColumns;

#[derive(Parser)]
#[command(name = "hunch-cli", version, about = "Hunch's Wordle solver and song quiz, on the command line")]
enum Command {
    /// Lists the words that match, one a line
    Words(wordle::Words),
    /// Finds the best next guess
    Solve(wordle::Solve),
    /// Plays the app's advice against each answer
    Play(play::Play),
    /// Says what each move of a game cost, and how lucky it was
    Review(review::Review),
    /// Reads a shared result from standard input, and prints its date, mode and rows as JSON
    Grid(grid::Grid),
    /// Reads the played rows of a screenshot, and prints each as a move
    Board(board::Board),
    /// Prints a title with its letters blanked
    Blanks {
        #[arg(allow_hyphen_values = true)]
        title: String,
    },
    /// Reads lines of TITLE<TAB>GUESS[<TAB>ARTIST] and prints right, close or wrong for each
    Judge {
        /// What the first field of each line is
        #[arg(long, value_enum, default_value = "title")]
        ask: songs::Ask,
        /// Want the title exactly, but for case
        #[arg(long)]
        strict: bool,
    },
    /// Lists the songs in playlists, audio files and folders as ARTIST<TAB>TITLE
    Songs {
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        /// A table's column of titles, by its name or its number
        #[arg(long, value_name = "NAME")]
        title_column: Option<String>,
        /// A table's column of artists, by its name or its number
        #[arg(long, value_name = "NAME")]
        artist_column: Option<String>,
    },
    /// Lists the songs of the bundled packs as PACK<TAB>ARTIST<TAB>TITLE<TAB>YEAR
    Packs,
    /// Writes the clip that a round would play
    Clip {
        file: PathBuf,
        /// The WAV file to write
        #[arg(long)]
        out: PathBuf,
    },
}

fn main() -> ExitCode {
    let out = &mut BufWriter::new(io::stdout().lock());
    let done = match Command::parse() {
        Command::Words(command) => command.run(out),
        Command::Solve(command) => command.run(out),
        Command::Play(command) => command.run(out),
        Command::Review(command) => command.run(out),
        Command::Grid(command) => command.run(out),
        Command::Board(command) => command.run(out),
        Command::Blanks { title } => writeln!(out, "{}", hunch_quiz::blanks(&title)).map_err(Into::into),
        Command::Judge { ask, strict } => songs::judge(ask, strict, out),
        Command::Songs { paths, title_column: title, artist_column: artist } => {
            songs::list(&paths, &ChosenColumns { title, artist, ..ChosenColumns::default() }, out)
        }
        Command::Packs => songs::packs(out),
        Command::Clip { file, out } => songs::clip(&file, &out),
    };
    match done.and(out.flush().map_err(Into::into)) {
        // A reader such as `head` may stop early, and that is no fault.
        Err(error)
            if error
                .downcast_ref()
                .is_none_or(|error: &io::Error| error.kind() != io::ErrorKind::BrokenPipe) =>
        {
            eprintln!("hunch-cli: {}", described(&error));
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The error after what was being done, as in "list.txt: there is no such file or folder".
fn described(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref() {
        Some(error) => hunch_system::plain_words(error).to_string(),
        None => cause.to_string(),
    });
    let mut causes: Vec<String> = causes.collect();
    // An error's message has the words of the error that it was made from.
    causes.dedup_by(|inner, outer| outer.contains(inner.as_str()));
    causes.join(": ")
}
