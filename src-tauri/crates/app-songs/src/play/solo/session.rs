//! A game of one player, as the runner's mode.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use hunch_app_base::{Failure, Result, next_turn};
use hunch_quiz::game::solo::{Game, Intent, Mode};
use hunch_quiz::game::{Dealt, Outcome};

use crate::play::clip_view::Showing;
use crate::play::refused;
use crate::play::runner::{Context, GameMode};
use crate::play::solo::daily::DailyResult;
use crate::play::solo::records::Records;
use crate::play::solo::saved::{SavedGame, SavedGames, Slot};
use crate::play::solo::screen::{Ending, GameScreen, pictures_of};
use crate::play::solo::stickers::Stickers;

/// Each names the round that the player saw when it was made.
pub enum Move {
    Act(u32, Intent),
    /// Stops the countdown, while the music plays on.
    KeepAnswerUp(u32),
    ToggleBan(u32),
    OpenLink(u32),
}

/// What solo games keep in the store.
pub struct SoloDocuments {
    pub games: SavedGames,
    pub stickers: Stickers,
    pub records: Records,
}

pub struct Session {
    game: Game,
    /// What is stored of it. Its rounds are brought up to date when it is saved.
    saved: SavedGame,
    documents: Arc<SoloDocuments>,
    ending: Option<Ending>,
}

impl Session {
    pub fn new(saved: SavedGame, documents: Arc<SoloDocuments>) -> Result<Self> {
        let game = Game::new(saved.plan.rules.clone(), saved.played.clone()).map_err(refused)?;
        Ok(Self { game: game.with_first_card(saved.first_card.clone()), saved, documents, ending: None })
    }

    fn mode(&self) -> Mode {
        self.game.rules().mode
    }

    fn act(&mut self, intent: Intent, context: &mut Context) -> Result<()> {
        self.note_progress(context);
        let (question, corrects_year) = (self.game.question(), matches!(intent, Intent::CorrectYear(_)));
        let is_another_answer = |name: &str| context.jukebox.is_another_answer(question, name);
        let cue = self.game.act(intent, context.now(), &is_another_answer).map_err(refused)?;
        context.jukebox.apply_cue(cue);
        if self.game.is_answer_up() {
            self.record(context);
        }
        if let Some(year) =
            self.game.played().last().and_then(|last| last.answer.year).filter(|_| corrects_year)
        {
            context.jukebox.remember_year(year);
        }
        Ok(())
    }

    fn note_progress(&mut self, context: &Context) {
        if let Some((loaded, progress)) = context.jukebox.current().zip(self.game.progress(context.now())) {
            self.saved.round = Some((loaded.entry.identity, progress));
        }
    }

    /// Keeps the round whose answer is up. Doing so again changes nothing, unless the round has been claimed.
    fn record(&mut self, Context { jukebox, parts, .. }: &mut Context) {
        let Some(played) = self.game.played().last() else { return };
        let is_for_children = self.mode() == Mode::Children;
        // The stats measure how well the player names songs, which these two modes do not test.
        let counts_in_stats = !is_for_children && self.mode() != Mode::Timeline;
        jukebox.record(&played.answer, parts.calendar.today(), counts_in_stats);
        if self.saved.round.take().is_none() {
            return;
        }
        self.saved.links.push(jukebox.current().and_then(|loaded| loaded.shop_link()));
        if let Some((won, squares)) = self.game.daily_result() {
            parts.store.or_report(parts.store.record_daily(
                self.saved.day,
                &self.saved.plan.lists,
                won,
                &squares,
            ));
        }
        if is_for_children {
            self.documents.stickers.award(self.game.played());
        }
    }

    fn open_link(&mut self, round: u32, context: &mut Context) -> Result<()> {
        let link = (round as usize).checked_sub(1).and_then(|at| self.saved.links.get(at)?.as_ref());
        let (_, address) = link.ok_or(Failure::OutOfTurn)?;
        context.parts.dialogs.open_link(address)?;
        // The player is about to look at another window.
        self.hold(context);
        Ok(())
    }

    fn end(&mut self, Context { jukebox, parts, .. }: &mut Context) {
        self.game.stop();
        let shortage = jukebox.shortage();
        let outcomes = self.game.played().iter().map(|played| played.answer.outcome);
        let row = Some(self.game.row()).filter(|row| !row.is_empty());
        self.ending = Some(Ending {
            row: row.map(|row| self.documents.records.finished(&self.saved.plan, &row, self.saved.record)),
            named: outcomes.clone().filter(|&outcome| outcome == Outcome::Right).count(),
            counted: outcomes.filter(|&outcome| outcome != Outcome::Left).count(),
            is_offline: shortage.is_some_and(|shortage| shortage.is_offline),
            is_a_setting: shortage.is_some_and(|shortage| shortage.is_a_setting),
            problem: shortage.map(|shortage| shortage.message.clone()),
            not_found: jukebox.not_found().into(),
            daily: DailyResult::of(&parts.store, self.saved.day).filter(|_| self.mode() == Mode::Daily),
        });
        jukebox.unload();
    }
}

