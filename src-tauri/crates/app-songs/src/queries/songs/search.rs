//! Finds, counts and groups songs by their facts. Each query reads one index and no rows, which is what
//! keeps it quick in a large library.
//! Not for display: its only text is SQL.

use fnv::FnvHashMap;
use hunch_quiz::game::Question;
use hunch_quiz::{Fame, Song, SongKey, fold};
use hunch_store::{Result, json};
use rusqlite::types::Value;
use rusqlite::{Row, params_from_iter};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::queries::rounds::banned_keys;
use crate::queries::songs::song_rows;
use crate::queries::songs::song_rows::{
    COLUMNS, SongId, StoredSong, album_key, genre_key, read, whose_album,
};
use crate::queries::{ListId, SongStore};

/// Further words of a search are left out, which bounds its work.
const MOST_WORDS: usize = 8;
/// This is the order of the index, so a page of songs is found without sorting the others.
const BY_NAME: &str = "ORDER BY name_key, artist_key";
/// The first year of a song's decade.
const DECADE: &str = "year / 10 * 10";

/// Which of some lists' songs are wanted. The default is all of them.
#[derive(Default)]
pub struct Criteria {
    /// Each of its words is in the title, the artist, the album or a genre.
    pub text: String,
    pub fame: Option<Fame>,
    pub groups: Vec<Group>,
    /// If there are any, the song has an answer to one of them.
    pub questions: Vec<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Facet {
    Artist,
    Album,
    Genre,
    Decade,
}

/// The songs that share a fact. A decade's name is its first year.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SongGroup")]
pub struct Group {
    pub facet: Facet,
    pub name: String,
    /// Whose it is, if it is an album.
    #[serde(default)]
    pub artist: Option<String>,
}

/// Enough of a song to deal it, without reading it.
#[derive(Clone, Copy, PartialEq)]
pub struct Card {
    pub id: SongId,
    /// Copies of one song share it, in every player's store.
    pub match_key: SongKey,
}

/// A group that has been counted, and whose name has not been read yet.
pub struct Tally {
    pub songs: u32,
    facet: Facet,
    key: String,
    example: SongId,
}

impl SongStore {
    /// In the order in which they were added. Each copy of a song has a card.
    pub fn cards(&self, lists: &[ListId], criteria: &Criteria) -> Result<Vec<Card>> {
        let mut cards = self.select("id, match_key", lists, criteria, "", |row| {
            Ok(Card { id: row.get(0)?, match_key: SongKey(row.get(1)?) })
        })?;
        cards.sort_unstable_by_key(|card| card.id);
        Ok(cards)
    }

    /// How many different songs these lists have that are not banned. The largest list is not read, since its
    /// own count is stored.
    pub fn count_unbanned(&self, lists: &[ListId]) -> Result<usize> {
        let sql = format!(
            "WITH chosen AS (SELECT id, songs FROM lists WHERE id IN (SELECT value FROM json_each(?))),
                  largest AS (SELECT id, songs FROM chosen ORDER BY songs DESC, id LIMIT 1),
                  banned (key) AS ({banned})
             SELECT coalesce((SELECT songs FROM largest), 0)
                  + (SELECT count(DISTINCT match_key) FROM songs other INDEXED BY songs_by_key
                     WHERE list IN (SELECT id FROM chosen EXCEPT SELECT id FROM largest) AND NOT removed
                     AND NOT EXISTS (SELECT 1 FROM songs INDEXED BY songs_by_key
                                     WHERE list = (SELECT id FROM largest) AND match_key = other.match_key AND NOT removed))
                  - (SELECT count(DISTINCT key) FROM banned
                     WHERE EXISTS (SELECT 1 FROM songs INDEXED BY songs_by_key
                                   WHERE list IN (SELECT id FROM chosen) AND match_key = key AND NOT removed))",
            banned = banned_keys()
        );
        let counts: Vec<u32> = self.query(&sql, [json(lists)], |row| row.get(0))?;
        Ok(counts[0] as usize)
    }

    /// The title and the artist of each entry that has an artist.
    pub fn credits(&self, lists: &[ListId]) -> Result<Vec<(SongId, String, String)>> {
        let criteria = Criteria { questions: vec![Question::Artist], ..Criteria::default() };
        self.select("id, title, artist", lists, &criteria, "", |row| row.try_into())
    }

    pub fn has_song(&self, lists: &[ListId], criteria: &Criteria) -> Result<bool> {
        Ok(!self.select("1", lists, criteria, "LIMIT 1", |_| Ok(()))?.is_empty())
    }

    /// A stretch of the songs, by name. Of the copies of one, the readiest with the plainest title comes.
    pub fn search(
        &self,
        lists: &[ListId],
        criteria: &Criteria,
        skip: u32,
        take: u32,
    ) -> Result<Vec<StoredSong>> {
        // The same conditions hold for the copies, so that a song is found by any of its albums.
        let (conditions, _) = conditions(lists, criteria);
        let better_copy = format!(
            "SELECT 1 FROM songs copy INDEXED BY songs_by_key WHERE match_key = songs.match_key AND id != songs.id AND {conditions}
             AND (readiness, length(title), id) < (songs.readiness, length(songs.title), songs.id)"
        );
        let ending = format!("AND NOT EXISTS ({better_copy}) {BY_NAME} LIMIT {take} OFFSET {skip}");
        let (ids, values) = statement("id", lists, criteria, &ending);
        let sql = format!("SELECT {COLUMNS} FROM songs WHERE id IN ({ids}) {BY_NAME}");
        self.query(&sql, params_from_iter(&values), read)
    }

