//! Narrows a game to some of its songs.

use std::collections::{HashMap, HashSet};

use hunch_app_base::Result;
use hunch_quiz::game::Question;
use hunch_quiz::{Fame, Judge, Song, Title, Verdict};
use hunch_sources::packs;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::queries::songs::search::{Criteria, Facet, Group};
use crate::queries::{ListId, SongId, SongStore};

/// A collection can have hundreds of genres, and only the commonest are offered.
const MOST_GENRES: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Filter {
    /// Its first year.
    pub decade: Option<u16>,
    pub genre: Option<String>,
    /// A name that the judge would take for the song's artist.
    pub artist: String,
    pub fame: Option<Fame>,
    /// Songs that the player has missed more often than named.
    pub only_missed: bool,
}

/// What some songs can be narrowed by, and asked about.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FilterChoices {
    decades: Vec<u16>,
    genres: Vec<String>,
    has_fame: bool,
    questions: Vec<Question>,
}

impl Filter {
    /// The songs that pass it, but for `artist` and `only_missed`, and that have an answer to one of the questions.
    pub fn criteria(&self, questions: &[Question]) -> Criteria {
        let decade =
            self.decade.map(|decade| Group { facet: Facet::Decade, name: decade.to_string(), artist: None });
        let genre = self.genre.clone().map(|name| Group { facet: Facet::Genre, name, artist: None });
        let groups = decade.into_iter().chain(genre).collect();
        Criteria { fame: self.fame, groups, questions: questions.into(), ..Criteria::default() }
    }

    /// Those of some `entries` whose artist it names.
    pub fn by_its_artist(
        &self,
        store: &SongStore,
        lists: &[ListId],
        entries: &HashSet<SongId>,
    ) -> Result<HashSet<SongId>> {
        let judge = Judge::new(false).among(&packs::has_artist_or_film);
        // Judging is slow, and a library has far fewer credits than songs.
        let mut judged = HashMap::new();
        let is_theirs = |(id, title, artist): (SongId, String, String)| {
            let mut song = Song::new(Title::new(&title)?, &artist);
            packs::add_other_names(&mut song);
            let credit = (artist, song.other_artists.clone(), song.title.guests());
            let verdict =
                judged.entry(credit).or_insert_with(|| judge.verdict(Question::Artist, &song, &self.artist));
            (*verdict == Verdict::Right).then_some(id)
        };
        let credits = store.credits(lists)?.into_iter().filter(|(id, ..)| entries.contains(id));
        Ok(credits.filter_map(is_theirs).collect())
    }
}

impl FilterChoices {
    pub fn of(store: &SongStore, lists: &[ListId]) -> Result<Self> {
        let mut tallies = store.tally(lists, &Criteria::default(), Facet::Genre)?;
        tallies.sort_by_key(|genre| std::cmp::Reverse(genre.songs));
        let names = tallies.iter().take(MOST_GENRES).map(|tally| Ok(store.group_of(tally)?.name));
        let mut genres = names.collect::<Result<Vec<_>>>()?;
        genres.sort();
        let questions =
            answerable(store, lists, &[Question::Title, Question::Artist, Question::Year, Question::Film])?;
        Ok(Self { decades: store.decades(lists)?, genres, has_fame: has_fame(store, lists)?, questions })
    }
}

/// The questions that some song of these lists has an answer to.
fn answerable(store: &SongStore, lists: &[ListId], questions: &[Question]) -> Result<Vec<Question>> {
    let mut answerable = Vec::new();
    for &question in questions {
        if store.has_song(lists, &Criteria { questions: vec![question], ..Criteria::default() })? {
            answerable.push(question);
        }
    }
    Ok(answerable)
}

/// Every pack whose songs have a fame has some that everyone knows.
fn has_fame(store: &SongStore, lists: &[ListId]) -> Result<bool> {
    Ok(store.has_song(lists, &Criteria { fame: Some(Fame::Everyone), ..Criteria::default() })?)
}
