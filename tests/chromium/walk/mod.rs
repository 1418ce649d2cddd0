//! A seeded random walk over the real page, by a careless player on a phone.
//!
//! After every step it asserts that nothing confirmed is lost, that a double tap did what one tap
//! does, that the tap got a visible answer, and that no control moved by itself. It finds a screen's controls
//! by itself. A new screen needs only [`TYPED`] to know what goes in its fields, and ledger.rs to know what it stores.
//!
//! `cargo xtask walk` takes a long one. The seed decides the choices, but not the machine's timing. An even
//! seed begins with Timeline chosen.

mod ledger;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

use hunch_harness::app::{DatedSongs, FIRST_DAY, Hunch, search};
use hunch_harness::page::ENTER;
use hunch_harness::stand_ins::{Server, results};
use hunch_harness::{block_on, eventually, until};
use jiff::ToSpan;
use ledger::Ledger;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use wiremock::{Request, ResponseTemplate};

use super::Chromium;
use super::touch::PHONE;

/// What may be typed in a field, by its id. Any other field gets one of the last line's words.
const TYPED: [(&str, &[&str]); 7] = [
    ("term", &["madonna", "circle", "satisfaction", "nobody"]),
    ("guess", &["vogue", "like a prayer", "wrong", "pass", "exit"]),
    ("list-name", &["Party", "Road trip", "My songs"]),
    ("pasted", &["Madonna - Vogue", "Elton John - Circle of Life", "?"]),
    ("by-artist", &["madonna", "nobody"]),
    ("grid", &[":green_square::green_square::green_square::green_square::green_square:", "none"]),
    ("", &["crane", "moist", "gland", "zzzzz", "e"]),
];

/// Calls that may be made any number of times, because they change nothing or a second changes no more.
const READING: &str = "catalogue languages notices about licences wordle_settings song_settings song_copies word_source meaning open_board \
    stop_search all_words open_review wordle_stats past_answers song_stats library open_list list_titles list_groups \
    open_adding open_game leave_game suggest_titles dismiss_import last_screen remember_screen set_hidden \
    open_party leave_party filter_choices list_readiness copies_of_song removed_songs";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Tap,
    DoubleTap,
    /// Taps, and goes to the other game without waiting.
    TapAndLeave,
    Back,
    Reload,
    ChangeDay,
    ChangeSpeed,
}

const STEPS: [(Step, u32); 7] = [
    (Step::Tap, 35),
    (Step::DoubleTap, 45),
    (Step::TapAndLeave, 6),
    (Step::Back, 4),
    (Step::Reload, 3),
    (Step::ChangeDay, 2),
    (Step::ChangeSpeed, 5),
];

/// A control that has not been tried weighs 1.
const MAIN_BUTTON_WEIGHT: f64 = 12.0;

struct Walk {
    phone: Chromium,
    hunch: Hunch,
    rng: StdRng,
    ledger: Ledger,
    /// How iTunes answers a search: 0 at once, 1 slowly, 2 slowly and with an error.
    service: Arc<AtomicU8>,
    day: i64,
    /// How often each control has been chosen. The walk prefers those that it has seldom tried.
    tried: HashMap<String, u32>,
    screens: BTreeSet<String>,
}

impl Walk {
    fn new(itunes: &Server, seed: u64) -> Self {
        let hunch = Hunch::served_by(&itunes.url());
        hunch.add(search("madonna"));
        // Timeline needs songs with years, and lies too deep in the options for a walk to choose it often.
        if seed.is_multiple_of(2) {
            DatedSongs::in_library_of(&hunch, 12);
            hunch.set_songs("mode", json!("timeline"));
        }
        let service = Arc::new(AtomicU8::new(0));
        let (state, rows) = (service.clone(), [3, 4].map(|song| itunes.row(song)));
        itunes.instead("/search", u64::MAX, move |_: &Request| match state.load(Ordering::Relaxed) {
            0 => results(rows.to_vec()),
            1 => results(rows.to_vec()).set_delay(Duration::from_secs(4)),
            _ => ResponseTemplate::new(503).set_delay(Duration::from_secs(2)),
        });
        let phone = Chromium::open(&hunch, PHONE, true);
        phone.run_at_every_load(include_str!("page.js"));
        phone.run_at_every_load(include_str!("stillness.js"));
        block_on(phone.0.refresh()).unwrap();
        let ledger = Ledger::read(&hunch.path("data/hunch.db"));
        let (tried, screens) = Default::default();
        Self { phone, hunch, rng: StdRng::seed_from_u64(seed), ledger, service, day: 0, tried, screens }
    }

