//! Notices, backups, the screen last used and the About page.

use super::service::Service;
use crate::failure::{Consent, Result};
use crate::general::{About, General};
use crate::notices::NoticeList;

#[tauri::command]
pub async fn notices(general: Service<'_, General>) -> Result<NoticeList> {
    Ok(general.notices().list())
}

#[tauri::command]
pub async fn dismiss_notice(general: Service<'_, General>, id: u32) -> Result<()> {
    general.notices().dismiss(id);
    Ok(())
}

#[tauri::command]
pub async fn back_up(general: Service<'_, General>) -> Result<()> {
    general.backups().back_up()
}

#[tauri::command]
pub async fn restore(general: Service<'_, General>, consent: Consent) -> Result<String> {
    general.backups().restore(consent)
}

#[tauri::command]
pub async fn about(general: Service<'_, General>) -> Result<About> {
    Ok(general.about())
}

#[tauri::command]
pub async fn licences(general: Service<'_, General>) -> Result<&'static str> {
    Ok(general.licences())
}

#[tauri::command]
pub async fn last_screen(general: Service<'_, General>) -> Result<Option<String>> {
    Ok(general.last_screen())
}

#[tauri::command]
pub async fn remember_screen(general: Service<'_, General>, screen: String) -> Result<()> {
    general.remember_screen(&screen);
    Ok(())
}
