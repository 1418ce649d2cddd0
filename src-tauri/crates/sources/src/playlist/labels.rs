//! Tells artist from title in an entry that has a location and perhaps a label.
//!
//! Most players write "Artist - Title", and iTunes writes "Title - Artist". The entry's path or its
//! file's tags say which. An entry that cannot tell follows the others of its playlist.

use std::path::Path;
use std::sync::LazyLock;

use hunch_quiz::{Song, fold};
use percent_encoding::percent_decode_str;
use regex::Regex;

use super::locations::local_path;
use super::{Playlist, PlaylistError, new_song};
use crate::names::{self, Field, Hints, Named, Tags};
use crate::{ListedSong, MAX_SONGS, files, pattern};

/// iTunes cuts a file's name at 40 characters. This much is left of the title, at the least, once folded.
const SHORTEST_CUT_NAME: usize = 20;
/// A label's dashes are tried in turn, and no real one has more.
const MOST_DASHES: usize = 6;

static LEADING_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\d+(?:-\d+)?[\s.\-_]+"));

#[derive(Default)]
pub struct Labelled<'a> {
    pub line: usize,
    pub location: &'a str,
    pub label: &'a str,
    pub seconds: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    ArtistFirst,
    /// The dash between the two is at this byte.
    TitleFirst(usize),
}

pub fn add_all(
    entries: &[Labelled],
    folder: Option<&Path>,
    playlist: &mut Playlist,
) -> Result<(), PlaylistError> {
    let orders: Vec<Option<Order>> = entries.iter().map(|entry| entry.order(folder)).collect();
    let artist_first = orders.iter().flatten().filter(|&&order| order == Order::ArtistFirst).count();
    let is_title_first = orders.iter().flatten().count() > 2 * artist_first;
    for (entry, order) in entries.iter().zip(orders) {
        // A title has a dash of its own more often than an artist has.
        let like_the_others = entry.label().rfind(" - ").filter(|_| is_title_first).map(Order::TitleFirst);
        let song = entry.song(order.or(like_the_others).unwrap_or(Order::ArtistFirst), folder);
        let file = local_path(entry.location, folder);
        playlist.add(
            entry.line,
            song.map(|song| ListedSong::named(song.lasting(entry.seconds), file.as_deref())),
        )?;
    }
    Ok(())
}

/// Keeps an entry for [`add_all`], unless there are already too many.
pub fn keep<'a>(entries: &mut Vec<Labelled<'a>>, entry: Labelled<'a>) -> Result<(), PlaylistError> {
    entries.push(entry);
    if entries.len() > MAX_SONGS { Err(PlaylistError::TooMany) } else { Ok(()) }
}

impl Labelled<'_> {
    fn label(&self) -> &str {
        names::without_audio_ending(self.label.trim()).unwrap_or(self.label.trim())
    }

    /// The location as a path, if it ends in the name of an audio file.
    fn path(&self) -> Option<String> {
        let path = if self.location.contains("://") {
            percent_decode_str(self.location.split('?').next()?).decode_utf8_lossy()
        } else {
            self.location.into()
        };
        names::without_audio_ending(&path).is_some().then(|| path.into())
    }

    /// Pasted text has no folder, and no file is opened for it.
    fn tags(&self, folder: Option<&Path>) -> Option<Tags> {
        self.path()?;
        files::tags_of(&local_path(self.location, Some(folder?))?)
    }

    fn order(&self, folder: Option<&Path>) -> Option<Order> {
        if !self.label().contains(" - ") {
            return None;
        }
        let path = self.path()?;
        let stem = names::stem(&path);
        let is_the_file = |text: &str| {
            let is_named =
                |name: &str| name == text || name.len() >= SHORTEST_CUT_NAME && text.starts_with(name);
            // A file that is called by the whole label says nothing of its halves.
            !stem.contains(self.label())
                && [fold(&stem), fold(&LEADING_NUMBER.replace(&stem, ""))].iter().any(|name| is_named(name))
        };
        let by_tags = || {
            let tags = self.tags(folder)?;
            let is = |field, text: &str| tags.first(field).is_some_and(|tagged| fold(tagged) == text);
            self.order_by(|text| is(Field::Title, text), |_| false)
                .or_else(|| self.order_by(|_| false, |text| is(Field::Artist, text)))
        };
        let artist_folder = path.rsplit(['/', '\\']).nth(2).map(fold);
        by_tags()
            .or_else(|| self.order_by(is_the_file, |_| false))
            .or_else(|| self.order_by(|_| false, |text| artist_folder.as_deref() == Some(text)))
    }

    /// The order that one half of the label bears out, and the other does not. The halves are given folded.
    fn order_by(&self, is_title: impl Fn(&str) -> bool, is_artist: impl Fn(&str) -> bool) -> Option<Order> {
        let label = self.label();
        label.match_indices(" - ").take(MOST_DASHES).find_map(|(at, dash)| {
            let (before, after) =
                (super::folded_start(&label[..at]), super::folded_start(&label[at + dash.len()..]));
            match (is_title(&before) || is_artist(&after), is_title(&after) || is_artist(&before)) {
                (true, false) => Some(Order::TitleFirst(at)),
                (false, true) => Some(Order::ArtistFirst),
                _ => None,
            }
        })
    }

    /// The label says what the song is. The file fills in what it leaves out.
    fn song(&self, order: Order, folder: Option<&Path>) -> Option<Song> {
        let label = self.label();
        let both = match order {
            Order::TitleFirst(at) => Some((&label[at + " - ".len()..], &label[..at])),
            Order::ArtistFirst => names::artist_and_title(names::without_track_number(label))
                .or_else(|| names::artist_and_title(label)),
        };
        if let Some((artist, title)) = both {
            return new_song(artist, title);
        }
        let named = self.path().map(|path| Named::from_path(&path, &Hints::default())).unwrap_or_default();
        if !label.is_empty() {
            return new_song(named.best_artist(), label);
        }
        let tags = named.artist.is_empty().then(|| self.tags(folder)).flatten();
        tags.unwrap_or_default().song(|| named)
    }
}
