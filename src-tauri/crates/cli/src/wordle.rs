//! `words` and `solve`, and the options that every Wordle command shares.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use hunch_messages::Explain;
use hunch_wordle::solver::{self, Effort, OpenerSearch, Rating, SHOWN, Solver, Standing};
use hunch_wordle::{
    Clue, Format, GamePosition, Language, Position, ROWS, WordList, in_both, today, word_file,
};
use serde_json::json;

use crate::history::DatedAnswers;
use crate::progress::ProofBar;
use crate::several;

#[derive(Args)]
pub struct Words {
    /// Five letters, with _ for any letter
    #[arg(long, value_name = "PATTERN", default_value = "_____")]
    exact: String,
    /// Up to five letters that the word must have
    #[arg(long, value_name = "LETTERS", default_value = "")]
    contains: String,
    /// Five letters, with _ for any: each is in the word, but not in that place
    #[arg(long, value_name = "PATTERN", default_value = "_____")]
    misplaced: String,
    /// classic, today, all, or a word file
    #[arg(long, default_value = "classic")]
    list: String,
    #[arg(help = language_help("that language's whole list, in place of --list"))]
    #[arg(long, value_name = "CODE", conflicts_with = "list")]
    language: Option<Language>,
}

#[derive(Args)]
pub struct Game {
    /// classic, today, all, or a word file
    #[arg(long, default_value = "today")]
    list: String,
    #[arg(help = language_help("that language's whole weighted list, in place of --list"))]
    #[arg(long, value_name = "CODE", conflicts_with_all = ["list", "history"])]
    language: Option<Language>,
    /// Play by hard mode's rule
    #[arg(long)]
    hard: bool,
    /// Advise only words that most people know, and likely answers, as the app does
    #[arg(long)]
    familiar: bool,
    /// Answers later than the bundled ones, as lines of DATE<TAB>WORD. The game is the day after the last
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    game: Game,
    /// Threads for a proof [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    /// Play this next, and search what follows
    #[arg(long, value_name = "WORD")]
    first: Option<String>,
    /// Search until proven, also on today and on all, and with no help from the book of openers
    #[arg(long)]
    prove: bool,
    /// A game of 2, 4 or 8 boards. Its moves have colours for each, such as crane:BYBBG,GBBBB
    #[arg(long, value_name = "N", value_parser = several::format, conflicts_with_all = ["hard", "history", "first", "prove"])]
    boards: Option<Format>,
    /// The game so far, such as crane:BYBBG (B grey, Y yellow, G green)
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

/// `today` is weighted by what was known before `puzzle`.
fn load(list: &str, answers: &DatedAnswers, puzzle: u32) -> Result<WordList> {
    Ok(match list {
        "classic" => WordList::classic(),
        "all" => WordList::all(),
        "today" => answers.history().as_of(puzzle).list(puzzle),
        path => {
            let mut bytes = Vec::new();
            let file = File::open(path)
                .with_context(|| format!("'{path}' is not classic, today, all or a word file"))?;
            file.take(word_file::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).context(path.to_owned())?;
            let file = word_file::read(&bytes).context(path.to_owned())?;
            if file.rejected.count() > 0 {
                eprintln!("These entries of {path} were left out:\n{}", file.rejected.message());
            }
            WordList::new(file.words)
        }
    })
}

impl Game {
    pub fn past_answers(&self) -> Result<DatedAnswers> {
        let read = |path: &PathBuf| DatedAnswers::read(path).with_context(|| path.display().to_string());
        self.history.as_ref().map_or(Ok(DatedAnswers::default()), read)
    }

    /// The list on the day after the history.
    fn list_after(&self, answers: &DatedAnswers) -> Result<WordList> {
        self.language
            .map_or_else(|| load(&self.list, answers, answers.next_puzzle()), |language| Ok(language.list()))
    }

    /// Games of several boards do not follow the NYT, so for them `today` is the list that they draw from.
    pub fn empty_boards(&self, format: Format) -> Result<GamePosition> {
        let is_todays = format.boards() > 1 && self.language.is_none() && self.list == "today";
        let board =
            if is_todays { self.empty_board(&today::list_for_several(format)) } else { self.start()? };
        Ok(GamePosition::new(&board, format))
    }

    /// The empty board on the day after the history, with the best openers for that day.
    pub fn start(&self) -> Result<Position> {
        let answers = self.past_answers()?;
        let openers = self.openers_on(&answers, answers.next_puzzle())?;
        Ok(self.empty_board(&self.list_after(&answers)?).with_openers(openers))
    }

    /// Searches for a day's best openers. There are none to give if the book's will do.
    pub fn openers_on(&self, answers: &DatedAnswers, puzzle: u32) -> Result<Vec<Rating>> {
        if !self.changes_daily() || !answers.history().as_of(puzzle).has_moved_on_from(0) {
            return Ok(Vec::new());
        }
        Ok(OpenerSearch::new(self.board_on(answers, puzzle)?).run(Solver::new(Effort::Standard))?)
    }

