//! Finds the songs in the user's own files and folders. They are only ever read.

mod buffered;
mod bytes;
mod fingerprint;
mod mp4;
mod read;
mod salvage;
mod sheets;
mod tags;
mod walk;
mod xiph;

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::fs::Metadata;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::UNIX_EPOCH;

pub use fingerprint::Fingerprint;
use hunch_messages::{Explain, Message, message};
use hunch_quiz::Song;
use rayon::prelude::*;
pub(crate) use read::tags_of;
pub(crate) use sheets::audio_in;
pub use tags::{cover, is_audio};
use walk::{Found, Walk};

use crate::{MAX_SONGS, names};

/// Why a file gave no song.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{}", self.message())]
pub enum Skip {
    NotAudio,
    Unreadable,
    Damaged,
    Protected,
    Unsupported,
    Loop,
    SurroundAac,
    Dolby,
    Silent,
    LongSheet,
}

impl Explain for Skip {
    fn message(&self) -> Message {
        match self {
            Self::NotAudio => message!("skipped-not-audio"),
            Self::Unreadable => message!("skipped-unreadable"),
            Self::Damaged => message!("skipped-damaged"),
            Self::Protected => message!("skipped-protected"),
            Self::Unsupported => message!("skipped-unsupported"),
            Self::Loop => message!("skipped-loop"),
            Self::SurroundAac => message!("skipped-surround"),
            Self::Dolby => message!("skipped-dolby"),
            Self::Silent => message!("skipped-silent"),
            Self::LongSheet => message!("skipped-long-sheet"),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ScanError {
    Cancelled,
    TooMany,
}

impl Explain for ScanError {
    fn message(&self) -> Message {
        match self {
            Self::Cancelled => message!("adding-scan-cancelled"),
            Self::TooMany => message!("adding-too-many-files"),
        }
    }
}

/// Changes whenever a file's size or modification time does, or those of the CUE sheet that divides it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(pub i64);

impl Stamp {
    fn of(file: &Metadata) -> Self {
        let modified =
            file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
        Self((modified.as_nanos() as u64 ^ file.len().rotate_left(40)).cast_signed())
    }
}

#[derive(Clone, Debug)]
pub struct ScannedSong {
    pub song: Song,
    pub path: PathBuf,
    /// Where it lies, in milliseconds, if the file holds a whole album.
    pub span: Option<Range<u32>>,
    pub stamp: Stamp,
    pub fingerprint: Fingerprint,
}

#[derive(Debug, Default)]
pub struct Scan {
    /// The songs of new and changed files, in the order of their paths.
    pub read: Vec<ScannedSong>,
    pub unchanged: Vec<PathBuf>,
    pub skipped: BTreeMap<Skip, Skipped>,
    /// The folders below the picked ones on which other drives are mounted.
    pub drives: Vec<PathBuf>,
}

/// The files skipped for one reason. A whole disk has millions, so only the first three are named.
#[derive(Debug, Default)]
pub struct Skipped {
    pub count: usize,
    pub first: Vec<PathBuf>,
}

impl Skipped {
    fn push(&mut self, path: PathBuf) {
        self.first.extend((self.count < 3).then_some(path));
        self.count += 1;
    }
}

/// Reads the audio files in `roots`, except those whose stamps are `known`.
/// `carry_on` is told how many are done out of how many found, and cancels by returning false.
pub fn scan(
    roots: &[PathBuf],
    known: &HashMap<OsString, Stamp>,
    carry_on: &(dyn Fn(usize, usize) -> bool + Sync),
) -> Result<Scan, ScanError> {
    let mut walk = Walk::new(roots, carry_on)?;
    let divisions = sheets::divisions(&mut walk);
    let Walk { audio, skipped, drives, .. } = walk;
    let read = |file: &Found| {
        let on_disk = file.path.metadata().map_err(|_| Skip::Unreadable)?;
        let division = divisions.get(&file.path);
        let stamp =
            Stamp(Stamp::of(&on_disk).0 ^ division.map_or(0, |division| division.stamp.0.rotate_left(1)));
        if known.get(file.path.as_os_str()) == Some(&stamp) {
            return Ok(None);
        }
        read::read(file, on_disk.len(), stamp, division).map(Some)
    };
    let done = AtomicUsize::new(0);
    let results: Option<Vec<_>> = audio
        .par_iter()
        .map(|file| carry_on(done.fetch_add(1, Ordering::Relaxed), audio.len()).then(|| read(file)))
        .collect();

    let mut scan = Scan { skipped, drives, ..Scan::default() };
    for (result, Found { path, .. }) in results.ok_or(ScanError::Cancelled)?.into_iter().zip(audio) {
        match result {
            Ok(Some(songs)) => scan.read.extend(songs),
            Ok(None) => scan.unchanged.push(path),
            Err(skip) => scan.skipped.entry(skip).or_default().push(path),
        }
    }
    if scan.read.len() > MAX_SONGS { Err(ScanError::TooMany) } else { Ok(scan) }
}

fn has_audio_name(path: &Path) -> bool {
    ending_of(path).is_some_and(names::is_audio_ending)
}

fn is_sheet_name(path: &Path) -> bool {
    ending_of(path).is_some_and(|ending| ending.eq_ignore_ascii_case("cue"))
}

/// `None` for the "._" twin that macOS leaves of every file on drives that are not its own.
fn ending_of(path: &Path) -> Option<&str> {
    let is_twin = path.file_name()?.as_encoded_bytes().starts_with(b"._");
    path.extension()?.to_str().filter(|_| !is_twin)
}
