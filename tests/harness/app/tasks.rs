//! The background work of one app: its games, its room and its clocks.

use parking_lot::Mutex;
use tokio::runtime::{Handle, Runtime};

use crate::PATIENCE;

/// Each app has a runtime of its own, so that all its tasks can be ended, as they are when a process is killed.
/// A task that lived on would save its old game over that of the next app in the same folder.
pub struct Tasks(Mutex<Option<Runtime>>);

impl Tasks {
    pub fn new() -> Self {
        Self(Mutex::new(Some(Runtime::new().unwrap())))
    }

    /// Any task that `work` starts is one of these.
    pub fn block_on<T>(&self, work: impl Future<Output = T>) -> T {
        let handle: Option<Handle> = self.0.lock().as_ref().map(|runtime| runtime.handle().clone());
        handle.expect("the app has not been killed").block_on(work)
    }

    /// Returns once none is running.
    pub fn end(&self) {
        if let Some(runtime) = self.0.lock().take() {
            runtime.shutdown_timeout(PATIENCE);
        }
    }
}

impl Drop for Tasks {
    fn drop(&mut self) {
        self.end();
    }
}
