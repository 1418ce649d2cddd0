//! After any series of changes to a folder, every file plays under its own names, and nothing else has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;

use hunch_harness::app::{Hunch, pasted};
use hunch_harness::audio::{encoded, pitch_of};
use lofty::prelude::*;
use lofty::tag::{Tag, TagType};
use rand::prelude::*;
use serde_json::{Value, json};

const SEEDS: u64 = 12;
const STEPS: usize = 40;
/// The names are few and famous, so that files meet each other's, the other list's and the pack's.
const NAMES: [(&str, &str); 5] = [
    ("Michael Jackson", "Billie Jean"),
    ("Michael Jackson", "Beat It"),
    ("Toto", "Africa"),
    ("a-ha", "Take On Me"),
    ("Toto", "Intro"),
];
const PLACES: usize = 6;

/// Each sound is a tone. In one game no two files have the same.
static SOUNDS: LazyLock<BTreeMap<u32, Vec<u8>>> = LazyLock::new(|| {
    (0..24)
        .map(|step| 300 + 40 * step)
        .map(|pitch| (pitch, encoded("a.mp3", &format!("sine=f={pitch}:d=11:r=16000"), &[])))
        .collect()
});

struct Game {
    hunch: Hunch,
    rng: StdRng,
    /// By place: the file's pitch and its tags.
    files: BTreeMap<usize, (u32, usize)>,
    unused: Vec<u32>,
    /// The names that the player has given each sound.
    corrected: BTreeMap<u32, usize>,
    list: Value,
}

impl Game {
    fn path(&self, place: usize) -> std::path::PathBuf {
        self.hunch.path(&format!("music/{place}.mp3"))
    }

    fn write(&mut self, place: usize, pitch: u32) {
        let names = self.rng.random_range(0..NAMES.len());
        fs::write(self.path(place), &SOUNDS[&pitch]).unwrap();
        let mut tag = Tag::new(TagType::Id3v2);
        tag.set_artist(NAMES[names].0.into());
        tag.set_title(NAMES[names].1.into());
        tag.save_to_path(self.path(place), Default::default()).unwrap();
        // Two writes within one tick of the disk's clock would look like no change.
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(self.rng.random_range(1..1 << 30));
        fs::File::options().write(true).open(self.path(place)).unwrap().set_modified(time).unwrap();
        self.files.insert(place, (pitch, names));
    }

    fn step(&mut self) {
        let [place, other] = [(); 2].map(|()| self.rng.random_range(0..PLACES));
        match (self.rng.random_range(0..7), self.files.get(&place).copied()) {
            (0, Some((pitch, _))) => self.write(place, pitch),
            (1, Some(file)) if place != other => {
                fs::rename(self.path(place), self.path(other)).unwrap();
                self.files.remove(&place);
                self.files.insert(other, file);
            }
            (2, Some(_)) if self.files.len() > 1 => {
                fs::remove_file(self.path(place)).unwrap();
                self.files.remove(&place);
            }
            (3, Some((pitch, _))) => {
                let Some(&(id, _)) = self.rescan_and_check().get(&pitch) else { return };
                let names = self.rng.random_range(0..NAMES.len());
                let typed = json!({"artist": NAMES[names].0, "title": NAMES[names].1, "year": ""});
                self.hunch.call("correct_song", json!({"copies": [id], "names": typed}));
                self.corrected.insert(pitch, names);
            }
            (4, _) => drop(self.rescan_and_check()),
            _ => {
                if let Some(pitch) = self.unused.pop() {
                    self.write(place, pitch);
                }
            }
        }
    }

    /// Gives each sound's entry and title.
    fn rescan_and_check(&self) -> BTreeMap<u32, (u32, String)> {
        self.hunch.rescan(&self.list);
        let mut playing = BTreeMap::new();
        for stored in self.hunch.song_store().all_songs(self.list.as_u64().unwrap() as u32).unwrap() {
            let recording = stored.listed.recording.unwrap();
            let path = recording.path().unwrap();
            // This is the check that a round makes before it plays a file.
            if hunch_sources::files::Fingerprint::of(&path) == recording.sound() {
                let pitch = pitch_of(&hunch_audio::Clip::from_file(&path).unwrap());
                assert!(
                    playing.insert(pitch, (stored.id, stored.listed.song.title.as_str().into())).is_none()
                );
            }
        }
        let title = |&(pitch, tagged): &(u32, usize)| {
            (pitch, NAMES[*self.corrected.get(&pitch).unwrap_or(&tagged)].1)
        };
        let expected: BTreeMap<u32, &str> = self.files.values().map(title).collect();
        assert_eq!(
            playing
                .iter()
                .map(|(&pitch, (_, title))| (pitch, String::as_str(title)))
                .collect::<BTreeMap<_, _>>(),
            expected
        );
        playing
    }
}

#[test]
fn every_file_plays_under_its_own_names_and_other_lists_and_packs_are_unchanged() {
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let hunch = Hunch::offline();
        let other = hunch.add(pasted(&NAMES.map(|(artist, title)| format!("{artist} - {title}\n")).concat()))
            ["list"]
            .take();
        let other_titles = hunch.titles(&other);
        fs::create_dir(hunch.path("music")).unwrap();
        let (files, corrected) = Default::default();
        let unused = SOUNDS.keys().copied().skip(1).collect();
        let mut game = Game {
            hunch: hunch.clone(),
            rng: StdRng::seed_from_u64(seed),
            files,
            unused,
            corrected,
            list: Value::Null,
        };
        game.write(0, 300);
        game.list = hunch.add_folder(&Value::Null, &hunch.path("music"));
        for _ in 0..STEPS {
            game.step();
        }

        let titles: BTreeSet<String> =
            game.rescan_and_check().into_values().map(|(_, title)| title).collect();
        hunch.play_only(json!({"list": game.list}));
        assert!(titles.contains(&hunch.pass(1)));
        assert_eq!(hunch.titles(&other), other_titles);
        let size = hunch_sources::packs::named("80s").unwrap().size() as u64;
        assert_eq!(hunch.play_only(json!({"pack": "80s"})), size);
    }
}
