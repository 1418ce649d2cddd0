//! Format 5's step that makes an entry of each file and recording that format 4 kept in one row.
//!
//! Format 4 gave one identity to everything that had ever had the same names, so that a row may hold songs
//! which have nothing to do with each other. Each entry keeps the row's ban and its removal.

use std::hash::Hasher;

use rusqlite::Transaction;
use rusqlite_migration::HookResult;
use serde_json::{Value, json};

use super::path_as_text;

/// What the reader's version is set to for a file that may have been given another's names.
const NAMES_NOT_ITS_OWN: i64 = 0;

struct OldRow {
    id: i64,
    list: i64,
    identity: i64,
    /// The title, the artist and the album.
    names: [String; 3],
    recordings: Vec<Value>,
    by_name: bool,
    is_corrected: bool,
    /// Its identity has gone by more than one title or artist.
    has_aliases: bool,
    /// A scanned file has its identity, in this list or another.
    has_files: bool,
}

struct OldFile {
    path: Vec<u8>,
    start: i64,
    stamp: i64,
    reader: i64,
}

/// One of the entries that a row becomes. Its recording is null if a playlist only names it.
struct Entry {
    recording: Value,
    file: Option<OldFile>,
}

pub fn part_songs(db: &Transaction) -> HookResult {
    db.execute_batch(
        "CREATE INDEX files_4_by_identity ON files_4 (identity, list);
         CREATE INDEX identities_by_identity ON identities (identity);
         CREATE TEMP TABLE parts (old, new, title, artist, is_file, keeps_correction);
         CREATE INDEX parts_by_old ON parts (old)",
    )?;
    let mut last_id: i64 = db.query_one("SELECT coalesce(max(id), 0) FROM songs_4", [], |row| row.get(0))?;
    for row in old_rows(db)? {
        let entries = entries_of(db, &row)?;
        let is_fused = entries.len() > 1;
        for (place, entry) in entries.into_iter().enumerate() {
            last_id += i64::from(place > 0);
            add_entry(db, &row, if place == 0 { row.id } else { last_id }, entry, is_fused)?;
        }
    }
    Ok(db.execute_batch(include_str!("5-after-parting.sql"))?)
}

fn old_rows(db: &Transaction) -> rusqlite::Result<Vec<OldRow>> {
    let sql = "SELECT id, list, identity, title, artist, coalesce(album, ''), recordings, by_name,
                   identity IN (SELECT identity FROM corrections)
                       AND list NOT IN (SELECT id FROM lists WHERE pack NOT NULL OR id = 1),
                   (SELECT count(*) > 1 FROM identities WHERE identity = songs_4.identity),
                   EXISTS (SELECT 1 FROM files_4 WHERE identity = songs_4.identity)
               FROM songs_4";
    let read = |row: &rusqlite::Row| {
        let (
            id,
            list,
            identity,
            title,
            artist,
            album,
            recordings,
            by_name,
            is_corrected,
            has_aliases,
            has_files,
        ) = row.try_into()?;
        let recordings = serde_json::from_str(String::as_str(&recordings)).unwrap_or_default();
        let names = [title, artist, album];
        Ok(OldRow { id, list, identity, names, recordings, by_name, is_corrected, has_aliases, has_files })
    };
    db.prepare(sql)?.query_map([], read)?.collect()
}

