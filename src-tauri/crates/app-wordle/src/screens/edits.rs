//! What the player can do to a screen's game.

use hunch_app_base::calendar::{date_of, day_of};
use hunch_app_base::{Consent, Failure, Result};
use hunch_messages::{Message, message};
use hunch_wordle::{GamePosition, RowEdit};
use jiff::civil::Date;
use serde::Deserialize;
use ts_rs::TS;

use crate::advice::help::ALL_STEPS;
use crate::game::doubts::Doubts;
use crate::game::kept::KeptGame;
use crate::game::view::WordleView;
use crate::game::{Game, Owner, Rules};
use crate::screens::{Screen, Screens};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GameEdit {
    /// What the player was asked to check is right: the picture's language, its doubtful tiles, or the colours.
    Confirm,
    /// No row so far has a slip.
    Trust,
    /// The player means this game, though it was left on another day.
    Keep,
    Day {
        date: String,
    },
    Rules {
        rules: Rules,
    },
    /// Whether the game is to count in the stats.
    Counts {
        counts: bool,
    },
    /// Uncovers one more step of help. The page names the step that it offered, so a repeated call uncovers nothing.
    Nudge {
        step: usize,
    },
    /// Uncovers all the help.
    Reveal,
    Undo,
    Clear,
    #[serde(untagged)]
    Rows(RowEdit),
}

impl Screens {
    pub fn edit(&self, screen: Screen, edit: GameEdit, consent: Consent) -> Result<WordleView> {
        let today = self.parts.calendar.today();
        self.change(screen, |kept| {
            match edit {
                GameEdit::Nudge { step } if step == kept.uncovered && step < ALL_STEPS => kept.uncovered += 1,
                GameEdit::Nudge { .. } => return Err(Failure::OutOfTurn),
                GameEdit::Reveal => kept.uncovered = ALL_STEPS,
                GameEdit::Rules { rules } => self.set_rules(screen, kept, rules),
                GameEdit::Rows(edit) if screen == Screen::Practice => {
                    self.play_practice(kept, &edit, consent)?
                }
                // A practice game is real play, so none of it can be changed or taken back.
                _ if screen == Screen::Practice => return Err(Failure::OutOfTurn),
                GameEdit::Rows(edit) => self.edit_rows(screen, kept, &edit, consent)?,
                GameEdit::Confirm => kept.now = self.confirmed(screen, &kept.now),
                GameEdit::Trust => kept.now.rows_checked = kept.now.rows.guesses().len(),
                GameEdit::Keep => kept.touched_on = today,
                GameEdit::Day { .. } | GameEdit::Counts { .. } if screen == Screen::Friend => {
                    return Err(Failure::OutOfTurn);
                }
                GameEdit::Day { date } => {
                    kept.step_to(Game { day: Some(self.day_of(&date)?), ..kept.now.clone() }, today)
                }
                GameEdit::Counts { counts } => {
                    kept.now.owner = if counts { Owner::Player } else { Owner::Nobody }
                }
                GameEdit::Undo => kept.undo(today).then_some(()).ok_or(Failure::OutOfTurn)?,
                GameEdit::Clear => kept.step_to(self.room_for_a_new_game(screen, kept, consent)?, today),
            }
            Ok(())
        })
    }

    fn edit_rows(&self, screen: Screen, kept: &mut KeptGame, edit: &RowEdit, consent: Consent) -> Result<()> {
        let today = self.parts.calendar.today();
        if screen == Screen::Solve && kept.is_left_over(today) {
            return Err(Failure::input(message!("board-left-over")));
        }
        let mut next = self.edited(screen, &kept.now, edit, consent)?;
        if screen == Screen::Solve && next.rows.is_empty() {
            next = kept.blank();
        } else if screen == Screen::Solve && kept.now.rows.is_empty() {
            // Whoever asks for help from the first word on is playing today's game.
            next.day = next.day.or(Some(today));
        }
        self.note_followed_advice(screen, &next);
        kept.step_to(next, today);
        Ok(())
    }

