//! Reads the pitches of a LilyPond voice: just enough of the language for the reference scores.

use crate::Key;

#[derive(Clone, Copy)]
pub enum Language {
    /// LilyPond's default: `fis`, `bes`.
    Dutch,
    /// `fs`, `bf`.
    English,
}

#[derive(Clone, Copy)]
struct Pitch {
    /// Steps of the scale above the unmarked `c`, which is an octave below middle C.
    step: i32,
    sharps: i32,
}

impl Pitch {
    /// After `previous`, a note is in the octave nearest to it; without one, it is absolute.
    fn parse(word: &str, language: Language, previous: Option<Pitch>) -> Option<Pitch> {
        let name = word.trim_end_matches(['\'', ',']);
        let (letter, accidental) = name.split_at_checked(1)?;
        let letter = "cdefgab".find(letter)? as i32;
        let sharps = match (language, accidental) {
            (_, "") => 0,
            (Language::Dutch, "is") | (Language::English, "s") => 1,
            (Language::Dutch, "es" | "s") | (Language::English, "f") => -1,
            _ => return None,
        };
        let octaves = word.matches('\'').count() as i32 - word.matches(',').count() as i32;
        let step = previous.map_or(letter, |from| from.step + (letter - from.step + 3).rem_euclid(7) - 3);
        Some(Pitch { step: step + 7 * octaves, sharps })
    }

    fn key(self) -> Key {
        48 + 12 * self.step.div_euclid(7)
            + [0, 2, 4, 5, 7, 9, 11][self.step.rem_euclid(7) as usize]
            + self.sharps
    }
}

/// Words, commands and the signs that bear on pitch. Durations, strings and comments are dropped.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let rest = &text[first.len_utf8()..];
        let word = rest.find(|c: char| !c.is_ascii_alphabetic() && !"',#".contains(c)).unwrap_or(rest.len());
        let (more, keep) = match first {
            '%' => (rest.find('\n').unwrap_or(rest.len()), false),
            '"' => (rest.find('"').map_or(rest.len(), |end| end + 1), false),
            '<' | '>' | '\\' if rest.starts_with(first) => (1, true),
            '\\' if rest.starts_with(['<', '>']) => (1, false),
            '<' | '>' | '~' => (0, true),
            '\\' | '#' | 'a'..='z' | 'A'..='Z' => (word, true),
            _ => (0, false),
        };
        let (token, rest) = text.split_at(first.len_utf8() + more);
        tokens.extend(keep.then_some(token));
        text = rest;
    }
    tokens
}

/// The top line of `music`, with tied notes joined and repeats played once.
pub fn top_line(music: &str, language: Language) -> Vec<Key> {
    let mut tokens = tokens(music).into_iter().peekable();
    let mut line = Vec::new();
    let mut previous = None;
    let (mut tied, mut lower_voice) = (false, false);
    while let Some(token) = tokens.next() {
        let words = match token {
            "\\relative" => {
                previous = tokens.next().and_then(|word| Pitch::parse(word, language, None));
                continue;
            }
            "\\key" | "\\transpose" => {
                // Both take two arguments, and neither changes an interval.
                tokens.nth(1);
                continue;
            }
            "\\\\" | ">>" => {
                lower_voice = token != ">>";
                continue;
            }
            "~" => {
                tied = true;
                continue;
            }
            "<" => tokens.by_ref().take_while(|&word| word != ">").collect(),
            word => vec![word],
        };

        let mut chord = Vec::new();
        for word in words {
            let from = previous.map(|before| chord.last().copied().unwrap_or(before));
            chord.extend(Pitch::parse(word, language, from));
        }
        let Some(top) = chord.iter().map(|pitch| pitch.key()).max() else { continue };
        previous = previous.and(Some(chord[0]));

        // `b8\rest` is a rest drawn at the height of a note.
        let silent = lower_voice || tokens.peek() == Some(&"\\rest");
        let held = std::mem::take(&mut tied) && line.last() == Some(&top);
        if !silent && !held {
            line.push(top);
        }
    }
    line
}

#[test]
fn reads_relative_octaves_chords_ties_and_rests() {
    let music = r"\relative c' { \key g \major c4 fis, <g b d>~ d' b8\rest bes % a comment
        << { c } \\ { c, } >> d }";
    assert_eq!(top_line(music, Language::Dutch), [60, 54, 62, 58, 60, 50]);
    assert_eq!(top_line("c' fs' bf", Language::English), [60, 66, 58]);
}
