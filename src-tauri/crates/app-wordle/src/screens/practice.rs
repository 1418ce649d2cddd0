//! Practice games. The hidden words stay in Rust until the game is over.

use hunch_app_base::{Consent, Failure, Result};
use hunch_messages::message;
use hunch_wordle::{RowEdit, Rows};
use rand::seq::SliceRandom;

use crate::game::kept::KeptGame;
use crate::game::view::WordleView;
use crate::game::{Answers, Game, Owner, Rules};
use crate::history::past_game::PastWordle;
use crate::screens::{Screen, Screens};

impl Screens {
    /// A game that has been begun and is left counts as lost.
    pub fn new_practice(&self, consent: Consent) -> Result<WordleView> {
        let (format, mut given_up) = (self.parts.format(), Vec::new());
        let view = self.change(Screen::Practice, |kept| {
            let game = &mut kept.now;
            if !game.rows.is_empty() && !game.is_over(format) {
                consent.require(
                    message!("ask-give-up"),
                    message!("ask-give-up-yes"),
                    message!("ask-give-up-no"),
                )?;
                self.count_practice(game);
                given_up.extend(
                    game.answers(format)
                        .into_iter()
                        .flatten()
                        .filter(|word| !game.rows.guesses().contains(word)),
                );
            }
            self.deal(kept)
        })?;
        Ok(WordleView { given_up, ..view })
    }

    /// A game with no guess yet takes the chosen kind of words at once.
    pub(crate) fn deal_again_if_not_begun(&self) {
        self.kept(Screen::Practice).with(|kept| {
            if kept.now.rows.is_empty() {
                kept.start_with(Game::default());
            }
        });
    }

    pub(super) fn deal(&self, kept: &mut KeptGame) -> Result<()> {
        let mut words = self.parts.words.for_practice(self.parts.settings.get().practice_easy);
        let (format, needed) = (self.parts.format(), self.parts.format().boards());
        if words.len() < needed {
            return Err(Failure::unavailable(message!(
                "practice-too-few-words",
                format = format.name(),
                needed
            )));
        }
        let hidden = words.partial_shuffle(&mut *self.rng.lock(), needed).0.into();
        let rules = Rules { answers: Answers::Classic, ..kept.usual_rules };
        kept.start_with(Game {
            rows: Rows::against(hidden),
            rules,
            owner: Owner::Practice,
            ..Game::default()
        });
        Ok(())
    }

    /// The page names the row that it was typing in, so a repeated call plays only once.
    pub(super) fn play_practice(&self, kept: &mut KeptGame, edit: &RowEdit, consent: Consent) -> Result<()> {
        if !matches!(*edit, RowEdit::Write { row, .. } if row == kept.now.rows.guesses().len()) {
            return Err(Failure::OutOfTurn);
        }
        let mut next = self.edited(Screen::Practice, &kept.now, edit, consent)?;
        if next.is_over(self.parts.format()) {
            self.count_practice(&mut next);
        }
        kept.start_with(next);
        Ok(())
    }

    fn count_practice(&self, game: &mut Game) {
        let (store, today) = (&self.parts.store, self.parts.calendar.today());
        game.day = Some(today);
        game.stored = store
            .or_report(store.save_wordle(&PastWordle::of(game, today, self.parts.words.variant())).map(Some));
        if let Ok(played) = game.played(&self.parts) {
            self.reviewer.score(game.clone(), played);
        }
    }
}
