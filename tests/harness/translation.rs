//! Lets a test that is written in English drive the page in another language, which `HUNCH_TEST_LANGUAGE` names.

use std::collections::HashMap;
use std::sync::LazyLock;

use hunch_messages::InterfaceLanguage;
use regex::Regex;
use serde_json::{Value, json};

/// Each message's wordings, in English and in the tests' language. A fact is written as `{name}`.
static WORDINGS: LazyLock<Vec<(Vec<String>, Vec<String>)>> = LazyLock::new(|| {
    let [english, other] =
        [InterfaceLanguage::English, language()].map(|language| json!(language.catalogue()));
    let messages = english["messages"].as_object().unwrap();
    messages.iter().map(|(id, pattern)| (wordings(pattern), wordings(&other["messages"][id]))).collect()
});
static FACT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{(\w+)\}").unwrap());

pub fn language() -> InterfaceLanguage {
    InterfaceLanguage::first_of(std::env::var("HUNCH_TEST_LANGUAGE").as_deref().ok())
}

pub fn is_english() -> bool {
    language() == InterfaceLanguage::English
}

fn wordings(pattern: &Value) -> Vec<String> {
    match pattern {
        Value::String(text) => vec![text.clone()],
        Value::Array(parts) => parts.iter().map(wordings).fold(vec![String::new()], |starts, ends| {
            starts.iter().flat_map(|start| ends.iter().map(move |end| format!("{start}{end}"))).collect()
        }),
        _ => match pattern["variants"].as_object() {
            Some(variants) => variants.values().flat_map(wordings).collect(),
            None => vec![format!("{{{}}}", pattern["fact"].as_str().unwrap())],
        },
    }
}

/// What a control with this English label may be called. A name stays as it is.
pub fn labels(english: &str) -> Vec<String> {
    let mut labels = vec![english.to_owned()];
    for (sources, targets) in if is_english() { &[][..] } else { &WORDINGS[..] } {
        if let Some(facts) = sources.iter().find_map(|source| facts_in(english, source)) {
            let fact = |found: &regex::Captures| facts.get(&found[1]).copied().unwrap_or_default();
            labels.extend(targets.iter().map(|target| FACT.replace_all(target, fact).into_owned()));
        }
    }
    labels
}

/// `None` if `text` is not this wording. Each fact is a name or a number, and so has no space.
fn facts_in<'a>(text: &'a str, wording: &'a str) -> Option<HashMap<&'a str, &'a str>> {
    let mut rest = text.strip_prefix(FACT.split(wording).next()?)?;
    let mut facts = HashMap::new();
    for (name, after) in FACT.captures_iter(wording).zip(FACT.split(wording).skip(1)) {
        let (value, left) = if after.is_empty() { (rest, "") } else { rest.split_once(after)? };
        facts.insert(name.get(1)?.as_str(), Some(value).filter(|value| !value.contains(' '))?);
        rest = left;
    }
    rest.is_empty().then_some(facts)
}

/// Whether `shown` has `english`. In another language, it has the same numbers and some of a message that has
/// the longest of the English words. That is enough to wait by.
pub fn shows(shown: &str, english: &str) -> bool {
    if is_english() || shown.contains(english) {
        return shown.contains(english);
    }
    let without_separators = |text: &str| text.replace([',', '.', '\u{A0}', '\u{202F}'], "");
    let (shown_numbers, english_numbers) = (without_separators(shown), without_separators(english));
    let mut numbers = english_numbers.split(|sign: char| !sign.is_ascii_digit());
    let words = english.split(|sign: char| !sign.is_alphabetic()).filter(|word| !shown.contains(word));
    let is_shown = |word: &str, (sources, targets): &(Vec<String>, Vec<String>)| {
        let mut runs = targets.iter().flat_map(|wording| FACT.split(wording)).map(str::trim);
        sources.iter().any(|source| FACT.replace_all(source, "").contains(word))
            && runs.any(|run| {
                run.contains(char::is_alphabetic) && shown.to_lowercase().contains(&run.to_lowercase())
            })
    };
    numbers.all(|number| number.len() > 3 || shown_numbers.contains(number))
        && words
            .max_by_key(|word| word.len())
            .is_none_or(|word| WORDINGS.iter().any(|message| is_shown(word, message)))
}
