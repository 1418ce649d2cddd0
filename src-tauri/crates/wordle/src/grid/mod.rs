//! Finds the result that Wordle's Share button makes, in a message that may hold much else.

mod heading;
mod squares;

use heading::{Heading, heading_in};
use hunch_messages::{Explain, message};
use squares::{Run, runs_in};

use crate::feedback::Feedback;
use crate::position::ROWS;

/// Fewer squares than this together are a remark's decoration.
const LEAST_IN_A_ROW: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// From one to six.
    pub rows: Vec<Feedback>,
    /// The NYT's number of the puzzle.
    pub puzzle: Option<u32>,
    /// `None` without a heading.
    pub hard: Option<bool>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum GridError {
    TooLong,
    NoSquares,
    OtherGame,
    Row { line: usize, count: usize },
    TooManyRows,
    Heading { said: usize, found: usize },
    Outcome,
}

impl Explain for GridError {
    fn message(&self) -> hunch_messages::Message {
        match self {
            Self::TooLong => message!("grid-too-long"),
            Self::NoSquares => message!("grid-no-squares"),
            Self::OtherGame => message!("grid-other-game"),
            Self::Row { line, count } => message!("grid-row", line = *line, count = *count),
            Self::TooManyRows => message!("grid-too-many-rows"),
            Self::Heading { said, found } => message!("grid-heading", said = *said, found = *found),
            Self::Outcome => message!("grid-outcome"),
        }
    }
}

/// Rows that follow each other, up to the end of a game.
#[derive(Default)]
struct Block {
    rows: Vec<Feedback>,
    /// The headings since the block before.
    headings: Vec<Heading>,
    /// The lines of its first and its last row.
    lines: (usize, usize),
    /// How many of its lines hold more than one row. In a game of several boards they all do.
    wide_lines: usize,
}

#[derive(Default)]
struct Message {
    blocks: Vec<Block>,
    /// The headings since the last block.
    headings: Vec<Heading>,
    /// The line and the length of each run of squares that is no row.
    odd_rows: Vec<(usize, usize)>,
}

impl Grid {
    pub const MAX_BYTES: usize = 20_000;

    /// Of the results of several games, this takes the NYT's if the player's game `is_nyts`, and otherwise another.
    pub fn read(text: &str, is_nyts: bool) -> Result<Self, GridError> {
        if text.len() > Self::MAX_BYTES {
            return Err(GridError::TooLong);
        }
        let mut message = Message::of(text);
        let is_another_games = |block: &mut Block| {
            !block.headings.is_empty() && block.headings.iter().all(|heading| !heading.is_of_words)
        };
        if message.blocks.extract_if(.., is_another_games).count() > 0 && message.blocks.is_empty() {
            return Err(GridError::OtherGame);
        }
        let mut headed = message.headed_grids();
        let is_wanted = |puzzle: Option<u32>| puzzle.is_some() == is_nyts;
        // A broken result of the NYT's is an error, even beside a whole one of another game.
        let has_nyts_heading = message.all_headings().any(|heading| heading.puzzle.is_some());
        if (is_nyts && has_nyts_heading) || headed.iter().any(|grid| is_wanted(grid.puzzle)) {
            headed.retain(|grid| is_wanted(grid.puzzle));
        }
        headed.dedup();
        match &headed[..] {
            [] => message.bare_grid(),
            [grid] => Ok(Self { puzzle: grid.puzzle.filter(|_| is_nyts), ..grid.clone() }),
            _ => Err(GridError::TooManyRows),
        }
    }
}

impl Message {
    fn of(text: &str) -> Self {
        let mut message = Self::default();
        for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r', '\u{2028}'])) {
            let (runs, rest) = runs_in(text);
            for (before, run) in runs {
                message.headings.extend(heading_in(before));
                message.add(line, &run);
            }
            message.headings.extend(heading_in(rest));
        }
        message
    }

    fn add(&mut self, line: usize, run: &Run) {
        let Some(rows) = run.rows() else {
            self.odd_rows.extend((run.count() >= LEAST_IN_A_ROW).then_some((line, run.count())));
            return;
        };
        for (at, &row) in rows.iter().enumerate() {
            if !self.headings.is_empty() || self.blocks.last().is_none_or(Block::is_whole_game) {
                let headings = std::mem::take(&mut self.headings);
                self.blocks.push(Block { headings, lines: (line, line), ..Block::default() });
            }
            let block = self.blocks.last_mut().expect("there is a block by now");
            block.rows.push(row);
            block.lines.1 = line;
            block.wide_lines += usize::from(at == 1);
        }
    }

    fn all_headings(&self) -> impl Iterator<Item = &Heading> {
        self.blocks.iter().flat_map(|block| &block.headings).chain(&self.headings)
    }

    /// The blocks that a heading describes.
    fn headed_grids(&self) -> Vec<Grid> {
        let (mut grids, mut unused) = (Vec::new(), Vec::<Heading>::new());
        for block in &self.blocks {
            // A remark made of squares may stand between a heading and its rows.
            unused.extend(&block.headings);
            // The heading of a message's only block may come after it.
            unused.extend(self.headings.iter().filter(|_| self.blocks.len() == 1));
            let fitting = unused.iter().filter(|heading| block.is_described_by(heading));
            if let Some(&Heading { puzzle, hard, .. }) =
                fitting.max_by_key(|heading| heading.puzzle.is_some())
            {
                grids.push(Grid { rows: block.rows.clone(), puzzle, hard: Some(hard) });
                unused.clear();
            }
        }
        grids
    }

    /// The rows of a message in which no heading describes any, or else what is wrong with it.
    fn bare_grid(&self) -> Result<Grid, GridError> {
        let touches_a_block = |&&(line, _): &&(usize, usize)| {
            self.blocks.is_empty()
                || self.blocks.iter().any(|block| (block.lines.0 - 1..=block.lines.1 + 1).contains(&line))
        };
        if let Some(&(line, count)) = self.odd_rows.iter().find(touches_a_block) {
            return Err(GridError::Row { line, count });
        }
        let first = self.blocks.first().ok_or(GridError::NoSquares)?;
        let headed =
            self.blocks.iter().flat_map(|block| block.headings.iter().map(move |heading| (block, heading)));
        match headed.max_by_key(|(_, heading)| heading.puzzle.is_some()) {
            Some((block, heading)) if heading.rows == block.rows.len() => Err(GridError::Outcome),
            Some((block, heading)) => Err(GridError::Heading { said: heading.rows, found: block.rows.len() }),
            None if self.blocks.len() > 1 || first.wide_lines > 1 => Err(GridError::TooManyRows),
            None => Ok(Grid { rows: first.rows.clone(), puzzle: None, hard: None }),
        }
    }
}

impl Block {
    fn is_won(&self) -> bool {
        self.rows.last() == Some(&Feedback::WIN)
    }

    fn is_whole_game(&self) -> bool {
        self.is_won() || self.rows.len() == ROWS
    }

    fn is_described_by(&self, heading: &Heading) -> bool {
        (heading.rows, heading.is_won) == (self.rows.len(), self.is_won())
    }
}
