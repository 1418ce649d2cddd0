//! A song's title, and which parts of it are the song's name and which a store added.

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
    /// What a store says of the recording: "(feat. …)", " - Remastered".
    Tail,
}

fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?ix){source}")).expect("the pattern is valid")
}

/// Where a stretch that is not the core begins. Only brackets say where it ends.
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
            | (?:single|album|original|clean|explicit|radio|bonus|score|slowed|encore|reprise|piano|vocal)$ )
        | (?-u:\b)(?: re-?master(?:ed|izado)? | re-?record(?:ed|ing) | (?:re)?mix(?:ed)? | rmx | edit | version
            | versi[oó]ne? | ver | acoustic | unplugged | instrumental | karaoke | demo | mono | stereo | deluxe
            | soundtrack | (?:bonus|hidden)\ track | a\ ?cappella | sessions? | rework | remake | edition | extended
            | sped\ up | reverb | ao\ vivo | en\ vivo | outtake | official\ (?:music\ )?(?:video|audio) )(?-u:\b)
        | (?-u:\b)(?: live | dub | cover | recording | performance | lyrics )$
        | versão | верси[яї] | версія | ремикс | акустика | 主[題题][曲歌] | 片[頭头尾]曲 | 插曲 | 版$"#,
    )
});

/// A tail that is set off by no bracket or dash.
static LOOSE_TAIL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?: \s*[/;:]\s*(?:\d{4}\s)? | \s ) (?: remaster(?:ed)?(?:\s\d{4})? | (?:acoustic|live|single|album)\ version | radio\ edit )$",
    )
});

/// A work's key and catalogue number, and a movement's numeral.
static SCHOLARLY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?: \sin\ [a-g](?:[-\ ](?:flat|sharp))?\ m(?:aj|in)or | ,\ (?:op|k|kv|bwv|l|d|rv|woo|hwv|act)\.?\ [\divx] ).* | ^[ivx]+\.\ ",
    )
});

/// "From the film…" is a tail at the end of a title, but "(From Me) to You" is not.
static FROM: LazyLock<Regex> = LazyLock::new(|| pattern(r"^from\ "));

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

    /// The title without its store tails.
    pub fn name(&self) -> String {
        self.joined(|role| role != Role::Tail)
    }

    /// The title without its tails and asides.
    pub fn core(&self) -> String {
        self.joined(|role| role == Role::Core)
    }

    /// What else the song goes by: each song of a medley, and a classical work or its named movement.
    pub(crate) fn other_forms(&self) -> Vec<String> {
        let core = self.core();
        let separator = if SCHOLARLY.is_match(&core) { ": " } else { " / " };
        let pieces = core.split(separator).take(4).map(|piece| SCHOLARLY.replace(piece, "").into_owned());
        pieces.filter(|piece| *piece != core && piece.len() > 3).collect()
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
            let inner = text.trim_matches(|c: char| "([{（【［)]}）】］-–—－| ".contains(c));
            let has_core = parts.iter().any(|part: &Part| part.role == Role::Core && has_letters(part.text));
            let is_last = !has_letters(after.split(OPEN).next().unwrap_or_default()) || !bracketed;
            let is_loose_tail = has_core && LOOSE_TAIL.find(text).is_some_and(|found| found.start() == 0);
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

/// The end of the bracket that opens `text`. Stores cut long titles, so it may never close.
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
    // In "6 Ft. Under" the feet are no credit.
    let is_feet = |at: usize| {
        let is_number = |word: &str| word == "six" || word == "ten" || word.parse::<u8>().is_ok();
        text[at..].trim_start().get(..2).is_some_and(|word| word.eq_ignore_ascii_case("ft"))
            && text[..at].to_lowercase().split(' ').next_back().is_some_and(is_number)
    };
    let breaks = BREAK.find_iter(text).chain(LOOSE_TAIL.find(text)).map(|found| found.start());
    breaks.filter(|&at| at >= from && !is_feet(at)).min().unwrap_or(text.len())
}

pub(crate) fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphanumeric)
}

/// Text from outside as one short line, without the controls that would reorder what is around it.
pub(crate) fn one_line(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control();
    let is_override = |c: &char| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let shown: String =
        text.trim_matches(is_gap).chars().filter(|c| !is_override(c)).take(Title::MAX_CHARS).collect();
    shown.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
