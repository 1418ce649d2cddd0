//! Playing a solo game.

use serde_json::{Value, json};

use super::{Hunch, search, starting};
use crate::eventually;
use crate::stand_ins::Server;

impl Hunch {
    /// Waits until the game is at a stage.
    #[track_caller]
    pub fn stage(&self, kind: &str) -> Value {
        eventually(|| {
            let screen = self.get("open_game");
            let complaint = format!("the game is not {kind}: {}", screen["ending"]);
            Some(screen).filter(|screen| screen["game"]["stage"]["kind"] == kind).ok_or(complaint)
        })
    }

    #[track_caller]
    pub fn act(&self, round: u32, kind: &str) -> Value {
        self.call("act", json!({"round": round, "intent": {"kind": kind}}))
    }

    pub fn start_game(&self) {
        self.call("start_game", starting("chosen"));
    }

    pub fn start_daily(&self) {
        self.call("start_game", starting("daily"));
    }

    /// Makes a pack the only bundled music that is chosen.
    pub fn choose_pack(&self, name: &str) {
        self.call("choose_pack", json!({"pack": "hits", "chosen": false}));
        self.call("choose_pack", json!({"pack": name, "chosen": true}));
    }

    /// Chooses the tunes in place of the default music.
    pub fn with_tunes(self) -> Self {
        self.call("choose_pack", json!({"pack": "hits", "chosen": false}));
        self.call("choose_list", json!({"list": 1, "chosen": true}));
        self
    }

    pub fn start_pack(&self, name: &str) {
        self.call("start_game", json!({"choice": {"pack": name}, "consent": "given"}));
    }

    /// Passes a round, and returns its title.
    pub fn pass(&self, round: u32) -> String {
        self.stage("guessing");
        let title = self.act(round, "pass")["game"]["stage"]["answer"]["title"].as_str().unwrap().into();
        // On a slow machine the countdown may have run out already.
        let _ = self.try_call("act", json!({"round": round, "intent": {"kind": "next"}}));
        title
    }
}

pub fn with(term: &str) -> (Hunch, Server) {
    let itunes = Server::itunes();
    let hunch = Hunch::served_by(&itunes.url());
    hunch.add(search(term));
    (hunch, itunes)
}

pub fn guess(round: u32, text: &str) -> Value {
    json!({"round": round, "intent": {"kind": "guess", "value": text}})
}
