//! A file without what would mislead Symphonia: ID3 tags, huge Ogg tags, a jingle that an MP3 has been
//! joined to, and a WAV's own wrapping.

use std::io::{self, Read, Seek, SeekFrom};

use symphonia::core::io::MediaSource;

use super::{ClipError, mp3, ogg, wav};

/// How the files of WMA, Monkey's Audio, WavPack, Musepack, True Audio and DSD begin. Symphonia
/// would search them for something like an MP3 frame, and play noise.
const UNSUPPORTED: [&[u8]; 8] =
    [b"\x30\x26\xB2\x75", b"MAC ", b"wvpk", b"MPCK", b"MP+", b"TTA1", b"DSD ", b"FRM8"];
const DOLBY: &[u8] = b"\x0B\x77";
/// Ogg's first packet begins this far in, and names the codec.
const OGG_CODEC_AT: usize = 28;
const SPEEX: &[u8] = b"Speex   ";

pub struct Unwrapped<R> {
    /// What is read in place of the file's bytes up to `start`.
    head: Vec<u8>,
    file: R,
    start: u64,
    /// The whole file's. Not known for a stream that is still being made.
    size: Option<u64>,
    /// Counted from the beginning of `head`.
    position: u64,
}

impl<R: Read + Seek> Unwrapped<R> {
    pub fn new(mut file: R, size: Option<u64>) -> Result<Self, ClipError> {
        let start = past_id3_tags(&mut file, 0);
        let first: [u8; OGG_CODEC_AT + SPEEX.len()] =
            array_at(&mut file, start).ok_or(ClipError::Undecodable)?;
        if UNSUPPORTED.iter().any(|magic| first.starts_with(magic)) || first.ends_with(SPEEX) {
            return Err(ClipError::Unsupported);
        } else if first.starts_with(DOLBY) {
            return Err(ClipError::Dolby);
        }
        let (head, start) = ogg::without_huge_tags(&mut file, start)
            .or_else(|| wav::with_plain_header(&mut file, start))
            .unwrap_or_else(|| (Vec::new(), mp3::past_jingles(&mut file, start, size)));
        file.seek(SeekFrom::Start(start))?;
        Ok(Self { head, file, start, size, position: 0 })
    }

    fn length(&self) -> Option<u64> {
        self.size.map(|size| size.saturating_sub(self.start) + self.head.len() as u64)
    }
}

impl<R: Read> Read for Unwrapped<R> {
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

impl<R: Read + Seek> Seek for Unwrapped<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = position_after(to, self.position, self.length())?;
        let past_head = position.saturating_sub(self.head.len() as u64);
        self.file.seek(SeekFrom::Start(self.start.saturating_add(past_head)))?;
        self.position = position;
        Ok(position)
    }
}

impl<R: Read + Seek + Send + Sync> MediaSource for Unwrapped<R> {
    fn is_seekable(&self) -> bool {
        self.size.is_some()
    }

    /// With it, an m4a whose index comes last is accepted.
    fn byte_len(&self) -> Option<u64> {
        self.length()
    }
}

/// Where the ID3v2 tags that begin at `start` end. That is `start` itself if there are none.
pub fn past_id3_tags(file: &mut (impl Read + Seek), mut start: u64) -> u64 {
    while let Some([b'I', b'D', b'3', _, _, flags, size @ ..]) = array_at::<10>(file, start) {
        let footer = if flags & 0x10 == 0 { 0 } else { 10 };
        start += 10 + footer + size.iter().fold(0, |size, &byte| size << 7 | u64::from(byte & 0x7F));
    }
    start
}

/// `None` if the file ends before so many bytes.
pub fn array_at<const N: usize>(file: &mut (impl Read + Seek), at: u64) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    file.seek(SeekFrom::Start(at)).ok()?;
    file.read_exact(&mut bytes).ok()?;
    Some(bytes)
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
