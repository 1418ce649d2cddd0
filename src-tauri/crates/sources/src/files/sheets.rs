//! Pairs the CUE sheets that lie in a folder with the audio files that they divide.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::walk::Walk;
use super::{Skip, Stamp, has_audio_name, is_sheet_name};
use crate::cue::{Sheet, TooLong, meant_file};

/// A real sheet has a few kilobytes.
const LARGEST_SHEET: u64 = 1 << 20;

pub struct Division {
    /// `None` if the sheet is past the limits. Its album is then left out, and not taken for one song.
    pub sheet: Option<Arc<Sheet>>,
    /// Which of the sheet's files this is.
    pub file: usize,
    pub stamp: Stamp,
}

/// By the audio file's path. A sheet that divides nothing is counted as skipped.
pub fn divisions(walk: &mut Walk) -> HashMap<PathBuf, Division> {
    let mut divisions = HashMap::new();
    let mut folders: BTreeMap<PathBuf, Vec<PathBuf>> = BTreeMap::new();
    for sheet in std::mem::take(&mut walk.sheets) {
        folders.entry(folder_of(&sheet).into()).or_default().push(sheet);
    }
    // A file that was picked by itself is divided by a sheet beside it too.
    for picked in walk.audio.iter().filter(|file| file.depth == 0) {
        folders.entry(folder_of(&picked.path).into()).or_default();
    }
    for (folder, walked) in folders {
        let (sheets, audio) = (files_in(&folder, is_sheet_name), audio_in(&folder));
        for path in sheets {
            let divided = divided_by(&path, &audio).unwrap_or_default();
            if divided.is_empty() && walked.contains(&path) {
                walk.skip(Skip::NotAudio, path);
            }
            for (file, division) in divided {
                divisions.entry(file).or_insert(division);
            }
        }
    }
    divisions
}

pub fn audio_in(folder: &Path) -> Vec<PathBuf> {
    files_in(folder, has_audio_name)
}

fn files_in(folder: &Path, is_wanted: fn(&Path) -> bool) -> Vec<PathBuf> {
    // The folder of a bare file name is empty, which cannot be listed as it is.
    let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<_> =
        entries.map(|entry| folder.join(entry.file_name())).filter(|path| is_wanted(path)).collect();
    paths.sort();
    paths
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn divided_by(path: &Path, audio: &[PathBuf]) -> Option<Vec<(PathBuf, Division)>> {
    let on_disk = path.metadata().ok().filter(|file| file.is_file())?;
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(LARGEST_SHEET).read_to_end(&mut bytes).ok()?;
    let (sheet, is_within_limits) = match Sheet::read(&hunch_text::read(&bytes).ok()?) {
        Ok(sheet) => (Arc::new(sheet), on_disk.len() <= LARGEST_SHEET),
        Err(TooLong(beginning)) => (Arc::from(beginning), false),
    };
    // A pair that was renamed together no longer has the name that the sheet gives.
    let own_name = path.file_stem()?.to_string_lossy();
    let namesake = meant_file(&own_name, audio).filter(|_| sheet.files.len() == 1);
    let divided = (0..sheet.files.len()).filter(|&file| sheet.divides(file)).filter_map(|file| {
        let audio = meant_file(&sheet.files[file], audio).or(namesake)?;
        let sheet = is_within_limits.then(|| sheet.clone());
        Some((audio.clone(), Division { sheet, file, stamp: Stamp::of(&on_disk) }))
    });
    Some(divided.collect())
}
