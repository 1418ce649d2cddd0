//! All that a guest's phone or a television and the room can say to each other.

use hunch_messages::Message;
use hunch_quiz::game::party::{GuestView, Id, PlayerMove};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::play::party::screen::TelevisionScreen;

/// What a page opens its link with. Its token, which it makes up and which then stands for its seat, is in a header.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Hello {
    Guest { code: String },
    Television {},
}

/// A phone can only ever act for its own seat.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum FromPhone {
    /// Asks the host for the seat of a guest who is away.
    Reclaim {
        seat: Id,
    },
    Join {
        name: String,
        team: Option<Id>,
    },
    /// `at` is the phone's own clock, in milliseconds, here and in the next.
    Move {
        moment: u32,
        action: PlayerMove,
        at: f64,
    },
    Pong {
        sent: f64,
        at: f64,
    },
}

#[derive(Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ToPhone {
    /// `sent` is the room's clock, in milliseconds.
    Ping {
        sent: f64,
    },
    /// The code is right, and the phone has no seat yet.
    Door {
        teams: Vec<(Id, String)>,
        /// The seats whose guests are away, and the one that this phone has asked for.
        seats: Vec<(Id, String)>,
        asked_for: Option<Id>,
        receipt: Receipt,
    },
    Seat {
        view: Box<GuestView>,
        receipt: Receipt,
    },
    /// A television that has not been admitted is sent only this.
    Pairing {
        number: u32,
    },
    Stage {
        #[ts(as = "TelevisionScreen")]
        screen: serde_json::Value,
    },
    /// The last message.
    Shut {
        reason: ShutReason,
    },
}

/// How many joins and moves this connection has made, and why the last was refused if it was.
#[derive(Clone, Default, PartialEq, Serialize, TS)]
pub struct Receipt {
    pub count: u32,
    pub fault: Option<Message>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ShutReason {
    WrongCode,
    TooManyTries,
    Removed,
    /// The seat's page has been opened again somewhere else.
    Replaced,
    Ended,
}
