//! When snapshots are taken, and which are kept.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use hunch_harness::app::{Hunch, assert_failure};
use hunch_harness::stores::{fixture, snapshots_in};
use hunch_harness::until;
use jiff::SignedDuration;
use serde_json::json;

use super::{assert_whole, holds, list_names, restore};

/// Why each snapshot was taken, oldest first.
fn reasons(hunch: &Hunch) -> Vec<String> {
    let reason =
        |path: &PathBuf| path.file_name().unwrap().to_str().unwrap().split('_').nth(1).unwrap().into();
    snapshots_in(&hunch.path("data")).iter().map(reason).collect()
}

fn is_in_a_snapshot(hunch: &Hunch, text: &str) -> bool {
    snapshots_in(&hunch.path("data")).iter().flat_map(fs::read).any(|bytes| holds(&bytes, text))
}

/// The app, once it has taken the snapshot of its start.
fn settled(hunch: Hunch) -> Hunch {
    until("the first snapshot is taken", || reasons(&hunch).last().is_some_and(|reason| reason == "routine"));
    hunch.app.store.snapshot_changes();
    hunch
}

#[test]
fn a_change_is_in_a_snapshot_within_ten_minutes_whichever_way_the_clock_goes() {
    let hunch = settled(Hunch::offline());
    for (name, minutes) in [("Ahead", 9), ("Behind", -600)] {
        hunch.call("create_list", json!({"name": name}));
        hunch.app.store.snapshot_if_due();
        assert!(!is_in_a_snapshot(&hunch, name));
        hunch.host.let_pass(SignedDuration::from_mins(minutes));
        until("the change is in a snapshot", || is_in_a_snapshot(&hunch, name));
    }
}

#[test]
fn one_is_taken_on_being_suspended_on_quitting_and_after_a_kill() {
    let hunch = settled(Hunch::offline());
    hunch.call("create_list", json!({"name": "Killed"}));
    let hunch = hunch.restarted();
    until("the next start takes one", || is_in_a_snapshot(&hunch, "Killed"));
    hunch.call("create_list", json!({"name": "Suspended"}));
    hunch.app.suspend();
    until("suspending takes one", || is_in_a_snapshot(&hunch, "Suspended"));
    // The first look at Songs fills the default music's list.
    hunch.get("library");
    hunch.call("create_list", json!({"name": "Quitting"}));
    hunch.app.quit();
    assert!(is_in_a_snapshot(&hunch, "Quitting"));

    let before = snapshots_in(&hunch.path("data"));
    hunch.get("library");
    hunch.app.quit();
    assert_eq!(snapshots_in(&hunch.path("data")), before, "nothing has changed");
}

#[test]
fn rotation_keeps_three_and_spares_those_from_before_a_migration_or_a_restore() {
    let hunch = settled(Hunch::opening(&fixture(1)));
    let before_migration = fs::read(&snapshots_in(&hunch.path("data"))[0]).unwrap();
    assert_eq!(before_migration[60..64], [0, 0, 0, 1], "it is still of format 1");
    assert_whole(&Hunch::opening(&before_migration));
    restore(&hunch, &fixture(4)).unwrap();
    for volume in 1..10 {
        hunch.set_songs("volume", json!(volume));
        hunch.app.store.snapshot_changes();
    }
    assert_eq!(reasons(&hunch), ["before-migration", "before-restore", "routine", "routine", "routine"]);
}

#[test]
fn a_snapshot_that_fails_replaces_nothing_and_is_tried_again() {
    let hunch = settled(Hunch::offline());
    let (folder, moved) = (hunch.path("data/snapshots"), hunch.path("moved"));
    let before = snapshots_in(&hunch.path("data"));
    hunch.call("create_list", json!({"name": "Later"}));
    fs::rename(&folder, &moved).unwrap();
    fs::write(&folder, "a file where the folder should be").unwrap();
    hunch.app.store.snapshot_changes();
    assert_failure(&restore(&hunch, &fixture(4)).unwrap_err(), "Nothing was restored");
    assert_eq!(list_names(&hunch), ["Traditional and classical tunes", "Later"]);

    fs::remove_file(&folder).unwrap();
    fs::rename(&moved, &folder).unwrap();
    assert_eq!(snapshots_in(&hunch.path("data")), before);
    hunch.app.quit();
    assert!(is_in_a_snapshot(&hunch, "Later"));
}

/// The snapshot is held up in the middle, and a move is saved meanwhile.
#[test]
fn a_move_does_not_wait_for_a_snapshot() {
    use std::sync::Barrier;

    use hunch_app_base::{DataFolder, Notices, Updates};
    use hunch_store::{Store, Upkeep};

    static MIDWAY: Barrier = Barrier::new(2);
    let upkeep = Upkeep {
        remove_secrets: |_| {
            MIDWAY.wait();
            MIDWAY.wait();
            Ok(())
        },
        ..hunch_app_songs::UPKEEP
    };
    let (dir, host) =
        (tempfile::tempdir().unwrap(), hunch_harness::host::FakeHost::on(hunch_harness::app::FIRST_DAY));
    let notices = Arc::new(Notices::new(Updates::new(drop)));
    let store = Store::open(DataFolder::new(dir.path().into()), Arc::new(host), notices, upkeep);
    std::thread::scope(|scope| {
        scope.spawn(|| store.snapshot_changes());
        MIDWAY.wait();
        let write = scope.spawn(|| store.execute("INSERT INTO answers VALUES (1, 'crane', 1)", ()).unwrap());
        until("the write is done", || write.is_finished());
        MIDWAY.wait();
    });
    assert_eq!(snapshots_in(dir.path()).len(), 1);
}
