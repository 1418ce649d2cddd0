//! The player's word files. Each is a language of its own, and is known by its words.

use std::collections::BTreeSet;

use hunch_app_base::{Consent, Failure, Result};
use hunch_messages::message;
use hunch_wordle::{Format, Word};
use serde::{Deserialize, Serialize};

use crate::find::WordSource;
use crate::service::Wordle;
use crate::variant::{GameLanguage, Variant};

#[derive(Clone, Serialize, Deserialize)]
pub struct WordFile {
    /// The name of the file that first had these words, with a number if other words had that name already.
    pub name: String,
    pub words: Vec<Word>,
    /// A removed file is remembered, so that loading it again brings back its boards and its stats.
    pub is_removed: bool,
}

impl Wordle {
    /// Asks for a word file, and changes to its language.
    pub fn load_words(&self) -> Result<WordSource> {
        let (file_name, file) = self.screens().finder.pick_file()?;
        let words = BTreeSet::from_iter(file.words.iter().copied());
        let played = self.store.wordles()?;
        let name = self.word_files.with(|files| {
            let has_these_words =
                |known: &&mut WordFile| BTreeSet::from_iter(known.words.iter().copied()) == words;
            if let Some(known) = files.iter_mut().find(has_these_words) {
                known.is_removed = false;
                return known.name.clone();
            }
            // Stats can be older than the list of files. They are this file's if it has all their answers.
            let is_free = |name: &String| {
                let key = |&format| Variant { format, language: GameLanguage::File(name.clone()) }.key();
                let keys: Vec<String> = Format::ALL.iter().map(key).collect();
                let games = played.iter().filter(|game| keys.contains(&game.variant));
                files.iter().all(|known| known.name != *name)
                    && games
                        .flat_map(|game| game.answers.iter().flatten())
                        .all(|answer| words.contains(answer))
            };
            let numbered = (2..).map(|number| format!("{file_name} ({number})"));
            let name =
                [file_name.clone()].into_iter().chain(numbered).find(is_free).expect("some number is free");
            files.push(WordFile { name: name.clone(), words: file.words, is_removed: false });
            name
        });
        self.choose_language(GameLanguage::File(name));
        Ok(self.screens().finder.source().with_rejected(file.rejected.into()))
    }

    /// Takes the chosen word file off the list, and changes to English.
    pub fn remove_words(&self, consent: Consent) -> Result<()> {
        let GameLanguage::File(name) = self.settings.get().variant.language else {
            return Err(Failure::OutOfTurn);
        };
        let question = message!("ask-remove-file", name = &name);
        consent.require(question, message!("ask-remove-file-yes"), message!("ask-keep"))?;
        self.word_files.with(|files| {
            files.iter_mut().filter(|file| file.name == name).for_each(|file| file.is_removed = true)
        });
        self.choose_language(GameLanguage::English);
        Ok(())
    }

    /// The languages that can be chosen.
    pub(crate) fn languages(&self) -> Vec<GameLanguage> {
        self.word_files.look(|files| {
            let listed = files.iter().filter(|file| !file.is_removed);
            GameLanguage::bundled().chain(listed.map(|file| GameLanguage::File(file.name.clone()))).collect()
        })
    }
}