impl GameMode for Session {
    type Move = Move;
    type Screen = GameScreen;
    type Event = Infallible;

    fn needs_song(&self) -> bool {
        self.game.needs_song()
    }

    fn songs_to_come(&self) -> u32 {
        self.game.songs_to_come()
    }

    fn has_choices(&self) -> bool {
        self.mode().has_choices()
    }

    fn begin(&mut self, dealt: Dealt, context: &mut Context) {
        let (store, now) = (&context.parts.store, context.now());
        let key = context.jukebox.current().map(|loaded| loaded.entry.key);
        // The Daily's tries stay spent, even if another song has to stand in for the one that they were spent on.
        let is_daily = self.mode() == Mode::Daily;
        let begun = self
            .saved
            .round
            .take()
            .filter(|(song, _)| is_daily || store.or_report(store.key_of(*song)) == key);
        let cue = self.game.begin(dealt, begun.map(|(_, progress)| progress), now, context.jukebox.rng());
        context.jukebox.apply_cue(cue);
    }

    fn play(&mut self, action: Move, context: &mut Context) -> Result<()> {
        let (number, language) = (self.game.number(), context.parts.language.get());
        self.game.set_language(language);
        match action {
            Move::Act(round, intent) if round == number => self.act(intent, context),
            // Exit still applies if a new round has begun since the player asked for it.
            Move::Act(round, intent) if round < number && intent.says_exit(language) => {
                self.act(Intent::Exit, context)
            }
            Move::KeepAnswerUp(round) if round == number => {
                self.game.keep_answer_up(context.now());
                Ok(())
            }
            Move::ToggleBan(round) if round == number && self.game.is_answer_up() => {
                // The player needs time to take it back.
                self.game.keep_answer_up(context.now());
                context.jukebox.toggle_ban()
            }
            Move::OpenLink(round) => self.open_link(round, context),
            Move::Act(..) | Move::KeepAnswerUp(_) | Move::ToggleBan(_) => Err(Failure::OutOfTurn),
        }
    }

    fn hold(&mut self, context: &mut Context) {
        // Between rounds and on the summary there is nothing to hold.
        let _ = self.act(Intent::Hold, context);
    }

    fn set_silent(&mut self, is_silent: bool, now: Duration) {
        self.game.set_silent(is_silent, now);
    }

    fn time_left(&self, now: Duration) -> Option<Duration> {
        self.game.countdown(now)
    }

    fn catch_up(&mut self, context: &mut Context) {
        if self.game.countdown(context.now()) == Some(Duration::ZERO) {
            let _ = self.act(Intent::Next, context);
        }
        if self.ending.is_none() && (self.game.is_over() || context.jukebox.shortage().is_some()) {
            self.end(context);
        }
    }

    fn save(&mut self, context: &mut Context) {
        self.note_progress(context);
        self.saved.played = self.game.played().into();
        self.saved.first_card = self.game.first_card().cloned();
        if self.mode() == Mode::Timeline {
            self.documents.records.set(&self.saved.plan, self.saved.record.max(self.game.row().len()));
        }
        // A Daily that was left without a result stays saved, so that its tries and time are not reset.
        let is_daily_begun = self.mode() == Mode::Daily && self.saved.round.is_some();
        let is_unfinished = self.game.has_more() || is_daily_begun;
        self.documents.games.keep(Slot::of(&self.saved.choice), is_unfinished.then(|| self.saved.clone()));
    }

    fn screen(&self, context: &Context) -> GameScreen {
        let game = self.game.view(context.now());
        let is_for_children = self.mode() == Mode::Children;
        let album = || self.documents.stickers.album(self.game.played(), context.parts.language.get());
        GameScreen {
            turn: next_turn(),
            pictures: pictures_of(&game),
            stickers: if is_for_children { album() } else { Vec::new() },
            not_found: context.jukebox.not_found().len(),
            shops: self.saved.links.iter().map(|link| link.as_ref().map(|(shop, _)| shop.clone())).collect(),
            clip: Showing::at(&game.stage).and_then(|showing| context.jukebox.clip_view(showing)),
            ending: self.ending.clone(),
            game,
        }
    }
}