    /// The empty board of a day, knowing only the days before it.
    pub fn board_on(&self, answers: &DatedAnswers, puzzle: u32) -> Result<Position> {
        Ok(self.empty_board(&load(&self.list, answers, puzzle)?))
    }

    /// Only `today` changes from day to day.
    pub fn changes_daily(&self) -> bool {
        self.list == "today"
    }

    fn empty_board(&self, list: &WordList) -> Position {
        Position::new(list, self.hard).advising_familiar(self.familiar)
    }
}

impl Words {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let answers = DatedAnswers::default();
        let list = self.language.map_or_else(
            || load(&self.list, &answers, answers.next_puzzle()),
            |language| Ok(language.list()),
        )?;
        let placed = list.exact_letters(&self.exact).context("--exact")?;
        let containing = list.contains_letters(&self.contains).context("--contains")?;
        let misplaced = list.misplaced_letters(&self.misplaced).context("--misplaced")?;
        let words = in_both(&in_both(&placed, &containing), &misplaced);
        Ok(out.write_all(word_file::write(&words).as_bytes())?)
    }
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        if let Some(format) = self.boards {
            return several::solve(self.game.empty_boards(format)?, &self.moves, self.game.json, out);
        }
        let answers = self.game.past_answers()?;
        let list = self.game.list_after(&answers)?;
        let first =
            self.first.as_ref().map(|first| list.alphabet().word(first)).transpose().context("--first")?;
        ensure!(self.moves.len() < ROWS, "after six moves there is no guess left");
        let mut position = self.game.empty_board(&list);
        for typed in &self.moves {
            let clue: Clue = list.alphabet().clue(typed)?;
            ensure!(!position.is_won(), "{clue} comes after the winning move");
            position.check(clue.guess)?;
            position = position.after(&[clue]);
        }
        first.map_or(Ok(()), |first| position.check(first))?;
        if position.is_won() || position.count() == 0 {
            return self.report_no_guess(&position, &list, out);
        }
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, |count| count.get().into()))
            .build_global()?;

        let bar = ProofBar::new()?;
        let progress = |progress| bar.show(progress);
        // The book has the result of ruling out every opener, so doing that again has to be asked for.
        let is_in_book = self.moves.is_empty()
            && self.first.is_none()
            && solver::estimate(&position, 1).standing != Standing::Estimate;
        let solver = Solver::new(if self.prove || list.must_win() && !is_in_book {
            Effort::Proof
        } else {
            Effort::Standard
        })
        .reporting_to(&progress);
        if self.moves.is_empty() && first.is_none() && !self.prove {
            position = position.with_openers(self.game.openers_on(&answers, answers.next_puzzle())?);
        }
        let advice = match first {
            Some(first) => solver.without_book().rate(&position, first),
            None => solver.advise(&position, if list.must_win() { 1 } else { SHOWN }, &mut |_| {}),
        }?;
        drop(bar);

        let (best, proven) =
            (advice.ratings[0], matches!(advice.standing, Standing::Proven | Standing::NoSureWin));
        if self.game.json {
            let mut report = json!({
                "candidates": position.count(), "best": best.guess, "expected": best.expected, "proven": proven,
                "worst": best.worst, "loss_chance": best.loss_chance,
            });
            if list.must_win() {
                report["total"] = json!(best.total);
            }
            return Ok(writeln!(out, "{report}")?);
        }
        let standing = match advice.standing {
            Standing::Proven if self.game.familiar => "proven among familiar words",
            Standing::Proven => "proven",
            Standing::NoSureWin => "no strategy always wins",
            _ => "best found",
        };
        writeln!(out, "{}", best.guess)?;
        writeln!(out, "{}", position.reason(best.guess))?;
        let total = best.total.map(|total| format!(", {total} in all")).unwrap_or_default();
        Ok(writeln!(out, "{:.4} further guesses on average{total} ({standing}).", best.expected)?)
    }

    /// A won game, or colours that no word fits. Neither is bad input.
    fn report_no_guess(&self, position: &Position, list: &WordList, out: &mut impl Write) -> Result<()> {
        let fixes = position.suspect_row().map(|row| {
            eprintln!("No word fits. Check move {} ({}).", row + 1, self.moves[row]);
            position.corrections()
        });
        for fix in fixes.iter().flatten().take(5) {
            eprintln!("With {} as move {}, {} would.", fix.clue, fix.row + 1, fix.words[0]);
        }
        let best = position.chances().next().map(|(word, _)| word);
        if self.game.json {
            let fixes: Vec<_> = fixes
                .iter()
                .flatten()
                .map(|fix| json!({ "row": fix.row + 1, "move": fix.clue.to_string(), "words": fix.words }))
                .collect();
            let mut report = json!({ "candidates": position.count(), "best": best, "expected": 0.0, "proven": true, "corrections": fixes });
            if list.must_win() {
                report["total"] = json!(0);
            }
            writeln!(out, "{report}")?;
        } else if let Some(answer) = best {
            writeln!(out, "{answer}\nThe game is won.")?;
        }
        Ok(())
    }
}

/// The help for a `--language` option. It begins with the codes that the option takes.
pub fn language_help(meaning: &str) -> String {
    format!("{}: {meaning}", Language::listed_codes())
}
