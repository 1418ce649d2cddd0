//! Says in plain words why a guess is worth playing on one board, and why a word is not the answer.

use hunch_messages::{Message, message};

use crate::feedback::{Clue, Colour, Feedback};
use crate::hard::{Demands, ordinal};
use crate::position::Position;
use crate::word::Word;

/// The likeliest words that together hold nine tenths of the chance, and any as likely as those.
pub(crate) fn front_runners(position: &Position) -> Vec<Word> {
    let (mut held, mut previous) = (0.0, 0.0);
    let is_likely = |&(_, chance): &(Word, f64)| {
        let is_likely = held < 0.9 || chance == previous;
        (held, previous) = (held + chance, chance);
        is_likely
    };
    position.chances().take_while(is_likely).map(|(word, _)| word).collect()
}

impl Position {
    /// Why `guess` is worth playing.
    pub fn reason(&self, guess: Word) -> Message {
        let (groups, likely) = (self.split(guess), front_runners(self));
        let are_apart = |words: &[Word]| {
            (0..words.len())
                .all(|at| words[..at].iter().all(|&other| !Clue::new(guess, other).fits(words[at])))
        };
        let all: Vec<Word> = self.chances().take(7).map(|(word, _)| word).collect();
        let told_apart =
            [&all, &likely].into_iter().find(|words| (2..=6).contains(&words.len()) && are_apart(words));
        let largest = groups.values().map(Vec::len).max().unwrap_or(0);
        match (told_apart, groups.get(&Feedback::WIN)) {
            (_, Some(_)) if self.count() == 1 => message!("reason-only"),
            (_, Some(_)) if likely == [guess] => message!("reason-likeliest"),
            (_, Some(won)) if self.clues().len() + 1 == self.rows => {
                message!("reason-last-row", percent = Message::decimal(100.0 * won[0].1, 0))
            }
            _ if groups.len() == 1 => message!("reason-nothing"),
            (Some(words), _) => {
                let mut words: Vec<String> = words.iter().map(Word::to_string).collect();
                words.sort_unstable();
                message!("reason-apart", words)
            }
            _ if largest == 1 => message!("reason-all-apart", count = self.count()),
            _ => message!("reason-at-most", count = largest),
        }
    }

    /// The first clue so far that shows `word` is not the answer, in plain words.
    pub fn ignored_clue(&self, word: Word) -> Option<Message> {
        let (row, clue) = (1..).zip(self.clues()).find(|(_, clue)| !clue.fits(word))?;
        let alphabet = self.list.alphabet();
        let upper = |letter| alphabet.capital(clue.guess.script().decode(letter));
        let broken = Demands::default().and(*clue).breach(word, alphabet).map(|breach| breach.into());
        let ruled_out = clue.tiles().enumerate().find_map(|(place, (letter, colour))| {
            let shown = clue.tiles().filter(|&tile| tile.0 == letter && tile.1 != Colour::Grey).count();
            match colour {
                Colour::Grey if shown == 0 && word.count(letter) > 0 => {
                    Some(message!("clue-no-letter", letter = upper(letter)))
                }
                Colour::Grey if word.count(letter) > shown => {
                    Some(message!("clue-no-further-letter", letter = upper(letter)))
                }
                Colour::Grey | Colour::Yellow if word.letters()[place] == letter => {
                    Some(message!("clue-not-in-place", place = ordinal(place), letter = upper(letter)))
                }
                _ => None,
            }
        });
        let clue = broken.or(ruled_out).unwrap_or_else(|| message!("clue-colours"));
        Some(message!("clue-of-row", row, clue))
    }
}
