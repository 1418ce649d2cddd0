//! Not for display: what the judge knows of each of the interface's languages besides English.
//! Every word here is folded, so it has no accents.

use std::sync::LazyLock;

use hunch_messages::InterfaceLanguage as Language;
use text2num::text2digits;

pub struct Foreign {
    pub language: Language,
    /// What "&" is read as.
    pub and: &'static str,
    /// Each is a way that a word is sung or typed, and then that word.
    shorthand: &'static [(&'static str, &'static str)],
    /// Sorted, for binary search.
    everyday: LazyLock<Vec<&'static str>>,
    numbers: LazyLock<text2num::Language>,
    /// The number words that text2num knows only with their accents.
    accented_numbers: &'static [(&'static str, &'static str)],
}

macro_rules! everyday_words {
    ($code:literal) => {
        LazyLock::new(|| {
            include_str!(concat!("../../../../../data/everyday/", $code, ".txt")).lines().collect()
        })
    };
}

/// Its length follows the list of languages, so that the compiler refuses a language that has no entry.
pub static FOREIGN: [Foreign; Language::ALL.len() - 1] = [
    Foreign {
        language: Language::Spanish,
        and: "y",
        shorthand: &[("pa", "para"), ("q", "que"), ("xq", "porque")],
        everyday: everyday_words!("es"),
        numbers: LazyLock::new(text2num::Language::spanish),
        accented_numbers: &[],
    },
    Foreign {
        language: Language::Portuguese,
        and: "e",
        shorthand: &[
            ("pra", "para"),
            ("pro", "parao"),
            ("vc", "voce"),
            ("ce", "voce"),
            ("ta", "esta"),
            ("to", "estou"),
            ("q", "que"),
        ],
        everyday: everyday_words!("pt"),
        numbers: LazyLock::new(text2num::Language::portugese),
        accented_numbers: &[("milhao", "milhão"), ("milhoes", "milhões"), ("uma", "um")],
    },
    Foreign {
        language: Language::French,
        and: "et",
        shorthand: &[("ptit", "petit"), ("ptite", "petite"), ("ya", "ilya"), ("jsuis", "jesuis")],
        everyday: everyday_words!("fr"),
        numbers: LazyLock::new(text2num::Language::french),
        accented_numbers: &[("zero", "zéro")],
    },
    Foreign {
        language: Language::German,
        and: "und",
        shorthand: &[
            ("gehn", "gehen"),
            ("sehn", "sehen"),
            ("stehn", "stehen"),
            ("hab", "habe"),
            ("ne", "eine"),
            ("nix", "nichts"),
        ],
        everyday: everyday_words!("de"),
        numbers: LazyLock::new(text2num::Language::german),
        accented_numbers: &[
            ("funf", "fünf"),
            ("fuenf", "fünf"),
            ("zwolf", "zwölf"),
            ("zwoelf", "zwölf"),
            ("eine", "ein"),
        ],
    },
    Foreign {
        language: Language::Dutch,
        and: "en",
        shorthand: &[
            ("ze", "zij"),
            ("me", "mij"),
            ("je", "jij"),
            ("we", "wij"),
            ("mn", "mijn"),
            ("zn", "zijn"),
            ("t", "het"),
            ("k", "ik"),
        ],
        everyday: everyday_words!("nl"),
        numbers: LazyLock::new(text2num::Language::dutch),
        accented_numbers: &[("tweeen", "tweeën"), ("drieen", "drieën")],
    },
];

/// French words that lose their vowel before another, as in "l'amour" and "qu'il".
const ELIDED: [&str; 9] = ["l", "d", "j", "m", "t", "s", "n", "c", "qu"];

impl Foreign {
    pub fn is_everyday(&self, word: &str) -> bool {
        let is_listed = |word: &str| self.everyday.binary_search(&word).is_ok();
        let after_elisions = ELIDED.iter().filter_map(|start| word.strip_prefix(start));
        let mut joined =
            after_elisions.filter(|rest| rest.len() > 1 && rest.starts_with(['a', 'e', 'i', 'o', 'u', 'h']));
        is_listed(word) || self.elides() && joined.any(is_listed)
    }

    /// Whether an apostrophe separates two words, as in "l'amour". In English it is inside one word.
    pub fn elides(&self) -> bool {
        self.language == Language::French
    }

    /// Number words as digits.
    pub fn number(&self, words: &[String]) -> Option<String> {
        let accented = |text: String, &(plain, spelt): &(&str, &str)| text.replace(plain, spelt);
        let text = self.accented_numbers.iter().fold(words.join(" "), accented);
        // The library also reads ordinals and fractions, and writes them with signs or letters.
        let is_whole =
            |digits: &String| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        text2digits(&text, &*self.numbers).ok().filter(is_whole)
    }

    /// What a run of words may stand for, without spaces.
    pub fn readings(&self, run: &[String]) -> impl Iterator<Item = String> {
        let without_umlauts = match run {
            [word] if self.language == Language::German => {
                Some(without_umlauts(word)).filter(|plain| plain != word)
            }
            _ => None,
        };
        let in_full = self.shorthand.iter().find(|(short, _)| run == [*short]).map(|&(_, word)| word.into());
        self.number(run).into_iter().chain(without_umlauts).chain(in_full)
    }
}

/// Germans write "für" as "fuer" where a keyboard has no umlauts. The e of "neue" and "Quelle" is a real one.
fn without_umlauts(word: &str) -> String {
    let is_an_umlaut = |before: &str| {
        before.ends_with(['a', 'o', 'u']) && !["au", "eu", "qu"].iter().any(|pair| before.ends_with(pair))
    };
    word.char_indices()
        .filter(|&(at, letter)| letter != 'e' || !is_an_umlaut(&word[..at]))
        .map(|(_, letter)| letter)
        .collect()
}
