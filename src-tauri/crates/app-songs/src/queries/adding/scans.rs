//! Brings a list in step with a scan of its files: which are new, which have moved, and which have gone.
//! A known file keeps its entry, and so its ban, its history, its removal and its correction.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use hunch_quiz::Song;
use hunch_sources::files::{Fingerprint, ScannedSong};
use hunch_sources::{ListedSong, Recording};
use hunch_store::Result;
use hunch_system::files::path_bytes;
use rusqlite::Connection;

use crate::queries::adding::file_rows::{self, StoredFile};
use crate::queries::adding::list_writer::ListWriter;
use crate::queries::adding::pairing::{Pairs, pair_up};
use crate::queries::lists::places::roots_of;
use crate::queries::songs::identity::Identity;
use crate::queries::songs::readiness::Readiness;
use crate::queries::songs::song_rows;
use crate::queries::{ListId, SongId};
use crate::supply::providers::drives::{is_gone_or_empty, unplugged_drives};

/// The first reader whose stored names are each file's own, and as full as today's.
const FIRST_TRUSTED_READER: u32 = 3;

#[derive(Default)]
pub struct Scanned {
    /// The files and folders that were looked at. A rescan looks at them again.
    pub roots: Vec<PathBuf>,
    /// The folders below those on which other drives are mounted.
    pub drives: Vec<PathBuf>,
    /// The songs of new and changed files.
    pub songs: Vec<ScannedSong>,
    pub unchanged: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Changes {
    pub moved: u32,
    /// How many songs have lost their last copy, and how many files that were lost are in their places again.
    pub lost: u32,
    pub found_again: u32,
    /// The drives below the roots that are out of reach.
    pub unplugged: Vec<PathBuf>,
}

pub fn take_scan(writer: &mut ListWriter, scanned: &Scanned) -> Result<Changes> {
    let (db, list) = (writer.db, writer.list);
    let looked_for = files_under(db, list, &scanned.roots)?;
    let alike = file_rows::sounding_like(db, &scanned.songs)?;
    let pairs = pairs_in(list, scanned, &looked_for, &alike);

    let mut changes = Changes::default();
    let mut left_places = Vec::new();
    for (song, &pair) in scanned.songs.iter().zip(&pairs) {
        let Some(file) = pair.filter(|file| file.list == list) else {
            // It may be a file that another list has too, or that has come from that list's folder.
            let identity = pair.map_or_else(|| Identity::of_new_file(song), |file| file.identity);
            let was_removed =
                pair.is_some_and(|file| file.is_removed_by_the_player && file.path != song.path);
            let entry = writer.insert(identity, listed(song.song.clone(), song), None, was_removed)?;
            file_rows::insert(db, list, entry, song)?;
            continue;
        };
        renew(writer, file, song)?;
        changes.found_again += u32::from(file.is_gone && file.path == song.path);
        left_places.extend((file.path != song.path).then_some(&*file.path));
    }
    changes.moved = left_places.len() as u32;

    let seen: HashSet<SongId> = pairs.iter().flatten().map(|file| file.song).collect();
    let unchanged: HashSet<&Path> = scanned.unchanged.iter().map(PathBuf::as_path).collect();
    let is_missing =
        |file: &&StoredFile| !file.is_gone && !seen.contains(&file.song) && !unchanged.contains(&*file.path);
    let mut missing: Vec<&StoredFile> = looked_for.iter().filter(is_missing).collect();
    let known_drives = drives_below(db, list, &scanned.roots)?;
    let paths: Vec<&Path> = missing.iter().filter(|file| file.is_in_play).map(|file| &*file.path).collect();
    changes.unplugged = unplugged_drives(&paths, &known_drives);
    missing.retain(|file| changes.unplugged.iter().all(|drive| !file.path.starts_with(drive)));
    changes.lost = mark_lost(db, list, &missing)?;

    keep_roots(db, list, scanned, &known_drives, &changes.unplugged)?;
    forget_emptied_roots(db, list, &left_places)?;
    Ok(changes)
}

/// Renews the entries of files that are still in their places. Nothing is added, moved or lost.
pub fn take_known_files(writer: &mut ListWriter, scanned: &Scanned) -> Result<()> {
    let known = files_under(writer.db, writer.list, &scanned.roots)?;
    for (song, pair) in scanned.songs.iter().zip(pairs_in(writer.list, scanned, &known, &[])) {
        pair.filter(|file| file.path == song.path && file.is_in_play)
            .map(|file| renew(writer, file, song))
            .transpose()?;
    }
    Ok(())
}

/// The list that has lost a folder, if every song of that folder is in this scan. A folder with only some of
/// them may hold copies, while the list's own drive is unplugged.
pub fn list_of_moved_folder(db: &Connection, scanned: &Scanned) -> Result<Option<ListId>> {
    let mut alike = file_rows::sounding_like(db, &scanned.songs)?;
    let lists: HashSet<ListId> = db
        .prepare("SELECT id FROM lists WHERE NOT deleted")?
        .query_map([], |row| row.get(0))?
        .collect::<rusqlite::Result<_>>()?;
    alike.retain(|file| lists.contains(&file.list));
    let mut pairs = vec![None; scanned.songs.len()];
    pair_up(&scanned.songs, alike.iter().collect(), &mut pairs);
    let come: HashSet<SongId> = pairs.iter().flatten().map(|file| file.song).collect();
    let mut suspects: Vec<ListId> = pairs.iter().flatten().map(|file| file.list).collect();
    suspects.sort_unstable();
    suspects.dedup();
    for list in suspects {
        let folders = roots_of(db, list)?
            .into_iter()
            .filter(|root| root.is_picked && !root.is_a_file && !root.is_dropped);
        for folder in folders.filter(|folder| is_gone_or_empty(&folder.path)) {
            let mut files = file_rows::under(db, list, &folder.path)?;
            files.retain(|file| !file.is_gone && file.is_in_play);
            if !files.is_empty() && files.iter().all(|file| come.contains(&file.song)) {
                return Ok(Some(list));
            }
        }
    }
    Ok(None)
}

/// A list's own files are tried first, and then those of the others.
fn pairs_in<'a>(
    list: ListId,
    scanned: &'a Scanned,
    looked_for: &'a [StoredFile],
    alike: &'a [StoredFile],
) -> Pairs<'a> {
    let mut pairs = vec![None; scanned.songs.len()];
    if !scanned.songs.is_empty() {
        let mut seen = HashSet::new();
        let (own, others): (Vec<_>, Vec<_>) = looked_for
            .iter()
            .chain(alike)
            .filter(|file| seen.insert(file.song))
            .partition(|file| file.list == list);
        pair_up(&scanned.songs, own, &mut pairs);
        pair_up(&scanned.songs, others, &mut pairs);
    }
    pairs
}

