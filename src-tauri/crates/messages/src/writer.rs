//! Turns a message into text, as ui/shared/text.js does in the page.

use std::borrow::Cow;
use std::collections::BTreeMap;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use thousands::{Separable, SeparatorPolicy, digits};
use unic_langid::LanguageIdentifier;

use crate::catalogue::Pattern;
use crate::message::Form;
use crate::{Fact, InterfaceLanguage, Message, message};

pub struct Writer(pub InterfaceLanguage);

impl Writer {
    pub fn message(&self, message: &Message) -> String {
        let each = |parts: &[Message]| parts.iter().map(|part| self.message(part)).collect::<Vec<_>>();
        match &*message.0 {
            Form::Plain(text) => text.clone(),
            Form::Catalogued { id, facts } => match self.0.catalogue().pattern(id) {
                Some(pattern) => self.filled_in(pattern, facts),
                None => id.to_string(),
            },
            Form::Sentence { cause } => sentence(&self.message(cause)),
            Form::Joined { parts, between } => each(parts).join(between),
            Form::Date { iso } => match iso.split('-').collect::<Vec<_>>()[..] {
                [year, month, day] => self.message(&message!("numeric-date", year, month, day)),
                _ => iso.clone(),
            },
            Form::Decimal { value, digits } => self.number(&format!("{value:.digits$}")),
            Form::AnyOf { choices } => {
                self.list(each(choices), |others, last| message!("list-end-or", others, last))
            }
        }
    }

    fn filled_in(&self, pattern: &Pattern, facts: &BTreeMap<Cow<str>, Fact>) -> String {
        match pattern {
            Pattern::Text(text) => text.clone(),
            Pattern::Parts(parts) => parts.iter().map(|part| self.filled_in(part, facts)).collect(),
            Pattern::Fact { fact } => facts.get(*fact).map(|fact| self.fact(fact)).unwrap_or_default(),
            Pattern::Choice { fact, is_ordinal, variants, otherwise } => {
                let chosen = match facts.get(*fact) {
                    Some(&Fact::Number(number)) => variants
                        .get(number.to_string().as_str())
                        .or_else(|| variants.get(self.plural(number, *is_ordinal)?)),
                    Some(case) => variants.get(self.fact(case).as_str()),
                    None => None,
                };
                self.filled_in(chosen.unwrap_or(&variants[otherwise]), facts)
            }
        }
    }

    fn fact(&self, fact: &Fact) -> String {
        match fact {
            Fact::Text(message) => self.message(message),
            Fact::Number(number) => self.number(&((number * 100.0).round() / 100.0).to_string()),
            Fact::List(items) => {
                let items = items.iter().map(|item| self.fact(item)).collect();
                self.list(items, |others, last| message!("list-end", others, last))
            }
        }
    }

    /// `plain` is as Rust writes a number, such as 1234.5.
    fn number(&self, plain: &str) -> String {
        let separator = &self.message(&message!("thousands-separator"));
        let pointed = plain.replace('.', &self.message(&message!("decimal-separator")));
        pointed.separate_by_policy(SeparatorPolicy { separator, groups: &[3], digits: digits::ASCII_DECIMAL })
    }

    fn list(&self, mut items: Vec<String>, end: fn(String, String) -> Message) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { self.message(&end(items.join(", "), last)) }
    }

    fn plural(&self, number: f64, is_ordinal: bool) -> Option<&'static str> {
        let kind = if is_ordinal { PluralRuleType::ORDINAL } else { PluralRuleType::CARDINAL };
        let rules = PluralRules::create(self.0.code().parse::<LanguageIdentifier>().ok()?, kind).ok()?;
        Some(match rules.select(number).ok()? {
            PluralCategory::ZERO => "zero",
            PluralCategory::ONE => "one",
            PluralCategory::TWO => "two",
            PluralCategory::FEW => "few",
            PluralCategory::MANY => "many",
            PluralCategory::OTHER => "other",
        })
    }
}

fn sentence(cause: &str) -> String {
    // A name that has a capital further in, such as iTunes, keeps its small first letter.
    let has_a_capital = cause.split(' ').next().is_some_and(|word| word.contains(char::is_uppercase));
    let mut letters = cause.chars();
    let first = letters
        .next()
        .map(|first| if has_a_capital { first.into() } else { first.to_uppercase().to_string() });
    let stop = if cause.ends_with(['.', '?', '!']) { "" } else { "." };
    format!("{}{}{stop}", first.unwrap_or_default(), letters.as_str())
}
