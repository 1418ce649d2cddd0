//! A song's title, and which parts of it are the song's name and which a shop added.

use std::sync::LazyLock;

use regex::Regex;

use crate::fold::fold;

/// A title as it is shown: one trimmed line, never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title(String);

/// A stretch of a title. The stretches of a title, joined, give it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Part<'a> {
    pub text: &'a str,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// What a guess must have: "Satisfaction".
    Core,
    /// Part of the real name that people leave out: "(I Can't Get No)", ", Pt. 2".
    Aside,
    /// What a shop says of the recording: "(feat. …)", " - Remastered".
    Tail,
}

impl<'a> Part<'a> {
    /// Its text without the brackets or the dash that set it off.
    pub fn inner(&self) -> &'a str {
        inner(self.text)
    }
}

fn inner(text: &str) -> &str {
    text.trim_matches(|c: char| "([{（【［)]}）】］-–—－| ".contains(c))
}

pub(crate) fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?ix){source}")).expect("the pattern is valid")
}

/// Where an aside or a tail begins. One in brackets ends at its closing bracket, and any other at the next
/// break.
static BREAK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"[(\[{（【［] | \s+[-–—－|]+\s+ | \s+(?:feat\.?\s+|ft\.?\s+|featuring\s+|f(?:ea)?t\.)
        | [,:]?\s+(?:pts?\.?|parts?)\s*(?:\d+|[ivx]+|one|two|three)(?-u:\b)",
    )
});

static TAIL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"^(?: (?:feat|ft|featuring|prod|duet|recorded|performed|originally|parody|tribute|made\ famous
                |in\ the\ style|taken\ from|as\ heard|theme\ from|arr|ost)(?-u:\b)
            | (?:with|con|avec)\ (?-i:[^a-z]) | from\ ["“«'「] | из\ | take\ \d | (?:19|20)\d\d$ | ["“].*["”]$
            | live (?:$|\ *[-/,@;\d]|\ (?:at|in|from|on|with|aus|à|acoustic)(?-u:\b))
            | (?:m/?v|hd|hq|4k|audio|video|official|single|album|original|clean|explicit|radio|bonus|score|slowed|encore|reprise|piano|vocal)$ )
        | (?-u:\b)(?: re-?master(?:ed|izado)? | re-?record(?:ed|ing) | (?:re)?mix(?:ed)? | rmx | edit | version
            | versi[oó]ne? | ver | acoustic | unplugged | instrumental | karaoke | demo | mono | stereo | deluxe
            | soundtrack | (?:bonus|hidden)\ track | a\ ?cappella | sessions? | rework | remake | edition | extended
            | sped\ up | reverb | ao\ vivo | en\ vivo | outtake | official\ (?:\w+\ )?(?:video|audio|m/?v)
            | (?:lyrics?|music)\ video | visuali[sz]er )(?-u:\b)
        | (?-u:\b)(?: live | dub | cover | recording | performance | lyrics )$
        | versão | верси[яї] | версія | ремикс | акустика | 主[題题][曲歌] | 片[頭头尾]曲 | 插曲 | 版$"#,
    )
});

/// A tail that is set off by no bracket or dash.
static LOOSE_TAIL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?: \s*[/;:]\s*(?:\d{4}\s)? | \s ) (?: remaster(?:ed)?(?:\s\d{4})? | (?:acoustic|live|single|album)\ version | radio\ edit
        | (?:official\ (?:(?:music|lyrics?|hd)\ )?(?:video|audio|m/?v) | (?:lyrics?|music)\ video | (?:with\ |w/\ ?)?lyrics | (?-i:M/?V))
            (?:\ (?:hd|hq|4k))? | (?-i:HD|HQ|4K) )$",
    )
});

/// What a download leaves of a video's address: a dash and eleven characters.
static VIDEO_ID: LazyLock<Regex> = LazyLock::new(|| pattern(r"-[a-z0-9_-]{11}$"));

/// "From the film…" is a tail at the end of a title, but "(From Me) to You" is not.
static FROM: LazyLock<Regex> = LazyLock::new(|| pattern(r"^from\ "));

/// The words that bring in a title's guests.
static GUESTS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:featuring\ |f(?:ea)?t[.\ ]\ ?|(?:duet\ )?with\ )"));

impl Title {
    /// The longest title kept, in characters. Real ones stay under 300.
    pub const MAX_CHARS: usize = 500;

