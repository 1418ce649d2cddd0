//! Finds the words in JSON: an array of them, a map from each to its count, or records that name them.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};

use super::lines::names_the_words;

#[derive(Deserialize)]
#[serde(untagged)]
enum Json {
    Text(String),
    Array(Vec<Json>),
    Map(#[serde(deserialize_with = "fields_in_order")] Vec<(String, Json)>),
    Other(IgnoredAny),
}

/// What stands where a word should, in the file's order. `None` if the text is not JSON.
pub fn entries(text: &str) -> Option<Vec<String>> {
    let json: Json = serde_json::from_str(text).ok().filter(Json::holds_others)?;
    let mut entries = Vec::new();
    json.collect(&mut entries);
    Some(entries)
}

impl Json {
    fn holds_others(&self) -> bool {
        matches!(self, Self::Array(_) | Self::Map(_))
    }

    fn collect(self, entries: &mut Vec<String>) {
        match self {
            Self::Text(text) => entries.push(text),
            Self::Array(items) => items.into_iter().for_each(|item| item.collect(entries)),
            Self::Map(fields) => collect_from_map(fields, entries),
            Self::Other(_) => {}
        }
    }
}

fn collect_from_map(fields: Vec<(String, Json)>, entries: &mut Vec<String>) {
    /// A map with more fields than this is a list of words, even if "words" is one of them.
    const MOST_FIELDS_OF_A_RECORD: usize = 20;
    let holds_words =
        |(name, value): &(String, Json)| names_the_words(name) && !matches!(value, Json::Other(_));
    let is_array = |(_, value): &(String, Json)| matches!(value, Json::Array(_));
    let wanted: fn(&(String, Json)) -> bool = match fields.len() {
        ..=MOST_FIELDS_OF_A_RECORD if fields.iter().any(holds_words) => holds_words,
        ..=MOST_FIELDS_OF_A_RECORD if fields.iter().any(is_array) => is_array,
        _ => return entries.extend(fields.into_iter().map(|(word, _)| word)),
    };
    fields.into_iter().filter(wanted).for_each(|(_, value)| value.collect(entries));
}

/// serde_json's own map sorts its keys.
fn fields_in_order<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, Json)>, D::Error> {
    struct Fields;
    impl<'de> Visitor<'de> for Fields {
        type Value = Vec<(String, Json)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a map")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    deserializer.deserialize_map(Fields)
}
