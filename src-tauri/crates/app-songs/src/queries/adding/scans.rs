//! Brings a list in step with a scan of its files: which are new, which have moved, and which have gone.
//!
//! A file that is the same as one that was known keeps that one's song, whatever it is called now. So its
//! ban, its history, its removal and its correction all follow it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use hunch_quiz::SongKey;
use hunch_sources::files::{ScannedSong, Stamp};
use hunch_sources::{ListedSong, Recording};
use hunch_store::Result;
use hunch_system::files::{path_bytes, path_from_bytes};
use rusqlite::Connection;

use crate::queries::ListId;
use crate::queries::adding::list_writer::ListWriter;
use crate::queries::songs::identity::Identity;

/// Raise this when the tag reader learns something new, and each list's next rescan reads every file.
pub const TAG_READER: u32 = 3;

#[derive(Default)]
pub struct Scanned {
    /// The files and folders that were looked at. A rescan looks at them again.
    pub roots: Vec<PathBuf>,
    /// The songs of new and changed files.
    pub songs: Vec<ScannedSong>,
    pub unchanged: Vec<PathBuf>,
}

/// How many songs have moved, and how many have no file left.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    pub moved: u32,
    pub lost: u32,
}

/// A row of the files table.
struct StoredFile {
    list: ListId,
    path: PathBuf,
    start: u32,
    identity: Identity,
    stamp: Stamp,
    reader: u32,
    trace: Trace,
    /// Its song's key, if that was made from the file's place.
    key_by_place: Option<SongKey>,
}

/// What a song keeps when its file moves, each with where it starts in the file.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Trace {
    Contents(i64, u32),
    /// Its size and time. This is all that is known of a file that an older Hunch has read.
    Stamp(i64, u32),
}

/// Where a song begins in its file, in milliseconds.
fn start_of(song: &ScannedSong) -> u32 {
    song.span.as_ref().map_or(0, |span| span.start)
}

fn traces_of(song: &ScannedSong) -> [Trace; 2] {
    [Trace::Contents(song.fingerprint.0, start_of(song)), Trace::Stamp(song.stamp.0, start_of(song))]
}

impl StoredFile {
    fn holds(&self, song: &ScannedSong) -> bool {
        traces_of(song).contains(&self.trace)
    }

    /// Whether all that its names come from is as it was: its contents, and its own and two folders' names.
    /// Such a file is read again when its song was marked missing, or when its whole folder has moved.
    fn is_unchanged_in(&self, song: &ScannedSong) -> bool {
        let has_same_names = self.path.iter().rev().take(3).eq(song.path.iter().rev().take(3));
        has_same_names && self.stamp == song.stamp && self.reader == TAG_READER
    }
}

/// `moved_from` is where the scanned folder used to be. Its files that have not come along are lost.
pub fn take_scan(writer: &mut ListWriter, scanned: &Scanned, moved_from: Option<&Path>) -> Result<Changes> {
    let (db, list) = (writer.db, writer.list);
    // A new file may have come from another list's folder.
    let known = stored_files(db, scanned.songs.is_empty().then_some(list))?;
    let own: Vec<&StoredFile> = known.iter().filter(|file| file.list == list).collect();
    let previous_files = previous_files(&known, list, scanned);
    let mut copies: HashMap<Identity, u32> = HashMap::new();
    own.iter().for_each(|file| *copies.entry(file.identity).or_default() += 1);

    // What was known of a file that has been read again, or that has moved, is out of date.
    let read: HashSet<&Path> = scanned.songs.iter().map(|song| &*song.path).collect();
    let left: HashSet<&Path> =
        previous_files.iter().flatten().filter(|file| file.list == list).map(|file| &*file.path).collect();
    let (outdated, kept): (Vec<&StoredFile>, Vec<&StoredFile>) =
        own.iter().partition(|file| read.contains(&*file.path) || left.contains(&*file.path));
    for file in &outdated {
        db.prepare_cached("DELETE FROM files WHERE list = ? AND path = ?")?
            .execute((list, path_bytes(&file.path)))?;
    }

    let mut changes = Changes::default();
    let mut placed: HashSet<(&Path, Identity)> = HashSet::new();
    for (song, &previous_file) in scanned.songs.iter().zip(&previous_files) {
        // Files that an older reader took for one song must be free to become several.
        let is_sole = |file: &&StoredFile| copies.get(&file.identity).is_none_or(|&copies| copies == 1);
        let identity = add_scanned_song(writer, song, previous_file, previous_file.filter(is_sole))?;
        changes.moved +=
            u32::from(previous_file.is_some_and(|file| file.list == list && file.path != song.path));
        placed.insert((&song.path, identity));
    }
    for file in outdated.iter().filter(|file| !placed.contains(&(&*file.path, file.identity))) {
        writer.take_recordings(file.identity, |recording| recording.path().as_ref() == Some(&file.path))?;
    }

    let present = placed.iter().map(|&(_, identity)| identity);
    for identity in songs_without_files(&kept, present.collect(), scanned, moved_from) {
        changes.lost += u32::from(writer.mark_lost(identity)?);
    }
    Ok(changes)
}

