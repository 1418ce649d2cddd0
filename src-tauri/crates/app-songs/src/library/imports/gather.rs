//! Collects the songs of one import, from whichever kind of place it names. It changes no list.
//! `gather_files.rs` has the files on this device, and `gather_playlists.rs` the playlists.

use hunch_app_base::{Failure, Result};
use hunch_messages::{InterfaceLanguage, Message, message};
use hunch_quiz::Title;
use hunch_sources::ListedSong;
use tokio::task::block_in_place;
use tokio_util::sync::CancellationToken;

use crate::library::imports::request::{Answers, Gathered, Offer, Progress, Request};
use crate::queries::SongStore;
use crate::queries::adding::{Additions, FeedSongs};
use crate::queries::lists::list_rows::{Destination, Feed, ListId};
use crate::queries::lists::places::StoredFeed;
use crate::supply::providers::accounts::Servers;
use crate::supply::providers::catalogue::{Catalogue, ShopSongs};
use crate::supply::providers::server_parts::ServerPart;

pub const LONGEST_LIST_NAME: usize = 60;

pub struct Gatherer<'a> {
    pub store: &'a SongStore,
    pub catalogue: &'a Catalogue,
    pub servers: &'a Servers,
    pub cancel: &'a CancellationToken,
    pub on_progress: &'a (dyn Fn(Progress) + Sync),
    /// The list that the player is adding to. Without one, each source has its own.
    pub list: Option<ListId>,
    pub answers: &'a Answers,
    /// What new lists are named in.
    pub language: InterfaceLanguage,
}

impl Gatherer<'_> {
    pub async fn gather(&self, request: &Request) -> Result<Gathered> {
        let mut found = Gathered::default();
        let gathering = self.gather_into(request, &mut found);
        self.cancel.run_until_cancelled(gathering).await.ok_or(Failure::Cancelled)??;
        self.check_cancelled().map(|()| found)
    }

    async fn gather_into(&self, request: &Request, found: &mut Gathered) -> Result<()> {
        match request {
            Request::Search(term) => self.take_from_a_shop(self.catalogue.search(term).await?, found),
            Request::Chart(chart) => self.take_from_a_shop(self.catalogue.chart(chart).await?, found),
            Request::DeezerPlaylist(link) => {
                self.take_from_a_shop(self.catalogue.deezer_playlist(link).await?, found)
            }
            Request::Paths(paths) => block_in_place(|| self.read_paths(paths, found))?,
            Request::Text(text) => block_in_place(|| self.read_text(text, found))?,
            Request::Server { account, .. } => self.read_server(account, found).await?,
            &Request::Rescan(list) => {
                block_in_place(|| self.rescan_files(list, found))?;
                self.refresh_feeds(list, found).await?;
                self.additions_to(Destination::List(list), found).is_rescan = true;
            }
        }
        Ok(())
    }

    fn take_from_a_shop(&self, ShopSongs { songs, stand_in }: ShopSongs, found: &mut Gathered) {
        found.notes.extend(stand_in);
        let additions = self.additions_to(Destination::Usual(self.language), found);
        (additions.songs, additions.is_wanted_next) = (songs, true);
    }

    async fn read_server(&self, account: &str, found: &mut Gathered) -> Result<()> {
        for ServerPart { feed, name, size } in self.servers.parts(account).await? {
            if !self.is_taken(Offer { key: feed.part.clone(), name: name.clone(), size }, found) {
                continue;
            }
            let songs = self.songs_of(&feed).await?;
            if songs.is_empty() {
                found.notes.push(message!("note-part-empty", name));
                continue;
            }
            let name = name.text(self.language);
            let destination = Destination::Feed(self.list_name(&name), feed.clone());
            self.additions_to(destination, found).feeds.push(FeedSongs { feed, name: Some(name), songs });
        }
        let is_empty = found.additions.is_empty() && found.offers.is_empty();
        if is_empty { Err(Failure::input(message!("server-no-songs"))) } else { Ok(()) }
    }

    async fn refresh_feeds(&self, list: ListId, found: &mut Gathered) -> Result<()> {
        for StoredFeed { feed, name, .. } in
            self.store.all_feeds(list)?.into_iter().filter(|stored| !stored.is_dropped)
        {
            let songs = self.songs_of(&feed).await?;
            let additions = self.additions_to(Destination::List(list), found);
            if songs.is_empty() {
                let name = name.clone().map_or_else(|| self.servers.plain_name(&feed), Message::plain);
                additions.remarks.push(message!("note-part-gone", name));
            }
            additions.feeds.push(FeedSongs { feed, name, songs });
        }
        Ok(())
    }

    async fn songs_of(&self, feed: &Feed) -> Result<Vec<ListedSong>> {
        self.servers.songs(feed, |songs| (self.on_progress)(Progress::Server { songs })).await
    }

    /// Whether the player has chosen this. If they have not been asked yet, they will be.
    pub fn is_taken(&self, offer: Offer, found: &mut Gathered) -> bool {
        let is_taken = self.answers.offers.as_ref().is_some_and(|chosen| chosen.contains(&offer.key));
        found.offers.extend(self.answers.offers.is_none().then_some(offer));
        is_taken
    }

    /// What goes to a source's `own` list, or to the one that the player is adding to.
    pub fn additions_to<'h>(&self, own: Destination, found: &'h mut Gathered) -> &'h mut Additions {
        let destination = self.list.map_or(own, Destination::List);
        let at =
            found.additions.iter().position(|additions| additions.destination.is_same_list(&destination));
        let at = at.unwrap_or_else(|| {
            found.additions.push(Additions { destination, ..Additions::default() });
            found.additions.len() - 1
        });
        &mut found.additions[at]
    }

    pub fn check_cancelled(&self) -> Result<()> {
        if self.cancel.is_cancelled() { Err(Failure::Cancelled) } else { Ok(()) }
    }

    /// A source's name, made fit for a list.
    pub fn list_name(&self, name: &str) -> String {
        let name: String = name.chars().take(LONGEST_LIST_NAME).collect();
        Title::new(&name)
            .map_or_else(|| message!("lists-untitled").text(self.language), |name| name.as_str().into())
    }
}
