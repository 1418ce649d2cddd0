//! A file on a server, for a decoder to read as if it were here. Only the parts that are read are fetched.
//!
//! The decoder runs on a thread of its own, and asks the round's task for each part. When that task
//! is dropped, the next read fails and the thread ends.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use hunch_audio::position_after;
use tokio::sync::{mpsc, oneshot};

/// The least that is asked for. It holds most files' headers, or a few seconds of MP3.
pub const SMALLEST_PART: u64 = 64 << 10;
const LARGEST_PART: u64 = 2 << 20;

/// A range of bytes, and where to send them. Fewer than were asked for mean the end of the file.
pub type Wanted = (Range<u64>, oneshot::Sender<Vec<u8>>);

pub struct RemoteFile {
    wanted: mpsc::Sender<Wanted>,
    size: Option<u64>,
    /// By where each begins.
    parts: BTreeMap<u64, Vec<u8>>,
    position: u64,
    /// The latest stretch that was fetched without a jump.
    run: Range<u64>,
}

impl RemoteFile {
    pub fn new(first_part: Vec<u8>, size: Option<u64>) -> (Self, mpsc::Receiver<Wanted>) {
        let (wanted, requests) = mpsc::channel(1);
        let run = 0..first_part.len() as u64;
        (Self { wanted, size, parts: BTreeMap::from([(0, first_part)]), position: 0, run }, requests)
    }

    /// The bytes from the position on, as far as one part has them.
    fn at_hand(&self) -> &[u8] {
        let part = self.parts.range(..=self.position).next_back();
        let rest = part.and_then(|(start, bytes)| bytes.get(usize::try_from(self.position - start).ok()?..));
        rest.unwrap_or_default()
    }

    fn fetch(&mut self) -> io::Result<()> {
        let start = self.position;
        if start != self.run.end {
            self.run = start..start;
        }
        // Parts grow while the reading goes straight on, so that a clip takes few requests and little is wasted.
        let length = ((self.run.end - self.run.start) / 2).clamp(SMALLEST_PART, LARGEST_PART);
        let next_part = self.parts.range(start..).map(|(&next, _)| next).find(|&next| next > start);
        let end = [next_part, self.size].into_iter().flatten().fold(start.saturating_add(length), u64::min);
        if start < end {
            let (sender, bytes) = oneshot::channel();
            self.wanted.blocking_send((start..end, sender)).map_err(|_| io::ErrorKind::BrokenPipe)?;
            self.parts.insert(start, bytes.blocking_recv().map_err(|_| io::ErrorKind::BrokenPipe)?);
            self.run.end = end;
        }
        Ok(())
    }
}

impl Read for RemoteFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.at_hand().is_empty() {
            self.fetch()?;
        }
        let count = self.at_hand().read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for RemoteFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = position_after(to, self.position, self.size)?;
        Ok(self.position)
    }
}
