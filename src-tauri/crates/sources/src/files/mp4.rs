//! Two checks of an MP4 file that lofty does not make, and that decide whether it will play.

use std::io::{Read, Seek, SeekFrom};

use super::salvage::bytes_at;

/// A plain file has four or five.
const MOST_BOXES: usize = 16;
/// The description of the sound comes this early in the index, before its long tables.
const DESCRIPTION_WITHIN: u64 = 1024;

/// The start of the file's index, if the file ends where its last box does. lofty reads a file that
/// was cut short, and Symphonia does not.
pub fn index_if_whole(file: &mut (impl Read + Seek)) -> Option<Vec<u8>> {
    let size = file.seek(SeekFrom::End(0)).ok()?;
    let (mut at, mut index) = (0, None);
    for _ in 0..MOST_BOXES {
        let header = bytes_at(file, at, 8)?;
        let length = u64::from(u32::from_be_bytes(*header.first_chunk()?));
        if header.ends_with(b"moov") {
            index = bytes_at(file, at, length.min(DESCRIPTION_WITHIN));
        }
        at += length;
        if at >= size {
            break;
        }
    }
    index.filter(|_| at == size)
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
