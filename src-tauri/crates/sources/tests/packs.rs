use std::collections::{HashMap, HashSet};

use hunch_messages::InterfaceLanguage;
use hunch_quiz::game::Question;
use hunch_quiz::{Fame, Judge, Song, Title, Verdict, fold};
use hunch_sources::packs::{self, Pack};

fn songs_of(pack: Pack) -> Vec<Song> {
    pack.songs().into_iter().map(|listed| listed.song).collect()
}

/// In small letters, and with no signs but spaces.
fn plainly(text: &str) -> String {
    text.to_lowercase()
        .replace('&', "and")
        .replace(['-', '/'], " ")
        .replace(|c: char| !c.is_alphanumeric() && c != ' ', "")
}

/// Judging every pair takes minutes. Longer names with no three letters in a row in common are left out.
fn are_alike(a: &str, b: &str) -> bool {
    let is_shared = |run: &[u8]| !run.contains(&b' ') && b.as_bytes().windows(3).any(|other| other == run);
    a.len().max(b.len()) < 8 || a == b || a.as_bytes().windows(3).any(is_shared)
}

/// The songs that refuse their own answer, or take another song's. `only` picks the packs.
fn misjudged(question: Question, only: impl Fn(&Pack) -> bool) -> Vec<String> {
    let mut faults = Vec::new();
    for pack in packs::all().into_iter().filter(only) {
        let answer_of = |song: &Song| Some(plainly(&question.answer(song)?.name()));
        let songs = songs_of(pack);
        let answers: HashSet<String> = songs.iter().filter_map(answer_of).collect();
        for (song, own) in songs.iter().filter_map(|song| Some((song, answer_of(song)?))) {
            let is_famous = |name: &str| question != Question::Title && packs::has_artist_or_film(name);
            let judge = Judge::new(false).among(&is_famous);
            let is_taken = |guess: &str| judge.verdict(question, song, guess) == Verdict::Right;
            let wrong =
                answers.iter().filter(|&guess| are_alike(guess, &own) && is_taken(guess) != (*guess == own));
            faults.extend(wrong.map(|guess| format!("{}: {own} / {guess}", pack.name())));
        }
    }
    faults
}

#[test]
fn every_song_takes_its_own_title_typed_plainly_and_no_other_of_its_pack() {
    assert_eq!(misjudged(Question::Title, |_| true), [""; 0]);
}

#[test]
fn every_film_is_told_from_the_others_of_its_pack() {
    assert_eq!(misjudged(Question::Film, |pack| pack.name().contains("film")), [""; 0]);
}

#[test]
fn an_artist_is_never_taken_for_another_with_a_like_name() {
    let songs: Vec<Song> = packs::all().into_iter().flat_map(songs_of).collect();
    let by_artist: HashMap<String, &Song> = songs.iter().map(|song| (plainly(&song.artist), song)).collect();
    let judge = Judge::new(false).among(&packs::has_artist_or_film);
    let mut taken = Vec::new();
    for (own, song) in &by_artist {
        // One artist of a duet is a right answer.
        let others = by_artist.keys().filter(|other| !own.contains(*other) && !other.contains(own));
        // Raphael and Raphaël are two singers whom no typed guess can tell apart.
        let others = others.filter(|other| fold(other) != fold(own));
        let alike = others.filter(|other| other.len().abs_diff(own.len()) < 3 && are_alike(other, own));
        let wrong = alike.filter(|other| judge.verdict(Question::Artist, song, other) == Verdict::Right);
        taken.extend(wrong.map(|other| format!("{own} / {other}")));
    }
    assert_eq!(taken, [""; 0]);
}

