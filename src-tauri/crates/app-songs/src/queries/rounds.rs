//! What has been played in the song quiz: rounds, dailies and bans.

use hunch_quiz::Song;
use hunch_quiz::game::{Outcome, Played};
use hunch_store::{Result, json};
use serde::Serialize;
use ts_rs::TS;

use crate::queries::songs::identity::Identity;
use crate::queries::{ListId, SongStore};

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
    pub title: String,
    pub artist: String,
    pub misses: u32,
}

impl SongStore {
    /// A round that is not the player's `own` result, such as a party's, is kept only as heard.
    pub fn record_round(&self, day: u32, identity: Identity, round: &Played, is_own: bool) -> Result<()> {
        let Played { song, outcome, time, .. } = round;
        let won = (is_own && *outcome != Outcome::Left).then_some(*outcome == Outcome::Right);
        let sql = "INSERT INTO rounds (day, identity, title, artist, won, millis) VALUES (?, ?, ?, ?, ?, ?)";
        self.execute(sql, (day, identity.0, song.title.as_str(), &song.artist, won, time.as_millis() as i64))
    }

    /// The songs of the last rounds, latest first, with repeats.
    pub fn heard_lately(&self) -> Result<Vec<Identity>> {
        self.query("SELECT identity FROM rounds ORDER BY id DESC LIMIT 500", (), |row| {
            row.get(0).map(Identity)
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
        self.played_songs(
            "SELECT identity, title, artist, sum(NOT won) AS misses FROM rounds WHERE identity NOT IN (SELECT identity FROM bans)
             GROUP BY identity HAVING misses > sum(won) AND EXISTS (
                 SELECT 1 FROM songs
                 WHERE list IN (SELECT id FROM lists WHERE NOT deleted) AND songs.identity = rounds.identity AND NOT removed
             )
             ORDER BY misses DESC, max(id) DESC",
        )
    }

    pub fn bans(&self) -> Result<Vec<PlayedSong>> {
        self.played_songs("SELECT identity, title, artist, 0 FROM bans ORDER BY title")
    }

    fn played_songs(&self, sql: &str) -> Result<Vec<PlayedSong>> {
        self.query(sql, (), |row| {
            row.try_into().map(|(identity, title, artist, misses)| PlayedSong {
                identity: Identity(identity),
                title,
                artist,
                misses,
            })
        })
    }

    pub fn ban(&self, identity: Identity, song: &Song) -> Result<()> {
        self.execute("REPLACE INTO bans VALUES (?, ?, ?)", (identity.0, song.title.as_str(), &song.artist))
    }

    pub fn unban(&self, identity: Identity) -> Result<()> {
        self.execute("DELETE FROM bans WHERE identity = ?", [identity.0])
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
