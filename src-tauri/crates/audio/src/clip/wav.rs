//! Gets at the sound of WAV files that Symphonia refuses: MP3 in a WAV's wrapping, RF64, and files whose
//! sizes are wrong.

use std::io::{Read, Seek};

use super::unwrapped::array_at;

/// A damaged file could otherwise be walked a few bytes at a time.
const MOST_CHUNKS: usize = 1000;
/// The longest real one, of ADPCM, has 50 bytes.
const LONGEST_FORMAT: u32 = 1024;
/// How a format chunk begins for MPEG layer 2 and for MP3.
const MPEG_FORMATS: [&[u8]; 2] = [b"\x50\0", b"\x55\0"];
/// In place of a size, this says that the sound goes on to the end of the file.
const UNKNOWN_SIZE: u32 = u32::MAX;

/// A header with nothing but the format and the size of the sound, and where the sound begins. MPEG audio
/// needs no header. `None` if the file is no WAV.
pub fn with_plain_header(file: &mut (impl Read + Seek), start: u64) -> Option<(Vec<u8>, u64)> {
    let outer: [u8; 12] = array_at(file, start)?;
    if !matches!(&outer[..4], b"RIFF" | b"RF64" | b"BW64") || !outer.ends_with(b"WAVE") {
        return None;
    }
    let (mut at, mut format, mut rf64_size) = (start + 12, Vec::new(), None);
    for _ in 0..MOST_CHUNKS {
        let id: [u8; 4] = array_at(file, at)?;
        let size = u32::from_le_bytes(array_at(file, at + 4)?);
        at += 8;
        match &id {
            b"ds64" => rf64_size = u64::from_le_bytes(array_at(file, at + 8)?).try_into().ok(),
            b"fmt " if size <= LONGEST_FORMAT => {
                format = vec![0; size.next_multiple_of(2) as usize];
                file.read_exact(&mut format).ok()?;
            }
            b"data" if MPEG_FORMATS.iter().any(|mpeg| format.starts_with(mpeg)) => {
                return Some((Vec::new(), at));
            }
            // A recorder that was cut off leaves a size of zero.
            b"data" => return Some((header(&format, rf64_size.or(Some(size)).filter(|&size| size > 0)), at)),
            _ => {}
        }
        at += u64::from(size).next_multiple_of(2);
    }
    None
}

fn header(format: &[u8], sound_size: Option<u32>) -> Vec<u8> {
    let [whole_size, format_size, sound_size] =
        [UNKNOWN_SIZE, format.len() as u32, sound_size.unwrap_or(UNKNOWN_SIZE)].map(u32::to_le_bytes);
    [b"RIFF", &whole_size[..], b"WAVEfmt ", &format_size, format, b"data", &sound_size].concat()
}
