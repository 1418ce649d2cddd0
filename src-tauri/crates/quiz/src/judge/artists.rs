//! Recognises a song's artists in a guess, as people name them.

use super::{english, without_article};
use crate::credits::{JOINERS, credited};
use crate::fold::words;
use crate::title::Title;

/// Each name's letters, without its article and with its numbers spelt out.
pub struct Artists(Vec<String>);

impl Artists {
    /// The artists of the credit, and the featured artists in the title's tails.
    pub fn of(title: &Title, artist: &str) -> Self {
        let mut names = vec![plain(&words(artist))];
        for name in title.guests().iter().map(String::as_str).chain([artist]).flat_map(credited) {
            // A first word names the artist only if it is not an everyday word: "Elvis" does, but "Little"
            // does not name Little Mix.
            let first = name.first().filter(|first| english::is_rare(first));
            names.extend(first.into_iter().chain(name.last()).filter(|word| word.len() > 3).cloned());
            names.push(plain(&name));
        }
        names.retain(|name| !name.is_empty());
        Self(names)
    }

    /// Whether the words are one of the names, or several.
    pub fn are(&self, words: &[String]) -> bool {
        let mut names = words.split(|word| JOINERS.contains(&word.as_str()));
        self.include(words) || names.all(|name| self.include(name))
    }

    fn include(&self, words: &[String]) -> bool {
        let said = plain(words);
        let is_slip = |name: &str| {
            (name.len() > 6 || name.len() > 4 && english::is_rare(&said))
                && name.len().abs_diff(said.len()) <= 1
                && strsim::osa_distance(name, &said) <= 1
        };
        self.0.iter().any(|name| *name == said || said.strip_suffix('s') == Some(name) || is_slip(name))
    }
}

fn plain(name: &[String]) -> String {
    without_article(name)
        .iter()
        .map(|word| english::spelt_out(word).unwrap_or_else(|| word.clone()))
        .collect()
}
