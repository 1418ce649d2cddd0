//! Playlists in XML: XSPF, Windows Media Player's WPL, and the way to iTunes' library.
//!
//! Only XML's five built-in entities and numbered characters are read. A file that declares others is
//! refused, and a document type's address is never fetched.

use std::path::Path;

use percent_encoding::percent_decode_str;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::labels::{self, Labelled};
use super::locations::local_path;
use super::{Playlist, PlaylistError, itunes, line_at, new_song};
use crate::{ListedSong, MAX_SONGS};

/// Real files are five or six deep. A property list is freed by recursion, so depth costs stack.
const DEEPEST: usize = 32;
const NOT_A_PLAYLIST: PlaylistError = PlaylistError::OtherFormat("xml");

/// An entry of XSPF or WPL. Each text is empty where the file does not give it.
#[derive(Default)]
struct Track {
    line: usize,
    location: String,
    title: String,
    artist: String,
    album: String,
    milliseconds: String,
}

#[derive(Default)]
struct Document {
    /// The first element's name, and the byte at which it begins.
    root: Option<(String, usize)>,
    name: String,
    tracks: Vec<Track>,
}

pub fn read(text: &str, folder: Option<&Path>, playlist: &mut Playlist) -> Result<(), PlaylistError> {
    let document = Document::read(text)?;
    let (root, start) = document.root.ok_or(NOT_A_PLAYLIST)?;
    if root == "plist" {
        // The declaration is left out, since the text is no longer in the encoding that it names.
        return itunes::read(&text[start..], folder, playlist);
    }
    playlist.set_name(&document.name);
    for run in document.tracks.chunk_by(|one, next| one.has_names() == next.has_names()) {
        if !run[0].has_names() {
            // They are read together, since one that cannot tell its artist from its title follows the others.
            labels::add_all(&run.iter().map(Track::labelled).collect::<Vec<_>>(), folder, playlist)?;
            continue;
        }
        for track in run {
            let file = local_path(track.location.trim(), folder);
            let song = new_song(&track.artist, &track.title)
                .map(|song| song.on_album(Some(&track.album)).lasting(track.seconds()));
            playlist.add(track.line, song.map(|song| ListedSong::named(song, file.as_deref())))?;
        }
    }
    Ok(())
}

impl Track {
    fn has_names(&self) -> bool {
        !self.artist.trim().is_empty() && !self.title.trim().is_empty()
    }

    fn seconds(&self) -> Option<u32> {
        self.milliseconds.trim().parse::<u32>().ok().map(|millis| millis / 1000)
    }

    fn labelled(&self) -> Labelled<'_> {
        Labelled {
            line: self.line,
            location: self.location.trim(),
            label: &self.title,
            seconds: self.seconds(),
        }
    }
}

impl Document {
    fn read(text: &str) -> Result<Self, PlaylistError> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        // Programs that write playlists by hand forget to escape "Simon & Garfunkel".
        reader.config_mut().allow_dangling_amp = true;
        let mut document = Self::default();
        let mut open: Vec<String> = Vec::new();
        let mut content = String::new();
        let (mut line, mut counted) = (1, 0);
        loop {
            let at = reader.buffer_position() as usize;
            line += text.as_bytes()[counted..at].iter().filter(|&&byte| byte == b'\n').count();
            counted = at;
            match reader.read_event() {
                Ok(Event::DocType(declaration)) if declaration.contains("<!ENTITY") => {
                    return Err(PlaylistError::Entities);
                }
                Ok(Event::Start(element)) if open.len() < DEEPEST => {
                    open.push(element.local_name().as_ref().to_ascii_lowercase());
                    content.clear();
                    document.begin(&open, &element, line, at)?;
                }
                Ok(Event::End(_)) => {
                    document.end(&open, std::mem::take(&mut content));
                    open.pop();
                }
                Ok(Event::Text(text)) => content.push_str(&text),
                Ok(Event::CData(text)) => content.push_str(&text),
                Ok(Event::GeneralRef(name)) => content.push_str(&unescaped(&format!("&{};", &*name))),
                Ok(Event::Eof) if open.is_empty() => return Ok(document),
                Ok(Event::Start(_) | Event::Eof) | Err(_) if document.root.is_none() => {
                    return Err(NOT_A_PLAYLIST);
                }
                Ok(Event::Start(_) | Event::Eof) | Err(_) => {
                    return Err(PlaylistError::Malformed("XML", line_at(text, at)));
                }
                Ok(_) => {}
            }
        }
    }

    /// `open` names the element that begins, after those around it.
    fn begin(
        &mut self,
        open: &[String],
        element: &BytesStart,
        line: usize,
        at: usize,
    ) -> Result<(), PlaylistError> {
        let attribute = |name: &str| {
            let mut attributes = element.attributes();
            let mut attributes = attributes.with_checks(false).map_while(Result::ok);
            let found = attributes.find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(name));
            found.map(|attribute| unescaped(&attribute.value)).unwrap_or_default()
        };
        match open.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [root @ ("plist" | "playlist" | "smil")] if self.root.is_none() => {
                self.root = Some((root.into(), at))
            }
            [_] => return Err(NOT_A_PLAYLIST),
            ["playlist", "tracklist", "track"] => self.tracks.push(Track { line, ..Track::default() }),
            // Zune's and Groove's playlists are WPL with the names beside each file.
            ["smil", .., "media"] => self.tracks.push(Track {
                line,
                location: attribute("src"),
                title: attribute("trackTitle"),
                artist: attribute("trackArtist"),
                album: attribute("albumTitle"),
                milliseconds: attribute("duration"),
            }),
            _ => {}
        }
        if self.tracks.len() > MAX_SONGS { Err(PlaylistError::TooMany) } else { Ok(()) }
    }

    fn end(&mut self, open: &[String], content: String) {
        match (&open.iter().map(String::as_str).collect::<Vec<_>>()[..], self.tracks.last_mut()) {
            (["playlist", "title"] | ["smil", "head", "title"], _) => self.name = content,
            (["playlist", "tracklist", "track", field], Some(track)) => match *field {
                "title" => track.title = content,
                "creator" => track.artist = content,
                "album" => track.album = content,
                "duration" => track.milliseconds = content,
                // The first of several locations is the preferred one.
                "location" if track.location.is_empty() => track.location = as_location(content),
                _ => {}
            },
            _ => {}
        }
    }
}

/// XSPF encodes a relative path as it does an address.
fn as_location(uri: String) -> String {
    if uri.contains("://") {
        return uri;
    }
    let path = percent_decode_str(uri.trim()).decode_utf8_lossy();
    path.strip_prefix("file:").unwrap_or(&path).into()
}

/// Text with an unknown entity, or a bare ampersand, stays as it is written.
fn unescaped(text: &str) -> String {
    unescape(text).map_or_else(|_| text.into(), String::from)
}
