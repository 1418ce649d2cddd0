//! Days as Wordle numbers them. Both games count days this way.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::host::Host;

const DAY_ZERO: Date = date(2021, 6, 19);
/// Later days than this would be past the last date that can be written.
const LAST_DAY: u32 = 1_000_000;
/// How many of the latest games or days a chart shows.
const CHARTED: usize = 30;

/// `None` before the first Wordle.
pub fn day_of(date: Date) -> Option<u32> {
    u32::try_from((date - DAY_ZERO).get_days()).ok()
}

pub fn date_of(day: u32) -> Date {
    DAY_ZERO.saturating_add(i64::from(day.min(LAST_DAY)).days())
}

/// The last days up to today that have a value, as a chart's dates and values.
pub fn charted(values: impl Iterator<Item = (u32, Option<f64>)>, today: u32) -> Vec<(String, f64)> {
    let dated = values
        .filter(|&(day, _)| day <= today)
        .filter_map(|(day, value)| Some((date_of(day).to_string(), value?)));
    let mut points: Vec<_> = dated.collect();
    points.split_off(points.len().saturating_sub(CHARTED))
}

/// Says what day it is where the player is.
#[derive(Clone)]
pub struct Calendar {
    host: Arc<dyn Host>,
}

impl Calendar {
    pub fn new(host: Arc<dyn Host>) -> Self {
        Self { host }
    }

    pub fn today(&self) -> u32 {
        day_of(self.host.time_zone().to_datetime(self.host.now()).date()).unwrap_or(0)
    }
}
