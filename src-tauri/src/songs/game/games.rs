//! Starts games, and passes requests to the one that is on.

use std::collections::HashSet;
use std::sync::Arc;

use hunch_quiz::fold;
use hunch_quiz::game::{Game, Intent, Mode, Stage};
use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Deserialize;
use tokio::sync::{mpsc, oneshot};
use ts_rs::TS;

use super::super::library::searchable;
use super::super::settings::SongSettings;
use super::daily::{self, DailyResult};
use super::dealer::Dealer;
use super::loader::Loader;
use super::screen::GameScreen;
use super::selection::{Selected, Selection, select};
use super::session::{Absence, Envelope, GameParts, Request, Session, Setup, refused};
use crate::calendar::Calendar;
use crate::failure::{Consent, Failure, Result};
use crate::store::{Document, ListId, SongList};

const SUGGESTIONS: usize = 5;
/// More songs are read than are suggested, since many may share a title.
const SONGS_READ: u32 = 100;
/// One letter would match too much to help.
const SHORTEST_TO_SUGGEST: usize = 2;

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameChoice {
    /// The chosen game, of the ticked lists.
    Chosen,
    MissedMost,
    /// Another game like the last.
    Again,
}

/// Dropping this ends the game.
#[derive(Clone)]
struct Handle {
    requests: mpsc::UnboundedSender<Envelope>,
    choice: GameChoice,
    lists: Vec<ListId>,
    is_strict: bool,
}

pub struct Games {
    parts: GameParts,
    settings: Arc<Document<SongSettings>>,
    calendar: Calendar,
    rng: Mutex<StdRng>,
    current: Mutex<Option<Handle>>,
}

impl Games {
    pub fn new(
        parts: GameParts,
        settings: Arc<Document<SongSettings>>,
        calendar: Calendar,
        rng: StdRng,
    ) -> Self {
        Self { parts, settings, calendar, rng: rng.into(), current: Mutex::default() }
    }

    /// Starts a game in place of any other. It waits, silent, until it is opened.
    pub async fn start(&self, choice: GameChoice, consent: Consent) -> Result<()> {
        let unfinished = self.unfinished_round().await;
        let choice = match choice {
            GameChoice::Again => self.current.lock().as_ref().map_or(GameChoice::Chosen, |last| last.choice),
            other => other,
        };
        let SongSettings { mut rules, volume, .. } = self.settings.get();
        let store = &self.parts.store;
        let lists =
            store.lists()?.into_iter().filter(|list| list.is_played() || choice == GameChoice::MissedMost);
        let setup = Setup { lists: lists.map(|list| list.id).collect(), day: self.calendar.today() };
        let selection = self.selection(choice, rules.mode, &setup)?;

        let mut rng = StdRng::from_rng(&mut *self.rng.lock());
        let Selected { deck, size } = select(store, &setup.lists, selection, &mut rng)?;
        if size == 0 {
            return Err(Failure::unavailable(match selection {
                Selection::MissedMost => "none of the songs that you missed is left to play",
                _ => "there are no songs to play. Tick a list that has some",
            }));
        }
        if selection == Selection::MissedMost {
            rules.mode = if rules.mode == Mode::Daily { Mode::Classic } else { rules.mode };
            rules.rounds = Some(size as u32);
        }
        let game = Game::new(rules).map_err(refused)?;
        if let Some(round) = unfinished {
            consent.require(
                format!("Start a new game? The one that is in round {round} will end."),
                "New game",
                "Keep it",
            )?;
        }

        let (requests, inbox) = mpsc::unbounded_channel();
        let handle = Handle { requests, choice, lists: setup.lists.clone(), is_strict: game.rules().strict };
        *self.current.lock() = Some(handle);
        let dealer =
            Dealer::new(store.clone(), Loader::new(store.clone(), self.parts.providers.clone()), deck, rng);
        tokio::spawn(Session::new(self.parts.clone(), setup, game, dealer, volume).run(inbox));
        Ok(())
    }

