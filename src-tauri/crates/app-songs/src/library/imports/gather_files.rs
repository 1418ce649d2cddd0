//! Gathers songs from this device: folders, audio files, playlists and pasted text.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hunch_app_base::{Failure, Result};
use hunch_sources::MAX_SONGS;
use hunch_sources::files::{self, Scan, ScanError, Skipped, Stamp};
use hunch_sources::playlist::Playlist;
use hunch_system::files::file_name;
use parking_lot::Mutex;
use thousands::Separable;

use crate::library::imports::gather::{FoundSongs, Gatherer, list_name};
use crate::library::imports::request::{Offer, Progress, some_of};
use crate::queries::adding::LIST_FULL;
use crate::queries::adding::scans::Scanned;
use crate::queries::lists::list_rows::{Destination, ListId};
use crate::supply::providers::drives::{unplugged_link, unplugged_roots};

/// The page is told of a scan's progress no more often than this.
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

impl Gatherer<'_> {
    pub(crate) fn read_text(&self, text: &str, found: &mut FoundSongs) -> Result<()> {
        let playlist = Playlist::read(text.as_bytes(), None)
            .map_err(|error| Failure::input(format!("that text could not be used: {error}")))?;
        self.take_playlists(playlist, None, found)
    }

    pub(crate) fn read_paths(&self, paths: &[PathBuf], found: &mut FoundSongs) -> Result<()> {
        let (mut roots, others): (Vec<_>, Vec<_>) =
            paths.iter().cloned().partition(|path| !path.is_file() || files::is_audio(path));
        let has_audio = !roots.is_empty();
        for path in others {
            self.check_cancelled()?;
            let is_a_sheet = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("cue"));
            match Playlist::open(&path) {
                // An album's files come with its cue sheet, its cover and its booklet, which are the scan's.
                outcome if has_audio && (is_a_sheet || outcome.is_err()) => roots.push(path),
                outcome => self.take_playlists(
                    outcome.map_err(|error| Failure::in_file(&path, error))?,
                    Some(&path),
                    found,
                )?,
            }
        }
        // Scanning can wait until the player has chosen among the playlists.
        if !found.offers.is_empty() {
            return Ok(());
        }
        let (folders, loose): (Vec<_>, Vec<_>) =
            roots.into_iter().partition(|root| root.is_dir() && self.list.is_none());
        let own_list = |folder: PathBuf| {
            (Destination::Folder(list_name(&file_name(&folder)), folder.clone()), vec![folder])
        };
        for (destination, roots) in folders.into_iter().map(own_list).chain([(Destination::Usual, loose)]) {
            let scanned = self.scan(roots, &HashMap::new(), found)?;
            if !scanned.songs.is_empty() {
                self.additions_to(destination, found).scanned = scanned;
            }
        }
        if found.additions.is_empty() {
            let notes = found.notes.join(" ");
            return Err(Failure::file(
                format!("there are no songs there that Hunch can play. {notes}").trim(),
            ));
        }
        Ok(())
    }

    pub(crate) fn rescan_files(&self, list: ListId, found: &mut FoundSongs) -> Result<()> {
        let mut unplugged = BTreeSet::from_iter(unplugged_roots(self.store, list)?);
        let mut roots = self.store.roots(list)?;
        roots.retain(|root| !unplugged.contains(root));
        if !unplugged.is_empty() && roots.is_empty() && self.store.feeds(list)?.is_empty() {
            return Err(Failure::file(out_of_reach(&unplugged)));
        }
        let known = self.store.stamps(list)?;
        let mut scanned = self.scan(roots, &known, found)?;
        for (file, link) in behind_unplugged_links(&known, &scanned) {
            scanned.unchanged.push(file.into());
            unplugged.insert(link.into());
        }
        if !unplugged.is_empty() {
            found.notes.insert(0, out_of_reach(&unplugged));
        }
        self.additions_to(Destination::List(list), found).scanned = scanned;
        Ok(())
    }

    /// `file` is `None` for pasted text.
    fn take_playlists(&self, whole: Playlist, file: Option<&Path>, found: &mut FoundSongs) -> Result<()> {
        if whole.parts.is_empty() {
            return self.take_playlist(whole, file, found);
        }
        let source = file.unwrap_or(Path::new("")).display();
        for (at, part) in whole.parts.iter().enumerate() {
            let offer =
                Offer { key: format!("{source}/{at}"), name: part.name().into(), size: Some(part.size()) };
            if self.is_taken(offer, found) {
                self.take_playlist(whole.only(part), file, found)?;
            }
        }
        Ok(())
    }

    fn take_playlist(
        &self,
        mut playlist: Playlist,
        file: Option<&Path>,
        found: &mut FoundSongs,
    ) -> Result<()> {
        let source = file.map_or("the text".into(), file_name);
        playlist.split_titles();
        if !playlist.unread_lines.is_empty() {
            let count = playlist.unread_lines.len();
            let numbers = some_of(playlist.unread_lines.iter().map(usize::to_string), count);
            let lines = if count == 1 { "line" } else { "lines" };
            found.notes.push(format!("In {source}, there is no song on {lines} {numbers}."));
        }
        let count = playlist.songs.iter().filter(|listed| listed.is_only_a_title()).count();
        if count > 0 {
            let count = count.separate_with_commas();
            found
                .notes
                .push(format!("Songs that name no artist cannot be looked up, and {source} has {count}."));
        }
        let name = playlist.name.or_else(|| Some(file?.file_stem()?.to_string_lossy().into()));
        let destination = name.map_or(Destination::Usual, |name| Destination::Playlist(list_name(&name)));
        let songs = &mut self.additions_to(destination, found).songs;
        songs.extend(playlist.songs);
        if songs.len() > MAX_SONGS { Err(LIST_FULL.into()) } else { Ok(()) }
    }

    fn scan(
        &self,
        roots: Vec<PathBuf>,
        known: &HashMap<OsString, Stamp>,
        found: &mut FoundSongs,
    ) -> Result<Scanned> {
        let last_told = Mutex::new(Instant::now());
        let carry_on = |read, found| {
            // Every thread of the scan calls this. One that finds the lock taken leaves the telling to the other.
            if let Some(mut last_told) = last_told.try_lock().filter(|told| told.elapsed() > PROGRESS_EVERY) {
                *last_told = Instant::now();
                (self.on_progress)(Progress::Files { read, found });
            }
            !self.cancel.is_cancelled()
        };
        let Scan { read, unchanged, skipped } =
            files::scan(&roots, known, &carry_on).map_err(|error| match error {
                ScanError::Cancelled => Failure::Cancelled,
                other => Failure::input(other),
            })?;
        for (why, Skipped { count, first, .. }) in skipped {
            let names = some_of(first.iter().map(|path| file_name(path)), count);
            found.notes.push(format!("Left out {} ({why}): {names}.", count.separate_with_commas()));
        }
        Ok(Scanned { roots, songs: read, unchanged })
    }
}

/// The known files that a scan has missed because a link leads to an unplugged drive, each with that link.
fn behind_unplugged_links<'a>(
    known: &'a HashMap<OsString, Stamp>,
    scanned: &Scanned,
) -> Vec<(&'a Path, &'a Path)> {
    let found: HashSet<&OsStr> = scanned.unchanged.iter().map(|path| path.as_os_str()).collect();
    let missed = known.keys().filter(|path| !found.contains(path.as_os_str())).map(Path::new);
    missed.filter_map(|file| Some((file, unplugged_link(file)?))).collect()
}

fn out_of_reach(folders: &BTreeSet<PathBuf>) -> String {
    let names = some_of(folders.iter().map(|folder| format!("“{}”", file_name(folder))), folders.len());
    format!("{names} cannot be reached. A drive is not plugged in, or a folder has moved. Nothing is lost.")
}
