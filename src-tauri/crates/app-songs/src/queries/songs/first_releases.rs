//! The year in which each song was first released, where that can be trusted.

use std::sync::LazyLock;

use fnv::FnvHashMap;
use hunch_quiz::SongKey;
use hunch_sources::{Recording, packs};
use hunch_store::Result;

use crate::queries::SongStore;
use crate::queries::songs::IN_ANY_LIST;
use crate::queries::songs::correction_rows::NO_YEAR;

pub type Years = FnvHashMap<SongKey, u16>;

static OF_PACKS: LazyLock<Years> =
    LazyLock::new(|| packs::all_songs().filter_map(|song| Some((song.key(None), song.year?))).collect());

impl SongStore {
    /// A correction's year comes first, then a pack's, and then the earliest in the tags of the song's files.
    /// A playlist's year is left out, because exporters copy it from a shop, and a shop's is often a reissue's.
    pub fn first_releases(&self) -> Result<Years> {
        let read = |row: &rusqlite::Row| Ok((SongKey(row.get(0)?), row.get::<_, u16>(1).unwrap_or(NO_YEAR)));
        let tagged = format!(
            "SELECT match_key, min(year) FROM songs
             WHERE year NOT NULL AND NOT removed AND {IN_ANY_LIST}
             AND json_valid(recording) AND recording ->> 'provider' IN (?, ?) GROUP BY match_key"
        );
        let corrected = format!(
            "SELECT match_key, corrections.year FROM corrections JOIN songs USING (identity)
             WHERE corrections.year NOT NULL AND NOT removed AND {IN_ANY_LIST}"
        );
        let mut years = Years::from_iter(self.query(&tagged, (Recording::FILE, Recording::SERVER), read)?);
        years.extend(OF_PACKS.iter());
        years.extend(self.query(&corrected, (), read)?);
        years.retain(|_, year| *year != NO_YEAR);
        Ok(years)
    }
}
