//! The forms in which people say a title, and the forms that a guess may stand for.

use super::artists::Artists;
use super::english;
use super::foreign::FOREIGN;
use super::lexicon::Lexicon;
use crate::fold::words;
use crate::other_names::other_names;
use crate::title::{Role, Title, has_letters};

/// The title's words with each choice of its asides, then with its tails too.
pub fn title_forms(title: &Title, artist: &str, lexicon: &Lexicon) -> Vec<Vec<String>> {
    /// Beyond this many, asides are taken all together, which bounds the work.
    const CHOSEN_ASIDES: usize = 3;
    let parts = title.parts();
    let asides = parts.iter().filter(|part| part.role == Role::Aside).count().min(CHOSEN_ASIDES);
    let mut forms: Vec<_> = (0..1_u32 << asides)
        .map(|choice| {
            let mut bits = (0..).map(|aside: usize| choice >> aside.min(CHOSEN_ASIDES - 1) & 1 == 1);
            let kept = parts.iter().filter(|part| match part.role {
                Role::Core => true,
                Role::Aside => bits.next() == Some(true),
                Role::Tail => false,
            });
            kept.map(|part| part.text).collect::<String>()
        })
        .chain([title.as_str().into(), spaced(&title.core())])
        .chain(other_names(title, artist))
        .flat_map(|text| spoken(&text, lexicon))
        .filter(|form| !form.is_empty())
        .collect();
    forms.sort();
    forms.dedup();
    forms
}

/// "Four Five Seconds" for "FourFiveSeconds".
fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    for c in text.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
}

/// The guess's words, and what is left of them without a tail or the artist's name.
pub fn guess_forms(title: &Title, artist: &str, guess: &Title, lexicon: &Lexicon) -> Vec<Vec<String>> {
    const LINKS: [&str; 12] =
        ["by", "from", "and", "feat", "ft", "featuring", "with", "von", "van", "de", "par", "por"];
    const TAILS: [&str; 6] = ["live", "remaster", "remastered", "remix", "version", "acoustic"];
    let mut forms = [spoken(guess.as_str(), lexicon), spoken(&guess.name(), lexicon)].concat();
    forms.dedup();
    let mut typed = vec![words(&guess.name()), words(guess.as_str())];
    typed.dedup();

    let tails = title.parts().into_iter().filter(|part| part.role == Role::Tail);
    let tail_words: Vec<String> = tails.flat_map(|part| words(part.text)).collect();
    let artists = Artists::of(title, artist);
    let is_tail = |word: &String| tail_words.contains(word) || TAILS.contains(&word.as_str());
    let is_year = |word: &String| word.len() == 4 && word.parse::<u32>().is_ok();
    let are_tail = |words: &[String]| {
        words.iter().all(|word| is_tail(word) || is_year(word)) && words.iter().any(is_tail)
    };

    // No name or tail runs to more words than this, which bounds the work.
    let is_short = |words: &[String]| words.len() <= 12;
    for (before, after) in typed.iter().flat_map(|typed| (1..typed.len()).map(|cut| typed.split_at(cut))) {
        let linked = after.len() > 1 && LINKS.contains(&after[0].as_str());
        let rest = &after[usize::from(linked)..];
        // Where the artist is not known, "by" and a name will do, but "Stand" is not "Stand by Me".
        let by_someone =
            artist.is_empty() && after[0] == "by" && rest.iter().any(|word| english::is_rare(word));
        // A name can begin with a linking word itself, as Van Halen does.
        if is_short(rest) && (artists.are(rest) || artists.are(after) || by_someone || are_tail(rest)) {
            forms.push(before.to_vec());
        }
        if is_short(before) && artists.are(before) {
            forms.push(after.to_vec());
        }
    }
    forms
}

/// The words of a text, with its symbols both said and left unsaid.
pub fn spoken(text: &str, lexicon: &Lexicon) -> Vec<Vec<String>> {
    const SAID: [(char, &str); 6] =
        [('+', "&"), ('#', " number "), ('%', " percent "), ('@', " at "), ('♥', " love "), ('❤', " love ")];
    let has_words = has_letters(text);
    let said = SAID
        .iter()
        .filter(|_| has_words)
        .fold(text.to_owned(), |text, (symbol, word)| text.replace(*symbol, word));
    let mut forms = vec![words(text), words(&said), words(&text.replace(['&', '!', '$'], " "))];
    // "&" is read in any language, since two names such as "Bonnie & Clyde" do not tell which.
    let ands = FOREIGN.iter().filter(|_| said.contains('&')).map(|foreign| format!(" {} ", foreign.and));
    forms.extend(ands.map(|and| words(&said.replace('&', &and))));
    forms.extend(lexicon.elides().then(|| words(&text.replace(['\'', '’'], " "))));
    forms.extend(english::without_elisions(text).map(|full| words(&full)));
    forms.dedup();
    forms
}
