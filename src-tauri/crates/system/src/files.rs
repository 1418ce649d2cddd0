//! Naming, reading and writing files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use hunch_messages::message;
use tempfile::NamedTempFile;

/// How the name of a file begins while it is being written.
const PARTIAL: &str = ".hunch-partial-";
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
    let mut file = partial_file_in(folder)?;
    if io::copy(&mut contents.take(MOST_BYTES + 1), &mut file)? > MOST_BYTES {
        return Err(io::Error::other(message!("file-too-large")));
    }
    file.as_file().sync_all()?;
    file.persist(path).map_err(|failure| failure.error)?;
    // The new name is on disk only once its folder is. Windows cannot open a folder, and need not.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A file that is deleted when it is dropped, or by [`delete_partial_files`] if Hunch is killed first.
pub fn partial_file_in(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PARTIAL);
    // It may become the player's own file, so it is not private as a temporary file is.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder.tempfile_in(folder)
}

pub fn delete_partial_files(folder: &Path) {
    for path in paths_in(folder).filter(|path| file_name(path).starts_with(PARTIAL)) {
        // One that cannot be deleted now is tried again at the next start.
        let _ = fs::remove_file(path);
    }
}

/// A folder that cannot be read counts as empty.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

pub fn path_bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

/// On Unix a file's name is any bytes. Elsewhere it is Unicode in all but broken cases.
pub fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into();
    #[cfg(not(unix))]
    String::from_utf8_lossy(&bytes).into_owned().into()
}