#[test]
fn every_artist_is_accepted_when_typed_plainly() {
    let songs = packs::all().into_iter().flat_map(songs_of).filter(Song::has_named_artist);
    let is_refused = |song: &Song| {
        Judge::new(false).verdict(Question::Artist, song, &plainly(&song.artist)) != Verdict::Right
    };
    assert_eq!(songs.filter(is_refused).map(|song| song.artist).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_song_comes_once_in_a_pack_and_has_one_year_in_all_of_them() {
    let mut years = HashMap::new();
    for pack in packs::all() {
        let mut seen = HashSet::new();
        for song in songs_of(pack) {
            assert!(seen.insert(song.key(None)), "{song:?} is twice in {}", pack.name());
            assert_eq!(*years.entry(song.key(None)).or_insert(song.year), song.year, "{song:?}");
        }
    }
}

#[test]
fn a_packs_other_names_count_for_any_copy_of_its_song() {
    let verdict = |question, (title, artist, film): (&str, &str, &str), guess| {
        let mut song = Song { film: Some(film.into()), ..Song::new(Title::new(title).unwrap(), artist) };
        packs::add_other_names(&mut song);
        Judge::new(false).among(&packs::has_artist_or_film).verdict(question, &song, guess)
    };
    for (question, song, guess) in [
        (Question::Artist, ("Uptown Funk", "Mark Ronson", ""), "bruno mars"),
        (Question::Artist, ("Titanium (Radio Edit)", "David Guetta", ""), "sia"),
        (Question::Artist, ("In No Pack", "2Pac", ""), "tupac"),
        (Question::Title, ("Baba O'Riley - Remastered", "The Who", ""), "teenage wasteland"),
        (Question::Film, ("A", "B", "Zootopia"), "zootropolis"),
        (Question::Film, ("A", "B", "Furious 7"), "fast and furious 7"),
        (Question::Film, ("A", "B", "Life of Brian"), "monty pythons life of brian"),
    ] {
        assert_eq!(verdict(question, song, guess), Verdict::Right, "{guess}");
    }
    for (question, song, guess) in [
        (Question::Artist, ("Valerie", "Mark Ronson", ""), "bruno mars"),
        (Question::Title, ("The Best", "Someone Else", ""), "simply the best"),
        (Question::Title, ("Circle of Life (The Lion King)", "Elton John", ""), "the lion king"),
        (Question::Film, ("A", "B", "Furious 7"), "fast and furious 6"),
    ] {
        assert_ne!(verdict(question, song, guess), Verdict::Right, "{guess}");
    }
}

#[test]
fn the_hits_are_the_best_known_songs_of_every_decade() {
    let hits = songs_of(packs::named(packs::HITS).unwrap());
    assert!(hits.iter().all(|song| song.fame == Some(Fame::Everyone)));
    assert_eq!(
        hits.iter().map(|song| song.year.unwrap() / 10).collect::<HashSet<_>>(),
        (196..=202).collect()
    );
}

#[test]
fn each_language_has_200_songs_from_every_decade_and_its_best_known_join_the_hits() {
    let hits = packs::named(packs::HITS).unwrap();
    let in_english: HashSet<_> = songs_of(hits).iter().map(|song| song.key(None)).collect();
    for language in InterfaceLanguage::ALL.into_iter().skip(1) {
        let own = packs::all().into_iter().filter(|pack| pack.language() == Some(language));
        let songs: Vec<Song> = own.flat_map(songs_of).collect();
        assert!(
            HashSet::<_>::from_iter(songs.iter().map(|song| song.key(None))).len() >= 200,
            "{language:?}"
        );
        assert_eq!(
            HashSet::<_>::from_iter(songs.iter().map(|song| song.year.unwrap() / 10)),
            (196..=202).collect()
        );

        let mut joined = songs_of(hits.for_speakers_of(language));
        assert_eq!(
            HashSet::<_>::from_iter(joined.iter().map(Song::name_key)).len(),
            joined.len(),
            "{language:?}"
        );
        joined.retain(|song| !in_english.contains(&song.key(None)));
        joined.iter_mut().for_each(packs::add_other_names);
        assert!(
            joined.len() > 50 && joined.iter().all(|song| song.language == Some(language)),
            "{language:?}"
        );
    }
}
