//! Figures from the real window, for `cargo xtask bench window`.

use std::path::Path;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use hunch_harness::desktop::{Desktop, Hunch, binary, open_room, round, with_songs};
use hunch_harness::phone::Phone;
use hunch_harness::until;
use serde_json::json;

fn main() {
    if std::env::args().any(|argument| argument == "party") {
        return party_of_twenty_over_two_hundred_rounds();
    }
    if std::env::args().any(|argument| argument == "sound") {
        return sound_starts_at_once_and_snippets_are_exact();
    }
    start_and_idle_beside_an_empty_window();
    if std::env::args().any(|argument| argument == "start") {
        return;
    }
    sound_starts_at_once_and_snippets_are_exact();
    memory_over_a_thousand_rounds();
    party_of_twenty_over_two_hundred_rounds();
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The app's process, then the web view's.
fn processes(hunch: &Hunch) -> Vec<String> {
    let mut found = vec![hunch.driver.0.id().to_string()];
    let mut at = 0;
    while let Some(pid) = found.get(at).cloned() {
        for task in std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten() {
            found.extend(
                std::fs::read_to_string(task.path().join("children"))
                    .unwrap_or_default()
                    .split_whitespace()
                    .map(str::to_owned),
            );
        }
        at += 1;
    }
    found.split_off(1)
}

/// Proportional set size, in MB.
fn memory(pids: &[String]) -> f64 {
    let pss = |pid| {
        std::fs::read_to_string(format!("/proc/{pid}/smaps_rollup"))
            .ok()?
            .lines()
            .find_map(|line| line.strip_prefix("Pss:")?.trim_end_matches("kB").trim().parse::<f64>().ok())
    };
    pids.iter().filter_map(pss).sum::<f64>() / 1000.0
}

/// In ticks of 10 ms.
fn cpu(pids: &[String]) -> u64 {
    let ticks = |stat: String| {
        stat.rsplit_once(") ")
            .unwrap()
            .1
            .split(' ')
            .skip(11)
            .take(2)
            .map(|field| field.parse::<u64>().unwrap())
            .sum::<u64>()
    };
    pids.iter().filter_map(|pid| std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()).map(ticks).sum()
}

fn start(desktop: &Desktop, binary: &Path) -> (Hunch, f64) {
    let began = Instant::now();
    let hunch = desktop.launch_binary(binary);
    while hunch.texts("#find").is_empty() {}
    (hunch, 1000.0 * began.elapsed().as_secs_f64())
}

fn start_and_idle_beside_an_empty_window() {
    let (desktop, binaries) =
        (Desktop::start(), [binary(), binary().with_file_name("examples/empty-window")]);
    let times: Vec<[f64; 2]> =
        (0..21).map(|_| [0, 1].map(|which| start(&desktop, &binaries[which]).1)).collect();
    for (which, name) in ["Hunch", "Empty window"].into_iter().enumerate() {
        let (hunch, _) = start(&desktop, &binaries[which]);
        // The web view tidies up for some seconds after a page has loaded.
        std::thread::sleep(Duration::from_secs(15));
        let pids = processes(&hunch);
        let before = cpu(&pids);
        std::thread::sleep(Duration::from_secs(10));
        let (time, busy) =
            (median(times.iter().map(|pair| pair[which]).collect()), 10 * (cpu(&pids) - before));
        println!(
            "{name}: takes input after {time:.0} ms, idles in {:.0} MB, and uses {busy} ms of CPU in 10 s",
            memory(&pids)
        );
    }
}

fn sound_starts_at_once_and_snippets_are_exact() {
    let (hunch, desktop, _itunes) = with_songs("snippets");
    hunch.click("#play");
    let (mut delays, mut lengths) = (Vec::new(), Vec::new());
    for _ in 0..15 {
        hunch.click("#pass");
        // The music plays on through the answer, and a start can only be timed from silence.
        hunch.click("#hold");
        desktop.hears();
        hunch.click("#pause");
        desktop.hears_silence();
        let number = desktop.sounds().len();
        let pressed = hunch
            .js("document.querySelector('#next').click(); return Date.now()", json!([]))
            .as_f64()
            .unwrap();
        until("the next one has played", || desktop.sounds().len() > number && desktop.listen().is_none());
        let (began, length) = desktop.sounds()[number];
        delays.push(
            1000.0 * (SystemTime::now() - began.elapsed()).duration_since(UNIX_EPOCH).unwrap().as_secs_f64()
                - pressed,
        );
        lengths.push(length);
    }
    let slowest = delays.iter().copied().fold(0.0, f64::max);
    println!("Sound is recorded {:.0} ms after a round starts, {slowest:.0} ms at worst", median(delays));
    println!(
        "A 1-second snippet records as {} to {} ms",
        lengths.iter().min().unwrap(),
        lengths.iter().max().unwrap()
    );
}

fn memory_over_a_thousand_rounds() {
    let (hunch, desktop, _itunes) = with_songs("classic");
    hunch.click("#play");
    // The page plays by itself, so that thousands of the driver's scripts are no part of the figure.
    let play_until = "const timer = setInterval(() => {
        const isThere = document.querySelector('#round')?.textContent.includes(` ${arguments[0]} `);
        if (isThere) clearInterval(timer);
        else document.querySelector('#next:not([hidden]), #pass:enabled')?.click();
    }, 20)";
    for number in [20, 500, 1000] {
        hunch.js(play_until, json!([number]));
        while !hunch.text("#round").contains(&format!(" {number} ")) {
            std::thread::sleep(Duration::from_secs(2));
        }
        round(&hunch, &desktop, number);
        std::thread::sleep(Duration::from_secs(10));
        let pids = processes(&hunch);
        let (all, own) = (memory(&pids), memory(&pids[..1]));
        println!("After {number} rounds: {all:.0} MB, of which the app's own process has {own:.0}");
    }
}

