//! The Songs screen, the Library, and a list's page.

use hunch_app_base::{Consent, Result};
use hunch_app_songs::{
    AddingView, Credentials, Entry, Facet, FilterChoices, Group, Groups, ListId, OpenList, Origin, Shelf,
    SongId, SongsHome, Titles, TypedNames,
};

use crate::app::App;
use crate::command::commands;

commands!(
    async fn library(app: &App) -> Result<SongsHome> {
        app.songs.home().await
    }

    async fn create_list(app: &App, name: String) -> Result<ListId> {
        app.songs.lists.create(&name)
    }

    async fn rename_list(app: &App, list: ListId, name: String) -> Result<()> {
        app.songs.lists.rename(list, &name)
    }

    async fn choose_list(app: &App, list: ListId, chosen: bool) -> Result<()> {
        app.songs.lists.choose(list, chosen)
    }

    async fn choose_pack(app: &App, pack: String, chosen: bool) -> Result<()> {
        app.songs.lists.choose_pack(&pack, chosen)
    }

    async fn filter_choices(app: &App) -> Result<FilterChoices> {
        app.songs.filter_choices()
    }

    async fn delete_list(app: &App, list: ListId) -> Result<()> {
        app.songs.lists.delete(list)
    }

    async fn bring_back_list(app: &App, list: ListId) -> Result<String> {
        app.songs.lists.bring_back(list)
    }

    async fn open_list(app: &App, list: ListId) -> Result<OpenList> {
        app.songs.lists.open(list)
    }

    async fn list_titles(
        app: &App,
        list: Option<ListId>,
        containing: String,
        within: Option<Vec<Group>>,
        skip: u32,
    ) -> Result<Titles> {
        app.songs.browser.titles(Shelf { list, containing, within }, skip)
    }

    async fn list_groups(
        app: &App,
        list: Option<ListId>,
        containing: String,
        within: Option<Vec<Group>>,
        by: Facet,
        skip: u32,
    ) -> Result<Groups> {
        app.songs.browser.groups(Shelf { list, containing, within }, by, skip)
    }

    async fn correct_song(app: &App, song: SongId, names: TypedNames) -> Result<Entry> {
        app.songs.browser.correct(song, names)
    }

    async fn remove_song(app: &App, song: SongId, removed: bool) -> Result<()> {
        app.songs.lists.remove_song(song, removed)
    }

    async fn export_list(app: &App, list: ListId) -> Result<()> {
        app.songs.lists.export(list)
    }

    async fn open_adding(app: &App) -> Result<AddingView> {
        Ok(app.songs.adding())
    }

    #[most_bytes(hunch_sources::playlist::MAX_BYTES)]
    async fn add_songs(app: &App, list: Option<ListId>, origin: Origin) -> Result<u32> {
        app.songs.imports.add(list, origin)
    }

    async fn retry_import(app: &App, id: u32) -> Result<u32> {
        app.songs.imports.retry(id)
    }

    async fn cancel_import(app: &App, id: u32) -> Result<()> {
        app.songs.imports.cancel(id);
        Ok(())
    }

    async fn dismiss_import(app: &App, id: u32) -> Result<()> {
        app.songs.imports.dismiss(id);
        Ok(())
    }

    async fn choose_playlists(app: &App, id: u32, chosen: Vec<String>) -> Result<u32> {
        app.songs.imports.choose(id, chosen)
    }

    async fn sign_in(app: &App, credentials: Credentials, consent: Consent) -> Result<String> {
        app.songs.servers.sign_in(credentials, consent).await
    }

    async fn sign_out(app: &App, account: String, consent: Consent) -> Result<()> {
        app.songs.servers.sign_out(&account, consent)
    }
);
