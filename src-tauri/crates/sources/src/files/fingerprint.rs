//! Knows an audio file again under another name.

use std::fs::File;
use std::hash::Hasher;
use std::io::{self, Read, Seek, SeekFrom};

/// Where the samples are taken, in sixteenths of the file. Tags and covers lie at its ends.
const PLACES: [u64; 3] = [8, 12, 15];
const SAMPLE_BYTES: usize = 512;

/// A hash of a file's size and of three short stretches of it. It is the same on every machine and in
/// every version. Copies of a file share it, and new tags may change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub i64);

pub struct Samples {
    size: u64,
    stretches: [[u8; SAMPLE_BYTES]; PLACES.len()],
}

impl Samples {
    pub fn take(mut file: &File, size: u64) -> io::Result<Self> {
        let mut stretches = [[0; SAMPLE_BYTES]; PLACES.len()];
        for (stretch, place) in stretches.iter_mut().zip(PLACES) {
            let start = file.seek(SeekFrom::Start(size / 16 * place))?;
            file.read_exact(&mut stretch[..(size - start).min(SAMPLE_BYTES as u64) as usize])?;
        }

        Ok(Self { size, stretches })
    }

    pub fn fingerprint(&self) -> Fingerprint {
        // FNV, because fingerprints are stored, and the standard hasher may change with Rust.
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&self.size.to_le_bytes());
        hasher.write(self.stretches.as_flattened());
        Fingerprint(hasher.finish().cast_signed())
    }

    /// Silence looks like this, and so does the room kept for a download that never finished.
    pub fn are_blank(&self) -> bool {
        self.stretches.as_flattened().iter().all(|&byte| byte == 0)
    }
}
