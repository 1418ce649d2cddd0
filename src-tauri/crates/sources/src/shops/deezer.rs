//! Deezer's search, playlists and previews. Nothing is cached: a preview's address lasts only minutes.

use std::time::Duration;

use async_trait::async_trait;
use hunch_messages::{Explain, Message, message};
use hunch_net::{NetError, Url, Web};
use hunch_quiz::{Song, Title, fold};
use serde_json::Value;

use super::deezer_links::{PlaylistLink, is_a_share_link, playlist_id};
use super::imitations::is_imitation;
use super::media::{self, MediaError};
use super::pace::Pace;
use super::{
    Chart, Preview, Shop, ShopError, ShopNames, Storefront, at_least_one, https_domain, mark_explicit,
    one_of_each_title, search_term,
};
use crate::{ListedSong, Recording};

/// A recording's id is the track's.
pub const ID: &str = "deezer";
const NAME: &str = "Deezer";

const PATIENCE: Duration = Duration::from_secs(20);
const MOST_JSON_BYTES: usize = 8 << 20;
/// Deezer allows about 50 calls in this time.
const WINDOW: Duration = Duration::from_secs(5);
const CALLS_A_WINDOW: usize = 40;
const TRIES: usize = 3;
/// Deezer's own playlists hold at most 5,000 tracks, and a page has at least 25.
const MOST_PAGES: usize = 200;
/// A share link leads to its playlist in one or two.
const MOST_REDIRECTS: usize = 4;
// The codes of errors that come inside a reply.
const OVER_QUOTA: u64 = 4;
const NO_DATA: u64 = 800;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
enum DeezerError {
    Net(#[from] NetError),
    Throttled,
    NotSongs,
    Status(u64),
    NoData,
    NotAPlaylist,
}

impl Explain for DeezerError {
    fn message(&self) -> Message {
        match self {
            Self::Net(error) => error.about(Message::plain(NAME)).into_sentence(),
            Self::Throttled => message!("shop-throttled", shop = NAME),
            Self::NotSongs => message!("shop-web-page", shop = NAME),
            Self::Status(code) => message!("shop-not-working", shop = NAME, code = code.to_string()),
            Self::NoData => message!("shop-deezer-gone"),
            Self::NotAPlaylist => message!("shop-deezer-other-link"),
        }
    }
}

impl From<DeezerError> for ShopError {
    fn from(error: DeezerError) -> Self {
        match error {
            DeezerError::NoData | DeezerError::NotAPlaylist => Self::NotFound(error.message()),
            _ => Self::Unreachable(error.message()),
        }
    }
}

struct Track {
    id: u64,
    /// It has no year, since Deezer's is often a reissue's.
    song: Song,
    preview: Option<String>,
    artwork: Option<String>,
}

impl Track {
    fn listed(&self) -> ListedSong {
        let mut listed = ListedSong::new(self.song.clone(), Recording::new(ID, self.id.to_string()));
        mark_explicit(&mut listed, self.song.is_explicit);
        // A playlist's track that has no preview here may be found elsewhere by name.
        listed.by_name = self.preview.is_none();
        listed
    }

    fn is_allowed_by(&self, storefront: &Storefront) -> bool {
        let Song { title, artist, album, .. } = &self.song;
        storefront.allows(&self.song)
            && (storefront.imitations || !is_imitation(title.as_str(), artist, album.as_deref()))
    }
}

pub struct Deezer {
    base: Url,
    web: Web,
    /// Asks where a share link leads.
    links: Web,
    is_a_stand_in: bool,
    pace: Pace,
}

impl Deezer {
    /// `stand_in` replaces Deezer's address, and may serve previews too. `on_wait` is told how much
    /// longer calls are being held back, each second while they are, and then zero.
    pub fn new(stand_in: Option<Url>, on_wait: impl Fn(Duration) + Send + Sync + 'static) -> Self {
        let is_a_stand_in = stand_in.is_some();
        let base = stand_in.unwrap_or_else(|| Url::parse("https://api.deezer.com").expect("a valid address"));
        let origin = base.origin();
        let web = Web::new(PATIENCE, move |url| is_deezers(url) || url.origin() == origin);
        let origin = base.origin();
        let links =
            Web::new(PATIENCE, move |url| is_a_share_link(url) || url.origin() == origin).without_redirects();
        Self { base, web, links, is_a_stand_in, pace: Pace::new(CALLS_A_WINDOW, WINDOW, on_wait) }
    }

