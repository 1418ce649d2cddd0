//! Reads the three shapes of JSON that Apple serves songs in. Any field may be absent or null.

use std::collections::HashMap;

use hunch_quiz::{Song, Title};
use serde_json::Value;

use super::{ARTWORK, ID, LINK, PREVIEW, is_apples, upgraded_to_https};
use crate::shops::imitations::is_imitation;
use crate::shops::{Storefront, mark_explicit};
use crate::{ListedSong, Recording};

/// A song's fields, wherever its reply keeps them.
#[derive(Default)]
struct Row<'a> {
    id: Option<u64>,
    title: Option<&'a str>,
    /// The title with what the shop adds: only this says that a track is karaoke.
    full_title: Option<&'a str>,
    artist: Option<&'a str>,
    album: Option<&'a str>,
    album_artist: Option<&'a str>,
    genre: Option<&'a str>,
    millis: Option<u64>,
    /// A chart does not say.
    explicit: Option<bool>,
    preview: Option<&'a str>,
    artwork: Option<&'a str>,
    link: Option<&'a str>,
}

/// The songs in the body of a search, a lookup or a chart, plain recordings before their variants.
/// `None` if the body is none of those.
pub fn songs(body: &[u8], storefront: &Storefront) -> Option<Vec<ListedSong>> {
    let reply: Value =
        serde_json::from_str(String::from_utf8_lossy(body).trim_start_matches('\u{FEFF}')).ok()?;
    let mut rows: Vec<Row> = match (reply["results"].as_array(), reply.get("feed")) {
        (Some(results), _) => results.iter().filter_map(search_row).collect(),
        (_, Some(feed)) if feed["results"].is_array() => {
            each(&feed["results"]).map(most_played_row).collect()
        }
        (_, Some(feed)) => each(&feed["entry"]).filter_map(chart_row).collect(),
        _ => return None,
    };
    rows.retain(|row| {
        (storefront.explicit || row.explicit != Some(true)) && (storefront.imitations || !row.is_imitation())
    });
    let mut songs: Vec<_> =
        rows.iter().filter_map(|row| Some((row.full_title.or(row.title), row.song()?))).collect();
    // Apple's order says which artist matters most. Within one artist's releases, the plain one does.
    let mut firsts = HashMap::new();
    songs.sort_by_cached_key(|(full_title, ListedSong { song, .. })| {
        let has_tail = |title: &Title| title.as_str() != title.name();
        let place = firsts.len();
        (
            *firsts.entry(song.key(None)).or_insert(place),
            has_tail(&song.title) || full_title.and_then(Title::new).is_some_and(|full| has_tail(&full)),
        )
    });
    Some(songs.into_iter().map(|(_, song)| song).collect())
}

impl Row<'_> {
    fn is_imitation(&self) -> bool {
        is_imitation(
            self.full_title.or(self.title).unwrap_or_default(),
            self.artist.unwrap_or_default(),
            self.album,
        )
    }

    fn song(&self) -> Option<ListedSong> {
        let mut recording = Recording::new(ID, self.id.unwrap_or_default().to_string());
        let addresses = [
            (PREVIEW, self.preview.map(str::to_owned)),
            (ARTWORK, self.artwork.map(|address| address.replace("/100x100bb.", "/600x600bb."))),
            (LINK, self.link.and_then(upgraded_to_https).filter(is_apples).map(String::from)),
        ];
        recording
            .details
            .extend(addresses.into_iter().filter_map(|(name, address)| Some((name.into(), address?))));
        // Often only the full title says that a track is a live take or a remix.
        let title = match [self.title, self.full_title].map(|title| title.and_then(Title::new)) {
            [Some(title), Some(full)] if full.names_another_take() && !title.names_another_take() => full,
            [title, full] => title.or(full)?,
        };
        let seconds = self.millis.and_then(|millis| u32::try_from(millis / 1000).ok());
        // The release date is left out, because it is often a reissue's.
        let song = Song::new(title, self.artist.unwrap_or_default());
        let mut listed = ListedSong::new(
            song.lasting(seconds).on_album(self.album).on_album_by(self.album_artist).in_genres(self.genre),
            recording,
        );
        if let Some(is_explicit) = self.explicit {
            mark_explicit(&mut listed, is_explicit);
        }
        Some(listed)
    }
}

fn search_row(row: &Value) -> Option<Row<'_>> {
    (row["kind"] == "song").then_some(Row {
        id: id(&row["trackId"]),
        title: row["trackName"].as_str(),
        full_title: row["trackCensoredName"].as_str(),
        artist: row["artistName"].as_str(),
        album: row["collectionName"].as_str(),
        album_artist: row["collectionArtistName"].as_str(),
        genre: row["primaryGenreName"].as_str(),
        millis: row["trackTimeMillis"].as_u64(),
        explicit: Some(row["trackExplicitness"] == "explicit"),
        preview: Some(row["previewUrl"].as_str().filter(|address| !address.is_empty())?),
        artwork: row["artworkUrl100"].as_str(),
        link: row["trackViewUrl"].as_str(),
    })
}

fn chart_row(entry: &Value) -> Option<Row<'_>> {
    let link = |rel: &str| {
        each(&entry["link"]).find(|link| link["attributes"]["rel"] == rel)?["attributes"]["href"].as_str()
    };
    let row = Row {
        id: id(&entry["id"]["attributes"]["im:id"]),
        title: entry["im:name"]["label"].as_str(),
        artist: entry["im:artist"]["label"].as_str(),
        album: entry["im:collection"]["im:name"]["label"].as_str(),
        genre: entry["category"]["attributes"]["label"].as_str(),
        preview: link("enclosure"),
        artwork: each(&entry["im:image"]).last().and_then(|image| image["label"].as_str()),
        link: link("alternate"),
        ..Row::default()
    };
    (row.id.is_some() || row.preview.is_some()).then_some(row)
}

fn most_played_row(row: &Value) -> Row<'_> {
    Row {
        id: id(&row["id"]),
        title: row["name"].as_str(),
        artist: row["artistName"].as_str(),
        // The feed spells it "Explict".
        explicit: row["contentAdvisoryRating"].as_str().map(|rating| rating.starts_with("Expl")),
        artwork: row["artworkUrl100"].as_str(),
        link: row["url"].as_str(),
        ..Row::default()
    }
}

/// A list with one item is served as that item.
fn each(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter()
}

fn id(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}
