//! Finds the songs in the user's own files and folders. They are only ever read.

mod tags;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsString;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::UNIX_EPOCH;

use hunch_quiz::Song;
use rayon::prelude::*;
use walkdir::WalkDir;

pub use tags::{cover, is_audio};

use crate::{MAX_SONGS, names};

/// Why a file gave no song.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
pub enum Skip {
    #[error("not audio")]
    NotAudio,
    #[error("could not be opened")]
    Unreadable,
    #[error("damaged or empty")]
    Damaged,
    #[error("copy-protected")]
    Protected,
    #[error("Opus, which Hunch cannot play")]
    Opus,
    #[error("in a format that Hunch cannot play")]
    Unsupported,
    #[error("a link that loops back")]
    Loop,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    #[error("The scan was cancelled, and nothing was added.")]
    Cancelled,
    #[error("There are more than 200,000 audio files here. Choose a smaller folder.")]
    TooMany,
}

/// Changes whenever a file's size or modification time does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(pub i64);

impl Stamp {
    fn of(file: &Metadata) -> Self {
        let modified =
            file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
        Self((modified.as_nanos() as u64 ^ file.len().rotate_left(40)).cast_signed())
    }
}

#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Scan {
    /// Songs of new and changed files, in the order of their paths.
    pub read: Vec<(Song, Stamp)>,
    pub unchanged: usize,
    pub skipped: BTreeMap<Skip, Skipped>,
}

/// The files skipped for one reason. A whole disk has millions, so only the first three are named.
#[derive(Debug, Default)]
#[non_exhaustive]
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
    let mut scan = Scan::default();
    let paths = walk(roots, &mut scan.skipped, carry_on)?;
    let done = AtomicUsize::new(0);
    let read = |path: &PathBuf| {
        let stamp = Stamp::of(&path.metadata().map_err(|_| Skip::Unreadable)?);
        if known.get(path.as_os_str()) == Some(&stamp) {
            return Ok(None);
        }
        Ok(Some(Box::new((tags::read(path)?, stamp))))
    };
    let results: Option<Vec<_>> = paths
        .par_iter()
        .map(|path| carry_on(done.fetch_add(1, Ordering::Relaxed), paths.len()).then(|| read(path)))
        .collect();
    for (result, path) in results.ok_or(ScanError::Cancelled)?.into_iter().zip(paths) {
        match result {
            Ok(Some(song)) => scan.read.push(*song),
            Ok(None) => scan.unchanged += 1,
            Err(skip) => scan.skipped.entry(skip).or_default().push(path),
        }
    }
    Ok(scan)
}

fn walk(
    roots: &[PathBuf],
    skipped: &mut BTreeMap<Skip, Skipped>,
    carry_on: &dyn Fn(usize, usize) -> bool,
) -> Result<Vec<PathBuf>, ScanError> {
    let mut paths = Vec::new();
    // Links that lead to one folder by many ways could otherwise multiply the walk without end.
    let mut linked_folders = HashSet::new();
    let mut is_new = |entry: &walkdir::DirEntry| {
        !(entry.path_is_symlink() && entry.file_type().is_dir())
            || entry.path().canonicalize().is_ok_and(|target| linked_folders.insert(target))
    };
    for root in roots {
        for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(&mut is_new) {
            let (skip, path) = match entry {
                _ if !carry_on(0, paths.len()) => return Err(ScanError::Cancelled),
                _ if paths.len() > MAX_SONGS => return Err(ScanError::TooMany),
                Ok(entry) if entry.file_type().is_dir() => continue,
                // A file that was picked by itself is judged by its content, whatever its name.
                Ok(entry)
                    if entry.file_type().is_file()
                        && (entry.depth() == 0 || has_audio_name(entry.path())) =>
                {
                    paths.push(entry.into_path());
                    continue;
                }
                Ok(entry) => (Skip::NotAudio, entry.into_path()),
                Err(error) if error.loop_ancestor().is_some() => {
                    (Skip::Loop, error.path().unwrap_or(root).into())
                }
                Err(error) => (Skip::Unreadable, error.path().unwrap_or(root).into()),
            };
            skipped.entry(skip).or_default().push(path);
        }
    }
    paths.par_sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    paths.dedup_by(|a, b| a.as_os_str() == b.as_os_str());
    if paths.len() > MAX_SONGS { Err(ScanError::TooMany) } else { Ok(paths) }
}

fn has_audio_name(path: &Path) -> bool {
    // macOS leaves a "._" twin of every file on drives that are not its own.
    path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"._"))
        && path.extension().and_then(|ending| ending.to_str()).is_some_and(names::is_audio_ending)
}
