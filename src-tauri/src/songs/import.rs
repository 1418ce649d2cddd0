//! Adds songs to a list, from each kind of place. An import is all or nothing.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hunch_music::files::{self, Scan};
use hunch_music::itunes::GENRES;
use hunch_music::playlist::Playlist;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::task::block_in_place;
use ts_rs::TS;

use crate::app::{App, Run};
use crate::error::{Failure, Result};
use crate::host::{Pick, Update};
use crate::store::{Additions, ListId};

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
    let mut import = Import { app, run: &run, list, additions: Additions::default(), notes: Vec::new() };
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
        Origin::Rescan => import.scan(&app.store.roots(list.ok_or(Failure::OutOfTurn)?)?)?,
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
    list: Option<ListId>,
    additions: Additions,
    notes: Vec<String>,
}

impl Import<'_> {
    fn read(&mut self, paths: Vec<PathBuf>) -> Result<()> {
        let several = paths.len() > 1;
        let mut roots = Vec::new();
        for path in paths {
            if !path.is_file() || files::is_audio(&path) {
                roots.push(path);
                continue;
            }
            match block_in_place(|| Playlist::open(&path)) {
                Ok(playlist) => self.take(playlist, &file_name(&path)),
                // An album's files come with its cover and notes, which the scan counts as skipped.
                Err(error) if several && error.is_no_playlist() => roots.push(path),
                Err(error) => return Err(Failure::in_file(&path, error)),
            }
        }
        self.scan(&roots)?;
        self.additions.roots = roots;
        Ok(())
    }

    fn take(&mut self, mut playlist: Playlist, name: &str) {
        playlist.split_titles();
        if let Some(lines) = some_of(playlist.unread_lines.iter().map(usize::to_string)) {
            self.notes.push(format!("No song on these lines of {name}: {lines}."));
        }
        self.additions.songs.extend(playlist.songs);
    }

    fn scan(&mut self, roots: &[PathBuf]) -> Result<()> {
        if roots.is_empty() {
            return Ok(());
        }
        let known = self.list.map_or(Ok(HashMap::new()), |list| self.app.store.stamps(list))?;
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
            match block_in_place(|| files::scan(roots, &known, &carry_on)) {
                Err(files::ScanError::Cancelled) => return Err(Failure::Cancelled),
                scanned => scanned?,
            };
        for (why, paths) in skipped {
            let names = some_of(paths.iter().map(|path| file_name(path))).unwrap_or_default();
            self.notes.push(format!("Skipped {}, {why}: {names}.", paths.len()));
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

/// The first few, and how many more there are.
fn some_of(items: impl ExactSizeIterator<Item = String>) -> Option<String> {
    const SHOWN: usize = 3;
    let count = items.len();
    let more = if count > SHOWN { format!(" and {} more", count - SHOWN) } else { String::new() };
    (count > 0).then(|| items.take(SHOWN).collect::<Vec<_>>().join(", ") + &more)
}
