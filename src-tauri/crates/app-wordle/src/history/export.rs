//! The player's games of every variant, as a table for a spreadsheet.

use hunch_app_base::calendar::date_of;
use hunch_app_base::{Failure, Result};
use hunch_messages::Message;
use hunch_wordle::Format;

use crate::history::past_game::PastWordle;
use crate::service::Wordle;
use crate::variant::Variant;

/// Programs read these, so a new one goes at the end.
const COLUMNS: [&str; 11] = [
    "date",
    "game",
    "hard",
    "answer",
    "score",
    "guesses",
    "skill",
    "luck",
    "variant",
    "skill_score",
    "luck_score",
];

impl Wordle {
    pub fn export(&self) -> Result<()> {
        let played = self.store.wordles()?;
        for language in self.languages() {
            let variants = Format::ALL.iter().map(|&format| Variant { format, language: language.clone() });
            for variant in variants.filter(|variant| played.iter().any(|game| game.variant == variant.key()))
            {
                self.screens_of(variant).parts.fill_in_luck()?;
            }
        }
        let table = to_csv(&self.store.wordles()?)
            .map_err(|cause| Failure::file(Message::plain(cause.to_string())))?;
        self.dialogs.save("hunch-wordle-history.csv", &table)
    }
}

fn to_csv(games: &[PastWordle]) -> csv::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(COLUMNS)?;
    for game in games {
        table.serialize((
            date_of(game.day),
            if game.daily { "daily" } else { "practice" },
            game.rules.hard,
            game.answers_as_text(),
            game.score().map_or("X".into(), |score| score.to_string()),
            game.guesses_as_text(),
            game.scores.map(|scores| format!("{:.2}", scores.skill)),
            game.scores.map(|scores| format!("{:.2}", scores.guesses_saved)),
            &game.variant,
            game.skill_score(),
            game.luck_score(),
        ))?;
    }
    Ok(table.into_inner().map_err(|error| error.into_error())?)
}
