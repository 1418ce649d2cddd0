//! The real host: native dialogs, pickers and links, through Tauri.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use tauri::{AppHandle, Emitter, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath, MessageDialogKind};
use tauri_plugin_fs::{FsExt, OpenOptions};
use tauri_plugin_opener::OpenerExt;
use tokio::task::block_in_place;

use crate::host::{Host, Pick, Tone, Update};
use crate::picked::{copy_in, write_whole};

pub struct Native {
    app: AppHandle,
    data_dir: PathBuf,
}

impl Native {
    pub fn new(app: AppHandle, data_dir: &Path) -> Self {
        Self { app, data_dir: data_dir.into() }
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
    fn local_path(&self, picked: FilePath) -> io::Result<PathBuf> {
        picked.clone().into_path().or_else(|_| {
            let address = picked.to_string();
            let name = self.app.path().file_name(&address).unwrap_or_default();
            let file = self.app.fs().open(picked, OpenOptions::new().read(true).clone());
            file.and_then(|file| copy_in(file, &address, &name, &self.data_dir))
                .map_err(|error| io::Error::other(format!("“{name}”: {error}")))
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
            picked.into_iter().flatten().map(|file| self.local_path(file)).collect()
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
