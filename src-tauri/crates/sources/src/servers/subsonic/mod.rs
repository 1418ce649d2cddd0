//! The user's own music server, by the Subsonic API: Navidrome, gonic, Airsonic, Supysonic and others.
//!
//! Every request carries the password or a token in its address. So no address is ever logged or
//! put in an error, and no request goes anywhere but to the server's own origin.

mod remote_file;
mod replies;
mod sound;

use std::collections::HashSet;
use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use async_trait::async_trait;
use hunch_audio::Clip;
use hunch_net::{NetError, Url, Web};
use md5::{Digest, Md5};
pub use replies::read_reply;
use serde_json::Value;
use tokio::time::timeout;

use super::{Address, MusicServer, Playlist, ServerError, SignIn, Track};
use crate::cover::COVER_PATIENCE;
use crate::{Cover, MAX_SONGS};

/// A server's disks may have to spin up first.
const PATIENCE: Duration = Duration::from_secs(30);
/// However steadily its parts come, a clip is given up after this long.
const CLIP_PATIENCE: Duration = Duration::from_secs(60);
/// Playlists and starred songs come whole, at about a kilobyte a song.
const MOST_JSON_BYTES: usize = 64 << 20;
const MOST_COVER_BYTES: usize = 8 << 20;
/// The most that the API promises to give at once.
const PAGE: &str = "500";
const COVER_PIXELS: &str = "400";

pub struct Subsonic {
    address: Address,
    user: String,
    password: String,
    sign_in: SignIn,
    web: Web,
    /// Set once the server has refused a download of a track that it does stream.
    must_stream: AtomicBool,
}

impl fmt::Debug for Subsonic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Subsonic").field("address", &self.address.to_string()).finish_non_exhaustive()
    }
}

impl Subsonic {
    /// Sends nothing yet. Try [`SignIn::Token`] first.
    pub fn new(address: Address, user: &str, password: &str, sign_in: SignIn) -> Self {
        let origin = address.0.origin();
        let web = Web::new(PATIENCE, move |url| url.origin() == origin).without_proxy();
        Self {
            address,
            user: user.into(),
            password: password.into(),
            sign_in,
            web,
            must_stream: false.into(),
        }
    }

    async fn songs(&self, method: &str, query: &[(&str, &str)]) -> Result<Vec<Track>, ServerError> {
        let mut found = DistinctTracks::default();
        found.take(&self.call(method, query).await?)?;
        Ok(found.tracks)
    }

    async fn album_ids(&self) -> Result<Vec<String>, ServerError> {
        let (mut ids, mut seen) = (Vec::new(), HashSet::new());
        loop {
            let before = ids.len();
            let query = [("type", "alphabeticalByName"), ("size", PAGE), ("offset", &before.to_string())];
            let page = self.call("getAlbumList2", &query).await?;
            let albums = replies::rows(&page["albumList2"]["album"]).iter();
            ids.extend(
                albums.filter_map(|album| replies::text(&album["id"])).filter(|id| seen.insert(id.clone())),
            );
            if ids.len() > MAX_SONGS {
                return Err(ServerError::TooMany);
            } else if ids.len() == before {
                return Ok(ids);
            }
        }
    }

    async fn call(&self, method: &str, query: &[(&str, &str)]) -> Result<Value, ServerError> {
        let reply = self.web.get(self.url(method, query), MOST_JSON_BYTES).await?;
        match read(reply.status, &reply.body) {
            // Airsonic-Advanced says this of any token that fails, as one of a changed password does.
            Err(ServerError::Refused(replies::NO_TOKENS)) if method != "ping" => {
                Err(ServerError::WrongPassword)
            }
            contents => contents,
        }
    }

    /// Servers give the same vague error for a deleted item as for a fault of their own. If a ping then
    /// succeeds, the item is reported as not found.
    async fn or_not_found<T>(&self, outcome: Result<T, ServerError>) -> Result<T, ServerError> {
        match outcome {
            Err(ServerError::Refused(replies::UNEXPLAINED) | ServerError::Status(404)) => {
                self.call("ping", &[]).await.and(Err(ServerError::NotFound))
            }
            outcome => outcome,
        }
    }

    fn url(&self, method: &str, query: &[(&str, &str)]) -> Url {
        let mut url = crate::with_path(&self.address.0, &["rest", &format!("{method}.view")]);
        // A server refuses a version newer than its own, so each asks for the oldest that will do.
        let user = ("u", self.user.clone());
        let proof = match self.sign_in {
            SignIn::Token => {
                let salt = hex(&rand::random::<[u8; 8]>());
                let token = hex(&Md5::digest(format!("{}{salt}", self.password)));
                vec![("v", "1.13.0".into()), user, ("t", token), ("s", salt)]
            }
            SignIn::Password => {
                vec![("v", "1.8.0".into()), user, ("p", format!("enc:{}", hex(self.password.as_bytes())))]
            }
            SignIn::ApiKey => vec![("v", "1.16.1".into()), ("apiKey", self.password.clone())],
        };
        url.query_pairs_mut()
            .extend_pairs([("c", "Hunch"), ("f", "json")])
            .extend_pairs(proof)
            .extend_pairs(query);
        url
    }
}

