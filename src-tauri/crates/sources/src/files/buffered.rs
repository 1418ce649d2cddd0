//! A buffered file whose buffers survive a seek.
//!
//! lofty seeks dozens of times within a few kilobytes, and every reader goes back to the file's start.
//! `BufReader` would go to the system each time, and that took most of a scan's time.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use hunch_audio::position_after;

const BUFFER_BYTES: usize = 8 << 10;

pub struct Buffered<'a> {
    file: &'a File,
    size: u64,
    position: u64,
    /// The file's first bytes, and the latest others.
    first: Buffer,
    latest: Buffer,
}

struct Buffer {
    bytes: [u8; BUFFER_BYTES],
    /// Where in the file its bytes come from.
    start: u64,
    filled: usize,
}

impl<'a> Buffered<'a> {
    pub fn new(file: &'a File, size: u64) -> Self {
        let empty = || Buffer { bytes: [0; BUFFER_BYTES], start: 0, filled: 0 };
        Self { file, size, position: 0, first: empty(), latest: empty() }
    }
}

impl Read for Buffered<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.size {
            return Ok(0);
        }
        let is_in_first = self.position == 0 || self.position < self.first.filled as u64;
        let buffer = if is_in_first { &mut self.first } else { &mut self.latest };
        if !(buffer.start..buffer.start + buffer.filled as u64).contains(&self.position) {
            buffer.filled = 0;
            // Readers go backwards through a file's last bytes, so those are fetched together.
            let start = self.position.min(self.size.saturating_sub(BUFFER_BYTES as u64));
            buffer.start = self.file.seek(SeekFrom::Start(start))?;
            buffer.filled = self.file.read(&mut buffer.bytes)?;
        }
        let mut at_hand =
            buffer.bytes.get((self.position - buffer.start) as usize..buffer.filled).unwrap_or_default();
        let count = at_hand.read(into)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Buffered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = position_after(to, self.position, Some(self.size))?;
        Ok(self.position)
    }
}
