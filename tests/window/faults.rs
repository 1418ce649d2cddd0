//! Kills the app while it imports, plays and saves. `cargo xtask faults` does so 200 times.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::desktop::{Desktop, Hunch};

const BATCH: u64 = 2000;

/// What the app has said it did. It may also have done the one thing that it was killed in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Saved {
    imports: u64,
    rounds: u64,
    volume: u64,
}

fn read(hunch: &Hunch) -> Saved {
    let ask = |command| hunch.invoke(command, json!({})).unwrap();
    assert_eq!(ask("notices")["notices"], json!([]));
    let songs: Vec<u64> = ask("library")["lists"].as_array().unwrap()[1..]
        .iter()
        .map(|list| list["songs"].as_u64().unwrap())
        .collect();
    assert!(
        songs.iter().all(|&songs| songs == 0 || songs == BATCH),
        "an import is all or nothing: {songs:?}"
    );
    let volume = ask("song_settings")["volume"].as_u64().unwrap();
    Saved {
        imports: songs.iter().sum::<u64>() / BATCH,
        rounds: ask("song_stats")["rounds"].as_u64().unwrap(),
        volume,
    }
}

/// Works until the app is gone. `attempted` runs one step ahead of `confirmed`.
fn work(hunch: &Hunch, life: u32, confirmed: &mut Saved, attempted: &mut Saved) -> Option<()> {
    let ask = |command, arguments| {
        hunch.invoke(command, arguments).ok().filter(|reply| reply.get("error").is_none())
    };
    let text: String = (0..BATCH).map(|song| format!("Artist - Song {song}\n")).collect();
    for step in 0.. {
        let list = ask("create_list", json!({"name": format!("{life} {step}")}))?;
        attempted.imports += 1;
        ask("add_songs", json!({"list": list, "origin": {"kind": "pasted", "text": text}}))?;
        while ask("open_adding", json!({}))?["imports"]["imports"][0]["state"]["kind"] != "done" {}
        *confirmed = *attempted;

        attempted.volume = (attempted.volume + 1) % 100;
        ask("change_song_settings", json!({"change": {"kind": "volume", "value": attempted.volume}}))?;
        *confirmed = *attempted;

        ask("choose_list", json!({"list": list, "chosen": false}))?;
        ask("choose_list", json!({"list": 1, "chosen": true}))?;
        ask("start_game", json!({"choice": "chosen", "consent": "given"}))?;
        while ask("open_game", json!({}))?["game"]["stage"]["kind"] != "guessing" {}
        attempted.rounds += 1;
        ask("act", json!({"round": 1, "intent": {"kind": "pass"}}))?;
        *confirmed = *attempted;
    }
    None
}

#[test]
fn a_kill_at_any_moment_costs_nothing_that_was_confirmed() {
    let kills = std::env::var("HUNCH_TEST_KILLS").map_or(4, |kills| kills.parse().unwrap());
    let (desktop, mut rng) = (Desktop::new(), StdRng::seed_from_u64(8));
    let mut expected = [Saved { volume: 80, ..Saved::default() }; 2];
    for life in 0..=kills {
        let hunch = desktop.launch();
        let found = read(&hunch);
        assert!(expected.contains(&found), "after kill {life}: {found:?}, not one of {expected:?}");
        expected = [found; 2];
        if life < kills {
            let delay = Duration::from_millis(rng.random_range(0..900));
            let [confirmed, attempted] = &mut expected;
            std::thread::scope(|scope| {
                scope.spawn(|| work(&hunch, life, confirmed, attempted));
                std::thread::sleep(delay);
                hunch.driver.kill();
            });
        }
    }
    println!("{kills} kills, with {:?} saved", expected[0]);
    let store = rusqlite::Connection::open(desktop.home.path().join("data/hunch.db")).unwrap();
    assert_eq!(store.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");
}

#[test]
#[ignore = "mounts a file system, which takes root or user namespaces"]
fn a_full_disk_and_a_read_only_folder_give_a_message_and_the_games_play() {
    for (spoil, message) in
        [("cat /dev/zero > data/filler", "disk is full"), ("mount -o remount,ro data", "cannot write")]
    {
        let desktop = Desktop::new();
        let hunch = desktop.launch();
        hunch.invoke("create_list", json!({"name": "Kept"})).unwrap();
        drop(hunch);
        let mount = format!(
            "mv data saved; mkdir data; mount -t tmpfs -o size=1m none data; cp saved/hunch.db data; {spoil}"
        );
        let launcher = desktop.file(
            "launcher",
            format!(
                "#!/bin/sh\nexec unshare -rm sh -c '{mount}; exec {}'",
                crate::desktop::binary().display()
            ),
        );
        std::fs::set_permissions(&launcher, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();

        let hunch = desktop.launch_binary(&launcher);
        hunch.sees("#tray", message);
        hunch.click("[aria-label=Dismiss]");
        hunch.click("=Solve");
        hunch.type_in(".draft", "crane");
        hunch.click("#colours-done");
        hunch.click("#choose-best");
        hunch.sees("#best-guess", "Best guess");
        hunch.click("=Songs");
        hunch.sees("#packs", "Kept");
        hunch.click("#play");
        hunch.click("#pass");
        hunch.sees("#round", "ROUND 2");
    }
}
