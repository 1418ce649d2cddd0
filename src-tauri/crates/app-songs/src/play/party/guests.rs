//! Whether a party has guests, and whether their room is open.

use std::time::Duration;

use crate::room::link::Event;
use crate::room::{Room, RoomKey};

pub enum Guests {
    NotInvited,
    /// They were invited, and the room has been shut since. Nothing listens until the host is back at the party.
    Awaited(RoomKey),
    Invited(Box<Room>),
}

impl Guests {
    pub fn key(&self) -> Option<&RoomKey> {
        match self {
            Self::NotInvited => None,
            Self::Awaited(key) => Some(key),
            Self::Invited(room) => Some(room.key()),
        }
    }

    pub fn room(&self) -> Option<&Room> {
        if let Self::Invited(room) = self { Some(room) } else { None }
    }

    pub fn room_mut(&mut self) -> Option<&mut Room> {
        if let Self::Invited(room) = self { Some(room) } else { None }
    }

    pub fn longest_lag(&self) -> Duration {
        self.room().map_or(Duration::ZERO, Room::longest_lag)
    }

    /// Never finishes while the room is shut.
    pub async fn next_event(&mut self) -> Event {
        match self.room_mut() {
            Some(room) => room.next_event().await,
            None => std::future::pending().await,
        }
    }
}
