//! Reads the four kinds of tag text that lofty's relaxed mode cannot:
//!
//! - the good frames of an ID3v2 tag that has a bad one, for which lofty refuses the whole file;
//! - the text of a WAV or an AIFF file that is not UTF-8, which lofty leaves out;
//! - the same in a Vorbis comment;
//! - a WebM's title, since lofty does not read Matroska.

use std::io::{Read, Seek};

use encoding_rs::{UTF_16BE, UTF_16LE};
use lofty::id3::v1::GENRES;

use super::bytes::{MATROSKA, bytes_at};
use super::xiph;
use crate::names::{Field, Tags};

/// No name is longer, so larger frames are passed over unread.
const LONGEST_TEXT: u64 = 4096;
/// A damaged file could otherwise be walked a few bytes at a time.
const MOST_PIECES: usize = 1000;
pub fn tags(file: &mut (impl Read + Seek)) -> Tags {
    let mut tags = Tags::default();
    // Each reader stops at the first thing that it cannot read, and what it has found stays.
    let _ = match bytes_at(file, 0, 4).as_deref() {
        Some(b"RIFF" | b"RF64" | b"BW64") => chunks(file, u32::from_le_bytes, &mut tags),
        Some(b"FORM") => chunks(file, u32::from_be_bytes, &mut tags),
        Some(b"fLaC") => xiph::flac_comments(file).map(|comments| add_comments(&comments, &mut tags)),
        Some(b"OggS") => xiph::ogg_comments(file).map(|comments| add_comments(&comments, &mut tags)),
        Some(MATROSKA) => matroska_title(file, &mut tags),
        _ => id3v2(file, 0, &mut tags),
    };
    tags
}

fn field_of(id: &[u8]) -> Option<Field> {
    Some(match id {
        b"TIT2" | b"TT2" | b"INAM" | b"NAME" | b"TITLE" => Field::Title,
        b"TPE1" | b"TP1" | b"IART" | b"AUTH" | b"ARTIST" => Field::Artist,
        b"TPE2" | b"TP2" | b"ALBUMARTIST" => Field::AlbumArtist,
        b"TALB" | b"TAL" | b"IPRD" | b"ALBUM" => Field::Album,
        b"TCON" | b"TCO" | b"IGNR" | b"GENRE" => Field::Genre,
        b"TDOR" | b"TORY" | b"TOR" => Field::OriginalDate,
        b"TDRC" | b"TYER" | b"TYE" | b"ICRD" => Field::Date,
        b"TRCK" | b"TRK" | b"ITRK" => Field::TrackNumber,
        _ => return None,
    })
}

fn add_comments(comments: &[Vec<u8>], tags: &mut Tags) {
    for comment in comments {
        if let Some((key, value)) = latin1(comment).split_once('=')
            && let Some(field) = field_of(key.to_ascii_uppercase().as_bytes())
        {
            tags.add_latin1(field, value);
        }
    }
}

/// The chunks of a WAV or an AIFF file, each of an id, a size and a body.
fn chunks(file: &mut (impl Read + Seek), size_of: fn([u8; 4]) -> u32, tags: &mut Tags) -> Option<()> {
    /// The file and each list in it begin with an id, a size and a kind.
    const LIST_HEADER: u64 = 12;
    let mut at = LIST_HEADER;
    for _ in 0..MOST_PIECES {
        let header = bytes_at(file, at, 8)?;
        let (id, size) = (&header[..4], u64::from(size_of(*header.last_chunk()?)));
        if id == b"LIST" {
            at += LIST_HEADER;
            continue;
        } else if id.eq_ignore_ascii_case(b"id3 ") {
            let mut fuller = Tags::default();
            id3v2(file, at + 8, &mut fuller);
            fuller.fill_from(std::mem::take(tags));
            *tags = fuller;
        } else if let Some(field) = field_of(id).filter(|_| size <= LONGEST_TEXT) {
            tags.add_latin1(field, &latin1(&bytes_at(file, at + 8, size)?));
        }
        at += 8 + size.next_multiple_of(2);
    }
    Some(())
}

