//! An audio file of any supported format, as stereo frames.
//!
//! Symphonia is used directly, since rodio's decoder is built on its 0.5. That version believes the
//! sizes in a damaged file, and an allocation that fails ends the process.

use std::fs::File;
use std::io::{Read, Seek};
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use symphonia::core::codecs::audio::AudioCodecParameters;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_ADPCM_IMA_WAV, CODEC_ID_ADPCM_MS, CODEC_ID_MP3};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::meta::Tag;
use symphonia::core::packet::Packet;
use symphonia::core::units::{self, Time, TimeBase};

use super::decoder::Decoder;
use super::unwrapped::Unwrapped;
use super::{ClipError, Frame};

/// After this many packets in a row without sound, the rest is taken for lost.
const MOST_BAD_PACKETS: usize = 1000;
/// An MP3 that gives so many is tried with a new decoder, since a decoder keeps to one rate and layout.
const BAD_PACKETS_AT_A_JOIN: usize = 4;
const RATES: RangeInclusive<u32> = 4_000..=384_000;

pub struct Track {
    format: Box<dyn FormatReader>,
    decoder: Decoder,
    /// Present once the frames have come to the next of several recordings that were joined end to end.
    next_part: Option<Decoder>,
    id: u32,
    time_base: Option<TimeBase>,
    /// Symphonia miscounts the blocks of ADPCM when it seeks, so such a file is read up to the place instead.
    seeks_by_reading: bool,
    /// Sound before this place is dropped, because a seek lands on a packet at or before it.
    wanted_from: Duration,
    wanted_until: Duration,
    /// Frames a second.
    pub rate: u32,
    /// As its header gives it. A file that was written as a stream gives none.
    pub length: Option<Duration>,
    /// The frames have stopped short of the end, as those of a cut download do.
    pub broke_off: bool,
}

impl Track {
    pub fn from_file(path: &Path) -> Result<Self, ClipError> {
        let file = path.metadata()?;
        if file.is_dir() {
            return Err(std::io::Error::from(std::io::ErrorKind::IsADirectory).into());
        }
        // Opening a pipe would wait for ever.
        if !file.is_file() {
            return Err(ClipError::Undecodable);
        }
        Self::open(File::open(path)?, Some(file.len()))
    }

    /// Without a `size`, the file is only read forwards.
    pub fn open(
        file: impl Read + Seek + Send + Sync + 'static,
        size: Option<u64>,
    ) -> Result<Self, ClipError> {
        let stream = MediaSourceStream::new(Box::new(Unwrapped::new(file, size)?), Default::default());
        let probe = symphonia::default::get_probe();
        let format = probe
            .probe(&Default::default(), stream, Default::default(), Default::default())
            .map_err(cause)?;
        let track = format.default_track(TrackType::Audio).or_else(|| format.first_track(TrackType::Audio));
        let Some(track) = track else {
            let is_all_known = format.tracks().iter().all(|track| track.codec_params.is_some());
            return Err(match format.tracks() {
                [] => ClipError::Undecodable,
                _ if is_all_known => ClipError::NoSound,
                _ => ClipError::Unsupported,
            });
        };
        let codec =
            track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or(ClipError::Unsupported)?;
        let decoder = Decoder::new(codec)?;
        // The decoder knows better than the container, if it knows yet.
        let mut rates = [Some(decoder.rate()), codec.sample_rate].into_iter().flatten();
        let rate = rates.find(|rate| RATES.contains(rate)).ok_or(ClipError::Undecodable)?;
        let whole = format.media_info();
        let length =
            length_of(track.time_base, track.duration).or(length_of(whole.time_base, whole.duration));
        let seeks_by_reading = [CODEC_ID_ADPCM_IMA_WAV, CODEC_ID_ADPCM_MS].contains(&codec.codec);
        let (id, time_base) = (track.id, track.time_base);
        Ok(Self {
            format,
            decoder,
            next_part: None,
            id,
            time_base,
            seeks_by_reading,
            wanted_from: Duration::ZERO,
            wanted_until: Duration::MAX,
            rate,
            length,
            broke_off: false,
        })
    }

