//! A full disk, and a folder that cannot be written to.

use std::fs;
use std::sync::Arc;

use hunch_harness::app::{Hunch, pasted};
use hunch_harness::stand_ins::Server;
use serde_json::json;

use super::{both_games_play, holds, list_names};

fn set_pragma(hunch: &Hunch, setting: &str) {
    hunch.app.store.transact(|db| Ok(db.execute_batch(&format!("PRAGMA {setting}"))?)).unwrap();
}

#[test]
fn games_go_on_with_a_message_when_nothing_can_be_written() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("data"), "a file where the folder should be").unwrap();
    let hunch = Hunch::in_folder(Arc::new(dir));
    assert!(hunch.notices().contains("nothing will be kept") && !hunch.notices().contains("os error"));
    both_games_play(&hunch);

    let hunch = Hunch::offline();
    set_pragma(&hunch, "max_page_count = 1");
    let many: String = (0..5000).map(|song| format!("A - Song {song}\n")).collect();
    hunch.fails_to_add(pasted(&many), "disk is full");
    set_pragma(&hunch, "query_only = ON");
    both_games_play(&hunch);
    assert!(hunch.notices().contains("cannot write"));
}

#[test]
fn a_pack_that_was_never_opened_plays_on_a_full_disk_and_is_saved_once_there_is_room() {
    for (setting, cause) in [("max_page_count = 1", "disk is full"), ("query_only = ON", "cannot write")] {
        let itunes = Server::itunes_with_pack("80s");
        let hunch = Hunch::served_by(&itunes.url());
        hunch.call("create_list", json!({"name": "Before"}));
        set_pragma(&hunch, setting);
        hunch.start_pack("80s");
        assert_ne!(hunch.pass(1), hunch.pass(2));
        assert!(hunch.notices().contains(cause), "{}", hunch.notices());
        assert!(holds(&hunch.backup(), "Before"));

        // The limit was that connection's own, so the file has room again.
        hunch.app.quit();
        assert_eq!(hunch.notices(), "");
        let hunch = hunch.restarted();
        assert_eq!(hunch.get("song_stats")["rounds"], 2);
        assert_eq!(list_names(&hunch), ["Traditional and classical tunes", "Before"]);
    }
}
