//! Format 6 keeps every Wordle board and practice game in one shape, and a list of word files in place of one.
//! Hard mode and the possible answers move from the settings into each screen's game.
//!
//! A document that cannot be understood is left as it is, so that it is set aside and reported when it is read.

use rusqlite::Transaction;
use rusqlite_migration::HookResult;
use serde_json::{Map, Value, json};

/// What the old settings say about a game.
struct OldRules {
    hard: bool,
    answers: Value,
    practice_hard: Option<bool>,
}

pub fn rewrite_documents(db: &Transaction) -> HookResult {
    let rows: Vec<(String, String)> = db
        .prepare("SELECT name, json FROM documents")?
        .query_map([], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    let documents: Map<String, Value> =
        rows.into_iter().filter_map(|(name, text)| Some((name, serde_json::from_str(&text).ok()?))).collect();
    let named = |name: &str| documents.get(name).unwrap_or(&Value::Null);
    let (settings, own_words) = (named("Wordle settings"), named("own words"));
    let rules = OldRules {
        hard: settings["hard"] == true,
        answers: json!(settings["answers"].as_str().filter(|&list| list != "own").unwrap_or("today")),
        practice_hard: settings["practiceHard"].as_bool(),
    };
    // English Wordle's screens must hold the old settings, even if they have no game yet.
    let blanks = [
        ("board", json!({"board": {"rows": [], "waiting": []}, "day": 0})),
        ("practice", json!({"game": null})),
    ];
    let has_rules = rules.hard || rules.answers != "today" || rules.practice_hard.is_some();
    for (name, blank) in blanks.iter().filter(|_| has_rules) {
        let new = if *name == "board" { board(blank, &rules, true) } else { practice(blank, &rules, true) };
        db.execute("INSERT OR IGNORE INTO documents VALUES (?, ?)", (name, json!(new).to_string()))?;
    }
    for (name, old) in &documents {
        // A variant other than English Wordle has its key after the name, as in "board (es)".
        let (kind, key) = name.split_at(name.find(" (").unwrap_or(name.len()));
        let (new_name, new) = match kind {
            "board" => (name.clone(), board(old, &rules, key.is_empty())),
            "boards" => {
                (format!("board{key}"), several_boards(&old["now"], key.starts_with(" (Quordle Sequence")))
            }
            "practice" => (name.clone(), practice(old, &rules, key.is_empty())),
            "own words" => ("word files".into(), word_files(old)),
            "Wordle settings" => (name.clone(), new_settings(old, own_words)),
            _ => continue,
        };
        if let Some(new) = new {
            db.execute(
                "UPDATE OR REPLACE documents SET name = ?, json = ? WHERE name = ?",
                (new_name, new.to_string(), name),
            )?;
        }
    }
    Ok(())
}

fn kept_game(game: Value, usual_rules: Value) -> Value {
    json!({"touched_on": game["day"].as_u64().unwrap_or(0), "now": game, "earlier": [], "usual_rules": usual_rules})
}

fn rows(played: Vec<Value>, waiting: Vec<String>, fixed: Value) -> Value {
    json!({"played": played, "waiting": waiting, "told": {}, "fixed": fixed})
}

/// From `["grey", "yellow", …]` to "BY…".
fn feedback(colours: &Value) -> Option<String> {
    let letter = |colour: &Value| match colour.as_str()? {
        "grey" => Some('B'),
        "yellow" => Some('Y'),
        "green" => Some('G'),
        _ => None,
    };
    colours.as_array()?.iter().map(letter).collect()
}

fn each<T>(list: &Value, change: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    list.as_array()?.iter().map(change).collect()
}

/// Hard mode was one setting for every language. Each game under way keeps it, but only English keeps it for new games.
fn board(old: &Value, rules: &OldRules, is_english: bool) -> Option<Value> {
    let played =
        each(&old["board"]["rows"], |row| Some(json!({"word": row[0], "given": {"0": feedback(&row[1])?}})))?;
    let waiting = each(&old["board"]["waiting"], feedback)?;
    let answers = if is_english { rules.answers.clone() } else { json!("today") };
    let usual = json!({"hard": rules.hard && is_english, "answers": answers});
    if played.is_empty() && waiting.is_empty() {
        return Some(kept_game(json!({"rules": usual}), usual));
    }
    let is_colouring = old["colouring"].as_str().is_some_and(|state| state != "done");
    let game = json!({
        "rules": {"hard": old["hard"].as_bool().unwrap_or(rules.hard), "answers": usual["answers"]},
        "day": old["day"],
        "colouring": Vec::from_iter(played.len().checked_sub(1).filter(|_| is_colouring).map(|last| (0, last))),
        "doubts": old.get("doubts").unwrap_or(&json!({"tiles": [], "mayLackRows": false})),
        "rows": rows(played, waiting, json!([])),
    });
    Some(kept_game(game, usual))
}

fn several_boards(old: &Value, is_sequence: bool) -> Option<Value> {
    // A sequence had grey for the boards that it had not reached, which nobody has given.
    let reached = old["reached"].as_u64()? as usize;
    let row = |row: &Value| {
        let given = each(&row["colours"], feedback)?.into_iter().enumerate();
        let given = given.filter(|&(board, _)| !is_sequence || board <= reached);
        Some(
            json!({"word": row["word"], "given": Map::from_iter(given.map(|(board, colours)| (board.to_string(), json!(colours))))}),
        )
    };
    let played = each(&old["boards"]["rows"], row)?;
    let day = old.get("day").filter(|_| !played.is_empty());
    let usual = json!({"hard": false, "answers": "today"});
    Some(kept_game(json!({"day": day, "rows": rows(played, Vec::new(), json!([]))}), usual))
}

/// One board had its game under `game`, with one answer. Several boards had `answers`.
fn practice(old: &Value, rules: &OldRules, is_english: bool) -> Option<Value> {
    let game = old.get("game").unwrap_or(old);
    let hard = game["hard"] == true;
    let usual =
        json!({"hard": rules.practice_hard.filter(|_| is_english).unwrap_or(hard), "answers": "today"});
    if game.is_null() {
        return Some(kept_game(json!({}), usual));
    }
    let played = each(&game["guesses"], |word| Some(json!({"word": word, "given": {}})))?;
    let hidden = game.get("answer").map_or_else(|| game["answers"].clone(), |answer| json!([answer]));
    let rules = json!({"hard": hard, "answers": "classic"});
    Some(kept_game(
        json!({"owner": "practice", "rules": rules, "rows": rows(played, Vec::new(), hidden)}),
        usual,
    ))
}

fn word_files(old: &Value) -> Option<Value> {
    if old.is_null() {
        return Some(json!([]));
    }
    Some(json!([{"name": old.get("name")?, "words": old.get("words")?, "is_removed": false}]))
}

fn new_settings(old: &Value, own_words: &Value) -> Option<Value> {
    let language = match (old["game"]["language"].as_str(), own_words["name"].as_str()) {
        (Some("own"), Some(name)) => json!({"file": name}),
        (Some("own") | None, _) => json!("english"),
        (Some(language), _) => json!(language),
    };
    let format = old["game"]["format"].as_str().unwrap_or("wordle");
    let mut settings = old.as_object()?.clone();
    settings.retain(|name, _| !["game", "hard", "answers", "practiceHard"].contains(&name.as_str()));
    settings.insert("variant".into(), json!({"format": format, "language": language}));
    Some(settings.into())
}
