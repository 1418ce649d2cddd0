//! A log file a day, of which the last week is kept. It holds faults, never titles or guesses.

use std::path::Path;

use tracing_appender::rolling::{Builder, Rotation};

/// Where the folder cannot be written to, the app runs without a log.
pub fn start(dir: &Path) {
    let files = Builder::new()
        .rotation(Rotation::DAILY)
        .filename_prefix("hunch")
        .filename_suffix("log")
        .max_log_files(7);
    if std::fs::create_dir_all(dir).is_ok()
        && let Ok(files) = files.build(dir)
    {
        let _ = tracing_subscriber::fmt().with_writer(files).with_max_level(tracing::Level::INFO).try_init();
    }
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        tracing::error!("{panic}");
        report(panic);
    }));
    tracing::info!("Hunch {} started on {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
}
