//! Adds songs to a list, from each kind of place. An import is all or nothing.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hunch_music::files::{self, Scan, Skipped, Stamp};
use hunch_music::itunes::GENRES;
use hunch_music::playlist::Playlist;
use hunch_quiz::{Song, Source};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::task::block_in_place;
use ts_rs::TS;

use crate::app::App;
use crate::error::{Failure, Result};
use crate::host::{Pick, Update};
use crate::job::Run;
use crate::store::{Additions, ListId, StoreError};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Origin {
    Search {
        term: String,
        by_artist: bool,
    },
    Chart {
        genre: u32,
    },
    /// Audio files and playlists, which the user is asked to pick.
    Files,
    Folder,
    Dropped,
    Pasted {
        text: String,
    },
    Rescan,
}

#[derive(Serialize, TS)]
pub struct Imported {
    pub list: ListId,
    pub added: u32,
    pub total: u32,
    /// What was left out, and why.
    pub notes: Vec<String>,
}

pub async fn import(app: &App, list: Option<ListId>, origin: Origin) -> Result<Imported> {
    let run = app.import.start_alone()?;
    let storefront = app.settings().storefront;
    let mut import = Import { app, run: &run, additions: Additions::default(), notes: Vec::new() };
    match origin {
        Origin::Search { term, .. } if term.trim().is_empty() => {
            return Err(Failure::new("type an artist, a film or a song first"));
        }
        Origin::Search { term, .. } if term.chars().count() > 200 => {
            return Err(Failure::new("a search can be 200 characters at most"));
        }
        Origin::Search { term, by_artist } => {
            import.additions.songs =
                run.until_cancelled(app.itunes.search(term.trim(), by_artist, &storefront)).await??
        }
        Origin::Chart { genre } => {
            let genre = GENRES
                .into_iter()
                .find(|known| known.0 == genre)
                .ok_or_else(|| Failure::new("there is no such chart"))?;
            import.additions.songs = run.until_cancelled(app.itunes.chart(genre, &storefront)).await??;
        }
        Origin::Files => import.read(app.pick(Pick::Music)?)?,
        Origin::Folder => import.read(app.pick(Pick::Folder)?)?,
        Origin::Dropped => import.read(
            Some(std::mem::take(&mut *app.dropped.lock()))
                .filter(|paths| !paths.is_empty())
                .ok_or(Failure::OutOfTurn)?,
        )?,
        Origin::Pasted { text } => {
            let playlist = block_in_place(|| Playlist::read(text.as_bytes(), None));
            import.take(
                playlist.map_err(|error| Failure::new(format!("that text could not be used: {error}")))?,
                "the text",
            );
        }
        Origin::Rescan => {
            let list = list.ok_or(Failure::OutOfTurn)?;
            import.additions.is_rescan = true;
            import.scan(&app.store.roots(list)?, &app.store.stamps(list)?)?;
        }
    }
    if run.is_cancelled() {
        return Err(Failure::Cancelled);
    }
    let (list, added, total) = app.store.add_songs(list, &import.additions)?;
    Ok(Imported { list, added, total, notes: import.notes })
}

struct Import<'a> {
    app: &'a App,
    run: &'a Run,
    additions: Additions,
    notes: Vec<String>,
}

impl Import<'_> {
    fn read(&mut self, paths: Vec<PathBuf>) -> Result<()> {
        let (mut roots, others): (Vec<_>, Vec<_>) =
            paths.into_iter().partition(|path| !path.is_file() || files::is_audio(path));
        let has_audio = !roots.is_empty();
        for path in others {
            if self.run.is_cancelled() {
                return Err(Failure::Cancelled);
            } else if self.additions.songs.len() > hunch_music::MAX_SONGS {
                return Err(StoreError::ListFull.into());
            }
            match block_in_place(|| Playlist::open(&path)) {
                // An album's files come with its cover, booklet and cue sheet, which count as skipped.
                Err(_) if has_audio => roots.push(path),
                Ok(playlist) => self.take(playlist, &file_name(&path)),
                Err(error) => return Err(Failure::in_file(&path, error)),
            }
        }
        self.scan(&roots, &HashMap::new())?;
        self.additions.roots = roots;
        Ok(())
    }

    fn take(&mut self, mut playlist: Playlist, name: &str) {
        playlist.split_titles();
        if !playlist.unread_lines.is_empty() {
            let lines =
                some_of(playlist.unread_lines.iter().map(usize::to_string), playlist.unread_lines.len());
            self.notes.push(format!("No song on these lines of {name}: {lines}."));
        }
        let is_adrift = |song: &&Song| song.artist.is_empty() && song.source == Source::Entry(None);
        match playlist.songs.iter().filter(is_adrift).count() {
            0 => {}
            count => self
                .notes
                .push(format!("Entries of {name} with no artist, which cannot be looked up: {count}.")),
        }
        self.additions.songs.extend(playlist.songs);
    }

    fn scan(&mut self, roots: &[PathBuf], known: &HashMap<OsString, Stamp>) -> Result<()> {
        if roots.is_empty() {
            return Ok(());
        }
        let shown = Mutex::new(Instant::now());
        let carry_on = |done: usize, found: usize| {
            if done.max(found * usize::from(done == 0)).is_multiple_of(16)
                && let Some(mut shown) =
                    shown.try_lock().filter(|shown| shown.elapsed() > Duration::from_millis(100))
            {
                *shown = Instant::now();
                self.app.host.send(Update::Scan(done, found));
            }
            !self.run.is_cancelled()
        };
        let Scan { read, unchanged, skipped, .. } =
            match block_in_place(|| files::scan(roots, known, &carry_on)) {
                Err(files::ScanError::Cancelled) => return Err(Failure::Cancelled),
                scanned => scanned?,
            };
        for (why, Skipped { count, first, .. }) in skipped {
            let names = some_of(first.iter().map(|path| file_name(path)), count);
            self.notes.push(format!("Skipped {count}, {why}: {names}."));
        }
        if read.is_empty() && unchanged == 0 && self.additions.songs.is_empty() {
            return Err(Failure::new(
                format!("there are no songs there that Hunch can play. {}", self.notes.join(" ")).trim(),
            ));
        }
        self.additions.files = read;
        Ok(())
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The first few of `count` items, and how many more there are.
fn some_of(items: impl Iterator<Item = String>, count: usize) -> String {
    const SHOWN: usize = 3;
    let more = if count > SHOWN { format!(" and {} more", count - SHOWN) } else { String::new() };
    items.take(SHOWN).collect::<Vec<_>>().join(", ") + &more
}