#[async_trait]
impl MusicServer for Subsonic {
    async fn sign_in(&self) -> Result<(), ServerError> {
        use replies::{MISSING_PARAMETER, NO_TOKENS, OTHER_PROOF_WANTED, SERVER_TOO_OLD};
        let has_sent_a_token = self.sign_in == SignIn::Token;
        match self.call("ping", &[]).await {
            // A server that does not support tokens may instead report a missing password, or a client that
            // is too new.
            Err(ServerError::Refused(
                NO_TOKENS | OTHER_PROOF_WANTED | MISSING_PARAMETER | SERVER_TOO_OLD,
            )) if has_sent_a_token => Err(ServerError::NeedsPassword),
            Err(ServerError::Refused(NO_TOKENS)) => Err(ServerError::WrongPassword),
            Err(ServerError::Refused(OTHER_PROOF_WANTED)) => Err(ServerError::NeedsApiKey),
            Err(ServerError::Net(NetError::TimedOut)) => Err(ServerError::Asleep),
            Err(ServerError::Status(404)) => Err(ServerError::NotSubsonic),
            other => other.map(drop),
        }
    }

    async fn library(&self, on_progress: &(dyn Fn(usize) + Sync)) -> Result<Vec<Track>, ServerError> {
        let mut found = DistinctTracks::default();
        let mut offset = 0;
        // A server may give fewer than it is asked for, so only a page with nothing new is the last.
        loop {
            let from = offset.to_string();
            let query = [
                ("query", ""),
                ("artistCount", "0"),
                ("albumCount", "0"),
                ("songCount", PAGE),
                ("songOffset", &from),
            ];
            let page = match self.call("search3", &query).await {
                Err(ServerError::Refused(replies::MISSING_PARAMETER)) if offset == 0 => break,
                page => page?,
            };
            offset += replies::song_rows(&page).count();
            if !found.take(&page)? {
                break;
            }
            on_progress(found.tracks.len());
        }
        // Airsonic and the original Subsonic find nothing for an empty search.
        if found.tracks.is_empty() {
            for album in self.album_ids().await? {
                found.take(&self.call("getAlbum", &[("id", &album)]).await?)?;
                on_progress(found.tracks.len());
            }
        }
        Ok(found.tracks)
    }

    async fn playlists(&self) -> Result<Vec<Playlist>, ServerError> {
        let reply = self.call("getPlaylists", &[]).await?;
        Ok(replies::rows(&reply["playlists"]["playlist"]).iter().filter_map(replies::playlist).collect())
    }

    async fn playlist(&self, id: &str) -> Result<Vec<Track>, ServerError> {
        self.or_not_found(self.songs("getPlaylist", &[("id", id)]).await).await
    }

    async fn starred(&self) -> Result<Vec<Track>, ServerError> {
        self.songs("getStarred2", &[]).await
    }

    async fn track(&self, id: &str) -> Result<Track, ServerError> {
        self.or_not_found(self.songs("getSong", &[("id", id)]).await)
            .await?
            .pop()
            .ok_or(ServerError::NotFound)
    }

    async fn cover(&self, id: &str) -> Option<Cover> {
        let url = self.url("getCoverArt", &[("id", id), ("size", COVER_PIXELS)]);
        let picture = timeout(COVER_PATIENCE, self.web.get(url, MOST_COVER_BYTES)).await.ok()?.ok()?.body;
        tokio::task::spawn_blocking(move || Cover::new(&picture)).await.ok()?
    }

    async fn clip(&self, id: &str, seconds: Option<u32>) -> Result<Clip, ServerError> {
        timeout(CLIP_PATIENCE, self.original_or_transcoded(id, seconds))
            .await
            .map_err(|_| NetError::TimedOut)?
    }
}

/// Songs as they come, each once.
#[derive(Default)]
struct DistinctTracks {
    tracks: Vec<Track>,
    /// Of every row, be it a song or not.
    ids: HashSet<String>,
}

impl DistinctTracks {
    /// Says whether the reply held anything new.
    fn take(&mut self, reply: &Value) -> Result<bool, ServerError> {
        let before = self.ids.len();
        let is_new = |row: &&Value| replies::text(&row["id"]).is_some_and(|id| self.ids.insert(id));
        self.tracks.extend(replies::song_rows(reply).filter(is_new).filter_map(replies::track));
        if self.ids.len() > MAX_SONGS { Err(ServerError::TooMany) } else { Ok(self.ids.len() > before) }
    }
}

/// An error of the API's own says more than the HTTP status that it comes with.
fn read(status: u16, body: &[u8]) -> Result<Value, ServerError> {
    match (status, replies::contents(body)) {
        (200, contents) => contents,
        (401, Ok(_) | Err(ServerError::NotSubsonic)) => Err(ServerError::WrongPassword),
        (403, Ok(_) | Err(ServerError::NotSubsonic)) => Err(ServerError::NotAllowed),
        (_, Ok(_) | Err(ServerError::NotSubsonic)) => Err(ServerError::Status(status)),
        (_, Err(error)) => Err(error),
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
