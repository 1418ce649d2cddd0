//! Saves to another app's document, such as one in Google Drive, through DocumentsPlugin.kt.
//!
//! Tauri's fs plugin writes through a detached descriptor, which leaves such a file empty and
//! reports no error (plugins-workspace#3109).

use std::io;
use std::path::PathBuf;

use hunch_app_base::Destination;
use hunch_system::files::partial_file_in;
use serde::de::IgnoredAny;
use serde_json::json;
use tauri::plugin::{Builder, PluginHandle, TauriPlugin};
use tauri::{AppHandle, Manager, Wry};
use tempfile::NamedTempFile;

struct DocumentsPlugin(PluginHandle<Wry>);

pub fn documents_plugin() -> TauriPlugin<Wry> {
    Builder::new("documents")
        .setup(|app, api| {
            app.manage(DocumentsPlugin(
                api.register_android_plugin("org.hunchgames.hunch", "DocumentsPlugin")?,
            ));
            Ok(())
        })
        .build()
}

/// The bytes pass to and from Kotlin in a temporary file, since a store is too large for JSON.
pub struct AndroidDocument {
    pub app: AppHandle,
    pub address: String,
    pub scratch_dir: PathBuf,
}

impl AndroidDocument {
    fn run(&self, command: &str, file: &NamedTempFile) -> io::Result<()> {
        let arguments = json!({"uri": self.address, "path": file.path()});
        let plugin = self.app.state::<DocumentsPlugin>();
        plugin.0.run_mobile_plugin::<IgnoredAny>(command, arguments).map(drop).map_err(io::Error::other)
    }
}

impl Destination for AndroidDocument {
    fn write(&self, contents: &[u8]) -> io::Result<()> {
        let file = partial_file_in(&self.scratch_dir)?;
        std::fs::write(&file, contents)?;
        self.run("writeDocument", &file)
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        let file = partial_file_in(&self.scratch_dir)?;
        self.run("readDocument", &file)?;
        std::fs::read(&file)
    }
}
