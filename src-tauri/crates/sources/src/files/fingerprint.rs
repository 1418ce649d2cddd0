//! Recognises a file by its sound, whatever its name and its tags.
//!
//! Opening a file as the audio decoder does would double the time of a scan. So the common formats are sampled
//! where they lie, at distances from the end of their sound, which new tags do not move.

use std::hash::Hasher;
use std::io::{Read, Seek};
use std::ops::Range;
use std::path::Path;

use hunch_audio::{Track, array_at, past_id3_tags};
use hunch_system::catch_panic;

use super::buffered::Buffered;
use super::bytes::{MATROSKA, bytes_at, open_regular};
use super::{mp4, xiph};

const STRETCH_BYTES: u64 = 256;
/// An Ogg file's pages are numbered anew when its tags grow, so only what they carry is sampled.
const OGG_READ_BYTES: u64 = 8 << 10;
const OGG_SAMPLE_BYTES: usize = 4 << 10;
/// Over a second of a CD's sound.
const PACKET_BYTES: usize = 256 << 10;

/// A hash of a little of a file's sound. It is stored, so the way that it is made can never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub i64);

impl Fingerprint {
    /// `None` if the file cannot be read.
    pub fn of(path: &Path) -> Option<Self> {
        let (file, size) = open_regular(path)?;
        Some(Sample::take(&mut Buffered::new(&file, size), size, path).fingerprint())
    }
}

/// Some bytes of a file's sound. It is empty if none were found.
pub struct Sample(Vec<u8>);

impl Sample {
    pub fn take(file: &mut (impl Read + Seek), size: u64, path: &Path) -> Self {
        let start = past_id3_tags(file, 0);
        let first: [u8; 8] = array_at(file, start).unwrap_or_default();
        let bytes = match first.split_at(4) {
            (b"RIFF" | b"RF64" | b"BW64" | b"FORM" | MATROSKA, _) => None,
            (b"OggS", _) => end_of_ogg(file, size),
            (_, b"ftyp") => mp4::sound_in(file).and_then(|sound| stretches(file, sound)),
            (magic, _) => {
                let start = if magic == b"fLaC" { xiph::flac_sound_start(file, start) } else { start };
                let end = before_last_tags(file, size);
                stretches(file, start..end)
            }
        };
        Self(bytes.or_else(|| catch_panic(|| first_packets(path)).flatten()).unwrap_or_default())
    }

    pub fn fingerprint(&self) -> Fingerprint {
        // FNV, because the standard hasher may change with Rust.
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&self.0);
        Fingerprint(hasher.finish().cast_signed())
    }

    /// Whether the sample ends in zeros, as it does for silence and for the space reserved by an unfinished
    /// download.
    pub fn ends_blank(&self) -> bool {
        self.0.iter().rev().take(STRETCH_BYTES as usize).all(|&byte| byte == 0)
    }
}

/// Two stretches from well inside the sound. Their distances from its end are powers of two, so that they
/// stay put when a tagger writes an MP3's first frame anew.
fn stretches(file: &mut (impl Read + Seek), sound: Range<u64>) -> Option<Vec<u8>> {
    let distance = 1 << (sound.end.checked_sub(sound.start)? / 4 * 3).checked_ilog2()?;
    let earlier = bytes_at(file, sound.end - distance, STRETCH_BYTES.min(distance))?;
    let later = bytes_at(file, sound.end - distance / 2, STRETCH_BYTES.min(distance / 2))?;
    Some([earlier, later].concat())
}

/// Where the ID3v1 and APE tags at a file's end begin.
fn before_last_tags(file: &mut (impl Read + Seek), size: u64) -> u64 {
    const ID3V1_BYTES: u64 = 128;
    const APE_FOOTER_BYTES: u64 = 32;
    let id3v1 = size.checked_sub(ID3V1_BYTES).filter(|&at| array_at(file, at) == Some(*b"TAG"));
    let end = id3v1.unwrap_or(size);
    let footer = end.checked_sub(APE_FOOTER_BYTES).and_then(|at| array_at::<24>(file, at));
    let Some(footer) = footer.filter(|footer| footer.starts_with(b"APETAGEX")) else { return end };
    // The size leaves out the tag's header, which the last flag announces.
    let stated = u32::from_le_bytes([footer[12], footer[13], footer[14], footer[15]]);
    let header = if footer[23] & 0x80 == 0 { 0 } else { APE_FOOTER_BYTES };
    end.saturating_sub(u64::from(stated) + header)
}

fn end_of_ogg(file: &mut (impl Read + Seek), size: u64) -> Option<Vec<u8>> {
    let count = OGG_READ_BYTES.min(size);
    let mut carried = xiph::without_page_headers(&bytes_at(file, size - count, count)?);
    Some(carried.split_off(carried.len().saturating_sub(OGG_SAMPLE_BYTES)))
}

/// From the first packet that is not silence.
fn first_packets(path: &Path) -> Option<Vec<u8>> {
    let mut track = Track::from_file(path).ok()?;
    Some(track.packets().flatten().skip_while(|&byte| byte == 0).take(PACKET_BYTES).collect())
}
