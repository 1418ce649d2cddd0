//! Tells karaoke and tribute versions from the songs that they imitate.

use std::sync::LazyLock;

use regex::Regex;

static IMITATION: LazyLock<Regex> = LazyLock::new(|| {
    crate::pattern(
        r"(?ix) karaoke | カラオケ | \S\s+tribute | tribute\s+\S | \(tribute | in\ the\ style\ of | made\ (?:famous|popular)
        | originally\ (?:performed|by) | backing\ track | sound-?alike | cover\ (?:band|version)",
    )
});

pub fn names_an_imitation(text: &str) -> bool {
    IMITATION.is_match(text)
}

/// Whether a track is karaoke or a tribute. `title` has whatever the shop adds to it.
pub fn is_imitation(title: &str, artist: &str, album: Option<&str>) -> bool {
    // Only what follows the name counts, so that a song and its single may be called "Karaoke".
    let (name, added) = title.split_at(title.find(['(', '[']).unwrap_or(title.len()));
    let album = album.filter(|album| !album.starts_with(name.trim()) || !names_an_imitation(name));
    [Some(added), Some(artist), album].into_iter().flatten().any(names_an_imitation)
}