    pub(super) fn edited(
        &self,
        screen: Screen,
        game: &Game,
        edit: &RowEdit,
        consent: Consent,
    ) -> Result<Game> {
        let start = game.start(&self.parts);
        let position = game.rows.position(&start);
        let mut rows = game.rows.clone();
        // To type the next word is to say that the colours on show are right.
        if screen == Screen::Solve
            && matches!(*edit, RowEdit::Write { row, .. } if row == rows.guesses().len())
        {
            rows = rows.with_starting_colours(&start, &game.lines_to_colour(&position));
        }
        let rows = rows.edited(edit, &start).map_err(Failure::input)?;
        self.require_known_word(game, edit, consent)?;
        Ok(Game {
            colouring: if screen == Screen::Solve {
                colouring_after(game, &position, edit)
            } else {
                Vec::new()
            },
            rows_checked: game.rows_checked.min(changed_row(edit).unwrap_or(rows.guesses().len())),
            doubts: game.doubts.after(edit, rows.guesses().len()),
            other_reading: None,
            rows,
            ..game.clone()
        })
    }

    /// A word that Hunch does not know may be a typing mistake, so the player is asked, once in a game.
    fn require_known_word(&self, game: &Game, edit: &RowEdit, consent: Consent) -> Result<()> {
        let (RowEdit::Write { word, .. } | RowEdit::Answer { word, .. }) = edit else { return Ok(()) };
        let Ok(word) = self.parts.words.typed(word) else { return Ok(()) };
        let is_in_the_game =
            game.rows.guesses().contains(&word) || game.answers(self.parts.format()).contains(&Some(word));
        if is_in_the_game || self.parts.words.every_word().accepts(word) {
            return Ok(());
        }
        let question = message!("ask-unknown-word", word = self.parts.words.capitals(word));
        consent.require(question, message!("ask-unknown-word-yes"), message!("ask-unknown-word-no"))
    }

    fn confirmed(&self, screen: Screen, game: &Game) -> Game {
        let mut next = game.clone();
        if next.other_reading.take().is_none() {
            next.doubts = Doubts::default();
        }
        if screen == Screen::Solve {
            let start = game.start(&self.parts);
            next.rows =
                game.rows.with_starting_colours(&start, &game.lines_to_colour(&game.rows.position(&start)));
            next.colouring.clear();
        }
        next
    }

    /// Solve and Practice remember the rules for their next games. A practice game under way keeps its own.
    fn set_rules(&self, screen: Screen, kept: &mut KeptGame, rules: Rules) {
        // No game of several boards has a hard mode.
        let rules = Rules { hard: rules.hard && self.parts.format().boards() == 1, ..rules };
        match screen {
            Screen::Practice => {
                kept.usual_rules.hard = rules.hard;
                kept.now.rules.hard = if kept.now.rows.is_empty() { rules.hard } else { kept.now.rules.hard };
            }
            Screen::Solve => {
                // A mode that only this game's shared result gave is not the player's choice.
                let hard = if rules.hard == kept.now.rules.hard { kept.usual_rules.hard } else { rules.hard };
                (kept.now.rules, kept.usual_rules) = (rules, Rules { hard, ..rules });
            }
            Screen::Review | Screen::Friend => kept.now.rules = rules,
        }
    }

    pub(super) fn note_followed_advice(&self, screen: Screen, game: &Game) {
        if let Some(words) =
            self.adviser.followed_by(&game.rows.guesses()).filter(|_| screen == Screen::Solve)
        {
            self.followed.record(game.day.unwrap_or(self.parts.calendar.today()), words);
        }
    }

    fn day_of(&self, date: &str) -> Result<u32> {
        let date: Date = date.parse().map_err(|_| Failure::input(message!("date-incomplete")))?;
        let day = day_of(date).filter(|&day| day <= self.parts.calendar.today());
        day.ok_or_else(|| Failure::input(message!("date-out-of-range", first = Message::date(date_of(0)))))
    }
}

/// The lines stay the same for as long as the player taps among them.
fn colouring_after(game: &Game, position: &GamePosition, edit: &RowEdit) -> Vec<(usize, usize)> {
    let (RowEdit::Paint { board, row, .. } | RowEdit::Tick { board, row }) = *edit else { return Vec::new() };
    let lines = game.lines_to_colour(position);
    if lines.contains(&(board, row)) { lines } else { game.lines_of_row(position, row) }
}

fn changed_row(edit: &RowEdit) -> Option<usize> {
    match *edit {
        RowEdit::Write { row, .. }
        | RowEdit::Paint { row, .. }
        | RowEdit::Recolour { row, .. }
        | RowEdit::Tick { row, .. }
        | RowEdit::Remove { row } => Some(row),
        RowEdit::Unwrite | RowEdit::Answer { .. } => None,
    }
}