    /// The first year of each decade that these lists have a song of, in order.
    pub fn decades(&self, lists: &[ListId]) -> Result<Vec<u16>> {
        let (column, ending) = (format!("DISTINCT {DECADE}"), "AND year NOT NULL");
        let mut decades = self.select(&column, lists, &Criteria::default(), ending, |row| row.get(0))?;
        decades.sort_unstable();
        Ok(decades)
    }

    /// The groups that these songs fall in, by name. A song that lacks the fact is in none.
    pub fn tally(&self, lists: &[ListId], criteria: &Criteria, facet: Facet) -> Result<Vec<Tally>> {
        let (sql, values) = statement(&format!("{}, id, match_key", facet.column()), lists, criteria, "");
        // Counting here is several times as fast as GROUP BY, which sorts every row first.
        let groups = self.transact(|db| {
            // Each group's first entry, and the song of each of its entries.
            let mut groups: FnvHashMap<String, (SongId, Vec<i64>)> = FnvHashMap::default();
            let mut query = db.prepare(&sql)?;
            let mut rows = query.query(params_from_iter(&values))?;
            while let Some(row) = rows.next()? {
                let (keys, song) = (row.get_ref(0)?.as_str().unwrap_or_default(), row.get(2)?);
                for key in
                    keys.split(|sign| facet == Facet::Genre && sign == '|').filter(|key| !key.is_empty())
                {
                    match groups.get_mut(key) {
                        Some((_, songs)) => songs.push(song),
                        None => drop(groups.insert(key.into(), (row.get(1)?, vec![song]))),
                    }
                }
            }
            Ok(groups)
        })?;
        let tally = |(key, (example, mut songs)): (String, (SongId, Vec<i64>))| {
            // Copies of one song count once.
            songs.sort_unstable();
            songs.dedup();
            Tally { songs: songs.len() as u32, facet, key, example }
        };
        let mut tallies: Vec<_> = groups.into_iter().map(tally).collect();
        tallies.sort_unstable_by(|a, b| a.key.cmp(&b.key));
        Ok(tallies)
    }

    /// Tags spell one name in several ways, and one song's spelling stands for them all.
    pub fn group_of(&self, Tally { facet, key, example, .. }: &Tally) -> Result<Group> {
        let song = self.transact(|db| song_rows::get(db, *example))?.listed.song;
        let album_artist = (*facet == Facet::Album).then(|| whose_album(&song).into());
        let Song { artist, album, genres, .. } = song;
        let name = match facet {
            Facet::Artist => Some(artist),
            Facet::Album => album,
            Facet::Genre => genres.into_iter().find(|genre| genre_key(genre) == genre_key(key)),
            Facet::Decade => None,
        };
        Ok(Group { facet: *facet, name: name.unwrap_or_else(|| key.clone()), artist: album_artist })
    }

    fn select<T>(
        &self,
        columns: &str,
        lists: &[ListId],
        criteria: &Criteria,
        ending: &str,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let (sql, values) = statement(columns, lists, criteria, ending);
        self.query(&sql, params_from_iter(&values), read)
    }
}

impl Facet {
    fn column(self) -> String {
        match self {
            Self::Artist => "artist_key".into(),
            Self::Album => "album_key".into(),
            Self::Genre => "genre_keys".into(),
            Self::Decade => format!("CAST({DECADE} AS TEXT)"),
        }
    }
}

fn statement(columns: &str, lists: &[ListId], criteria: &Criteria, ending: &str) -> (String, Vec<Value>) {
    let (conditions, values) = conditions(lists, criteria);
    (format!("SELECT {columns} FROM songs INDEXED BY songs_by_name WHERE {conditions} {ending}"), values)
}

/// The player's text goes only into the values, and never into the statement.
fn conditions(lists: &[ListId], criteria: &Criteria) -> (String, Vec<Value>) {
    let mut conditions = vec!["NOT removed".to_owned()];
    let mut values = Vec::new();
    let mut require = |condition: &str, value: Value| {
        values.push(value);
        conditions.push(condition.replace('?', &format!("?{}", values.len())));
    };
    require("list IN (SELECT value FROM json_each(?))", json(lists).into());
    for word in criteria.text.split_whitespace().take(MOST_WORDS) {
        let anywhere =
            "(instr(name_key, ?) OR instr(artist_key, ?) OR instr(album_key, ?) OR instr(genre_keys, ?))";
        require(anywhere, fold(word).into());
    }
    if let Some(fame) = criteria.fame {
        require("fame = ?", fame.tier().into());
    }
    for Group { facet, name, artist } in criteria.groups.iter().take(MOST_WORDS) {
        match facet {
            Facet::Artist => require("artist_key = ?", fold(name).into()),
            Facet::Album => {
                require("album_key = ?", album_key(name, artist.as_deref().unwrap_or_default()).into())
            }
            Facet::Genre => require("instr(genre_keys, ?)", genre_key(name).into()),
            Facet::Decade => require(&format!("{DECADE} = ?"), name.parse::<u16>().ok().into()),
        }
    }
    let answerable: Vec<_> = criteria.questions.iter().map(|&question| has_answer(question)).collect();
    conditions.extend((!answerable.is_empty()).then(|| format!("({})", answerable.join(" OR "))));
    (conditions.join(" AND "), values)
}

fn has_answer(question: Question) -> &'static str {
    match question {
        Question::Artist => "artist_key != ''",
        Question::Year => "year NOT NULL",
        Question::Film => "film NOT NULL",
        Question::Title => "TRUE",
    }
}