fn entries_of(db: &Transaction, row: &OldRow) -> rusqlite::Result<Vec<Entry>> {
    let sql = "SELECT path, start, stamp, reader FROM files_4 WHERE identity = ? AND list = ?";
    let read = |row: &rusqlite::Row| {
        row.try_into().map(|(path, start, stamp, reader)| OldFile { path, start, stamp, reader })
    };
    let mut files: Vec<OldFile> =
        db.prepare_cached(sql)?.query_map((row.identity, row.list), read)?.collect::<Result<_, _>>()?;
    let mut entries = Vec::new();
    for recording in row.recordings.iter().filter(|recording| recording.is_object()) {
        let start =
            text(&recording["details"]["span"]).split('-').next().and_then(|start| start.parse().ok());
        let is_its =
            |file: &OldFile| recording["id"] == path_as_text(&file.path) && file.start == start.unwrap_or(0);
        let file = files.iter().position(is_its).map(|at| files.remove(at));
        entries.push(Entry { recording: recording.clone(), file });
    }
    // A row kept only four of its files. The end of a further one's span is not known, so a rescan adds those.
    for file in files.into_iter().filter(|file| file.start == 0) {
        entries.push(Entry {
            recording: json!({"provider": "file", "id": path_as_text(&file.path)}),
            file: Some(file),
        });
    }
    if entries.is_empty() || row.by_name && entries.iter().all(|entry| entry.file.is_some()) {
        entries.push(Entry { recording: Value::Null, file: None });
    }
    Ok(entries)
}

fn add_entry(db: &Transaction, row: &OldRow, id: i64, entry: Entry, is_fused: bool) -> rusqlite::Result<()> {
    let identity = identity_of(row, &entry);
    let Entry { mut recording, file } = entry;
    let is_streamed = ["itunes", "deezer", "subsonic"].contains(&text(&recording["provider"]));
    // A correction that a file shares was meant for the file, and its shop or server knows the other's names.
    let keeps_correction = row.is_corrected && !(is_streamed && row.has_files);
    if is_streamed && !keeps_correction && (row.is_corrected || is_fused && row.has_aliases) {
        recording["details"]["names in doubt"] = "yes".into();
    }
    let sql = "INSERT INTO songs (id, identity, recording, by_name, explicit, seconds, feed, readiness,
                                  list, title, artist, artists, album, year, genres, fame, film, removed)
               SELECT ?1, ?2, ?3, ?4, ?3 ->> '$.details.explicit' NOT NULL, iif(?5, NULL, seconds),
                   (SELECT account || '/' || part FROM feeds
                    WHERE list = songs_4.list AND ?3 ->> 'provider' = 'subsonic' AND instr(?3 ->> 'id', account || '/') = 1),
                   CASE WHEN missing THEN 3 WHEN ?3 ->> '$.details.explicit' NOT NULL THEN 2 ELSE ?4 END,
                   list, title, artist, artists, album, year, genres, fame, film, removed
               FROM songs_4 WHERE id = ?6";
    let (stored, by_name) =
        (recording.is_object().then(|| recording.to_string()), row.by_name && file.is_none());
    // A fused row's length may be another file's.
    let is_length_in_doubt = is_fused && file.is_some();
    db.prepare_cached(sql)?.execute((id, identity, stored, by_name, is_length_in_doubt, row.id))?;
    let [title, artist, _] = &row.names;
    db.prepare_cached("INSERT INTO parts VALUES (?, ?, ?, ?, ?, ?)")?.execute((
        row.identity,
        identity,
        title,
        artist,
        file.is_some(),
        keeps_correction,
    ))?;
    if let Some(OldFile { path, start, stamp, reader }) = file {
        let reader = if is_fused { NAMES_NOT_ITS_OWN } else { reader };
        db.prepare_cached(
            "INSERT INTO files (list, path, song, start, stamp, reader) VALUES (?, ?, ?, ?, ?, ?)",
        )?
        .execute((row.list, path, id, start, stamp, reader))?;
    }
    Ok(())
}

/// For all but a scanned file, this is what adding the entry again would give, so that it is recognised.
fn identity_of(row: &OldRow, Entry { recording, file }: &Entry) -> i64 {
    let ([title, artist, album], list) = (&row.names, row.list.to_string());
    let (provider, id, details) =
        (text(&recording["provider"]), text(&recording["id"]), &recording["details"]);
    let facts = match provider {
        "file" if file.is_some() => vec![provider, id, text(&details["span"])],
        "" | "file" => vec![list.as_str(), title, artist, album, id],
        _ if id == "0" => vec![list.as_str(), title, artist, album, id],
        _ => vec![provider, id, text(&details["seconds"])],
    };
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(facts.join("\n").as_bytes());
    hasher.finish().cast_signed()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
