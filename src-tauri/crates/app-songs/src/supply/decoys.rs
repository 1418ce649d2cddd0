//! The songs that a round's wrong choices are drawn from.

use std::collections::HashSet;

use hunch_quiz::Song;
use hunch_quiz::game::Question;
use hunch_sources::{ListedSong, packs, starter};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

/// More than a round needs, since some may turn out to be one answer under two names.
const ENOUGH_ANSWERS: usize = 8;
/// How many bundled songs are added: enough that some share the answer's era and genre.
const BORROWED: usize = 200;

/// The game's `own` songs, and if they have too few answers between them, bundled songs of the round's kind.
pub fn decoys(
    mut own: Vec<ListedSong>,
    questions: &[Question],
    song: &Song,
    is_a_tune: bool,
    rng: &mut StdRng,
) -> Vec<ListedSong> {
    let has_enough = |question: &Question| {
        let answers: HashSet<String> =
            own.iter().filter_map(|listed| Some(question.answer(&listed.song)?.name())).collect();
        answers.len() >= ENOUGH_ANSWERS
    };
    if !questions.iter().chain([&Question::Title]).all(has_enough) {
        let famous = || {
            packs::all()
                .into_iter()
                .filter(|pack| {
                    !pack.plays_offline() && pack.name() != packs::HITS && pack.language() == song.language
                })
                .flat_map(|pack| pack.songs())
                .collect()
        };
        let mut bundled = if is_a_tune { starter::songs() } else { famous() };
        bundled.shuffle(rng);
        own.extend(bundled.into_iter().take(BORROWED));
    }
    // Adding a song's other names also sets its language.
    own.iter_mut().for_each(|listed| packs::add_other_names(&mut listed.song));
    own
}
