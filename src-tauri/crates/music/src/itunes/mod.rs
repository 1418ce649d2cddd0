//! Apple's search, charts and previews. Replies are cached; audio never is, as Apple's terms ask.

mod replies;

use std::sync::Arc;
use std::time::Duration;

use hunch_net::{NetError, Url, Web};
use hunch_quiz::{Song, Source};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use replies::{is_imitation, names_an_imitation};

use crate::media::{self, MediaError};
use crate::pace::Pace;

const PATIENCE: Duration = Duration::from_secs(20);
const MOST_JSON_BYTES: usize = 4 << 20;
/// Apple allows about 20.
const CALLS_A_MINUTE: usize = 18;
/// A round waits out a refusal of up to this long.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);

/// The charts on offer, by Apple's genre ids. Genre 34 is all music.
pub const GENRES: [(u32, &str); 20] = [
    (34, "Top songs"),
    (14, "Pop"),
    (21, "Rock"),
    (18, "Hip-Hop"),
    (6, "Country"),
    (15, "R&B"),
    (17, "Dance"),
    (20, "Alternative"),
    (12, "Latin"),
    (16, "Soundtrack"),
    (4, "Children's"),
    (8, "Holiday"),
    (5, "Classical"),
    (11, "Jazz"),
    (2, "Blues"),
    (7, "Electronic"),
    (24, "Reggae"),
    (1153, "Metal"),
    (51, "K-Pop"),
    (27, "J-Pop"),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ItunesError {
    #[error("iTunes {0}.")]
    Net(#[from] NetError),
    #[error("iTunes is limiting how often it can be asked. Try again in {}.", roughly(*.0))]
    Throttled(Duration),
    #[error("iTunes has no store in the country '{0}'. Choose another under Previews, in the Library.")]
    NoStore(String),
    #[error("iTunes answered with a web page instead of songs. Try again, or sign in to your Wi-Fi.")]
    NotSongs,
    #[error("iTunes is not working just now (error {0}). Try again later.")]
    Status(u16),
    #[error("iTunes has no songs for '{0}'. Check the spelling, or try an artist.")]
    NoSongs(String),
}

fn roughly(wait: Duration) -> String {
    match wait.as_secs() {
        0..2 => "a moment".into(),
        seconds @ 2..120 => format!("{seconds} seconds"),
        seconds => format!("{} minutes", seconds.div_ceil(60)),
    }
}

impl ItunesError {
    /// Whether the fault lies with the connection or the service, rather than with what was asked for.
    pub fn may_pass(&self) -> bool {
        use NetError::{Broken, Offline, TimedOut};
        matches!(
            self,
            Self::Net(Offline | TimedOut | Broken)
                | Self::Throttled(_)
                | Self::NotSongs
                | Self::Status(429 | 500..)
        )
    }
}

/// Which store to ask, and what to let through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Storefront {
    /// Two letters.
    pub country: String,
    pub explicit: bool,
    /// Karaoke and tribute versions.
    pub imitations: bool,
}

impl Default for Storefront {
    fn default() -> Self {
        Self { country: "US".into(), explicit: true, imitations: false }
    }
}

/// Keeps replies by their address.
pub trait Cache: Send + Sync {
    fn get(&self, url: &str, max_age: Duration) -> Option<Vec<u8>>;
    fn put(&self, url: &str, body: &[u8]);
}

pub struct Itunes {
    base: Url,
    web: Web,
    cache: Arc<dyn Cache>,
    pace: Pace,
}

impl Itunes {
    /// `stand_in` replaces Apple's address, and may serve previews too. `on_wait` is told how much
    /// longer calls are being held back, each second while they are, and then zero.
    pub fn new(
        stand_in: Option<Url>,
        cache: Arc<dyn Cache>,
        on_wait: impl Fn(Duration) + Send + Sync + 'static,
    ) -> Self {
        let base =
            stand_in.unwrap_or_else(|| Url::parse("https://itunes.apple.com").expect("a valid address"));
        let origin = base.origin();
        let web = Web::new(PATIENCE, move |url| is_apples(url) || url.origin() == origin);
        Self { base, web, cache, pace: Pace::new(CALLS_A_MINUTE, Duration::from_secs(60), on_wait) }
    }

    pub async fn search(
        &self,
        term: &str,
        by_artist: bool,
        store: &Storefront,
    ) -> Result<Vec<Song>, ItunesError> {
        let asked_for = names_an_imitation(term);
        let store = Storefront { imitations: store.imitations || asked_for, ..store.clone() };
        let mut url = self.search_url(term, 200, &store);
        if by_artist {
            url.query_pairs_mut().append_pair("attribute", "artistTerm");
        }
        let songs = one_of_each_title(self.songs(url, 7 * 24 * HOUR, &store).await?);
        if songs.is_empty() { Err(ItunesError::NoSongs(term.into())) } else { Ok(songs) }
    }

    pub async fn chart(
        &self,
        (genre, name): (u32, &str),
        store: &Storefront,
    ) -> Result<Vec<Song>, ItunesError> {
        let (country, genre) = (store.country.to_lowercase(), format!("genre={genre}"));
        let url = self.url(&[&country, "rss", "topsongs", "limit=100", &genre, "json"]);
        let mut songs = self.songs(url, 6 * HOUR, store).await?;
        // Where explicit songs are allowed, the mark matters only if that is changed later.
        match self.mark_explicit(&mut songs, store).await {
            Err(error) if !store.explicit => return Err(error),
            _ => songs.retain(|song| store.explicit || !song.is_explicit),
        }
        if songs.is_empty() { Err(ItunesError::NoSongs(name.into())) } else { Ok(songs) }
    }

    /// A chart's rows do not say whether they are explicit, but a lookup of them does.
    async fn mark_explicit(&self, songs: &mut [Song], store: &Storefront) -> Result<(), ItunesError> {
        let ids: Vec<String> = songs.iter().filter_map(id_of).map(|id| id.to_string()).collect();
        if ids.is_empty() {
            return Ok(());
        }
        let everything = Storefront { explicit: true, imitations: true, ..store.clone() };
        let found = self.songs(self.lookup_url(&ids.join(","), store), 6 * HOUR, &everything).await?;
        for song in songs {
            song.is_explicit |= found.iter().any(|found| found.is_explicit && id_of(found) == id_of(song));
        }
        Ok(())
    }

    /// The store's recording of a playlist's entry. The first hit is often another artist's song.
    pub async fn find(&self, entry: &Song, store: &Storefront) -> Result<Option<Song>, ItunesError> {
        if entry.artist.is_empty() {
            return Ok(None);
        }
        let url = self.search_url(&format!("{} {}", entry.artist, entry.title.core()), 25, store);
        let songs = self.songs_for_round(url, 7 * 24 * HOUR, store).await?;
        Ok(entry.recording_among(songs, |song| song))
    }

    /// A track as it is now, for when its preview's address has died.
    pub async fn look_up(&self, id: u64, store: &Storefront) -> Result<Option<Song>, ItunesError> {
        let url = self.lookup_url(&id.to_string(), store);
        let songs = self
            .songs_for_round(url, Duration::ZERO, &Storefront { imitations: true, ..store.clone() })
            .await?;
        Ok(songs.into_iter().find(|song| id_of(song) == Some(id)))
    }

    /// A preview or a cover.
    pub async fn download(&self, address: &str) -> Result<Vec<u8>, ItunesError> {
        let url = secured(address).ok_or(NetError::Elsewhere)?;
        media::download(&self.web, url).await.map_err(|error| match error {
            MediaError::Net(error) => error.into(),
            MediaError::Status(status) => ItunesError::Status(status),
            MediaError::Intercepted => ItunesError::NotSongs,
        })
    }

    fn url(&self, path: &[&str]) -> Url {
        crate::with_path(&self.base, path)
    }

    fn lookup_url(&self, ids: &str, store: &Storefront) -> Url {
        let mut url = self.url(&["lookup"]);
        url.query_pairs_mut().extend_pairs([("id", ids), ("entity", "song"), ("country", &store.country)]);
        url
    }

    fn search_url(&self, term: &str, limit: u32, store: &Storefront) -> Url {
        let mut url = self.url(&["search"]);
        url.query_pairs_mut()
            .extend_pairs([
                ("term", term),
                ("media", "music"),
                ("entity", "song"),
                ("country", &store.country),
            ])
            .append_pair("limit", &limit.to_string())
            .extend_pairs((!store.explicit).then_some(("explicit", "No")));
        url
    }

    /// Retries a throttled request twice, because a round has no Retry button. It gives up at once
    /// on a long refusal.
    async fn songs_for_round(
        &self,
        url: Url,
        max_age: Duration,
        store: &Storefront,
    ) -> Result<Vec<Song>, ItunesError> {
        for _ in 0..3 {
            if self.pace.held_for() > LONGEST_WAIT && self.cache.get(url.as_str(), max_age).is_none() {
                break;
            }
            match self.songs(url.clone(), max_age, store).await {
                Err(ItunesError::Throttled(_)) => {}
                answered => return answered,
            }
        }
        Err(ItunesError::Throttled(self.pace.held_for()))
    }

    async fn songs(&self, url: Url, max_age: Duration, store: &Storefront) -> Result<Vec<Song>, ItunesError> {
        if let Some(songs) =
            self.cache.get(url.as_str(), max_age).and_then(|body| read_reply(&body, store).ok())
        {
            return Ok(songs);
        }
        self.pace.take_turn().await;
        let reply = self.web.get(url.clone(), MOST_JSON_BYTES).await?;
        match reply.status {
            200 => {
                let songs = read_reply(&reply.body, store)?;
                if !songs.is_empty() && !max_age.is_zero() {
                    self.cache.put(url.as_str(), &reply.body);
                }
                Ok(songs)
            }
            400 => Err(ItunesError::NoStore(store.country.clone())),
            403 | 429 => Err(ItunesError::Throttled(self.pace.hold_off(reply.retry_after))),
            status => Err(ItunesError::Status(status)),
        }
    }
}

/// The songs in the body of a search, a lookup or a chart, plain recordings before their variants.
pub fn read_reply(body: &[u8], store: &Storefront) -> Result<Vec<Song>, ItunesError> {
    replies::songs(body, store).ok_or(ItunesError::NotSongs)
}

/// Within one search, a title that comes again is a cover or a cast recording of the same song.
pub fn one_of_each_title(mut songs: Vec<Song>) -> Vec<Song> {
    let mut seen = std::collections::HashSet::new();
    songs.retain(|song| seen.insert(song.name_key()));
    songs
}

/// `None` for a chart's row that has no id.
fn id_of(song: &Song) -> Option<u64> {
    if let Source::Store(track) = &song.source { Some(track.id).filter(|&id| id != 0) } else { None }
}

fn is_apples(url: &Url) -> bool {
    let is_their_host = |host: &str| host.ends_with(".apple.com") || host.ends_with(".mzstatic.com");
    url.scheme() == "https" && url.port().is_none() && url.domain().is_some_and(is_their_host)
}

/// Old rows name Apple's hosts with `http`. Those are asked over HTTPS.
fn secured(address: &str) -> Option<Url> {
    let url = Url::parse(address).ok()?;
    let mut secure = url.clone();
    Some(if secure.set_scheme("https").is_ok() && is_apples(&secure) { secure } else { url })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_apples_hosts_over_https_are_allowed() {
        let allowed = |address| is_apples(&secured(address).unwrap());
        assert!(allowed("https://audio-ssl.itunes.apple.com/a.m4a"));
        assert!(allowed("http://a1.mzstatic.com/a.m4a"));
        for address in [
            "https://apple.com.example/a",
            "https://notapple.com/a",
            "https://a.apple.com@host.example/a",
            "https://a.apple.com:8443/a",
            "file:///a.apple.com",
        ] {
            assert!(!allowed(address), "{address}");
        }
        assert!(!is_apples(&Url::parse("http://a1.mzstatic.com/redirected-to").unwrap()));
    }
}
