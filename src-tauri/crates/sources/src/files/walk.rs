//! Lists the audio files and CUE sheets under some folders, each once however many links lead to it.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::{ScanError, Skip, Skipped, has_audio_name, is_sheet_name};
use crate::MAX_SONGS;

pub struct Found {
    pub path: PathBuf,
    /// How far below a picked folder it lies. 0 for a file that was picked by itself.
    pub depth: usize,
}

#[derive(Default)]
pub struct Walk {
    /// In the order of their paths.
    pub audio: Vec<Found>,
    pub sheets: Vec<PathBuf>,
    pub skipped: BTreeMap<Skip, Skipped>,
    pub drives: Vec<PathBuf>,
    /// The real paths of the folders and audio files met so far.
    seen: HashSet<PathBuf>,
    /// The roots, and then the links. Links are followed last, so that a file that can be reached without one
    /// is listed under its real path.
    waiting: VecDeque<Found>,
}

impl Walk {
    pub fn new(roots: &[PathBuf], carry_on: &dyn Fn(usize, usize) -> bool) -> Result<Self, ScanError> {
        let mut roots = roots.to_vec();
        roots.sort_by_cached_key(|root| root.is_symlink());
        let waiting = roots.into_iter().map(|path| Found { path, depth: 0 }).collect();
        let mut walk = Self { waiting, ..Self::default() };
        while let Some(start) = walk.waiting.pop_front() {
            walk.check(carry_on)?;
            match start.path.canonicalize() {
                Err(_) => walk.skip(Skip::Unreadable, start.path),
                Ok(real) if !real.is_dir() => walk.take_file(start, real.is_file(), || real),
                Ok(real) if start.depth > 0 && leads_back(&start.path, &real) => {
                    walk.skip(Skip::Loop, start.path)
                }
                Ok(real) => walk.take_folder(&start, &real, carry_on)?,
            }
        }
        walk.check(carry_on)?;
        walk.audio.par_sort_unstable_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
        walk.sheets.sort();
        Ok(walk)
    }

    pub fn skip(&mut self, why: Skip, path: PathBuf) {
        self.skipped.entry(why).or_default().push(path);
    }

    fn check(&self, carry_on: &dyn Fn(usize, usize) -> bool) -> Result<(), ScanError> {
        match self.audio.len() {
            found if !carry_on(0, found) => Err(ScanError::Cancelled),
            found if found > MAX_SONGS => Err(ScanError::TooMany),
            _ => Ok(()),
        }
    }

    fn take_folder(
        &mut self,
        folder: &Found,
        real: &Path,
        carry_on: &dyn Fn(usize, usize) -> bool,
    ) -> Result<(), ScanError> {
        if !self.seen.insert(real.into()) {
            return Ok(());
        }
        // No link is followed below here, so a real path can be worked out without asking the disk.
        let real_path = |path: &Path| real.join(path.strip_prefix(&folder.path).unwrap_or(path));
        let mut links = Vec::new();
        let mut drives_above = vec![drive_of(real)];
        let mut entries = WalkDir::new(&folder.path).min_depth(1).into_iter();
        while let Some(entry) = entries.next() {
            self.check(carry_on)?;
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.skip(Skip::Unreadable, error.path().unwrap_or(&folder.path).into());
                    continue;
                }
            };
            let found = Found { path: entry.path().into(), depth: folder.depth + entry.depth() };
            if entry.file_type().is_symlink() {
                links.push(found);
            } else if !entry.file_type().is_dir() {
                self.take_file(found, entry.file_type().is_file(), || real_path(entry.path()));
            } else if !self.seen.insert(real_path(entry.path())) {
                entries.skip_current_dir();
            } else {
                drives_above.truncate(entry.depth());
                let drive = drive_of(entry.path());
                self.drives.extend((drives_above.last() != Some(&drive)).then_some(found.path));
                drives_above.push(drive);
            }
        }
        // Of two links to one folder, the same one must win at every scan.
        links.sort_by(|a, b| a.path.cmp(&b.path));
        self.waiting.extend(links);
        Ok(())
    }

    fn take_file(&mut self, file: Found, is_regular: bool, real_path: impl FnOnce() -> PathBuf) {
        // A file that was picked by itself is judged by its content, whatever its name.
        let may_be_audio = file.depth == 0 || has_audio_name(&file.path);
        if is_regular && is_sheet_name(&file.path) {
            self.sheets.push(file.path);
        } else if !is_regular || !may_be_audio {
            self.skip(Skip::NotAudio, file.path);
        } else if self.seen.insert(real_path()) {
            self.audio.push(file);
        }
    }
}

#[cfg(unix)]
fn drive_of(folder: &Path) -> Option<u64> {
    folder.metadata().ok().map(|folder| std::os::unix::fs::MetadataExt::dev(&folder))
}

/// On Windows, a drive that is mounted on a folder is a link.
#[cfg(not(unix))]
fn drive_of(_folder: &Path) -> Option<u64> {
    None
}

/// Whether a link points at a folder that it lies in.
fn leads_back(link: &Path, target: &Path) -> bool {
    link.parent()
        .and_then(|folder| folder.canonicalize().ok())
        .is_some_and(|folder| folder.starts_with(target))
}
