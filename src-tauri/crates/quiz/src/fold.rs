//! Takes away what a listener cannot hear: case, accents, width, punctuation and script variants.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The text as one run of plain letters and digits, for comparing and searching.
/// Text that has none keeps its symbols, so that `∞` and `+` stay apart.
pub fn fold(text: &str) -> String {
    // Most names need none of the rules below, and an import folds several for each song.
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ') {
        return text.chars().filter(|&c| c != ' ').map(|c| c.to_ascii_lowercase()).collect();
    }
    let words = words(text);
    if words.is_empty() {
        text.nfkc().filter(|&c| !c.is_whitespace() && !is_accent(c)).collect()
    } else {
        words.concat().replace('*', "")
    }
}

/// The text's plain words. Digits are words of their own, and so is each Chinese character.
/// The stars of a censored word are kept.
pub fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = plain_letters(text).chars().collect();
    let mut words: Vec<String> = Vec::new();
    let has_letters = letters.iter().any(|c| c.is_alphanumeric());
    let (mut previous, mut censored_until) = (Class::Gap, 0);
    for (at, &c) in letters.iter().enumerate() {
        let next = letters.get(at + 1).copied().unwrap_or(' ');
        // Between letters, hashes or a run of underscores censor a word as stars do.
        if at >= censored_until && previous == Class::Letter && (c == '#' || c == '_' && next == c) {
            let end = at + letters[at..].iter().take_while(|&&mask| mask == c).count();
            censored_until = if letters.get(end).is_some_and(|c| c.is_alphabetic()) { end } else { at };
        }
        let c = match c {
            _ if at < censored_until => '*',
            '\'' => continue,
            '$' if previous == Class::Letter || next.is_alphabetic() => 's',
            '!' if previous == Class::Letter && next.is_alphabetic() => 'i',
            '&' if has_letters => {
                words.push("and".into());
                ' '
            }
            other => other,
        };
        let class = Class::of(c);
        match words.last_mut() {
            _ if class == Class::Gap => {}
            Some(word) if class == previous && class != Class::Han => word.push(c),
            _ => words.push(c.into()),
        }
        previous = class;
    }
    // Stars count only as part of a censored word. A lone star is dropped, and so is a text of only stars.
    words.retain(|word| word != "*");
    if words.iter().all(|word| word.chars().all(|c| c == '*')) {
        words.clear();
    }
    words
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Letter,
    Digit,
    Han,
    Gap,
}

impl Class {
    fn of(c: char) -> Self {
        match c {
            _ if is_han(c) => Self::Han,
            _ if c.is_numeric() => Self::Digit,
            _ if c.is_alphabetic() || c == '*' || is_combining_mark(c) => Self::Letter,
            _ => Self::Gap,
        }
    }
}

fn plain_letters(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase().replace('`', "'");
    }
    let mut plain = String::new();
    let marked = text.replace(['’', '‘', '´', '`', 'ʼ', '′'], "'").replace(['™', '®', '©'], "");
    for c in marked.nfkd().flat_map(char::to_lowercase).filter(|&c| !is_accent(c)) {
        match c {
            // Latin letters that do not decompose into a base letter and an accent: ß, ł, ı, ø, đ, æ.
            'ß'..='ʯ' if c.is_alphabetic() => {
                plain.push_str(&deunicode::deunicode_char(c).unwrap_or_default().to_lowercase());
            }
            'ς' => plain.push('σ'),
            // Katakana lie a fixed distance above their hiragana.
            'ァ'..='ヶ' => plain.extend(char::from_u32(u32::from(c) - 0x60)),
            _ => plain.push(c),
        }
    }
    let plain: String = plain.nfc().collect();
    if plain.chars().any(is_han) { fast2s::convert(&plain) } else { plain }
}

/// Marks that people leave out when typing, and invisible characters. The vowel signs of Indic
/// scripts and Thai, and the voicing marks of kana, make different words and so are not here.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{AD}' | 'ـ' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
        || is_combining_mark(c)
            && matches!(c, '\u{300}'..='\u{8FF}' | '\u{1AB0}'..='\u{20FF}' | '\u{FE00}'..='\u{FE2F}')
}

pub(crate) fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}')
}
