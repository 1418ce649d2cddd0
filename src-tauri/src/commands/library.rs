//! The lists of songs: choosing, filling and keeping them.

use hunch_music::itunes::GENRES;
use hunch_music::playlist;
use hunch_quiz::{Song, Title};
use serde::Serialize;
use ts_rs::TS;

use crate::app::Shared;
use crate::error::{Failure, Result};
use crate::songs::daily::{self, DailyResult};
use crate::songs::import::{Imported, Origin, import};
use crate::songs::session::{self, Request};
use crate::store::{ListId, SongId, SongList};

const PAGE: u32 = 100;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Library {
    lists: Vec<SongList>,
    charts: Vec<(u32, String)>,
    /// Today's result for the chosen lists, if it has been played.
    daily: Option<DailyResult>,
    /// The round that an unfinished game is in.
    paused_round: Option<u32>,
}

/// A list without its titles, since its maker often plays too. Songs that will not play are no secret.
#[derive(Serialize, TS)]
pub struct OpenList {
    list: SongList,
    missing: Vec<Entry>,
}

#[derive(Serialize, TS)]
pub struct Entry {
    id: SongId,
    title: String,
    artist: String,
}

#[derive(Serialize, TS)]
pub struct Titles {
    entries: Vec<Entry>,
    more: bool,
}

fn entries(songs: Vec<(SongId, Song)>) -> Vec<Entry> {
    songs
        .into_iter()
        .map(|(id, song)| Entry { id, title: song.title.as_str().into(), artist: song.artist })
        .collect()
}

fn list_name(name: &str) -> Result<Title> {
    Title::new(name)
        .filter(|name| name.as_str().chars().count() <= 60)
        .ok_or_else(|| Failure::new("a list needs a name, of up to 60 characters"))
}

/// Text to look for among titles.
pub(super) fn searchable(text: &str) -> Result<&str> {
    match text.chars().nth(Title::MAX_CHARS) {
        None => Ok(text),
        Some(_) => Err(Failure::new(format!("a title can be {} characters at most", Title::MAX_CHARS))),
    }
}

#[tauri::command]
pub async fn library(app: Shared<'_>) -> Result<Library> {
    let lists = app.store.lists()?;
    let chosen: Vec<ListId> = lists.iter().filter(|list| list.is_played()).map(|list| list.id).collect();
    let game = session::ask(&app, Request::Look).await.ok().map(|screen| screen.game);
    Ok(Library {
        lists,
        charts: GENRES.map(|(id, name)| (id, name.into())).into(),
        daily: daily::result(&app, app.today(), &chosen),
        paused_round: game
            .filter(|game| !matches!(game.stage, hunch_quiz::game::Stage::Over { .. }))
            .map(|game| game.round),
    })
}

#[tauri::command]
pub async fn create_list(app: Shared<'_>, name: String) -> Result<ListId> {
    Ok(app.store.create_list(list_name(&name)?.as_str())?)
}

#[tauri::command]
pub async fn rename_list(app: Shared<'_>, list: ListId, name: String) -> Result<()> {
    Ok(app.store.rename_list(list, list_name(&name)?.as_str())?)
}

#[tauri::command]
pub async fn choose_list(app: Shared<'_>, list: ListId, chosen: bool) -> Result<()> {
    Ok(app.store.choose_list(list, chosen)?)
}

/// With `deleted` false, undoes the deletion.
#[tauri::command]
pub async fn delete_list(app: Shared<'_>, list: ListId, deleted: bool) -> Result<()> {
    Ok(app.store.set_list_deleted(list, deleted)?)
}

#[tauri::command]
pub async fn open_list(app: Shared<'_>, list: ListId) -> Result<OpenList> {
    Ok(OpenList { list: app.store.list(list)?, missing: entries(app.store.missing_songs(list)?) })
}

#[tauri::command]
pub async fn list_titles(app: Shared<'_>, list: ListId, containing: String, skip: u32) -> Result<Titles> {
    let mut songs = app.store.songs(&[list], searchable(&containing)?, skip, PAGE + 1)?;
    let more = songs.len() > PAGE as usize;
    songs.truncate(PAGE as usize);
    Ok(Titles { entries: entries(songs), more })
}

/// With `removed` false, undoes the removal.
#[tauri::command]
pub async fn remove_song(app: Shared<'_>, song: SongId, removed: bool) -> Result<()> {
    Ok(app.store.set_song_removed(song, removed)?)
}

#[tauri::command]
pub async fn export_list(app: Shared<'_>, list: ListId) -> Result<()> {
    let name = app.store.list(list)?.name.replace(|c: char| !c.is_alphanumeric() && c != ' ', "-");
    let songs: Vec<Song> =
        app.store.songs(&[list], "", 0, u32::MAX)?.into_iter().map(|(_, song)| song).collect();
    app.save_as(&format!("{name}.csv"), &playlist::to_csv(&songs))
}

/// Without a list, the songs go to "My songs".
#[tauri::command]
pub async fn add_songs(app: Shared<'_>, list: Option<ListId>, origin: Origin) -> Result<Imported> {
    import(&app, list, origin).await
}

#[tauri::command]
pub async fn stop_adding(app: Shared<'_>) -> Result<()> {
    app.import.cancel();
    Ok(())
}
