//! Files that a picker names: writing them whole, and Android's copies of those that were picked.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use fnv::FnvBuildHasher;

use crate::store::Store;

/// In the data folder. Each copy has a folder of its own in it.
const COPIES: &str = "picked";
const LARGEST_COPY: u64 = 1 << 30;

/// Writes all of `contents` or nothing, so that a failure cannot cost the file that was there.
pub fn write_whole(path: &Path, contents: impl Read) -> io::Result<()> {
    let builder = &mut tempfile::Builder::new();
    // As any other new file is, rather than private as a temporary one is.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(path.parent().unwrap_or(path))?;
    if io::copy(&mut contents.take(LARGEST_COPY + 1), &mut file)? > LARGEST_COPY {
        return Err(io::Error::other("the file is larger than 1 GB"));
    }
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

/// The copy keeps the file's name, which may be all that tells its title.
pub fn copy_in(file: impl Read, address: &str, name: &str, data_dir: &Path) -> io::Result<PathBuf> {
    let folder = data_dir.join(COPIES).join(format!("{:016x}", FnvBuildHasher::default().hash_one(address)));
    std::fs::create_dir_all(&folder)?;
    // The name comes from another app, and must not lead out of the folder.
    let name = name.replace(['/', '\\', '\0', ':'], "_");
    let name = name.trim_start_matches('.');
    let path = folder.join(if name.is_empty() {
        "file"
    } else {
        &name[name.ceil_char_boundary(name.len().saturating_sub(200))..]
    });
    write_whole(&path, file)?;
    Ok(path)
}

/// Deletes the copies that no list needs.
pub fn sweep(data_dir: &Path, store: &Store) {
    let Ok(folders) = std::fs::read_dir(data_dir.join(COPIES)) else { return };
    // A store with a notice is not the user's own, and does not know what that one needs.
    let (Ok(files), None) = (store.song_files(), store.notice()) else { return };
    let needed: HashSet<_> = files.iter().filter_map(|file| file.parent()?.file_name()).collect();
    for folder in folders.flatten().filter(|folder| !needed.contains(&*folder.file_name())) {
        let _ = std::fs::remove_dir_all(folder.path());
    }
}

#[cfg(test)]
mod tests {
    use hunch_quiz::{Song, Source, Title};

    use super::*;
    use crate::store::Additions;

    #[test]
    fn picked_files_are_copied_in_under_their_own_names() {
        let dir = tempfile::tempdir().unwrap();
        let copy = |address, name, bytes: &[u8]| copy_in(bytes, address, name, dir.path()).unwrap();
        let (first, second) =
            (copy("content://a/1", "A - B.mp3", b"one"), copy("content://a/2", "A - B.mp3", b"two"));
        assert_eq!(first.file_name().unwrap(), "A - B.mp3");
        assert_eq!([std::fs::read(&first).unwrap(), std::fs::read(second).unwrap()], [b"one", b"two"]);
        assert_eq!(copy("content://a/1", "A - B.mp3", b"again"), first);
        for name in ["../../escape", "..", "", &"é".repeat(500)] {
            let path = copy("content://a/3", name, b"");
            assert_eq!(path.parent().unwrap().parent().unwrap(), dir.path().join(COPIES));
        }
    }

    #[test]
    fn copies_are_kept_while_a_list_needs_them_or_the_store_cannot_say() {
        let dir = tempfile::tempdir().unwrap();
        let [song, words] = ["1", "2"].map(|address| copy_in(&b""[..], address, "a", dir.path()).unwrap());
        std::fs::write(dir.path().join("hunch.db"), "damaged, and set aside").unwrap();
        let store = Store::open(dir.path(), drop);
        let songs = vec![Song::new(Title::new("A").unwrap(), "", Source::File(song.clone()))];
        store.add_songs(None, &Additions { songs, ..Additions::default() }).unwrap();
        sweep(dir.path(), &store);
        assert!(words.exists());
        sweep(dir.path(), &Store::open(dir.path(), drop));
        assert_eq!((song.exists(), words.exists()), (true, false));
    }
}
