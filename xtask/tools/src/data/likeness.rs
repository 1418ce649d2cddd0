//! Fits how much each accepted word looks like an answer, from open word data and past answers.
//!
//! Two logistic regressions share one set of features. For a word outside the 2,309, the question
//! is whether it could have been on that list. For a word on it, the question is how fast the NYT
//! has been using up words like it.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use hunch_wordle::{Word, WordList};
use xshell::Shell;

use super::sources;
use super::wordnet::WordNet;

/// Until 2022-11-07 answers came in a fixed random order, which says nothing of the editor's taste.
const UNEDITED_DAYS: f64 = 506.0;

/// Every accepted word's odds, relative to others on the same side of the 2,309.
pub fn fit(sh: &Shell, history: &[Word]) -> Result<Vec<(Word, f64)>> {
    let (all, classic) = (WordList::all(), WordList::classic());
    let (classic, used): (HashSet<_>, HashSet<_>) =
        (classic.words().iter().collect(), history.iter().collect());
    let corpus = Corpus::load(sh)?;
    let rows: Vec<(&Word, Vec<f64>)> =
        all.words().iter().map(|word| (word, corpus.features(*word))).collect();

    let listed = regress(
        rows.iter().map(|(word, features)| (&features[..], classic.contains(word) || used.contains(word))),
        1.0,
    );
    let on_list = rows.iter().filter(|(word, _)| classic.contains(word));
    let picked = regress(on_list.map(|(word, features)| (&features[..], used.contains(word))), 3.0);

    // The NYT's outsiders are less typical than the list itself. The power that flattens the fit is
    // the one under which the outsiders used so far are likeliest.
    let outsiders: Vec<_> = rows
        .iter()
        .filter(|(word, _)| !classic.contains(word))
        .map(|(word, features)| (used.contains(word), chance(&listed, features)))
        .collect();
    let likelihood = |power: &f64| {
        let total: f64 = outsiders.iter().map(|(_, chance)| chance.powf(*power)).sum();
        outsiders
            .iter()
            .filter(|(used, _)| *used)
            .map(|(_, chance)| (chance.powf(*power) / total).ln())
            .sum::<f64>()
    };
    let power = (4..=20)
        .map(|tenths| f64::from(tenths) / 10.0)
        .max_by(|a, b| likelihood(a).total_cmp(&likelihood(b)))
        .unwrap_or(1.0);

    // These are common, but a family newspaper would not pick them, and too few for the fit to learn that.
    let unprintable = sources::profanity(sh)?;
    let unedited = -(1.0 - UNEDITED_DAYS / classic.len() as f64).ln();
    let odds = |word, features: &[f64]| match classic.contains(word) {
        true => (-(1.0 - chance(&picked, features)).ln() - unedited).max(0.05),
        false if unprintable.contains(Word::to_string(word).as_str()) => {
            0.01 * chance(&listed, features).powf(power)
        }
        false => chance(&listed, features).powf(power),
    };
    Ok(rows.iter().map(|(word, features)| (**word, odds(*word, features))).collect())
}

struct Corpus {
    /// Counts in film subtitles, and whether the word is mostly written with a capital there.
    spoken: HashMap<String, (f64, bool)>,
    sizes: HashMap<String, u32>,
    names: HashSet<String>,
    dictionary: WordNet,
}

impl Corpus {
    fn load(sh: &Shell) -> Result<Self> {
        let names = sources::scowl(sh, &["american"], &["upper", "proper-names"])?
            .into_iter()
            .filter(|&(_, size)| size <= 50);
        Ok(Self {
            spoken: sources::subtlex(sh)?,
            sizes: sources::scowl(sh, &["american"], &["words"])?,
            names: names.map(|(name, _)| name.to_lowercase()).collect(),
            dictionary: WordNet::load(sh)?,
        })
    }

    fn features(&self, word: Word) -> Vec<f64> {
        let text = &word.to_string()[..];
        let size = |word: &str| self.sizes.get(word).copied().unwrap_or(100);
        let (count, capitalised) = self.spoken.get(text).copied().unwrap_or_default();
        let (frequency, senses) = (count.ln_1p() / 3.0, self.dictionary.senses(text));
        let is_headword = senses != [0; 4];
        let has_stem = |stems: &[&str]| stems.iter().any(|stem| size(stem) <= 80);
        let plural = text.ends_with('s')
            && !text.ends_with("ss")
            && (has_stem(&[&text[..4]]) || text.ends_with("es") || !is_headword);
        let past = text.ends_with("ed")
            && (has_stem(&[&text[..4], &text[..3]]) || text.ends_with("ied") || text[1..2] == text[2..3])
            && !text.ends_with("eed");
        let flags = [
            count > 0.0,
            capitalised,
            self.names.contains(text),
            is_headword,
            senses[0] > 0,
            senses[1] > 0,
            senses[2] > 0,
            plural,
            past,
            !is_headword && self.dictionary.meaning(text).is_some(),
            text.ends_with("er"),
            text.ends_with('y'),
            text.ends_with(['a', 'i', 'o', 'u']),
            word.letters().iter().any(|&letter| word.count(letter) > 1),
        ];
        let sizes = [20, 35, 40, 50, 60, 70, 80].map(|limit| size(text) <= limit);
        let common_letters = text.matches(|c| "eariotlsn".contains(c)).count() as f64 / 2.0 - 1.5;
        let amounts = [
            1.0,
            frequency,
            (frequency - 1.5).max(0.0),
            (senses.iter().sum::<usize>() as f64).ln_1p(),
            common_letters,
        ];
        amounts.into_iter().chain(flags.into_iter().chain(sizes).map(f64::from)).collect()
    }
}

fn logistic(score: f64) -> f64 {
    1.0 / (1.0 + (-score).exp())
}

fn chance(coefficients: &[f64], features: &[f64]) -> f64 {
    logistic(coefficients.iter().zip(features).map(|(coefficient, feature)| coefficient * feature).sum())
}

/// Logistic regression with a ridge penalty, by Newton steps on one coefficient at a time.
fn regress<'a>(examples: impl Iterator<Item = (&'a [f64], bool)>, ridge: f64) -> Vec<f64> {
    let mut examples: Vec<_> = examples.map(|(features, label)| (features, f64::from(label), 0.0)).collect();
    let mut coefficients = vec![0.0; examples[0].0.len()];
    for at in (0..coefficients.len()).cycle().take(400 * coefficients.len()) {
        let (mut slope, mut curvature) = (-ridge * coefficients[at], ridge);
        for (features, label, score) in examples.iter().filter(|(features, ..)| features[at] != 0.0) {
            let chance = logistic(*score);
            slope += (label - chance) * features[at];
            curvature += chance * (1.0 - chance) * features[at] * features[at];
        }
        let step = (slope / curvature).clamp(-1.0, 1.0);
        coefficients[at] += step;
        examples.iter_mut().for_each(|(features, _, score)| *score += step * features[at]);
    }
    coefficients
}
