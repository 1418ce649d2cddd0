//! Links to Deezer's playlists, as a browser shows them and as the app's Share button gives them.

use std::sync::LazyLock;

use hunch_net::Url;
use regex::Regex;

use super::https_domain;
use crate::pattern;

/// The Share button puts a sentence beside its link. More lines than this are a list of songs.
const MOST_LINES: usize = 2;

static ANY_LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:^|\s)(?:https?://)?((?:(?:\w+\.)?deezer\.com|(?:deezer|dzr)\.page\.link)/\S*)")
});
static PLAYLIST_PATH: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^/(?:[a-z]{2}(?:-[a-z]{2})?/)?playlist/(\d+)/?$"));

/// An address at Deezer. Whether it leads to a playlist may only be known by following it.
#[derive(Clone, Debug, PartialEq)]
pub struct PlaylistLink(pub(super) Url);

impl PlaylistLink {
    /// `None` if the text is not a link to Deezer.
    pub fn in_text(text: &str) -> Option<Self> {
        let is_short = text.trim().lines().nth(MOST_LINES).is_none();
        let link = is_short.then(|| ANY_LINK.captures(text)).flatten()?;
        Url::parse(&format!("https://{}", &link[1])).ok().map(Self)
    }
}

/// The playlist that an address names, in its path or in an address among its parameters.
pub fn playlist_id(url: &Url) -> Option<u64> {
    let in_path = |url: &Url| PLAYLIST_PATH.captures(url.path())?[1].parse().ok();
    in_path(url).or_else(|| url.query_pairs().find_map(|(_, value)| in_path(&Url::parse(&value).ok()?)))
}

pub fn is_a_share_link(url: &Url) -> bool {
    const HOSTS: [&str; 3] = ["link.deezer.com", "deezer.page.link", "dzr.page.link"];
    https_domain(url).is_some_and(|host| HOSTS.contains(&host))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_playlists_id_is_found_in_its_link_and_other_text_is_no_link() {
        for text in [
            "https://www.deezer.com/en/playlist/42?utm_source=x",
            " deezer.com/playlist/42/\n",
            "Listen to this:\nhttps://link.deezer.com/?awf=https%3A%2F%2Fwww.deezer.com%2Fplaylist%2F42%3Fhost%3D0",
        ] {
            assert_eq!(playlist_id(&PlaylistLink::in_text(text).unwrap().0), Some(42));
        }
        for text in
            ["Deezer - Playlist", "https://deezer.com.example/playlist/1", "A - B\nC - D\ndeezer.com/x"]
        {
            assert_eq!(PlaylistLink::in_text(text), None);
        }
    }
}
