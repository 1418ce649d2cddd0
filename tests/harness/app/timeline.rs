//! Playing Timeline with songs whose years a test can tell.

use std::collections::BTreeSet;

use hunch_quiz::Song;
use hunch_sources::packs;
use serde_json::{Value, json};

use super::Hunch;
use crate::audio::encode;

const SHORTEST_SECONDS: f64 = 8.0;
const SECONDS_APART: f64 = 0.5;

/// Songs of different years, as files. Each has a length of its own, which tells a test what is playing.
pub struct DatedSongs(Vec<Song>);

impl DatedSongs {
    /// Makes them the chosen music.
    pub fn in_library_of(hunch: &Hunch, count: usize) -> Self {
        let mut years = BTreeSet::new();
        let hits = packs::named(packs::HITS).unwrap().songs().into_iter().map(|listed| listed.song);
        let different: Vec<Song> = hits.filter(|song| years.insert(song.year)).collect();
        let songs: Vec<Song> = (0..count).map(|at| different[at * different.len() / count].clone()).collect();
        for (at, song) in songs.iter().enumerate() {
            let tone =
                format!("sine=f={}:d={}:r=8000", 300 + 10 * at, SHORTEST_SECONDS + SECONDS_APART * at as f64);
            let tags = [format!("artist={}", song.artist), format!("title={}", song.title.as_str())];
            encode(
                &hunch.path(&format!("Records/{at}.flac")),
                &tone,
                &["-metadata", &tags[0], "-metadata", &tags[1]],
            );
        }
        hunch.add_folder(&Value::Null, &hunch.path("Records"));
        Self(songs)
    }

    pub fn playing(&self, screen: &Value) -> &Song {
        let seconds = screen["clip"]["seconds"].as_f64().unwrap();
        &self.0[((seconds - SHORTEST_SECONDS) / SECONDS_APART).round() as usize]
    }

    /// A right gap for the song on a screen, and a wrong one, in the row at this place of a table.
    pub fn gaps(&self, screen: &Value, table: &Value, row: usize) -> (usize, usize) {
        let year_of = |card: &Value| table["cards"][card.to_string()]["year"].as_u64().unwrap();
        let years: Vec<u64> = table["rows"][row]["cards"].as_array().unwrap().iter().map(year_of).collect();
        let right = years.partition_point(|&year| year < self.playing(screen).year.unwrap().into());
        (right, if right == 0 { 1 } else { right - 1 })
    }
}

impl Hunch {
    /// Plays a solo round rightly or wrongly, and gives the screen at its answer.
    pub fn place(&self, songs: &DatedSongs, is_right: bool) -> Value {
        let _ = self.try_call(
            "act",
            json!({"round": self.get("open_game")["game"]["round"], "intent": {"kind": "next"}}),
        );
        let screen = self.stage("guessing");
        let (right, wrong) = songs.gaps(&screen, &screen["game"]["timeline"]["table"], 0);
        let placement = json!({"gaps": [if is_right { right } else { wrong }], "name": ""});
        self.call(
            "act",
            json!({"round": screen["game"]["round"], "intent": {"kind": "place", "value": placement}}),
        )
    }
}
