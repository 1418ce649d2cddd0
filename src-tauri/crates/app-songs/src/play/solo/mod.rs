//! Games of one player. This file starts one or takes it up again, and passes it the page's requests.

pub mod daily;
pub mod records;
mod saved;
pub mod screen;
mod session;
pub mod stickers;
mod suggestions;

use std::sync::Arc;

use hunch_app_base::{Consent, Failure, Result, Updates};
use hunch_messages::message;
use hunch_quiz::game::Question;
use hunch_quiz::game::solo::{Intent, Mode, Stage};
use parking_lot::Mutex;

use crate::library::browser::searchable;
use crate::play::PlayParts;
use crate::play::jukebox::Jukebox;
use crate::play::runner::{Absence, Request, Running, run};
use crate::play::solo::daily::DailyResult;
use crate::play::solo::records::{LongestRow, Records};
use crate::play::solo::saved::{SavedGame, SavedGames, Slot};
use crate::play::solo::screen::GameScreen;
use crate::play::solo::session::{Move, Session, SoloDocuments};
use crate::play::solo::stickers::Stickers;
use crate::queries::ListId;
use crate::queries::lists::list_rows::STARTER;
use crate::supply::plan::{GameChoice, Plan};

/// The game that is running. Dropping this stops it, and leaves what is saved of it.
struct Current {
    running: Running<Session>,
    choice: GameChoice,
    plan: Plan,
}

pub struct Games {
    parts: PlayParts,
    screens: Updates<GameScreen>,
    documents: Arc<SoloDocuments>,
    current: Mutex<Option<Current>>,
}

impl Games {
    pub fn new(parts: PlayParts, screens: Updates<GameScreen>) -> Self {
        let store = &parts.store;
        let documents = SoloDocuments {
            games: SavedGames::new(store),
            stickers: Stickers::new(store),
            records: Records::new(store),
        };
        Self { parts, screens, documents: documents.into(), current: Mutex::default() }
    }

    /// Runs a game in place of any other. It waits, silent, until it is opened. Gives its mode.
    pub async fn start(&self, choice: GameChoice, consent: Consent) -> Result<Mode> {
        let last = self.current.lock().as_ref().map(|current| current.choice.clone());
        let choice =
            if choice == GameChoice::Again { last.clone().unwrap_or(GameChoice::Chosen) } else { choice };
        let (slot, PlayParts { store, supply, calendar, .. }) = (Slot::of(&choice), &self.parts);
        if slot == Slot::Daily && DailyResult::of(store, calendar.today()).is_some() {
            return Err(Failure::unavailable(message!("start-daily-played")));
        }
        // Wait for the running game to answer, so that all its earlier moves have been saved.
        let running = self.ask(Request::Look).await.ok();
        let is_taken_up = slot != Slot::Own || choice == GameChoice::CarryOn;
        // Until the Daily's song has been heard, it starts afresh, with the music that is chosen now.
        let is_begun = |game: &SavedGame| slot != Slot::Daily || game.round.is_some();
        let unfinished = self
            .documents
            .games
            .unfinished(slot, calendar.today())
            .filter(|game| is_taken_up && is_begun(game));
        let is_running = running.is_some_and(|screen| screen.ending.is_none())
            && last.is_some_and(|last| Slot::of(&last) == slot);
        if let Some(game) = unfinished.as_ref().filter(|_| is_running) {
            return Ok(game.plan.rules.mode);
        }

        let mut game = unfinished.map_or_else(|| self.new_game(choice), Ok)?;
        let first = if slot == Slot::Children {
            self.documents.stickers.tunes_to_play_first(self.parts.language.get())
        } else {
            Vec::new()
        };
        let begun = game.round.as_ref().and_then(|&(song, _)| store.or_report(store.key_of(song)));
        let songs = supply.songs(game.plan.clone(), &first, begun)?;
        if game.played.is_empty() {
            game.plan = songs.plan.clone();
        }
        let session = Session::new(game.clone(), self.documents.clone())?;
        if !is_taken_up {
            if let Some(round) = self.round_at_stake() {
                let question = message!("start-over-solo", round);
                consent.require(question, message!("start-new-game"), message!("start-keep-game"))?;
            }
            supply.remember(&game.choice, &game.plan);
        }
        let mut jukebox = Jukebox::new(self.parts.clone());
        jukebox.load(songs);
        let running = run(session, jukebox, self.screens.clone());
        *self.current.lock() =
            Some(Current { running, choice: game.choice.clone(), plan: game.plan.clone() });
        let mode = game.plan.rules.mode;
        self.documents.games.keep(slot, Some(game));
        Ok(mode)
    }

