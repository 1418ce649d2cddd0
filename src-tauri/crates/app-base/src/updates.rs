//! How a part of the app tells the page of something that happened by itself.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// Sends one type of update. Its holder need not know the receiver, or the other types of update.
pub struct Updates<T>(Arc<dyn Fn(T) + Send + Sync>);

impl<T: 'static> Updates<T> {
    pub fn new(send: impl Fn(T) + Send + Sync + 'static) -> Self {
        Self(Arc::new(send))
    }

    pub fn send(&self, update: T) {
        (self.0)(update);
    }

    /// A sender of one variant of `T`.
    pub fn of<Part: 'static>(&self, wrap: fn(Part) -> T) -> Updates<Part> {
        let whole = self.clone();
        Updates::new(move |part| whole.send(wrap(part)))
    }
}

impl<T> Clone for Updates<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// A number that only counts up. Replies and updates can overtake each other, so a view bears one,
/// and the page drops any that is older than what it shows.
pub fn next_turn() -> u32 {
    static TURN: AtomicU32 = AtomicU32::new(1);
    TURN.fetch_add(1, Ordering::Relaxed)
}
