//! What a column's cells look like: text or figures, titles or artists that the packs know, or people's names.
//! Not for display: its words are looked for in a table's cells.

use std::collections::HashSet;
use std::sync::LazyLock;

use hunch_quiz::{Title, fold, words};

use super::NameOrder;
use super::exporters::is_a_date;
use crate::{names, packs};

static GIVEN_NAMES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    include_str!("../../../../../../data/given-names.txt").split_whitespace().map(fold).collect()
});

/// Words that many titles have, and that people's names do not.
const TITLE_WORDS: &str = "the a you your me my i im it its we love in on of to is for and be all no not dont night \
    el los las mi tu te yo amor que en un una eu voce meu minha nao um uma je moi toi mon ma les une pas amour \
    ich du dich mich mein ist die das ein nicht liebe ik jij mijn het een niet";
const SALUTATIONS: &str = "mr mrs ms miss dr prof sr sra srta herr frau m mme mlle dhr mevr";
/// Few people write more than a given name and two surnames.
const MOST_WORDS_OF_A_NAME: usize = 3;

/// The cells of one column that hold something.
pub struct Cells<'a>(Vec<&'a str>);

impl<'a> Cells<'a> {
    pub fn of(rows: &'a [Vec<String>], column: usize) -> Self {
        Self(rows.iter().map(|row| row[column].as_str()).filter(|cell| !cell.is_empty()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn are_text(&self) -> bool {
        self.share(is_text) > 0.5
    }

    pub fn are_dates(&self) -> bool {
        self.share(is_a_date) > 0.5
    }

    pub fn known_titles(&self) -> f32 {
        self.share(is_a_known_title)
    }

    pub fn known_artists(&self) -> f32 {
        self.share(packs::has_artist)
    }

    pub fn have_title_words(&self) -> bool {
        let is_a_title_word = |word: &String| TITLE_WORDS.split(' ').any(|known| known == word);
        self.share(|cell| words(cell).iter().any(is_a_title_word)) >= 0.25
    }

    /// Whether most are names of people who are not famous.
    pub fn are_guests(&self) -> bool {
        let is_a_guest = |cell: &str| {
            let words = words(cell);
            let begins_with_a_name = words.first().is_some_and(|first| GIVEN_NAMES.contains(first));
            begins_with_a_name
                && words.len() <= MOST_WORDS_OF_A_NAME
                && !is_a_known_title(cell)
                && !packs::has_artist(cell)
        };
        self.share(is_a_guest) > 0.5
    }

    pub fn are_salutations(&self) -> bool {
        self.share(|cell| SALUTATIONS.split(' ').any(|known| known == fold(cell))) > 0.5
    }

    /// Whether most are like "Artist - Title" or "Title by Artist".
    pub fn hold_both_names(&self) -> bool {
        self.share(|cell| halves(cell).is_some()) > 0.5
    }

    /// Which of two names comes first, if the cells show it.
    pub fn name_order(&self) -> Option<NameOrder> {
        let score = |artist: usize| {
            let is_known =
                |pair: [&str; 2]| packs::has_artist(pair[artist]) || is_a_known_title(pair[1 - artist]);
            self.share(|cell| halves(cell).is_some_and(is_known))
        };
        if self.share(|cell| names::artist_and_title(cell).is_some()) <= 0.5 || score(1) > 2.0 * score(0) {
            Some(NameOrder::TitleFirst)
        } else {
            (score(0) > 2.0 * score(1)).then_some(NameOrder::ArtistFirst)
        }
    }

    fn share(&self, test: impl Fn(&str) -> bool) -> f32 {
        self.0.iter().filter(|cell| test(cell)).count() as f32 / self.0.len().max(1) as f32
    }
}

/// Not a figure, a date, an address, a code or a tick.
pub fn is_text(cell: &str) -> bool {
    const TICKS: &str = "x yes no true false ja nein nee si sim oui non";
    let is_one_word = !cell.contains(' ');
    let is_a_code =
        is_one_word && (cell.contains(['@', ':']) || cell.matches(|c: char| c.is_ascii_digit()).count() > 3);
    let is_a_tick = TICKS.split(' ').any(|tick| cell.eq_ignore_ascii_case(tick));
    cell.contains(char::is_alphabetic) && !is_a_code && !is_a_tick && !is_a_date(cell)
}

/// The two names in a cell, in their order there.
pub fn halves(cell: &str) -> Option<[&str; 2]> {
    let around_by = || cell.rsplit_once(" by ").filter(|_| !is_a_known_title(cell));
    names::artist_and_title(cell).or_else(around_by).map(<[&str; 2]>::from)
}

/// What people write when they have no answer.
pub fn is_no_answer(cell: &str) -> bool {
    const NO_ANSWERS: &str = "na none tbd tbc unknown notsure noidea dontknow idk keineahnung egal nose naosei jenesaispas geenidee";
    !cell.contains(|c: char| !"-–?/. ".contains(c))
        || cell.len() < 20 && NO_ANSWERS.split(' ').any(|known| known == fold(cell))
}

pub fn is_a_known_title(cell: &str) -> bool {
    Title::new(cell).is_some_and(|title| packs::has_title(&title))
}
