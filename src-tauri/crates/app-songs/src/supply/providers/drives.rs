//! Tells a drive that is unplugged from files that have been deleted.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use crate::queries::lists::places::Root;

/// Those that are out of reach.
pub fn unplugged_roots(roots: Vec<Root>) -> Vec<PathBuf> {
    // Thousands of picked files may share one folder.
    let mut folders: HashMap<PathBuf, bool> = HashMap::new();
    let is_unplugged = |root: &Root| {
        // A picked file that has gone from a folder that is still there has been deleted.
        let folder = root.path.parent().filter(|_| root.is_a_file).unwrap_or(&root.path);
        *folders.entry(folder.into()).or_insert_with(|| !folder.is_file() && is_gone_or_empty(folder))
    };
    roots.into_iter().filter(is_unplugged).map(|root| root.path).collect()
}

/// The drives below a picked folder that are out of reach, given the files that a scan has missed.
///
/// A scan notes each drive that it meets. One that it has never met shows as a link that leads nowhere,
/// or as a folder that several songs have left with nothing at all in it. A folder that the player has
/// emptied looks the same, and counts as a drive too, so that no drive's songs are marked as lost.
pub fn unplugged_drives(missed: &[&Path], known_drives: &[PathBuf]) -> Vec<PathBuf> {
    let mut drives: Vec<PathBuf> =
        known_drives.iter().filter(|drive| is_gone_or_empty(drive)).cloned().collect();
    let mut songs_left: BTreeMap<&Path, usize> = BTreeMap::new();
    for file in missed.iter().filter(|file| drives.iter().all(|drive| !file.starts_with(drive))) {
        last_folder_there(file).inspect(|&folder| *songs_left.entry(folder).or_default() += 1);
    }
    songs_left.retain(|folder, songs| (*songs > 1 || folder.is_symlink()) && is_gone_or_empty(folder));
    drives.extend(songs_left.into_keys().map(PathBuf::from));
    drives
}

/// The link on the way to a file that leads to a drive which is out of reach, if there is one.
pub fn unplugged_link(file: &Path) -> Option<&Path> {
    last_folder_there(file).filter(|folder| folder.is_symlink() && is_gone_or_empty(folder))
}

/// `None` if the file itself is there.
fn last_folder_there(file: &Path) -> Option<&Path> {
    file.ancestors().find(|above| above.symlink_metadata().is_ok()).filter(|&above| above != file)
}

/// Where a drive was mounted, an empty folder often stays behind.
pub fn is_gone_or_empty(folder: &Path) -> bool {
    !folder.read_dir().is_ok_and(|mut entries| entries.next().is_some())
}
