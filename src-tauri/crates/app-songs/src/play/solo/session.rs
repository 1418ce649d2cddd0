//! One game, as a task that owns it. It answers requests, and tells the page of whatever happens by
//! itself.

use std::collections::HashSet;
use std::sync::Arc;

use hunch_app_base::calendar::Calendar;
use hunch_app_base::{Dialogs, Failure, Result, Updates, next_turn};
use hunch_audio::player::{Sound, SoundStatus};
use hunch_quiz::game::{Game, Intent, Mode, Outcome};
use hunch_store::Document;
use tokio::time::Instant;

use crate::deadline::reached;
use crate::play::clip_view::Showing;
use crate::play::jukebox::Jukebox;
use crate::play::mailbox::{Envelope, Inbox};
use crate::play::solo::clock::Clock;
use crate::play::solo::screen::{Ending, GameScreen, pictures_of};
use crate::play::{Absence, refused};
use crate::queries::{ListId, SongStore};
use crate::settings::SongSettings;
use crate::supply::Supply;
use crate::supply::daily::{Daily, DailyRound};
use crate::supply::dealer::{Deal, Dealer, Shortage};
use crate::supply::loader::Loaded;

pub enum Request {
    Look,
    /// An intent, and the round that the player saw when it was made.
    Act(u32, Intent),
    /// Stops the countdown, while the music plays on.
    KeepAnswerUp(u32),
    Ban(u32),
    OpenLink(u32),
    Volume(u8),
    Leave(Absence),
    Return(Absence),
}

#[derive(Clone)]
pub struct GameParts {
    pub store: SongStore,
    pub settings: Arc<Document<SongSettings>>,
    pub supply: Arc<Supply>,
    pub daily: Arc<Daily>,
    pub calendar: Calendar,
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
}

enum State {
    Running(Box<Jukebox>),
    Over(Ending),
}

impl Session {
    /// The first round begins once the page has come to the game.
    pub fn new(parts: GameParts, setup: Setup, game: Game, dealer: Dealer) -> Self {
        let clock = Arc::new(Clock::start());
        let (sounds, game_clock) = (parts.sounds.clone(), clock.clone());
        let jukebox = Jukebox::new(dealer, parts.settings.get().volume, move |sound| {
            game_clock.set_lacks_device(sound.status == SoundStatus::NoDevice);
            sounds.send(sound);
        });
        Self {
            parts,
            setup,
            game,
            clock,
            state: State::Running(Box::new(jukebox)),
            absences: [Absence::OtherScreen].into(),
            links: Vec::new(),
        }
    }

    /// Runs until nothing can send it requests any more.
    pub async fn run(mut self, mut inbox: Inbox<Request, GameScreen>) {
        loop {
            self.clock.set_guessing(self.game.penalties().is_some());
            let countdown_ends = self.game.countdown(self.clock.now()).map(|left| Instant::now() + left);
            let rounds_begun = self.game.number() - u32::from(self.game.needs_song());
            let rounds_to_come = self.game.rules().rounds.unwrap_or(u32::MAX).saturating_sub(rounds_begun);
            let has_news = tokio::select! {
                envelope = inbox.recv() => match envelope {
                    Some(envelope) => self.reply_to(envelope),
                    None => return,
                },
                // While the player waits, the page counts the songs that are not found.
                () = Jukebox::prepare_a_song(self.state.jukebox(), rounds_to_come) => self.game.needs_song(),
                () = reached(countdown_ends) => self.act(Intent::Next).is_ok(),
            };
            if self.advance() || has_news {
                self.parts.screens.send(self.screen());
            }
        }
    }

    /// Says whether the page must be told too, because the request may not have been its own.
    fn reply_to(&mut self, (request, reply): Envelope<Request, GameScreen>) -> bool {
        let absences = self.absences.len();
        let outcome = self.handle_request(request);
        if !self.absences.is_empty() {
            // Between rounds there is nothing to hold.
            let _ = self.act(Intent::Hold);
        }
        self.advance();
        let _ = reply.send(outcome.map(|()| self.screen()));
        absences != self.absences.len()
    }

