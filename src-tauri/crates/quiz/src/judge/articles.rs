//! The articles of each language, and where the judge takes a word for one. Every word here is folded.

use hunch_messages::InterfaceLanguage as Language;

/// One language's articles. Each is in just one of the three lists.
struct Articles {
    /// These count in any title or name, since other languages borrow them: "La Isla Bonita".
    anywhere: &'static [&'static str],
    /// These count in the language's own titles and in artists' names: "Die Ärzte", but not "Die Young".
    also_in_names: &'static [&'static str],
    /// These count only in the language's own titles.
    own_titles_only: &'static [&'static str],
}

/// No title is judged as Italian, but titles and bands have its articles.
const ITALIAN: Articles = Articles { anywhere: &["il"], also_in_names: &["gli", "i"], own_titles_only: &[] };

fn articles_of(language: Language) -> Articles {
    match language {
        Language::English => {
            Articles { anywhere: &["the", "a", "an"], also_in_names: &[], own_titles_only: &[] }
        }
        Language::Spanish => Articles {
            anywhere: &["el", "la", "los", "las"],
            also_in_names: &[],
            own_titles_only: &["un", "una"],
        },
        Language::Portuguese => {
            Articles { anywhere: &["a"], also_in_names: &["os"], own_titles_only: &["o", "as", "um", "uma"] }
        }
        Language::French => Articles {
            anywhere: &["le", "la", "les"],
            also_in_names: &[],
            own_titles_only: &["l", "un", "une", "des"],
        },
        Language::German => {
            Articles { anywhere: &["der", "das"], also_in_names: &["die"], own_titles_only: &["ein", "eine"] }
        }
        Language::Dutch => {
            Articles { anywhere: &[], also_in_names: &["de", "het"], own_titles_only: &["een", "t", "n"] }
        }
    }
}

fn of_every_language() -> impl Iterator<Item = Articles> {
    Language::ALL.into_iter().map(articles_of).chain([ITALIAN])
}

pub fn is_article_in(language: Language, word: &str) -> bool {
    let Articles { anywhere, also_in_names, own_titles_only } = articles_of(language);
    [anywhere, also_in_names, own_titles_only].iter().any(|list| list.contains(&word))
}

pub fn is_article_anywhere(word: &str) -> bool {
    of_every_language().any(|articles| articles.anywhere.contains(&word))
}

/// Whether it counts in an artist's name, although [`is_article_anywhere`] is false for it.
pub fn is_article_in_names(word: &str) -> bool {
    of_every_language().any(|articles| articles.also_in_names.contains(&word))
}
