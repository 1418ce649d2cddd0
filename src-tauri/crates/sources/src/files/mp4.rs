//! What lofty does not say of an MP4 file: whether it will play, and where its sound lies.

use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;

use hunch_audio::array_at;

use super::bytes::bytes_at;

/// A plain file has four or five.
const MOST_BOXES: usize = 16;
/// The description of the sound comes this early in the index, before its long tables.
const DESCRIPTION_WITHIN: u64 = 1024;

/// The name and the place of each of the file's first boxes.
fn boxes(file: &mut (impl Read + Seek)) -> Vec<([u8; 4], Range<u64>)> {
    let mut at = 0_u64;
    let next = || {
        let length = match u32::from_be_bytes(array_at(file, at)?) {
            // The length of a large box follows its name.
            1 => u64::from_be_bytes(array_at(file, at + 8)?),
            length => length.into(),
        };
        let (name, start) = (array_at(file, at + 4)?, at);
        at = at.checked_add(length).filter(|_| length > 0)?;
        Some((name, start..at))
    };
    std::iter::from_fn(next).take(MOST_BOXES).collect()
}

pub fn sound_in(file: &mut (impl Read + Seek)) -> Option<Range<u64>> {
    let sounds = boxes(file).into_iter().filter(|(name, _)| name == b"mdat");
    sounds.map(|(_, place)| place).max_by_key(|place| place.end - place.start)
}

/// The start of the file's index, if the file ends where its last box does. lofty reads a file that
/// was cut short, and Symphonia does not.
pub fn index_if_whole(file: &mut (impl Read + Seek)) -> Option<Vec<u8>> {
    let (size, boxes) = (file.seek(SeekFrom::End(0)).ok()?, boxes(file));
    let is_whole = boxes.last()?.1.end == size;
    let (_, index) = boxes.into_iter().find(|(name, _)| name == b"moov" && is_whole)?;
    bytes_at(file, index.start, DESCRIPTION_WITHIN.min(index.end - index.start))
}

/// The AudioSpecificConfig in an index, and whatever follows it. lofty takes the channels from
/// another field where this one spells out its own layout, and that field says two even for 5.1.
pub fn aac_config(index: &[u8]) -> Option<&[u8]> {
    const NAME_AND_VERSION: usize = 8;
    /// It lies in the third of three nested descriptors. These are their kinds, and the bytes of their own fields.
    const DESCRIPTORS: [(u8, usize); 3] = [(3, 3), (4, 13), (5, 0)];
    let start = index.windows(4).position(|name| name == b"esds")?;
    DESCRIPTORS.into_iter().try_fold(index.get(start + NAME_AND_VERSION..)?, |rest, (kind, fields)| {
        let rest = rest.strip_prefix(&[kind])?;
        // A length ends at its first byte without the top bit.
        let length_bytes = 1 + rest.iter().position(u8::is_ascii)?;
        rest.get(length_bytes + fields..)
    })
}
