//! Adding songs, and looking at lists.

use std::path::Path;

use serde_json::{Value, json};

use super::{Hunch, assert_failure, field_of};

impl Hunch {
    /// Queues an import, and returns its id.
    #[track_caller]
    pub fn queue(&self, list: &Value, origin: Value) -> Value {
        self.call("add_songs", json!({"list": list, "origin": origin}))
    }

    /// Waits until an import is in one of these states.
    #[track_caller]
    pub fn import_when(&self, id: &Value, kinds: &[&str]) -> Value {
        let find = |list: &Value| {
            let import = list["imports"].as_array()?.iter().find(|import| import["id"] == *id)?;
            kinds.iter().any(|kind| import["state"]["kind"] == *kind).then(|| import.clone())
        };
        find(&self.update("imports", |list| find(list).is_some())).unwrap()
    }

    /// Imports songs, and returns the outcome with the list that they went to.
    #[track_caller]
    pub fn try_add(&self, list: &Value, origin: Value) -> Value {
        self.outcome_of(&self.queue(list, origin))
    }

    /// Answers an import's question with the offers of these names.
    #[track_caller]
    pub fn choose_offers(&self, id: &Value, names: &[&str]) -> Value {
        let offers = self.import_when(id, &["asking"])["state"]["offers"].take();
        let taken =
            offers.as_array().unwrap().iter().filter(|offer| names.iter().any(|name| offer["name"] == *name));
        let chosen: Vec<&Value> = taken.map(|offer| &offer["key"]).collect();
        self.outcome_of(&self.call("choose_playlists", json!({"id": id, "chosen": chosen})))
    }

    #[track_caller]
    pub fn outcome_of(&self, id: &Value) -> Value {
        let mut import = self.import_when(id, &["done", "failed", "cancelled"]);
        import["state"]["list"] = import["list"].take();
        import["state"].take()
    }

    #[track_caller]
    pub fn add_to(&self, list: &Value, origin: Value) -> Value {
        let outcome = self.try_add(list, origin);
        assert_eq!(outcome["kind"], "done", "{outcome}");
        outcome
    }

    #[track_caller]
    pub fn add(&self, origin: Value) -> Value {
        self.add_to(&Value::Null, origin)
    }

    #[track_caller]
    pub fn fails_to_add(&self, origin: Value, why: &str) {
        assert_failure(&self.try_add(&Value::Null, origin)["failure"], why);
    }

    pub fn titles(&self, list: &Value) -> Vec<String> {
        field_of(
            &self.call("list_titles", json!({"list": list, "containing": "", "skip": 0}))["entries"],
            "title",
        )
    }

    /// The id of the first song that a search of a list finds.
    pub fn song_id(&self, list: &Value, text: &str) -> Value {
        self.call("list_titles", json!({"list": list, "containing": text, "skip": 0}))["entries"][0]["id"]
            .take()
    }

    pub fn add_folder(&self, list: &Value, folder: &Path) -> Value {
        self.will_pick(folder);
        self.add_to(list, json!({"kind": "folder"}))["list"].take()
    }

    pub fn remove(&self, list: &Value, title: &str) {
        self.call("remove_song", json!({"list": list, "song": self.song_id(list, title)}));
    }

    /// Corrects the first song that a search of a list finds.
    pub fn correct(&self, list: &Value, text: &str, artist: &str, title: &str) {
        let names = json!({"title": title, "artist": artist, "year": ""});
        self.call("correct_song", json!({"copies": [self.song_id(list, text)], "names": names}));
    }

    pub fn ban(&self, list: &Value, text: &str) {
        self.song_store().ban(self.song_id(list, text).as_u64().unwrap() as u32).unwrap();
    }

    pub fn banned(&self) -> Vec<String> {
        field_of(&self.get("song_stats")["banned"], "title")
    }

    #[track_caller]
    pub fn rescan(&self, list: &Value) -> Value {
        self.add_to(list, json!({"kind": "rescan"}))
    }

    /// The titles under Not found on a list's page.
    pub fn missing(&self, list: &Value) -> Vec<String> {
        field_of(&self.call("open_list", json!({"list": list}))["missing"], "title")
    }

    /// Starts a game of one list or pack, and gives how many songs it has.
    pub fn play_only(&self, choice: Value) -> u64 {
        self.call("start_game", json!({"choice": choice, "consent": "given"}));
        self.get("library")["count"].as_u64().unwrap()
    }
}
