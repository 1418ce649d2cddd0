//! What can go wrong with iTunes, in words for the player.

use std::time::Duration;

use hunch_messages::{Explain, Message, message};
use hunch_net::NetError;

use super::NAME;
use crate::shops::ShopError;
use crate::shops::media::MediaError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ItunesError {
    Net(#[from] NetError),
    Throttled(Duration),
    NoStore(String),
    NotSongs,
    Status(u16),
}

impl Explain for ItunesError {
    fn message(&self) -> Message {
        match self {
            Self::Net(error) => error.about(Message::plain(NAME)).into_sentence(),
            Self::Throttled(wait) => throttled(*wait),
            Self::NoStore(country) => message!("shop-no-store", country),
            Self::NotSongs => message!("shop-web-page", shop = NAME),
            Self::Status(code) => message!("shop-not-working", shop = NAME, code = code.to_string()),
        }
    }
}

fn throttled(wait: Duration) -> Message {
    match wait.as_secs() {
        0..2 => message!("shop-throttled", shop = NAME),
        seconds @ 2..120 => message!("shop-throttled-seconds", count = seconds, shop = NAME),
        seconds => message!("shop-throttled-minutes", count = seconds.div_ceil(60), shop = NAME),
    }
}

impl ItunesError {
    /// Whether the fault lies with the connection or the service, rather than with what was asked for.
    pub fn is_temporary(&self) -> bool {
        use NetError::{Broken, Offline, TimedOut};
        matches!(
            self,
            Self::Net(Offline | TimedOut | Broken)
                | Self::Throttled(_)
                | Self::NotSongs
                | Self::Status(429 | 500..)
        )
    }
}

impl From<ItunesError> for ShopError {
    fn from(error: ItunesError) -> Self {
        match error {
            ItunesError::NoStore(_) => Self::Setting(error.message()),
            _ => Self::Unreachable(error.message()),
        }
    }
}

impl From<MediaError> for ItunesError {
    fn from(error: MediaError) -> Self {
        match error {
            MediaError::Net(error) => error.into(),
            MediaError::Status(status) => Self::Status(status),
            MediaError::Intercepted => Self::NotSongs,
        }
    }
}