    fn ask(&self, expression: &str) -> Value {
        self.phone.js(&format!("return {expression}"), json!([]))
    }

    fn settle(&self) {
        until("the page is idle", || self.ask("walk.isIdle()") == true);
    }

    fn step(&mut self, number: u32) {
        self.settle();
        let address = self.ask("location.hash.split('/')[1] ?? 'find'").as_str().unwrap().to_owned();
        let step = STEPS.choose_weighted(&mut self.rng, |step| step.1).unwrap().0;
        print!("{number}. {address}: {step:?}");
        match step {
            Step::Tap | Step::DoubleTap | Step::TapAndLeave => self.use_a_control(step, &address),
            // The walk must not go back past its first page.
            Step::Back => drop(self.ask("navigation.canGoBack && history.back()")),
            Step::Reload => block_on(self.phone.0.refresh()).unwrap(),
            Step::ChangeDay => self.change_day(),
            Step::ChangeSpeed => {
                self.service.store(self.rng.random_range(0..3), Ordering::Relaxed);
                let delay = [0, 0, 300].choose(&mut self.rng).unwrap();
                self.ask(&format!("walk.slowDown({delay})"));
            }
        }
        println!();
        self.screens.insert(address);
        self.check_nothing_is_lost();
    }

    fn use_a_control(&mut self, step: Step, screen: &str) {
        // Back takes effect a moment later, so the screen may be one that has not been drawn yet.
        let offers = eventually(|| {
            let offers = self.ask("walk.offers()");
            (offers != json!([])).then_some(offers).ok_or("the screen has a control".into())
        });
        let offers: Vec<(usize, &Value)> = offers.as_array().unwrap().iter().enumerate().collect();
        let key = |offer: &Value| format!("{screen} {}", offer["name"]);
        // A screen of many controls must not crowd out the ways to other screens.
        let navigates = self.rng.random_bool(0.15);
        let weight = |(_, offer): &(usize, &Value)| {
            let fit = if offer["isNavigation"] == navigates { 1.0 } else { 0.001 };
            let tries = f64::from(1 + self.tried.get(&key(offer)).unwrap_or(&0));
            // A screen's main button is the way on to screens that the navigation does not have.
            fit * if offer["isMain"] == true { MAIN_BUTTON_WEIGHT / tries } else { tries.powi(-3) }
        };
        let &(at, offer) = offers.choose_weighted(&mut self.rng, weight).unwrap();
        *self.tried.entry(key(offer)).or_default() += 1;
        print!(" {}", offer["name"]);
        self.ask(&format!("walk.scrollTo({at})"));
        self.settle();
        if offer["isField"] == true {
            return self.type_in_target(offer["name"].as_str().unwrap());
        }

        self.stock_the_picker(offer["name"].as_str().unwrap());
        self.check_nothing_is_lost();
        let (before, dialogs) = (self.ask("walk.sight()"), self.hunch.host.dialogs_shown());
        let point = self.ask("walk.aim()");
        if point.is_null() {
            return;
        }
        if step == Step::DoubleTap && offer["repeats"] == false {
            let gap = Duration::from_millis(self.rng.random_range(40..400));
            self.phone.touch_twice(&point, &point, gap);
        } else {
            self.phone.touch(&point);
        }
        if step == Step::TapAndLeave {
            self.ask(&format!("location.hash = '#/{}'", if screen == "find" { "songs" } else { "find" }));
            return;
        }
        eventually(|| {
            let is_answered = self.ask("walk.sight()") != before || self.hunch.host.dialogs_shown() > dialogs;
            is_answered.then_some(()).ok_or("the tap gets a visible answer".into())
        });
        let (presses, changes) = self.check_nothing_is_lost();
        assert!(presses <= 1 && changes.len() <= 1, "one tap's worth, not {presses} presses and {changes:?}");
    }

