//! The room's code, and the limit on guessing it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use rand::seq::IndexedRandom;
use tokio::time::Instant;

use crate::room::messages::ShutReason;

/// With no vowels, a code spells no word, and has no O or I to be taken for a digit.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;
/// One address may try this many wrong codes in this time, out of 64 million.
const MOST_WRONG_CODES: u32 = 10;
const BARRED_FOR: Duration = Duration::from_secs(600);

/// It never follows `HUNCH_SEED`, since it is a secret.
pub fn new_code() -> String {
    (0..CODE_LENGTH)
        .filter_map(|_| LETTERS.choose(&mut rand::rng()))
        .map(|&letter| char::from(letter))
        .collect()
}

#[derive(Default)]
pub struct Door {
    /// For each address, how many wrong codes it has tried, and when it tried the last.
    wrong: HashMap<IpAddr, (u32, Instant)>,
}

impl Door {
    pub fn check(&mut self, code: &str, typed: &str, from: IpAddr) -> Result<(), ShutReason> {
        self.wrong.retain(|_, (_, last)| last.elapsed() < BARRED_FOR);
        let tries = self.wrong.get(&from).map_or(0, |&(tries, _)| tries);
        if tries >= MOST_WRONG_CODES {
            return Err(ShutReason::TooManyTries);
        }
        if typed.replace([' ', '-'], "").eq_ignore_ascii_case(code) {
            return Ok(());
        }
        self.wrong.insert(from, (tries + 1, Instant::now()));
        Err(ShutReason::WrongCode)
    }
}
