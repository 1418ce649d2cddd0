//! Reads a language's Fluent files into patterns that both Rust and the page can fill in.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode_to_string;
use include_dir::{Dir, include_dir};
use serde::Serialize;
use ts_rs::TS;

use crate::InterfaceLanguage;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../data/text");

#[derive(Clone, Serialize, TS)]
pub struct Catalogue {
    tag: &'static str,
    messages: BTreeMap<&'static str, Pattern>,
}

/// The part of Fluent that Hunch uses. tests/text/check.js refuses the rest.
#[derive(Clone, Serialize, TS)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Pattern {
    Text(String),
    Parts(Vec<Pattern>),
    Fact {
        fact: &'static str,
    },
    Choice {
        fact: &'static str,
        is_ordinal: bool,
        variants: BTreeMap<&'static str, Pattern>,
        otherwise: &'static str,
    },
}

impl InterfaceLanguage {
    /// No language is read until it is used.
    pub fn catalogue(self) -> &'static Catalogue {
        const COUNT: usize = InterfaceLanguage::ALL.len();
        static READ: [OnceLock<Catalogue>; COUNT] = [const { OnceLock::new() }; COUNT];
        READ[self as usize].get_or_init(|| Catalogue::read(self))
    }
}

impl Catalogue {
    fn read(language: InterfaceLanguage) -> Self {
        let files = FILES.get_dir(language.code()).into_iter().flat_map(Dir::files);
        let fluent = files.filter(|file| file.path().extension().is_some_and(|ending| ending == "ftl"));
        let entries = fluent.filter_map(|file| file.contents_utf8()).flat_map(|text| {
            let (Ok(resource) | Err((resource, _))) = parse_runtime(text);
            resource.body
        });
        let messages = entries.filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, pattern(message.value?))),
            _ => None,
        });
        Self { tag: language.tag(), messages: messages.collect() }
    }

    pub(crate) fn pattern(&self, id: &str) -> Option<&Pattern> {
        self.messages.get(id)
    }

    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.messages.keys().copied()
    }

    /// A smaller catalogue, for a page that needs only some messages.
    pub fn only(&self, is_needed: impl Fn(&str) -> bool) -> Self {
        let needed = self.messages.iter().filter(|(id, _)| is_needed(id));
        Self { tag: self.tag, messages: needed.map(|(&id, pattern)| (id, pattern.clone())).collect() }
    }
}

fn pattern(source: ast::Pattern<&'static str>) -> Pattern {
    let part = |element| match element {
        PatternElement::TextElement { value } => Pattern::Text(String::from(value)),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    let parts: Vec<Pattern> = source.elements.into_iter().map(part).collect();
    <[Pattern; 1]>::try_from(parts).map_or_else(Pattern::Parts, |[only]| only)
}

fn placeable(expression: Expression<&'static str>) -> Pattern {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Pattern::Text(unescape_unicode_to_string(value).into())
        }
        Expression::Inline(variable) => Pattern::Fact { fact: fact_in(&variable) },
        Expression::Select { selector, variants } => {
            let key = |variant: &ast::Variant<&'static str>| match variant.key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key,
            };
            Pattern::Choice {
                fact: fact_in(&selector),
                is_ordinal: matches!(selector, InlineExpression::FunctionReference { .. }),
                otherwise: variants.iter().find(|variant| variant.default).map_or("", key),
                variants: variants
                    .into_iter()
                    .map(|variant| (key(&variant), pattern(variant.value)))
                    .collect(),
            }
        }
    }
}

/// The name in `$place`, or in `NUMBER($place, type: "ordinal")`.
fn fact_in(expression: &InlineExpression<&'static str>) -> &'static str {
    match expression {
        InlineExpression::VariableReference { id } => id.name,
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.first().map_or("", fact_in)
        }
        _ => "",
    }
}
