//! Collects the songs of one import, from whichever kind of place it names. It changes no list.
//! `gather_files.rs` has the places on this device.

use hunch_app_base::{Failure, Result};
use hunch_quiz::Title;
use hunch_sources::ListedSong;
use tokio::task::block_in_place;
use tokio_util::sync::CancellationToken;

use crate::library::imports::request::{Gathered, Offer, Progress, Request};
use crate::queries::SongStore;
use crate::queries::adding::Additions;
use crate::queries::lists::list_rows::{Destination, Feed, ListId};
use crate::supply::providers::accounts::Servers;
use crate::supply::providers::catalogue::Catalogue;
use crate::supply::providers::server;

pub const LONGEST_LIST_NAME: usize = 60;

pub struct Gatherer<'a> {
    pub store: &'a SongStore,
    pub catalogue: &'a Catalogue,
    pub servers: &'a Servers,
    pub cancel: &'a CancellationToken,
    pub on_progress: &'a (dyn Fn(Progress) + Sync),
    /// The list that the player is adding to. Without one, each source has its own.
    pub list: Option<ListId>,
    /// The keys of the offers that the player has taken, once they have been asked.
    pub chosen: Option<&'a [String]>,
}

#[derive(Default)]
pub struct FoundSongs {
    pub additions: Vec<Additions>,
    pub notes: Vec<String>,
    pub offers: Vec<Offer>,
}

impl Gatherer<'_> {
    pub async fn gather(&self, request: &Request) -> Result<Gathered> {
        let mut found = FoundSongs::default();
        let gathering = self.gather_into(request, &mut found);
        self.cancel.run_until_cancelled(gathering).await.ok_or(Failure::Cancelled)??;
        self.check_cancelled()?;
        let FoundSongs { additions, notes, offers } = found;
        Ok(if offers.is_empty() { Gathered::Songs(additions, notes) } else { Gathered::Offers(offers) })
    }

    async fn gather_into(&self, request: &Request, found: &mut FoundSongs) -> Result<()> {
        match request {
            Request::Search(term) => self.take_from_a_shop(self.catalogue.search(term).await?, found),
            &Request::Chart(chart) => self.take_from_a_shop(self.catalogue.chart(chart).await?, found),
            &Request::DeezerPlaylist(id) => {
                self.take_from_a_shop(self.catalogue.deezer_playlist(id).await?, found)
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

    fn take_from_a_shop(&self, songs: Vec<ListedSong>, found: &mut FoundSongs) {
        let additions = self.additions_to(Destination::Usual, found);
        (additions.songs, additions.is_wanted_next) = (songs, true);
    }

    async fn read_server(&self, account: &str, found: &mut FoundSongs) -> Result<()> {
        for part in self.servers.parts(account).await? {
            if !self.is_taken(
                Offer { key: part.feed.part.clone(), name: part.name.clone(), size: part.size },
                found,
            ) {
                continue;
            }
            let songs = self.songs_of(&part.feed).await?;
            if songs.is_empty() {
                found.notes.push(format!("“{}” has no songs.", part.name));
                continue;
            }
            let additions =
                self.additions_to(Destination::Feed(list_name(&part.name), part.feed.clone()), found);
            additions.songs.extend(songs);
            additions.feeds.push(part.feed);
        }
        let is_empty = found.additions.is_empty() && found.offers.is_empty();
        if is_empty { Err(Failure::input("the server has no songs there")) } else { Ok(()) }
    }

    async fn refresh_feeds(&self, list: ListId, found: &mut FoundSongs) -> Result<()> {
        for feed in self.store.feeds(list)? {
            let songs = self.songs_of(&feed).await?;
            // A server whose own disk is unplugged has no songs either.
            if songs.is_empty() {
                return Err(Failure::service(
                    "the server has no songs there just now, so the list is left as it was",
                ));
            }
            let additions = self.additions_to(Destination::List(list), found);
            additions.songs.extend(songs);
            additions.complete_for = vec![server::ID];
        }
        Ok(())
    }

    async fn songs_of(&self, feed: &Feed) -> Result<Vec<ListedSong>> {
        self.servers.songs(feed, |songs| (self.on_progress)(Progress::Server { songs })).await
    }

    /// Whether the player has chosen this. If they have not been asked yet, they will be.
    pub fn is_taken(&self, offer: Offer, found: &mut FoundSongs) -> bool {
        let is_taken = self.chosen.is_some_and(|chosen| chosen.contains(&offer.key));
        found.offers.extend(self.chosen.is_none().then_some(offer));
        is_taken
    }

    /// What goes to a source's `own` list, or to the one that the player is adding to.
    pub fn additions_to<'h>(&self, own: Destination, found: &'h mut FoundSongs) -> &'h mut Additions {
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
}

/// A source's name, made fit for a list.
pub fn list_name(name: &str) -> String {
    let name: String = name.chars().take(LONGEST_LIST_NAME).collect();
    Title::new(&name).map_or("Untitled".into(), |name| name.as_str().into())
}
