//! A file without its ID3 tags, or its huge Ogg tags. The decoder has no use for them, and they are often broken.

use std::io::{self, Read, Seek, SeekFrom};

use symphonia::core::io::MediaSource;

use super::{ClipError, ogg};

/// How the files of WMA, Monkey's Audio, WavPack, Musepack, True Audio and DSD begin. Symphonia
/// would search them for something like an MP3 frame, and play noise.
const UNSUPPORTED: [&[u8]; 8] =
    [b"\x30\x26\xB2\x75", b"MAC ", b"wvpk", b"MPCK", b"MP+", b"TTA1", b"DSD ", b"FRM8"];
const DOLBY: &[u8] = b"\x0B\x77";
/// Ogg's first packet begins this far in, and names the codec.
const OGG_CODEC_AT: usize = 28;
const SPEEX: &[u8] = b"Speex   ";

pub struct AfterTags<R> {
    /// What is read in place of the file's bytes up to `start`.
    head: Vec<u8>,
    file: R,
    start: u64,
    /// The whole file's. Not known for a stream that is still being made.
    size: Option<u64>,
    /// Counted from the beginning of `head`.
    position: u64,
}

impl<R: Read + Seek> AfterTags<R> {
    pub fn new(mut file: R, size: Option<u64>) -> Result<Self, ClipError> {
        let mut start = 0;
        loop {
            let mut first = [0; OGG_CODEC_AT + SPEEX.len()];
            file.seek(SeekFrom::Start(start))?;
            file.read_exact(&mut first).map_err(|_| ClipError::Undecodable)?;
            if UNSUPPORTED.iter().any(|magic| first.starts_with(magic)) || first.ends_with(SPEEX) {
                return Err(ClipError::Unsupported);
            } else if first.starts_with(DOLBY) {
                return Err(ClipError::Dolby);
            } else if !first.starts_with(b"ID3") {
                break;
            }
            let footer = if first[5] & 0x10 == 0 { 0 } else { 10 };
            start +=
                10 + footer + first[6..10].iter().fold(0, |size, &byte| size << 7 | u64::from(byte & 0x7F));
        }
        let (head, start) = ogg::without_huge_tags(&mut file, start).unwrap_or((Vec::new(), start));
        file.seek(SeekFrom::Start(start))?;
        Ok(Self { head, file, start, size, position: 0 })
    }

    fn length(&self) -> Option<u64> {
        self.size.map(|size| size.saturating_sub(self.start) + self.head.len() as u64)
    }
}

impl<R: Read> Read for AfterTags<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = if self.position < self.head.len() as u64 {
            (&self.head[self.position as usize..]).read(buffer)?
        } else {
            self.file.read(buffer)?
        };
        self.position += count as u64;
        Ok(count)
    }
}

impl<R: Read + Seek> Seek for AfterTags<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = position_after(to, self.position, self.length())?;
        let past_head = position.saturating_sub(self.head.len() as u64);
        self.file.seek(SeekFrom::Start(self.start.saturating_add(past_head)))?;
        self.position = position;
        Ok(position)
    }
}

impl<R: Read + Seek + Send + Sync> MediaSource for AfterTags<R> {
    fn is_seekable(&self) -> bool {
        self.size.is_some()
    }

    /// With it, an m4a whose index comes last is accepted.
    fn byte_len(&self) -> Option<u64> {
        self.length()
    }
}

/// Where a seek leads, in a file of that length if it is known.
pub fn position_after(to: SeekFrom, position: u64, length: Option<u64>) -> io::Result<u64> {
    let position = match to {
        SeekFrom::Start(position) => Some(position),
        SeekFrom::Current(step) => position.checked_add_signed(step),
        SeekFrom::End(step) => length.and_then(|length| length.checked_add_signed(step)),
    };
    position.ok_or(io::ErrorKind::InvalidInput.into())
}
