//! What a screen shows of its game, and how much help comes with it.

use hunch_app_base::calendar::date_of;
use hunch_app_base::{Failure, Result, next_turn};
use hunch_messages::message;
use hunch_wordle::solver::Effort;
use hunch_wordle::{GamePosition, IllegalGuess, Position};

use crate::advice::guesses::GuessView;
use crate::advice::help::{ALL_STEPS, Help, WordCheck, possible_words};
use crate::game::kept::KeptGame;
use crate::game::stage::{Stage, Suspect};
use crate::game::view::{BoardView, WordleView, broken_rule, key_colours};
use crate::game::{Game, Line};
use crate::history::counting::is_counted;
use crate::screens::{Screen, Screens};
use crate::variant::parts::ScreenParts;
use crate::variant::settings::HelpChoice;
use crate::variant::words::Listed;

impl Screens {
    pub fn open(&self, screen: Screen) -> Result<WordleView> {
        self.change(screen, |_| Ok(()))
    }

    pub fn search_deeper(&self, screen: Screen) -> WordleView {
        self.kept(screen).look(|kept| self.view(screen, kept, Effort::Deep))
    }

    pub fn all_words(&self, screen: Screen) -> Result<Vec<Listed>> {
        Ok(possible_words(&self.parts.words, &self.uncovered_board(screen)?, usize::MAX))
    }

    pub fn compare_word(&self, screen: Screen, typed: &str) -> Result<GuessView> {
        let (board, word) = (self.uncovered_board(screen)?, self.parts.words.typed(typed)?);
        board.check(word).map_err(Failure::input)?;
        // The board takes any word that the player vouches for, but a slip of the finger must not be rated.
        if self.parts.words.is_english() && !self.parts.words.every_word().accepts(word) {
            return Err(Failure::input(IllegalGuess::Unknown(word)));
        }
        self.adviser.rate(&board, word)
    }

    pub fn check_word(&self, screen: Screen, typed: &str) -> Result<WordCheck> {
        Ok(WordCheck::new(&self.only_board(&self.game(screen))?, self.parts.words.typed(typed)?))
    }

    /// Changes a screen's game, and draws it.
    pub(super) fn change(
        &self,
        screen: Screen,
        work: impl FnOnce(&mut KeptGame) -> Result<()>,
    ) -> Result<WordleView> {
        self.kept(screen).with(|kept| {
            self.prepare(screen, kept)?;
            work(kept)?;
            Ok(self.view(screen, kept, Effort::Standard))
        })
    }

