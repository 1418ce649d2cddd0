//! Apple's search, charts and previews. Replies are cached; audio never is, as Apple's terms ask.

mod error;
mod replies;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use hunch_messages::{Explain, Message, message};
use hunch_net::{NetError, Url, Web};
use hunch_quiz::Song;
pub use replies::songs as read_reply;

use self::error::ItunesError;
use super::pace::Pace;
use super::{
    Chart, Preview, Shop, ShopError, ShopNames, Storefront, at_least_one, https_domain, mark_explicit, media,
    one_of_each_title, search_term,
};
use crate::{ListedSong, Recording};

/// A recording's id is the track's, or 0 for a chart's row that has none.
pub const ID: &str = "itunes";
const NAME: &str = "iTunes";
// The names of a recording's details. These are stored, and can never change.
const PREVIEW: &str = "preview";
const ARTWORK: &str = "artwork";
const LINK: &str = "link";
const ALBUM: &str = "album";

const PATIENCE: Duration = Duration::from_secs(20);
const MOST_JSON_BYTES: usize = 4 << 20;
/// Apple allows about 20.
const CALLS_A_MINUTE: usize = 18;
/// A round waits out a refusal of up to this long.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);

/// The charts on offer: Apple's id for each genre, and the key that selects its name in the `shop-chart`
/// message.
const GENRES: [(u32, &str); 19] = [
    (14, "pop"),
    (21, "rock"),
    (18, "hip-hop"),
    (6, "country"),
    (15, "r-and-b"),
    (17, "dance"),
    (20, "alternative"),
    (12, "latin"),
    (16, "soundtrack"),
    (4, "children"),
    (8, "holiday"),
    (5, "classical"),
    (11, "jazz"),
    (2, "blues"),
    (7, "electronic"),
    (24, "reggae"),
    (1153, "metal"),
    (51, "k-pop"),
    (27, "j-pop"),
];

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

    /// A chart's rows do not say whether they are explicit, but a lookup of them does.
    async fn mark_explicit_songs(
        &self,
        songs: &mut [ListedSong],
        storefront: &Storefront,
    ) -> Result<(), ItunesError> {
        let ids: Vec<&str> = songs.iter().filter_map(id_of).collect();
        if ids.is_empty() {
            return Ok(());
        }
        let everything = storefront.unfiltered();
        let found = self.songs(self.lookup_url(&ids.join(","), storefront), 6 * HOUR, &everything).await?;
        for listed in songs {
            if let Some(found) = found.iter().find(|found| id_of(found) == id_of(listed)) {
                mark_explicit(listed, found.song.is_explicit);
            }
        }
        Ok(())
    }

    /// A track as iTunes lists it now.
    async fn look_up(&self, id: &str, storefront: &Storefront) -> Result<Option<ListedSong>, ItunesError> {
        let everything = storefront.unfiltered();
        let songs =
            self.songs_for_round(self.lookup_url(id, storefront), Duration::ZERO, &everything).await?;
        Ok(songs.into_iter().find(|listed| id_of(listed) == Some(id)))
    }

    /// `None` if the recording has no address, or one that has died.
    async fn download_preview(&self, recording: &Recording) -> Result<Option<Preview>, ShopError> {
        let detail = |name| recording.details.get(name);
        let Some(address) = detail(PREVIEW) else { return Ok(None) };
        let cover = media::cover(detail(ARTWORK).map(|address| self.download(address)));
        let (link, album) = (detail(LINK).cloned(), detail(ALBUM).cloned());
        match tokio::join!(self.download(address), cover) {
            (Ok(sound), cover) => Ok(Some(Preview { sound, cover, link, album, renewed: None })),
            (Err(error), _) if error.is_temporary() => Err(error.into()),
            (Err(ItunesError::Status(400..500)), _) => Ok(None),
            (Err(error), _) => Err(ShopError::NotFound(error.message())),
        }
    }

    async fn download(&self, address: &str) -> Result<Vec<u8>, ItunesError> {
        Ok(media::download(&self.web, upgraded_to_https(address).ok_or(NetError::Elsewhere)?).await?)
    }

    fn url(&self, path: &[&str]) -> Url {
        crate::with_path(&self.base, path)
    }

    fn lookup_url(&self, ids: &str, storefront: &Storefront) -> Url {
        let mut url = self.url(&["lookup"]);
        url.query_pairs_mut().extend_pairs([
            ("id", ids),
            ("entity", "song"),
            ("country", &storefront.country),
        ]);
        url
    }

    fn search_url(&self, term: &str, limit: u32, storefront: &Storefront) -> Url {
        let mut url = self.url(&["search"]);
        url.query_pairs_mut()
            .extend_pairs([
                ("term", term),
                ("media", "music"),
                ("entity", "song"),
                ("country", &storefront.country),
            ])
            .append_pair("limit", &limit.to_string())
            .extend_pairs((!storefront.explicit).then_some(("explicit", "No")));
        url
    }

    /// Retries a throttled request twice, because a round has no Retry button. It gives up at once
    /// on a long refusal.
    async fn songs_for_round(
        &self,
        url: Url,
        max_age: Duration,
        storefront: &Storefront,
    ) -> Result<Vec<ListedSong>, ItunesError> {
        for _ in 0..3 {
            if self.pace.held_for() > LONGEST_WAIT && self.cache.get(url.as_str(), max_age).is_none() {
                break;
            }
            match self.songs(url.clone(), max_age, storefront).await {
                Err(ItunesError::Throttled(_)) => {}
                answered => return answered,
            }
        }
        Err(ItunesError::Throttled(self.pace.held_for()))
    }

    async fn songs(
        &self,
        url: Url,
        max_age: Duration,
        storefront: &Storefront,
    ) -> Result<Vec<ListedSong>, ItunesError> {
        if let Some(songs) =
            self.cache.get(url.as_str(), max_age).and_then(|body| read_reply(&body, storefront))
        {
            return Ok(songs);
        }
        self.pace.take_turn().await;
        let reply = self.web.get(url.clone(), MOST_JSON_BYTES).await?;
        match reply.status {
            200 => {
                let songs = read_reply(&reply.body, storefront).ok_or(ItunesError::NotSongs)?;
                if !songs.is_empty() && !max_age.is_zero() {
                    self.cache.put(url.as_str(), &reply.body);
                }
                Ok(songs)
            }
            400 => Err(ItunesError::NoStore(storefront.country.clone())),
            403 | 429 => Err(ItunesError::Throttled(self.pace.hold_off(reply.retry_after))),
            status => Err(ItunesError::Status(status)),
        }
    }
}