    pub async fn open(&self) -> Result<GameScreen> {
        self.ask(Request::Return(Absence::OtherScreen)).await
    }

    /// Holds the game while its screen is out of sight.
    pub fn leave(&self) {
        self.tell(Request::Leave(Absence::OtherScreen));
    }

    #[cfg(any(mobile, test))]
    pub fn suspend(&self) {
        self.tell(Request::Leave(Absence::AppSuspended));
    }

    #[cfg(any(mobile, test))]
    pub fn wake(&self) {
        self.tell(Request::Return(Absence::AppSuspended));
    }

    pub async fn act(&self, round: u32, intent: Intent) -> Result<GameScreen> {
        self.ask(Request::Act(round, intent)).await
    }

    pub async fn ban(&self, round: u32) -> Result<GameScreen> {
        self.ask(Request::Ban(round)).await
    }

    pub async fn open_link(&self, round: u32) -> Result<GameScreen> {
        self.ask(Request::OpenLink(round)).await
    }

    /// Titles of the game's lists that begin with `text`, then that hold it.
    /// They are the same whichever song is playing.
    pub async fn suggest(&self, text: &str) -> Result<Vec<String>> {
        let text = searchable(text)?;
        let game = self.ask(Request::Look).await?.game;
        let is_due = game.mode.has_snippets() && matches!(game.stage, Stage::Guessing { .. });
        let Handle { lists, is_strict, .. } =
            self.current.lock().clone().filter(|_| is_due).ok_or(Failure::OutOfTurn)?;
        if fold(text).len() < SHORTEST_TO_SUGGEST {
            return Ok(Vec::new());
        }
        let store = &self.parts.store;
        let songs =
            [store.songs_from(&lists, text, SONGS_READ)?, store.songs(&lists, text, 0, SONGS_READ)?].concat();
        let mut seen = HashSet::new();
        let songs =
            songs.into_iter().map(|(_, listed)| listed.song).filter(|song| seen.insert(song.name_key()));
        let titles = songs.map(|song| if is_strict { song.title.as_str().into() } else { song.title.name() });
        Ok(titles.take(SUGGESTIONS).collect())
    }

    pub async fn unfinished_round(&self) -> Option<u32> {
        let game = self.ask(Request::Look).await.ok()?.game;
        let is_finished = matches!(game.stage, Stage::Over { .. } | Stage::Reveal { is_last: true, .. });
        (!is_finished).then_some(game.round)
    }

    pub fn todays_result(&self, lists: &[SongList]) -> Option<DailyResult> {
        let ids: Vec<ListId> = lists.iter().map(|list| list.id).collect();
        daily::result(&self.parts.store, self.calendar.today(), &ids)
    }

    pub fn set_volume(&self, volume: u8) {
        self.tell(Request::Volume(volume));
    }

    pub fn end(&self) {
        *self.current.lock() = None;
    }

    fn selection(&self, choice: GameChoice, mode: Mode, setup: &Setup) -> Result<Selection> {
        match (choice, mode) {
            (GameChoice::MissedMost, _) => Ok(Selection::MissedMost),
            (_, Mode::Daily) if daily::result(&self.parts.store, setup.day, &setup.lists).is_some() => {
                Err(Failure::unavailable("you have played today's song. There is a new one tomorrow"))
            }
            (_, Mode::Daily) => Ok(Selection::Daily(setup.day)),
            _ => Ok(Selection::Shuffled),
        }
    }

    async fn ask(&self, request: Request) -> Result<GameScreen> {
        self.send(request).await.map_err(|_| Failure::OutOfTurn)?
    }

    /// Does not wait for the answer.
    fn tell(&self, request: Request) {
        drop(self.send(request));
    }

    /// With no game on, the answer never comes, and waiting for it fails at once.
    fn send(&self, request: Request) -> oneshot::Receiver<Result<GameScreen>> {
        let (reply, answer) = oneshot::channel();
        if let Some(game) = &*self.current.lock() {
            let _ = game.requests.send((request, reply));
        }
        answer
    }
}
