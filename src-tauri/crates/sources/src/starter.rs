//! The public-domain tunes that come with Hunch.

use hunch_quiz::{Song, Title};
use include_dir::{Dir, include_dir};

use crate::{ListedSong, Recording};

/// The provider of the tunes' recordings. A recording's id is the tune's file name.
pub const ID: &str = "starter";

static TUNES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../data/tunes");

pub fn songs() -> Vec<ListedSong> {
    names().filter_map(song).collect()
}

/// The tunes whose scores have this `G:` line.
pub(crate) fn songs_in(group: &str) -> Vec<ListedSong> {
    names().filter(|name| field(name, "G:").any(|own| own.trim() == group)).filter_map(song).collect()
}

/// Whether nearly every child knows the tune.
pub fn is_best_known(name: &str) -> bool {
    field(name, "G:").any(|group| group.trim() == "best known")
}

fn names() -> impl Iterator<Item = &'static str> {
    TUNES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".abc"))
}

/// The values of the lines with this label in a tune's score.
fn field(name: &str, label: &str) -> impl Iterator<Item = &'static str> {
    let score = TUNES.get_file(format!("{name}.abc")).and_then(|file| file.contents_utf8());
    score.unwrap_or_default().lines().filter_map(move |line| line.strip_prefix(label))
}

/// A tune's names and composer are the `T:` and `C:` lines of its score.
pub fn song(name: &str) -> Option<ListedSong> {
    let mut titles = field(name, "T:").filter_map(Title::new);
    let mut song = Song::new(titles.next()?, field(name, "C:").next().unwrap_or_default());
    song.other_names = titles.collect();
    Some(ListedSong::new(song, Recording::new(ID, name.into())))
}

pub fn audio(name: &str) -> Option<&'static [u8]> {
    Some(TUNES.get_file(format!("{name}.ogg"))?.contents())
}