/// ffmpeg writes a WebM's title apart from its tags, where Symphonia does not hand it on.
fn matroska_title(file: &mut (impl Read + Seek), tags: &mut Tags) -> Option<()> {
    // The ids of the title, of the two elements around it, and of the first element of sound.
    const SEGMENT: u64 = 0x1853_8067;
    const INFO: u64 = 0x1549_A966;
    const TITLE: u64 = 0x7BA9;
    const CLUSTER: u64 = 0x1F43_B675;
    // An id or a size has one byte more than it has leading zero bits.
    let piece = |file: &mut _, at| {
        let length = bytes_at(file, at, 1)?[0].leading_zeros() + 1;
        bytes_at(file, at, length.into()).filter(|bytes| bytes.len() <= 8)
    };
    let mut at = 0;
    for _ in 0..MOST_PIECES {
        let id = piece(file, at)?;
        let size = piece(file, at + id.len() as u64)?;
        at += (id.len() + size.len()) as u64;
        let size = number(&size, 8) ^ 1 << (7 * size.len());
        match number(&id, 8) {
            SEGMENT | INFO => {}
            TITLE if size <= LONGEST_TEXT => {
                tags.add_latin1(Field::Title, &latin1(&bytes_at(file, at, size)?))
            }
            CLUSTER => break,
            _ => at += size,
        }
    }
    Some(())
}

fn id3v2(file: &mut (impl Read + Seek), start: u64, tags: &mut Tags) -> Option<()> {
    const HEADER: u64 = 10;
    const UNSYNCHRONISED: u8 = 0x80;
    const EXTENDED: u8 = 0x40;
    let header = bytes_at(file, start, HEADER).filter(|header| header.starts_with(b"ID3"))?;
    let (version, flags) = (header[3], header[5]);
    let end = start + HEADER + number(&header[6..], 7);
    let mut at = start + HEADER;
    if flags & EXTENDED != 0 {
        let size = bytes_at(file, at, 4)?;
        at += if version == 4 { number(&size, 7) } else { 4 + number(&size, 8) };
    }
    let (id_length, header_length) = if version == 2 { (3, 6) } else { (4, 10) };
    for _ in 0..MOST_PIECES {
        let header = bytes_at(file, at, header_length).filter(|header| at < end && header[0] != 0)?;
        let (id, size) = (&header[..id_length], &header[id_length..2 * id_length]);
        // Version 4 has seven bits to a byte of a size, but iTunes once wrote eight.
        let size = number(size, if version == 4 && size.is_ascii() { 7 } else { 8 });
        if let Some(field) = field_of(id).filter(|_| size <= LONGEST_TEXT) {
            let body = bytes_at(file, at + header_length, size)?;
            let frame_flags = if version == 4 { header[9] } else { 0 };
            add_frame(field, &body, frame_flags, flags & UNSYNCHRONISED != 0, tags);
        }
        at += header_length + size;
    }
    Some(())
}

fn add_frame(
    field: Field,
    body: &[u8],
    flags: u8,
    is_tag_unsynchronised: bool,
    tags: &mut Tags,
) -> Option<()> {
    const STATES_LENGTH: u8 = 0x01;
    const UNSYNCHRONISED: u8 = 0x02;
    let mut body = body.get(if flags & STATES_LENGTH == 0 { 0 } else { 4 }..)?.to_vec();
    if is_tag_unsynchronised || flags & UNSYNCHRONISED != 0 {
        // A zero was put after each 0xFF, so that no player would take it for sound.
        let mut previous = 0;
        body.retain(|&byte| (std::mem::replace(&mut previous, byte), byte) != (0xFF, 0));
    }
    // The first byte names the encoding. 0 and 3 are Latin-1 and UTF-8, and neither can be believed.
    let (text, add): (String, fn(&mut Tags, Field, &str)) = match body.split_first()? {
        (0 | 3, text) => (latin1(text), Tags::add_latin1),
        (1, text @ [0, ..]) | (2, text) => (UTF_16BE.decode(text).0.into(), Tags::add),
        (1, text) => (UTF_16LE.decode(text).0.into(), Tags::add),
        _ => return None,
    };
    // An odd last byte of UTF-16 comes out as U+FFFD.
    for value in text.split('\0').map(|value| value.trim_matches(['\u{FEFF}', '\u{FFFD}'])) {
        add(tags, field, if field == Field::Genre { genre(value) } else { value });
    }
    Some(())
}

/// A genre may be given by its number, as "17" or "(17)".
fn genre(text: &str) -> &str {
    let number =
        text.trim_start_matches('(').split(')').next().and_then(|number| number.parse::<usize>().ok());
    number.and_then(|number| GENRES.get(number).copied()).unwrap_or(text)
}

fn number(bytes: &[u8], bits_a_byte: u32) -> u64 {
    bytes.iter().fold(0, |number, &byte| (number << bits_a_byte) + u64::from(byte))
}

fn latin1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}
