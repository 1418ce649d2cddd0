//! Gathers songs from this device's folders and audio files.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use hunch_app_base::{Failure, Result};
use hunch_messages::{Message, message};
use hunch_sources::files::{self, Scan, ScanError, Skipped, Stamp};
use hunch_sources::playlist::Playlist;
use hunch_system::files::file_name;
use parking_lot::Mutex;

use crate::library::imports::gather::Gatherer;
use crate::library::imports::gather_playlists::Source;
use crate::library::imports::notes::{out_of_reach, quoted_names, some_of};
use crate::library::imports::request::{Gathered, Progress};
use crate::queries::adding::scans::Scanned;
use crate::queries::lists::list_rows::{Destination, ListId};
use crate::supply::providers::drives::unplugged_roots;

/// The page is told of a scan's progress no more often than this.
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

impl Gatherer<'_> {
    pub(crate) fn read_paths(&self, paths: &[PathBuf], found: &mut Gathered) -> Result<()> {
        // A path that Hunch may not look at counts as present, and the scan reports it as unreadable.
        let (present, absent): (Vec<_>, Vec<_>) =
            paths.iter().cloned().partition(|path| path.try_exists().unwrap_or(true));
        if !absent.is_empty() {
            let not_there = message!("adding-not-there", count = absent.len(), names = quoted_names(&absent));
            if present.is_empty() {
                return Err(Failure::file(not_there));
            }
            found.notes.push(not_there);
        }
        let (mut roots, others): (Vec<_>, Vec<_>) =
            present.into_iter().partition(|path| !path.is_file() || files::is_audio(path));
        let has_audio = !roots.is_empty();
        for (number, path) in (0..).zip(others) {
            self.check_cancelled()?;
            let source = Source { number, file: Some(&path) };
            let is_a_sheet = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("cue"));
            match Playlist::open(&path, &self.columns_of(source)) {
                // Audio files are often picked with a cue sheet, a cover or a booklet. Leave those to the
                // scan, so that they do not fail the import as bad playlists.
                reading if has_audio && (is_a_sheet || reading.is_err()) => roots.push(path),
                reading => self.take_reading(reading, source, found)?,
            }
        }
        // Scanning can wait until the player has answered.
        if !found.offers.is_empty() || found.table_in_doubt.is_some() {
            return Ok(());
        }
        let (folders, loose): (Vec<_>, Vec<_>) =
            roots.into_iter().partition(|root| root.is_dir() && self.list.is_none());
        let own_list = |folder: PathBuf| {
            (Destination::Folder(self.list_name(&file_name(&folder)), folder.clone()), vec![folder])
        };
        for (destination, roots) in
            folders.into_iter().map(own_list).chain([(Destination::Usual(self.language), loose)])
        {
            let (scanned, left_out) = self.scan(roots, &HashMap::new())?;
            if scanned.songs.is_empty() {
                found.notes.extend(left_out);
            } else {
                let additions = self.additions_to(destination, found);
                (additions.scanned, additions.remarks) = (scanned, left_out);
            }
        }
        if found.additions.is_empty() {
            let sentences = [message!("adding-no-songs")].into_iter().chain(found.notes.drain(..));
            return Err(Failure::file(Message::joined(sentences, " ")));
        }
        Ok(())
    }

    pub(crate) fn rescan_files(&self, list: ListId, found: &mut Gathered) -> Result<()> {
        let mut picked = self.store.roots(list)?;
        picked.retain(|root| root.is_picked);
        let unplugged: HashSet<PathBuf> = unplugged_roots(picked.clone()).into_iter().collect();
        let (mut unplugged, roots): (Vec<_>, Vec<_>) =
            picked.into_iter().map(|root| root.path).partition(|root| unplugged.contains(root));
        if !unplugged.is_empty() && roots.is_empty() && self.store.feeds(list)?.is_empty() {
            return Err(Failure::file(out_of_reach(&unplugged)));
        }
        // The scan itself reports those that lie in a folder which it looks at.
        unplugged.retain(|drive| roots.iter().all(|root| !drive.starts_with(root)));
        found.notes.extend((!unplugged.is_empty()).then(|| out_of_reach(&unplugged)));
        let scan = self.scan(roots, &self.store.stamps(list)?)?;
        let additions = self.additions_to(Destination::List(list), found);
        (additions.scanned, additions.remarks) = scan;
        Ok(())
    }

    /// Also gives a sentence for each reason that files were left out for.
    fn scan(&self, roots: Vec<PathBuf>, known: &HashMap<OsString, Stamp>) -> Result<(Scanned, Vec<Message>)> {
        let last_told = Mutex::new(Instant::now());
        let carry_on = |read, found| {
            // Every thread of the scan calls this. If the lock is taken, another thread is reporting.
            if let Some(mut last_told) = last_told.try_lock().filter(|told| told.elapsed() > PROGRESS_EVERY) {
                *last_told = Instant::now();
                (self.on_progress)(Progress::Files { read, found });
            }
            !self.cancel.is_cancelled()
        };
        let Scan { read, unchanged, skipped, drives } =
            files::scan(&roots, known, &carry_on).map_err(|error| match error {
                ScanError::Cancelled => Failure::Cancelled,
                other => Failure::input(other),
            })?;
        let left_out = skipped.into_iter().map(|(why, Skipped { count, first })| {
            let names = some_of(first.iter().map(|path| Message::plain(file_name(path))), count);
            message!("note-left-out", count, why, names)
        });
        Ok((Scanned { roots, drives, songs: read, unchanged }, left_out.collect()))
    }
}
