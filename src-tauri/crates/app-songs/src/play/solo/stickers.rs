//! The children's tunes, and the sticker that a child keeps for each one found.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use hunch_messages::InterfaceLanguage;
use hunch_quiz::game::Outcome;
use hunch_quiz::game::solo::Played;
use hunch_quiz::{SongKey, Title};
use hunch_sources::{ListedSong, packs, starter};
use hunch_store::Document;
use serde::Serialize;
use ts_rs::TS;

use crate::queries::SongStore;

pub struct Tune {
    /// One for each of [`InterfaceLanguage::ALL`].
    titles: [Title; InterfaceLanguage::ALL.len()],
    /// The name of its picture in ui/pictures.
    pub picture: String,
    key: SongKey,
    is_best_known: bool,
}

/// The best known come first.
pub static TUNES: LazyLock<Vec<Tune>> = LazyLock::new(|| {
    let tune = |listed: ListedSong| {
        let picture = listed.recording.as_ref()?.id.clone();
        let is_best_known = starter::is_best_known(&picture);
        let titles =
            InterfaceLanguage::ALL.map(|language| starter::translated(listed.clone(), language).title);
        Some(Tune { titles, key: listed.match_key(), picture, is_best_known })
    };
    let listed = packs::named(packs::CHILDRENS_TUNES).into_iter().flat_map(packs::Pack::songs);
    let mut tunes: Vec<Tune> = listed.filter_map(tune).collect();
    tunes.sort_by_key(|tune| !tune.is_best_known);
    tunes
});

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Sticker {
    title: String,
    picture: String,
    is_earned: bool,
    /// Its tune was found in this game.
    is_fresh: bool,
}

/// The pictures of the tunes that have been found.
pub struct Stickers(Document<BTreeSet<String>>);

impl Stickers {
    pub fn new(store: &SongStore) -> Self {
        Self(Document::new(store, "stickers"))
    }

    /// The best-known tunes open every game, until each has its sticker. Then the tunes that lack one do.
    pub fn tunes_to_play_first(&self, language: InterfaceLanguage) -> Vec<SongKey> {
        let earned = self.0.get();
        let lacking: Vec<&Tune> = TUNES.iter().filter(|tune| !earned.contains(&tune.picture)).collect();
        let lacks_a_best_known = lacking.iter().any(|tune| tune.is_best_known_in(language));
        lacking
            .into_iter()
            .filter(|tune| tune.is_best_known_in(language) == lacks_a_best_known)
            .map(|tune| tune.key)
            .collect()
    }

    pub fn award(&self, played: &[Played]) {
        let found = TUNES.iter().filter(|tune| tune.was_found_in(played));
        self.0.with(|earned| earned.extend(found.map(|tune| tune.picture.clone())));
    }

    /// A place for every tune's sticker.
    pub fn album(&self, played: &[Played], language: InterfaceLanguage) -> Vec<Sticker> {
        let earned = self.0.get();
        let sticker = |tune: &Tune| Sticker {
            title: tune.titles[language as usize].name(),
            picture: tune.picture.clone(),
            is_earned: earned.contains(&tune.picture),
            is_fresh: tune.was_found_in(played),
        };
        TUNES.iter().map(sticker).collect()
    }
}

impl Tune {
    /// Outside English, the tunes that children know are those that have a name in their language.
    fn is_best_known_in(&self, language: InterfaceLanguage) -> bool {
        match language {
            InterfaceLanguage::English => self.is_best_known,
            _ => self.titles[language as usize] != self.titles[InterfaceLanguage::English as usize],
        }
    }

    /// In any language, since that can change in the middle of a game.
    pub fn is_called(&self, title: &str) -> bool {
        self.titles.iter().any(|own| own.as_str() == title || own.name() == title)
    }

    fn was_found_in(&self, played: &[Played]) -> bool {
        played
            .iter()
            .any(|Played { answer, .. }| answer.outcome == Outcome::Right && self.is_called(&answer.title))
    }
}