    /// `None` if there is nothing to show.
    pub fn new(text: &str) -> Option<Self> {
        let line = one_line(text);
        (!line.is_empty()).then_some(Self(line))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The title without the tails that a shop added.
    pub fn name(&self) -> String {
        self.joined(|role| role != Role::Tail)
    }

    /// The title without its tails and asides.
    pub fn core(&self) -> String {
        self.joined(|role| role == Role::Core)
    }

    /// Each credit in its tails, such as "Bruno Mars" in "(feat. Bruno Mars)".
    pub fn guests(&self) -> Vec<String> {
        let tails = self.parts().into_iter().filter(|part| part.role == Role::Tail);
        tails.filter_map(|tail| Some(tail.inner()[GUESTS.find(tail.inner())?.end()..].to_owned())).collect()
    }

    fn joined(&self, keep: fn(Role) -> bool) -> String {
        let kept: String = self.parts().iter().filter(|part| keep(part.role)).map(|part| part.text).collect();
        one_line(&kept)
    }

    pub(crate) fn parts(&self) -> Vec<Part<'_>> {
        let mut parts = Vec::new();
        let mut rest = self.as_str();
        let mut past_core = false;
        while !rest.is_empty() {
            let opening = BREAK.find(rest).filter(|found| found.start() == 0);
            let bracketed = opening.is_some_and(|found| found.as_str().starts_with(OPEN));
            let body = opening.map_or(1, |found| found.end());
            let end = if bracketed { closing(rest) } else { next_break(rest, body) };
            let (text, after) = rest.split_at(end);
            let inner = inner(text);
            let has_core = parts.iter().any(|part: &Part| part.role == Role::Core && has_letters(part.text));
            let is_last = !has_letters(after.split(OPEN).next().unwrap_or_default()) || !bracketed;
            let is_loose_tail = has_core && loose_tail(text) == Some(0);
            let role = if is_loose_tail {
                Role::Tail
            } else if opening.is_none() && !past_core || !has_core && !bracketed && parts.is_empty() {
                Role::Core
            } else if !parts.is_empty() && (TAIL.is_match(inner) || is_last && FROM.is_match(inner)) {
                Role::Tail
            } else if opening.is_none() && !has_letters(text) {
                parts.last().map_or(Role::Aside, |part| part.role)
            } else {
                Role::Aside
            };
            past_core |= has_core && (role == Role::Tail || opening.is_some() && !bracketed);
            parts.push(Part { text, role });
            rest = after;
        }
        // A title that is all brackets, such as "(Nice Dream)", has the first of them as its core.
        if parts.iter().all(|part| part.role != Role::Core || fold(part.text).is_empty()) {
            parts[0].role = Role::Core;
        }
        parts
    }
}

const OPEN: [char; 6] = ['(', '[', '{', '（', '【', '［'];
const CLOSE: [char; 6] = [')', ']', '}', '）', '】', '］'];

/// The end of the bracket that opens `text`. Shops cut long titles, so it may never close.
fn closing(text: &str) -> usize {
    let mut depth = 0;
    for (at, c) in text.char_indices() {
        depth += i32::from(OPEN.contains(&c)) - i32::from(CLOSE.contains(&c));
        if depth == 0 {
            return at + c.len_utf8();
        }
    }
    text.len()
}

/// Where the next stretch of `text` begins, at `from` or later.
fn next_break(text: &str, from: usize) -> usize {
    // "Ft." after a number means feet, as in "6 Ft. Under", and not "featuring".
    let is_feet = |at: usize| {
        let is_number = |word: &str| word == "six" || word == "ten" || word.parse::<u8>().is_ok();
        text[at..].trim_start().get(..2).is_some_and(|word| word.eq_ignore_ascii_case("ft"))
            && text[..at].to_lowercase().split(' ').next_back().is_some_and(is_number)
    };
    let breaks = BREAK.find_iter(text).map(|found| found.start()).chain(loose_tail(text));
    breaks.filter(|&at| at >= from && !is_feet(at)).min().unwrap_or(text.len())
}

/// Where a tail begins that is set off by no bracket or dash. A video's id may follow it.
fn loose_tail(text: &str) -> Option<usize> {
    // Eleven letters after a hyphen may also be a word. They are an id only if capitals or digits are
    // scattered among them.
    let is_random = |id: &str| {
        let oddities = id.as_bytes().windows(2).filter(|pair| {
            pair[0].is_ascii_alphanumeric() && !pair[1].is_ascii_lowercase() && pair[1] != b'-'
        });
        id.contains(|c: char| c.is_ascii_lowercase()) && oddities.count() >= 2
    };
    let id = VIDEO_ID.find(text).filter(|id| is_random(id.as_str())).map(|id| id.start());
    LOOSE_TAIL.find(&text[..id.unwrap_or(text.len())]).map(|found| found.start()).or(id)
}

pub(crate) fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphanumeric)
}

/// Text from outside as one short line, without the controls that would reorder what is around it.
pub(crate) fn one_line(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control();
    let is_override = |c: &char| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let shown = text.trim_matches(is_gap).chars().filter(|c| !is_override(c)).take(Title::MAX_CHARS);
    let mut line = String::with_capacity(text.len().min(Title::MAX_CHARS));
    for c in shown {
        if !is_gap(c) {
            line.push(c);
        } else if !line.is_empty() && !line.ends_with(' ') {
            line.push(' ');
        }
    }
    line.truncate(line.trim_end().len());
    line
}
