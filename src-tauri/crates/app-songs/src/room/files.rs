//! The files that the room serves: the guests' page and the television's. Nothing is ever read from the disk.

/// A file's address and its contents.
type File = (&'static str, &'static [u8]);

macro_rules! page_files {
    ($($path:literal),* $(,)?) => {
        &[$((concat!("/", $path), include_bytes!(concat!("../../../../../ui/", $path)))),*]
    };
}

pub const SCRIPT_TYPE: &str = "text/javascript; charset=utf-8";

const PAGES: [File; 2] = [
    ("/", include_bytes!("../../../../../ui/guest/index.html")),
    ("/tv", include_bytes!("../../../../../ui/television/index.html")),
];

const FOR_GUESTS: &[File] = page_files![
    "guest/main.js",
    "guest/link.js",
    "guest/entrance.js",
    "guest/seat.js",
    "guest/guest.css",
    "shared/dom.js",
    "shared/format.js",
    "shared/icons.js",
    "shared/text.js",
    "songs/questions.js",
    "songs/covers.js",
    "timeline/card.js",
    "timeline/placing.js",
    "timeline/row.js",
    "party/colours.js",
    "party/wager.js",
    "styles/tokens.css",
    "styles/base.css",
    "styles/controls.css",
    "styles/covers.css",
    "styles/timeline.css",
    "styles/outfit-latin.woff2",
    "styles/outfit-latin-ext.woff2",
    "icon.svg",
];

/// What the television needs beyond those.
const FOR_TELEVISIONS: &[File] = page_files![
    "television/main.js",
    "television/television.css",
    "party/bubbles.js",
    "party/ceremony.js",
    "party/choices.js",
    "party/commentary.js",
    "party/guesses.js",
    "party/heading.js",
    "party/joining.js",
    "party/members.js",
    "party/music-label.js",
    "party/scene.js",
    "party/standings.js",
    "party/steps.js",
    "party/time-bar.js",
    "songs/confetti.js",
    "songs/count-up.js",
    "songs/round/answer.js",
    "songs/round/blanks.js",
    "songs/round/clues.js",
    "timeline/commentary.js",
    "timeline/race.js",
    "styles/race.css",
    "styles/songs.css",
    "styles/round.css",
    "styles/hues.css",
    "styles/party.css",
    "styles/story.css",
];

/// Each file's address, type and contents.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str, &'static [u8])> {
    PAGES.iter().chain(FOR_GUESTS).chain(FOR_TELEVISIONS).map(|&(path, contents)| {
        let kind = match path.rsplit('.').next() {
            Some("js") => SCRIPT_TYPE,
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            Some("woff2") => "font/woff2",
            _ => "text/html; charset=utf-8",
        };
        (path, kind, contents)
    })
}

pub fn guests_scripts() -> impl Iterator<Item = &'static str> {
    let scripts = FOR_GUESTS.iter().filter(|(path, _)| path.ends_with(".js"));
    scripts.filter_map(|(_, contents)| str::from_utf8(contents).ok())
}

#[cfg(test)]
mod tests {
    use hunch_messages::InterfaceLanguage;

    use super::*;
    use crate::room::catalogues;

    #[test]
    fn the_guests_page_is_under_150_kb_in_every_language() {
        let files: usize = PAGES.iter().chain(FOR_GUESTS).map(|(_, contents)| contents.len()).sum();
        for language in InterfaceLanguage::ALL {
            let size = files + catalogues::for_guests(language).len();
            assert!(size < 150_000, "{size} bytes in {language:?}");
        }
    }

    /// A television of 2022 has Chromium 85, and one unknown word stops its whole page.
    #[test]
    fn no_script_uses_what_an_old_television_lacks() {
        const TOO_NEW: [&str; 8] = [
            ".at(",
            "replaceChildren",
            "findLast",
            "toSorted",
            "toReversed",
            "hasOwn(",
            "structuredClone",
            "\nawait ",
        ];
        for (path, _, contents) in all().filter(|(path, ..)| path.ends_with(".js")) {
            let script = String::from_utf8_lossy(contents);
            assert_eq!(TOO_NEW.iter().find(|word| script.contains(*word)), None, "in {path}");
        }
    }
}
