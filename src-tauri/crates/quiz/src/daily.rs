//! The song of the day, and runs of days.

use crate::song::SongKey;

/// Sorts a list so that `day`'s song is first. The rest follow as substitutes, in case it cannot be played.
///
/// The order depends only on the day and on which songs the list has, so it is the same for
/// everyone with that list. Each song has its day before any comes again.
pub fn daily_order<T>(songs: &mut [(T, SongKey)], day: u32) {
    let neighbours = [day.wrapping_sub(1), day.wrapping_add(1)].map(|other_day| {
        put_first(songs, other_day);
        songs.first().map(|&(_, key)| key)
    });
    put_first(songs, day);
    // Odd and even days take their substitutes from different halves of the list, so that two days in a row
    // do not get the same one. Yesterday's and tomorrow's songs come last.
    if let Some(rest) = songs.get_mut(1..) {
        rest.sort_by_cached_key(|&(_, key)| {
            let number = key.0.cast_unsigned();
            let half = (scramble(number) ^ u64::from(day)) % 2;
            (neighbours.contains(&Some(key)), half, scramble(number ^ scramble(day.into())))
        });
    }
}

/// Puts the songs in the order of the day's cycle, from that day on.
fn put_first<T>(songs: &mut [(T, SongKey)], day: u32) {
    let count = songs.len().max(1) as u64;
    let (cycle, turn) = (u64::from(day) / count, u64::from(day) % count);
    songs.sort_by_cached_key(|(_, key)| scramble(key.0.cast_unsigned() ^ scramble(cycle)));
    songs.rotate_left(turn as usize);
}

/// SplitMix64's mixing step. It is spelled out since a library's generator may change its output.
fn scramble(x: u64) -> u64 {
    let x = (x ^ (x >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ (x >> 31)
}

/// How many days in a row were won, up to `today` or, if today is still to play, yesterday.
/// `results` holds each day played and whether it was won, latest first.
pub fn streak(results: &[(u32, bool)], today: u32) -> u32 {
    // Days after today were played under a wrong clock, and do not count.
    let results = &results[results.partition_point(|&(day, _)| day > today)..];
    let Some(&(latest, _)) = results.first().filter(|(day, _)| day + 1 >= today) else { return 0 };
    results.iter().zip(0..).take_while(|&(&(day, won), back)| won && day + back == latest).count() as u32
}
