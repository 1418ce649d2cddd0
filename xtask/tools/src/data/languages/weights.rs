//! Turns what is known of a word into its chance of being an answer, and its kind.
//!
//! The constants are round figures, the same for every language. A few designs were compared on
//! real answers, but no constant is fitted to them.

/// The weight of the likeliest word.
const HIGHEST_WEIGHT: f64 = 30_000.0;

/// The rank at which a word is half as likely as the commonest. People pick any word that they
/// know, so the chance stays nearly level before this rank, and falls only after it.
const HALF_CHANCE_RANK: f64 = 2_000.0;
/// Real games do use rare words, so the chance of this many common words is shared out evenly
/// over the whole dictionary. A larger dictionary has obscurer words, and each gets less.
const SHARED_CHANCE: f64 = 500.0;

// What multiplies a word's chance.
/// Games avoid plurals and conjugated verbs, but few leave them out altogether.
const INFLECTED_FACTOR: f64 = 0.1;
/// Feminine forms, participles and the like are picked more freely.
const OTHER_FORM_FACTOR: f64 = 0.4;
/// A word that only the largest dictionary has is usually regional or obsolete.
const ONE_DICTIONARY_FACTOR: f64 = 0.3;

/// Base forms up to this rank are easy. That makes a few hundred in each language.
const EASY_RANK: usize = 800;
/// Most speakers know the words up to this rank.
const FAMILIAR_RANK: usize = 2_200;

pub struct Evidence {
    /// The place among the language's five-letter words in subtitles, if it is heard there.
    pub rank: Option<usize>,
    pub is_base_form: bool,
    pub has_inflected_ending: bool,
    pub is_in_second_dictionary: bool,
    /// If so, the rank may be the name's, and says little of whether people know the word.
    pub may_be_a_name: bool,
    pub is_offensive: bool,
}

impl Evidence {
    /// From 1 to `HIGHEST_WEIGHT`, in proportion to the chance that the word is an answer.
    pub fn weight(&self, dictionary_size: usize) -> u32 {
        let known = self.rank.map_or(0.0, |rank| 1.0 / (1.0 + (rank as f64 / HALF_CHANCE_RANK).powi(2)));
        let least = SHARED_CHANCE / dictionary_size as f64;
        let commonness = least + (1.0 - least) * known;
        let form = if self.is_base_form {
            1.0
        } else if self.has_inflected_ending {
            INFLECTED_FACTOR
        } else {
            OTHER_FORM_FACTOR
        };
        let dictionaries = if self.is_in_second_dictionary { 1.0 } else { ONE_DICTIONARY_FACTOR };
        (HIGHEST_WEIGHT * commonness * form * dictionaries).round() as u32
    }

    pub fn kind(&self) -> &'static str {
        let is_within = |limit: usize| self.rank.is_some_and(|rank| rank < limit);
        // Dictionaries list some irregular inflections as base forms, so an easy word must look like one too.
        let is_plain_base_form =
            self.is_base_form && !self.has_inflected_ending && self.is_in_second_dictionary;
        if self.is_offensive {
            "offensive"
        } else if self.may_be_a_name {
            "rare"
        } else if is_within(EASY_RANK) && is_plain_base_form {
            "easy"
        } else if is_within(FAMILIAR_RANK) {
            "familiar"
        } else {
            "rare"
        }
    }
}
