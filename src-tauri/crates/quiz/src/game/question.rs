//! What a round asks about its song.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Song, Title};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    #[default]
    Title,
    Artist,
    Year,
    Film,
}

impl Question {
    /// `None` if the song has none. A year is known only where it can be trusted.
    pub fn answer(self, song: &Song) -> Option<Title> {
        match self {
            Self::Title => Some(song.title.clone()),
            Self::Artist => Title::new(&song.artist).filter(|_| song.has_named_artist()),
            Self::Year => Title::new(&song.year?.to_string()),
            Self::Film => Title::new(song.film.as_ref()?),
        }
    }

    /// What a sentence calls the answer.
    pub(super) fn subject(self) -> &'static str {
        match self {
            Self::Title => "song",
            Self::Artist => "artist",
            Self::Year => "year",
            Self::Film => "film",
        }
    }
}
