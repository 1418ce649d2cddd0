//! The way in to a game or a party, each of which runs as a task of its own.

use hunch_app_base::{Failure, Result};
use tokio::sync::{mpsc, oneshot};

/// A request, and where to send the screen that answers it.
pub type Envelope<Request, Screen> = (Request, oneshot::Sender<Result<Screen>>);

pub type Inbox<Request, Screen> = mpsc::UnboundedReceiver<Envelope<Request, Screen>>;

/// Dropping this closes the inbox, which ends the task.
pub struct Mailbox<Request, Screen> {
    requests: mpsc::UnboundedSender<Envelope<Request, Screen>>,
}

impl<Request, Screen> Mailbox<Request, Screen> {
    pub fn new() -> (Self, Inbox<Request, Screen>) {
        let (requests, inbox) = mpsc::unbounded_channel();
        (Self { requests }, inbox)
    }

    /// Sends the request at once. The answer does not borrow the mailbox, so no lock is held while it is awaited.
    pub fn ask(&self, request: Request) -> impl Future<Output = Result<Screen>> + use<Request, Screen> {
        let (reply, answer) = oneshot::channel();
        // If the task has ended, the reply is dropped here and the answer fails.
        let _ = self.requests.send((request, reply));
        async { answer.await.map_err(|_| Failure::OutOfTurn)? }
    }

    /// Does not wait for the answer.
    pub fn tell(&self, request: Request) {
        drop(self.ask(request));
    }
}
