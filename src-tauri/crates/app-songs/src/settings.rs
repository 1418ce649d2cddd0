//! The player's choices for the song quiz. A field that a stored copy lacks takes its default.

use hunch_app_base::{Failure, Result};
use hunch_messages::message;
use hunch_quiz::game::Question;
use hunch_sources::shops::{Storefront, deezer, itunes};
use hunch_system::region;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::supply::filter::Filter;

const FULL_VOLUME: u8 = 100;
const MOST_NAME_BYTES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct SongSettings {
    /// From 0 to 100.
    pub volume: u8,
    /// Whether a party marks its moments with short sounds.
    pub chimes: bool,
    /// Whether Play and the covers lead to a party, and not to a solo game.
    pub is_party: bool,
    pub mode: GameKind,
    /// `None` for an endless game.
    pub rounds: Option<u32>,
    pub strict: bool,
    /// Whether naming a song earns a token, in a solo game of Timeline.
    pub has_tokens: bool,
    pub storefront: Storefront,
    /// Whether a search matches only artists' names.
    pub artists_only: bool,
    pub shops: Shops,
    /// What rounds ask. There is at least one.
    pub questions: Vec<Question>,
    pub filter: Filter,
}

/// The solo game that Play starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameKind {
    Classic,
    Snippets,
    Choices,
    Timeline,
}

/// Where previews come from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Shops {
    /// Deezer is asked when Apple has no match or is refusing.
    Both,
    Itunes,
    Deezer,
}

impl Shops {
    pub(crate) fn includes(self, shop: &str) -> bool {
        match self {
            Self::Both => true,
            Self::Itunes => shop == itunes::ID,
            Self::Deezer => shop == deezer::ID,
        }
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum SongChange {
    Volume(u8),
    Chimes(bool),
    IsParty(bool),
    Mode(GameKind),
    Rounds(Option<u32>),
    Strict(bool),
    Tokens(bool),
    Country(String),
    Explicit(bool),
    Imitations(bool),
    ArtistsOnly(bool),
    Shops(Shops),
    /// Whether rounds ask this.
    Asks(Question, bool),
    Filter(Filter),
}

impl Default for SongSettings {
    fn default() -> Self {
        let mut storefront = Storefront { explicit: false, ..Storefront::default() };
        if let Some(country) = region::country() {
            storefront.country = country.into();
        }
        Self {
            volume: 80,
            chimes: true,
            is_party: false,
            mode: GameKind::Classic,
            rounds: None,
            strict: false,
            has_tokens: true,
            storefront,
            artists_only: false,
            shops: Shops::Both,
            questions: vec![Question::Title],
            filter: Filter::default(),
        }
    }
}

impl SongSettings {
    /// Every song has a title, so asking for that leaves none out.
    pub(crate) fn use_all_songs(&mut self) {
        self.filter = Filter::default();
        if !self.questions.contains(&Question::Title) {
            self.questions = vec![Question::Title];
        }
    }

    pub(crate) fn apply(&mut self, change: SongChange) -> Result<()> {
        match change {
            SongChange::Volume(volume) => self.volume = volume.min(FULL_VOLUME),
            SongChange::Chimes(on) => self.chimes = on,
            SongChange::IsParty(is_party) => self.is_party = is_party,
            SongChange::Mode(mode) => self.mode = mode,
            SongChange::Rounds(rounds) => self.rounds = rounds,
            SongChange::Strict(on) => self.strict = on,
            SongChange::Tokens(on) => self.has_tokens = on,
            SongChange::Country(typed) => self.storefront.country = typed_country(&typed)?,
            SongChange::Explicit(on) => self.storefront.explicit = on,
            SongChange::Imitations(on) => self.storefront.imitations = on,
            SongChange::ArtistsOnly(on) => self.artists_only = on,
            SongChange::Shops(shops) => self.shops = shops,
            SongChange::Asks(question, false) if self.questions == [question] => {
                return Err(Failure::input(message!("start-no-question")));
            }
            SongChange::Asks(question, is_asked) => {
                self.questions.retain(|&other| other != question);
                self.questions.extend(is_asked.then_some(question));
            }
            SongChange::Filter(filter)
                if filter.artist.len() + filter.genre.as_ref().map_or(0, String::len) > MOST_NAME_BYTES =>
            {
                return Err(Failure::input(message!("start-long-artist")));
            }
            SongChange::Filter(filter) => self.filter = filter,
        }
        Ok(())
    }
}

fn typed_country(typed: &str) -> Result<String> {
    match typed.trim().to_uppercase() {
        // People know their country as UK, but its code is GB.
        code if code == "UK" => Ok("GB".into()),
        code if region::is_country(&code) => Ok(code),
        _ => Err(Failure::input(message!("start-bad-country"))),
    }
}
