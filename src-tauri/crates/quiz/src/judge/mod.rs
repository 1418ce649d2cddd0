//! Decides whether a guess names the song, as a fair host would.
//!
//! A title is read in each form that people use, with and without its asides and tails, and so is
//! the guess. The two are then lined up word by word, counting slips of the fingers.

mod align;
mod articles;
mod artists;
mod english;
mod film;
mod foreign;
mod forms;
mod lexicon;
mod performer;

use align::{Phrase, fewest_slips};
use artists::Artists;
pub(crate) use english::is_rare;
use forms::{guess_forms, spoken, title_forms};
use hunch_messages::InterfaceLanguage as Language;
use lexicon::Lexicon;
pub(crate) use performer::is_a_first_name;
use serde::{Deserialize, Serialize};

use crate::fold::{fold, words};
use crate::game::Question;
use crate::other_names::subtitles;
use crate::song::Song;
use crate::title::{Title, has_letters};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    Wrong,
    /// Wrong, but worth telling the player that it was near.
    Close,
    Right,
}

/// How guesses are judged in one game.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    strict: bool,
    is_in_game: &'a dyn Fn(&str) -> bool,
    /// The language of the title being judged, where a pack gives it.
    language: Option<Language>,
}

impl<'a> Judge<'a> {
    /// A `strict` judge wants the title exactly, but for case.
    pub fn new(strict: bool) -> Self {
        Self { strict, is_in_game: &|_| false, language: None }
    }

    /// Says which other answers a player could mean, by their folded names: for a title, the
    /// [`Song::name_key`] of each song in the game. Those never pass as slips.
    pub fn among(self, is_in_game: &'a dyn Fn(&str) -> bool) -> Self {
        Self { is_in_game, ..self }
    }

    fn verdict_on_title(&self, song: &Song, guess: &Title) -> Verdict {
        let Song { title, artist, other_names, .. } = song.clone().with_artist_out_of_title();
        let titles = std::iter::once(&title).chain(&other_names);
        let verdicts = titles.map(|title| self.against(title, &artist, guess));
        // Brackets also hold the name of the song's album or film, which does not name the song.
        let origins: Vec<String> = song.album.iter().chain(&song.film).map(|origin| fold(origin)).collect();
        let mut subtitles = subtitles(&title, &artist);
        subtitles.retain(|subtitle| !origins.contains(&fold(subtitle)));
        let subtitles = subtitles.iter().filter_map(|subtitle| Title::new(subtitle));
        let verdicts = verdicts.chain([self.against_short_names(subtitles, &artist, guess)]);
        if is_same_but_for_case(&song.title, guess) {
            Verdict::Right
        } else {
            verdicts.max().unwrap_or(Verdict::Wrong)
        }
    }

    /// Judges the answer to any question. It is wrong if the song has no such answer.
    pub fn verdict(&self, question: Question, song: &Song, guess: &str) -> Verdict {
        let (Some(answer), Some(typed)) = (question.answer(song), Title::new(guess)) else {
            return Verdict::Wrong;
        };
        match question {
            Question::Title => Self { language: song.language, ..*self }.verdict_on_title(song, &typed),
            Question::Year => Self::new(self.strict).against(&answer, "", &typed),
            Question::Film => {
                let films = song.other_films.iter().chain([&answer]);
                films
                    .map(|film| self.against_film(film, &song.artist, &typed))
                    .max()
                    .unwrap_or(Verdict::Wrong)
            }
            Question::Artist => self.verdict_on_artist(song, &answer, &typed),
        }
    }

    fn verdict_on_artist(&self, song: &Song, artist: &Title, guess: &Title) -> Verdict {
        if is_same_but_for_case(artist, guess) {
            return Verdict::Right;
        }
        let names = [vec![song.artist.clone()], song.other_artists.clone(), song.title.guests()].concat();
        match names.iter().filter_map(|name| performer::slips(name, guess.as_str())).min() {
            Some(slips) => self.with_slips(
                slips + usize::from(performer::adds_an_article(artist.as_str(), guess.as_str())),
                guess,
            ),
            None if is_near(artist, guess) => Verdict::Close,
            None if Artists::of(&song.title, &song.artist).are(&words(guess.as_str())) => Verdict::Close,
            None => Verdict::Wrong,
        }
    }

    fn against(&self, title: &Title, artist: &str, guess: &Title) -> Verdict {
        if is_same_but_for_case(title, guess) {
            return Verdict::Right;
        }
        match slips(title, artist, guess, self.language) {
            Some(slips) => self.with_slips(slips, guess),
            None if is_near(title, guess) => Verdict::Close,
            None => Verdict::Wrong,
        }
    }