/// The list whose folder this is, and where that was, if a folder has gone and most of its songs are in this scan.
pub fn moved_folder(db: &Connection, scanned: &Scanned) -> Result<Option<(ListId, PathBuf)>> {
    let sql = "SELECT list, path FROM roots WHERE list IN (SELECT id FROM lists WHERE NOT deleted)";
    for row in db.prepare(sql)?.query_map((), |row| Ok((row.get(0)?, path_from_bytes(row.get(1)?))))? {
        let (list, root): (ListId, PathBuf) = row?;
        if scanned.songs.is_empty() || root.exists() {
            continue;
        }
        let traces: HashSet<Trace> = scanned.songs.iter().flat_map(traces_of).collect();
        let mut files = stored_files(db, Some(list))?;
        files.retain(|file| file.path.starts_with(&root) && file.path != root);
        if 2 * files.iter().filter(|file| traces.contains(&file.trace)).count() > files.len() {
            return Ok(Some((list, root)));
        }
    }
    Ok(None)
}

/// Adds one song of a file. It goes on being the song of `same_song_as`, unless the list has a song of its name.
fn add_scanned_song(
    writer: &mut ListWriter,
    scanned: &ScannedSong,
    previous_file: Option<&StoredFile>,
    same_song_as: Option<&StoredFile>,
) -> Result<Identity> {
    let recording = Recording::of_file(&scanned.path).within(scanned.span.clone());
    // Text in an old code page may be guessed otherwise than when it was first read. The stored names stand.
    let unchanged = previous_file.filter(|file| file.list == writer.list && file.is_unchanged_in(scanned));
    let stored = unchanged.map(|file| writer.song(file.identity)).transpose()?.flatten();
    let listed = ListedSong::new(stored.unwrap_or_else(|| scanned.song.clone()), recording);
    let key = listed.match_key();
    match same_song_as {
        Some(file) if scanned.song.artist.is_empty() => {
            writer.move_key(file.identity, file.key_by_place, key)?
        }
        Some(file) if writer.song_with(key)?.is_none() => writer.add_key(key, file.identity)?,
        _ => {}
    }
    let identity = writer.identity_of(key)?;
    let is_outdated = |recording: &Recording| {
        recording
            .path()
            .is_some_and(|path| path == scanned.path || previous_file.is_some_and(|file| file.path == path))
    };
    writer.add_as(identity, &listed, key, is_outdated)?;
    let ScannedSong { path, stamp, fingerprint, .. } = scanned;
    let row =
        (writer.list, path_bytes(path), start_of(scanned), stamp.0, identity.0, fingerprint.0, TAG_READER);
    writer.db.prepare_cached("REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?)")?.execute(row)?;
    Ok(identity)
}