#[async_trait]
impl Shop for Itunes {
    fn names(&self) -> ShopNames {
        ShopNames {
            id: ID,
            name: NAME,
            credit: message!("credit-itunes"),
            link_label: message!("shop-itunes-store"),
        }
    }

    async fn search(
        &self,
        term: &str,
        by_artist: bool,
        storefront: &Storefront,
    ) -> Result<Vec<ListedSong>, ShopError> {
        let storefront = storefront.for_search(term);
        let mut url = self.search_url(term, 200, &storefront);
        if by_artist {
            url.query_pairs_mut().append_pair("attribute", "artistTerm");
        }
        at_least_one(
            one_of_each_title(self.songs(url, 7 * 24 * HOUR, &storefront).await?),
            nothing_found(Message::plain(term)),
        )
    }

    fn charts(&self) -> Vec<Chart> {
        [Chart::all_music()].into_iter().chain(GENRES.map(|(id, genre)| Chart::new(id, genre))).collect()
    }

    async fn chart(&self, chart: &Chart, storefront: &Storefront) -> Result<Vec<ListedSong>, ShopError> {
        let (country, genre) = (storefront.country.to_lowercase(), format!("genre={}", chart.id));
        let url = self.url(&[&country, "rss", "topsongs", "limit=100", &genre, "json"]);
        let mut songs = self.songs(url, 6 * HOUR, storefront).await?;
        // Where explicit songs are allowed, the mark matters only if that is changed later.
        match self.mark_explicit_songs(&mut songs, storefront).await {
            Err(error) if !storefront.explicit => return Err(error.into()),
            _ => songs.retain(|listed| storefront.allows(&listed.song)),
        }
        at_least_one(songs, nothing_found(chart.name.clone()))
    }

    fn has_calls_to_spare(&self) -> bool {
        self.pace.has_calls_to_spare()
    }

    async fn find(&self, song: &Song, storefront: &Storefront) -> Result<Option<Recording>, ShopError> {
        let with_explicit = storefront.with_explicit();
        let url = self.search_url(&search_term(song), 25, &with_explicit);
        let hits = self.songs_for_round(url, 7 * 24 * HOUR, &with_explicit).await?;
        let Some(found) = storefront.best_for(song, hits) else { return Ok(None) };
        Ok(found.recording.map(|mut recording| {
            recording.details.extend(found.song.album.map(|album| (ALBUM.into(), album)));
            recording
        }))
    }

    /// The track is looked up again if its preview's address has died, or if too little is known of it.
    async fn preview(&self, recording: &Recording, storefront: &Storefront) -> Result<Preview, ShopError> {
        storefront.check_allows(recording)?;
        let may_be_barred = !storefront.explicit && recording.is_explicit().is_none();
        if !may_be_barred
            && !recording.has_names_in_doubt()
            && let Some(preview) = self.download_preview(recording).await?
        {
            return Ok(preview);
        }
        let gone = || ShopError::NotFound(message!("shop-itunes-gone"));
        let listed =
            self.look_up(track_id(recording).ok_or_else(gone)?, storefront).await?.ok_or_else(gone)?;
        let renewed = listed.recording.as_ref().ok_or_else(gone)?;
        storefront.check_allows(renewed)?;
        let preview = self.download_preview(renewed).await?.ok_or_else(gone)?;
        Ok(Preview { album: listed.song.album.clone(), renewed: Some(listed), ..preview })
    }
}

fn nothing_found(wanted: Message) -> Message {
    message!("shop-itunes-nothing", wanted)
}

/// `None` for a chart's row that has no id.
fn track_id(recording: &Recording) -> Option<&str> {
    Some(recording.id.as_str()).filter(|&id| id != "0")
}

fn id_of(listed: &ListedSong) -> Option<&str> {
    track_id(listed.recording.as_ref()?)
}

fn is_apples(url: &Url) -> bool {
    let is_their_host = |host: &str| host.ends_with(".apple.com") || host.ends_with(".mzstatic.com");
    https_domain(url).is_some_and(is_their_host)
}

/// Old rows name Apple's hosts with `http`. Those are asked over HTTPS.
fn upgraded_to_https(address: &str) -> Option<Url> {
    let url = Url::parse(address).ok()?;
    let mut secure = url.clone();
    Some(if secure.set_scheme("https").is_ok() && is_apples(&secure) { secure } else { url })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_apples_hosts_over_https_are_allowed() {
        let allowed = |address| is_apples(&upgraded_to_https(address).unwrap());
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