/// Each once, though one root may lie within another.
fn files_under(db: &Connection, list: ListId, roots: &[PathBuf]) -> Result<Vec<StoredFile>> {
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for root in roots {
        files.extend(file_rows::under(db, list, root)?.into_iter().filter(|file| seen.insert(file.song)));
    }
    Ok(files)
}

fn listed(song: Song, file: &ScannedSong) -> ListedSong {
    ListedSong::new(
        song,
        Recording::of_file(&file.path).within(file.span.clone()).with_sound(file.fingerprint),
    )
}

fn renew(writer: &mut ListWriter, file: &StoredFile, scanned: &ScannedSong) -> Result<()> {
    let stored = song_rows::get(writer.db, file.song)?;
    let mut song = scanned.song.clone();
    // An unchanged file keeps its stored names, because its tags' code page may be guessed differently now.
    let has_same_names = file.path.iter().rev().take(3).eq(scanned.path.iter().rev().take(3));
    let is_unchanged = has_same_names && file.stamp == scanned.stamp && file.reader >= FIRST_TRUSTED_READER;
    let is_plain = song.title.as_str().is_ascii()
        && song.artist.is_ascii()
        && song.album.iter().all(|album| album.is_ascii());
    if is_unchanged && !is_plain {
        song = Song { album_artist: song.album_artist, ..stored.listed.song.clone() };
    }
    writer.renew(&stored, listed(song, scanned))?;
    file_rows::delete(writer.db, file)?;
    file_rows::insert(writer.db, writer.list, file.song, scanned)
}

