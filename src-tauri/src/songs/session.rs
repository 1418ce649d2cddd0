//! One game, as a task that owns it. Commands send it requests; it answers, and tells the page of
//! whatever happens by itself.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use hunch_music::player::{Player, SoundStatus};
use hunch_quiz::Source;
use hunch_quiz::game::{Cue, Game, Intent, Mode, Refusal, Stage};
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep;

use super::clock::Clock;
use super::daily;
use super::dealer::{Dealer, Selection};
use super::loader::Loaded;
use super::screen::{GameScreen, picture};
use crate::app::App;
use crate::error::{Failure, Result};
use crate::host::Update;
use crate::job::Run;
use crate::store::ListId;

const BARS: usize = 64;

pub enum Request {
    Look,
    /// An intent, and the round that the player saw when it was made.
    Act(u32, Intent),
    Ban(u32),
    OpenLink(u32),
    Volume(u8),
    /// The player has left the game's screen, or has come back.
    Away(bool),
    /// The same of the app, which a phone puts to sleep.
    #[cfg(any(mobile, test))]
    Suspended(bool),
}

type Letter = (Request, oneshot::Sender<Result<GameScreen>>);

/// Dropping every handle ends the game.
#[derive(Clone)]
pub struct Handle {
    requests: mpsc::UnboundedSender<Letter>,
    pub lists: Vec<ListId>,
    pub is_strict: bool,
}

pub async fn ask(app: &App, request: Request) -> Result<GameScreen> {
    tell(app, request).await.map_err(|_| Failure::OutOfTurn)?
}

/// Does not wait for the answer.
pub fn notify(app: &App, request: Request) {
    drop(tell(app, request));
}

fn tell(app: &App, request: Request) -> oneshot::Receiver<Result<GameScreen>> {
    let (reply, answer) = oneshot::channel();
    if let Some(game) = &*app.game.lock() {
        let _ = game.requests.send((request, reply));
    }
    answer
}

/// Starts a game of the chosen lists, or of the songs missed most, in place of any other.
pub fn start(app: &Arc<App>, missed_most: bool) -> Result<GameScreen> {
    let unseen = app.new_game.start_alone()?;
    let (settings, day) = (app.settings(), app.today());
    let mut rules = settings.rules;
    let lists: Vec<ListId> = app
        .store
        .lists()?
        .iter()
        .filter(|list| list.is_played() || missed_most)
        .map(|list| list.id)
        .collect();
    let selection = match rules.mode {
        _ if missed_most => Selection::MissedMost,
        Mode::Daily if daily::result(app, day, &lists).is_some() => {
            return Err(Failure::new("you have played today's song. There is a new one tomorrow"));
        }
        Mode::Daily => Selection::Daily(day),
        _ => Selection::Shuffled,
    };
    let dealer = Dealer::new(app, &lists, selection, StdRng::from_rng(&mut *app.rng.lock()))?;
    if dealer.size == 0 {
        return Err(Failure::new(if missed_most {
            "none of the songs you missed is in a list any more"
        } else {
            "there are no songs to play. Tick a list that has some"
        }));
    } else if missed_most {
        rules.mode = if rules.mode == Mode::Daily { Mode::Classic } else { rules.mode };
        rules.rounds = Some(dealer.size as u32);
    }
    let (game, clock) = (Game::new(rules)?, Arc::new(Clock::start()));
    let (host, game_clock) = (app.host.clone(), clock.clone());
    let player = Player::new(move |sound| {
        game_clock.set_stopped(sound.status == SoundStatus::NoDevice);
        host.send(Update::Sound(sound));
    });
    player.set_volume(settings.volume);

    let (requests, inbox) = mpsc::unbounded_channel();
    *app.game.lock() = Some(Handle { requests, lists: lists.clone(), is_strict: game.rules().strict });
    let session = Session {
        app: app.clone(),
        game,
        dealer,
        player: Some(player),
        lists,
        day,
        clock,
        unseen: Some(unseen),
        current: None,
        banned: false,
        away: false,
        suspended: false,
        is_exhausted: false,
        problem: None,
    };
    let screen = session.screen();
    tokio::spawn(session.run(inbox));
    Ok(screen)
}

struct Session {
    app: Arc<App>,
    game: Game,
    dealer: Dealer,
    /// Let go when the game is over, so that an idle app holds no sound device.
    player: Option<Player>,
    lists: Vec<ListId>,
    day: u32,
    clock: Arc<Clock>,
    /// Held until the first request, so that a double click starts only one game.
    unseen: Option<Arc<Run>>,
    current: Option<Loaded>,
    banned: bool,
    away: bool,
    suspended: bool,
    /// The dealer has no song left that plays.
    is_exhausted: bool,
    problem: Option<String>,
}

