//! The words that a player can type in place of a guess.

use hunch_messages::{InterfaceLanguage, message};

use crate::fold::fold;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Command {
    Pass,
    Exit,
}

impl Command {
    /// The English words work in every language.
    pub fn in_text(typed: &str, languages: &[InterfaceLanguage]) -> Option<Self> {
        let commands = [
            (message!("typed-pass"), Self::Pass),
            (message!("typed-skip"), Self::Pass),
            (message!("typed-exit"), Self::Exit),
        ];
        let said_in = |language| commands.iter().find(|(words, _)| is_among(typed, &words.text(language)));
        languages
            .iter()
            .copied()
            .chain([InterfaceLanguage::English])
            .find_map(said_in)
            .map(|&(_, command)| command)
    }
}

/// `words` has commas between them.
fn is_among(typed: &str, words: &str) -> bool {
    let typed = fold(typed);
    words.split(',').any(|word| fold(word) == typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_of_several_words_counts_whatever_its_case_and_accents() {
        let is_taken = |typed| is_among(typed, "überspringen, nächstes Lied");
        assert!(["Uberspringen", " ÜBERSPRINGEN ", "nachstes lied"].into_iter().all(is_taken));
        assert!(!["", "Lied", "überspringe"].into_iter().any(is_taken));
    }
}
