//! The advice on several boards, and in the other languages.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use hunch_wordle::solver::{self, Effort, SHOWN, Solver};
use hunch_wordle::{Clue, Format, GamePosition, Language, Position, ROWS, Word, WordList, today};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use xshell::Shell;

const GAMES: u64 = 1000;
/// How many games have each of their positions timed.
const TIMED_GAMES: usize = 30;

/// Plays seeded games and real days as the app does. It leaves the seeded games in the target folder,
/// so that another solver can play the same ones.
pub fn several_boards(sh: &Shell, shared: &Path) -> Result<()> {
    for format in [Format::Dordle, Format::Quordle, Format::QuordleSequence, Format::Octordle] {
        let deal = |seed| {
            WordList::classic()
                .words()
                .to_vec()
                .partial_shuffle(&mut StdRng::seed_from_u64(seed), format.boards())
                .0
                .to_vec()
        };
        let games: Vec<Vec<Word>> = (0..GAMES).map(deal).collect();
        let lines =
            games.iter().map(|answers| Vec::from_iter(answers.iter().map(Word::to_string)).join(",") + "\n");
        sh.write_file(
            crate::target_dir(sh).join(format!("games-{}.txt", format.boards())),
            lines.collect::<String>(),
        )?;
        for familiar in [false, true] {
            play_all(&format!("seeded, familiar: {familiar}"), format, familiar, &games)?;
        }
    }
    for (format, file, mode) in [
        (Format::Quordle, "quordle", "Classic"),
        (Format::QuordleExtreme, "quordle", "Extreme"),
        (Format::QuordleSequence, "quordle", "Sequence"),
        (Format::Octordle, "octordle", "Classic"),
    ] {
        let table = sh.read_file(shared.join(format!("wordle/{file}_past.tsv")))?;
        let days =
            table.lines().filter(|line| line.starts_with(mode)).filter_map(|line| line.rsplit('\t').next());
        // One player typed these, so a day with a slip in it is left out.
        let all = WordList::all();
        let answers = |day: &str| {
            day.split(' ').map(|word| word.parse().ok().filter(|&word| all.accepts(word))).collect()
        };
        let games: Vec<Vec<Word>> =
            days.filter_map(answers).filter(|answers: &Vec<Word>| answers.len() == format.boards()).collect();
        play_all("real days, familiar", format, true, &games)?;
    }
    Ok(())
}

fn play_all(name: &str, format: Format, familiar: bool, games: &[Vec<Word>]) -> Result<()> {
    let board = Position::new(&today::list_for_several(format), false).advising_familiar(familiar);
    let (start, solver, began) =
        (GamePosition::new(&board, format), Solver::new(Effort::Standard), Instant::now());
    let opener = solver.advise_several(&start)?.guess;
    let play = |answers: &Vec<Word>| solver.play_several(&start.after_playing(&[opener], answers), answers);
    let played: Vec<Vec<Word>> = games.par_iter().map(play).collect::<Result<_, _>>()?;
    let seconds = began.elapsed().as_secs_f64();
    let positions = played.iter().zip(games).take(TIMED_GAMES).flat_map(|(guesses, answers)| {
        (0..guesses.len()).map(|count| start.after_playing(&guesses[..count], answers))
    });
    let slowest = positions.map(|game| milliseconds(|| solver::estimate_several(&game))).fold(0.0, f64::max);
    let outcome = outcome(played.iter().map(Vec::len), format.rows());
    println!(
        "{}, {name}: {outcome}, in {seconds:.0} s. Slowest first advice {slowest:.0} ms.",
        format.name()
    );
    Ok(())
}

/// Plays each language's real answers.
pub fn languages(sh: &Shell, shared: &Path) -> Result<()> {
    for language in Language::ALL {
        let loading = milliseconds(|| language.list());
        let (list, real) = (
            language.list(),
            sh.read_file(shared.join(format!("wordle/languages/{}.txt", language.code())))?,
        );
        let answers: Vec<Word> = real
            .lines()
            .filter_map(|word| list.alphabet().word(word).ok())
            .filter(|&word| list.accepts(word))
            .collect();
        println!(
            "{}: has {} of {} answers, and loads in {loading:.0} ms.",
            language.name(),
            answers.len(),
            real.lines().count()
        );
        for familiar in [false, true] {
            let (start, solver) =
                (Position::new(&list, false).advising_familiar(familiar), Solver::new(Effort::Standard));
            let opener = solver.choose(&start)?;
            let games = solver.play_each(&start, opener, &answers)?;
            let second_moves =
                answers.iter().take(TIMED_GAMES).map(|&answer| start.after(&[Clue::new(opener, answer)]));
            let slowest = second_moves
                .chain([start.clone()])
                .map(|position| milliseconds(|| solver::estimate(&position, SHOWN)))
                .fold(0.0, f64::max);
            let outcome = outcome(answers.iter().map(|answer| games[answer].len()), ROWS);
            println!("  familiar: {familiar}: {outcome}. Slowest first advice {slowest:.0} ms.");
        }
    }
    Ok(())
}

fn outcome(lengths: impl ExactSizeIterator<Item = usize> + Clone, limit: usize) -> String {
    let (games, lost) = (lengths.len(), lengths.clone().filter(|&length| length > limit).count());
    format!("{games} games, mean {:.3}, {lost} lost", lengths.sum::<usize>() as f64 / games as f64)
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed().as_secs_f64() * 1e3
}