    /// Goes to about that place, and says whether it could.
    pub fn seek(&mut self, place: Duration) -> bool {
        self.wanted_from = Duration::ZERO;
        self.seek_by(SeekMode::Coarse, place)
    }

    /// Goes to that very place. A file that cannot seek is read up to it.
    pub fn seek_exactly(&mut self, place: Duration) -> bool {
        self.wanted_from = place;
        self.seek_by(SeekMode::Accurate, place)
    }

    /// Ends the frames at that place, where another song begins.
    pub fn stop_at(&mut self, place: Duration) {
        self.wanted_until = place;
    }

    fn seek_by(&mut self, mode: SeekMode, mut place: Duration) -> bool {
        if self.seeks_by_reading {
            self.wanted_from = std::mem::take(&mut place);
        }
        let to =
            SeekTo::Time { time: Time::from_millis_u64(place.as_millis() as u64), track_id: Some(self.id) };
        self.enter_next_part();
        self.decoder.reset();
        self.broke_off = false;
        self.format.seek(mode, to).is_ok()
    }

    /// Goes on to the next joined recording, if the frames have ended at one. Its rate may be another.
    pub fn enter_next_part(&mut self) -> bool {
        let Some(decoder) = self.next_part.take().filter(|next| RATES.contains(&next.rate())) else {
            return false;
        };
        (self.rate, self.decoder, self.broke_off) = (decoder.rate(), decoder, false);
        true
    }

    /// The sound as the file has it packed. New tags leave these bytes as they are.
    pub fn packets(&mut self) -> impl Iterator<Item = Box<[u8]>> {
        std::iter::from_fn(|| Some(self.next_packet()?.data))
    }

    pub fn frames(&mut self) -> impl Iterator<Item = Frame> {
        std::iter::from_fn(|| self.next_frames()).flatten()
    }

    /// The length by the last packet's time. It reads the rest of the file, but decodes nothing.
    pub fn measure(mut self) -> Option<Duration> {
        let last = std::iter::from_fn(|| self.next_packet()).last()?;
        Some(self.start_of(&last)? + length_of(self.time_base, Some(last.dur)).unwrap_or_default())
    }

    /// The container's tags, ID3 aside.
    pub fn tags(&mut self) -> Vec<Tag> {
        let mut tags = Vec::new();
        let mut log = self.format.metadata();
        while let Some(revision) = log.current() {
            tags.extend(revision.media.tags.iter().cloned());
            tags.extend(revision.per_track.iter().flat_map(|track| track.metadata.tags.iter().cloned()));
            if log.pop().is_none() {
                break;
            }
        }
        tags
    }

    fn next_packet(&mut self) -> Option<Packet> {
        loop {
            let packet = self.format.next_packet().inspect_err(|error| self.note_end(error)).ok()??;
            if packet.track_id == self.id {
                return Some(packet);
            }
        }
    }

    /// Ogg files that were joined each bring a track of their own.
    fn note_end(&mut self, error: &Error) {
        self.broke_off = true;
        if let (Error::ResetRequired, Some(track)) = (error, self.format.default_track(TrackType::Audio)) {
            (self.id, self.time_base) = (track.id, track.time_base);
            self.next_part = self.codec().and_then(|codec| Decoder::new(codec).ok());
        }
    }

    fn codec(&self) -> Option<&AudioCodecParameters> {
        self.format.tracks().iter().find(|track| track.id == self.id)?.codec_params.as_ref()?.audio()
    }

    /// A decoder for an MP3 packet of another rate or layout than those before it.
    fn decoder_after_join(&self, packet: &Packet) -> Option<Decoder> {
        let mut decoder = Decoder::new(self.codec().filter(|codec| codec.codec == CODEC_ID_MP3)?).ok()?;
        decoder.decode(packet).map(|_| decoder)
    }

    fn start_of(&self, packet: &Packet) -> Option<Duration> {
        Duration::try_from_secs_f64(self.time_base?.calc_time(packet.pts)?.as_secs_f64().max(0.0)).ok()
    }

