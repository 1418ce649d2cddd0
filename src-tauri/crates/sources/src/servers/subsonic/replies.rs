//! Reads a Subsonic server's JSON. Servers differ in what they leave out, and in whether an id is a number.

use serde_json::Value;

use super::{Playlist, ServerError, Track};
use crate::names::{Field, Hints, Named, Tags};

// The codes of errors that come inside a reply.
pub const UNEXPLAINED: u64 = 0;
pub const MISSING_PARAMETER: u64 = 10;
pub const SERVER_TOO_OLD: u64 = 30;
const WRONG_PASSWORD: u64 = 40;
pub const NO_TOKENS: u64 = 41;
pub const OTHER_PROOF_WANTED: u64 = 42;
const WRONG_API_KEY: u64 = 44;
const NOT_ALLOWED: u64 = 50;
const NOT_FOUND: u64 = 70;

/// Words of the names that Ampache, LMS and Nextcloud Music give themselves. They take no account's password.
const WANT_API_KEYS: [&str; 4] = ["ampache", "lms", "nextcloud", "owncloud"];

/// What a reply holds, or its error. The server's own message is dropped, since it may quote the request.
pub fn contents(body: &[u8]) -> Result<Value, ServerError> {
    let mut reply: Value = serde_json::from_slice(body).map_err(|error| {
        let is_cut_short = error.is_eof() && body.starts_with(b"{");
        if is_cut_short { hunch_net::NetError::Broken.into() } else { ServerError::NotSubsonic }
    })?;
    let contents = reply.get_mut("subsonic-response").ok_or(ServerError::NotSubsonic)?.take();
    let kind = contents["type"].as_str().unwrap_or_default().to_lowercase();
    let wants_an_api_key = kind.split(' ').any(|word| WANT_API_KEYS.contains(&word));
    match number(&contents["error"]["code"]) {
        _ if contents["status"] == "ok" => Ok(contents),
        Some(WRONG_API_KEY) => Err(ServerError::NeedsApiKey),
        Some(WRONG_PASSWORD) if wants_an_api_key => Err(ServerError::NeedsApiKey),
        Some(WRONG_PASSWORD) => Err(ServerError::WrongPassword),
        Some(NOT_ALLOWED) => Err(ServerError::NotAllowed),
        Some(NOT_FOUND) => Err(ServerError::NotFound),
        Some(code) => Err(ServerError::Refused(code)),
        None => Err(ServerError::NotSubsonic),
    }
}

/// The songs in the reply to any call that lists some. It lets the fuzzer and the reference tests read a
/// reply without a server.
pub fn read_reply(body: &[u8]) -> Result<Vec<Track>, ServerError> {
    Ok(song_rows(&contents(body)?).filter_map(track).collect())
}

/// Each call has its own name for the object that holds its songs.
pub fn song_rows(contents: &Value) -> impl Iterator<Item = &Value> {
    let holders = contents.as_object().into_iter().flat_map(|fields| fields.values()).chain([contents]);
    holders.flat_map(|holder| rows(&holder["song"]).iter().chain(rows(&holder["entry"])))
}

/// An empty list is left out, and old servers give a list of one as that one.
pub fn rows(list: &Value) -> &[Value] {
    match list {
        Value::Array(rows) => rows,
        Value::Object(_) => std::slice::from_ref(list),
        _ => &[],
    }
}

pub fn track(row: &Value) -> Option<Track> {
    let is_spoken = ["podcast", "audiobook"].iter().any(|kind| row["type"] == *kind);
    if row["isDir"] == true || row["isVideo"] == true || is_spoken {
        return None;
    }
    let mut tags = Tags::default();
    for (key, field) in [
        ("title", Field::Title),
        ("artist", Field::Artist),
        ("album", Field::Album),
        ("displayAlbumArtist", Field::AlbumArtist),
        ("year", Field::Date),
    ] {
        tags.add(field, &text(&row[key]).unwrap_or_default());
    }
    // OpenSubsonic servers list these one by one.
    for (key, field) in [("artists", Field::OneArtist), ("genres", Field::Genre)] {
        rows(&row[key])
            .iter()
            .filter_map(|named| text(&named["name"]))
            .for_each(|name| tags.add(field, &name));
    }
    if !tags.says(Field::Genre) {
        tags.add(Field::Genre, &text(&row["genre"]).unwrap_or_default());
    }
    let path = row["path"].as_str().unwrap_or_default();
    // For a file without tags, a server gives the file's name as the title.
    let title = tags.first(Field::Title).map(crate::names::stem);
    if !tags.says(Field::Artist) && title == Some(crate::names::stem(path)) {
        tags = tags.without(Field::Title);
    }
    let hints = Hints { is_filed: true, ..Hints::default() };
    let mut song = tags.song(|| Named::from_path(path, &hints))?;
    song.is_explicit = row["explicitStatus"] == "explicit";
    let seconds = number(&row["duration"]).and_then(|seconds| seconds.try_into().ok());
    Some(Track { id: text(&row["id"])?, song: song.lasting(seconds), cover: text(&row["coverArt"]) })
}

pub fn playlist(row: &Value) -> Option<Playlist> {
    let name = hunch_quiz::Title::new(&text(&row["name"])?)?.as_str().into();
    Some(Playlist { id: text(&row["id"])?, name, size: number(&row["songCount"]).unwrap_or(0) as usize })
}

pub fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.is_empty() => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn number(value: &Value) -> Option<u64> {
    value.as_f64().map(|number| number as u64).or_else(|| value.as_str()?.parse().ok())
}
