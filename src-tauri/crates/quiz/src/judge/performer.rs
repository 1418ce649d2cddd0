//! Decides whether a guess names a song's artist, when that is the question.

use super::align::fewest_slips;
use super::articles::is_article_in_names;
use super::lexicon::Lexicon;
use super::{english, phrases, spoken, without_article, words};
use crate::credits::credited;
use crate::other_names::in_another_script;
use crate::title::Title;

/// Not for display: first names that so many singers have that they do not identify one.
const COMMON_FIRST_NAMES: &str = "andy barry ben bill billy bob bobby brian bruce bryan carl carly charlie chris daniel danny dave \
    david diana don donna eddie eric frank gary george gloria harry jack james janet jason jennifer jimmy joe john johnny jon justin \
    kelly kenny kim lee lisa lou luke mark mary michael mike neil nick paul peter phil ray richard rick ricky robert robin rod sam \
    sean simon steve tina tom tommy tony van";
/// Fewer initials than this could be anybody's.
const FEWEST_INITIALS: usize = 3;

/// These follow the name of the person who leads a group, as in "Steve Miller Band".
const KINDS_OF_GROUP: [&str; 9] =
    ["band", "experience", "group", "trio", "quartet", "quintet", "orchestra", "project", "chorale"];

/// The fewest slips that make `guess` a name that the artist goes by, if they are few enough.
pub fn slips(artist: &str, guess: &str) -> Option<usize> {
    // Shops add a name in its own script: "BTS (방탄소년단)".
    let in_each_script = Title::new(artist).into_iter().flat_map(|name| {
        let core = name.core();
        in_another_script(&name).into_iter().chain((core != name.as_str()).then_some(core))
    });
    let names = in_each_script.chain([artist.into()]);
    let slips_to = |name: String| {
        let (english_name, english_guess) = (in_english(&name), in_english(guess));
        let is_translated = english_name != name || english_guess != guess;
        let translated = || is_translated.then(|| slips_to_one_name(&english_name, &english_guess))?;
        slips_to_one_name(&name, guess).or_else(translated)
    };
    names.filter_map(slips_to).min()
}

/// Whether the guess puts an article before a part of the artist's name. "Los Rodríguez" may not mean Lalo Rodríguez.
pub fn adds_an_article(artist: &str, guess: &str) -> bool {
    let name = words(artist);
    Lexicon::ENGLISH.after_article(&name).is_none()
        && Lexicon::ENGLISH.after_article(&words(guess)).is_some_and(|rest| rest.len() == 1 && *rest != *name)
}

/// Other languages' words for "the" and "and" become the English ones, which the other rules know.
fn in_english(name: &str) -> String {
    const ANDS: [&str; 5] = ["und", "y", "et", "en", "e"];
    let words: Vec<&str> = name.split_whitespace().collect();
    let translated = |(at, word): (usize, &&str)| {
        let (lowercase, is_last) = (word.to_lowercase(), at + 1 == words.len());
        match at {
            0 if !is_last && is_article_in_names(&lowercase) => "the".to_owned(),
            1.. if !is_last && ANDS.contains(&lowercase.as_str()) => "and".to_owned(),
            _ => word.to_string(),
        }
    };
    words.iter().enumerate().map(translated).collect::<Vec<_>>().join(" ")
}

fn slips_to_one_name(artist: &str, guess: &str) -> Option<usize> {
    let lexicon = &Lexicon::ENGLISH;
    let names = phrases([spoken(artist, lexicon), short_names(artist)].concat(), lexicon);
    let guesses = phrases(spoken(guess, lexicon), lexicon);
    let in_any_order = || {
        let (mut ours, mut theirs) = (credited(artist), credited(guess));
        ours.sort();
        theirs.sort();
        (!ours.is_empty() && ours == theirs).then_some(0)
    };
    fewest_slips(&names, &guesses, lexicon)
        .or_else(in_any_order)
        .or_else(|| (sound_of(artist) == sound_of(guess) || restores_a_vowel(artist, guess)).then_some(1))
}

/// Some names leave a vowel out on purpose: The Weeknd is said as "the weekend".
fn restores_a_vowel(artist: &str, guess: &str) -> bool {
    const SHORTEST: usize = 5;
    let [name, typed] = [artist, guess].map(|text| without_article(&words(text)).concat());
    let mut vowels = typed.match_indices(['a', 'e', 'i', 'o', 'u']).map(|(at, _)| at);
    let is_made_up = name.len() >= SHORTEST && english::is_rare(&name) && !english::is_familiar(&name);
    is_made_up && vowels.any(|at| [&typed[..at], &typed[at + 1..]].concat() == name)
}

/// Bands misspell everyday words on purpose, so the usual spelling names them too: beetles, monkeys, birds.
fn sound_of(name: &str) -> String {
    let letters = without_article(&words(name)).concat();
    // Numbers and other scripts are not spelt by ear.
    if !letters.bytes().all(|byte| byte.is_ascii_lowercase()) || letters.is_empty() {
        return name.into();
    }
    english::sound_of(&letters.replace("ea", "ee").replace("ey", "ee").replace("eo", "e"))
}

/// Each artist of a duet, a band's leader, a surname or a first name that tells who it is, and a band's initials.
fn short_names(artist: &str) -> Vec<Vec<String>> {
    let mut members = credited(artist);
    let initials = match &members[..] {
        [band] if band.len() >= FEWEST_INITIALS => {
            Some(band.iter().filter_map(|word| word.chars().next()).collect())
        }
        _ => None,
    };
    for member in members.iter_mut().filter(|member| member.len() > 2) {
        member.pop_if(|last| KINDS_OF_GROUP.contains(&last.as_str()));
    }
    // In "Kool & the Gang" the rest are the backing band, and "Earth, Wind & Fire" are not three acts.
    let has_backing_band = artist.to_lowercase().contains(" the ") && members.len() > 1;
    let has_full_name = members.iter().any(|member| member.len() > 1);
    let mut names = Vec::new();
    for (at, member) in members.iter().enumerate() {
        let has_distinctive_word = member.iter().any(|word| is_distinctive(word));
        let is_the_lead =
            at == 0 && (has_full_name || has_backing_band && !is_a_first_name(&member.concat()));
        if has_distinctive_word || is_the_lead || member.len() > 1 && !has_backing_band {
            names.push(member.clone());
        }
        let ends = [member.first(), member.last()].into_iter().flatten();
        names.extend(ends.filter(|word| is_distinctive(word)).map(|word| vec![word.clone()]));
    }
    names.extend(initials.map(|initials| vec![initials]));
    // Daryl Hall & John Oates are Hall and Oates.
    if let [first, second] = &members[..] {
        names.push(
            [first.last().cloned(), Some("and".into()), second.last().cloned()]
                .into_iter()
                .flatten()
                .collect(),
        );
    }
    names
}

/// Whether one word is enough to identify an artist. "Bowie" and "Elvis" are, while "Stones" and "John" are
/// too common.
fn is_distinctive(word: &str) -> bool {
    let is_a_name = word.len() > 3 && word.chars().all(char::is_alphabetic) && english::is_rare(word);
    is_a_name && !is_a_first_name(word)
}

pub fn is_a_first_name(word: &str) -> bool {
    COMMON_FIRST_NAMES.split_whitespace().any(|name| name == word)
}
