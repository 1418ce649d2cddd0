//! The ways from a board to its review and the stats, and back to a board for a correction.

use hunch_app_base::{Consent, Failure, Result};
use hunch_messages::message;
use hunch_wordle::{PlayedGame, Rows};

use crate::game::stage::Stage;
use crate::game::view::WordleView;
use crate::game::{Game, Owner, Rules};
use crate::history::counting::{count, counted_as};
use crate::history::past_game::WordleId;
use crate::review::view::ReviewView;
use crate::screens::{Screen, Screens};

impl Screens {
    /// Reviews a screen's finished game. The player's own is counted in the stats too.
    pub fn review_board(&self, screen: Screen, consent: Consent) -> Result<ReviewView> {
        let (game, Stage::Finished { .. }) = self.game_and_stage(screen) else {
            return Err(Failure::unavailable(message!("review-unfinished-board")));
        };
        // A game that could not have been played is refused before it is counted.
        let played = game.played(&self.parts)?;
        if screen == Screen::Friend {
            return Ok(self.reviewer.show_friend(game, played));
        }
        let game = self.counted(screen, game, consent)?;
        if screen == Screen::Review {
            self.kept(screen).with(|kept| kept.start_with(kept.blank()));
        }
        self.show_review(game, played)
    }

    /// Counts a lost game whose answers the player does not know. It cannot be reviewed.
    pub fn count_board(&self, screen: Screen, consent: Consent) -> Result<WordleView> {
        let (game, Stage::NeedsAnswer { .. }) = self.game_and_stage(screen) else {
            return Err(Failure::OutOfTurn);
        };
        self.counted(screen, game, consent)?;
        self.open(screen)
    }

    /// Shows the review of a game in the stats. One that lacks an answer goes on Review's board to be given it.
    pub fn reopen(&self, id: WordleId, consent: Consent) -> Result<ReviewView> {
        let game = self.parts.store.wordle(id)?.as_game();
        match game.played(&self.parts) {
            Ok(played) => self.show_review(game, played),
            Err(_) => self.put_on_reviews_board(game, consent),
        }
    }

    /// Puts the game of the review on show back on Review's board.
    pub fn correct(&self, consent: Consent) -> Result<ReviewView> {
        let game = self
            .reviewer
            .own_game()
            .filter(|game| game.owner != Owner::Practice)
            .ok_or(Failure::OutOfTurn)?;
        self.put_on_reviews_board(game, consent)
    }

    pub fn delete(&self, id: WordleId, consent: Consent) -> Result<()> {
        let game = self.parts.store.wordle(id)?;
        let question =
            message!("ask-delete-game", date = game.date(), result = game.described(&self.parts.words));
        consent.require(question, message!("ask-delete-game-yes"), message!("ask-keep"))?;
        self.parts.store.delete_wordle(id)?;
        self.reviewer.close();
        Ok(())
    }

    /// Makes room for another friend's game.
    pub fn close_friend(&self) -> Result<ReviewView> {
        let blank = self.friends_blank_game()?;
        self.kept(Screen::Friend).with(|kept| kept.start_with(blank));
        Ok(self.reviewer.close_friend())
    }

    /// A friend has played the same puzzle as the review on show.
    pub(super) fn friends_blank_game(&self) -> Result<Game> {
        let own = self.reviewer.own_game().ok_or(Failure::OutOfTurn)?;
        Ok(Game {
            rows: Rows::against(own.answers(self.parts.format()).into_iter().flatten().collect()),
            rules: Rules { hard: false, ..own.rules },
            day: own.day,
            owner: Owner::Friend,
            ..Game::default()
        })
    }

    fn game_and_stage(&self, screen: Screen) -> (Game, Stage) {
        self.kept(screen).look(|kept| {
            let position = kept.now.rows.position(&kept.now.start(&self.parts));
            (kept.now.clone(), self.stage(screen, kept, &position))
        })
    }

    /// Counts the player's own game, and gives it with its place in the stats.
    fn counted(&self, screen: Screen, game: Game, consent: Consent) -> Result<Game> {
        let (Owner::Player, Some(day)) = (game.owner, game.day) else { return Ok(game) };
        let (id, earlier_day) = count(&self.parts, &game, day, consent)?;
        earlier_day
            .filter(|&earlier| earlier != day)
            .inspect(|&earlier| self.followed.copy_day(earlier, day));
        let game = Game { stored: Some(id), colouring: Vec::new(), ..game };
        // Every board that has this game shows it as it now is.
        for board in [Screen::Solve, Screen::Review] {
            self.kept(board).with(|kept| {
                if board == screen || kept.now.stored == Some(id) {
                    // Another day's game is done with once it is counted.
                    (kept.now, kept.touched_on) = (game.clone(), day);
                }
            });
        }
        Ok(game)
    }

    fn show_review(&self, mut game: Game, played: PlayedGame) -> Result<ReviewView> {
        self.parts.fill_in_luck()?;
        // A what-if can be the very game that the stats have.
        game.stored = counted_as(&self.parts, &game).map(|past| past.id).or(game.stored);
        let played = match game.day.filter(|_| game.owner != Owner::Practice) {
            Some(day) => played.with_advice(self.followed.on(day)),
            None => played,
        };
        Ok(self.reviewer.show_own(game, played))
    }

    fn put_on_reviews_board(&self, game: Game, consent: Consent) -> Result<ReviewView> {
        self.kept(Screen::Review).with(|kept| {
            self.room_for_a_new_game(Screen::Review, kept, consent)?;
            // Undo brings back a game that was half entered, but never an empty board.
            if kept.now.rows.is_empty() {
                kept.start_with(game)
            } else {
                kept.step_to(game, self.parts.calendar.today())
            }
            Ok::<(), Failure>(())
        })?;
        Ok(self.reviewer.close())
    }
}
