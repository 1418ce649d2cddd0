//! The screens of one variant. Four of them have a board, and each of those keeps a game.

pub mod edits;
mod filling;
mod looking;
mod practice;
mod reviewing;

use std::sync::Arc;

use hunch_app_base::{Consent, Dialogs, Result, Updates};
use hunch_messages::message;
use hunch_store::Document;
use parking_lot::Mutex;
use rand::rngs::StdRng;
use serde::Deserialize;
use ts_rs::TS;

use crate::advice::Adviser;
use crate::advice::followed::FollowedAdvice;
use crate::find::Finder;
use crate::game::kept::KeptGame;
use crate::game::{Game, Owner};
use crate::history::counting::is_counted;
use crate::review::Reviewer;
use crate::update::WordleUpdate;
use crate::variant::parts::ScreenParts;

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Screen {
    /// A game that is being played elsewhere, and gets help.
    Solve,
    /// A game against hidden words.
    Practice,
    /// A game that has been played, and is entered to be reviewed.
    Review,
    /// A friend's game against the answers of the review on show.
    Friend,
}

/// Not for display: the names that the screens' games are stored under, in the order of [`Screen`].
const DOCUMENTS: [&str; 4] = ["board", "practice", "game to review", "friend's game"];

pub struct Screens {
    pub finder: Finder,
    pub reviewer: Reviewer,
    pub(crate) parts: ScreenParts,
    /// In the order of [`Screen`].
    games: [Document<KeptGame>; 4],
    adviser: Adviser,
    followed: FollowedAdvice,
    rng: Arc<Mutex<StdRng>>,
}

impl Screens {
    pub(crate) fn new(
        parts: ScreenParts,
        dialogs: &Dialogs,
        updates: &Updates<WordleUpdate>,
        rng: &Arc<Mutex<StdRng>>,
    ) -> Self {
        Self {
            finder: Finder::new(parts.clone(), dialogs.clone()),
            reviewer: Reviewer::new(parts.clone(), updates.of(WordleUpdate::Review)),
            games: DOCUMENTS.map(|name| parts.document(name)),
            adviser: Adviser::new(updates.of(WordleUpdate::Advice)),
            followed: FollowedAdvice::new(&parts),
            rng: rng.clone(),
            parts,
        }
    }

    pub(crate) fn kept(&self, screen: Screen) -> &Document<KeptGame> {
        &self.games[screen as usize]
    }

    pub(crate) fn game(&self, screen: Screen) -> Game {
        self.kept(screen).look(|kept| kept.now.clone())
    }

    pub fn stop_searching(&self) {
        self.adviser.stop();
    }

    /// Ends the work whose results the page would take for another variant's.
    pub(crate) fn close(&self) {
        self.stop_searching();
        self.reviewer.close();
    }

    /// A blank game to take the place of a screen's. If that is finished and not counted, the player must agree.
    fn room_for_a_new_game(&self, screen: Screen, kept: &KeptGame, consent: Consent) -> Result<Game> {
        let game = &kept.now;
        if game.owner == Owner::Player && game.is_over(self.parts.format()) && !is_counted(&self.parts, game)
        {
            let question = match game.stored {
                Some(_) => {
                    message!("ask-clear-correction")
                }
                None => {
                    message!("ask-clear-finished")
                }
            };
            consent.require(question, message!("ask-clear-yes"), message!("ask-keep"))?;
        }
        if screen == Screen::Friend { self.friends_blank_game() } else { Ok(kept.blank()) }
    }
}