    fn next_frames(&mut self) -> Option<Vec<Frame>> {
        /// Packets this near to the wanted place are decoded, since each leans on the ones before it.
        const RUN_UP: Duration = Duration::from_secs(1);
        let mut bad_packets = 0;
        while bad_packets < MOST_BAD_PACKETS && self.next_part.is_none() {
            let packet = self.next_packet()?;
            let at = self.start_of(&packet).unwrap_or(self.wanted_from);
            let (early, left) = (self.wanted_from.saturating_sub(at), self.wanted_until.checked_sub(at)?);
            if early > RUN_UP {
                continue;
            }
            if let Some(mut frames) = self.decoder.decode(&packet) {
                // An MP3's decoder takes the rate of its first packet, which a seek may have found past a join.
                self.rate =
                    Some(self.decoder.rate()).filter(|rate| RATES.contains(rate)).unwrap_or(self.rate);
                let frames_in = |time: Duration| (time.as_secs_f64() * f64::from(self.rate)) as usize;
                frames.truncate(frames_in(left));
                frames.drain(..frames_in(early).min(frames.len()));
                return Some(frames);
            }
            bad_packets += 1;
            if bad_packets % BAD_PACKETS_AT_A_JOIN == 0 {
                self.next_part = self.decoder_after_join(&packet);
            }
        }
        None
    }
}

fn length_of(unit: Option<TimeBase>, units: Option<units::Duration>) -> Option<Duration> {
    let seconds = unit?.calc_duration(units?)?.as_secs_f64();
    Duration::try_from_secs_f64(seconds).ok().filter(|length| !length.is_zero())
}

/// Not for display: these words are looked for in the decoder's own.
fn cause(error: Error) -> ClipError {
    match error {
        // WAV and AIFF name their codec in the header, so their readers are the ones to refuse it.
        Error::Unsupported(what) if what.contains("wave format") || what.contains("compression") => {
            ClipError::Unsupported
        }
        _ => ClipError::Undecodable,
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    /// A sweep on the left, and pulses of a chord on the right, over a little noise.
    const SOUND: &str = "aevalsrc='0.3*sin(2*PI*(200+400*t)*t)+0.02*random(0)\
        |0.2*(sin(2*PI*330*t)+sin(2*PI*2500*t))*lt(mod(t,0.4),0.2)':d=4:s=48000";

    fn ffmpeg(before: &str, file: &Path, after: &str) -> Vec<u8> {
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg.args(["-v", "error"]).args(before.split_whitespace()).arg(file).args(after.split_whitespace());
        let output = ffmpeg.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    /// How far the signal stands above the difference, in decibels.
    fn agreement(ours: &[f32], theirs: &[f32]) -> f32 {
        let signal: f32 = theirs.iter().map(|sample| sample * sample).sum();
        let noise: f32 = ours.iter().zip(theirs).map(|(a, b)| (a - b).powi(2)).sum();
        10.0 * (signal / noise).log10()
    }

    #[test]
    fn opus_sounds_as_libopus_decodes_it() {
        let folder = tempfile::tempdir().unwrap();
        // Each with the encoder's run-up in samples, which ffmpeg drops.
        for (name, run_up, options) in [
            ("music.opus", 312, "-b:a 128k"),
            ("music.webm", 312, "-b:a 64k -frame_duration 60"),
            ("music.mp4", 120, "-b:a 256k -frame_duration 2.5"),
            ("mono.opus", 312, "-b:a 48k -ac 1"),
            ("hybrid.opus", 312, "-b:a 28k -application voip"),
            ("speech.opus", 312, "-b:a 10k -ac 1 -application voip -cutoff 8000"),
        ] {
            let path = folder.path().join(name);
            ffmpeg(&format!("-f lavfi -i {SOUND} -c:a libopus {options}"), &path, "");
            let left =
                ffmpeg("-request_sample_fmt flt -c:a libopus -i", &path, "-af pan=mono|c0=c0 -f f32le -");
            let theirs: Vec<f32> =
                left.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
            let ours: Vec<f32> = Track::from_file(&path).unwrap().frames().map(|[left, _]| left).collect();
            let decibels = agreement(&ours[run_up..], &theirs);
            assert!(ours.len() >= theirs.len() && decibels > 40.0, "{name}: {decibels} dB");
        }
    }
}
