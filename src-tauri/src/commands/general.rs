//! Settings, backups and the About page.

use serde::Serialize;
use ts_rs::TS;

use crate::app::Shared;
use crate::error::{Failure, Result};
use crate::host::Pick;
use crate::settings::Settings;
use crate::songs::session::{self, Request};
use crate::store::Document;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StartUp {
    settings: Settings,
    notice: Option<String>,
    version: String,
    data_dir: String,
    is_phone: bool,
}

#[tauri::command]
pub async fn start_up(app: Shared<'_>) -> Result<StartUp> {
    Ok(StartUp {
        settings: app.settings(),
        notice: app.store.notice(),
        version: env!("CARGO_PKG_VERSION").into(),
        data_dir: app.data_dir.to_string_lossy().into(),
        is_phone: cfg!(mobile),
    })
}

#[tauri::command]
pub async fn save_settings(app: Shared<'_>, settings: Settings) -> Result<Settings> {
    let settings = settings.checked()?;
    let before = std::mem::replace(&mut *app.settings.lock(), settings.clone());
    if before.covered != settings.covered {
        app.board.lock().uncovered = 0;
    }
    let _ = session::ask(&app, Request::Volume(settings.volume)).await;
    app.or_notice(app.store.put_document(Document::Settings, &app.settings()));
    Ok(settings)
}

#[tauri::command]
pub async fn back_up(app: Shared<'_>) -> Result<()> {
    app.save_as(&format!("hunch-backup-{}.db", app.host.today()), &app.store.back_up()?)
}

/// Returns where the data that was replaced has been kept.
#[tauri::command]
pub async fn restore(app: Shared<'_>) -> Result<String> {
    let _restoring = app.restore.start_alone()?;
    let is_busy =
        |_| Failure::new("songs are being added, or past answers updated. Restore when that is done");
    let _idle = (app.import.start_alone().map_err(is_busy)?, app.history.start_alone().map_err(is_busy)?);
    let backup = app.pick(Pick::Backup)?.remove(0);
    let kept = tokio::task::block_in_place(|| app.store.restore(&backup))
        .map_err(|error| Failure::new(format!("nothing was restored. {error}")))?;
    *app.game.lock() = None;
    app.load_documents();
    Ok(kept.to_string_lossy().into())
}

/// The licences of Hunch's data and libraries.
#[tauri::command]
pub async fn licences() -> &'static str {
    include_str!("../../../data/THIRD-PARTY.txt")
}
