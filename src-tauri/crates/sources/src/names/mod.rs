//! Finds the artist and title in a line of text, a file's name and folders, or its tags.

mod paths;
mod placeholders;
mod tags;

use std::sync::LazyLock;

use hunch_quiz::Title;
pub use paths::{Hints, Named};
use regex::Regex;
pub use tags::{Field, Tags, year_in};

use crate::pattern;

/// Endings of audio files, whether or not Hunch can play them.
const AUDIO_ENDINGS: [&str; 27] = [
    "mp3", "m4a", "m4b", "m4p", "mp4", "aac", "flac", "ogg", "oga", "wav", "wave", "opus", "wma", "aif",
    "aiff", "ape", "wv", "mpc", "mka", "webm", "weba", "aifc", "mp2", "ac3", "eac3", "dsf", "tta",
];

/// Dashes from the surest to the least: a hyphen with no space around it may be Jay-Z's.
static DASHES: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    [r"\s+[\p{Pd}−]+\s+", r"\s*(?:[–—―－]|--)+\s*", r"\s+[\p{Pd}−]+|[\p{Pd}−]+\s+"].map(pattern)
});

/// "03 ", "3. ", "1-03 - " and the like, but not the 50 of 50 Cent.
static TRACK_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:\d-\d\d[\s.\-–_]+|0\d\d?[\s.\-–_]+|[(\[]\d{1,3}[)\]][\s\-–]*|\d{1,3}(?:\.\s+|\)\s*|\s+[-–]\s+)|\d\d[.\-_]\b)",
    )
});

/// Endings such as "Remastered". The list is much shorter than `Title`'s, since what follows a dash here may
/// be a song called Demo or Stereo.
static TAIL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^(?:\d{4} )?(?:remaster(?:ed)?(?: \d{4}| version)?|live|acoustic|instrumental|remix|(?:radio|single|album|mono|stereo|extended|club|original) (?:edit|version|mix|remix))$",
    )
});

/// Bands such as 112 and 311. Few albums have a track of that number.
static NUMBER_AS_NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[1-9]\d\d\s+[-–]\s+$"));

/// "Adele - Hello" from "03 - Adele - Hello". In "112 - Cupid - Remix" the number is the artist,
/// since no other follows.
pub fn without_track_number(text: &str) -> &str {
    let names_an_artist =
        |rest| Title::new(rest).is_some_and(|rest| artist_and_title(&rest.name()).is_some());
    TRACK_NUMBER
        .find(text)
        .filter(|number| !NUMBER_AS_NAME.is_match(number.as_str()) || names_an_artist(&text[number.end()..]))
        .map(|number| &text[number.end()..])
        .filter(|rest| !rest.is_empty())
        .unwrap_or(text)
}

/// "Track 09", "09" and the like.
pub fn is_placeholder_title(title: &str) -> bool {
    placeholders::is_title(title)
}

/// One or two digits. A few real songs have such a title, so callers also look at the tags or the artist.
pub fn is_a_track_number(name: &str) -> bool {
    name.len() <= 2 && name.parse::<u8>().is_ok()
}

pub fn is_audio_ending(ending: &str) -> bool {
    AUDIO_ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending))
}

pub fn without_audio_ending(name: &str) -> Option<&str> {
    name.rsplit_once('.').filter(|(_, ending)| is_audio_ending(ending)).map(|(stem, _)| stem)
}

/// Splits "Artist - Title" at its first dash.
pub fn artist_and_title(text: &str) -> Option<(&str, &str)> {
    DASHES.iter().find_map(|dash| {
        let found = dash.find(text)?;
        let (artist, title) = (text[..found.start()].trim(), text[found.end()..].trim());
        // In "Hey Jude - Remastered" the dash is not the one between artist and title.
        (!artist.is_empty() && !title.is_empty() && !TAIL.is_match(title)).then_some((artist, title))
    })
}

/// A file's name without its folders and its ending, and with spaces for the underscores that stand for them.
pub fn stem(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let stem = without_audio_ending(name).unwrap_or(name);
    if stem.contains(' ') { stem.to_owned() } else { stem.replace('_', " ") }
}

/// The artist, or nothing, and the title in a name such as "03 - Artist - Title.mp3".
fn from_file_name(path: &str) -> (String, String) {
    let stem = stem(path);
    let rest = without_track_number(&stem);
    let (artist, title) = artist_and_title(rest).unwrap_or(("", rest));
    let title = if title.starts_with('0') { without_track_number(title) } else { title };
    // "Artist - 03 - Title" and "Artist - Album - 03 - Title" have their number before the title.
    let pieces: Vec<&str> = title.split(" - ").collect();
    let number =
        pieces[..pieces.len() - 1].iter().position(|piece| piece.len() == 2 && piece.parse::<u8>().is_ok());
    (artist.into(), pieces[number.map_or(0, |at| at + 1)..].join(" - "))
}

#[cfg(test)]
mod tests {
    #[test]
    fn file_names_give_artist_and_title() {
        for (name, artist, title) in [
            ("03 - Jay-Z - 99 Problems.mp3", "Jay-Z", "99 Problems"),
            (r"C:\Music\50 Cent - In da Club.M4A", "50 Cent", "In da Club"),
            ("1-07 Ob-La-Di.flac", "", "Ob-La-Di"),
            ("04_Blur_-_Song_2.ogg", "Blur", "Song 2"),
            ("Queen - Jazz - 04 - Bicycle Race.wav", "Queen", "Bicycle Race"),
            ("Taylor Swift - 22.mp3", "Taylor Swift", "22"),
            ("07.mp3", "", "07"),
            ("11-Hey Jude - Remastered 2015.mp3", "", "Hey Jude - Remastered 2015"),
            ("(01) Adele—Hello - Live.mp3", "Adele", "Hello - Live"),
            ("112 - Cupid - Remix.mp3", "112", "Cupid - Remix"),
            ("311 - Amber.mp3", "311", "Amber"),
            ("112 - Toto - Africa.mp3", "Toto", "Africa"),
            ("12 - Cupid - Remix.mp3", "", "Cupid - Remix"),
            ("Adele - 01 Hello.mp3", "Adele", "Hello"),
        ] {
            assert_eq!(super::from_file_name(name), (artist.into(), title.into()));
        }
    }
}
