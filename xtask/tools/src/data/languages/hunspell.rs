//! Lists the words of a Hunspell dictionary, which stores only stems and rules for their endings.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Result, anyhow};
use xshell::Shell;

use super::language::WORD_LENGTH;

pub struct Hunspell {
    /// A line a stem: the stem, then perhaps a slash and the flags of the rules that it takes.
    entries: String,
    rules: String,
}

/// Makes a form from a stem, as "ar" to "ou" makes "falou" from "falar".
struct SuffixRule<'a> {
    remove: &'a str,
    add: &'a str,
}

impl Hunspell {
    pub fn read(sh: &Shell, package: &Path) -> Result<Self> {
        let entries = sh.read_file(package.join("index.dic"))?;
        let rules = sh.read_file(package.join("index.aff"))?;
        Ok(Self { entries, rules })
    }

    /// The stems, without names and abbreviations in capitals.
    pub fn stems(&self) -> impl Iterator<Item = &str> {
        self.stems_and_flags().map(|(stem, _)| stem)
    }

    /// The stems, and their five-letter forms. A flag must be one character, as it is in Portuguese.
    /// Some of these are not words, because the rules' conditions are left to the spelling checker.
    pub fn possible_forms(&self) -> HashSet<String> {
        let rules = self.suffix_rules();
        let mut forms: HashSet<String> = self.stems().map(str::to_owned).collect();
        for (stem, flags) in self.stems_and_flags() {
            for rule in flags.chars().filter_map(|flag| rules.get(&flag)).flatten() {
                if let Some(root) = stem.strip_suffix(rule.remove)
                    && root.chars().count() + rule.add.chars().count() == WORD_LENGTH
                {
                    forms.insert(format!("{root}{}", rule.add));
                }
            }
        }
        forms
    }

    pub fn spelling_checker(&self) -> Result<spellbook::Dictionary> {
        spellbook::Dictionary::new(&self.rules, &self.entries)
            .map_err(|error| anyhow!("could not read a Hunspell dictionary: {error}"))
    }

    fn stems_and_flags(&self) -> impl Iterator<Item = (&str, &str)> {
        let entries = self.entries.lines().map(|line| line.split_once('/').unwrap_or((line, "")));
        entries.filter(|(stem, _)| stem.chars().all(char::is_lowercase))
    }

    fn suffix_rules(&self) -> HashMap<char, Vec<SuffixRule<'_>>> {
        // The format writes "0" for no letters.
        let letters = |field| if field == "0" { "" } else { field };
        let mut rules: HashMap<char, Vec<SuffixRule>> = HashMap::new();
        for line in self.rules.lines() {
            let fields: Vec<&str> = line.split_whitespace().collect();
            if let ["SFX", flag, remove, add, _condition, ..] = fields[..]
                && let Ok(flag) = flag.parse()
            {
                let add = add.split_once('/').map_or(add, |(add, _further_flags)| add);
                // A hyphen joins a pronoun to a verb. Most rules are such, and none gives a playable word.
                if !add.contains('-') {
                    let rule = SuffixRule { remove: letters(remove), add: letters(add) };
                    rules.entry(flag).or_default().push(rule);
                }
            }
        }
        rules
    }
}
