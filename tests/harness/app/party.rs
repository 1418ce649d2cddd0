//! Hosting a party.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Hunch, field_of, starting, with};
use crate::eventually;
use crate::phone::Phone;
use crate::stand_ins::Server;

pub fn order(kind: &str, value: Value) -> Value {
    json!({"order": {"kind": kind, "value": value}, "consent": "given"})
}

impl Hunch {
    #[track_caller]
    pub fn order(&self, kind: &str, value: Value) -> Value {
        self.call("order_party", order(kind, value))
    }

    #[track_caller]
    pub fn change_party(&self, kind: &str, value: Value) -> Value {
        self.order("change", json!({"kind": kind, "value": value}))
    }

    pub fn party(&self) -> Value {
        self.get("open_party")["party"].take()
    }

    #[track_caller]
    pub fn party_stage(&self, kind: &str) -> Value {
        eventually(|| match self.party() {
            party if party["stage"]["kind"] == kind => Ok(party),
            party if party["stage"]["kind"] == "countIn" => {
                let _ =
                    self.try_call("order_party", order("direct", json!([party["moment"], {"kind": "next"}])));
                Err("the count-in has only just been skipped".into())
            }
            party => Err(format!("the party is not {kind}: {party}")),
        })
    }

    #[track_caller]
    pub fn start_party(&self) -> Value {
        self.order("start", Value::Null);
        self.party_stage("asking")
    }

    #[track_caller]
    pub fn direct(&self, action: Value) -> Value {
        self.order("direct", json!([self.party()["moment"], action]))
    }

    #[track_caller]
    pub fn next_round(&self) {
        // On a slow machine the countdown may have run out already.
        let _ =
            self.try_call("order_party", order("direct", json!([self.party()["moment"], {"kind": "next"}])));
    }

    pub fn scores(&self) -> Vec<(String, u64)> {
        let party = self.party();
        let points =
            party["members"].as_array().unwrap().iter().map(|member| member["points"].as_u64().unwrap());
        field_of(&party["members"], "name").into_iter().zip(points).collect()
    }

    /// Lets in whoever is knocking, and gives their number.
    pub fn admit(&self) -> Value {
        let number = eventually(|| {
            Some(self.get("open_party")["knocks"][0]["number"].clone())
                .filter(Value::is_number)
                .ok_or("nobody knocks".into())
        });
        self.order("admit", json!([number, true]));
        number
    }

    pub fn win_round_as(&self, player: u32) {
        let moment = self.party_stage("asking")["moment"].take();
        self.order("play", json!([moment, player, {"kind": "buzz"}]));
        self.direct(json!({"kind": "mark", "value": true}));
    }
}

/// In the lobby of a party whose one song is Vogue, and which has no wagers.
pub fn in_the_lobby() -> (Hunch, Server) {
    let (hunch, itunes) = with("vogue");
    hunch.set_songs("isParty", json!(true));
    assert_eq!(hunch.call("start_game", starting("chosen")), "party");
    hunch.change_party("final", json!(false));
    (hunch, itunes)
}

pub struct Room {
    pub host: Hunch,
    pub address: String,
    pub code: String,
    _itunes: Server,
}

impl Room {
    pub fn open(way: &str) -> Self {
        let (host, _itunes) = in_the_lobby();
        let (address, code) = invite(&host, Value::Null);
        host.change_party("way", json!(way));
        Self { host, address, code, _itunes }
    }

    pub fn phone(&self, who: &str) -> Phone {
        Phone::connect(&self.address, &self.code, who, Duration::ZERO)
    }

    pub fn guest(&self, name: &str) -> Phone {
        self.phone(name).join(name)
    }

    /// Who has any points.
    pub fn scorers(&self) -> Vec<String> {
        self.host.scores().into_iter().filter(|&(_, points)| points > 0).map(|(name, _)| name).collect()
    }
}

pub fn invite(host: &Hunch, adapter: Value) -> (String, String) {
    let invitation = host.order("invite", adapter)["invitation"].take();
    let text = |name: &str| invitation[name].as_str().unwrap().to_owned();
    (text("address"), text("code"))
}
