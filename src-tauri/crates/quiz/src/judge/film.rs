//! The shorter and longer names that people have for a film.

use std::sync::LazyLock;

use regex::Regex;

use super::without_article;
use crate::fold::{fold, words};
use crate::title::{Title, pattern};

/// Words that only say that it is a film, or one of several.
static FILLER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|\ )(?:the\ )?(?:movie|saga|picture\ show)$ | \ part(?-u:\b)"));
/// Where the main character's name ends, in a name such as "Snow White and the Seven Dwarfs".
static RUNS_ON: LazyLock<Regex> = LazyLock::new(|| pattern(r"\ (?:(?:and|&)\ the|beyond)\ "));

/// Whose film it is, as in "Monty Python's Life of Brian".
static MAKER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:\S+\ ){1,2}\S+['’]s\ "));
const STUDIOS: [&str; 6] = ["disney", "waltdisney", "pixar", "disneypixar", "dreamworks", "marvel"];

/// What follows the name of the film's maker: a studio, the song's artist, or any full name with its "'s".
pub fn without_maker(guess: &str, artist: &str) -> Option<Title> {
    let is_a_maker = |name: String| {
        let mut makers = STUDIOS.into_iter().map(String::from).chain([fold(artist)]);
        makers.any(|maker| name == maker || name.strip_suffix('s') == Some(&maker))
    };
    let mut gaps = guess.match_indices(' ').map(|(at, _)| at).take(3);
    let end = gaps.find(|&at| is_a_maker(fold(&guess[..at]))).or_else(|| Some(MAKER.find(guess)?.end()))?;
    Title::new(&guess[end..])
}

/// The film's name without its maker's, if enough is left.
pub fn name_after_maker(film: &str) -> Option<Title> {
    Title::new(&film[MAKER.find(film)?.end()..]).filter(|name| words(name.as_str()).len() > 1)
}

/// Either side of a colon, the name without filler, its hero alone, and the name as the first of a series.
pub fn short_names(film: &str) -> Vec<Title> {
    let sides = film.split(": ");
    let plain = sides.clone().map(|side| FILLER.replace_all(side, "").into_owned());
    // One word is too little: Beauty is not Beauty and the Beast.
    let has_two_words = |name: &&str| without_article(&words(name)).len() > 1;
    let hero = RUNS_ON.find(film).map(|found| &film[..found.start()]).filter(has_two_words);
    let real_sides = sides.filter(|side| !FILLER.replace_all(side, "").is_empty());
    let as_the_first =
        (!film.ends_with(|c: char| c.is_ascii_digit() || c == 'I')).then(|| format!("{film} 1"));
    let names = real_sides.chain(hero).map(str::to_owned).chain(plain).chain(as_the_first);
    names.filter(|name| name != film).filter_map(|name| Title::new(&name)).collect()
}
