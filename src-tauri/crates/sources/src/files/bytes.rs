//! What the readers of each format need to get at a file's bytes.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

/// How WebM and MKA files begin.
pub const MATROSKA: &[u8] = b"\x1A\x45\xDF\xA3";

/// The file and its size. `None` unless it is a regular file, because opening a pipe would wait for ever.
pub fn open_regular(path: &Path) -> Option<(File, u64)> {
    let size = path.metadata().ok().filter(|file| file.is_file())?.len();
    Some((File::open(path).ok()?, size))
}

pub fn bytes_at(file: &mut (impl Read + Seek), at: u64, count: u64) -> Option<Vec<u8>> {
    let mut bytes = vec![0; count as usize];
    file.seek(SeekFrom::Start(at)).ok()?;
    file.read_exact(&mut bytes).ok()?;
    Some(bytes)
}