fn party_of_twenty_over_two_hundred_rounds() {
    let (hunch, desktop, _itunes) = with_songs("party");
    let (address, code) = open_room(&hunch);
    let order = |order| hunch.invoke("order_party", json!({"order": order, "consent": "given"})).unwrap();
    order(json!({"kind": "change", "value": {"kind": "rounds", "value": 200}}));
    order(json!({"kind": "change", "value": {"kind": "final", "value": false}}));
    // In the recording, a chime would count as a break in the song.
    hunch.invoke("change_song_settings", json!({"change": {"kind": "chimes", "value": false}})).unwrap();
    let join = |number| format!("Guest {number}.");
    let guests: Vec<Phone> = (1..=20)
        .map(join)
        .map(|name| Phone::connect(&address, &code, &name, Duration::ZERO).join(&name))
        .collect();
    hunch.click("#start");
    let (mut delays, mut breaks) = (Vec::new(), 0);
    for round in 1..=200 {
        until("the count-in is over or has been skipped", || {
            let party = hunch.invoke("open_party", json!({})).unwrap()["party"].take();
            if party["stage"]["kind"] == "countIn" {
                order(json!({"kind": "direct", "value": [party["moment"], {"kind": "next"}]}));
            }
            party["stage"]["kind"] == "asking"
        });
        for guest in &guests {
            guest.view("choose");
            guest.forget_frames();
        }
        desktop.hears();
        let sounds = desktop.sounds().len();
        // All answer within a fifth of a second, which is closer together than people do.
        let answer = |(at, guest): (usize, &Phone)| {
            std::thread::sleep(Duration::from_millis(10));
            guest.play(json!({"kind": "answer", "value": {"kind": "choice", "value": at % 4}}), 0.0);
            Instant::now()
        };
        let sent: Vec<Instant> = guests.iter().enumerate().map(answer).collect();
        for (guest, sent) in guests.iter().zip(sent) {
            guest.view("result");
            let (arrived, _) =
                guest.frames().into_iter().find(|(_, frame)| frame["receipt"]["count"] == round + 1).unwrap();
            delays.push(1000.0 * (arrived - sent).as_secs_f64());
        }
        desktop.hears();
        breaks += desktop.sounds().len() - sounds;
        if [20, 100, 200].contains(&round) {
            let pids = processes(&hunch);
            println!(
                "After {round} rounds: {:.0} MB, of which the app's own process has {:.0}",
                memory(&pids),
                memory(&pids[..1])
            );
        }
        order(json!({"kind": "direct", "value": [guests[0].view("result")["moment"], {"kind": "next"}]}));
    }
    delays.sort_by(f64::total_cmp);
    let [half, most, all] =
        [0.5, 0.99, 1.0].map(|share| delays[((delays.len() - 1) as f64 * share) as usize]);
    println!("Answers are acknowledged in {half:.1} ms, 99% within {most:.1}, and all within {all:.1}");
    println!("The sound broke {breaks} times");
}
