//! The public-domain tunes that come with Hunch.

use hunch_messages::{InterfaceLanguage, Message};
use hunch_quiz::{Song, Title};
use include_dir::{Dir, include_dir};

use crate::{ListedSong, Recording};

/// The provider of the tunes' recordings. A recording's id is the tune's file name.
pub const ID: &str = "starter";

/// Every start reads the scores. If they lay among the recordings, that would bring those into memory too.
static SCORES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../data/scores");
static RECORDINGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../data/tunes");

pub fn songs() -> Vec<ListedSong> {
    names().filter_map(song).collect()
}

/// The tunes whose scores have this `G:` line.
pub(crate) fn songs_in(group: &str) -> Vec<ListedSong> {
    names().filter(|name| field(name, "G:").any(|own| own.trim() == group)).filter_map(song).collect()
}

/// Whether nearly every child knows the tune.
pub fn is_best_known(name: &str) -> bool {
    // Not for display: it is looked for in the score.
    field(name, "G:").any(|group| group.trim() == "best known")
}

fn names() -> impl Iterator<Item = &'static str> {
    SCORES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".abc"))
}

/// The values of the lines with this label in a tune's score.
fn field(name: &str, label: &str) -> impl Iterator<Item = &'static str> {
    let score = SCORES.get_file(format!("{name}.abc")).and_then(|file| file.contents_utf8());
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
    Some(RECORDINGS.get_file(format!("{name}.ogg"))?.contents())
}

/// The song as it is played in a language. Only a tune is any different.
pub fn translated(ListedSong { mut song, recording, .. }: ListedSong, language: InterfaceLanguage) -> Song {
    if let Some(tune) = recording.filter(|recording| recording.provider == ID) {
        translate(&mut song, &tune.id, language);
    }
    song
}

/// Gives a song the names that the tune `name` has in a language. A title that the player has corrected stays.
pub fn translate(song: &mut Song, name: &str, language: InterfaceLanguage) {
    let has_its_own_title =
        field(name, "T:").next().and_then(Title::new).is_some_and(|own| own == song.title);
    if let Some(names) = Message::named("tune", name).filter(|_| has_its_own_title) {
        retitle(song, &names.text(language));
    }
}

/// Of "Bruder Jakob = Meister Jakob", the first is shown. The rest are as right, and so are the names that it had.
fn retitle(song: &mut Song, names: &str) {
    let mut titles = names.split(" = ").filter_map(Title::new);
    let Some(shown) = titles.next() else { return };
    let former = std::mem::replace(&mut song.title, shown);
    song.other_names.extend(titles.chain([former]));
    song.other_names.retain(|other| *other != song.title);
}

#[cfg(test)]
mod tests {
    use hunch_quiz::game::Question;
    use hunch_quiz::{Judge, Verdict};

    use super::*;

    #[test]
    fn the_english_catalogue_has_each_tunes_title_and_no_other() {
        let english = InterfaceLanguage::English;
        for name in names() {
            let listed = song(name).unwrap();
            assert_eq!(Message::named("tune", name).unwrap().to_string(), listed.song.title.as_str());
            assert_eq!(translated(listed.clone(), english), listed.song);
        }
        assert_eq!(english.catalogue().ids().filter(|id| id.starts_with("tune-")).count(), names().count());
    }

    #[test]
    fn a_translated_tune_shows_its_first_name_and_takes_them_all() {
        let mut tune = song("frere-jacques").unwrap().song;
        retitle(&mut tune, "Vader Jacob = Broeder Jacob");
        assert_eq!(tune.title.as_str(), "Vader Jacob");
        for guess in ["vader jacob", "Broeder Jacob", "Frère Jacques", "Are You Sleeping"] {
            assert_eq!(Judge::new(false).verdict(Question::Title, &tune, guess), Verdict::Right, "{guess}");
        }
    }

    #[test]
    fn a_corrected_tune_keeps_its_title() {
        let mut listed = song("frere-jacques").unwrap();
        listed.song.title = Title::new("Our bedtime song").unwrap();
        assert_eq!(translated(listed.clone(), InterfaceLanguage::German), listed.song);
    }
}
