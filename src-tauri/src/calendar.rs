//! Days as Wordle numbers them. Both games count days this way.

use jiff::ToSpan;
use jiff::civil::{Date, date};

const DAY_ZERO: Date = date(2021, 6, 19);

/// `None` before the first Wordle.
pub fn day_of(date: Date) -> Option<u32> {
    u32::try_from((date - DAY_ZERO).get_days()).ok()
}

pub fn date_of(day: u32) -> Date {
    DAY_ZERO.saturating_add(i64::from(day.min(1_000_000)).days())
}

impl crate::app::App {
    pub fn today(&self) -> u32 {
        day_of(self.host.today()).unwrap_or(0)
    }
}
