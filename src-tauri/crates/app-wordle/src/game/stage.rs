//! What a game needs next. The first thing that is missing or wrong decides.

use hunch_app_base::calendar::date_of;
use hunch_messages::Message;
use hunch_wordle::{Colour, Correction, GamePosition, Position, Word};
use serde::Serialize;
use ts_rs::TS;

use crate::advice::help::Help;
use crate::game::{Game, Owner};
use crate::history::counting::is_counted;
use crate::variant::parts::ScreenParts;

/// How many corrections are offered, and how many words each names.
const FIXES: usize = 2;
const WORDS_OF_A_FIX: usize = 2;
/// How many words are offered as a lost board's answer.
const LIKELY_ANSWERS: usize = 3;

/// Boards and rows are counted from zero.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "WordleStage")]
pub enum Stage {
    /// It was left on another day, and the player has yet to say whether they mean it or a new one.
    LeftOver {
        date: String,
        is_over: bool,
    },
    /// Its picture is of a game in this language.
    OtherLanguage {
        name: Message,
    },
    /// Some tiles were hard to read in a picture, and the player has yet to check them.
    Doubting,
    /// Rows are waiting for their colours.
    Colouring,
    /// A row has colours that its board's answer would not give. `is_told` if the player typed that answer.
    Disagrees {
        answer: Word,
        is_told: bool,
        fix: Fix,
    },
    /// This row won the game, and more follow.
    PlayedOn {
        row: usize,
    },
    /// So many rows of a shared result have no word yet.
    NeedsWords {
        count: usize,
    },
    /// It takes another guess. There is no help where a game is only entered, or where no word fits.
    Open {
        help: Option<Help>,
        suspect: Option<Suspect>,
    },
    /// `known` is the date on which the NYT had this answer, unless that is yesterday.
    NeedsDay {
        yesterday: String,
        known: Option<String>,
    },
    NeedsAnswer {
        board: usize,
        likely: Vec<Word>,
        is_counted: bool,
    },
    Finished {
        missed: Vec<Word>,
        is_counted: bool,
    },
}

/// A row whose colours may be wrong.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Suspect {
    board: usize,
    row: usize,
    /// Rare words fit. Otherwise none does.
    is_possible: bool,
    fixes: Vec<Fix>,
}

#[derive(Serialize, TS)]
pub struct Fix {
    board: usize,
    row: usize,
    /// The whole row as it would be.
    colours: [Colour; 5],
    /// The tile that changes, if only one does.
    place: Option<usize>,
    /// How many words would then fit, and the likeliest of them. None is named while words are covered.
    count: usize,
    words: Vec<Word>,
}

impl Stage {
    /// `None` unless the player has yet to check a picture.
    pub fn of_picture(game: &Game) -> Option<Self> {
        let other =
            game.other_reading.as_ref().map(|(language, _)| Self::OtherLanguage { name: language.name() });
        other.or((!game.doubts.is_empty()).then_some(Self::Doubting))
    }

    /// `None` if the game simply takes another guess.
    pub fn of_rows(parts: &ScreenParts, game: &Game, position: &GamePosition) -> Option<Self> {
        let (format, rows) = (parts.format(), &game.rows);
        let boards = || 0..format.boards();
        if let Some((board, (row, due))) = boards().find_map(|board| Some((board, rows.disagreement(board)?)))
        {
            let fix = Fix { board, row, colours: due.colours(), place: None, count: 0, words: Vec::new() };
            let is_told = rows.winning_row(board).is_none() && game.owner != Owner::Friend;
            return Some(Self::Disagrees { answer: rows.answer(board)?, is_told, fix });
        }
        let length = boards().map(|board| rows.length_on(board)).max()?;
        if game.is_won(format) && length < rows.guesses().len() + rows.waiting().len() {
            Some(Self::PlayedOn { row: length - 1 })
        } else if !rows.waiting().is_empty() {
            Some(Self::NeedsWords { count: rows.waiting().len() })
        } else {
            game.is_over(format).then(|| Self::of_ended(parts, game, position))
        }
    }

    fn of_ended(parts: &ScreenParts, game: &Game, position: &GamePosition) -> Self {
        let answers = game.answers(parts.format());
        let nyts = parts.nyts_answers();
        let Some(day) = game.day.or((game.owner == Owner::Practice).then(|| parts.calendar.today())) else {
            let yesterday = parts.calendar.today().saturating_sub(1);
            let known = nyts
                .iter()
                .rfind(|&&(_, word)| answers == [Some(word)])
                .filter(|&&(day, _)| day != yesterday);
            return Self::NeedsDay {
                yesterday: date_of(yesterday).to_string(),
                known: known.map(|&(day, _)| date_of(day).to_string()),
            };
        };
        let is_counted = is_counted(parts, game);
        let Some(board) = answers.iter().position(Option::is_none) else {
            let missed = answers.into_iter().flatten().filter(|answer| !game.rows.guesses().contains(answer));
            return Self::Finished { missed: missed.collect(), is_counted };
        };
        let left = &position.boards()[board];
        let told = nyts.iter().find(|&&(of, word)| of == day && left.can_be(word));
        let likely = match told {
            Some(&(_, word)) => vec![word],
            None if left.likely_count() > 2 * LIKELY_ANSWERS => Vec::new(),
            None => {
                left.chances().take(left.likely_count().min(LIKELY_ANSWERS)).map(|(word, _)| word).collect()
            }
        };
        Self::NeedsAnswer { board, likely, is_counted }
    }

    pub fn has_advice(&self) -> bool {
        matches!(self, Self::Open { help: Some(Help::Uncovered { .. }), .. })
    }
}

impl Suspect {
    /// The first board that no word fits, or else the first with a likely slip.
    pub fn of(game: &Game, position: &GamePosition, names_words: bool) -> Option<Self> {
        let fixes = |board: usize, corrections: Vec<Correction>| {
            corrections.into_iter().take(FIXES).map(|fix| Fix::new(board, fix, names_words)).collect()
        };
        let impossible = |(board, left): (usize, &Position)| {
            // The player may have said that the rows are right, and the word one that Hunch does not know.
            left.impossible_row().filter(|&row| row >= game.rows_checked)?;
            Some(Self {
                board,
                row: left.suspect_row()?,
                is_possible: false,
                fixes: fixes(board, left.corrections()),
            })
        };
        let unlikely = |(board, left): (usize, &Position)| {
            let mut slips = left.likely_slips();
            slips.retain(|slip| slip.row >= game.rows_checked);
            Some(Self { board, row: slips.first()?.row, is_possible: true, fixes: fixes(board, slips) })
        };
        position.open_boards().find_map(impossible).or_else(|| position.open_boards().find_map(unlikely))
    }
}

impl Fix {
    fn new(board: usize, correction: Correction, names_words: bool) -> Self {
        Self {
            board,
            row: correction.row,
            colours: correction.clue.feedback.colours(),
            place: (!correction.moves_yellows).then_some(correction.place),
            count: correction.words.len(),
            words: correction.words.into_iter().take(if names_words { WORDS_OF_A_FIX } else { 0 }).collect(),
        }
    }
}
