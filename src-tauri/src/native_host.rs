//! The real host: native dialogs, pickers and links, through Tauri.

use std::io;
use std::path::PathBuf;

use hunch_app_base::{Copies, DataFolder, Destination, Host, Pick, Tone};
use hunch_messages::message;
use hunch_system::plain_words;
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath, MessageDialogKind};
use tauri_plugin_fs::{FsExt, OpenOptions};
use tauri_plugin_opener::OpenerExt;
use tokio::task::block_in_place;

use super::secrets;

pub struct NativeHost {
    app: AppHandle,
    data: DataFolder,
    #[cfg(desktop)]
    wake_lock: parking_lot::Mutex<Option<super::desktop::WakeLock>>,
}

impl NativeHost {
    pub fn new(app: AppHandle, data: DataFolder) -> Self {
        Self {
            app,
            data,
            #[cfg(desktop)]
            wake_lock: Default::default(),
        }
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
    fn local_path(&self, picked: FilePath, copies: &Copies) -> io::Result<PathBuf> {
        picked.clone().into_path().or_else(|_| {
            let address = picked.to_string();
            let name = self.app.path().file_name(&address).unwrap_or_default();
            let file = self.app.fs().open(picked, OpenOptions::new().read(true).clone());
            file.and_then(|file| copies.add(file, &address, &name)).map_err(|error| {
                io::Error::other(message!("file-named-cause", name, cause = plain_words(&error)))
            })
        })
    }
}

impl Host for NativeHost {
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

    fn pick(&self, what: Pick, title: &str) -> io::Result<Vec<PathBuf>> {
        block_in_place(|| {
            let picker = self.picker(title);
            let (picked, copies) = match what {
                Pick::WordFile | Pick::Backup => {
                    (picker.blocking_pick_file().map(|file| vec![file]), Copies::for_one_use(&self.data))
                }
                #[cfg(desktop)]
                Pick::Folder => (picker.blocking_pick_folders(), Copies::of_songs(&self.data)),
                _ => (picker.blocking_pick_files(), Copies::of_songs(&self.data)),
            };
            picked.into_iter().flatten().map(|file| self.local_path(file, &copies)).collect()
        })
    }

    fn choose_destination(&self, name: &str, title: &str) -> Option<Box<dyn Destination>> {
        let picked = block_in_place(|| self.picker(title).set_file_name(name).blocking_save_file())?;
        #[cfg(target_os = "android")]
        return Some(Box::new(super::android::AndroidDocument {
            app: self.app.clone(),
            address: picked.to_string(),
            scratch_dir: self.data.path().into(),
        }));
        #[cfg(not(target_os = "android"))]
        Some(Box::new(picked.into_path().ok()?))
    }

    fn secret(&self, name: &str) -> Option<String> {
        block_in_place(|| secrets::entry(name)?.get_password().ok())
    }

    fn set_secret(&self, name: &str, secret: Option<&str>) -> bool {
        block_in_place(|| {
            let Some(entry) = secrets::entry(name) else { return false };
            secret.map_or_else(|| entry.delete_credential(), |secret| entry.set_password(secret)).is_ok()
        })
    }

    #[cfg(desktop)]
    fn keep_awake(&self, is_on: bool) {
        *self.wake_lock.lock() = is_on.then(super::desktop::WakeLock::take);
    }

    #[cfg(desktop)]
    fn set_full_screen(&self, is_on: bool) {
        if let Some(Err(error)) =
            self.app.get_webview_window("main").map(|window| window.set_fullscreen(is_on))
        {
            tracing::warn!("the window could not change its size: {error}");
        }
    }

    fn open_link(&self, url: &str) -> io::Result<()> {
        self.app.opener().open_url(url, None::<&str>).map_err(io::Error::other)
    }
}
