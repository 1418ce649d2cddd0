//! Web addresses in pasted text. They are never songs, and never opened.

use std::borrow::Cow;
use std::sync::LazyLock;

use hunch_messages::{Message, message};
use regex::Regex;

use crate::pattern;

static LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?im)(?:^|[ \t(<\[,;])(?:https?://|www\.|spotify:[a-z]+:|(?:[a-z0-9-]+\.)+(?:com|be|fm|link|net|org)/)\S+",
    )
});

/// A word of each service's links, and the key that selects the service's variant of the advice.
const SERVICES: [(&str, &str); 5] = [
    ("spotify", "spotify"),
    ("apple.com", "apple"),
    ("deezer", "deezer"),
    ("last.fm", "lastfm"),
    ("shazam", "shazam"),
];

/// What can be done with the first link in the text, if it has one.
pub fn advice(text: &str) -> Option<Message> {
    let link = LINK.find(text)?.as_str().to_lowercase();
    let service = SERVICES.iter().find(|(word, _)| link.contains(word)).map_or("any", |(_, service)| service);
    Some(message!("playlist-link-advice", service))
}

pub fn is_link(line: &str) -> bool {
    LINK.find(line).is_some_and(|link| link.len() == line.len())
}

pub fn without_links(text: &str) -> Cow<'_, str> {
    LINK.replace_all(text, "")
}
