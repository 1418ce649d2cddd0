//! What has been played in the song quiz: rounds, dailies and bans.

use hunch_quiz::SongKey;
use hunch_quiz::game::{Answer, Outcome};
use hunch_store::{Result, json};
use serde::Serialize;
use ts_rs::TS;

use crate::queries::songs::identity::Identity;
use crate::queries::songs::song_rows::StoredSong;
use crate::queries::songs::{IN_ANY_LIST, song_rows};
use crate::queries::{ListId, SongId, SongStore};

const MISSED_MOST: usize = 10;

pub struct DayOfRounds {
    pub day: u32,
    pub rounds: u32,
    pub won: u32,
    /// The mean time of the rounds won.
    pub seconds: Option<f64>,
}

/// A song that has been played or banned.
#[derive(Serialize, TS)]
pub struct PlayedSong {
    pub identity: Identity,
    #[serde(skip)]
    pub key: SongKey,
    pub title: String,
    pub artist: String,
    pub misses: u32,
}

impl SongStore {
    /// A round that is not the player's `own` result, such as a party's, is kept only as heard. With a `row`,
    /// the round takes that row's place. Gives its row.
    pub fn record_round(
        &self,
        row: Option<i64>,
        day: u32,
        entry: &StoredSong,
        answer: &Answer,
        is_own: bool,
    ) -> Result<i64> {
        let Answer { title, artist, outcome, seconds, .. } = answer;
        let won = (is_own && *outcome != Outcome::Left).then_some(*outcome == Outcome::Right);
        let millis = (1000.0 * seconds) as i64;
        let sql = "REPLACE INTO rounds (id, day, identity, match_key, title, artist, won, millis)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let values = (row, day, entry.identity.0, entry.key.0, title, artist, won, millis);
        self.transact(|db| Ok(db.query_one(sql, values, |row| row.get(0))?))
    }

    /// The songs of the last rounds, latest first, with repeats.
    pub fn heard_lately(&self) -> Result<Vec<SongKey>> {
        self.query("SELECT match_key FROM rounds ORDER BY id DESC LIMIT 500", (), |row| {
            row.get(0).map(SongKey)
        })
    }

    pub fn days_of_rounds(&self) -> Result<Vec<DayOfRounds>> {
        let sql = "SELECT day, count(*), sum(won), avg(millis) FILTER (WHERE won) / 1000 FROM rounds
             WHERE won NOT NULL GROUP BY day";
        self.query(sql, (), |row| {
            row.try_into().map(|(day, rounds, won, seconds)| DayOfRounds { day, rounds, won, seconds })
        })
    }

    /// The worst few of [`Self::missed`].
    pub fn missed_most(&self) -> Result<Vec<PlayedSong>> {
        Ok(self.missed()?.into_iter().take(MISSED_MOST).collect())
    }

    /// Songs in the lists that were missed more often than named, worst first.
    pub fn missed(&self) -> Result<Vec<PlayedSong>> {
        // With max(), SQLite gives the other columns of the latest round.
        self.played_songs(&format!(
            "SELECT identity, match_key, title, artist, sum(NOT won) AS misses, max(id) AS latest FROM rounds
             WHERE match_key NOT IN ({}) GROUP BY match_key
             HAVING misses > sum(won) AND EXISTS (SELECT 1 FROM songs WHERE {IN_ANY_LIST} AND match_key = rounds.match_key AND NOT removed)
             ORDER BY misses DESC, latest DESC",
            banned_keys()
        ))
    }

    /// Each song once, however many of its copies have a ban.
    pub fn bans(&self) -> Result<Vec<PlayedSong>> {
        self.played_songs("SELECT identity, match_key, title, artist, 0, min(length(title)) FROM bans GROUP BY match_key ORDER BY title")
    }

    pub fn banned_songs(&self) -> Result<Vec<SongKey>> {
        self.query(&banned_keys(), (), |row| row.get(0).map(SongKey))
    }

    fn played_songs(&self, sql: &str) -> Result<Vec<PlayedSong>> {
        self.query(sql, (), |row| {
            let (identity, key, title, artist, misses) = row.try_into()?;
            Ok(PlayedSong { identity: Identity(identity), key: SongKey(key), title, artist, misses })
        })
    }

    /// The ban holds for every copy of the song, and stays with this entry if it is renamed. If that is a file,
    /// it also stays with each file of the same names and length, which is the same recording in another form.
    pub fn ban(&self, entry: SongId) -> Result<()> {
        self.transact(|db| {
            let heard = song_rows::get(db, entry)?;
            let mut same = song_rows::select(db, &format!("{IN_ANY_LIST} AND match_key = ?"), [heard.key.0])?;
            let is_a_file = |stored: &StoredSong| stored.listed.path().is_some();
            same.retain(|other| {
                is_a_file(&heard) && is_a_file(other) && heard.listed.song.agrees_with(&other.listed.song)
            });
            for StoredSong { identity, key, listed, .. } in same.iter().chain([&heard]) {
                let sql = "REPLACE INTO bans (identity, match_key, title, artist) VALUES (?, ?, ?, ?)";
                db.execute(sql, (identity.0, key.0, listed.song.title.as_str(), &listed.song.artist))?;
            }
            Ok(())
        })
    }

    pub fn unban(&self, entry: Identity) -> Result<()> {
        self.execute(
            "DELETE FROM bans WHERE match_key = (SELECT match_key FROM bans WHERE identity = ?)",
            [entry.0],
        )
    }

    pub fn record_daily(&self, day: u32, lists: &[ListId], won: bool, squares: &str) -> Result<()> {
        self.execute(
            "INSERT INTO dailies VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET won = ?3, squares = ?4",
            (day, json(lists), won, squares),
        )
    }

    /// The lists and the squares of a day's first daily.
    pub fn daily(&self, day: u32) -> Result<Option<(Vec<ListId>, String)>> {
        let sql = "SELECT lists, squares FROM dailies WHERE day = ? ORDER BY rowid LIMIT 1";
        let found: Option<(String, String)> = self.query(sql, [day], |row| row.try_into())?.pop();
        Ok(found.map(|(lists, squares)| (serde_json::from_str(&lists).unwrap_or_default(), squares)))
    }

    /// Whether each day's first daily was won, latest day first.
    pub fn daily_results(&self) -> Result<Vec<(u32, bool)>> {
        self.query("SELECT day, won, min(rowid) FROM dailies GROUP BY day ORDER BY day DESC", (), |row| {
            Ok((row.get(0)?, row.get(1)?))
        })
    }
}

/// A statement. A banned file may still have its old names in a list that has not been rescanned.
pub fn banned_keys() -> String {
    format!(
        "SELECT match_key FROM bans
         UNION SELECT songs.match_key FROM bans CROSS JOIN songs USING (identity) WHERE +{IN_ANY_LIST}"
    )
}
