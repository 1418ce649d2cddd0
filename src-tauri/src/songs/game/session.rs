//! One game, as a task that owns it. It answers requests, and tells the page of whatever happens by
//! itself.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use hunch_music::player::{Player, Sound, SoundStatus};
use hunch_quiz::game::{Cue, Game, Intent, Mode, Refusal};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::super::party::{LATE_BUZZ, Standings};
use super::super::sources::Providers;
use super::clock::Clock;
use super::daily;
use super::dealer::{Deal, Dealer};
use super::loader::Loaded;
use super::screen::{ClipView, Ending, GameScreen};
use crate::dialogs::Dialogs;
use crate::failure::{Failure, Result};
use crate::store::{ListId, Store};
use crate::updates::{Updates, next_turn};

pub enum Request {
    Look,
    /// An intent, and the round that the player saw when it was made.
    Act(u32, Intent),
    Ban(u32),
    OpenLink(u32),
    Volume(u8),
    Leave(Absence),
    Return(Absence),
}

/// A reason why nobody is watching. The game holds until every such reason is gone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Absence {
    OtherScreen,
    #[cfg(any(mobile, test))]
    AppSuspended,
}

/// A request, and where to send the answer.
pub type Envelope = (Request, oneshot::Sender<Result<GameScreen>>);

#[derive(Clone)]
pub struct GameParts {
    pub store: Arc<Store>,
    pub providers: Providers,
    pub dialogs: Dialogs,
    pub screens: Updates<GameScreen>,
    pub sounds: Updates<Sound>,
}

/// What a game is of.
#[derive(Clone)]
pub struct Setup {
    pub lists: Vec<ListId>,
    pub day: u32,
}

pub struct Session {
    parts: GameParts,
    setup: Setup,
    game: Game,
    clock: Arc<Clock>,
    state: State,
    absences: HashSet<Absence>,
    /// For each round that has ended, its shop's name and the song's page there.
    links: Vec<Option<(&'static str, String)>>,
    late_buzzes_until: Option<Instant>,
}

enum State {
    Running(Box<Running>),
    /// The clips and the sound device have been let go, so that an idle app holds neither.
    Over(Ending),
}

struct Running {
    dealer: Dealer,
    player: Player,
    /// The song of the round, or of the answer that is up.
    current: Option<Box<Loaded>>,
}

impl Session {
    /// The first round begins once the page has come to the game.
    pub fn new(parts: GameParts, setup: Setup, game: Game, dealer: Dealer, volume: u8) -> Self {
        let clock = Arc::new(Clock::start());
        let (sounds, game_clock) = (parts.sounds.clone(), clock.clone());
        let player = Player::new(move |sound| {
            game_clock.set_stopped(sound.status == SoundStatus::NoDevice);
            sounds.send(sound);
        });
        player.set_volume(volume);
        Self {
            parts,
            setup,
            game,
            clock,
            state: State::Running(Box::new(Running { dealer, player, current: None })),
            absences: [Absence::OtherScreen].into(),
            links: Vec::new(),
            late_buzzes_until: None,
        }
    }

    /// Runs until nothing can send it requests any more.
    pub async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<Envelope>) {
        loop {
            let countdown_ends = self.game.countdown(self.clock.now()).map(|left| Instant::now() + left);
            let is_last_song =
                !self.game.needs_song() && self.game.rules().rounds == Some(self.game.number());
            let has_news = tokio::select! {
                envelope = inbox.recv() => match envelope {
                    Some(envelope) => self.reply_to(envelope),
                    None => return,
                },
                () = self.state.prepare_a_song(), if !is_last_song => false,
                () = reached(countdown_ends) => self.act(Intent::Next).is_ok(),
                () = reached(self.late_buzzes_until) => self.late_buzzes_until.take().is_some(),
            };
            if self.advance() || has_news {
                self.parts.screens.send(self.screen());
            }
        }
    }

    /// Says whether the page must be told too, because the request may not have been its own.
    fn reply_to(&mut self, (request, reply): Envelope) -> bool {
        let absences = self.absences.len();
        let outcome = self.carry_out(request);
        if !self.absences.is_empty() {
            // Between rounds there is nothing to hold.
            let _ = self.act(Intent::Hold);
        }
        self.advance();
        let _ = reply.send(outcome.map(|()| self.screen()));
        absences != self.absences.len()
    }

