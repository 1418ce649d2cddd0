//! Tells a drive that is unplugged from files that have been deleted.

use std::path::{Path, PathBuf};

use hunch_app_base::Result;

use crate::queries::{ListId, SongStore};

pub const UNPLUGGED: &str =
    "These songs are on a drive that is not plugged in, or in a folder that has moved. Nothing is lost.";

/// The files and folders of a list that are out of reach.
pub fn unplugged_roots(store: &SongStore, list: ListId) -> Result<Vec<PathBuf>> {
    let mut unplugged = Vec::new();
    for root in store.roots(list)?.into_iter().filter(|root| !root.is_file()) {
        // A picked file that has gone from a folder that is still there has been deleted.
        let is_a_file = store.is_a_scanned_file(list, &root)?;
        if is_gone_or_empty(root.parent().filter(|_| is_a_file).unwrap_or(&root)) {
            unplugged.push(root);
        }
    }
    Ok(unplugged)
}

/// The link on the way to a file that leads to a drive which is out of reach, if there is one.
pub fn unplugged_link(file: &Path) -> Option<&Path> {
    let last_there = file.ancestors().find(|above| above.symlink_metadata().is_ok())?;
    let is_to_a_folder = last_there != file;
    (is_to_a_folder && last_there.is_symlink() && is_gone_or_empty(last_there)).then_some(last_there)
}

/// Where a drive was mounted, an empty folder often stays behind.
fn is_gone_or_empty(folder: &Path) -> bool {
    !folder.read_dir().is_ok_and(|mut entries| entries.next().is_some())
}
