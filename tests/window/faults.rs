//! Kills the app while it imports, plays and saves. `cargo xtask faults` does so 200 times.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use hunch_harness::desktop::{Desktop, Hunch, binary};
use hunch_harness::stores::{assert_all_kept, fixture, reference_store};
use hunch_harness::{Process, app, until};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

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
fn work(
    hunch: &Hunch,
    life: u32,
    calls: &AtomicU32,
    confirmed: &mut Saved,
    attempted: &mut Saved,
) -> Option<()> {
    let ask = |command, arguments| {
        calls.fetch_add(1, Ordering::Relaxed);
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
    let (desktop, mut rng) = (Desktop::start(), StdRng::seed_from_u64(8));
    let mut expected = [Saved { volume: 80, ..Saved::default() }; 2];
    for life in 0..=kills {
        let hunch = desktop.launch();
        let found = read(&hunch);
        assert!(expected.contains(&found), "after kill {life}: {found:?}, not one of {expected:?}");
        expected = [found; 2];
        if life < kills {
            let (calls, last_call) = (AtomicU32::new(0), rng.random_range(1..120));
            let [confirmed, attempted] = &mut expected;
            std::thread::scope(|scope| {
                let worker = scope.spawn(|| work(&hunch, life, &calls, confirmed, attempted));
                until("the app has been at work", || {
                    calls.load(Ordering::Relaxed) >= last_call || worker.is_finished()
                });
                hunch.driver.kill();
            });
        }
    }
    let store = rusqlite::Connection::open(desktop.home.path().join("data/hunch.db")).unwrap();
    assert_eq!(store.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");
}

#[test]
#[ignore = "mounts a file system, which takes root or user namespaces"]
fn a_full_disk_and_a_read_only_folder_give_a_message_and_the_games_play() {
    for (spoil, message) in
        [("cat /dev/zero > data/filler", "disk is full"), ("mount -o remount,ro data", "cannot write")]
    {
        let desktop = Desktop::start();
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
                hunch_harness::desktop::binary().display()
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
        hunch.click("#pack-carol-tunes");
        hunch.click("#pass");
        hunch.sees("#round", "ROUND 2");
    }
}

/// The names and sizes of the files in a data folder and among its snapshots.
fn state_of(data: &Path) -> Vec<(std::ffi::OsString, u64)> {
    let folders =
        [data.into(), data.join("snapshots")].map(|folder| std::fs::read_dir(folder).into_iter().flatten());
    let files = folders.into_iter().flatten().flatten();
    files
        .filter_map(|file| {
            Some((file.file_name(), file.metadata().ok().filter(|file| file.is_file())?.len()))
        })
        .collect()
}

/// Kills the app at the first change that it is seen to make to its files, then at the second, and so on,
/// until it gets as far as the snapshot that follows the migration.
fn kill_while_migrating(old_store: &[u8]) {
    let mut desktop = Desktop::start();
    let mut kills_before_the_end = 0;
    for changes in 1.. {
        let dir = tempfile::tempdir().unwrap();
        let data = dir.path().join("data");
        std::fs::create_dir(&data).unwrap();
        std::fs::write(data.join("hunch.db"), old_store).unwrap();
        desktop.set("HUNCH_DATA_DIR", data.to_str().unwrap());
        let (mut state, mut seen) = (state_of(&data), 0);
        let mut process = Process::start(&mut desktop.command(binary()));
        let is_done = |state: &[(std::ffi::OsString, u64)]| {
            state.iter().any(|(name, _)| name.to_string_lossy().contains("routine"))
        };
        while seen < changes && !is_done(&state) {
            assert!(process.0.try_wait().unwrap().is_none(), "the app ended by itself");
            let latest = state_of(&data);
            seen += u32::from(latest != state);
            state = latest;
        }
        process.0.kill().and(process.0.wait()).unwrap();

        let left = std::fs::read(data.join("hunch.db")).unwrap();
        kills_before_the_end += u32::from(left == old_store || data.join("hunch.db-journal").exists());
        let hunch = app::Hunch::in_folder(Arc::new(dir));
        assert_all_kept(old_store, &hunch);
        if is_done(&state) {
            break;
        }
    }
    assert!(kills_before_the_end > 0);
}

#[test]
fn a_kill_while_a_store_is_migrated_costs_nothing() {
    kill_while_migrating(&fixture(1));
}

#[test]
#[ignore = "needs the reference data"]
fn a_kill_while_a_reference_store_is_migrated_costs_nothing() {
    for format in [1, 4] {
        kill_while_migrating(&reference_store(format));
    }
}

#[test]
fn closing_the_window_or_logging_out_leaves_a_snapshot() {
    let desktop = Desktop::start();
    for name in ["Closed", "Logged out"] {
        let hunch = desktop.launch();
        hunch.invoke("create_list", json!({"name": name})).unwrap();
        if name == "Closed" {
            desktop.close_app();
        } else {
            let process = desktop.xdotool(&["getwindowpid", &desktop.window("Hunch")]);
            desktop.command("sh").args(["-c", "kill -s TERM $0", &process]).status().unwrap();
        }
        until(&format!("a snapshot has the list {name:?}"), || {
            let snapshots = hunch_harness::stores::snapshots_in(&desktop.home.path().join("data"));
            let holds_it = |bytes: Vec<u8>| bytes.windows(name.len()).any(|part| part == name.as_bytes());
            snapshots.iter().flat_map(std::fs::read).any(holds_it)
        });
    }
}