    fn type_in_target(&mut self, id: &str) {
        let (_, texts) = TYPED.iter().find(|(field, _)| *field == id || field.is_empty()).unwrap();
        let text = texts.choose(&mut self.rng).unwrap();
        self.ask("walk.target?.focus(), walk.target?.select()");
        self.phone.devtools("Input.insertText", json!({"text": text}));
        if self.rng.random_bool(0.8) {
            let _ = block_on(async { self.phone.0.active_element().await?.send_keys(ENTER).await });
        }
    }

    /// Half the time, the native picker that a control opens has a fitting file. Otherwise it is cancelled.
    fn stock_the_picker(&mut self, control: &str) {
        self.hunch.host.to_pick.lock().clear();
        match control {
            _ if self.rng.random() => {}
            "restore" => self.hunch.will_pick_file("backup.db", self.hunch.backup()),
            "add-files" | "add-playlist" => self.hunch.will_pick_file("list.txt", "Madonna - Like a Prayer"),
            _ => self.hunch.will_pick_file("words.txt", "crane moist gland"),
        }
    }

    fn change_day(&mut self) {
        self.day += 1;
        self.hunch.updates.lock().clear();
        self.hunch.host.set_date(FIRST_DAY + self.day.days());
        self.hunch.update("newDay", |_| true);
        let is_stale = "location.hash === '#/songs' && document.querySelector('#play-daily')?.textContent !== 'Daily'
            || location.hash === '#/solve'
            && [...document.querySelectorAll('.row [data-colour]:enabled')].some((tile) => tile.checkVisibility())
            && !document.querySelector('#new-day')";
        until("the screen is of the new day", || self.ask(is_stale) == false);
    }

    /// Returns how many presses reached a control, and the calls that changed something, since the last check.
    fn check_nothing_is_lost(&mut self) -> (u64, Vec<Value>) {
        self.settle();
        let done = self.ask("walk.take()");
        assert_eq!(done["faults"], json!([]));
        let confirmed: Vec<&Value> =
            done["calls"].as_array().unwrap().iter().filter(|call| call["ok"] == true).collect();
        let ledger = Ledger::read(&self.hunch.path("data/hunch.db"));
        assert_eq!(ledger.losses(&self.ledger, &confirmed), [""; 0], "lost after {confirmed:?}");
        self.ledger = ledger;
        // A field that is left sends its name or its setting, whichever control was tapped.
        let tapped = confirmed.iter().filter(|call| call["arguments"]["order"]["value"]["kind"] != "rename");
        // A pause in tapping tiles confirms their colours.
        let tapped = tapped.filter(|call| call["arguments"]["edit"]["kind"] != "confirm");
        let commands = tapped.map(|call| call["command"].clone());
        let is_by_the_way = |command: &Value| READING.split(' ').any(|name| command == name);
        let mut changes: Vec<Value> = commands.filter(|command| !is_by_the_way(command)).collect();
        if changes.len() > 1 && changes[0].as_str().unwrap().ends_with("_settings") {
            changes.remove(0);
        }
        (done["presses"].as_u64().unwrap(), changes)
    }
}

impl Drop for Walk {
    /// Leaves a picture of where the walk ended, which is where it failed if it did.
    fn drop(&mut self) {
        self.phone.shoot("walk");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_careless_player_loses_nothing_and_is_always_answered() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text: String| text.parse().unwrap());
    let (seed, steps) = (number("HUNCH_WALK_SEED", 1), number("HUNCH_WALK_STEPS", 150));
    let itunes = Server::itunes();
    let mut walk = Walk::new(&itunes, seed.into());
    (1..=steps).for_each(|number| walk.step(number));
    println!("Seed {seed}: {steps} steps, {} controls, on {:?}", walk.tried.len(), walk.screens);
}
