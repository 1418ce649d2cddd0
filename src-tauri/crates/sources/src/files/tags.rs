//! Reads one audio file's tags and header, without decoding any sound.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;
use std::time::Duration;

use hunch_audio::{Track, is_playable_aac};
use hunch_system::catch_panic;
use lofty::TextEncoding;
use lofty::aac::AacFile;
use lofty::config::{GlobalOptions, ParseOptions, ParsingMode, apply_global_options};
use lofty::file::{FileType, TaggedFile};
use lofty::flac::FlacFile;
use lofty::id3::v2::{Frame, Id3v2Tag};
use lofty::iff::aiff::AiffFile;
use lofty::iff::wav::WavFile;
use lofty::mp4::{Mp4Codec, Mp4File};
use lofty::mpeg::{Layer, MpegFile};
use lofty::ogg::tag::VorbisComments;
use lofty::ogg::{OpusFile, VorbisFile};
use lofty::picture::PictureType;
use lofty::prelude::*;
use lofty::probe::Probe;
use lofty::tag::{Tag, TagType};
use symphonia::core::meta::{RawValue, StandardTag};

use super::bytes::MATROSKA;
use super::{has_audio_name, mp4, salvage};
use crate::Cover;
use crate::names::{Field, Tags};

/// The name of the tag that holds a CUE sheet.
const SHEET_KEY: &str = "CUESHEET";
/// Ogg keeps a cover among the other tags, and lofty's own limit of 16 MiB would lose them all to it.
const LARGEST_TAGS: usize = 128 << 20;

const FIELDS: [(ItemKey, Field); 12] = [
    (ItemKey::TrackTitle, Field::Title),
    (ItemKey::TrackArtist, Field::Artist),
    (ItemKey::TrackArtists, Field::OneArtist),
    (ItemKey::AlbumArtist, Field::AlbumArtist),
    (ItemKey::FlagCompilation, Field::Compilation),
    (ItemKey::MusicBrainzReleaseType, Field::ReleaseType),
    (ItemKey::AlbumTitle, Field::Album),
    (ItemKey::Genre, Field::Genre),
    (ItemKey::OriginalReleaseDate, Field::OriginalDate),
    (ItemKey::RecordingDate, Field::Date),
    (ItemKey::Year, Field::Date),
    (ItemKey::TrackNumber, Field::TrackNumber),
];

#[derive(Default)]
pub struct Header {
    pub tags: Tags,
    pub sheet: Option<String>,
    pub length: Option<Duration>,
    /// It names a codec and a layout that the audio decoder is known to play.
    pub is_ordinary: bool,
    pub is_protected: bool,
    /// What a second of it would take unpacked, if it is lossless.
    pub raw_bytes_a_second: Option<u64>,
}

impl Header {
    /// Whatever can be read. A header that lofty refuses is not ordinary, and is left to the audio decoder to judge.
    pub fn read(file: &mut (impl Read + Seek)) -> Self {
        let read = catch_panic(|| Self::by_lofty(file)).flatten();
        let mut header = read.unwrap_or_default();
        if [Field::Title, Field::Artist, Field::Album].iter().any(|&field| header.tags.first(field).is_none())
        {
            header.tags.fill_from(salvage::tags(file));
        }
        header
    }

    fn by_lofty(reader: &mut (impl Read + Seek)) -> Option<Self> {
        let options = options().parsing_mode(ParsingMode::Relaxed).read_cover_art(false);
        let sheet_in = |comments: &VorbisComments| comments.get(SHEET_KEY).map(String::from);
        let mut header = Self { is_ordinary: true, ..Self::default() };
        let mut latin1 = Vec::new();
        let file: TaggedFile = match Probe::new(&mut *reader).guess_file_type().ok()?.file_type()? {
            FileType::Mpeg => {
                let file = MpegFile::read_from(reader, options).ok()?;
                // Any bytes can look like MPEG audio for a frame or two, but then they have no tag.
                header.is_ordinary = *file.properties().layer() == Layer::Layer3 && file.contains_tag();
                header.sheet = file.id3v2().and_then(|tag| tag.get_user_text(SHEET_KEY)).map(String::from);
                latin1 = latin1_texts(file.id3v2());
                file.into()
            }
            FileType::Mp4 => {
                let file = Mp4File::read_from(reader, options).ok()?;
                let sound = file.properties();
                let is_alac = sound.codec() == Some(Mp4Codec::ALAC);
                header.is_ordinary = mp4::index_if_whole(reader)
                    .is_some_and(|index| is_alac || mp4::aac_config(&index).is_some_and(is_playable_aac));
                header.is_protected = sound.is_drm_protected();
                file.into()
            }
            FileType::Flac => {
                let file = FlacFile::read_from(reader, options).ok()?;
                header.sheet = file.vorbis_comments().and_then(sheet_in);
                file.into()
            }
            FileType::Vorbis => {
                let file = VorbisFile::read_from(reader, options).ok()?;
                header.sheet = sheet_in(file.vorbis_comments());
                file.into()
            }
            FileType::Opus => {
                let file = OpusFile::read_from(reader, options).ok()?;
                header.sheet = sheet_in(file.vorbis_comments());
                file.into()
            }
            FileType::Wav => {
                let file = WavFile::read_from(reader, options).ok()?;
                header.is_ordinary = false;
                latin1 = latin1_texts(file.id3v2());
                file.into()
            }
            FileType::Aiff => {
                let file = AiffFile::read_from(reader, options).ok()?;
                header.is_ordinary = false;
                latin1 = latin1_texts(file.id3v2());
                file.into()
            }
            FileType::Aac => {
                let file = AacFile::read_from(reader, options).ok()?;
                header.is_ordinary = false;
                latin1 = latin1_texts(file.id3v2());
                file.into()
            }
            kind => {
                header.is_ordinary = false;
                Probe::with_file_type(reader, kind).options(options).read().ok()?
            }
        };
        header.is_ordinary &= matches!(file.properties().channels(), Some(1 | 2));
        header.length = Some(file.properties().duration()).filter(|length| !length.is_zero());
        let sound = file.properties();
        let bits = sound
            .bit_depth()
            .zip(sound.channels())
            .map(|(depth, channels)| u64::from(depth) * u64::from(channels));
        header.raw_bytes_a_second =
            bits.zip(sound.sample_rate()).map(|(bits, rate)| bits * u64::from(rate) / 8);
        let others = file.tags().iter().filter(|tag| tag.tag_type() != file.primary_tag_type());
        for tag in file.primary_tag().into_iter().chain(others) {
            header.tags.fill_from(tags_in(tag, &latin1));
        }
        Some(header)
    }

