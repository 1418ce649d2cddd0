//! Decodes just the part of a track that a round will play.

use std::io::{self, Read, Seek, SeekFrom};
use std::time::Duration;

use rodio::{Decoder, Source};

use super::{ClipError, Frame, SECONDS};

/// Anything longer is a whole track, not a preview.
const WHOLE_TRACK: Duration = Duration::from_secs(45);
/// Decoded beyond the clip's length, to make up for a quiet start that gets trimmed.
const SPARE_SECONDS: usize = 4;

/// The sample rate and the frames, from the first sound at the chosen start.
pub fn excerpt(audio: impl Read + Seek + Send + Sync + 'static) -> Result<(u32, Vec<Frame>), ClipError> {
    let (audio, length) = AfterTags::new(audio)?;
    // Told the length, the decoder accepts an m4a whose index comes last and refuses a cut download.
    let builder =
        Decoder::builder().with_data(audio).with_byte_len(length).with_seekable(true).with_coarse_seek(true);
    let mut decoder = builder.build().map_err(|_| ClipError::Undecodable)?;
    let rate = decoder.sample_rate().get();
    if !(4_000..=384_000).contains(&rate) {
        return Err(ClipError::Undecodable);
    }
    if let Some(length) = decoder.total_duration().filter(|&length| length > WHOLE_TRACK) {
        seek_lively_point(&mut decoder, length);
    }
    let second = rate as usize;
    let is_silent = |frame: &Frame| frame.iter().all(|sample| sample.abs() < 1e-4);
    let mut excerpt = Vec::with_capacity((SECONDS + SPARE_SECONDS) * second);
    excerpt.extend(
        frames(&mut decoder)
            .take(120 * second)
            .skip_while(is_silent)
            .take((SECONDS + SPARE_SECONDS) * second),
    );
    Ok((rate, excerpt))
}

/// Listens for a second at a few places past the intro, and goes to the first that is nearly as
/// loud as the loudest. That is most often the first chorus.
fn seek_lively_point(decoder: &mut impl Source, length: Duration) {
    const PLACES: u32 = 8;
    let first = length.mul_f32(0.2);
    let last = length.mul_f32(0.7).min(length - Duration::from_secs(20));
    let second = decoder.sample_rate().get() as usize;
    let heard: Vec<(Duration, f32)> = (0..PLACES)
        .map(|step| first + (last - first) / (PLACES - 1) * step)
        .filter_map(|place| {
            decoder.try_seek(place).ok()?;
            Some((place, frames(decoder).take(second).map(|[left, right]| left * left + right * right).sum()))
        })
        .collect();
    let loudest = heard.iter().map(|&(_, power)| power).fold(0.0, f32::max);
    let lively = heard.iter().find(|&&(_, power)| power > 0.7 * loudest);
    // If it cannot seek, the track plays from where it is.
    let _ = decoder.try_seek(lively.map_or(Duration::ZERO, |&(place, _)| place));
}

/// Any number of channels as stereo.
fn frames(decoder: &mut impl Source) -> impl Iterator<Item = Frame> {
    let channels = decoder.channels().get();
    let mut samples = decoder.map(|sample| if sample.is_finite() { sample.clamp(-16.0, 16.0) } else { 0.0 });
    std::iter::from_fn(move || {
        let left = samples.next()?;
        let right = if channels > 1 { samples.next()? } else { left };
        let others: f32 = samples.by_ref().take(usize::from(channels.saturating_sub(2))).sum();
        Some([left + others / 2.0, right + others / 2.0])
    })
}

/// A file from the end of its ID3 tags. The decoder refuses an MP3 whose tag is empty.
struct AfterTags<R> {
    file: R,
    start: u64,
}

impl<R: Read + Seek> AfterTags<R> {
    fn new(mut file: R) -> Result<(Self, u64), ClipError> {
        let length = file.seek(SeekFrom::End(0))?;
        let mut start = 0;
        loop {
            let mut head = [0; 36];
            file.seek(SeekFrom::Start(start))?;
            file.read_exact(&mut head).map_err(|_| ClipError::Undecodable)?;
            if head.ends_with(b"OpusHead") {
                return Err(ClipError::Opus);
            } else if !head.starts_with(b"ID3") {
                file.seek(SeekFrom::Start(start))?;
                return Ok((Self { file, start }, length - start));
            }
            let footer = if head[5] & 0x10 == 0 { 0 } else { 10 };
            start +=
                10 + footer + head[6..10].iter().fold(0, |size, &byte| size << 7 | u64::from(byte & 0x7F));
        }
    }
}

impl<R: Read> Read for AfterTags<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

impl<R: Seek> Seek for AfterTags<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let to = if let SeekFrom::Start(offset) = to {
            SeekFrom::Start(offset.saturating_add(self.start))
        } else {
            to
        };
        Ok(self.file.seek(to)?.saturating_sub(self.start))
    }
}