    fn handle_request(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Look => {}
            // Exit is meant whichever round has come up since.
            Request::Act(round, intent) if round == self.game.number() || matches!(intent, Intent::Exit) => {
                self.act(intent)?
            }
            Request::KeepAnswerUp(round) if round == self.game.number() => {
                self.game.keep_answer_up(self.clock.now())
            }
            Request::Act(..) | Request::KeepAnswerUp(_) => return Err(Failure::OutOfTurn),
            Request::Ban(round) => self.ban(round)?,
            Request::OpenLink(round) => self.open_link(round)?,
            Request::Volume(volume) => {
                if let State::Running(jukebox) = &self.state {
                    jukebox.set_volume(volume);
                }
            }
            Request::Leave(absence) => drop(self.absences.insert(absence)),
            Request::Return(absence) => drop(self.absences.remove(&absence)),
        }
        Ok(())
    }

    fn ban(&mut self, round: u32) -> Result<()> {
        let is_answer_up = round == self.game.number() && round as usize == self.game.played().len();
        self.state
            .jukebox()
            .filter(|_| is_answer_up)
            .ok_or(Failure::OutOfTurn)?
            .ban_current(&self.parts.store)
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
        let State::Running(jukebox) = &mut self.state else { return Err(Failure::OutOfTurn) };
        let (store, Setup { lists, day }) = (&self.parts.store, &self.setup);
        let (question, is_next) = (self.game.question(), matches!(intent, Intent::Next));
        let is_another_answer = |name: &str| jukebox.dealer.is_another_answer(question, name);
        let cue = self.game.act(intent, self.clock.now(), &is_another_answer).map_err(refused)?;
        jukebox.apply_cue(cue);
        if is_next {
            jukebox.dealer.try_again();
        }
        let just_ended = self.game.played().get(self.links.len());
        if let Some((played, loaded)) = just_ended.zip(jukebox.current.as_ref()) {
            self.links.push(loaded.shop_link());
            let is_own = !self.game.rules().for_children;
            store.or_report(store.record_round(*day, &loaded.entry, played, is_own));
            if let Some((won, squares)) = self.game.daily_result() {
                store.or_report(store.record_daily(*day, lists, won, &squares));
            }
        }
        self.keep_daily_round();
        Ok(())
    }

    /// Each miss and hint is kept at once, so that the daily song can be taken up again after a restart.
    fn keep_daily_round(&self) {
        let (State::Running(jukebox), Mode::Daily) = (&self.state, self.game.rules().mode) else { return };
        let Setup { lists, day } = self.setup.clone();
        if let Some((penalties, loaded)) = self.game.penalties().zip(jukebox.current.as_ref()) {
            self.parts.daily.keep_round(DailyRound { day, lists, song: loaded.entry.identity, penalties });
        }
    }

    /// Starts the next round or ends the game, if either is due. Says whether it did.
    fn advance(&mut self) -> bool {
        let State::Running(jukebox) = &mut self.state else { return false };
        if self.game.is_over() {
            self.end(None);
            return true;
        }
        if !self.game.needs_song() || !self.absences.is_empty() {
            return false;
        }
        match jukebox.dealer.deal() {
            Deal::NotYet => return false,
            Deal::Song(loaded) => self.begin_round(loaded),
            Deal::NoneLeft(shortage) => self.end(Some(shortage)),
        }
        true
    }

    fn begin_round(&mut self, loaded: Box<Loaded>) {
        let Some(jukebox) = self.state.jukebox() else { return };
        let game = &mut self.game;
        let begun = self.parts.daily.round_of(self.setup.day).filter(|round| {
            game.rules().mode == Mode::Daily && self.parts.daily.song_of(round) == Some(loaded.entry.key)
        });
        let others = match game.rules().mode {
            Mode::Choices => jukebox.decoys_for(&loaded, &game.rules().questions),
            _ => Vec::new(),
        };
        let (song, has_cover) = (loaded.song.clone(), loaded.cover.is_some());
        let cue = game.begin(song, has_cover, &others, self.clock.now(), jukebox.dealer.rng());
        jukebox.current = Some(loaded);
        jukebox.apply_cue(begun.map_or(cue, |round| game.carry_on_from(&round.penalties)));
        self.keep_daily_round();
    }

    fn end(&mut self, shortage: Option<Shortage>) {
        let State::Running(jukebox) = &self.state else { return };
        self.game.stop();
        let is_daily = self.game.rules().mode == Mode::Daily;
        let outcomes = self.game.played().iter().map(|played| played.outcome);
        self.state = State::Over(Ending {
            named: outcomes.clone().filter(|&outcome| outcome == Outcome::Right).count(),
            counted: outcomes.filter(|&outcome| outcome != Outcome::Left).count(),
            is_offline: shortage.as_ref().is_some_and(|shortage| shortage.is_offline),
            is_a_setting: shortage.as_ref().is_some_and(|shortage| shortage.is_a_setting),
            problem: shortage.map(|shortage| shortage.message),
            not_found: jukebox.dealer.not_found().into(),
            daily: if is_daily { self.parts.daily.result_of(self.setup.day) } else { None },
        });
    }

    fn screen(&self) -> GameScreen {
        let game = self.game.view(self.clock.now());
        let (clip, not_found, ending) = match &self.state {
            State::Running(jukebox) => {
                let clip = Showing::at(&game.stage).and_then(|showing| jukebox.clip_view(showing));
                (clip, jukebox.dealer.not_found().len(), None)
            }
            State::Over(ending) => (None, 0, Some(ending.clone())),
        };
        GameScreen {
            turn: next_turn(),
            pictures: pictures_of(&game),
            not_found,
            shops: self.links.iter().map(|link| link.as_ref().map(|&(shop, _)| shop.into())).collect(),
            game,
            clip,
            ending,
        }
    }
}

impl State {
    fn jukebox(&mut self) -> Option<&mut Jukebox> {
        if let Self::Running(jukebox) = self { Some(jukebox) } else { None }
    }
}
