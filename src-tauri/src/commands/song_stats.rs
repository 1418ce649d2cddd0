//! The quiz's stats page.

use super::service::Service;
use crate::failure::Result;
use crate::songs::{SongStats, Songs};
use crate::store::Identity;

#[tauri::command]
pub async fn song_stats(songs: Service<'_, Songs>) -> Result<SongStats> {
    songs.stats().view()
}

#[tauri::command]
pub async fn unban_song(songs: Service<'_, Songs>, song: Identity) -> Result<SongStats> {
    songs.stats().unban(song)
}
