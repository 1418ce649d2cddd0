//! The one thread that opens sound devices.
//!
//! It never ends. On Windows, cpal keeps one COM object for the process, which dies with the thread
//! that made it, and any later thread that uses it can crash (cpal#1302).

use std::collections::HashMap;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::output::{Command, Listener, Output};

enum Message {
    Add(Listener),
    Command(Command),
    Remove,
}

/// Each message comes with the id of the output that it is for.
static MESSAGES: LazyLock<Sender<(u64, Message)>> = LazyLock::new(|| {
    let (messages, inbox) = mpsc::channel();
    let thread = std::thread::Builder::new().name("sound".into());
    if let Err(error) = thread.spawn(move || run(&inbox)) {
        tracing::error!("the sound thread could not start: {error}");
    }
    messages
});

/// An [`Output`] on the sound thread, which is removed when this is dropped.
pub struct OutputHandle {
    id: u64,
}

impl OutputHandle {
    pub fn new(on_change: Listener) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let handle = Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed) };
        handle.post(Message::Add(on_change));
        handle
    }

    pub fn send(&self, command: Command) {
        self.post(Message::Command(command));
    }

    fn post(&self, message: Message) {
        // This fails only if the thread could not start, which has been logged.
        let _ = MESSAGES.send((self.id, message));
    }
}

impl Drop for OutputHandle {
    fn drop(&mut self) {
        self.post(Message::Remove);
    }
}

fn run(inbox: &Receiver<(u64, Message)>) {
    let mut outputs: HashMap<u64, Output> = HashMap::new();
    loop {
        let next_check = outputs.values().filter_map(Output::next_check).min();
        let wait = next_check.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        let received = inbox.recv_timeout(wait).ok();
        // A panic in a driver or a listener must not end the thread.
        hunch_system::catch_panic(|| {
            if let Some((id, message)) = received {
                deliver(&mut outputs, id, message);
            }
            outputs.values_mut().for_each(Output::check_if_due);
        });
    }
}

fn deliver(outputs: &mut HashMap<u64, Output>, id: u64, message: Message) {
    match message {
        Message::Add(on_change) => drop(outputs.insert(id, Output::new(on_change))),
        Message::Command(command) => {
            if let Some(output) = outputs.get_mut(&id) {
                output.carry_out(command);
            }
        }
        Message::Remove => drop(outputs.remove(&id)),
    }
}
