//! Entering Wordle games.

use hunch_wordle::Feedback;
use serde_json::{Value, json};

use super::{Hunch, field_of};

impl Hunch {
    /// Enters moves such as `crane:BYBBG` on the board, and returns it.
    pub fn enter(&self, moves: &str) -> Value {
        for (word, colours) in moves.split(' ').map(|clue| clue.split_once(':').unwrap()) {
            let row = self.get("open_board")["rows"].as_array().unwrap().len();
            self.call("edit_board", json!({"edit": {"kind": "write", "row": row, "word": word}}));
            for (place, colour) in
                colours.chars().map(|c| ["grey", "yellow", "green"]["BYG".find(c).unwrap()]).enumerate()
            {
                self.call(
                    "edit_board",
                    json!({"edit": {"kind": "paint", "row": row, "place": place, "colour": colour}}),
                );
            }
        }
        self.get("confirm_colours")
    }

    /// Waits for the last word of the advice about a board.
    pub fn final_advice(&self, board: &Value) -> Value {
        self.update("advice", |advice| advice["turn"] == board["turn"] && advice["searching"] == false)
    }

    pub fn edit_boards(&self, edit: Value) -> Value {
        self.call("edit_boards", json!({"edit": edit}))
    }

    /// Enters moves such as `crane:BYBBG,,GBBBB`, with nothing for a board that is left as it is.
    pub fn enter_on_boards(&self, moves: &str) -> Value {
        for (word, boards) in moves.split(' ').map(|typed| typed.split_once(':').unwrap()) {
            let row =
                self.edit_boards(json!({"kind": "write", "word": word}))["played"].as_u64().unwrap() - 1;
            for (board, feedback) in boards.split(',').map(Feedback::from_letters).enumerate() {
                feedback.inspect(|given| {
                    drop(self.edit_boards(
                        json!({"kind": "recolour", "board": board, "row": row, "colours": given.colours()}),
                    ))
                });
            }
        }
        self.edit_boards(json!({"kind": "done"}))
    }

    pub fn choose_game(&self, format: Value, language: &str) {
        self.set_wordle("game", json!({"format": format, "language": language}));
    }

    pub fn find(&self, placed: [&str; 5]) -> Result<Vec<String>, Value> {
        let boxes = json!({"placed": placed, "somewhere": ["", "", "", "", ""], "ruledOut": "", "countRepeats": false});
        let finding = self.call("find_words", json!({"boxes": boxes}));
        if finding["kind"] == "found" { Ok(field_of(&finding["words"], "word")) } else { Err(finding) }
    }
}