    fn new_game(&self, choice: GameChoice) -> Result<SavedGame> {
        let (plan, day) = (self.parts.supply.plan(&choice)?, self.parts.calendar.today());
        let record = self.documents.records.of(&plan);
        Ok(SavedGame {
            day,
            choice,
            plan,
            played: Vec::new(),
            links: Vec::new(),
            round: None,
            first_card: None,
            record,
        })
    }

    pub fn longest_rows(&self) -> Vec<LongestRow> {
        self.documents.records.all()
    }

    /// Whether there is a game of any kind to go back to, also after a restart.
    pub fn has_unfinished_game(&self) -> bool {
        let today = self.parts.calendar.today();
        Slot::ALL.into_iter().any(|slot| self.documents.games.unfinished(slot, today).is_some())
    }

    /// The round that the player's own unfinished game is in.
    pub fn unfinished_round(&self) -> Option<usize> {
        self.documents
            .games
            .unfinished(Slot::Own, self.parts.calendar.today())
            .map(|game| game.played.len() + 1)
    }

    /// [`Self::unfinished_round`], but only if a round has been played, which a new game would lose.
    pub fn round_at_stake(&self) -> Option<usize> {
        self.unfinished_round().filter(|&round| round > 1)
    }

    /// The music that today's Daily is of, if its song has been heard.
    pub fn lists_of_begun_daily(&self) -> Option<Vec<ListId>> {
        let daily = self.documents.games.unfinished(Slot::Daily, self.parts.calendar.today())?;
        daily.round.map(|_| daily.plan.lists)
    }

    pub async fn open(&self) -> Result<GameScreen> {
        self.ask(Request::Return(Absence::OtherScreen)).await
    }

    pub async fn act(&self, round: u32, intent: Intent) -> Result<GameScreen> {
        self.ask(Request::Move(Move::Act(round, intent))).await
    }

    pub async fn keep_answer_up(&self, round: u32) -> Result<GameScreen> {
        self.ask(Request::Move(Move::KeepAnswerUp(round))).await
    }

    pub async fn toggle_ban(&self, round: u32) -> Result<GameScreen> {
        self.ask(Request::Move(Move::ToggleBan(round))).await
    }

    pub async fn open_link(&self, round: u32) -> Result<GameScreen> {
        self.ask(Request::Move(Move::OpenLink(round))).await
    }

    /// Titles to choose from while a snippet's title is being typed.
    pub async fn suggest(&self, text: &str) -> Result<Vec<String>> {
        let text = searchable(text)?;
        let GameScreen { game, clip, .. } = self.ask(Request::Look).await?;
        let is_due = game.mode.has_snippets()
            && matches!(game.stage, Stage::Guessing { question: Question::Title, .. });
        let plan = self.current.lock().as_ref().map(|current| current.plan.clone());
        let plan = plan.filter(|_| is_due).ok_or(Failure::OutOfTurn)?;
        let lists = if clip.is_some_and(|clip| clip.is_standing_in) { vec![STARTER] } else { plan.lists };
        suggestions::titles(&self.parts.store, &lists, text, plan.rules.strict, self.parts.language.get())
    }

    /// Holds the game while its screen is out of sight.
    pub fn leave(&self) {
        self.tell(Request::Leave(Absence::OtherScreen));
    }

    /// Stops the running game, and leaves what is stored as it is.
    pub fn forget(&self) {
        *self.current.lock() = None;
    }

    async fn ask(&self, request: Request<Move>) -> Result<GameScreen> {
        let answer = self.current.lock().as_ref().map(|current| current.running.ask(request));
        answer.ok_or(Failure::OutOfTurn)?.await
    }

    /// Does not wait for an answer.
    pub(crate) fn tell(&self, request: Request<Move>) {
        if let Some(current) = &*self.current.lock() {
            current.running.tell(request);
        }
    }
}
