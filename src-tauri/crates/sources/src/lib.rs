//! Where the quiz's songs come from: the packs, shops, the player's servers, files and playlists.
//! Each gives [`ListedSong`]s.

mod cover;
mod cue;
pub mod files;
mod names;
pub mod packs;
pub mod playlist;
mod recording;
pub mod servers;
pub mod shops;
pub mod starter;

pub use cover::Cover;
pub use recording::{ListedSong, Recording};

/// The most songs in one list, playlist or scan.
pub const MAX_SONGS: usize = 200_000;

/// A service's address with more segments after its own path.
fn with_path(base: &hunch_net::Url, path: &[&str]) -> hunch_net::Url {
    let mut url = base.clone();
    if let Ok(mut segments) = url.path_segments_mut() {
        segments.pop_if_empty().extend(path);
    }
    url
}

fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("the pattern is valid")
}
