//! A server's address, as people type it or copy it from their browser.

use std::fmt;
use std::net::IpAddr;

use hunch_net::Url;

use super::ServerError;

/// The paths of the API and of Navidrome's web player. The server's own path is what comes before.
const PAST_THE_BASE: [&str; 2] = ["rest", "app"];
const HOME_ENDINGS: [&str; 4] = [".local", ".lan", ".home.arpa", ".internal"];

/// It holds no name and no password, so it may be stored and shown. Its text parses back to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(pub(super) Url);

impl Address {
    /// Without a scheme, a server at home is taken to speak HTTP, and any other HTTPS.
    pub fn parse(text: &str) -> Result<Self, ServerError> {
        let parse = |text: &str| Url::parse(text).map_err(|_| ServerError::BadAddress);
        let text = text.trim();
        let mut url = if text.contains("://") {
            parse(text)?
        } else {
            let plain = parse(&format!("http://{text}"))?;
            if is_at_home(&plain) { plain } else { parse(&format!("https://{text}"))? }
        };
        let has_credentials = !url.username().is_empty() || url.password().is_some();
        if !["http", "https"].contains(&url.scheme()) || has_credentials {
            return Err(ServerError::BadAddress);
        }
        let segments = url.path().split('/').filter(|segment| !segment.is_empty());
        let base: Vec<&str> = segments.take_while(|segment| !PAST_THE_BASE.contains(segment)).collect();
        url.set_path(&base.join("/"));
        url.set_query(None);
        url.set_fragment(None);
        Ok(Self(url))
    }

    /// Whether anyone on the way can read what is sent.
    pub fn is_plain_http(&self) -> bool {
        self.0.scheme() == "http"
    }

    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

/// Certificates are given neither for bare numbers nor for names that only a home network knows.
fn is_at_home(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default();
    host.parse::<IpAddr>().is_ok()
        || !host.contains('.')
        || HOME_ENDINGS.iter().any(|ending| host.ends_with(ending))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_people_give_it() {
        for (typed, meant) in [
            (" nas:4533 ", "http://nas:4533"),
            ("192.0.2.7:4040/airsonic/", "http://192.0.2.7:4040/airsonic"),
            ("music.example.org", "https://music.example.org"),
            ("https://example.org/music/app/#/album/1", "https://example.org/music"),
            ("HTTP://nas.local/rest/ping.view?u=me&p=secret", "http://nas.local"),
        ] {
            let address = Address::parse(typed).unwrap();
            assert_eq!((address.to_string().as_str(), Address::parse(meant)), (meant, Ok(address)));
        }
        for typed in ["", "my music", "ftp://nas", "file:///music", "http://me:secret@nas"] {
            assert_eq!(Address::parse(typed), Err(ServerError::BadAddress), "{typed}");
        }
    }
}
