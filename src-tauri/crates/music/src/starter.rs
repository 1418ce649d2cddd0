//! The public-domain tunes that come with Hunch.

use hunch_quiz::{Song, Source, Title};
use include_dir::{Dir, include_dir};

static TUNES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../data/tunes");

pub fn songs() -> Vec<Song> {
    let scores = TUNES.files().filter(|file| file.path().extension().is_some_and(|ending| ending == "abc"));
    scores.filter_map(|score| song(score.path().file_stem()?.to_str()?)).collect()
}

/// A tune's names and composer are the `T:` and `C:` lines of its score.
pub fn song(name: &str) -> Option<Song> {
    let score = TUNES.get_file(format!("{name}.abc"))?.contents_utf8()?;
    let field = |label| score.lines().filter_map(move |line| line.strip_prefix(label));
    let mut titles = field("T:").filter_map(Title::new);
    let mut song =
        Song::new(titles.next()?, field("C:").next().unwrap_or_default(), Source::Starter(name.into()));
    song.other_names = titles.collect();
    Some(song)
}

pub fn audio(name: &str) -> Option<&'static [u8]> {
    Some(TUNES.get_file(format!("{name}.ogg"))?.contents())
}
