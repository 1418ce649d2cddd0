//! The language, notices, backups, the screen last used and the About page.

use hunch_app_base::{Consent, NoticeList, Result};
use hunch_messages::{Catalogue, InterfaceLanguage};

use crate::app::App;
use crate::command::commands;
use crate::general::About;
use crate::general::language::Languages;

commands!(
    /// The page's words, in the language in use.
    async fn catalogue(app: &App) -> Result<&'static Catalogue> {
        Ok(app.general.language.get().catalogue())
    }

    async fn languages(app: &App) -> Result<Languages> {
        Ok(app.general.language.offered())
    }

    async fn choose_language(app: &App, language: InterfaceLanguage) -> Result<()> {
        app.general.language.choose(language);
        Ok(())
    }

    async fn notices(app: &App) -> Result<NoticeList> {
        Ok(app.general.notices.list())
    }

    async fn dismiss_notice(app: &App, id: u32) -> Result<()> {
        app.general.notices.dismiss(id);
        Ok(())
    }

    async fn back_up(app: &App) -> Result<()> {
        app.general.backups.back_up()
    }

    /// Gives the path of the snapshot that holds what was replaced.
    async fn restore(app: &App, consent: Consent) -> Result<String> {
        app.general.backups.restore(consent)
    }

    async fn about(app: &App) -> Result<About> {
        Ok(app.general.about())
    }

    async fn licences(app: &App) -> Result<&'static str> {
        Ok(app.general.licences())
    }

    async fn set_hidden(app: &App, hidden: bool) -> Result<()> {
        app.wordle.set_hidden(hidden);
        Ok(())
    }

    async fn last_screen(app: &App) -> Result<Option<String>> {
        Ok(app.general.last_screen())
    }

    async fn remember_screen(app: &App, screen: String) -> Result<()> {
        app.general.remember_screen(&screen);
        Ok(())
    }
);
