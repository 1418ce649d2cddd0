//! The only way that Hunch reaches a network: a GET from allowed addresses, within a time and a size.

use std::ops::Range;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use hunch_messages::{Message, message};
pub use reqwest::Url;
use reqwest::{Client, RequestBuilder, Response, StatusCode, header, redirect};

const MOST_REDIRECTS: usize = 5;

/// What goes wrong before there is a reply to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum NetError {
    Offline,
    TimedOut,
    Broken,
    TooBig,
    Elsewhere,
}

impl NetError {
    /// What to tell the player, with the name of the service that was asked.
    pub fn about(self, service: Message) -> Message {
        match self {
            Self::Offline => message!("net-offline", service),
            Self::TimedOut => message!("net-timed-out", service),
            Self::Broken => message!("net-broken", service),
            Self::TooBig => message!("net-too-big", service),
            Self::Elsewhere => message!("net-elsewhere", service),
        }
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub retry_after: Option<Duration>,
    /// Where it redirects to, if redirects are not followed.
    pub location: Option<Url>,
    pub body: Vec<u8>,
}

/// A reply whose body is read a piece at a time, and only as far as it is wanted.
/// It has no `Debug`, because it holds its address, and that may hold a password.
pub struct Download(Response);

impl Download {
    pub fn status(&self) -> u16 {
        self.0.status().as_u16()
    }

    /// Where in the whole the body begins, if the server has sent a part. One that ignores ranges sends it all.
    pub fn part_start(&self) -> Option<u64> {
        self.content_range()?.split_once('-')?.0.trim().parse().ok()
    }

    /// The size of the whole, if the server knows it.
    pub fn whole_size(&self) -> Option<u64> {
        match self.content_range() {
            Some(range) => range.rsplit_once('/')?.1.trim().parse().ok(),
            None => self.0.headers().get(header::CONTENT_LENGTH)?.to_str().ok()?.parse().ok(),
        }
    }

    /// Adds the body's next bytes to `bytes`, until it has at least `length` or the body ends.
    pub async fn read_until(&mut self, bytes: &mut Vec<u8>, length: usize) -> Result<(), NetError> {
        while bytes.len() < length
            && let Some(chunk) = self.0.chunk().await.map_err(net_error)?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(())
    }

    /// The Content-Range of a partial reply, such as "0-99/1000".
    fn content_range(&self) -> Option<&str> {
        let range = self.0.headers().get(header::CONTENT_RANGE)?.to_str().ok()?.strip_prefix("bytes");
        range.filter(|_| self.0.status() == StatusCode::PARTIAL_CONTENT)
    }
}

type AddressFilter = Arc<dyn Fn(&Url) -> bool + Send + Sync>;

pub struct Web {
    allows: AddressFilter,
    patience: Duration,
    uses_proxy: bool,
    follows_redirects: bool,
    /// Built on first use, since loading the system's certificates would slow the app's start.
    client: OnceLock<Option<Client>>,
}

impl Web {
    /// A request times out after `patience` in all, or after half of that without connecting or receiving
    /// data. `allows` is asked about every address, redirects included.
    pub fn new(patience: Duration, allows: impl Fn(&Url) -> bool + Send + Sync + 'static) -> Self {
        Self {
            allows: Arc::new(allows),
            patience,
            uses_proxy: true,
            follows_redirects: true,
            client: OnceLock::new(),
        }
    }

    /// Leaves the system's proxy out, for requests that nobody but their server may see.
    pub fn without_proxy(self) -> Self {
        Self { uses_proxy: false, client: OnceLock::new(), ..self }
    }

    /// Gives a redirect as the reply, for links whose target is all that is wanted.
    pub fn without_redirects(self) -> Self {
        Self { follows_redirects: false, client: OnceLock::new(), ..self }
    }

    /// Whether a request to this address would be made.
    pub fn allows(&self, url: &Url) -> bool {
        (self.allows)(url)
    }

    /// `most_bytes` caps the body after decompression.
    pub async fn get(&self, url: Url, most_bytes: usize) -> Result<Reply, NetError> {
        let mut response = self.request(url)?.send().await.map_err(net_error)?;
        let retry_after = response.headers().get(header::RETRY_AFTER);
        let retry_after =
            retry_after.and_then(|value| value.to_str().ok()?.trim().parse().ok()).map(Duration::from_secs);
        let location = response.headers().get(header::LOCATION);
        let location = location.and_then(|value| response.url().join(value.to_str().ok()?).ok());
        let mut body =
            Vec::with_capacity(response.content_length().unwrap_or(0).min(most_bytes as u64) as usize);
        while let Some(chunk) = response.chunk().await.map_err(net_error)? {
            if body.len() + chunk.len() > most_bytes {
                return Err(NetError::TooBig);
            }
            body.extend_from_slice(&chunk);
        }
        Ok(Reply { status: response.status().as_u16(), retry_after, location, body })
    }

    /// Begins to fetch a range of bytes, or the whole. The caller bounds how much it reads.
    pub async fn download(&self, url: Url, range: Option<Range<u64>>) -> Result<Download, NetError> {
        // A range of a compressed body would be of no use.
        let mut request = self.request(url)?.header(header::ACCEPT_ENCODING, "identity");
        if let Some(Range { start, end }) = range {
            request = request.header(header::RANGE, format!("bytes={start}-{}", end.saturating_sub(1)));
        }
        Ok(Download(request.send().await.map_err(net_error)?))
    }

    fn request(&self, url: Url) -> Result<RequestBuilder, NetError> {
        if !self.allows(&url) {
            return Err(NetError::Elsewhere);
        }
        let client = self.client.get_or_init(|| self.build_client().ok()).as_ref();
        Ok(client.ok_or(NetError::Offline)?.get(url))
    }

    fn build_client(&self) -> reqwest::Result<Client> {
        // This fails only if a provider is already installed, and that one will do.
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but cross-compiles to every target"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let allows = self.allows.clone();
        let redirects = redirect::Policy::custom(move |attempt| {
            if attempt.previous().len() <= MOST_REDIRECTS && allows(attempt.url()) {
                attempt.follow()
            } else {
                attempt.error(NetError::Elsewhere)
            }
        });
        let builder = Client::builder()
            .user_agent(concat!("Hunch/", env!("CARGO_PKG_VERSION")))
            .redirect(if self.follows_redirects { redirects } else { redirect::Policy::none() })
            .timeout(self.patience)
            .connect_timeout(self.patience / 2)
            .read_timeout(self.patience / 2);
        let builder = if self.uses_proxy { builder } else { builder.no_proxy() };
        // Android's own verifier needs Java set-up, without which reqwest panics (reqwest#2966).
        #[cfg(target_os = "android")]
        let builder = builder.tls_certs_only(
            webpki_root_certs::TLS_SERVER_ROOT_CERTS
                .iter()
                .filter_map(|der| reqwest::Certificate::from_der(der).ok()),
        );
        builder.build()
    }
}

fn net_error(error: reqwest::Error) -> NetError {
    match error {
        error if error.is_redirect() => NetError::Elsewhere,
        error if error.is_connect() => NetError::Offline,
        error if error.is_timeout() => NetError::TimedOut,
        _ => NetError::Broken,
    }
}