    /// Gives the screen the game that it should have by now.
    fn prepare(&self, screen: Screen, kept: &mut KeptGame) -> Result<()> {
        let today = self.parts.calendar.today();
        match screen {
            // The stats have it, so nothing is lost and nothing need be asked.
            Screen::Solve if kept.is_left_over(today) && is_counted(&self.parts, &kept.now) => {
                kept.step_to(kept.blank(), today)
            }
            Screen::Practice if kept.now.rows.answer(0).is_none() => self.deal(kept)?,
            Screen::Friend => {
                let (blank, format) = (self.friends_blank_game()?, self.parts.format());
                if (kept.now.day, kept.now.answers(format)) != (blank.day, blank.answers(format)) {
                    kept.start_with(blank);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Draws the game, and starts the search for it in place of any earlier one.
    pub(super) fn view(&self, screen: Screen, kept: &KeptGame, effort: Effort) -> WordleView {
        self.stop_searching();
        let (game, turn) = (&kept.now, next_turn());
        let start = game.start(&self.parts);
        let position = game.rows.position(&start);
        let stage = self.stage(screen, kept, &position);
        let lines = lines(screen, game, &position);
        let starting = if screen == Screen::Solve { &lines[..] } else { &[] };
        let shows_words = stage.has_advice() && !game.rows.is_empty();
        let stored = game.stored.and_then(|id| self.parts.store.wordle(id).ok());
        let view = WordleView {
            turn,
            guesses: game.rows.guesses(),
            boards: BoardView::all(game, &start, &position, starting, shows_words),
            waiting: game.rows.waiting().iter().map(|feedback| feedback.colours()).collect(),
            keys: key_colours(&position),
            doubts: game.doubts.clone(),
            guessed_words: game.guessed_words.clone(),
            broken_rule: broken_rule(&start, &position),
            date: game.day.map(|day| date_of(day).to_string()),
            today: date_of(self.parts.calendar.today()).to_string(),
            rules: game.rules,
            usual_rules: kept.usual_rules,
            owner: game.owner,
            corrects: stored.map(|past| {
                message!("game-corrects", date = past.date(), result = past.described(&self.parts.words))
            }),
            can_undo: kept.can_undo(),
            given_up: Vec::new(),
            lines,
            stage,
        };
        if view.stage.has_advice() {
            self.adviser.advise(turn, position, effort);
            self.keep_openers_current(game, &start);
        }
        view
    }

    fn keep_openers_current(&self, game: &Game, start: &GamePosition) {
        let ScreenParts { calendar, openers, past_answers, words, .. } = &self.parts;
        let is_todays = game.day.is_none_or(|day| day == calendar.today());
        // While answers are being fetched, a search would be out of date before it had ended.
        if game.follows_history(&self.parts) && is_todays && !past_answers.is_updating() {
            openers.keep_current(&start.boards()[0], &words.history());
        }
    }

    pub(super) fn stage(&self, screen: Screen, kept: &KeptGame, position: &GamePosition) -> Stage {
        let game = &kept.now;
        if screen == Screen::Solve && kept.is_left_over(self.parts.calendar.today()) {
            let date = date_of(game.day.unwrap_or(kept.touched_on)).to_string();
            return Stage::LeftOver { date, is_over: game.is_over(self.parts.format()) };
        } else if let Some(stage) = Stage::of_picture(game) {
            return stage;
        } else if screen == Screen::Solve && !game.rows.uncoloured(position).is_empty() {
            return Stage::Colouring;
        }
        let stage = Stage::of_rows(&self.parts, game, position)
            .unwrap_or_else(|| self.open_stage(screen, kept, position));
        // On the way to green a tile is yellow, which often fits no word. So while the player is tapping,
        // one board shows only good news, and several boards wait for Done.
        let is_good_news = match &stage {
            Stage::Open { help, suspect } => suspect.is_none() && !matches!(help, Some(Help::NotChosen)),
            Stage::NeedsWords { .. } | Stage::NeedsDay { .. } | Stage::Finished { .. } => true,
            _ => false,
        };
        if game.colouring.is_empty() || (is_good_news && position.only_board().is_some()) {
            stage
        } else {
            Stage::Colouring
        }
    }

    fn open_stage(&self, screen: Screen, kept: &KeptGame, position: &GamePosition) -> Stage {
        if matches!(screen, Screen::Review | Screen::Friend) {
            return Stage::Open { help: None, suspect: None };
        }
        let steps = self.steps(screen, kept);
        let suspect =
            (screen == Screen::Solve).then(|| Suspect::of(&kept.now, position, steps == Some(ALL_STEPS)));
        Stage::Open { help: Help::new(&self.parts.words, position, steps), suspect: suspect.flatten() }
    }

    /// How many steps of help are uncovered. `None` if the player must be asked first.
    fn steps(&self, screen: Screen, kept: &KeptGame) -> Option<usize> {
        match self.parts.settings.get().help {
            _ if screen != Screen::Solve => Some(kept.uncovered),
            // An opener spoils nothing.
            _ if kept.now.rows.is_empty() => Some(ALL_STEPS),
            Some(HelpChoice::BestGuess) => Some(ALL_STEPS),
            Some(HelpChoice::Nudges) => Some(kept.uncovered),
            None => None,
        }
    }

    fn only_board(&self, game: &Game) -> Result<Position> {
        game.rows.position(&game.start(&self.parts)).only_board().cloned().ok_or(Failure::OutOfTurn)
    }

    /// The board, for requests that would give it away and so need it uncovered.
    fn uncovered_board(&self, screen: Screen) -> Result<Position> {
        let steps = self.kept(screen).look(|kept| self.steps(screen, kept));
        let board = self.only_board(&self.game(screen))?;
        if steps == Some(ALL_STEPS) && board.count() > 0 { Ok(board) } else { Err(Failure::OutOfTurn) }
    }
}

fn lines(screen: Screen, game: &Game, position: &GamePosition) -> Vec<Line> {
    match (screen, game.rows.guesses().len().checked_sub(1)) {
        (Screen::Solve, _) => game.lines_to_colour(position),
        // The player only has to tick the boards that the last word solved.
        (Screen::Review, Some(last)) if game.answers(position.format()).contains(&None) => {
            game.lines_of_row(position, last)
        }
        _ => Vec::new(),
    }
}
