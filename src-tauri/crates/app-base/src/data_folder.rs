//! The folder that Hunch keeps its data in, and the name of each thing there. docs/privacy.md lists them.

use std::path::{Path, PathBuf};

use hunch_system::files::file_name;

const STORE: &str = "hunch.db";
const REPLIES: &str = "replies.db";

#[derive(Clone)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    pub fn new(path: PathBuf) -> Self {
        Self(path)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn store(&self) -> PathBuf {
        self.0.join(STORE)
    }

    pub fn snapshots(&self) -> PathBuf {
        self.0.join("snapshots")
    }

    pub fn replies(&self) -> PathBuf {
        self.0.join(REPLIES)
    }

    pub fn logs(&self) -> PathBuf {
        self.0.join("logs")
    }

    pub fn picked_songs(&self) -> PathBuf {
        self.0.join("picked")
    }

    pub fn picked_once(&self) -> PathBuf {
        self.0.join("picked-once")
    }

    /// Whether writing to `file` would replace one that Hunch works with, by whatever path it is named.
    pub fn is_in_use(&self, file: &Path) -> bool {
        let is_same =
            |a: &Path, b: &Path| a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b));
        let folder = file.parent().unwrap_or(file);
        // SQLite's journals add an ending to these names, and some disks ignore case.
        let name = file_name(file).to_lowercase();
        let has_our_name =
            [STORE, REPLIES].iter().any(|ours| name == *ours || name.starts_with(&format!("{ours}-")));
        has_our_name && is_same(folder, &self.0)
            || is_same(folder, &self.snapshots())
            || is_same(file, &self.store())
    }
}