impl Session {
    async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<Letter>) {
        loop {
            let countdown = self.game.countdown(self.clock.now());
            let is_last = !self.game.needs_song() && self.game.rules().rounds == Some(self.game.number());
            let wants_song = !(self.game.is_over() || is_last || self.is_exhausted || self.dealer.is_ready());
            let mut has_news = false;
            tokio::select! {
                letter = inbox.recv() => {
                    let Some((request, reply)) = letter else { return };
                    let absence = (self.away, self.suspended);
                    let done = self.answer(request);
                    (has_news, self.unseen) = (absence != (self.away, self.suspended), None);
                    self.advance();
                    let _ = reply.send(done.map(|()| self.screen()));
                }
                has_song = self.dealer.prepare(), if wants_song => self.is_exhausted = !has_song,
                () = sleep(countdown.unwrap_or_default()), if countdown.is_some() => has_news = self.act(Intent::Next).is_ok(),
            }
            if self.advance() || has_news {
                self.app.host.send(Update::Game(Box::new(self.screen())));
            }
        }
    }

    /// Starts the next round or ends the game, if either is due. Says whether it did.
    fn advance(&mut self) -> bool {
        let is_watched = !self.away && !self.suspended;
        let is_due = self.game.needs_song() && is_watched && (self.is_exhausted || self.dealer.is_ready());
        if is_due && let Some(loaded) = self.dealer.take() {
            let others =
                if self.game.rules().mode == Mode::Choices { self.dealer.decoys() } else { Vec::new() };
            let cue = self.game.begin(
                loaded.song.clone(),
                loaded.cover.is_some(),
                &others,
                self.clock.now(),
                &mut self.dealer.rng,
            );
            (self.current, self.banned) = (Some(loaded), false);
            self.sound(cue);
        } else if is_due {
            let cause = self.dealer.trouble.as_deref().unwrap_or("They cannot be found, or are damaged.");
            self.problem = Some(format!("There are no songs left that will play. {cause}"));
            self.game.stop();
        }
        if self.game.is_over() {
            (self.player, self.current, self.unseen) = (None, None, None);
            self.dealer.rest();
        }
        is_due
    }

    fn answer(&mut self, request: Request) -> Result<()> {
        let has_ended = |round: u32| round.checked_sub(1).and_then(|at| self.game.played().get(at as usize));
        match request {
            Request::Look => {}
            // Exit is meant whichever round has come up since.
            Request::Act(round, intent) if round == self.game.number() || matches!(intent, Intent::Exit) => {
                self.act(intent)?
            }
            Request::Ban(round)
                if round == self.game.number() && has_ended(round).is_some() && !self.banned =>
            {
                let loaded = self.current.as_ref().ok_or(Failure::OutOfTurn)?;
                self.app.store.ban(loaded.key, &loaded.song)?;
                self.dealer.ban(loaded.id);
                self.banned = true;
            }
            Request::OpenLink(round) => {
                let Some(Source::Store(track)) = has_ended(round).map(|played| &played.song.source) else {
                    return Err(Failure::OutOfTurn);
                };
                self.app.host.open_link(track.link.as_ref().ok_or(Failure::OutOfTurn)?)?;
                let _ = self.act(Intent::Hold);
            }
            Request::Volume(volume) => self.player.iter().for_each(|player| player.set_volume(volume)),
            Request::Away(away) => self.away = away,
            #[cfg(any(mobile, test))]
            Request::Suspended(suspended) => self.suspended = suspended,
            Request::Act(..) | Request::Ban(_) => return Err(Failure::OutOfTurn),
        }
        if self.away || self.suspended {
            let _ = self.act(Intent::Hold);
        }
        Ok(())
    }

    fn act(&mut self, intent: Intent) -> Result<()> {
        let (store, rounds) = (&self.app.store, self.game.played().len());
        let daily = self.game.daily_result();
        let is_next = matches!(intent, Intent::Next);
        let is_in_game = |name: &str| store.has_song_named(&self.lists, name).unwrap_or(false);
        let cue = self.game.act(intent, self.clock.now(), &is_in_game).map_err(|refusal| match refusal {
            Refusal::OutOfTurn => Failure::OutOfTurn,
            other => other.into(),
        })?;
        self.sound(cue);
        if let Some((played, loaded)) = self.game.played().get(rounds).zip(self.current.as_ref()) {
            self.app.or_notice(store.record_round(self.day, loaded.key, played));
        }
        // Each miss and hint is kept at once, so that leaving the daily song does not start it afresh.
        if let Some((won, squares)) = self.game.daily_result().filter(|now| Some(now) != daily.as_ref()) {
            self.app.or_notice(store.record_daily(self.day, &self.lists, won, &squares));
        }
        if is_next && self.dealer.try_again() {
            self.is_exhausted = false;
        }
        Ok(())
    }

    fn sound(&self, cue: Cue) {
        let Some((player, loaded)) = self.player.as_ref().zip(self.current.as_ref()) else { return };
        match cue {
            Cue::Carry => {}
            Cue::Play(length) => player.play(loaded.clip.clone(), length),
            Cue::Pause => player.pause(),
            Cue::Resume => player.resume(),
            Cue::Stop => player.stop(),
        }
    }

    fn screen(&self) -> GameScreen {
        static TURN: AtomicU32 = AtomicU32::new(1);
        let game = self.game.view(self.clock.now());
        let current = self.current.as_ref().filter(|_| !self.game.needs_song());
        let cover = current.and_then(|loaded| loaded.cover.as_ref());
        let (cover, longest) = match &game.stage {
            Stage::Guessing { shows_cover, snippets, .. } => {
                (cover.filter(|_| *shows_cover).map(|cover| &cover.blurred), snippets.last())
            }
            _ => (cover.map(|cover| &cover.sharp), None),
        };
        let limit = longest.map_or(Duration::MAX, |&seconds| Duration::from_secs(seconds.into()));
        let span = current.map_or(Duration::ZERO, |loaded| loaded.clip.duration().min(limit));
        let is_over = self.game.is_over();
        GameScreen {
            turn: TURN.fetch_add(1, Ordering::Relaxed),
            waveform: current.map(|loaded| loaded.clip.waveform(BARS, span)).unwrap_or_default(),
            seconds: span.as_secs_f32(),
            cover: cover.map(|jpeg| picture(jpeg)),
            banned: self.banned,
            problem: self.problem.clone(),
            not_found: if is_over { self.dealer.not_found.clone() } else { Vec::new() },
            daily: (is_over && game.mode == Mode::Daily)
                .then(|| daily::result(&self.app, self.day, &self.lists))
                .flatten(),
            game,
        }
    }
}
