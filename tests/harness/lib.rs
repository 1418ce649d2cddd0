//! What the IPC, Chromium and real-window tests share. The benchmarks use it too.

pub mod app;
pub mod audio;
#[cfg(target_os = "linux")]
pub mod desktop;
#[path = "../../src-tauri/crates/screenshot/tests/drawing/mod.rs"]
pub mod drawing;
pub mod host;
pub mod page;
pub mod phone;
pub mod ports;
pub mod stand_ins;
pub mod stores;
#[cfg(target_os = "linux")]
pub mod supysonic;
pub mod translation;

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Long enough for a loaded machine. No test passes by being quick.
const PATIENCE: Duration = Duration::from_secs(60);

const SHORTEST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<tokio::runtime::Runtime> =
        LazyLock::new(|| tokio::runtime::Runtime::new().unwrap());
    RUNTIME.block_on(work)
}

/// Asks until there is an answer. If there never is, fails with the last reason.
#[track_caller]
pub fn eventually<T>(ask: impl FnMut() -> Result<T, String>) -> T {
    within(PATIENCE, ask)
}

/// The same, for work that takes many seconds even on a quick machine.
#[track_caller]
pub fn within<T>(patience: Duration, mut ask: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match ask() {
            Ok(answer) => return answer,
            Err(reason) if start.elapsed() > patience => panic!("gave up waiting: {reason}"),
            // A long wait asks less often, since each question takes processor time from what is awaited.
            Err(_) => std::thread::sleep((start.elapsed() / 5).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)),
        }
    }
}

#[track_caller]
pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    eventually(|| if holds() { Ok(()) } else { Err(what.into()) });
}

pub fn in_repository(path: &str) -> PathBuf {
    let here = std::env::current_dir().unwrap();
    here.ancestors().find(|folder| folder.join("Cargo.lock").exists()).unwrap().join(path)
}

/// Tests leave their pictures in target/screenshots, to be looked at.
pub fn screenshot_path(name: &str) -> PathBuf {
    let dir =
        std::env::current_exe().unwrap().ancestors().nth(3).map(Path::to_owned).unwrap().join("screenshots");
    std::fs::create_dir_all(&dir).unwrap();
    dir.join(format!("{name}.png"))
}

/// A process that is killed, with all that it started, when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Self(
            command
                .stdin(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}")),
        )
    }

    pub fn kill(&self) {
        let _ = Command::new("sh")
            .args(["-c", "kill -s KILL -- -$0", &self.0.id().to_string()])
            .stderr(Stdio::null())
            .status();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let _ = self.0.kill().and(self.0.wait());
    }
}
