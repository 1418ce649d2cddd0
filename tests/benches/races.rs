//! The party's figures in docs/performance.md, for `cargo xtask bench window`.

use std::time::{Duration, Instant};

use hunch_harness::app::Room;
use hunch_harness::phone::Phone;
use serde_json::json;

fn main() {
    const RACES: usize = 20;
    let room = Room::open("buzzAndSay");
    room.host.change_party("rounds", json!(2 * RACES));
    let near = room.guest("Near").synced();
    let far =
        Phone::connect(&room.address, &room.code, "Far", Duration::from_millis(150)).join("Far").synced();
    room.host.start_party();
    for (first, second, name) in [(&far, &near, "the slow link"), (&near, &far, "the quick link")] {
        let mut won = 0;
        for _ in 0..RACES {
            let moment = room.host.party_stage("asking")["moment"].take();
            for phone in [first, second] {
                phone.latest(|frame| frame["view"]["moment"] == moment);
            }
            let start = Instant::now();
            first.play(json!({"kind": "buzz"}), 0.0);
            std::thread::sleep(Duration::from_millis(50).saturating_sub(start.elapsed()));
            second.play(json!({"kind": "buzz"}), 0.0);
            let frame = first.latest(|frame| frame["view"]["stage"]["kind"] != "buzz");
            won += usize::from(frame["view"]["stage"]["kind"] == "speak");
            room.host.direct(json!({"kind": "mark", "value": true}));
            room.host.next_round();
        }
        println!(
            "With 150 ms each way on one link, a buzz 50 ms earlier on {name} won {won} of {RACES} races"
        );
    }
}
