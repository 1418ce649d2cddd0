//! A party.

use hunch_app_base::{Consent, Result};
use hunch_app_songs::{Order, PartyScreen};

use crate::app::App;
use crate::command::commands;

commands!(
    async fn open_party(app: &App) -> Result<PartyScreen> {
        app.songs.parties.open().await
    }

    async fn leave_party(app: &App) -> Result<()> {
        app.songs.parties.leave();
        Ok(())
    }

    async fn order_party(app: &App, order: Order, consent: Consent) -> Result<PartyScreen> {
        app.songs.parties.order(order, consent).await
    }
);
