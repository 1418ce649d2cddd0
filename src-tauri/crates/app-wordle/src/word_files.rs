//! Loads and forgets the player's word file, which changes the game of every screen.

use hunch_app_base::{Consent, Result};
use hunch_wordle::word_file::is_english;

use crate::find::WordSource;
use crate::game::settings::WordleSettings;
use crate::game::spec::{Game, GameLanguage};
use crate::service::Wordle;

impl Wordle {
    /// Loads a word file, and changes to the language in which Find searches it.
    pub fn load_words(&self) -> Result<WordSource> {
        let (own, rejected) = self.screens().finder.pick_file()?;
        let language = if is_english(&own.words) { GameLanguage::English } else { GameLanguage::Own };
        self.close_screens();
        self.own_words.with(|kept| *kept = Some(own));
        self.settings.with(|settings| settings.game = Game { language, ..settings.game });
        Ok(self.screens().finder.source().with_rejected(rejected))
    }

    pub fn forget_words(&self, consent: Consent) -> Result<WordSource> {
        if let Some(name) = self.screens().words.own_name() {
            let question =
                format!("Forget the words of “{name}”? You would need the file to load them again.");
            consent.require(question, "Forget them", "Keep them")?;
        }
        self.close_screens();
        self.own_words.with(|kept| *kept = None);
        self.settings.with(WordleSettings::forget_own_words);
        Ok(self.screens().finder.source())
    }
}
