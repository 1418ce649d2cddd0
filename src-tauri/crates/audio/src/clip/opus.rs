//! Decodes Opus, which Symphonia finds in Ogg, WebM and MP4 but has no decoder for.

use ruopus::MultistreamDecoder;

/// Opus is always decoded at this rate, whatever was recorded.
pub const RATE: u32 = 48_000;
/// Beyond 7.1 the channels are not speakers, and cannot be mixed by adding them.
const MOST_CHANNELS: usize = 8;
/// In a mapping, a channel that no stream feeds.
const SILENT: u8 = 255;

pub struct Opus {
    streams: usize,
    stereo_streams: usize,
    /// For each channel, the decoded one that feeds it.
    mapping: Vec<u8>,
    decoder: MultistreamDecoder,
}

impl Opus {
    /// From the identification header of RFC 7845, section 5.1. Its gain is left out, since every
    /// clip is levelled.
    pub fn new(header: &[u8]) -> Option<Self> {
        const CHANNELS_AT: usize = 9;
        const FAMILY_AT: usize = 18;
        let channels = usize::from(*header.get(CHANNELS_AT)?);
        let (streams, stereo_streams, mut mapping) = match header.get(FAMILY_AT..)? {
            [0, ..] => (1, usize::from(channels == 2), [0, 1].get(..channels)?.to_vec()),
            [_, streams, stereo_streams, mapping @ ..] => {
                (usize::from(*streams), usize::from(*stereo_streams), mapping.get(..channels)?.to_vec())
            }
            _ => return None,
        };
        let is_fed = |&source: &u8| source == SILENT || usize::from(source) < streams + stereo_streams;
        let are_counts_sane = [channels, streams].iter().all(|count| (1..=MOST_CHANNELS).contains(count));
        if !are_counts_sane || stereo_streams > streams || !mapping.iter().all(is_fed) {
            return None;
        }
        // Opus puts the centre between left and right. The mix to stereo wants those two first.
        let has_centre = channels == 3 || channels > 4;
        if has_centre {
            mapping.swap(1, 2);
        }
        let decoder = MultistreamDecoder::with_rate(RATE, streams, stereo_streams, &mapping);
        Some(Self { streams, stereo_streams, mapping, decoder })
    }

    pub fn channels(&self) -> usize {
        self.mapping.len()
    }

    /// The channels' samples, interleaved.
    pub fn decode(&mut self, packet: &[u8]) -> Option<Vec<f32>> {
        self.decoder.decode_packet(packet).ok()
    }

    pub fn reset(&mut self) {
        self.decoder = MultistreamDecoder::with_rate(RATE, self.streams, self.stereo_streams, &self.mapping);
    }
}
