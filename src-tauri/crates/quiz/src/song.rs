//! A song, and when two songs are one.

use std::collections::HashSet;
use std::hash::Hasher;
use std::sync::LazyLock;

use hunch_messages::InterfaceLanguage;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::credits::{folded_artists, lead_artist_key};
use crate::fold::fold;
use crate::title::{Title, one_line};

#[derive(Clone, Debug, PartialEq)]
pub struct Song {
    pub title: Title,
    /// Empty where it is not known.
    pub artist: String,
    /// Other titles that are as right: "Ode to Joy" for Beethoven's Ninth.
    pub other_names: Vec<Title>,
    /// Other names that are as right for its artist: a featured singer, or "Tupac" for 2Pac.
    pub other_artists: Vec<String>,
    /// Other names that are as right for its film: "Zootropolis" for Zootopia.
    pub other_films: Vec<Title>,
    /// The language of its title, where a pack gives it.
    pub language: Option<InterfaceLanguage>,
    /// The length of the whole track.
    pub seconds: Option<u32>,
    /// The year of first release, where that can be trusted.
    pub year: Option<u16>,
    pub album: Option<String>,
    /// Whose album it is, where the source says so. It tells albums of one name apart.
    pub album_artist: Option<String>,
    pub genres: Vec<String>,
    /// Each artist of `artist`, lead first, where the source names them one by one.
    pub artists: Vec<String>,
    /// Only a pack's songs have these two.
    pub fame: Option<Fame>,
    pub film: Option<String>,
    /// Whether a shop marks its lyrics as explicit.
    pub is_explicit: bool,
}

/// How many people in a room know a song.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Fame {
    Everyone = 1,
    Most,
    Fans,
}

impl Fame {
    /// From 1 for the best known, as packs and the store write it.
    pub fn from_tier(tier: u8) -> Option<Self> {
        [Self::Everyone, Self::Most, Self::Fans].into_iter().find(|fame| fame.tier() == tier)
    }

    pub fn tier(self) -> u8 {
        self as u8
    }
}

/// The same for every release of one song by one artist, on every machine. It follows the title
/// rules, and so may change when they improve: use it to match songs, not to remember them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SongKey(pub i64);

impl Song {
    pub fn new(title: Title, artist: &str) -> Self {
        Self {
            title,
            artist: one_line(artist),
            other_names: Vec::new(),
            other_artists: Vec::new(),
            other_films: Vec::new(),
            language: None,
            seconds: None,
            year: None,
            album: None,
            album_artist: None,
            genres: Vec::new(),
            artists: Vec::new(),
            fame: None,
            film: None,
            is_explicit: false,
        }
    }

    pub fn on_album(self, album: Option<&str>) -> Self {
        Self { album: lines(album).pop(), ..self }
    }

    pub fn on_album_by(self, artist: Option<&str>) -> Self {
        Self { album_artist: lines(artist).pop(), ..self }
    }

    pub fn in_genres<'a>(self, genres: impl IntoIterator<Item = &'a str>) -> Self {
        Self { genres: lines(genres), ..self }
    }

    pub fn by_artists<'a>(self, artists: impl IntoIterator<Item = &'a str>) -> Self {
        Self { artists: lines(artists), ..self }
    }

    pub fn lasting(self, seconds: Option<u32>) -> Self {
        Self { seconds: seconds.filter(|&seconds| seconds > 0), ..self }
    }

    /// Whether the artist is somebody, and not a word that stands in for one.
    pub fn has_named_artist(&self) -> bool {
        const STAND_INS: [&str; 6] =
            ["", "traditional", "anonymous", "unknown", "unknownartist", "variousartists"];
        !STAND_INS.contains(&fold(&self.artist).as_str())
    }

    /// The folded name without tails: what titles are searched and compared by.
    pub fn name_key(&self) -> String {
        fold(&self.title.name())
    }

    /// Songs with the same title and lead artist have the same key. If there is no artist, or the title is
    /// generic such as "Intro", the key also includes `file`, which identifies the song's file, or else the
    /// album.
    pub fn key(&self, file: Option<&str>) -> SongKey {
        let (name, lead) = (self.name_key(), lead_artist_key(&self.artist));
        // FNV, because the daily song depends on keys, and the standard hasher may change with Rust.
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(name.as_bytes());
        hasher.write_u8(0);
        hasher.write(lead.as_bytes());
        if lead.is_empty() || is_a_kind_of_track(&name) {
            let album = || self.album.as_deref().map(fold).unwrap_or_default();
            hasher.write(file.map_or_else(album, String::from).as_bytes());
        }
        SongKey(hasher.finish().cast_signed())
    }

    /// Whether `found` is a recording that this song may be played from: the same name, an artist
    /// in common, and the same length where both are known.
    pub fn agrees_with(&self, found: &Song) -> bool {
        /// Releases of one recording differ by a few seconds of silence.
        const SLACK_SECONDS: u32 = 10;
        let (ours, theirs) = (folded_artists(&self.artist), folded_artists(&found.artist));
        let (name, other) = (self.name_key(), found.name_key());
        (name == other || name == fold(&found.title.core()) || other == fold(&self.title.core()))
            && (ours.first().is_some_and(|lead| theirs.contains(lead))
                || theirs.first().is_some_and(|lead| ours.contains(lead))
                // Hall & Oates are Daryl Hall & John Oates.
                || ours.len() > 1 && ours.len() == theirs.len() && ours.iter().zip(&theirs).all(|(a, b)| a.ends_with(b) || b.ends_with(a)))
            && self.seconds.zip(found.seconds).is_none_or(|(a, b)| a.abs_diff(b) <= SLACK_SECONDS)
    }
}

/// Whether a folded title says only what part of an album or a work the track is.
fn is_a_kind_of_track(name: &str) -> bool {
    // Not for display.
    const KINDS: &str = "intro introduction introduccion introducao einleitung outro interlude interludio \
        intermezzo intermission skit prelude preludio prologue epilogue overture ouverture obertura finale \
        reprise medley instrumental untitled unknown track bonustrack hiddentrack theme maintheme maintitle \
        maintitles endtitles endcredits allegro allegretto andante adagio largo moderato presto vivace \
        scherzo rondo menuet minuet menuetto aria";
    static SET: LazyLock<HashSet<&str>> = LazyLock::new(|| KINDS.split(' ').collect());
    SET.contains(name.trim_end_matches(|c: char| c.is_ascii_digit()))
}

/// Each text as one line, without blanks and repeats. A damaged tag can hold thousands.
fn lines<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    const MOST: usize = 20;
    let mut lines = Vec::new();
    for line in texts.into_iter().take(MOST).map(one_line) {
        if !line.is_empty() && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}
