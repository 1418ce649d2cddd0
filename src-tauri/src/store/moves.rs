//! Knows a file again after it has moved, when its tags cannot say which song it is.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use hunch_music::files::Stamp;
use hunch_quiz::SongKey;
use rusqlite::Connection;

use super::error::Result;
use super::identity::Identity;
use super::recording::path_from_bytes;

#[derive(Clone)]
pub struct KnownFile {
    pub path: PathBuf,
    pub identity: Identity,
    pub match_key: SongKey,
}

/// What a file keeps when it moves.
#[derive(PartialEq, Eq, Hash)]
enum Trace {
    /// Its size and time, which moving and renaming keep.
    Stamp(i64),
    /// Its name and size, which copying keeps.
    NameAndSize(OsString, i64),
}

/// The scanned files, of every list, that name no artist.
pub struct UnnamedFiles<'a> {
    db: &'a Connection,
    /// Read when first needed, since most imports have no such file.
    by_trace: Option<HashMap<Trace, Vec<KnownFile>>>,
}

impl<'a> UnnamedFiles<'a> {
    pub fn new(db: &'a Connection) -> Self {
        Self { db, by_trace: None }
    }

    /// A known file that is gone from its place, and looks like this new one. None is given twice.
    pub fn take_moved(&mut self, path: &Path, stamp: Stamp, bytes: i64) -> Result<Option<KnownFile>> {
        let by_trace = match &mut self.by_trace {
            Some(read) => read,
            unread => unread.insert(read(self.db)?),
        };
        let traces = [Trace::Stamp(stamp.0), Trace::NameAndSize(name_of(path), bytes)];
        let alike = traces.iter().filter_map(|trace| by_trace.get(trace)).flatten();
        // Files that were written together can have one stamp, so one of the same name goes first.
        let gone = alike.filter(|known| !known.path.exists());
        let moved = gone.min_by_key(|known| known.path.file_name() != path.file_name()).cloned();
        if let Some(moved) = &moved {
            for trace in &traces {
                by_trace
                    .get_mut(trace)
                    .into_iter()
                    .for_each(|files| files.retain(|file| file.identity != moved.identity));
            }
        }
        Ok(moved)
    }
}

fn read(db: &Connection) -> Result<HashMap<Trace, Vec<KnownFile>>> {
    let sql = "SELECT path, identity, match_key, stamp, bytes FROM files JOIN songs USING (list, identity) WHERE artist = ''";
    let mut by_trace: HashMap<Trace, Vec<KnownFile>> = HashMap::new();
    for row in db.prepare(sql)?.query_map([], |row| row.try_into())? {
        let (path, identity, key, stamp, bytes): (_, _, _, _, Option<i64>) = row?;
        let file =
            KnownFile { path: path_from_bytes(path), identity: Identity(identity), match_key: SongKey(key) };
        if let Some(bytes) = bytes {
            by_trace.entry(Trace::NameAndSize(name_of(&file.path), bytes)).or_default().push(file.clone());
        }
        by_trace.entry(Trace::Stamp(stamp)).or_default().push(file);
    }
    Ok(by_trace)
}

fn name_of(path: &Path) -> OsString {
    path.file_name().unwrap_or_default().into()
}
