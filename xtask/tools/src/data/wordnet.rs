//! Reads WordNet's database files.

use std::collections::HashMap;

use anyhow::Result;
use xshell::Shell;

/// Each part of speech with its regular endings, and what each ending replaced.
const PARTS: [(&str, &[(&str, &str)]); 4] = [
    ("noun", &[("s", ""), ("es", ""), ("ies", "y"), ("men", "man")]),
    ("verb", &[("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")]),
    ("adj", &[("er", "e"), ("er", ""), ("est", "e"), ("est", "")]),
    ("adv", &[]),
];
const LONGEST_MEANING: usize = 110;

pub struct WordNet(Vec<PartOfSpeech>);

struct PartOfSpeech {
    endings: &'static [(&'static str, &'static str)],
    entries: HashMap<String, Entry>,
    irregular: HashMap<String, String>,
}

struct Entry {
    senses: usize,
    /// How many senses were met in WordNet's tagged texts.
    tagged: usize,
    /// Of the commonest sense that is not a name.
    definition: String,
}

impl WordNet {
    pub fn load(sh: &Shell) -> Result<Self> {
        crate::packages::install_debian(sh, &["wordnet-base"])?;
        let read = |name: String| sh.read_file(format!("/usr/share/wordnet/{name}"));
        let load = |(name, endings)| {
            let (index, data, irregular) =
                (read(format!("index.{name}"))?, read(format!("data.{name}"))?, read(format!("{name}.exc"))?);
            let pair = |line: &str| {
                line.split(' ')
                    .zip(line.split(' ').skip(1))
                    .map(|(form, base)| (form.into(), base.into()))
                    .next()
            };
            let entries = index.lines().filter_map(|line| entry(line, &data)).collect();
            Ok(PartOfSpeech { endings, entries, irregular: irregular.lines().filter_map(pair).collect() })
        };
        Ok(Self(PARTS.into_iter().map(load).collect::<Result<_>>()?))
    }

    /// How many senses the word has as a noun, a verb, an adjective and an adverb.
    pub fn senses(&self, word: &str) -> [usize; 4] {
        std::array::from_fn(|part| self.0[part].entries.get(word).map_or(0, |entry| entry.senses))
    }

    /// The word that this one is a form of, or nothing, and a short definition.
    pub fn meaning(&self, word: &str) -> Option<(String, &str)> {
        let mut found: Vec<(String, &Entry)> = Vec::new();
        for part in &self.0 {
            let regular = part
                .endings
                .iter()
                .filter_map(|(ending, was)| Some(format!("{}{was}", word.strip_suffix(ending)?)));
            let bases = part
                .irregular
                .get(word)
                .cloned()
                .into_iter()
                .chain(regular)
                .filter(|base| base != word && !word.ends_with("ss"));
            found.extend(part.entries.get(word).map(|entry| (String::new(), entry)));
            found.extend(bases.filter_map(|base| part.entries.get(&base).map(|entry| (base, entry))));
        }
        // A plural that has some rare sense of its own is still, first of all, a plural.
        let is_own =
            |base: &str, entry: &Entry| base.is_empty() && (entry.tagged > 0 || !word.ends_with('s'));
        let (base, entry) = found
            .into_iter()
            .rev()
            .max_by_key(|(base, entry)| (is_own(base, entry), entry.tagged, entry.senses))?;
        Some((base, &entry.definition))
    }
}

/// An index line holds the word, its sense count third, and at its end the count of tagged senses
/// and each sense's offset in the data file.
fn entry(line: &str, data: &str) -> Option<(String, Entry)> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let (word, senses) = (
        *fields.first().filter(|word| word.len() <= 6 && !line.starts_with(' '))?,
        fields.get(2)?.parse::<usize>().ok()?,
    );
    let (rest, offsets) = fields.split_at(fields.len().checked_sub(senses)?);
    let gloss = offsets.iter().find_map(|offset| {
        let (synonyms, gloss) = data.get(offset.parse().ok()?..)?.lines().next()?.split_once(" | ")?;
        synonyms.split([' ', '(']).any(|synonym| synonym == word).then_some(gloss)
    })?;
    let definition = gloss.split([';', '"']).next()?.trim().trim_end_matches([':', ',']).replace('`', "'");
    let definition = match definition.get(..LONGEST_MEANING).and_then(|start| start.rsplit_once(' ')) {
        Some((start, _)) => format!("{start}…"),
        None => definition,
    };
    (!definition.is_empty())
        .then_some((word.into(), Entry { senses, tagged: rest.last()?.parse().ok()?, definition }))
}
