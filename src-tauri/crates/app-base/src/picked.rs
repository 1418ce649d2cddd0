//! Android's copies of picked files. Its picker gives addresses that soon expire, so a song can be
//! played later only from a copy.
//!
//! Nothing here deletes a song's copy by itself, because a backup or a store that was set aside may
//! still name it.

use std::hash::BuildHasher;
use std::io::{self, Read};
use std::path::PathBuf;

use fnv::FnvBuildHasher;
use hunch_system::files::{paths_in, write_whole};

use crate::DataFolder;

/// Most file systems allow 255 bytes.
const LONGEST_NAME: usize = 200;

/// A folder of copies. Each has a folder of its own in it, so that it can keep its name.
#[derive(Clone)]
pub struct Copies {
    folder: PathBuf,
}

pub struct CopiedFile {
    pub path: PathBuf,
    pub bytes: u64,
}

impl Copies {
    pub fn of_songs(data: &DataFolder) -> Self {
        Self { folder: data.picked_songs() }
    }

    /// For a word file or a backup, which is read once. The one before is deleted.
    pub fn for_one_use(data: &DataFolder) -> Self {
        let folder = data.picked_once();
        let _ = std::fs::remove_dir_all(&folder);
        Self { folder }
    }

    /// The copy keeps the file's name, which may be all that tells its title.
    pub fn add(&self, file: impl Read, address: &str, name: &str) -> io::Result<PathBuf> {
        let folder = self.folder.join(format!("{:016x}", FnvBuildHasher::default().hash_one(address)));
        std::fs::create_dir_all(&folder)?;
        // The name comes from another app, and must not lead out of the folder.
        let name = name.replace(['/', '\\', '\0', ':'], "_");
        let name = name.trim_start_matches('.');
        let name = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_NAME))..];
        let path = folder.join(if name.is_empty() { "file" } else { name });
        write_whole(&path, file)?;
        Ok(path)
    }

    pub fn list(&self) -> Vec<CopiedFile> {
        let files = paths_in(&self.folder).flat_map(|own_folder| paths_in(&own_folder));
        files.filter_map(|path| Some(CopiedFile { bytes: path.metadata().ok()?.len(), path })).collect()
    }
}

impl CopiedFile {
    pub fn delete(&self) -> io::Result<()> {
        std::fs::remove_file(&self.path)?;
        // This fails, as it should, if the folder holds another copy.
        let _ = self.path.parent().map(std::fs::remove_dir);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picked_files_are_copied_in_under_their_own_names() {
        let dir = tempfile::tempdir().unwrap();
        let copies = Copies::of_songs(&DataFolder::new(dir.path().into()));
        let copy = |address, name, bytes: &[u8]| copies.add(bytes, address, name).unwrap();
        let first = copy("content://a/1", "A - B.mp3", b"one");
        let second = copy("content://a/2", "A - B.mp3", b"two");
        assert_eq!(first.file_name().unwrap(), "A - B.mp3");
        assert_eq!([std::fs::read(&first).unwrap(), std::fs::read(second).unwrap()], [b"one", b"two"]);
        assert_eq!(copy("content://a/1", "A - B.mp3", b"again"), first);
        for name in ["../../escape", "..", "", &"é".repeat(500)] {
            let path = copy("content://a/3", name, b"");
            assert_eq!(path.parent().unwrap().parent().unwrap(), dir.path().join("picked"));
        }
    }
}
