//! Figures for `cargo xtask bench library`.

use std::time::Instant;

use hunch_harness::app::{Hunch, pasted};
use hunch_harness::audio::tagged_tone;
use lofty::config::WriteOptions;
use lofty::prelude::*;
use serde_json::json;

fn main() {
    scanning();
    one_file_among_many_that_have_gone();
    a_large_store();
    searching_a_hundred_thousand_songs();
    moves_during_snapshots();
    #[cfg(target_os = "linux")]
    a_round_from_a_server();
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    1000.0 * start.elapsed().as_secs_f64()
}

fn median(mut measure: impl FnMut() -> f64) -> f64 {
    let mut times: Vec<f64> = (0..11).map(|_| measure()).collect();
    times.sort_by(f64::total_cmp);
    times[5]
}

fn scanning() {
    let music = tempfile::tempdir().unwrap();
    let formats = ["mp3", "m4a", "flac", "ogg"];
    let originals = formats.map(|format| music.path().join(format!("original.{format}")));
    originals.iter().for_each(|path| tagged_tone(path, 440, "Artist", "Title"));
    let library = music.path().join("library");
    let paths: Vec<_> = (0..10_000)
        .map(|song| library.join(format!("Artist {}/Album/{song}.{}", song / 10, formats[song % 4])))
        .collect();
    for (song, path) in paths.iter().enumerate() {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::copy(&originals[song % 4], path).unwrap();
        let mut file = lofty::read_from_path(path).unwrap();
        let tag = file.primary_tag_mut().unwrap();
        tag.set_title(format!("Song number {song}"));
        tag.set_artist(format!("Artist {}", song / 10));
        tag.save_to_path(path, WriteOptions::default()).unwrap();
    }

    let bare =
        median(|| milliseconds(|| paths.iter().for_each(|path| drop(lofty::read_from_path(path).unwrap()))));
    let mut hunch = Hunch::offline();
    let scan = median(|| {
        hunch = Hunch::offline();
        hunch.will_pick(&library);
        milliseconds(|| assert_eq!(hunch.add(json!({"kind": "folder"}))["total"], 10_000))
    });
    let rescan = median(|| milliseconds(|| drop(hunch.add_to(&json!(2), json!({"kind": "rescan"})))));
    println!(
        "10,000 files: lofty alone {bare:.0} ms, scanned and stored {scan:.0} ms, rescanned {rescan:.0} ms"
    );
}

fn one_file_among_many_that_have_gone() {
    let hunch = Hunch::offline();
    tagged_tone(&hunch.path("picked/kept.mp3"), 440, "Artist", "Title");
    let gone: Vec<_> =
        (0..2000).map(|song| hunch.path(&format!("picked/Artist - Song {song}.wav"))).collect();
    let sound = hunch_harness::audio::encoded("a.wav", "sine=d=11:r=8000", &[]);
    for path in &gone {
        std::fs::write(path, &sound).unwrap();
        hunch.will_pick(path);
    }
    hunch.add(json!({"kind": "files"}));
    gone.iter().for_each(|path| std::fs::remove_file(path).unwrap());
    let mut count = 0;
    let time = median(|| {
        // It has the same sound as all that have gone, which is the most work.
        count += 1;
        hunch.will_pick_file(&format!("New {count}.wav"), &sound);
        milliseconds(|| drop(hunch.add(json!({"kind": "files"}))))
    });
    println!("One file, when 2,000 picked files have gone: {time:.0} ms");
}

fn searching_a_hundred_thousand_songs() {
    let hunch = Hunch::offline();
    let row = |song: u32| {
        let (album, artist) = (song / 10, song / 20);
        format!(
            "Song number {song},The Artist {artist},An Album {album},{},Genre {}\n",
            1960 + album % 60,
            artist % 40
        )
    };
    hunch.add(pasted(&format!(
        "Title,Artist,Album,Year,Genre\n{}",
        (0..100_000).map(row).collect::<String>()
    )));
    let time = |what: &str, command, arguments: serde_json::Value| {
        println!(
            "{what}: {:.1} ms",
            median(|| milliseconds(|| drop(hunch.call(command, arguments.clone()))))
        );
    };
    time("A search that finds nothing", "list_titles", json!({"containing": "artist nowhere", "skip": 0}));
    time(
        "One album's songs",
        "list_titles",
        json!({"containing": "", "within": [{"facet": "album", "name": "An Album 9999", "artist": "The Artist 4999"}], "skip": 0}),
    );
    for by in ["artist", "album", "genre", "decade"] {
        time(&format!("Grouping by {by}"), "list_groups", json!({"containing": "", "by": by, "skip": 0}));
    }
    time("Counting a game's songs", "library", json!({}));
    hunch.set_songs("filter", json!({"decade": 1980, "genre": "Genre 7", "artist": "artist 1"}));
    time("The same with three filters", "library", json!({}));
    time("Counting what is ready", "list_readiness", json!({"list": 2}));
    time("Opening the options", "filter_choices", json!({}));
}