    fn carry_out(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Look => {}
            // Exit is meant whichever round has come up since.
            Request::Act(round, intent) if round == self.game.number() || matches!(intent, Intent::Exit) => {
                self.act(intent)?
            }
            Request::Act(..) => return Err(Failure::OutOfTurn),
            Request::Ban(round) => self.ban(round)?,
            Request::OpenLink(round) => self.open_link(round)?,
            Request::Volume(volume) => {
                if let State::Running(running) = &self.state {
                    running.player.set_volume(volume);
                }
            }
            Request::Leave(absence) => drop(self.absences.insert(absence)),
            Request::Return(absence) => drop(self.absences.remove(&absence)),
        }
        Ok(())
    }

    fn ban(&mut self, round: u32) -> Result<()> {
        let is_answer_up = round == self.game.number() && round as usize == self.game.played().len();
        let State::Running(running) = &mut self.state else { return Err(Failure::OutOfTurn) };
        let loaded = running.current.as_ref().filter(|_| is_answer_up).ok_or(Failure::OutOfTurn)?;
        self.parts.store.ban(loaded.identity, &loaded.song)?;
        running.dealer.ban(loaded.id);
        Ok(())
    }

    fn open_link(&mut self, round: u32) -> Result<()> {
        let link = (round as usize).checked_sub(1).and_then(|at| self.links.get(at)?.as_ref());
        let (_, address) = link.ok_or(Failure::OutOfTurn)?;
        self.parts.dialogs.open_link(address)?;
        // The player is about to look at another window. On the summary there is nothing to hold.
        let _ = self.act(Intent::Hold);
        Ok(())
    }

    fn act(&mut self, intent: Intent) -> Result<()> {
        let State::Running(running) = &mut self.state else { return Err(Failure::OutOfTurn) };
        let (store, Setup { lists, day }) = (&self.parts.store, &self.setup);
        let daily_before = self.game.daily_result();
        let is_in_game = |name: &str| store.has_song_named(lists, name).unwrap_or(false);
        let cue = self.game.act(intent.clone(), self.clock.now(), &is_in_game).map_err(refused)?;
        running.follow(cue);
        match intent {
            Intent::Buzz(_) => self.late_buzzes_until = Some(Instant::now() + LATE_BUZZ),
            Intent::Next => running.dealer.try_again(),
            _ => {}
        }
        let just_ended = self.game.played().get(self.links.len());
        if let Some((played, loaded)) = just_ended.zip(running.current.as_ref()) {
            self.links.push(loaded.service.map(|service| service.shop).zip(loaded.link.clone()));
            store.or_report(store.record_round(*day, loaded.identity, played));
        }
        // Each miss and hint is kept at once, so that leaving the daily song does not start it afresh.
        if let Some((won, squares)) =
            self.game.daily_result().filter(|now| Some(now) != daily_before.as_ref())
        {
            store.or_report(store.record_daily(*day, lists, won, &squares));
        }
        Ok(())
    }

    /// Starts the next round or ends the game, if either is due. Says whether it did.
    fn advance(&mut self) -> bool {
        let State::Running(running) = &mut self.state else { return false };
        if self.game.is_over() {
            self.end(None);
            return true;
        }
        if !self.game.needs_song() || !self.absences.is_empty() {
            return false;
        }
        match running.dealer.deal() {
            Deal::NotYet => return false,
            Deal::Song(loaded) => running.begin_round(&mut self.game, loaded, self.clock.now()),
            Deal::NoneLeft(cause) => {
                self.end(Some(format!("There are no songs left that will play. {cause}")))
            }
        }
        true
    }

    fn end(&mut self, problem: Option<String>) {
        let State::Running(running) = &self.state else { return };
        self.game.stop();
        let is_daily = self.game.rules().mode == Mode::Daily;
        self.state = State::Over(Ending {
            problem,
            not_found: running.dealer.not_found().into(),
            daily: if is_daily {
                daily::result(&self.parts.store, self.setup.day, &self.setup.lists)
            } else {
                None
            },
            standings: Standings::of(&self.game.view(self.clock.now())),
        });
    }

    fn screen(&self) -> GameScreen {
        let game = self.game.view(self.clock.now());
        let (clip, ending) = match &self.state {
            State::Running(running) => {
                let current = running.current.as_ref().filter(|_| !self.game.needs_song());
                (
                    current.map(|loaded| {
                        ClipView::new(loaded, &game.stage, running.dealer.is_banned(loaded.id))
                    }),
                    None,
                )
            }
            State::Over(ending) => (None, Some(ending.clone())),
        };
        GameScreen {
            turn: next_turn(),
            shops: self.links.iter().map(|link| link.as_ref().map(|&(shop, _)| shop.into())).collect(),
            keys_buzz: self.late_buzzes_until.is_some(),
            game,
            clip,
            ending,
        }
    }
}

impl State {
    /// Never finishes if there is nothing to prepare.
    async fn prepare_a_song(&mut self) {
        match self {
            Self::Running(running) if running.dealer.has_work() => running.dealer.prepare().await,
            _ => std::future::pending().await,
        }
    }
}

impl Running {
    fn begin_round(&mut self, game: &mut Game, loaded: Box<Loaded>, now: Duration) {
        let decoys = if game.rules().mode == Mode::Choices { self.dealer.decoys() } else { Vec::new() };
        let cue = game.begin(loaded.song.clone(), loaded.cover.is_some(), &decoys, now, self.dealer.rng());
        self.current = Some(loaded);
        self.follow(cue);
    }

    fn follow(&self, cue: Cue) {
        let Some(loaded) = &self.current else { return };
        match cue {
            Cue::Carry => {}
            Cue::Play(length) => self.player.play(loaded.clip.clone(), length),
            Cue::Pause => self.player.pause(),
            Cue::Resume => self.player.resume(),
            Cue::Stop => self.player.stop(),
        }
    }
}

pub fn refused(refusal: Refusal) -> Failure {
    match refusal {
        Refusal::OutOfTurn => Failure::OutOfTurn,
        other => Failure::input(other),
    }
}

/// Never finishes if there is no deadline.
async fn reached(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep_until(deadline).await,
        None => std::future::pending().await,
    }
}
