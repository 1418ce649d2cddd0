//! Finds the song in MP3 files that were joined end to end. The first one's header would be taken for the whole's.

use std::io::{Read, Seek};

use super::unwrapped::{array_at, past_id3_tags};

const MOST_JINGLES: usize = 8;
const ID3V1_BYTES: u64 = 128;

/// Where the song begins. A part that is shorter than what follows it is taken for a jingle.
pub fn past_jingles(file: &mut (impl Read + Seek), mut start: u64, size: Option<u64>) -> u64 {
    for _ in 0..MOST_JINGLES {
        let Some(next) = size.and_then(|size| longer_next_part(file, start, size)) else { break };
        start = next;
    }
    start
}

fn longer_next_part(file: &mut (impl Read + Seek), start: u64, size: u64) -> Option<u64> {
    let length = stated_bytes(&array_at(file, start)?).filter(|&length| start + 2 * length < size)?;
    let end = start + length;
    let end = if array_at(file, end) == Some(*b"TAG") { end + ID3V1_BYTES } else { end };
    let next = past_id3_tags(file, end);
    // What follows may also be a tag with a large cover, or room that a download has kept.
    let following: [u8; 2048] = array_at(file, next)?;
    let is_sound = !following.starts_with(b"APETAGEX") && following.windows(2).any(begins_a_frame);
    (is_sound && size.saturating_sub(next) > length).then_some(next)
}

/// The size of an MP3, if its first frame is the header that states it.
fn stated_bytes(frame: &[u8; 64]) -> Option<u64> {
    /// The flags of a Xing header that has a count of frames and then one of bytes.
    const HAS_BOTH_COUNTS: u8 = 0b11;
    let count_at =
        (0..frame.len() - 16).filter(|_| begins_a_frame(frame)).find_map(|at| match &frame[at..at + 4] {
            b"Xing" | b"Info" if frame[at + 7] & HAS_BOTH_COUNTS == HAS_BOTH_COUNTS => Some(at + 12),
            b"VBRI" => Some(at + 10),
            _ => None,
        })?;
    Some(u32::from_be_bytes(*frame[count_at..].first_chunk()?).into()).filter(|&bytes| bytes > 0)
}

fn begins_a_frame(bytes: &[u8]) -> bool {
    matches!(bytes, [0xFF, 0xE0..=0xFF, ..])
}
