//! What a damaged store could not give back, in words for the player.

use std::collections::BTreeSet;
use std::fmt;

use thousands::Separable;

/// The tables whose loss a player would notice. The others are worked out or fetched again.
const SUBJECTS: [(&str, &str); 11] = [
    ("documents", "settings, boards and word list"),
    ("lists", "lists"),
    ("songs", "songs"),
    ("roots", "folders to rescan"),
    ("feeds", "servers to refresh"),
    ("corrections", "corrections of songs"),
    ("rounds", "song rounds"),
    ("bans", "banned songs"),
    ("dailies", "daily songs"),
    ("wordles", "Wordle games"),
    ("answers", "past Wordle answers"),
];

#[derive(Default)]
pub struct Losses {
    /// Whether any row could only be Hunch's. Documents do not count: many programs have two texts a row.
    has_rows: bool,
    /// Tables with a page or a row that could not be read.
    gaps: BTreeSet<String>,
    /// Tables with text that was only partly readable.
    bad_text: BTreeSet<String>,
    /// Lists, and how many songs each has lost.
    songs: Vec<(String, i64)>,
    renamed_lists: usize,
}

impl Losses {
    pub fn is_everything(&self) -> bool {
        !self.has_rows
    }

    pub(super) fn note_row(&mut self, table: &str, has_bad_text: bool) {
        self.has_rows |= ["songs", "lists", "rounds", "wordles"].contains(&table);
        if has_bad_text {
            self.bad_text.insert(table.into());
        }
    }

    pub(super) fn note_gap(&mut self, table: &str) {
        self.gaps.insert(table.into());
    }

    pub(super) fn note_songs(&mut self, list: String, count: i64) {
        self.songs.push((list, count));
    }

    pub(super) fn note_renamed_lists(&mut self, count: usize) {
        self.renamed_lists = count;
    }

    fn sentences(&self) -> Vec<String> {
        let subjects = |tables: &BTreeSet<String>, skipped: Option<&str>| {
            let named =
                SUBJECTS.iter().filter(|(table, _)| tables.contains(*table) && Some(*table) != skipped);
            Some(named.map(|(_, subject)| *subject).collect::<Vec<_>>().join("; "))
                .filter(|text| !text.is_empty())
        };
        let mut sentences = Vec::new();
        for (list, count) in &self.songs {
            let songs = if *count == 1 { "song" } else { "songs" };
            sentences
                .push(format!("{} {songs} of “{list}” could not be read.", count.separate_with_commas()));
        }
        if self.renamed_lists > 0 {
            sentences.push("Songs whose list's name could not be read are in a “Recovered list”.".into());
        }
        let songs_are_counted = !self.gaps.contains("lists");
        if let Some(subjects) = subjects(&self.gaps, songs_are_counted.then_some("songs")) {
            sentences.push(format!("Some of these may be missing: {subjects}."));
        }
        if let Some(subjects) = subjects(&self.bad_text, None) {
            sentences.push(format!("Some text in these could not be read, and shows as �: {subjects}."));
        }
        sentences
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.sentences() {
            _ if self.is_everything() => f.write_str("None of your lists or games could be read."),
            sentences if sentences.is_empty() => f.write_str("Everything in it could still be read."),
            sentences => f.write_str(&sentences.join(" ")),
        }
    }
}
