//! Something to say, in no language yet.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::InterfaceLanguage;
use crate::writer::Writer;

/// A message of the catalogue, with its facts: `message!("list-full", name, limit = MOST_SONGS)`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(
            $id,
            [$((stringify!($name), $crate::Fact::from($crate::message!(@value $name $($value)?)))),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// It is shown as English text. The page turns it into a string as it arrives, in `withText`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(type = "string")]
pub struct Message(pub(crate) Box<Form>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Form {
    /// What is the same in every language, such as a name.
    Plain(String),
    Catalogued {
        #[serde(rename = "$id")]
        id: Cow<'static, str>,
        facts: BTreeMap<Cow<'static, str>, Fact>,
    },
    Sentence {
        #[serde(rename = "$sentence")]
        cause: Message,
    },
    Joined {
        #[serde(rename = "$joined")]
        parts: Vec<Message>,
        between: Cow<'static, str>,
    },
    Date {
        #[serde(rename = "$date")]
        iso: String,
    },
    Decimal {
        #[serde(rename = "$decimal")]
        value: f64,
        digits: usize,
    },
    /// "A, B or C".
    AnyOf {
        #[serde(rename = "$anyOf")]
        choices: Vec<Message>,
    },
}

/// No number in a message is NaN.
impl Eq for Message {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Fact {
    /// It chooses a plural, and its thousands are grouped. So a year must be given as text.
    Number(f64),
    /// "A, B and C".
    List(Vec<Fact>),
    Text(Message),
}

/// An error, or anything else that has something to tell the player.
pub trait Explain {
    fn message(&self) -> Message;
}

impl Message {
    /// Use [`message!`], whose ids and facts are checked against the catalogue.
    #[doc(hidden)]
    pub fn new(id: &'static str, facts: impl IntoIterator<Item = (&'static str, Fact)>) -> Self {
        let facts = facts.into_iter().map(|(name, fact)| (name.into(), fact)).collect();
        Self::of(Form::Catalogued { id: id.into(), facts })
    }

    /// It is boxed, because errors hold messages and every `Result` is as large as its error.
    fn of(form: Form) -> Self {
        Self(Box::new(form))
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::of(Form::Plain(text.into()))
    }

    /// The name of a pack, a tune or a genre: the message `KIND-NAME`, if the catalogue has one.
    pub fn named(kind: &str, name: &str) -> Option<Self> {
        let id = format!("{kind}-{name}");
        let is_known = InterfaceLanguage::English.catalogue().pattern(&id).is_some();
        is_known.then(|| Self::of(Form::Catalogued { id: id.into(), facts: BTreeMap::new() }))
    }

    /// Whole sentences or separate items, never the pieces of one sentence.
    pub fn joined(parts: impl IntoIterator<Item = Self>, between: &'static str) -> Self {
        Self::of(Form::Joined { parts: parts.into_iter().collect(), between: between.into() })
    }

    /// `date` is shown as 2026-03-01.
    pub fn date(date: impl fmt::Display) -> Self {
        Self::of(Form::Date { iso: date.to_string() })
    }

    pub fn decimal(value: f64, digits: usize) -> Self {
        Self::of(Form::Decimal { value, digits })
    }

    pub fn any_of(choices: impl IntoIterator<Item = impl fmt::Display>) -> Self {
        Self::of(Form::AnyOf {
            choices: choices.into_iter().map(|choice| Self::plain(choice.to_string())).collect(),
        })
    }

    /// A cause is written to follow a colon. This gives it a capital and a full stop, to stand alone.
    pub fn into_sentence(self) -> Self {
        Self::of(Form::Sentence { cause: self })
    }

    pub fn text(&self, language: InterfaceLanguage) -> String {
        Writer(language).message(self)
    }
}

/// Replaces each message in some JSON with its English text.
pub fn in_english(json: Value) -> Value {
    match json {
        Value::Object(fields) if fields.keys().any(|key| key.starts_with('$')) => {
            let fields = Value::Object(fields);
            Message::deserialize(&fields).map_or(fields, |message| message.to_string().into())
        }
        Value::Object(fields) => fields.into_iter().map(|(key, value)| (key, in_english(value))).collect(),
        Value::Array(items) => items.into_iter().map(in_english).collect(),
        other => other,
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.text(InterfaceLanguage::English))
    }
}

impl std::error::Error for Message {}

impl Default for Message {
    fn default() -> Self {
        Self::plain("")
    }
}

impl<E: Explain> Explain for &E {
    fn message(&self) -> Message {
        E::message(self)
    }
}

impl<E: Explain> From<E> for Message {
    fn from(cause: E) -> Self {
        cause.message()
    }
}

impl<E: Explain> From<E> for Fact {
    fn from(cause: E) -> Self {
        Self::Text(cause.message())
    }
}

impl From<Message> for Fact {
    fn from(message: Message) -> Self {
        Self::Text(message)
    }
}

impl From<&Message> for Fact {
    fn from(message: &Message) -> Self {
        Self::Text(message.clone())
    }
}

impl<T: Into<Fact>> From<Vec<T>> for Fact {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! facts_from {
    (text: $($text:ty),*; numbers: $($number:ty),*) => {
        $(impl From<$text> for Fact {
            fn from(text: $text) -> Self {
                Self::Text(Message::plain(text.to_string()))
            }
        })*
        $(impl From<$number> for Fact {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        })*
    };
}

facts_from!(text: &str, String, &String, Cow<'_, str>, char; numbers: u8, u16, u32, u64, usize, i32, i64, f64);
