//! One phone's socket. It passes on what the phone says, sends what the room shows it, and hangs up on a
//! phone that is silent or says too much.

use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use hunch_quiz::game::party::{Id, PlayerMove};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, sleep_until, timeout};

use crate::room::messages::{FromPhone, ShutReason, ToPhone};
use crate::room::phone_clock::PhoneClock;

const PING_EVERY: Duration = Duration::from_millis(500);
/// A locked phone's socket often dies without a word.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
const MOST_MESSAGES_A_SECOND: u32 = 40;
const WRONG_CODE_DELAY: Duration = Duration::from_secs(1);
/// A shorter token could be guessed.
const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 32..=64;

pub type LinkId = u64;

pub enum Event {
    Hello {
        link: LinkId,
        code: String,
        token: String,
        from: IpAddr,
        line: Line,
    },
    Join {
        link: LinkId,
        name: String,
        team: Option<Id>,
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

struct Link {
    id: LinkId,
    socket: WebSocket,
    events: mpsc::Sender<Event>,
    clock: PhoneClock,
    opened: Instant,
    last_heard: Instant,
    /// The second since it opened that messages are being counted for, and their count.
    rate: (u64, u32),
}

pub async fn run(socket: WebSocket, from: IpAddr, events: mpsc::Sender<Event>) {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    let (id, now) = (NEXT_ID.fetch_add(1, Ordering::Relaxed), Instant::now());
    let mut link =
        Link { id, socket, events, clock: PhoneClock::default(), opened: now, last_heard: now, rate: (0, 0) };
    link.converse(from).await;
    let _ = link.events.send(Event::Gone { link: id }).await;
}

impl Link {
    /// Each step gives `None` when it is time to hang up.
    async fn converse(&mut self, from: IpAddr) -> Option<()> {
        let FromPhone::Hello { code, token } = self.receive().await? else { return None };
        TOKEN_LENGTHS.contains(&token.len()).then_some(())?;
        let ((shown, mut to_show), (lag, lag_for_room)) =
            (watch::channel(None), watch::channel(Duration::ZERO));
        let line = Line { shown, lag: lag_for_room };
        self.events.send(Event::Hello { link: self.id, code, token, from, line }).await.ok()?;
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
                _ = pings.tick() => self.send(&ToPhone::Ping { sent: self.now() }).await?,
                message = self.receive() => {
                    self.pass_on(message?).await?;
                    lag.send_replace(self.clock.lag());
                }
            }
        }
    }

    async fn pass_on(&mut self, message: FromPhone) -> Option<()> {
        let event = match message {
            FromPhone::Hello { .. } => return None,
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
        self.send(&message).await?;
        (!matches!(message, ToPhone::Shut { .. })).then_some(())
    }

    async fn send(&mut self, message: &ToPhone) -> Option<()> {
        let text = serde_json::to_string(message).ok()?;
        timeout(LONGEST_SILENCE, self.socket.send(Message::text(text))).await.ok()?.ok()
    }

    /// It is safe to cancel.
    async fn receive(&mut self) -> Option<FromPhone> {
        loop {
            let message = tokio::select! {
                message = self.socket.recv() => message?.ok()?,
                () = sleep_until(self.last_heard + LONGEST_SILENCE) => return None,
            };
            self.count_message()?;
            match message {
                Message::Text(text) => {
                    self.last_heard = Instant::now();
                    return serde_json::from_str(&text).ok();
                }
                // The socket answers these by itself, and they do not show that the page is awake.
                Message::Ping(_) | Message::Pong(_) => {}
                Message::Binary(_) | Message::Close(_) => return None,
            }
        }
    }

    fn count_message(&mut self) -> Option<()> {
        let second = self.opened.elapsed().as_secs();
        self.rate = (second, if self.rate.0 == second { self.rate.1 + 1 } else { 1 });
        (self.rate.1 <= MOST_MESSAGES_A_SECOND).then_some(())
    }

    /// In milliseconds.
    fn now(&self) -> f64 {
        1000.0 * self.opened.elapsed().as_secs_f64()
    }
}
