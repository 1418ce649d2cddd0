//! The real host: native dialogs, pickers and links, through Tauri.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use tauri::{AppHandle, Emitter, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath, MessageDialogKind};
use tauri_plugin_fs::{FsExt, OpenOptions};
use tauri_plugin_opener::OpenerExt;
use tokio::task::block_in_place;

use crate::host::{Host, Pick, Tone, Update};

const LARGEST_COPY: u64 = 1 << 30;

pub struct Native {
    app: AppHandle,
    copies: PathBuf,
}

impl Native {
    pub fn new(app: AppHandle, data_dir: &Path) -> Self {
        Self { app, copies: data_dir.join("picked") }
    }

    fn picker(&self, title: &str) -> FileDialogBuilder<Wry> {
        let picker = self.app.dialog().file().set_title(title);
        #[cfg(desktop)]
        if let Some(window) = self.app.get_webview_window("main") {
            return picker.set_parent(&window);
        }
        picker
    }

    /// Android's picker gives `content://` addresses, which soon expire. Those are copied at once.
    fn local_path(&self, picked: FilePath, what: Pick) -> io::Result<PathBuf> {
        picked.clone().into_path().or_else(|_| {
            let address = picked.to_string();
            let name = self.app.path().file_name(&address).unwrap_or_default();
            let file = self.app.fs().open(picked, OpenOptions::new().read(true).clone())?;
            // Only songs are needed again. Anything else takes the place of the last of its kind.
            if what == Pick::Music {
                copy_in(file, &address, &name, &self.copies)
            } else {
                copy_in(file, "", &format!("{what:?}"), &self.copies)
            }
        })
    }
}

impl Host for Native {
    fn send(&self, update: Update) {
        if let Err(error) = self.app.emit("update", update) {
            tracing::warn!("an update did not reach the page: {error}");
        }
    }

    fn alert(&self, tone: Tone, title: &str, text: &str) {
        let kind = if tone == Tone::Error { MessageDialogKind::Error } else { MessageDialogKind::Info };
        let dialog = self.app.dialog().message(text).title(title).kind(kind);
        #[cfg(desktop)]
        let dialog = match self.app.get_webview_window("main") {
            Some(window) => dialog.parent(&window),
            None => dialog,
        };
        block_in_place(|| dialog.blocking_show());
    }

    fn pick(&self, what: Pick) -> io::Result<Vec<PathBuf>> {
        block_in_place(|| {
            let picked = match what {
                Pick::WordFile => self.picker("Open a word file").blocking_pick_file().map(|file| vec![file]),
                Pick::Backup => self.picker("Restore a backup").blocking_pick_file().map(|file| vec![file]),
                #[cfg(desktop)]
                Pick::Folder => self.picker("Add a folder of music").blocking_pick_folders(),
                _ => self.picker("Add songs or playlists").blocking_pick_files(),
            };
            picked.into_iter().flatten().map(|file| self.local_path(file, what)).collect()
        })
    }

    fn save(&self, name: &str, contents: &[u8]) -> io::Result<bool> {
        block_in_place(|| {
            let Some(picked) = self.picker("Save as").set_file_name(name).blocking_save_file() else {
                return Ok(false);
            };
            match picked.clone().into_path() {
                Ok(path) => write_whole(&path, contents),
                Err(_) => self
                    .app
                    .fs()
                    .open(picked, OpenOptions::new().write(true).truncate(true).clone())?
                    .write_all(contents),
            }?;
            Ok(true)
        })
    }

    fn open_link(&self, url: &str) -> io::Result<()> {
        self.app.opener().open_url(url, None::<&str>).map_err(io::Error::other)
    }

    fn today(&self) -> Date {
        jiff::ZonedDateTime::now().date()
    }
}

/// Writes all of `contents` or nothing, so that a failure cannot cost the file that was there.
fn write_whole(path: &Path, contents: impl Read) -> io::Result<()> {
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

/// Copies a picked file into `copies`. It keeps its name, which may be all that tells its title.
fn copy_in(file: impl Read, address: &str, name: &str, copies: &Path) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    address.hash(&mut hasher);
    let folder = copies.join(format!("{:016x}", hasher.finish()));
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

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(copy("content://a/3", name, b"").parent().unwrap().parent().unwrap(), dir.path());
        }
    }
}