    /// Follows a share link as far as the address that names its playlist.
    async fn id_behind(&self, link: &PlaylistLink) -> Result<u64, DeezerError> {
        let mut url = link.0.clone();
        for _ in 0..MOST_REDIRECTS {
            if let Some(id) = playlist_id(&url) {
                return Ok(id);
            } else if !self.links.allows(&url) {
                break;
            }
            let asked = if self.is_a_stand_in { self.base.join(url.path()).unwrap_or(url) } else { url };
            let reply = self.links.get(asked, MOST_JSON_BYTES).await?;
            url = reply.location.ok_or(match reply.status {
                status @ 500.. => DeezerError::Status(status.into()),
                _ => DeezerError::NotAPlaylist,
            })?;
        }
        Err(DeezerError::NotAPlaylist)
    }

    /// A public playlist's tracks, with those that have no preview.
    async fn playlist_tracks(&self, id: u64, storefront: &Storefront) -> Result<Vec<Track>, DeezerError> {
        let id = id.to_string();
        let whole = self.ask(self.url(&["playlist", &id], &[])).await?;
        let mut rows = whole["tracks"]["data"].as_array().ok_or(DeezerError::NotSongs)?.clone();
        let mut has_more =
            whole["tracks"]["next"].is_string() || whole["nb_tracks"].as_u64() > Some(rows.len() as u64);
        for _ in 0..MOST_PAGES {
            if !has_more {
                break;
            }
            // The address is made here, since the reply's own `next` could lead anywhere.
            let url = self
                .url(&["playlist", &id, "tracks"], &[("index", &rows.len().to_string()), ("limit", "100")]);
            let page = self.ask(url).await?;
            let more = page["data"].as_array().ok_or(DeezerError::NotSongs)?;
            has_more = page["next"].is_string() && !more.is_empty();
            rows.extend(more.iter().cloned());
        }
        Ok(rows.iter().filter_map(track).filter(|track| storefront.allows(&track.song)).collect())
    }

    /// A preview or a cover.
    async fn download(&self, address: &str) -> Result<Vec<u8>, DeezerError> {
        let url = Url::parse(address).map_err(|_| DeezerError::NoData)?;
        media::download(&self.web, url).await.map_err(|error| match error {
            MediaError::Net(NetError::Elsewhere | NetError::TooBig) => DeezerError::NoData,
            MediaError::Net(error) => error.into(),
            MediaError::Status(429) => DeezerError::Throttled,
            MediaError::Status(400..500) => DeezerError::NoData,
            MediaError::Status(status) => DeezerError::Status(status.into()),
            MediaError::Intercepted => DeezerError::NotSongs,
        })
    }

    async fn playable(
        &self,
        path: &[&str],
        query: &[(&str, &str)],
        storefront: &Storefront,
    ) -> Result<Vec<Track>, DeezerError> {
        let mut tracks = match self.ask(self.url(path, query)).await {
            Err(DeezerError::NoData) => Vec::new(),
            reply => read_tracks(&reply?).ok_or(DeezerError::NotSongs)?,
        };
        tracks.retain(|track| track.preview.is_some() && track.is_allowed_by(storefront));
        Ok(tracks)
    }

    fn url(&self, path: &[&str], query: &[(&str, &str)]) -> Url {
        let mut url = crate::with_path(&self.base, path);
        if !query.is_empty() {
            url.query_pairs_mut().extend_pairs(query);
        }
        url
    }

    /// Waits out Deezer's quota, which lasts only seconds.
    async fn ask(&self, url: Url) -> Result<Value, DeezerError> {
        for _ in 0..TRIES {
            self.pace.take_turn().await;
            let reply = self.web.get(url.clone(), MOST_JSON_BYTES).await?;
            let body: Value = match reply.status {
                200 => serde_json::from_slice(&reply.body).map_err(|_| DeezerError::NotSongs)?,
                429 => return Err(DeezerError::Throttled),
                status => return Err(DeezerError::Status(status.into())),
            };
            match body["error"]["code"].as_u64() {
                None => return Ok(body),
                Some(OVER_QUOTA) => drop(self.pace.hold_off(Some(WINDOW))),
                Some(NO_DATA) => return Err(DeezerError::NoData),
                Some(code) => return Err(DeezerError::Status(code)),
            }
        }
        Err(DeezerError::Throttled)
    }
}

#[async_trait]
impl Shop for Deezer {
    fn names(&self) -> ShopNames {
        ShopNames { id: ID, name: NAME, credit: message!("credit-deezer"), link_label: Message::plain(NAME) }
    }

