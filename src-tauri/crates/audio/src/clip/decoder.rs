//! Turns the packets of any supported codec into stereo frames, or says why it cannot.

use symphonia::core::codecs::audio::well_known::{CODEC_ID_AAC, CODEC_ID_AC3, CODEC_ID_EAC3, CODEC_ID_OPUS};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia::core::errors::Error;
use symphonia::core::packet::Packet;

use super::opus::{self, Opus};
use super::{ClipError, Frame};

pub enum Decoder {
    Symphonia(Box<dyn AudioDecoder>),
    Opus(Opus),
}

impl Decoder {
    pub fn new(codec: &AudioCodecParameters) -> Result<Self, ClipError> {
        let mut codec = codec.clone();
        match codec.codec {
            CODEC_ID_OPUS => {
                let opus = codec.extra_data.as_deref().and_then(Opus::new);
                return opus.map(Self::Opus).ok_or(ClipError::Unsupported);
            }
            CODEC_ID_AC3 | CODEC_ID_EAC3 => return Err(ClipError::Dolby),
            CODEC_ID_AAC if codec.channels.as_ref().is_some_and(|channels| channels.count() > 2) => {
                return Err(ClipError::SurroundAac);
            }
            CODEC_ID_AAC => {
                if let Some(config) = codec.extra_data.as_deref().and_then(aac_core) {
                    codec.extra_data = Some(Box::new(config?));
                }
            }
            _ => {}
        }
        let codecs = symphonia::default::get_codecs();
        // The other decoders call a damaged header unsupported too, but AAC really has kinds that are.
        let may_be_unsupported =
            codec.codec == CODEC_ID_AAC || codecs.get_audio_decoder(codec.codec).is_none();
        match codecs.make_audio_decoder(&codec, &Default::default()) {
            Ok(decoder) => Ok(Self::Symphonia(decoder)),
            Err(Error::Unsupported(_)) if may_be_unsupported => Err(ClipError::Unsupported),
            Err(_) => Err(ClipError::Undecodable),
        }
    }

    /// Frames a second. MP3's decoder says 0 until it has begun.
    pub fn rate(&self) -> u32 {
        match self {
            Self::Symphonia(decoder) => decoder.last_decoded().spec().rate(),
            Self::Opus(_) => opus::RATE,
        }
    }

    /// `None` if the packet is damaged or holds no sound.
    pub fn decode(&mut self, packet: &Packet) -> Option<Vec<Frame>> {
        let (samples, channels) = match self {
            Self::Symphonia(decoder) => {
                let sound = decoder.decode(packet).ok()?;
                let mut samples = Vec::new();
                sound.copy_to_vec_interleaved(&mut samples);
                let channels = samples.len().checked_div(sound.frames())?;
                (samples, channels)
            }
            Self::Opus(opus) => (opus.decode(&packet.data)?, opus.channels()),
        };
        (!samples.is_empty()).then(|| samples.chunks(channels).map(stereo).collect())
    }

    pub fn reset(&mut self) {
        match self {
            Self::Symphonia(decoder) => decoder.reset(),
            Self::Opus(opus) => opus.reset(),
        }
    }
}

pub fn is_playable_aac(config: &[u8]) -> bool {
    matches!(aac_core(config), Some(Ok(_)))
}

/// The configuration of the plain AAC in a stream, from its AudioSpecificConfig (ISO 14496-3).
/// HE-AAC is plain AAC with its treble packed beside it. Symphonia refuses a stream that says so,
/// yet plays the rest if it is not told. `None` for other kinds, which are left as they are.
fn aac_core(config: &[u8]) -> Option<Result<[u8; 2], ClipError>> {
    const PLAIN: u8 = 2;
    const HIGH_EFFICIENCY: [u8; 2] = [5, 29];
    /// In place of a rate's number, this says that the rate is spelled out, and moves all that follows.
    const SPELLED_OUT: u8 = 15;
    // The bits are: 5 for the kind, 4 for the rate, 4 for the channels, and 3 of flags.
    let &[first, second] = config.first_chunk()?;
    let (kind, rate, channels) = (first >> 3, (first & 7) << 1 | second >> 7, second >> 3 & 15);
    // Channels of 0 mean that a layout follows. Its bits 14 to 24 count the side, back and bass speakers.
    let has_other_speakers = matches!(config, [_, _, _, a, b, ..] if a & 0b11 != 0 || *b != 0);
    if channels > 2 || channels == 0 && kind == PLAIN && has_other_speakers {
        Some(Err(ClipError::SurroundAac))
    } else if rate == SPELLED_OUT || channels == 0 {
        None
    } else if kind == PLAIN {
        Some(Ok([first, second]))
    } else {
        HIGH_EFFICIENCY.contains(&kind).then_some(Ok([PLAIN << 3 | first & 7, second & !7]))
    }
}

/// Any number of channels as two.
fn stereo(channels: &[f32]) -> Frame {
    let sound = |sample: &f32| if sample.is_finite() { sample.clamp(-16.0, 16.0) } else { 0.0 };
    let others: f32 = channels.iter().skip(2).map(sound).sum();
    [&channels[0], &channels[1 % channels.len()]].map(|side| sound(side) + others / 2.0)
}