#[cfg(target_os = "linux")]
fn a_round_from_a_server() {
    use hunch_harness::supysonic::{PASSWORD, Supysonic, USER};

    for format in ["mp3", "flac", "opus"] {
        let hunch = Hunch::offline();
        hunch_harness::audio::encode(
            &hunch.path(&format!("music/A - Song.{format}")),
            "anoisesrc=d=240:c=pink",
            &["-ac", "2"],
        );
        let server = Supysonic::serve(&hunch.path("music"));
        let credentials = json!({"address": server.address(), "user": USER, "password": PASSWORD});
        let account = hunch.call("sign_in", json!({"credentials": credentials, "consent": "given"}));
        hunch.choose_offers(
            &hunch.queue(&json!(null), json!({"kind": "server", "account": account})),
            &["All of 127.0.0.1"],
        );
        println!("A four-minute {format} from Supysonic: first round {:.0} ms", first_round(&hunch));
    }
}

fn first_round(hunch: &Hunch) -> f64 {
    median(|| {
        // The game before is still loading its second song.
        std::thread::sleep(std::time::Duration::from_millis(600));
        milliseconds(|| {
            hunch.start_game();
            while hunch.get("open_game")["game"]["stage"]["kind"] != "guessing" {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        })
    })
}

fn a_large_store() {
    for size in [100, 10_000, 100_000] {
        let hunch = Hunch::offline();
        let file = hunch.path("song.m4a");
        std::fs::write(&file, hunch_harness::stand_ins::preview(0)).unwrap();
        let table: String =
            (0..size).map(|song| format!("Song {song},Artist {},{}\n", song / 10, file.display())).collect();
        let import = milliseconds(|| drop(hunch.add(pasted(&format!("Title,Artist,File\n{table}")))));
        let start = median(|| {
            // The app is kept until the timing ends, because closing it is no part of starting it.
            let mut started = None;
            milliseconds(|| drop(started.insert(Hunch::in_folder(hunch.dir.clone())).get("library")))
        });
        let open = median(|| {
            milliseconds(|| drop((hunch.call("open_list", json!({"list": 2})), hunch.titles(&json!(2)))))
        });
        let play = first_round(&hunch);
        println!(
            "{size} songs: import {import:.0} ms, start-up {start:.2} ms, opening the list {open:.2} ms, first round {play:.1} ms"
        );
    }
}

fn moves_during_snapshots() {
    let hunch = Hunch::offline();
    hunch.add(pasted(
        &(0..100_000).map(|song| format!("Artist {} - Song {song}\n", song / 10)).collect::<String>(),
    ));
    let snapshot = milliseconds(|| hunch.app.store.snapshot_changes());
    println!("A snapshot of 100,000 songs: {snapshot:.0} ms");
    let slowest_of_200 = || {
        let save = |volume: u32| {
            // Quicker than any player, and slow enough that a copy can finish between two.
            std::thread::sleep(std::time::Duration::from_millis(100));
            milliseconds(|| hunch.set_songs("volume", json!(volume % 2)))
        };
        (0..200).map(save).fold(0.0, f64::max)
    };
    let alone = slowest_of_200();
    let beside = std::thread::scope(|scope| {
        let saving = scope.spawn(slowest_of_200);
        while !saving.is_finished() {
            hunch.app.store.snapshot_changes();
        }
        saving.join().unwrap()
    });
    println!(
        "The slowest of 200 saved moves: {alone:.0} ms alone, {beside:.0} ms while snapshots are taken without a pause"
    );
}