    async fn search(
        &self,
        term: &str,
        by_artist: bool,
        storefront: &Storefront,
    ) -> Result<Vec<ListedSong>, ShopError> {
        // Deezer's search by field misses songs that plain words find, so the artist is checked here.
        let mut tracks = self
            .playable(&["search"], &[("q", term), ("limit", "100")], &storefront.for_search(term))
            .await?;
        tracks.retain(|track| !by_artist || fold(&track.song.artist).contains(&fold(term)));
        at_least_one(listed(&tracks), message!("shop-deezer-nothing", term)).map(one_of_each_title)
    }

    fn charts(&self) -> Vec<Chart> {
        vec![Chart::all_music()]
    }

    async fn chart(&self, _: &Chart, storefront: &Storefront) -> Result<Vec<ListedSong>, ShopError> {
        let tracks = self.playable(&["chart", "0", "tracks"], &[("limit", "100")], storefront).await?;
        at_least_one(listed(&tracks), message!("shop-deezer-empty-chart"))
    }

    async fn playlist(
        &self,
        link: &PlaylistLink,
        storefront: &Storefront,
    ) -> Result<Vec<ListedSong>, ShopError> {
        let tracks = self.playlist_tracks(self.id_behind(link).await?, storefront).await?;
        at_least_one(listed(&tracks), message!("shop-deezer-empty-playlist"))
    }

    fn has_calls_to_spare(&self) -> bool {
        self.pace.has_calls_to_spare()
    }

    async fn find(&self, song: &Song, storefront: &Storefront) -> Result<Option<Recording>, ShopError> {
        let term = search_term(song);
        let tracks = self.playable(&["search"], &[("q", &term)], &storefront.with_explicit()).await?;
        Ok(storefront.best_for(song, listed(&tracks)).and_then(|hit| hit.recording))
    }

    /// The track is asked for each time, since its preview's address soon expires.
    async fn preview(&self, recording: &Recording, storefront: &Storefront) -> Result<Preview, ShopError> {
        storefront.check_allows(recording)?;
        let track =
            track(&self.ask(self.url(&["track", &recording.id], &[])).await?).ok_or(DeezerError::NoData)?;
        if !storefront.allows(&track.song) {
            return Err(ShopError::Explicit);
        }
        let sound = self.download(track.preview.as_ref().ok_or(DeezerError::NoData)?);
        let cover = media::cover(track.artwork.as_ref().map(|address| self.download(address)));
        let (sound, cover) = tokio::join!(sound, cover);
        let link = Some(format!("https://www.deezer.com/track/{}", track.id));
        Ok(Preview { sound: sound?, cover, link, renewed: Some(track.listed()), album: track.song.album })
    }
}

fn listed(tracks: &[Track]) -> Vec<ListedSong> {
    tracks.iter().map(Track::listed).collect()
}

/// The tracks in the reply to a search or a chart. `None` if it is neither.
fn read_tracks(reply: &Value) -> Option<Vec<Track>> {
    Some(reply["data"].as_array()?.iter().filter_map(track).collect())
}

/// Any field may be absent or null.
fn track(row: &Value) -> Option<Track> {
    let address = |value: &Value| value.as_str().filter(|address| !address.is_empty()).map(str::to_owned);
    let title = Title::new(row["title"].as_str().or(row["title_short"].as_str())?)?;
    let mut song = Song::new(title, row["artist"]["name"].as_str().unwrap_or_default());
    song.is_explicit = row["explicit_lyrics"] == true;
    let seconds = row["duration"].as_u64().and_then(|seconds| seconds.try_into().ok());
    Some(Track {
        id: row["id"].as_u64()?,
        song: song.lasting(seconds).on_album(row["album"]["title"].as_str()),
        preview: address(&row["preview"]),
        artwork: address(&row["album"]["cover_big"]),
    })
}

fn is_deezers(url: &Url) -> bool {
    https_domain(url).is_some_and(|host| host.ends_with(".dzcdn.net"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_deezers_hosts_over_https_are_allowed() {
        let allowed = |address| is_deezers(&Url::parse(address).unwrap());
        assert!(allowed("https://cdns-preview-d.dzcdn.net/a.mp3"));
        for address in [
            "http://a.dzcdn.net/a",
            "https://dzcdn.net.example/a",
            "https://notdzcdn.net/a",
            "https://a.dzcdn.net:8443/a",
        ] {
            assert!(!allowed(address), "{address}");
        }
    }
}