    /// Adds the tags that the audio decoder's own reader found. lofty reads neither WebM nor FLAC in Ogg.
    pub fn fill_from(&mut self, track: &mut Track) {
        let mut tags = Tags::default();
        for tag in track.tags() {
            let RawValue::String(value) = &tag.raw.value else { continue };
            // Matroska's keys come with what they apply to, as in "ALBUM@TITLE".
            let key = tag.raw.key.rsplit('@').next().unwrap_or_default().to_ascii_uppercase();
            let field = match (key.as_str(), &tag.std) {
                (SHEET_KEY, _) => {
                    self.sheet.get_or_insert_with(|| value.to_string());
                    continue;
                }
                ("ARTIST", _) | (_, Some(StandardTag::Artist(_))) => Field::Artist,
                ("ALBUM_ARTIST", _) | (_, Some(StandardTag::AlbumArtist(_))) => Field::AlbumArtist,
                ("ALBUM", _) | (_, Some(StandardTag::Album(_))) => Field::Album,
                ("TITLE", _) | (_, Some(StandardTag::TrackTitle(_))) => Field::Title,
                ("GENRE", _) | (_, Some(StandardTag::Genre(_))) => Field::Genre,
                (_, Some(StandardTag::OriginalReleaseDate(_))) => Field::OriginalDate,
                ("DATE", _) | (_, Some(StandardTag::RecordingDate(_) | StandardTag::ReleaseDate(_))) => {
                    Field::Date
                }
                _ => continue,
            };
            tags.add(field, value);
        }
        self.tags.fill_from(tags);
    }
}

/// The texts of the frames that are labelled Latin-1. They are collected here because lofty's generic `Tag`
/// drops the labels.
fn latin1_texts(tag: Option<&Id3v2Tag>) -> Vec<String> {
    let text_of = |frame: &Frame| match frame {
        Frame::Text(text) if text.encoding == TextEncoding::Latin1 => Some(text.value.to_string()),
        _ => None,
    };
    tag.into_iter().flatten().filter_map(text_of).filter(|text| !text.is_ascii()).collect()
}

fn tags_in(tag: &Tag, latin1_texts: &[String]) -> Tags {
    let mut tags = Tags::default();
    for (key, field) in FIELDS {
        for value in tag.get_strings(key) {
            if tag.tag_type() == TagType::Id3v1 || latin1_texts.iter().any(|text| text.contains(value)) {
                tags.add_latin1(field, value);
            } else {
                tags.add(field, value);
            }
        }
    }
    tags
}

/// lofty keeps its limits for each thread, so they are set before each read.
fn options() -> ParseOptions {
    apply_global_options(GlobalOptions::new().allocation_limit(LARGEST_TAGS));
    ParseOptions::new()
}

/// `None` if it has none, or none that can be read within bounds.
pub fn cover(path: &Path) -> Option<Cover> {
    let options = options().read_properties(false);
    let by_lofty = || {
        let file = Probe::open(path).ok()?.options(options).guess_file_type().ok()?.read().ok()?;
        let pictures = file.tags().iter().flat_map(|tag| tag.pictures());
        Cover::new(pictures.min_by_key(|picture| picture.pic_type() != PictureType::CoverFront)?.data())
    };
    catch_panic(by_lofty).flatten()
}

/// Whether a file is audio rather than a playlist, by its name or its first bytes.
pub fn is_audio(path: &Path) -> bool {
    const OTHER_STARTS: [&[u8]; 4] = [b"ID3", b"OggS", b"RF64", MATROSKA];
    let mut start = Vec::new();
    has_audio_name(path)
        || File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).is_ok()
            // UTF-16's byte order mark is also how a frame of MPEG audio may begin.
            && !start.starts_with(b"\xFF\xFE")
            && (OTHER_STARTS.iter().any(|magic| start.starts_with(magic)) || FileType::from_buffer(&start).is_some())
}
