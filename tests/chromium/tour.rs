//! Visits every screen and state. Each is audited and photographed as a desktop and as a phone,
//! light and dark, and audited again at 320 px with text at 200%. In another language it is seen at 320 px in both sizes of text.

use hunch_harness::app::{Hunch, search};
use hunch_harness::audio::tagged_tone;
use hunch_harness::drawing::{self, LIGHT, Look, Palette};
use hunch_harness::page::{CONTROL, DOWN, ESCAPE};
use hunch_harness::stand_ins::{Server, results};
use hunch_harness::translation::{is_english, language};
use hunch_harness::{block_on, in_repository};
use serde_json::{Value, json};

use super::Chromium;
use super::touch::PHONE;

const DESKTOP: (u32, u32) = (1280, 800);

/// A name, a size, a theme, and a size of text.
pub type Form = (&'static str, (u32, u32), &'static str, &'static str);

pub const FORMS: [Form; 5] = [
    ("small", (320, 568), "light", "200%"),
    ("phone", (360, 640), "dark", ""),
    ("phone", (360, 640), "light", ""),
    ("desktop", DESKTOP, "dark", ""),
    ("desktop", DESKTOP, "light", ""),
];

pub const NARROW: Form = ("narrow", (320, 568), "dark", "");

/// axe-core is slow, so no rule is run twice on the same thing. A theme changes only colours, a language changes
/// no colour, and larger text changes neither colours nor markup, so it gets no run at all.
fn axe_options((_, size, _, zoom): Form, earlier: &[Form]) -> Value {
    let differs_only_in_theme = earlier.iter().any(|other| (other.1, other.3) == (size, zoom));
    if !zoom.is_empty() {
        Value::Null
    } else if !is_english() {
        json!({"rules": {"color-contrast": {"enabled": false}}})
    } else if differs_only_in_theme {
        json!({"runOnly": ["color-contrast", "link-in-text-block"]})
    } else {
        json!({})
    }
}

pub struct Tour {
    pub page: Chromium,
    problems: Vec<String>,
}

impl Tour {
    pub fn new(hunch: &Hunch) -> Self {
        Self::of(Chromium::open(hunch, if super::is_timing_taps() { PHONE } else { DESKTOP }, false))
    }

    pub fn of(page: Chromium) -> Self {
        let tour = Self { page, problems: Vec::new() };
        tour.load_audit();
        tour
    }

    /// A page that has been reloaded needs this again.
    pub fn load_audit(&self) {
        for script in ["node_modules/axe-core/axe.min.js", "tests/chromium/audit.js"] {
            self.page.devtools(
                "Runtime.evaluate",
                json!({"expression": std::fs::read_to_string(in_repository(script)).unwrap()}),
            );
        }
    }

    /// Waits until `selector` shows `text`, then looks the screen over.
    #[track_caller]
    fn stop(&mut self, name: &str, selector: &str, text: &str) {
        self.stop_as(&FORMS, name, selector, text);
    }

    #[track_caller]
    pub fn stop_as(&mut self, forms: &[Form], name: &str, selector: &str, text: &str) {
        self.page.sees(selector, text);
        if super::is_timing_taps() {
            let size = if forms == FORMS { PHONE } else { forms[forms.len() - 1].1 };
            return self.page.resize(size, false);
        }
        let is_on_a_phone = forms.iter().any(|&(_, (width, _), ..)| width < DESKTOP.0 / 2);
        // The tour goes on in the last of its forms.
        let narrow = [FORMS[0], NARROW, forms[forms.len() - 1]];
        let forms = if is_english() || !is_on_a_phone { forms } else { &narrow };
        let prefix = if is_english() { String::new() } else { format!("{}-", language().code()) };
        assert_eq!(self.page.js("return document.documentElement.lang", json!([])), language().tag());
        for (at, &(form, size, theme, zoom)) in forms.iter().enumerate() {
            self.page.resize(size, false);
            self.page.devtools(
                "Emulation.setEmulatedMedia",
                json!({"features": [{"name": "prefers-color-scheme", "value": theme}]}),
            );
            self.page
                .js("document.documentElement.style.fontSize = arguments[0]; document.querySelector('#page').scrollTo(0, 0); document.querySelector('.library .import')?.scrollIntoView({block: 'nearest'})", json!([zoom]));
            let options = vec![axe_options(forms[at], &forms[..at])];
            let found =
                block_on(self.page.0.execute_async("audit(arguments[0]).then(arguments[1])", options))
                    .unwrap();
            self.problems.extend(
                found.as_array().unwrap().iter().map(|problem| format!("{name}, {form}, {theme}: {problem}")),
            );
            self.page.shoot(&format!("{prefix}{form}-{theme}-{name}"));
        }
    }

    pub fn click(&self, steps: &[&str]) {
        steps.iter().for_each(|step| self.page.click(step));
    }

    pub fn finish(self) {
        assert!(self.problems.is_empty(), "{}", self.problems.join("\n"));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn wordle_and_settings() {
    let mut tour = Tour::new(&Hunch::offline());
    tour.stop("find-empty", "#results", "Fill in");
    tour.page.submit("#placed input", "s ar");
    tour.stop_as(&FORMS[2..3], "find-words", "#results", "scare");
    tour.click(&["#results li"]);
    tour.stop("find", ".meaning", "scare");
    tour.page.submit("#somewhere input", "7");
    tour.click(&["=Word list"]);
    tour.stop("find-fault", "#results", "not a letter");

    tour.click(&["=Clear"]);
    tour.page.submit("#placed input", "    e a");
    tour.stop("find-misplaced", "#results .check", "as in Wordle");

    tour.click(&["=Solve"]);
    tour.stop("solve-empty", "#best-guess:enabled", "");
    tour.click(&["#fetch-answers"]);
    tour.page.type_in(".draft", "salet");
    tour.stop("solve-colouring", "#colours-done", "");
    tour.page.submit(".draft", "3");
    tour.stop("solve-asking", "#choose-best", "");
    tour.click(&["#choose-best"]);
    tour.stop("solve-many", "#best-guess:enabled", "and the likeliest answer");
    tour.page.type_in(".draft", "chimp33");
    tour.page.sees("#standing", "No common word is better");
    // A phone, on which taps are timed, has these folded.
    tour.page.js("document.querySelector('#more-guesses').open = true", json!([]));
    tour.click(&[".guess summary"]);
    tour.stop("solve", ".guess[open]", "");
    tour.page.type_in(".draft", "drill122455");
    tour.stop("solve-impossible", "#fixes button", "");
    tour.click(&["#pencil"]);
    tour.stop("solve-pencil", ".row-picker", "");
    tour.click(&["[aria-label='Edit row 3']", "#remove-row", "#options", "#help-nudges"]);
    tour.stop("solve-options", "#game-sheet", "Hard mode");
    tour.click(&["#game-sheet [aria-label=Close]", "#next-nudge"]);
    tour.stop("solve-nudges", ".nudges li + li", "");
    tour.page.type_in(".draft", "drill0");
    tour.page.sees("#answers-offer", "were not updated");
    tour.stop("solve-won", "#to-review", "");
    tour.click(&["#to-review"]);
    tour.page.sees(".report[data-done=true]", "");
    tour.click(&[".moves summary"]);
    tour.stop("review", ".exact", "");
    tour.click(&["=Stats"]);
    tour.stop("wordle-stats-of-one", "#past-games", "DRILL in 3");
    tour.click(&["#past-games button", "#compare"]);
    tour.stop("friend", "#paste-result", "");
    tour.click(&["#paste-result"]);
    tour.stop("paste-result", "#grid", "");
    tour.page.type_in(
        "#grid",
        &["BYBBB", "BBGYB", "BGGGG", "GGGGG"]
            .map(|row| {
                row.replace('B', ":black_square:")
                    .replace('Y', ":yellow_square:")
                    .replace('G', ":green_square:")
            })
            .join(" "),
    );
    tour.click(&["#use-grid"]);
    tour.stop("comparison", "#review-verdict", "You win");
    tour.click(&["[aria-label='Back to your review']", "#another"]);
    tour.stop("review-entry", "#paste-result", "");
    tour.page.type_in(".draft", "catchbatchhatchlatchmatchpatch");
    tour.stop("review-day", "#other-day", "");
    tour.click(&["=Yesterday"]);
    tour.stop("review-answer", "#missed-word", "");
    tour.page.submit("#missed-word", "watch");
    tour.click(&["#to-review"]);
    tour.stop("review-lost", ".report[data-done=true]", "You usually get");

    tour.click(&["=Practice"]);
    tour.page.submit(".draft", "crane");
    tour.stop("practice", ".row [data-colour=grey]", "");
    for row in 2..=6 {
        tour.page.submit(".draft", "moist");
        tour.page.sees(&format!(".row:nth-child({row}) [data-colour=grey]"), "");
    }
    tour.stop("practice-over", "#to-review", "");
    tour.click(&["#to-review"]);
    tour.page.sees(".report[data-done=true]", "Practice");
    tour.click(&["=Settings", "#high-contrast"]);
    tour.stop("settings", "#restore", "");
    tour.click(&["=Shortcuts"]);
    tour.stop("shortcuts", ".keys", "");
    tour.click(&["=About"]);
    tour.stop("about", "main", "not affiliated");
    tour.click(&["=Wordle", "=Practice"]);
    tour.stop("orange-and-blue", "#to-review", "");
    tour.click(&["=Stats"]);
    tour.page.sees("#practice-stats", "Skill");
    tour.stop("wordle-stats", "#past-games", "WATCH, missed");
    tour.finish();
}

#[test]
#[ignore = "needs Chromium"]
fn pictures_languages_and_several_boards() {
    let hunch = Hunch::offline();
    let mut tour = Tour::new(&hunch);
    let purple = Look { palette: Palette { yellow: [170, 60, 200], ..LIGHT }, ..Look::default() };
    let pick_picture = |tour: &Tour, moves: &str| {
        std::fs::write(hunch.path("board.png"), drawing::png(&purple.phone(moves))).unwrap();
        tour.page.type_in(".picture-file", hunch.path("board.png").to_str().unwrap());
    };
    tour.click(&["=Solve", "#no-answers"]);
    pick_picture(&tour, "crane:BYBBB moist:BBYYG");
    tour.stop("solve-doubting", ".doubtful", "r");
    tour.click(&["#tiles-right"]);
    tour.stop("solve-slip", "#board-status", "Only rare words fit");
    hunch.host.set_date(jiff::civil::date(2026, 3, 2));
    tour.stop("solve-left-over", "#board-status", "from yesterday");
    tour.click(&["#new-day", "=Review"]);
    tour.page.sees("#paste-result", "");
    pick_picture(&tour, "crane:BGGGB gland:GGGGG");
    tour.stop("review-disagrees", "#board-status", "row 1 do not fit the answer GLAND");
    tour.click(&["#clear", "#yes"]);
    pick_picture(&tour, "arbol:BBBBB queso:BBBBB");
    tour.stop("review-language", "#use-language", "Use Spanish");
    tour.click(&["#use-language"]);
    tour.page.sees("#destinations", "Spanish Wordle");

    tour.click(&["=Solve", "#choose-game", "#language-de"]);
    tour.stop("picker", "#destinations", "German Wordle");
    tour.click(&["#picker [aria-label=Close]"]);
    tour.page.submit(".draft", "HÖLLE55");
    tour.click(&["#choose-best"]);
    tour.stop("solve-german", "#advice li", "");

    tour.click(&["#choose-game", "#language-english", "#format-quordle", "#picker [aria-label=Close]"]);
    tour.stop("several-empty", "#best-guess:enabled", "");
    tour.page.submit(".draft", "crane");
    tour.click(&[
        "[aria-label='Guess 1 solved board 1']",
        "[data-key='tile 1 0 2']",
        "[data-key='tile 2 0 0']",
    ]);
    tour.stop("several-colouring", "#board-status", "match each board");
    tour.click(&["#colours-done"]);
    tour.page.type_in(".draft", &format!("moist2{DOWN}{DOWN}4455"));
    tour.click(&["#colours-done"]);
    tour.stop("several", "#best-guess:enabled", "");
    tour.page.type_in(".draft", "fuzzy1234");
    tour.click(&["#colours-done"]);
    tour.stop("several-impossible", "#board-status", "No word fits");

    tour.click(&["=Review"]);
    tour.page.type_in(".draft", "saletcrane0moist0");
    tour.stop("several-entry", ".tick[aria-pressed=true]", "");
    tour.page.type_in(".draft", "gland0shirt0");
    tour.click(&["=Today", "#to-review"]);
    tour.stop("several-review", ".report[data-done=true]", "All 4 boards in 5");

    tour.click(&["=Practice", "#choose-game", "#format-octordle", "#picker [aria-label=Close]"]);
    for (row, word) in (1..).zip(["crane", "moist", "bulky"]) {
        tour.page.submit(".draft", word);
        tour.page.sees("#options", &format!("{row} of 13"));
    }
    tour.click(&["#next-nudge"]);
    tour.stop("several-practice", "#board-status", "Board");
    tour.finish();
}

#[test]
#[ignore = "needs Chromium"]
fn songs() {
    let itunes = Server::itunes();
    let mut tour = Tour::new(&Hunch::served_by(&itunes.url()));
    tour.click(&["=Songs"]);
    tour.stop("songs", "#tunes", "Traditional and classical tunes");
    tour.click(&["=Library"]);
    tour.stop("library-empty", "#lists", "Traditional and classical tunes");
    tour.click(&["#by-search"]);
    tour.stop("way-search", ".charts", "Pop");
    tour.page.submit("#term", "nobody");
    tour.page.sees("#added", "no songs");
    tour.click(&["=Play"]);
    tour.page.sees("#packs", "");
    tour.page.submit("#term", "satisfaction");
    tour.stop("imports", "#added", "1 song added");
    tour.click(&["#play"]);
    tour.page.submit("#guess", "satisfied");
    tour.stop("round", "#blanks", "");
    tour.click(&["#hint-artist", "#hint-letters", "#hint-cover"]);
    tour.stop("hints", "#cover-hint", "");
    tour.page.submit("#guess", "satisfaction");
    tour.click(&["#hold"]);
    tour.stop("reveal", "#countdown", "On hold");
    tour.click(&["#next"]);
    tour.page.sees("[data-stage=guessing]", "ROUND 2");
    tour.page.submit("#guess", "can't get no");
    tour.click(&["#pass", "#hold"]);
    tour.stop("passed", "#had-it", "can't get no");
    tour.click(&["#had-it"]);
    tour.stop("claimed", "#had-it", "Undo");
    tour.click(&["#exit"]);
    tour.stop("summary", "#played", "");
    for mode in ["snippets", "choices"] {
        tour.click(&["#done", "#options", &format!("#mode-{mode}"), "#options-done", "#play"]);
        tour.stop(mode, "[data-stage=guessing]", "");
        tour.click(&["#pass"]);
        tour.page.type_in("#next", ESCAPE);
        tour.stop(&format!("{mode}-reveal"), "#countdown", "On hold");
        tour.click(&["#exit"]);
    }
    tour.click(&["#again", "#pass", "[aria-label='Back to Songs']", "#play"]);
    tour.stop("question", "dialog", "will end");
    tour.click(&["#no", "#play-daily", "#pass", "#next"]);
    tour.stop("daily", "#daily", "");
    tour.click(&["#done", "=Stats"]);
    tour.stop("song-stats", "#play-missed", "");
    tour.click(&["=Library", "#open-2", ".list #show-titles"]);
    tour.stop("list", "#titles", "Satisfaction");
    tour.click(&["#manage-list"]);
    tour.stop("list-sheet", "#delete", "");
    tour.click(&["#delete"]);
    tour.stop("undo", "#tray", "Undo");
    tour.finish();
}

#[test]
#[ignore = "needs Chromium"]
fn packs_questions_and_children() {
    let itunes = Server::itunes_with_pack("film-songs");
    let mut tour = Tour::new(&Hunch::served_by(&itunes.url()));
    tour.click(&["=Songs", "#mix", "#pack-film-songs"]);
    tour.stop("mixing", "#playing-from", "Hits for all ages + Film songs");
    tour.click(&["#pack-hits", "#mix", "#options", "#ask-year", "#ask-title"]);
    tour.page.type_in("#decade", "1980");
    tour.stop("options", "#clear-filter:enabled", "");
    tour.click(&["#options-done"]);
    tour.stop("narrowed", "#playing-from", "songs: 1980s, those with a known year");
    tour.click(&["#play"]);
    tour.stop("year", "#question", "Which year");
    tour.page.submit("#guess", "1985");
    tour.click(&["#hold"]);
    tour.stop("year-reveal", "#facts", "From ");
    tour.click(&["#exit", "#done", "#for-children"]);
    tour.stop("children", "#pictures .picture", "");
    for round in 1..=10 {
        tour.page.sees("[data-stage=guessing] #pictures", "");
        hunch_harness::until("the tune is found", || {
            let find = "document.querySelector('#pictures :enabled')?.click(); return !!document.querySelector('[data-found]')";
            tour.page.js(find, json!([])) == true
        });
        if round == 4 {
            tour.stop("children-reveal", "[data-found]", "");
        }
        tour.click(&["#next"]);
    }
    tour.stop("children-end", "#stickers", "");
    tour.finish();

    let mut tour = Tour::new(&Hunch::offline());
    tour.click(&["=Songs", "#pack-80s"]);
    tour.stop("offline", "#problem", "could not be reached");
    tour.click(&["#starter-tunes"]);
    tour.stop("tune", "#blanks", "");
    tour.click(&["#pass", "#hold"]);
    tour.stop("tune-reveal", "#cover", "");
    tour.finish();
}

#[test]
#[ignore = "needs Chromium"]
fn a_server_the_browser_and_a_correction() {
    let server = Server::subsonic();
    let mut tour = Tour::new(&Hunch::offline());
    tour.click(&["=Songs", "=Library", "#by-server"]);
    tour.page.type_in("#server-address", &server.url());
    tour.page.submit("#server-user", "me");
    tour.stop("server", "#server-status", "your password");
    tour.page.submit("#server-password", "secret");
    tour.stop("offers", ".offers", "Road trip (2 songs)");
    tour.click(&[".offers label", ".offers button"]);
    tour.page.sees("#added", "to All of 127.0.0.1");
    tour.click(&["#show-titles", "#by-artist"]);
    tour.stop("browse-artists", "#titles", "Madonna 3 songs");
    tour.click(&["=Madonna", "[aria-label='Correct Vogue']"]);
    tour.stop("correction", "#correct-title", "Vogue");
    tour.page.submit("#correct-year", "1990");
    tour.stop("browse", "#titles", "Madonna · 1990");
    tour.click(&["=Play", "#play", "#pass", "#correct-song"]);
    tour.page.submit("#correct-title", " Again");
    tour.page.sees("#tray", "From now on");
    tour.finish();
}

#[test]
#[ignore = "needs Chromium"]
fn a_table_a_folder_and_their_lists() {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    let mut tour = Tour::new(&hunch);
    tour.click(&["=Songs", "=Library", "#by-playlist"]);
    tour.stop("way-playlist", "#export-steps", "exportify");
    hunch.will_pick_file("Wedding wishes.csv", "Name,Wish,Artist\nAna,Glasvogel,Mirko Falk\nBen,4 Minutes,Madonna\nEva,Kupfermond,Vela Marr\nTom,Sieben,Nordlicht");
    tour.click(&["#add-playlist"]);
    tour.stop("table-in-doubt", "#added", "Which columns");
    tour.click(&[".use-columns", ".look-up"]);
    tour.stop("table-added", ".readiness", "1 ready, 3 not found");
    tour.page.sees("#lists", "1 ready, 3 not found");

    for (name, pitch, title) in
        [("1", 400, "Track 09"), ("2", 500, "Vogue"), ("3", 600, "Vogue"), ("4", 700, "Holiday")]
    {
        tagged_tone(&hunch.path(&format!("Music/{name}.mp3")), pitch, "Madonna", title);
    }
    hunch.will_pick(&hunch.path("Music"));
    tour.click(&["#by-files"]);
    tour.stop("way-files", "#add-folder", "");
    tour.click(&["#add-folder"]);
    tour.stop("library", ".untitled", "Track 09");
    tour.click(&[".untitled button"]);
    tour.page.submit("#correct-title", &format!("{CONTROL}a{CONTROL}Borderline"));
    tour.page.sees(".import:has(.untitled[hidden])", "3 songs added");
    tour.click(&[
        "#open-3",
        ".list #show-titles",
        "[aria-label='Remove Holiday']",
        "[aria-label='Correct Vogue']",
    ]);
    tour.stop("correct-copies", "#copies-to-correct", "3.mp3");
    tour.click(&["[aria-label=Close]", "#rescan"]);
    tour.stop("list-folder", "#added", "Nothing has changed");
    tour.click(&["[aria-label='Drop Music']"]);
    tour.page.sees("#count", "0 songs");
    tour.click(&["#tray button", ".back", "#open-2"]);
    tour.stop("list-playlist", "#missing", "Glasvogel");
    tour.click(&["#play-list"]);
    tour.page.sees("[data-stage=guessing]", "ROUND 1");
    tour.finish();
}

#[test]
#[ignore = "needs Chromium"]
fn hostile_titles_stay_plain_text() {
    let itunes = Server::itunes();
    let mut row = itunes.row(0);
    row["trackName"] = json!(format!("<img src=x id=planted>\"'\u{202E}שלום\u{7}{}", "w".repeat(10_000)));
    row["artistName"] = json!("<script id=planted>alert(1)</script>");
    itunes.instead("/search", 1, results(vec![row]));
    let hunch = Hunch::served_by(&itunes.url());
    hunch.add(search("x"));
    hunch.call("rename_list", json!({"list": 2, "name": "<b id=planted>"}));
    let mut tour = Tour::new(&hunch);
    tour.click(&["=Songs", "#play"]);
    tour.stop("hostile-round", "#blanks", "<___");
    tour.click(&["#pass", "#hold"]);
    tour.stop("hostile-reveal", "#verdict", "<img src=x id=planted>\"'שלום w");
    assert!(tour.page.texts("#planted").is_empty());
    tour.click(&["[aria-label='Back to Songs']", "=Library", "#open-2", ".list #show-titles"]);
    tour.stop("hostile-list", "#titles", "<script id=planted>");
    assert!(tour.page.texts("#planted").is_empty());
    tour.finish();
}
