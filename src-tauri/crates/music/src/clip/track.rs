//! An audio file of any supported format, as stereo frames.
//!
//! Symphonia is used directly, since rodio's decoder is built on its 0.5. That version believes the
//! sizes in a damaged file, and an allocation that fails ends the process.

use std::io::{self, Read, Seek, SeekFrom};
use std::time::Duration;

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::units::Time;

use super::{ClipError, Frame};

/// After this many packets in a row without sound, the rest is taken for lost.
const MOST_BAD_PACKETS: usize = 1000;

pub struct Track {
    format: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    id: u32,
    /// Frames a second.
    pub rate: u32,
    pub length: Option<Duration>,
    /// The frames have stopped short of the end, as those of a cut download do.
    pub broke_off: bool,
}

impl Track {
    pub fn open(file: impl Read + Seek + Send + Sync + 'static) -> Result<Self, ClipError> {
        let stream = MediaSourceStream::new(Box::new(AfterTags::new(file)?), Default::default());
        Self::from_stream(stream).ok_or(ClipError::Undecodable)
    }

    fn from_stream(stream: MediaSourceStream<'static>) -> Option<Self> {
        let (probe, codecs) = (symphonia::default::get_probe(), symphonia::default::get_codecs());
        let format = probe.probe(&Default::default(), stream, Default::default(), Default::default()).ok()?;
        let track = format.default_track(TrackType::Audio)?;
        let codec = track.codec_params.as_ref()?.audio()?;
        let decoder = codecs.make_audio_decoder(codec, &Default::default()).ok()?;
        // The decoder knows better than the container, but MP3's knows nothing until it has begun.
        let rates = [Some(decoder.last_decoded().spec().rate()), codec.sample_rate];
        let rate = rates.into_iter().flatten().find(|rate| (4_000..=384_000).contains(rate))?;
        let length = track.time_base.zip(track.duration).and_then(|(unit, units)| unit.calc_duration(units));
        let length = length.and_then(|length| Duration::try_from_secs_f64(length.as_secs_f64()).ok());
        Some(Self { id: track.id, format, decoder, rate, length, broke_off: false })
    }

    /// Goes to about that place, and says whether it could.
    pub fn seek(&mut self, place: Duration) -> bool {
        let to =
            SeekTo::Time { time: Time::from_millis_u64(place.as_millis() as u64), track_id: Some(self.id) };
        self.decoder.reset();
        self.broke_off = false;
        self.format.seek(SeekMode::Coarse, to).is_ok()
    }

    pub fn frames(&mut self) -> impl Iterator<Item = Frame> {
        std::iter::from_fn(|| self.next_frames()).flatten()
    }

    fn next_frames(&mut self) -> Option<Vec<Frame>> {
        for _ in 0..MOST_BAD_PACKETS {
            let packet = self.format.next_packet().inspect_err(|_| self.broke_off = true).ok()??;
            if packet.track_id == self.id
                && let Ok(sound) = self.decoder.decode(&packet)
                && sound.frames() > 0
            {
                let mut samples = Vec::new();
                sound.copy_to_vec_interleaved(&mut samples);
                return Some(samples.chunks(samples.len() / sound.frames()).map(stereo).collect());
            }
        }
        None
    }
}

/// Any number of channels as two.
fn stereo(channels: &[f32]) -> Frame {
    let sound = |sample: &f32| if sample.is_finite() { sample.clamp(-16.0, 16.0) } else { 0.0 };
    let others: f32 = channels.iter().skip(2).map(sound).sum();
    [&channels[0], &channels[1 % channels.len()]].map(|side| sound(side) + others / 2.0)
}

/// A file from the end of its ID3 tags. The decoder has no use for them, and they are often broken.
struct AfterTags<R> {
    file: R,
    start: u64,
    length: u64,
}

impl<R: Read + Seek> AfterTags<R> {
    fn new(mut file: R) -> Result<Self, ClipError> {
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
                return Ok(Self { file, start, length });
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

impl<R: Read + Seek + Send + Sync> MediaSource for AfterTags<R> {
    fn is_seekable(&self) -> bool {
        true
    }

    /// With it, an m4a whose index comes last is accepted.
    fn byte_len(&self) -> Option<u64> {
        Some(self.length - self.start)
    }
}
