//! Puts a picture or a shared result on a screen's board, as one step of Undo.

use hunch_app_base::calendar::date_of;
use hunch_app_base::{Consent, Failure, Result};
use hunch_messages::{Message, message};
use hunch_wordle::{Grid, likely_guesses};

use crate::game::kept::KeptGame;
use crate::game::view::WordleView;
use crate::game::{Game, Rules};
use crate::screens::{Screen, Screens};
use crate::shared::{Pictured, Shared};

impl Screens {
    pub(crate) fn fill(&self, screen: Screen, shared: Shared, consent: Consent) -> Result<WordleView> {
        let format = self.parts.format();
        if screen == Screen::Practice {
            return Err(Failure::OutOfTurn);
        } else if format.boards() > 1 {
            let name = format.name();
            return Err(Failure::input(message!("fill-several-boards", name)));
        }
        let view = self.change(screen, |kept| {
            let next = match shared {
                Shared::Picture { pictured, other } => Game {
                    other_reading: other.filter(|_| screen != Screen::Friend),
                    ..self.with_picture(screen, kept, pictured, consent)?
                },
                Shared::Text(text) => {
                    let grid = Grid::read(&text, self.parts.words.is_english()).map_err(Failure::input)?;
                    self.with_result(screen, kept, &grid, consent)?
                }
            };
            self.note_followed_advice(screen, &next);
            kept.step_to(next, self.parts.calendar.today());
            Ok(())
        })?;
        // The board that has been filled must be what the screen shows.
        match screen {
            Screen::Review => drop(self.reviewer.close()),
            Screen::Friend => drop(self.reviewer.close_friend()),
            _ => {}
        }
        Ok(view)
    }

    /// A picture is of the game on the board if it goes on from that game's rows. Otherwise it is of a new one.
    fn with_picture(
        &self,
        screen: Screen,
        kept: &KeptGame,
        pictured: Pictured,
        consent: Consent,
    ) -> Result<Game> {
        let (game, clues, today) = (&kept.now, pictured.clues(), self.parts.calendar.today());
        let is_pictured = |(row, guess): (usize, _)| {
            clues.get(row).is_some_and(|clue| {
                clue.guess == guess && game.rows.colours(0, row).is_none_or(|own| own == clue.feedback)
            })
        };
        let is_waited_for = clues
            .iter()
            .skip(game.rows.guesses().len())
            .zip(game.rows.waiting())
            .all(|(clue, own)| clue.feedback == *own);
        let is_same_game = !(screen == Screen::Solve && kept.is_left_over(today))
            && game.rows.guesses().into_iter().enumerate().all(is_pictured)
            && is_waited_for;
        let base = if is_same_game { game.clone() } else { self.room_for_a_new_game(screen, kept, consent)? };
        let mut next = Game {
            rows: base.rows.replaced_by(&clues),
            doubts: pictured.doubts,
            colouring: Vec::new(),
            ..base
        };
        // A game that still needs help is today's. A finished one can be from any day, so Hunch will ask.
        if screen == Screen::Solve && !next.is_over(self.parts.format()) {
            next.day = next.day.or(Some(today));
        }
        Ok(next)
    }

    /// A result colours the words on the board, unless those are a game of their own with other colours.
    fn with_result(&self, screen: Screen, kept: &KeptGame, grid: &Grid, consent: Consent) -> Result<Game> {
        let (game, today) = (&kept.now, self.parts.calendar.today());
        let day = grid.puzzle.filter(|&puzzle| puzzle <= today);
        if screen == Screen::Friend {
            return self.with_friends_result(game, grid);
        }
        let colours = (0..game.rows.guesses().len()).map(|row| game.rows.colours(0, row));
        let has_other_colours =
            colours.enumerate().any(|(row, own)| own.is_some() && own.as_ref() != grid.rows.get(row));
        let is_another_game = if screen == Screen::Solve && kept.is_left_over(today) {
            day.is_none() || day != game.day
        } else {
            game.is_over(self.parts.format())
                && has_other_colours
                && day.zip(game.day).is_some_and(|(day, own)| day != own)
        };
        let base =
            if is_another_game { self.room_for_a_new_game(screen, kept, consent)? } else { game.clone() };
        Ok(Game { day: day.or(base.day), ..coloured_by(&base, grid)? })
    }

    /// A friend's result has no letters, so Hunch puts likely words to it, unless the words are there already.
    fn with_friends_result(&self, game: &Game, grid: &Grid) -> Result<Game> {
        if let Some((theirs, own)) = grid.puzzle.zip(game.day).filter(|(theirs, own)| theirs != own) {
            let (theirs, own) = (Message::date(date_of(theirs)), Message::date(date_of(own)));
            return Err(Failure::input(message!("fill-other-day", theirs, own)));
        } else if !game.rows.is_empty() && game.guessed_words.is_empty() {
            return coloured_by(game, grid);
        }
        let blank = coloured_by(&self.friends_blank_game()?, grid)?;
        let answer = blank.rows.answer(0).ok_or(Failure::OutOfTurn)?;
        let clues =
            likely_guesses(&blank.start(&self.parts).boards()[0], &grid.rows, answer).map_err(|row| {
                let answer = self.parts.words.capitals(answer);
                Failure::input(message!("fill-impossible-row", row = row + 1, answer))
            })?;
        let guessed_words = clues.iter().filter(|clue| !clue.wins()).map(|clue| clue.guess).collect();
        Ok(Game { rows: blank.rows.replaced_by(&clues), guessed_words, ..blank })
    }
}

/// The game with a result's colours and its mode.
fn coloured_by(game: &Game, grid: &Grid) -> Result<Game> {
    Ok(Game {
        rows: game.rows.coloured_by(&grid.rows).map_err(Failure::input)?,
        rules: Rules { hard: grid.hard.unwrap_or(game.rules.hard), ..game.rules },
        doubts: game.doubts.of_letters(),
        colouring: Vec::new(),
        other_reading: None,
        ..game.clone()
    })
}
