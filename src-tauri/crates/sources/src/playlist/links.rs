//! Web addresses in pasted text. They are never songs, and never opened.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use crate::pattern;

static LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?im)(?:^|[ \t(<\[,;])(?:https?://|www\.|spotify:[a-z]+:|(?:[a-z0-9-]+\.)+(?:com|be|fm|link|net|org)/)\S+",
    )
});

/// What to do instead, by a word of the link.
const ADVICE: [(&str, &str); 5] = [
    (
        "spotify",
        "Export the playlist as CSV with Exportify, or ask Spotify for your account data, and add that file",
    ),
    ("apple.com", "In Music or iTunes, choose File, Library, Export Playlist, and add that file"),
    ("deezer", "Paste the link to one Deezer playlist by itself"),
    ("last.fm", "Export your scrobbles as CSV, and add that file"),
    ("shazam", "Download your library from Shazam's website as CSV, and add that file"),
];
const GENERAL_ADVICE: &str = "Export the playlist as CSV with a service such as TuneMyMusic and add that file, or paste lines like \"Artist - Title\"";

/// What can be done with the first link in the text, if it has one.
pub fn advice(text: &str) -> Option<&'static str> {
    let link = LINK.find(text)?.as_str().to_lowercase();
    Some(ADVICE.iter().find(|(word, _)| link.contains(word)).map_or(GENERAL_ADVICE, |(_, advice)| advice))
}

pub fn is_link(line: &str) -> bool {
    LINK.find(line).is_some_and(|link| link.len() == line.len())
}

pub fn without_links(text: &str) -> Cow<'_, str> {
    LINK.replace_all(text, "")
}
