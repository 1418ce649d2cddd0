//! The Songs screen, the Library, and a list's page.

use hunch_app_base::{Consent, Result};
use hunch_app_songs::{
    AddingView, Credentials, Entry, Facet, FilterChoices, Group, Groups, ListId, ListReadiness, OpenList,
    Origin, RemovedSong, Shelf, SongCopy, SongId, SongsHome, Titles, TypedNames,
};
use hunch_sources::playlist::Layout;

use crate::app::App;
use crate::command::commands;

commands!(
    async fn library(app: &App) -> Result<SongsHome> {
        app.songs.home()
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

    async fn copies_of_song(app: &App, list: Option<ListId>, song: SongId) -> Result<Vec<SongCopy>> {
        app.songs.browser.copies(list, song)
    }

    async fn correct_song(app: &App, copies: Vec<SongId>, names: TypedNames) -> Result<Entry> {
        app.songs.browser.correct(&copies, names)
    }

    async fn remove_song(app: &App, list: Option<ListId>, song: SongId) -> Result<Vec<SongId>> {
        app.songs.lists.remove_song(list, song)
    }

    async fn put_back_song(app: &App, copies: Vec<SongId>) -> Result<()> {
        app.songs.lists.put_back(&copies)
    }

    async fn removed_songs(app: &App, list: ListId) -> Result<Vec<RemovedSong>> {
        app.songs.lists.removed_songs(list)
    }

    async fn drop_part(app: &App, list: ListId, part: String, dropped: bool) -> Result<()> {
        app.songs.lists.drop_part(list, &part, dropped)
    }

    async fn list_readiness(app: &App, list: ListId) -> Result<ListReadiness> {
        app.songs.lookups.readiness(list)
    }

    async fn look_up_list(app: &App, list: ListId) -> Result<()> {
        app.songs.lookups.start(list);
        Ok(())
    }

    async fn stop_lookup(app: &App, list: ListId) -> Result<()> {
        app.songs.lookups.stop(list);
        Ok(())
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

    async fn choose_columns(app: &App, id: u32, source: u32, sheet: String, layout: Layout) -> Result<u32> {
        app.songs.imports.choose_columns(id, source, sheet, layout)
    }

    async fn sign_in(app: &App, credentials: Credentials, consent: Consent) -> Result<String> {
        app.songs.servers.sign_in(credentials, consent).await
    }

    async fn sign_out(app: &App, account: String, consent: Consent) -> Result<()> {
        app.songs.servers.sign_out(&account, consent)
    }
);