/// For each scanned song, the known file that it is: the one in the same place, or one that has left
/// its place. None is given twice.
fn previous_files<'a>(
    known: &'a [StoredFile],
    list: ListId,
    scanned: &Scanned,
) -> Vec<Option<&'a StoredFile>> {
    let own = known.iter().filter(|file| file.list == list);
    let by_place: HashMap<(&Path, u32), &StoredFile> =
        own.map(|file| ((&*file.path, file.start), file)).collect();
    let now_at: HashMap<(&Path, u32), &ScannedSong> =
        scanned.songs.iter().map(|song| ((&*song.path, start_of(song)), song)).collect();
    let has_left = |file: &StoredFile| match now_at.get(&(&*file.path, file.start)) {
        // Another file has taken its place, as when tracks are numbered anew.
        Some(song) => !file.holds(song),
        None => !file.path.exists(),
    };
    let mut by_trace: HashMap<Trace, Vec<usize>> = HashMap::new();
    for (at, file) in known.iter().enumerate() {
        by_trace.entry(file.trace).or_default().push(at);
    }
    let mut taken = HashSet::new();
    let previous_file = |song: &ScannedSong| {
        if let Some(&file) = by_place.get(&(&*song.path, start_of(song))).filter(|file| file.holds(song)) {
            return Some(file);
        }
        let alike = traces_of(song).into_iter().filter_map(|trace| by_trace.get(&trace)).flatten().copied();
        let gone = alike.filter(|at| !taken.contains(at) && has_left(&known[*at]));
        // Files that were written together can have one stamp, so one of the same name goes first.
        let at = gone.min_by_key(|&at| {
            (known[at].list != list, known[at].path.file_name() != song.path.file_name())
        })?;
        taken.insert(at);
        Some(&known[at])
    };
    let mut previous_files: Vec<_> = scanned.songs.iter().map(previous_file).collect();

    // A file that has changed where it lies, and that is no other file moved there, has been given new tags.
    let claimed: HashSet<(&Path, u32)> =
        previous_files.iter().flatten().map(|file| (&*file.path, file.start)).collect();
    for (previous_file, song) in
        previous_files.iter_mut().zip(&scanned.songs).filter(|(previous_file, _)| previous_file.is_none())
    {
        let place = (&*song.path, start_of(song));
        *previous_file = by_place.get(&place).copied().filter(|_| !claimed.contains(&place));
    }
    previous_files
}

/// A file outside the roots that were looked at counts as present: its drive may only be unplugged.
fn songs_without_files(
    kept: &[&StoredFile],
    mut present: HashSet<Identity>,
    scanned: &Scanned,
    moved_from: Option<&Path>,
) -> HashSet<Identity> {
    let [mut roots, unchanged] = [&scanned.roots, &scanned.unchanged]
        .map(|paths| paths.iter().map(PathBuf::as_path).collect::<HashSet<_>>());
    roots.extend(moved_from);
    let is_gone = |file: &StoredFile| {
        !unchanged.contains(&*file.path) && file.path.ancestors().any(|above| roots.contains(above))
    };
    let (gone, there): (Vec<&StoredFile>, Vec<&StoredFile>) = kept.iter().partition(|file| is_gone(file));
    present.extend(there.iter().map(|file| file.identity));
    gone.iter().map(|file| file.identity).filter(|identity| !present.contains(identity)).collect()
}

/// Those of one list, or of every list.
fn stored_files(db: &Connection, only: Option<ListId>) -> Result<Vec<StoredFile>> {
    let sql =
        "SELECT list, path, start, identity, stamp, fingerprint, reader, iif(artist = '', match_key, NULL)
               FROM files JOIN songs USING (list, identity) WHERE list = coalesce(?, list)";
    let read = |row: &rusqlite::Row| {
        let (list, path, start, identity, stamp, fingerprint, reader, key) = row.try_into()?;
        let contents = Option::map(fingerprint, |print| Trace::Contents(print, start));
        Ok(StoredFile {
            list,
            path: path_from_bytes(path),
            start,
            identity: Identity(identity),
            stamp: Stamp(stamp),
            reader,
            trace: contents.unwrap_or(Trace::Stamp(stamp, start)),
            key_by_place: Option::map(key, SongKey),
        })
    };
    Ok(db.prepare(sql)?.query_map([only], read)?.collect::<rusqlite::Result<_>>()?)
}
