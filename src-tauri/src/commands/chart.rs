//! What the two stats pages chart.

use crate::calendar::date_of;

/// How many of the latest games or days a chart shows.
const CHARTED: usize = 30;

/// The last days that have a value, as dates.
pub fn latest(values: impl Iterator<Item = (u32, Option<f64>)>) -> Vec<(String, f64)> {
    let values: Vec<(u32, f64)> = values.filter_map(|(day, value)| Some((day, value?))).collect();
    values[values.len().saturating_sub(CHARTED)..]
        .iter()
        .map(|&(day, value)| (date_of(day).to_string(), value))
        .collect()
}
