//! A buffered file whose buffer survives a seek.
//!
//! lofty seeks dozens of times within a few kilobytes. `BufReader` would go to the system for each
//! one, and that took most of a scan's time.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use hunch_audio::position_after;

const BUFFER_BYTES: usize = 8 << 10;

pub struct Buffered<'a> {
    file: &'a File,
    size: u64,
    position: u64,
    buffer: [u8; BUFFER_BYTES],
    /// Where in the file the buffer's bytes come from.
    start: u64,
    filled: usize,
}

impl<'a> Buffered<'a> {
    pub fn new(file: &'a File, size: u64) -> Self {
        Self { file, size, position: 0, buffer: [0; BUFFER_BYTES], start: 0, filled: 0 }
    }
}

impl Read for Buffered<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if !(self.start..self.start + self.filled as u64).contains(&self.position) {
            self.filled = 0;
            self.start = self.file.seek(SeekFrom::Start(self.position))?;
            self.filled = self.file.read(&mut self.buffer)?;
        }
        let count = (&self.buffer[(self.position - self.start) as usize..self.filled]).read(into)?;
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
