//! Whatever is entered, corrected and left overnight, each stored game agrees with its colours, and Stats with the stored games.

use std::collections::BTreeMap;

use hunch_harness::app::{FIRST_DAY, Hunch, shared_result};
use hunch_wordle::{Feedback, Word};
use jiff::ToSpan;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::known_answers;

const WORDS: [&str; 6] = ["crane", "gland", "moist", "giant", "bland", "shirt"];

/// Each stored game by its id: its day, its words and its skill.
type Stored = BTreeMap<u32, (u32, String, String, Option<u8>)>;

struct Player {
    hunch: Hunch,
    rng: StdRng,
    boards: usize,
    days_passed: i64,
}

impl Player {
    fn word(&mut self) -> Word {
        WORDS.choose(&mut self.rng).unwrap().parse().unwrap()
    }

    fn date(&mut self) -> String {
        (FIRST_DAY + (self.days_passed - self.rng.random_range(0..3)).days()).to_string()
    }

    /// The calls of a whole game, in its true colours or with only its answers ticked.
    fn whole_game(&mut self) -> Vec<(&'static str, Value)> {
        let answers: Vec<Word> = (0..self.boards).map(|_| self.word()).collect();
        let (mut edits, gives_colours) = (vec![json!({"kind": "clear"})], self.rng.random());
        let guesses = [vec![self.word()], answers.clone()].concat();
        for (row, &guess) in guesses.iter().enumerate() {
            edits.push(json!({"kind": "write", "row": row, "word": guess}));
            let colours = answers.iter().map(|&answer| Feedback::of(guess, answer)).enumerate();
            let given = colours.filter(|&(_, feedback)| gives_colours || feedback == Feedback::WIN);
            edits.extend(given.map(|(board, feedback)| json!({"kind": "recolour", "board": board, "row": row, "colours": feedback.colours()})));
        }
        edits.push(json!({"kind": "day", "date": self.date()}));
        edits
            .into_iter()
            .map(|edit| ("edit_board", json!({"edit": edit})))
            .chain([("review_board", json!({}))])
            .collect()
    }

    fn calls(&mut self) -> Vec<(&'static str, Value)> {
        let (row, board, place) =
            (self.rng.random_range(0..3), self.rng.random_range(0..self.boards), self.rng.random_range(0..5));
        let game = json!({"game": self.rng.random_range(1..8)});
        let edit = match self.rng.random_range(0..18) {
            0..4 => return self.whole_game(),
            4 | 5 => return vec![("reopen_game", game), ("correct_game", json!({}))],
            6 => return vec![("delete_game", game)],
            7 => {
                let text =
                    shared_result(&format!("Wordle {} 2/6", 1714 + self.days_passed + row), "BBGGB GGGGG");
                return vec![("fill_board", json!({"source": {"kind": "text", "text": text}}))];
            }
            8 | 9 => json!({"kind": "write", "row": row, "word": self.word()}),
            10 => json!({"kind": "paint", "board": board, "row": row, "place": place}),
            11 => json!({"kind": "tick", "board": board, "row": row}),
            12 => json!({"kind": "remove", "row": row}),
            13 => json!({"kind": "day", "date": self.date()}),
            14 => {
                json!({"kind": "rules", "rules": {"hard": self.rng.random::<bool>(), "answers": "classic"}})
            }
            _ => json!({"kind": *["undo", "keep", "confirm", "unwrite"].choose(&mut self.rng).unwrap()}),
        };
        vec![("edit_board", json!({"edit": edit})), ("review_board", json!({}))]
    }

    fn step(&mut self) {
        match self.rng.random_range(0..12) {
            0 => self.hunch = self.hunch.clone().restarted(),
            1 => {
                self.days_passed += 1;
                self.hunch.host.set_date(FIRST_DAY + self.days_passed.days());
            }
            _ => {}
        }
        let (screen, agrees) =
            (*["solve", "review"].choose(&mut self.rng).unwrap(), self.rng.random_bool(0.6));
        for (command, arguments) in self.calls() {
            let (board, before) = (self.hunch.board(screen), self.stored());
            let shown = board.open();
            let reply = if agrees { board.agreeing() } else { board }.try_call(command, arguments.clone());
            let failure = reply.as_ref().err().map(Value::to_string).unwrap_or_default();
            assert!(!failure.contains("went wrong"), "{command} {arguments}");
            if command == "review_board" && reply.is_ok() {
                self.assert_reviewed_as_shown(&shown);
            }
            let after = self.stored();
            let is_kept = |(id, old): (&u32, &(u32, String, String, Option<u8>))| after.get(id) == Some(old);
            assert!(
                agrees || before.iter().all(is_kept),
                "{command} changed {before:?} to {after:?} unasked"
            );
            assert!(
                after.len() <= before.len() + usize::from(shown["corrects"].is_null()),
                "a correction made a second game"
            );
        }
        self.assert_stats_agree();
    }

    fn stored(&self) -> Stored {
        let games = self.hunch.wordle_store().wordles().unwrap();
        games
            .iter()
            .map(|game| {
                (game.id, (game.day, game.guesses_as_text(), game.answers_as_text(), game.skill_score()))
            })
            .collect()
    }

    fn assert_reviewed_as_shown(&self, shown: &Value) {
        let own = self.hunch.reviewed();
        assert_eq!((&own["date"], &own["isCounted"]), (&shown["date"], &json!(true)));
        for (row, played) in own["review"]["moves"].as_array().unwrap().iter().enumerate() {
            assert_eq!(played["guess"], shown["guesses"][row]);
            (0..self.boards)
                .for_each(|board| assert_eq!(played["boards"][board], shown["boards"][board]["rows"][row]));
        }
    }

    fn assert_stats_agree(&self) {
        let games = self.hunch.wordle_store().wordles().unwrap();
        let stats = self.hunch.get("wordle_stats");
        let mut spread = vec![0; stats["daily"]["spread"].as_array().unwrap().len()];
        for game in &games {
            for (board, answer) in game.answers.iter().map(|answer| answer.unwrap()).enumerate() {
                let played = game
                    .guesses
                    .iter()
                    .position(|&guess| guess == answer)
                    .map_or(game.guesses.len(), |row| row + 1);
                for (&guess, given) in game.guesses.iter().zip(&game.given).take(played) {
                    assert!(
                        given.get(&board).is_none_or(|&colours| colours == Feedback::of(guess, answer)),
                        "{game:?}"
                    );
                }
            }
            assert!(game.answers.contains(&game.guesses.last().copied()), "{game:?}");
            spread[game.guesses.len().max(self.boards) - self.boards] += 1;
        }
        assert_eq!(
            (&stats["daily"]["spread"], stats["games"].as_array().unwrap().len()),
            (&json!(spread), games.len())
        );
        let answers = games
            .iter()
            .filter(|_| self.boards == 1)
            .map(|game| format!("{} {}", game.day, game.answers_as_text()));
        assert_eq!(known_answers(&self.hunch), answers.collect::<Vec<_>>());
    }
}

#[test]
fn stored_games_agree_with_their_colours_and_stats_with_the_stored_games() {
    for (seed, format, boards) in [(1, "wordle", 1), (2, "wordle", 1), (3, "dordle", 2)] {
        let mut player =
            Player { hunch: Hunch::offline(), rng: StdRng::seed_from_u64(seed), boards, days_passed: 0 };
        player.hunch.choose_game(format, "english");
        (0..70).for_each(|_| player.step());
        assert!(player.stored().len() > 1, "seed {seed} has counted too little to show anything");
    }
}
