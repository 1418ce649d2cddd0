//! What the player owns, read from the store's file, and which commands may take any of it away.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

/// Each kind of thing, the query that lists them, and the commands that may take one away.
/// A command that is followed by "given" may do so only with the player's consent.
/// A game other than English Wordle keeps its own documents, named as "board (nl)" is.
const KINDS: [(&str, &str, &[&str]); 11] = [
    ("list", "SELECT id FROM lists WHERE NOT deleted", &["delete_list"]),
    ("song", "SELECT id FROM songs WHERE NOT removed", &["remove_song", "delete_list", "drop_part"]),
    ("ban", "SELECT identity FROM bans", &["unban_song", "toggle_ban", "order_party"]),
    ("round", "SELECT id FROM rounds", &[]),
    ("daily song", "SELECT day || lists FROM dailies", &[]),
    ("wordle", "SELECT id FROM wordles", &["delete_game given", "review_board given", "count_board given"]),
    (
        "wordle's words and skill",
        "SELECT day || answer || guesses || skill FROM wordles WHERE skill NOT NULL",
        &["delete_game given", "review_board given", "count_board given", "keep_new_scores"],
    ),
    ("past answer", "SELECT day FROM answers WHERE confirmed", &[]),
    (
        // A row that Undo can bring back has not gone.
        "board row",
        "SELECT value FROM documents, json_tree(documents.json) WHERE name GLOB 'board*' AND key = 'word'",
        &["edit_board", "review_board", "use_pictures_language"],
    ),
    (
        "practice guess",
        "SELECT value FROM documents, json_tree(documents.json) WHERE name GLOB 'practice*' AND key = 'word'",
        &["new_practice"],
    ),
    (
        "word file",
        "SELECT 1 FROM documents, json_each(documents.json) WHERE name = 'word files' AND NOT value ->> 'is_removed'",
        &["remove_words given"],
    ),
];

pub struct Ledger(BTreeSet<(&'static str, String)>);

impl Ledger {
    pub fn read(store: &Path) -> Self {
        let db = rusqlite::Connection::open(store).unwrap();
        let mut owned = BTreeSet::new();
        for (kind, sql, _) in KINDS {
            let mut query = db
                .prepare(&format!("WITH things(id) AS ({sql}) SELECT CAST(id AS TEXT) FROM things"))
                .unwrap();
            owned.extend(query.query_map([], |row| row.get(0)).unwrap().map(|id| (kind, id.unwrap())));
        }
        Self(owned)
    }

    /// What has gone since `before` without a call that asked for it, or was confirmed and is not there.
    pub fn losses(&self, before: &Self, confirmed: &[&Value]) -> Vec<String> {
        let was_called = |wanted: &str| {
            let (command, consent) = wanted.split_once(' ').unwrap_or((wanted, ""));
            let has_consent = |call: &Value| consent.is_empty() || call["arguments"]["consent"] == consent;
            confirmed.iter().any(|call| call["command"] == command && has_consent(call))
        };
        if was_called("restore") {
            return Vec::new();
        }
        let is_explained = |kind: &str| {
            KINDS.iter().any(|known| known.0 == kind && known.2.iter().any(|command| was_called(command)))
        };
        let vanished = before.0.difference(&self.0).filter(|(kind, _)| !is_explained(kind)).cloned();
        let promised = confirmed.iter().filter_map(|call| promise(call));
        let unkept = promised.filter(|thing| !self.0.contains(thing) && !is_explained(thing.0));
        vanished.chain(unkept).map(|(kind, id)| format!("{kind} {id}")).collect()
    }
}

/// What a call that has succeeded says the player now owns.
fn promise(call: &Value) -> Option<(&'static str, String)> {
    let (arguments, reply) = (&call["arguments"], &call["reply"]);
    let last_word = || Some(reply["guesses"].as_array()?.last()?.as_str()?.to_owned());
    match call["command"].as_str()? {
        "create_list" => Some(("list", reply.to_string())),
        "bring_back_list" => Some(("list", arguments["list"].to_string())),
        "put_back_song" => Some(("song", arguments["copies"][0].to_string())),
        "edit_board" if arguments["screen"] == "practice" => Some(("practice guess", last_word()?)),
        "open_board" if arguments["screen"] == "solve" => Some(("board row", last_word()?)),
        "load_words" => Some(("word file", "1".into())),
        _ => None,
    }
}
