//! What can go wrong with iTunes, in words for the player.

use std::time::Duration;

use hunch_net::NetError;

use crate::shops::ShopError;
use crate::shops::media::MediaError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ItunesError {
    #[error("iTunes {0}.")]
    Net(#[from] NetError),
    #[error("iTunes is limiting how often it can be asked. Try again in {}.", roughly(*.0))]
    Throttled(Duration),
    #[error("iTunes has no store in the country '{0}'. Choose another in Settings.")]
    NoStore(String),
    #[error("iTunes answered with a web page instead of songs. Try again, or sign in to your Wi-Fi.")]
    NotSongs,
    #[error("iTunes is not working just now (error {0}). Try again later.")]
    Status(u16),
}

fn roughly(wait: Duration) -> String {
    match wait.as_secs() {
        0..2 => "a moment".into(),
        seconds @ 2..120 => format!("{seconds} seconds"),
        seconds => format!("{} minutes", seconds.div_ceil(60)),
    }
}

impl ItunesError {
    /// Whether the fault lies with the connection or the service, rather than with what was asked for.
    pub fn may_pass(&self) -> bool {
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
            ItunesError::NoStore(_) => Self::Setting(error.to_string()),
            _ => Self::Unreachable(error.to_string()),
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
