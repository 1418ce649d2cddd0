//! Makes songs of one audio file, if the audio decoder can play it.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use hunch_audio::{Clip, ClipError, SHORTEST_REMNANT_SECONDS, Track, WHOLE_TRACK};
use hunch_quiz::fold;
use hunch_system::{catch_panic, region};

use super::buffered::Buffered;
use super::bytes::open_regular;
use super::fingerprint::Sample;
use super::sheets::Division;
use super::tags::Header;
use super::walk::Found;
use super::{ScannedSong, Skip, Stamp, is_audio};
use crate::cue::Sheet;
use crate::names::{self, Field, Hints, Named, Tags};

/// Music takes more than this. A file with less is silent, or has lost most of its length.
const FEWEST_BYTES_A_SECOND: f64 = 1000.0;
/// 320 kbit/s, the most that lossy files commonly take.
const MOST_LOSSY_BYTES_A_SECOND: u64 = 40_000;
/// A shorter file is checked by making its clip, since it will not play if it breaks off or is too short to
/// be levelled.
const SURELY_LONG_ENOUGH: Duration = Duration::from_secs(SHORTEST_REMNANT_SECONDS as u64);
/// The depth of `Artist/Album/Title.mp3` below a picked folder.
const FILED_DEPTH: usize = 3;

pub fn read(
    found: &Found,
    size: u64,
    stamp: Stamp,
    division: Option<&Division>,
) -> Result<Vec<ScannedSong>, Skip> {
    let path = &found.path;
    let file = File::open(path).map_err(|_| Skip::Unreadable)?;
    let mut file = Buffered::new(&file, size);
    let mut header = Header::read(&mut file);
    if header.is_protected || has_ending(path, &["m4p"]) {
        return Err(Skip::Protected);
    }
    // Starting a decoder costs several times as much as reading the tags, so it is done only if the header
    // leaves doubt.
    let length = match header.length {
        Some(length) if header.is_ordinary && length >= SURELY_LONG_ENOUGH => length,
        _ if !is_audio(path) => return Err(Skip::NotAudio),
        _ => catch_panic(|| try_decoding(path, &mut header))
            .unwrap_or(Err(ClipError::Undecodable))
            .map_err(|error| skip_reason(&error, path))?,
    };
    let sample = Sample::take(&mut file, size, path);
    let has_too_few_bytes = (size as f64) < length.as_secs_f64() * FEWEST_BYTES_A_SECOND;
    let remnant =
        header.raw_bytes_a_second.unwrap_or(MOST_LOSSY_BYTES_A_SECOND) * SHORTEST_REMNANT_SECONDS as u64;
    let may_be_cut_short = length > WHOLE_TRACK && size < remnant;
    if has_too_few_bytes || may_be_cut_short || length < SURELY_LONG_ENOUGH || sample.ends_blank() {
        Clip::from_file(path).map_err(|error| skip_reason(&error, path))?;
    }
    header.tags.decode_latin1(region::country());

    let embedded = header.sheet.as_deref().map(|text| Sheet::read(&text.replace('\r', "\n")));
    let embedded = embedded.transpose().map_err(|_| Skip::LongSheet)?;
    let sheet = match division {
        Some(division) => Some((division.sheet.as_deref().ok_or(Skip::LongSheet)?, division.file)),
        None => embedded.as_ref().filter(|sheet| sheet.divides(0)).map(|sheet| (sheet, 0)),
    };
    let milliseconds = u32::try_from(length.as_millis()).ok();
    let mut songs = sheet.map_or(Vec::new(), |(sheet, file)| sheet.songs(file, &header.tags, milliseconds));
    if songs.is_empty() {
        let song = header.tags.song(|| named(found, &header.tags)).ok_or(Skip::Damaged)?;
        songs.push((song.lasting(u32::try_from(length.as_secs()).ok()), None));
    }
    let fingerprint = sample.fingerprint();
    let scanned = |(song, span)| ScannedSong { song, path: path.clone(), span, stamp, fingerprint };
    Ok(songs.into_iter().map(scanned).collect())
}

/// The tags of a file that a playlist names.
pub fn tags_of(path: &Path) -> Option<Tags> {
    let (file, size) = open_regular(path)?;
    let mut tags = Header::read(&mut Buffered::new(&file, size)).tags;
    tags.decode_latin1(region::country());
    Some(tags)
}

/// Opens the file with the audio decoder and decodes its first sound. Returns the length.
fn try_decoding(path: &Path, header: &mut Header) -> Result<Duration, ClipError> {
    let mut track = Track::from_file(path)?;
    header.fill_from(&mut track);
    track.frames().next().ok_or(ClipError::Undecodable)?;
    // The header's length may be that of a jingle which the song has been joined to.
    let stated = header.length.max(track.length);
    Ok(stated.or_else(|| track.measure()).unwrap_or_default())
}

fn skip_reason(error: &ClipError, path: &Path) -> Skip {
    match error {
        ClipError::Io(_) => Skip::Unreadable,
        ClipError::Undecodable if has_ending(path, &["wma", "ape", "wv", "mpc"]) => Skip::Unsupported,
        ClipError::Undecodable => Skip::Damaged,
        ClipError::Unsupported => Skip::Unsupported,
        ClipError::Silent => Skip::Silent,
        ClipError::SurroundAac => Skip::SurroundAac,
        ClipError::Dolby => Skip::Dolby,
        ClipError::NoSound => Skip::NotAudio,
    }
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

fn named(found: &Found, tags: &Tags) -> Named {
    let path = std::path::absolute(&found.path).unwrap_or_else(|_| found.path.clone());
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let is_in_its_album = tags.first(Field::Album).is_some_and(|album| fold(album) == fold(&folder));
    let hints = Hints {
        is_numbered: is_numbered(&path, tags),
        is_filed: is_in_its_album || found.depth >= FILED_DEPTH,
    };
    // What lies above the picked folder is no part of the collection, and is often a person's name.
    let outside = path.ancestors().nth(found.depth.max(1) + 1).unwrap_or(Path::new(""));
    Named::from_path(&path.strip_prefix(outside).unwrap_or(&path).to_string_lossy(), &hints)
}

/// "10 Yesterday" is track ten if its tags say so, or if track nine or eleven lies beside it.
/// "21 Guns" is a title if its neighbours have no numbers.
fn is_numbered(path: &Path, tags: &Tags) -> Option<bool> {
    /// A folder of more files is no album.
    const MOST_NEIGHBOURS: usize = 500;
    let number_of = |path: &Path| Some(Named::number_in(&names::stem(&path.to_string_lossy()))?.0);
    let number = number_of(path)?;
    let tagged = tags.first(Field::TrackNumber).and_then(|track| track.split('/').next()?.parse().ok());
    if tagged == Some(number) {
        return Some(true);
    }
    let neighbours = path.parent()?.read_dir().ok()?.flatten().take(MOST_NEIGHBOURS).map(|file| file.path());
    let numbers: Vec<Option<u32>> = neighbours
        .filter(|other| other != path && super::has_audio_name(other))
        .map(|other| number_of(&other))
        .collect();
    if numbers.iter().flatten().any(|other| other.abs_diff(number) == 1) {
        Some(true)
    } else {
        (!numbers.is_empty() && numbers.iter().all(Option::is_none)).then_some(false)
    }
}
