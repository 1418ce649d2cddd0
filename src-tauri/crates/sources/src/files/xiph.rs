//! Finds the way through FLAC and Ogg files, to their sound and to comments that are not UTF-8.

use std::io::{Read, Seek};
use std::ops::Range;

use hunch_audio::array_at;

use super::bytes::bytes_at;

/// A damaged file could otherwise be walked a few bytes at a time.
const MOST_BLOCKS: usize = 1000;
const COMMENT_BLOCK: u8 = 4;
/// Only so much of a file's comments is read. The rest of a longer list is a cover or lyrics.
const MOST_COMMENT_BYTES: u64 = 8 << 10;
/// A page's header ends with its number of segments. Their lengths follow, and then their bytes.
const PAGE_HEADER: usize = 27;

/// The kind and the place of each block before a FLAC's sound. `start` is where its name, `fLaC`, is.
fn flac_blocks(file: &mut (impl Read + Seek), start: u64) -> Vec<(u8, Range<u64>)> {
    const IS_LAST: u8 = 0x80;
    let (mut blocks, mut at) = (Vec::new(), start + 4);
    while let Some([kind, high, middle, low]) = array_at(file, at) {
        let body = at + 4;
        at = body + u64::from(u32::from_be_bytes([0, high, middle, low]));
        blocks.push((kind & !IS_LAST, body..at));
        if kind & IS_LAST != 0 || blocks.len() == MOST_BLOCKS {
            break;
        }
    }
    blocks
}

pub fn flac_sound_start(file: &mut (impl Read + Seek), start: u64) -> u64 {
    flac_blocks(file, start).last().map_or(start, |(_, place)| place.end)
}

/// Each comment, as `KEY=value`.
pub fn flac_comments(file: &mut (impl Read + Seek)) -> Option<Vec<Vec<u8>>> {
    let (_, place) = flac_blocks(file, 0).into_iter().find(|&(kind, _)| kind == COMMENT_BLOCK)?;
    comments(&bytes_at(file, place.start, MOST_COMMENT_BYTES.min(place.end - place.start))?)
}

pub fn ogg_comments(file: &mut (impl Read + Seek)) -> Option<Vec<Vec<u8>>> {
    let mut pages = Vec::new();
    file.rewind().ok()?;
    file.take(MOST_COMMENT_BYTES).read_to_end(&mut pages).ok()?;
    let carried = without_page_headers(&pages);
    let after = |name: &[u8]| Some(carried.windows(name.len()).position(|bytes| bytes == name)? + name.len());
    comments(&carried[after(b"\x03vorbis").or_else(|| after(b"OpusTags"))?..])
}

/// A list is the encoder's name, a count, and the comments. Each text has its length in front.
fn comments(mut list: &[u8]) -> Option<Vec<Vec<u8>>> {
    fn take_number(list: &mut &[u8]) -> Option<usize> {
        Some(u32::from_le_bytes(list.split_off(..4)?.try_into().ok()?) as usize)
    }
    fn take_text(list: &mut &[u8]) -> Option<Vec<u8>> {
        let length = take_number(list)?;
        list.split_off(..length).map(Vec::from)
    }
    take_text(&mut list)?;
    let count = take_number(&mut list)?;
    Some((0..count).map_while(|_| take_text(&mut list)).collect())
}

/// What a stretch of an Ogg file carries. It may begin and end in the middle of a page.
pub fn without_page_headers(mut bytes: &[u8]) -> Vec<u8> {
    let mut carried = Vec::with_capacity(bytes.len());
    while let Some(page) = memchr::memmem::find(bytes, b"OggS\0") {
        carried.extend(&bytes[..page]);
        let segments = bytes.get(page + PAGE_HEADER - 1).map_or(0, |&count| usize::from(count));
        bytes = bytes.get(page + PAGE_HEADER + segments..).unwrap_or_default();
    }
    carried.extend(bytes);
    carried
}
