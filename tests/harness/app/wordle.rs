//! Entering Wordle games.

use hunch_wordle::Feedback;
use serde_json::{Value, json};

use super::{Hunch, assert_failure, field_of};
use crate::eventually;

/// One of the screens that have a board.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    hunch: &'a Hunch,
    screen: &'static str,
    consent: &'static str,
}

impl Hunch {
    pub fn board(&self, screen: &'static str) -> Board<'_> {
        Board { hunch: self, screen, consent: "notAsked" }
    }

    pub fn solve(&self) -> Board<'_> {
        self.board("solve")
    }

    /// Waits for the last word of the advice about a game.
    pub fn final_advice(&self, game: &Value) -> Value {
        self.update("advice", |advice| advice["turn"] == game["turn"] && advice["searching"] == false)
    }

    /// Waits until the player's own review is done.
    pub fn reviewed(&self) -> Value {
        eventually(|| {
            let own = self.get("open_review")["own"].take();
            if own["conclusion"].is_null() { Err(own.to_string()) } else { Ok(own) }
        })
    }

    /// Each game in the stats as its date and its result, the latest first.
    pub fn past_games(&self) -> Vec<String> {
        let games = self.get("wordle_stats")["games"].take();
        field_of(&games, "date")
            .iter()
            .zip(field_of(&games, "result"))
            .map(|(date, result)| format!("{date} {result}"))
            .collect()
    }

    pub fn choose_game(&self, format: &str, language: impl Into<Value>) {
        self.set_wordle("variant", json!({"format": format, "language": language.into()}));
    }

    pub fn find(&self, placed: [&str; 5]) -> Result<Vec<String>, Value> {
        let boxes = json!({"placed": placed, "somewhere": ["", "", "", "", ""], "ruledOut": "", "countRepeats": false});
        let finding = self.call("find_words", json!({"boxes": boxes}));
        if finding["kind"] == "found" { Ok(field_of(&finding["words"], "word")) } else { Err(finding) }
    }
}

impl Board<'_> {
    /// The same board, with a yes to every question.
    pub fn agreeing(self) -> Self {
        Self { consent: "given", ..self }
    }

    pub fn try_call(self, command: &str, mut arguments: Value) -> Result<Value, Value> {
        (arguments["screen"], arguments["consent"]) = (json!(self.screen), json!(self.consent));
        self.hunch.try_call(command, arguments)
    }

    #[track_caller]
    pub fn get(self, command: &str) -> Value {
        self.try_call(command, json!({})).unwrap()
    }

    /// The question that a command asks before it does anything.
    #[track_caller]
    pub fn question(self, command: &str, arguments: Value) -> String {
        let failure = self.try_call(command, arguments).unwrap_err();
        failure["question"].as_str().unwrap_or_else(|| panic!("{failure}")).into()
    }

    #[track_caller]
    pub fn open(self) -> Value {
        self.get("open_board")
    }

    #[track_caller]
    pub fn stage(self) -> Value {
        self.open()["stage"].take()
    }

    /// The words on the board, with spaces between.
    #[track_caller]
    pub fn words(self) -> String {
        serde_json::from_value::<Vec<String>>(self.open()["guesses"].take()).unwrap().join(" ")
    }

    pub fn try_edit(self, edit: Value) -> Result<Value, Value> {
        self.try_call("edit_board", json!({"edit": edit}))
    }

    #[track_caller]
    pub fn edit(self, edit: Value) -> Value {
        self.try_edit(edit).unwrap()
    }

    /// An edit that has only a kind.
    #[track_caller]
    pub fn press(self, kind: &str) -> Value {
        self.edit(json!({"kind": kind}))
    }

    #[track_caller]
    pub fn refuses(self, edit: Value, why: &str) {
        assert_failure(&self.try_edit(edit).unwrap_err(), why);
    }

    #[track_caller]
    pub fn set_rules(self, hard: bool, answers: &str) -> Value {
        self.edit(json!({"kind": "rules", "rules": {"hard": hard, "answers": answers}}))
    }

    #[track_caller]
    pub fn set_date(self, date: &str) -> Value {
        self.edit(json!({"kind": "day", "date": date}))
    }

    pub fn try_write(self, word: &str) -> Result<Value, Value> {
        self.try_edit(
            json!({"kind": "write", "row": self.open()["guesses"].as_array().unwrap().len(), "word": word}),
        )
    }

    #[track_caller]
    pub fn write(self, word: &str) -> Value {
        self.try_write(word).unwrap()
    }

    /// Enters moves such as `crane:BYBBG`, or `crane:BYBBG,,GBBBB` on several boards. A word or a board with
    /// no colours is given none.
    #[track_caller]
    pub fn enter(self, moves: &str) -> Value {
        let mut game = Value::Null;
        for (word, boards) in moves.split(' ').map(|typed| typed.split_once(':').unwrap_or((typed, ""))) {
            game = self.write(word);
            let row = game["guesses"].as_array().unwrap().len() - 1;
            for (board, feedback) in boards.split(',').map(Feedback::from_letters).enumerate() {
                if let Some(given) = feedback {
                    game = self.edit(
                        json!({"kind": "recolour", "board": board, "row": row, "colours": given.colours()}),
                    );
                }
            }
        }
        game
    }

    pub fn try_paste(self, text: &str) -> Result<Value, Value> {
        self.try_call("fill_board", json!({"source": {"kind": "text", "text": text}}))
    }

    /// Pastes a shared result, whose rows are given like `BYBBG GGGGG`.
    #[track_caller]
    pub fn paste(self, heading: &str, rows: &str) -> Value {
        self.try_paste(&shared_result(heading, rows)).unwrap()
    }

    /// Reviews the game on the board, and waits for the result.
    #[track_caller]
    pub fn review(self) -> Value {
        self.get("review_board");
        self.hunch.reviewed()
    }
}

pub fn shared_result(heading: &str, rows: &str) -> String {
    format!(
        "{heading}\n\n{}",
        rows.replace('B', "⬛").replace('Y', "🟨").replace('G', "🟩").replace(' ', "\n")
    )
}