/// The entries stay, in case their files come back. Gives how many songs have no other copy in the list.
fn mark_lost(db: &Connection, list: ListId, files: &[&StoredFile]) -> Result<u32> {
    let mut songs = HashSet::new();
    for file in files {
        file_rows::mark_gone(db, file)?;
        db.prepare_cached("UPDATE songs SET readiness = ? WHERE id = ?")?
            .execute((Readiness::Missing as u8, file.song))?;
        let stored = song_rows::get(db, file.song)?;
        if file.sound.is_none() && file.path.exists() {
            // Store a fingerprint that matches nothing, or the entry would play the file that has replaced it.
            let recording =
                stored.listed.recording.clone().map(|recording| recording.with_sound(Fingerprint(0)));
            song_rows::rewrite(db, &stored, &ListedSong { recording, ..stored.listed.clone() })?;
        }
        songs.extend(file.is_in_play.then_some(stored.key));
    }
    let sql = "SELECT 1 FROM songs WHERE list = ? AND match_key = ? AND NOT removed AND readiness != ?";
    let mut has_a_copy = db.prepare(sql)?;
    songs.iter().try_fold(0, |lost, song| {
        Ok(lost + u32::from(!has_a_copy.exists((list, song.0, Readiness::Missing as u8))?))
    })
}

/// A folder that was picked by itself may be a drive too.
fn drives_below(db: &Connection, list: ListId, scanned: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut roots = roots_of(db, list)?;
    roots.retain(|root| !root.is_picked || !root.is_a_file && !root.is_dropped);
    let is_below = |drive: &PathBuf| scanned.iter().any(|root| drive != root && drive.starts_with(root));
    Ok(roots.into_iter().map(|root| root.path).filter(is_below).collect())
}

fn keep_roots(
    db: &Connection,
    list: ListId,
    scanned: &Scanned,
    old_drives: &[PathBuf],
    unplugged: &[PathBuf],
) -> Result<()> {
    for drive in old_drives {
        db.execute(
            "DELETE FROM roots WHERE list = ? AND path = ? AND NOT picked",
            (list, path_bytes(drive)),
        )?;
    }
    let picked = scanned.roots.iter().map(|root| (root, true));
    let drives = scanned.drives.iter().chain(unplugged).map(|drive| (drive, false));
    let sql = "INSERT INTO roots (list, path, picked) VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET picked = 1, dropped = 0 WHERE ?3 AND (dropped OR NOT picked)";
    for (path, is_picked) in picked.chain(drives) {
        db.prepare_cached(sql)?.execute((list, path_bytes(path), is_picked))?;
    }
    Ok(())
}

/// A root that has gone, and whose songs have all turned up elsewhere, has moved. It is not unplugged.
fn forget_emptied_roots(db: &Connection, list: ListId, left_places: &[&Path]) -> Result<()> {
    let above: HashSet<&Path> = left_places.iter().flat_map(|path| path.ancestors()).collect();
    if above.is_empty() {
        return Ok(());
    }
    for root in roots_of(db, list)?.into_iter().filter(|root| above.contains(&*root.path)) {
        let has_gone = !root.path.is_file() && is_gone_or_empty(&root.path);
        if has_gone
            && file_rows::under(db, list, &root.path)?.iter().all(|file| file.is_gone || !file.is_in_play)
        {
            db.execute("DELETE FROM roots WHERE list = ? AND path = ?", (list, path_bytes(&root.path)))?;
        }
    }
    Ok(())
}
