//! A game of one player. This file starts it, and passes it requests. It then runs as a task of its
//! own, in `session.rs`.

pub mod clock;
pub mod screen;
pub mod session;
pub mod suggestions;

use hunch_app_base::{Consent, Failure, Result};
use hunch_quiz::game::{Game, Intent, Question, Stage};
use parking_lot::Mutex;

use crate::library::browser::searchable;
use crate::play::mailbox::Mailbox;
use crate::play::solo::screen::GameScreen;
use crate::play::solo::session::{GameParts, Request, Session, Setup};
use crate::play::{Absence, refused};
use crate::queries::ListId;
use crate::supply::plan::{GameChoice, Plan};

/// Dropping this ends the game.
struct Handle {
    mailbox: Mailbox<Request, GameScreen>,
    choice: GameChoice,
    lists: Vec<ListId>,
    is_strict: bool,
}

pub struct Games {
    parts: GameParts,
    current: Mutex<Option<Handle>>,
}

impl Games {
    pub fn new(parts: GameParts) -> Self {
        Self { parts, current: Mutex::default() }
    }

    /// Starts a game in place of any other. It waits, silent, until it is opened.
    pub async fn start(&self, choice: GameChoice, consent: Consent) -> Result<()> {
        let unfinished = self.unfinished_round().await;
        let last = || self.current.lock().as_ref().map_or(GameChoice::Chosen, |last| last.choice.clone());
        let choice = if choice == GameChoice::Again { last() } else { choice };
        let GameParts { supply, settings, calendar, .. } = &self.parts;
        let prepared = supply.prepare(&choice, settings.get())?;
        let game = Game::new(prepared.plan.rules.clone()).map_err(refused)?;
        if let Some(round) = unfinished {
            let question = format!("Start a new game? The one that is in round {round} will end.");
            consent.require(question, "New game", "Keep it")?;
        }
        let (Plan { lists, rules, .. }, dealer) = supply.take(&choice, prepared);

        let (mailbox, inbox) = Mailbox::new();
        let setup = Setup { lists: lists.clone(), day: calendar.today() };
        *self.current.lock() = Some(Handle { mailbox, choice, lists, is_strict: rules.strict });
        tokio::spawn(Session::new(self.parts.clone(), setup, game, dealer).run(inbox));
        Ok(())
    }

    pub async fn open(&self) -> Result<GameScreen> {
        self.ask(Request::Return(Absence::OtherScreen)).await
    }

    /// Holds the game while its screen is out of sight.
    pub fn leave(&self) {
        self.tell(Request::Leave(Absence::OtherScreen));
    }

    pub fn set_suspended(&self, is_suspended: bool) {
        self.tell(if is_suspended { Request::Leave } else { Request::Return }(Absence::AppSuspended));
    }

    pub async fn act(&self, round: u32, intent: Intent) -> Result<GameScreen> {
        self.ask(Request::Act(round, intent)).await
    }

    pub async fn keep_answer_up(&self, round: u32) -> Result<GameScreen> {
        self.ask(Request::KeepAnswerUp(round)).await
    }

    pub async fn ban(&self, round: u32) -> Result<GameScreen> {
        self.ask(Request::Ban(round)).await
    }

    pub async fn open_link(&self, round: u32) -> Result<GameScreen> {
        self.ask(Request::OpenLink(round)).await
    }

    /// Titles to choose from while a snippet's title is being typed.
    pub async fn suggest(&self, text: &str) -> Result<Vec<String>> {
        let text = searchable(text)?;
        let game = self.ask(Request::Look).await?.game;
        let is_due = game.mode.has_snippets()
            && matches!(game.stage, Stage::Guessing { question: Question::Title, .. });
        let current = self.current.lock().as_ref().map(|game| (game.lists.clone(), game.is_strict));
        let (lists, is_strict) = current.filter(|_| is_due).ok_or(Failure::OutOfTurn)?;
        suggestions::titles(&self.parts.store, &lists, text, is_strict)
    }

    pub async fn unfinished_round(&self) -> Option<u32> {
        let game = self.ask(Request::Look).await.ok()?.game;
        let is_finished = matches!(game.stage, Stage::Over { .. } | Stage::Reveal { is_last: true, .. });
        (!is_finished).then_some(game.round)
    }

    pub fn set_volume(&self, volume: u8) {
        self.tell(Request::Volume(volume));
    }

    pub fn end(&self) {
        *self.current.lock() = None;
    }

    async fn ask(&self, request: Request) -> Result<GameScreen> {
        let answer = self.current.lock().as_ref().map(|game| game.mailbox.ask(request));
        answer.ok_or(Failure::OutOfTurn)?.await
    }

    fn tell(&self, request: Request) {
        if let Some(game) = &*self.current.lock() {
            game.mailbox.tell(request);
        }
    }
}
