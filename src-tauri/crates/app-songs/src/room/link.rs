//! One page's link to the room. It passes on what the page says, sends what the room shows it, and hangs up on a
//! page that is silent.

use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use hunch_quiz::game::party::{Id, PlayerMove};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, sleep_until, timeout};

use crate::room::messages::{FromPhone, Hello, ShutReason, ToPhone};
use crate::room::phone_clock::PhoneClock;

const PING_EVERY: Duration = Duration::from_millis(500);
/// Hang up after this long without a message, because a locked phone often does not close its connection.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
const WRONG_CODE_DELAY: Duration = Duration::from_secs(1);

pub type LinkId = u64;

pub enum Event {
    Hello {
        link: LinkId,
        hello: Hello,
        token: String,
        from: IpAddr,
        line: Line,
    },
    Join {
        link: LinkId,
        name: String,
        team: Option<Id>,
    },
    Reclaim {
        link: LinkId,
        seat: Id,
    },
    Move {
        link: LinkId,
        moment: u32,
        action: PlayerMove,
        made: Instant,
    },
    Gone {
        link: LinkId,
    },
    /// A guest who has gone has not come back in time. This one comes from the room itself.
    Overdue,
}

/// The room's end of a link. Dropping it hangs up.
pub struct Line {
    /// Only the latest is kept, so a slow phone costs no memory and holds nobody up.
    pub shown: watch::Sender<Option<ToPhone>>,
    pub lag: watch::Receiver<Duration>,
}

/// The page's end of a link, as the server holds it open.
pub struct Wire {
    pub to_page: mpsc::Sender<ToPhone>,
    pub from_page: mpsc::Receiver<FromPhone>,
}

struct Link {
    id: LinkId,
    wire: Wire,
    events: mpsc::Sender<Event>,
    clock: PhoneClock,
    opened: Instant,
    last_heard: Instant,
}

pub async fn run(wire: Wire, hello: Hello, token: String, from: IpAddr, events: mpsc::Sender<Event>) {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    let (id, now) = (NEXT_ID.fetch_add(1, Ordering::Relaxed), Instant::now());
    let mut link = Link { id, wire, events, clock: PhoneClock::default(), opened: now, last_heard: now };
    link.converse(hello, token, from).await;
    let _ = link.events.send(Event::Gone { link: id }).await;
}

impl Link {
    /// Each step gives `None` when it is time to hang up.
    async fn converse(&mut self, hello: Hello, token: String, from: IpAddr) -> Option<()> {
        let ((shown, mut to_show), (lag, lag_for_room)) =
            (watch::channel(None), watch::channel(Duration::ZERO));
        let line = Line { shown, lag: lag_for_room };
        self.events.send(Event::Hello { link: self.id, hello, token, from, line }).await.ok()?;
        // Nothing else is sent or heard until the room has looked at the code.
        to_show.changed().await.ok()?;
        self.show(&mut to_show).await?;

        let mut pings = interval(PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                changed = to_show.changed() => {
                    changed.ok()?;
                    self.show(&mut to_show).await?;
                }
                _ = pings.tick() => self.send(ToPhone::Ping { sent: self.now() }).await?,
                message = self.receive() => {
                    self.pass_on(message?).await?;
                    lag.send_replace(self.clock.lag());
                }
            }
        }
    }

    async fn pass_on(&mut self, message: FromPhone) -> Option<()> {
        let event = match message {
            FromPhone::Reclaim { seat } => Event::Reclaim { link: self.id, seat },
            FromPhone::Pong { sent, at } => {
                self.clock.note_pong(sent, at, self.now());
                return Some(());
            }
            FromPhone::Join { name, team } => Event::Join { link: self.id, name, team },
            FromPhone::Move { moment, action, at } => Event::Move {
                link: self.id,
                moment,
                action,
                made: Instant::now() - self.clock.age(at, self.now()),
            },
        };
        self.events.send(event).await.ok()
    }

    async fn show(&mut self, to_show: &mut watch::Receiver<Option<ToPhone>>) -> Option<()> {
        let message = to_show.borrow_and_update().clone()?;
        if let ToPhone::Shut { reason: ShutReason::WrongCode | ShutReason::TooManyTries } = message {
            sleep(WRONG_CODE_DELAY).await;
        }
        let is_the_last = matches!(message, ToPhone::Shut { .. });
        self.send(message).await.filter(|()| !is_the_last)
    }

    async fn send(&self, message: ToPhone) -> Option<()> {
        timeout(LONGEST_SILENCE, self.wire.to_page.send(message)).await.ok()?.ok()
    }

    /// It is safe to cancel.
    async fn receive(&mut self) -> Option<FromPhone> {
        let message = tokio::select! {
            message = self.wire.from_page.recv() => message,
            () = self.wire.to_page.closed() => None,
            () = sleep_until(self.last_heard + LONGEST_SILENCE) => None,
        };
        self.last_heard = Instant::now();
        message
    }

    /// In milliseconds.
    fn now(&self) -> f64 {
        1000.0 * self.opened.elapsed().as_secs_f64()
    }
}