    fn against_film(&self, film: &Title, artist: &str, guess: &Title) -> Verdict {
        let by_short_name = self.against_short_names(film::short_names(film.as_str()), "", guess);
        let by_own_name = film::name_after_maker(film.as_str())
            .map_or(Verdict::Wrong, |name| self.against(&name, "", guess));
        let without_maker =
            film::without_maker(guess.as_str(), artist).and_then(|rest| slips(film, "", &rest, None));
        let with_maker = without_maker.map_or(Verdict::Wrong, |slips| self.with_slips(slips + 1, guess));
        self.against(film, "", guess).max(by_short_name).max(by_own_name).max(with_maker)
    }

    /// A short name counts as a slip, so that Top Gun is not taken for Top Gun: Maverick.
    fn against_short_names(
        &self,
        names: impl IntoIterator<Item = Title>,
        artist: &str,
        guess: &Title,
    ) -> Verdict {
        let fewest = names.into_iter().filter_map(|name| slips(&name, artist, guess, self.language)).min();
        fewest.map_or(Verdict::Wrong, |slips| self.with_slips(slips + 1, guess))
    }

    /// The verdict on a guess that matches the answer with this many slips.
    fn with_slips(&self, slips: usize, guess: &Title) -> Verdict {
        let is_another_answer = || slips > 0 && (self.is_in_game)(&fold(&guess.name()));
        if self.strict || is_another_answer() { Verdict::Close } else { Verdict::Right }
    }
}

fn is_same_but_for_case(a: &Title, b: &Title) -> bool {
    a.as_str().to_uppercase().to_lowercase() == b.as_str().to_uppercase().to_lowercase()
}

/// The fewest slips that make `guess` a form of `title`, if they are few enough.
fn slips(title: &Title, artist: &str, guess: &Title, language: Option<Language>) -> Option<usize> {
    let core = title.core();
    let has_the_same_signs =
        || fold(&core) == fold(&guess.name()) || fold(title.as_str()) == fold(guess.as_str());
    if words(&core).is_empty() && has_the_same_signs() {
        return Some(0);
    }
    if swaps_a_symbol(title.as_str(), guess.as_str()) {
        return None;
    }
    let lexicon = &Lexicon::of(&core, language);
    let titles = phrases(title_forms(title, artist, lexicon), lexicon);
    let guesses = phrases(guess_forms(title, artist, guess, lexicon), lexicon);
    let shortened = |texts: &[&str]| -> Vec<Phrase> {
        texts
            .iter()
            .filter_map(|text| without_small_first_word(&words(text)))
            .map(|words| Phrase::new(words, lexicon))
            .collect()
    };
    let left_off = || fewest_slips(&shortened(&[&core, &title.name()]), &guesses, lexicon);
    let put_on = || fewest_slips(&titles, &shortened(&[guess.as_str()]), lexicon);
    fewest_slips(&titles, &guesses, lexicon).or_else(|| Some(1 + left_off().or_else(put_on)?))
}

/// People leave the "I" off "I Just Can't Wait to Be King", or add one. That counts as a slip. It is allowed
/// only in long titles, since a short one could turn into another title.
fn without_small_first_word(words: &[String]) -> Option<Vec<String>> {
    const SMALL: [&str; 11] = ["i", "im", "ive", "you", "youre", "youve", "we", "its", "it", "and", "oh"];
    const FEWEST_LEFT: usize = 4;
    let (first, rest) = words.split_first()?;
    (SMALL.contains(&first.as_str()) && rest.len() >= FEWEST_LEFT).then(|| rest.into())
}

/// Each form with and without its leading article.
fn phrases(forms: Vec<Vec<String>>, lexicon: &Lexicon) -> Vec<Phrase> {
    forms
        .into_iter()
        .flat_map(|form| {
            let shorter = lexicon.after_article(&form).map(<[String]>::to_vec);
            shorter.into_iter().chain([form])
        })
        .map(|words| Phrase::new(words, lexicon))
        .collect()
}

/// An artist's or a film's name without its article, if it has one. Names are always judged as English.
fn without_article(name: &[String]) -> &[String] {
    Lexicon::ENGLISH.after_article(name).unwrap_or(name)
}

/// Leaving a symbol out is fine, since few can be typed. Giving another in its place is not.
fn swaps_a_symbol(title: &str, guess: &str) -> bool {
    let is_symbol = |c: &char| "+=<>%#$€£¥".contains(*c) || matches!(c, '×' | '÷' | '←'..='⯿' | '🀀'..='🫿');
    let lacks_one_of = |a: &str, b: &str| b.chars().filter(is_symbol).any(|symbol| !a.contains(symbol));
    lacks_one_of(title, guess) && lacks_one_of(guess, title)
}

/// Whether a refused guess looks much like the title, or is a good part of it.
fn is_near(title: &Title, guess: &Title) -> bool {
    let typed = fold(guess.as_str());
    let length = typed.chars().count();
    has_letters(&typed)
        && [title.core(), title.name()].iter().map(|form| fold(form)).any(|form| {
            let is_most = length >= 4 && 2 * length >= form.chars().count() && form.contains(&typed);
            is_most || strsim::normalized_damerau_levenshtein(&form, &typed) >= 0.7
        })
}
