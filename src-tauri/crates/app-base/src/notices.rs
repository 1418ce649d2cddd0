//! Messages that belong to no screen. Each stays until the player dismisses it, even past a reload.

use hunch_messages::Message;
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use crate::updates::{Updates, next_turn};

#[derive(Clone, Serialize, TS)]
pub struct Notice {
    id: u32,
    kind: NoticeKind,
    message: Message,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum NoticeKind {
    /// Something could not be saved or read.
    NotKept,
    /// The store was damaged, and may now hold less than the page shows.
    Repaired,
    /// A stored document could not be read.
    SetAside,
}

#[derive(Clone, Serialize, TS)]
pub struct NoticeList {
    turn: u32,
    notices: Vec<Notice>,
}

pub struct Notices {
    posted: Mutex<Vec<Notice>>,
    updates: Updates<NoticeList>,
}

impl Notices {
    pub fn new(updates: Updates<NoticeList>) -> Self {
        Self { posted: Mutex::default(), updates }
    }

    /// Does nothing if the same message is up already.
    pub fn post(&self, kind: NoticeKind, message: Message) {
        let mut posted = self.posted.lock();
        if posted.iter().all(|notice| notice.message != message) {
            posted.push(Notice { id: next_turn(), kind, message });
            self.updates.send(list_of(&posted));
        }
    }

    pub fn dismiss(&self, id: u32) {
        self.keep_only(|notice| notice.id != id);
    }

    /// Takes down the notices of a kind, which have stopped being true.
    pub fn withdraw(&self, kind: NoticeKind) {
        self.keep_only(|notice| notice.kind != kind);
    }

    fn keep_only(&self, is_kept: impl Fn(&Notice) -> bool) {
        let mut posted = self.posted.lock();
        posted.retain(is_kept);
        self.updates.send(list_of(&posted));
    }

    pub fn list(&self) -> NoticeList {
        list_of(&self.posted.lock())
    }
}

fn list_of(notices: &[Notice]) -> NoticeList {
    NoticeList { turn: next_turn(), notices: notices.into() }
}
