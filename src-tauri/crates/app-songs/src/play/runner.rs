//! The one loop that every game runs in, as a task that owns it. It deals the songs, keeps the time, holds
//! the game while nobody is watching, saves it, and tells the page. A [`GameMode`] gives it the rules.

use std::collections::HashSet;
use std::time::Duration;

use hunch_app_base::{Result, Updates};
use hunch_quiz::game::Dealt;
use tokio::sync::oneshot;
use tokio::time::Instant;

use crate::deadline::reached;
use crate::play::PlayParts;
use crate::play::jukebox::Jukebox;
use crate::play::mailbox::{Inbox, Mailbox};

/// The rules of one kind of game, as the runner needs them.
pub trait GameMode: Send + 'static {
    /// What its screen can ask of it.
    type Move: Send;
    type Screen: Send;
    /// Input that does not come from its screen, such as a guest's answer.
    type Event: Send;

    fn needs_song(&self) -> bool;
    /// How many more songs it may need. No more than that are loaded.
    fn songs_to_come(&self) -> u32;
    fn has_choices(&self) -> bool;
    /// Starts a round of the jukebox's new song.
    fn begin(&mut self, dealt: Dealt, context: &mut Context);

    fn play(&mut self, action: Self::Move, context: &mut Context) -> Result<()>;
    /// Stops whichever clock is running.
    fn hold(&mut self, context: &mut Context);
    /// Called when the sound device goes or comes back.
    fn set_silent(&mut self, is_silent: bool, now: Duration);

    /// How long until [`Self::catch_up`] has something to do, if it will.
    fn time_left(&self, now: Duration) -> Option<Duration>;
    /// Does what is due. It is called after everything that happens, and after a shortage of songs.
    fn catch_up(&mut self, context: &mut Context);

    /// It must be safe to cancel.
    fn next_event(&mut self) -> impl Future<Output = Self::Event> + Send {
        std::future::pending()
    }
    /// Says whether the game has changed.
    fn handle_event(&mut self, _event: Self::Event, _context: &mut Context) -> bool {
        false
    }
    /// Shows the game on devices other than this one.
    fn show_elsewhere(&mut self, _context: &Context) {}

    fn save(&mut self, context: &mut Context);
    fn screen(&self, context: &Context) -> Self::Screen;
}

/// A reason why nobody is watching. The game holds until every such reason is gone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Absence {
    OtherScreen,
    AppSuspended,
}

pub enum Request<Move> {
    Move(Move),
    Look,
    Volume(u8),
    Leave(Absence),
    Return(Absence),
}

impl<Move> Request<Move> {
    /// A phone has put the app away, or brought it back.
    pub fn suspension(is_suspended: bool) -> Self {
        if is_suspended { Self::Leave(Absence::AppSuspended) } else { Self::Return(Absence::AppSuspended) }
    }
}

/// Dropping this ends the game's task.
pub type Running<Mode> = Mailbox<Request<<Mode as GameMode>::Move>, <Mode as GameMode>::Screen>;

/// The parts of the runner that a mode may use.
pub struct Context {
    pub parts: PlayParts,
    pub jukebox: Jukebox,
    /// The game's time counts from here.
    pub began: Instant,
    absences: HashSet<Absence>,
}

impl Context {
    pub fn now(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn is_watched(&self) -> bool {
        self.absences.is_empty()
    }
}

struct Runner<Mode: GameMode> {
    mode: Mode,
    context: Context,
    screens: Updates<Mode::Screen>,
}

/// No round begins until the page has come to the game.
pub fn run<Mode: GameMode>(mode: Mode, jukebox: Jukebox, screens: Updates<Mode::Screen>) -> Running<Mode> {
    let (mailbox, inbox) = Mailbox::new();
    let (parts, absences) = (jukebox.parts().clone(), [Absence::OtherScreen].into());
    let context = Context { parts, jukebox, began: Instant::now(), absences };
    tokio::spawn(Runner { mode, context, screens }.run(inbox));
    mailbox
}

/// Where a request is answered, and how it went.
type Reply<Screen> = (oneshot::Sender<Result<Screen>>, Result<()>);

impl<Mode: GameMode> Runner<Mode> {
    async fn run(mut self, mut inbox: Inbox<Request<Mode::Move>, Mode::Screen>) {
        let mut silence = self.context.jukebox.silence();
        loop {
            let deadline = self.mode.time_left(self.context.now()).map(|left| Instant::now() + left);
            let songs_to_come = self.mode.songs_to_come();
            let mut reply = None;
            let has_news = tokio::select! {
                envelope = inbox.recv() => {
                    let Some((request, sender)) = envelope else { return };
                    let only_looks = matches!(request, Request::Look);
                    reply = Some((sender, self.handle(request)));
                    !only_looks
                }
                event = self.mode.next_event() => self.mode.handle_event(event, &mut self.context),
                _ = silence.changed() => {
                    self.mode.set_silent(*silence.borrow(), self.context.now());
                    true
                }
                // A player who is waiting for a song is told after every try, since the page counts those not found.
                () = self.context.jukebox.prepare_a_song(songs_to_come) => self.mode.needs_song(),
                () = reached(deadline) => true,
            };
            // The inbox closes when the game is replaced. Saving now would overwrite the new game.
            if inbox.is_closed() {
                return;
            }
            if has_news {
                self.advance();
                // Save before any screen is sent, so that a result that has been shown survives a crash.
                tokio::task::block_in_place(|| self.mode.save(&mut self.context));
            }
            self.mode.show_elsewhere(&self.context);
            if has_news || reply.is_some() {
                self.report(reply);
            }
        }
    }

    fn handle(&mut self, request: Request<Mode::Move>) -> Result<()> {
        let Self { mode, context, .. } = self;
        match request {
            Request::Move(action) => mode.play(action, context)?,
            Request::Look => {}
            Request::Volume(volume) => context.jukebox.set_volume(volume),
            Request::Leave(absence) => drop(context.absences.insert(absence)),
            Request::Return(absence) => {
                // Songs are banned and allowed on other screens too.
                if context.absences.remove(&absence) {
                    context.jukebox.follow_bans();
                }
            }
        }
        if !context.is_watched() {
            mode.hold(context);
        }
        Ok(())
    }

    fn advance(&mut self) {
        let Self { mode, context, .. } = self;
        mode.catch_up(context);
        // A mode may take a song and still need another.
        let mut is_song_ready = true;
        while is_song_ready && mode.needs_song() && context.is_watched() {
            let dealt = context.jukebox.deal(mode.has_choices());
            is_song_ready = dealt.map(|dealt| mode.begin(dealt, context)).is_some();
            mode.catch_up(context);
        }
    }

    /// The screen goes to whoever waits for it, and otherwise to the page as an update.
    fn report(&self, reply: Option<Reply<Mode::Screen>>) {
        let screen = self.mode.screen(&self.context);
        match reply {
            Some((sender, Ok(()))) if !sender.is_closed() => drop(sender.send(Ok(screen))),
            Some((sender, Err(failure))) => {
                self.screens.send(screen);
                let _ = sender.send(Err(failure));
            }
            _ => self.screens.send(screen),
        }
    }
}
