//! Gets past Ogg tags that hold a huge cover. Symphonia refuses the whole file for them.

use std::io::{Read, Seek, SeekFrom};

use symphonia::core::checksum::Crc32;
use symphonia::core::io::Monitor;

/// Half of what Symphonia takes in one packet.
const LARGEST_TAGS: u64 = 8 << 20;
/// A page's header ends with its number of segments. Their lengths follow, and then their bytes.
const HEADER: usize = 27;
/// A shorter segment ends its packet.
const FULL_SEGMENT: u8 = 255;
const CHECKSUM: std::ops::Range<usize> = 22..26;

/// The first pages over again with empty tags, and where in the file to go on from.
/// `None` if the file is not Ogg Opus or Vorbis, or its tags are of an ordinary size.
pub fn without_huge_tags(file: &mut (impl Read + Seek), start: u64) -> Option<(Vec<u8>, u64)> {
    let first = Page::at(file, start)?;
    let mut pages = vec![0; (first.end - start) as usize];
    file.seek(SeekFrom::Start(start)).ok()?;
    file.read_exact(&mut pages).ok()?;
    // No vendor's name and no comments. Vorbis ends its headers with a set bit.
    let no_tags: &[u8] = match &pages[HEADER + first.segments.len()..] {
        packet if packet.starts_with(b"OpusHead") => b"OpusTags\0\0\0\0\0\0\0\0",
        packet if packet.starts_with(b"\x01vorbis") => b"\x03vorbis\0\0\0\0\0\0\0\0\x01",
        _ => return None,
    };
    let second = Page::at(file, first.end)?;
    let header = second.header;
    // The page on which the tags end may hold the next packet too. A reader skips their remnant.
    let (mut last_start, mut last) = (first.end, second);
    while last.segments.iter().all(|&length| length == FULL_SEGMENT) {
        (last_start, last) = (last.end, Page::at(file, last.end)?);
    }
    if last_start - start < LARGEST_TAGS {
        return None;
    }
    let mut page = [&header[..HEADER - 1], &[1, no_tags.len() as u8], no_tags].concat();
    page[CHECKSUM].fill(0);
    let mut checksum = Crc32::new(0);
    checksum.process_buf_bytes(&page);
    page[CHECKSUM].copy_from_slice(&checksum.crc().to_le_bytes());
    pages.extend(page);
    Some((pages, last_start))
}

struct Page {
    header: [u8; HEADER],
    segments: Vec<u8>,
    end: u64,
}

impl Page {
    fn at(file: &mut (impl Read + Seek), start: u64) -> Option<Self> {
        let mut header = [0; HEADER];
        file.seek(SeekFrom::Start(start)).ok()?;
        file.read_exact(&mut header).ok().filter(|()| header.starts_with(b"OggS"))?;
        let mut segments = vec![0; header[HEADER - 1].into()];
        file.read_exact(&mut segments).ok()?;
        let body: u64 = segments.iter().copied().map(u64::from).sum();
        Some(Self { header, end: start + (HEADER + segments.len()) as u64 + body, segments })
    }
}
