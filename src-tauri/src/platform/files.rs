//! Naming, reading and writing the files that the player picks.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::host::Destination;

const MOST_BYTES: u64 = 1 << 30;

/// A drive's own root has no name but its path.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

/// At most so many bytes of a file.
pub fn start_of(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes all of `contents` or nothing, so that a failure cannot cost the file that was there.
pub fn write_whole(path: &Path, contents: impl Read) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let builder = &mut tempfile::Builder::new();
    // As any other new file is, rather than private as a temporary one is.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder)?;
    if io::copy(&mut contents.take(MOST_BYTES + 1), &mut file)? > MOST_BYTES {
        return Err(io::Error::other("the file is larger than 1 GB"));
    }
    file.as_file().sync_all()?;
    file.persist(path).map_err(|failure| failure.error)?;
    // The new name is on disk only once its folder is. Windows cannot open a folder, and need not.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

impl Destination for PathBuf {
    fn write(&self, contents: &[u8]) -> io::Result<()> {
        write_whole(self, contents)
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        std::fs::read(self)
    }
}
