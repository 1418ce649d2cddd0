//! What a finished import has to show.

use hunch_messages::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use crate::library::browser::Entry;
use crate::library::imports::notes::{out_of_reach, quoted, some_of};
use crate::library::imports::request::{Gathered, Table};
use crate::queries::adding::Added;
use crate::queries::{SongId, SongStore};

/// So many of the songs without a title are shown, each to be corrected.
const UNTITLED_SHOWN: usize = 3;

/// The counts are of all its `lists` together.
#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ImportOutcome")]
pub struct Outcome {
    lists: usize,
    added: u32,
    total: u32,
    moved: u32,
    renamed: u32,
    lost: u32,
    found_again: u32,
    /// Songs that have left their server.
    dropped: u32,
    /// What was left out, brought back, or had from elsewhere.
    notes: Vec<Message>,
    /// How many new songs have a title such as "Track 09", and the first of them.
    untitled_count: usize,
    untitled: Vec<Entry>,
    #[serde(skip)]
    all_untitled: Vec<SongId>,
    pub tables: Vec<Table>,
    /// It has brought songs that are only named.
    can_look_up: bool,
}

impl Outcome {
    pub fn new(store: &SongStore, gathered: Gathered, all: &[Added]) -> Self {
        let sum = |count: fn(&Added) -> u32| all.iter().map(count).sum();
        let all_untitled: Vec<SongId> = all.iter().flat_map(|added| added.untitled.clone()).collect();
        let mut songs = gathered.additions.iter().flat_map(|additions| &additions.songs);
        Self {
            lists: all.len(),
            added: sum(|added| added.new),
            total: sum(|added| added.total),
            moved: sum(|added| added.files.moved),
            renamed: sum(|added| added.renamed),
            lost: sum(|added| added.files.lost),
            found_again: sum(|added| added.files.found_again),
            dropped: sum(|added| added.dropped),
            notes: notes_on(all).into_iter().chain(gathered.notes).collect(),
            untitled_count: all_untitled.len(),
            untitled: first_entries(store, &all_untitled),
            all_untitled,
            tables: gathered.tables,
            can_look_up: songs.any(|listed| listed.by_name && !listed.is_only_a_title()),
        }
    }

    /// Stops counting the songs that have been given a title since the import.
    pub fn recount_untitled(&mut self, store: &SongStore) {
        self.all_untitled.retain(|&id| store.song(id).is_ok_and(|song| song.listed.is_untitled()));
        self.untitled_count = self.all_untitled.len();
        self.untitled = first_entries(store, &self.all_untitled);
    }
}

/// A song that cannot be read is passed over, since this note is no reason to fail an import or a correction.
fn first_entries(store: &SongStore, songs: &[SongId]) -> Vec<Entry> {
    songs.iter().filter_map(|&id| store.song(id).ok()).take(UNTITLED_SHOWN).map(Entry::of).collect()
}

fn notes_on(all: &[Added]) -> Vec<Message> {
    let mut notes = Vec::new();
    let back: Vec<&String> = all.iter().flat_map(|added| &added.brought_back).collect();
    if !back.is_empty() {
        let names = some_of(back.iter().map(|title| quoted(title)), back.len());
        notes.push(message!("note-brought-back", names));
    }
    for added in all {
        notes.extend(added.has_followed_its_folder.then(|| message!("note-folder-moved")));
        notes.extend((!added.files.unplugged.is_empty()).then(|| out_of_reach(&added.files.unplugged)));
        notes.extend(added.remarks.iter().cloned());
    }
    if let count @ 1.. = all.iter().map(|added| added.copies).sum::<u32>() {
        notes.push(message!("note-copies", count));
    }
    notes
}
