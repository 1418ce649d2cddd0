//! Turns a song of a list into sound, from wherever it can be had.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use hunch_music::clip::Clip;
use hunch_music::itunes::ItunesError;
use hunch_music::{Cover, files, starter};
use hunch_quiz::{Song, SongKey, Source, StoreTrack};
use tokio::task::block_in_place;

use crate::app::App;
use crate::store::SongId;

/// A round does not wait longer than this for a cover.
const COVER_PATIENCE: Duration = Duration::from_secs(3);

pub struct Loaded {
    pub id: SongId,
    /// Of the song as its list has it.
    pub key: SongKey,
    /// With the source that it is played from.
    pub song: Song,
    pub clip: Arc<Clip>,
    pub cover: Option<Cover>,
}

pub enum Unplayable {
    /// Its file or its preview is gone, or its file is damaged.
    NotFound,
    /// The store was asked, and has nothing that plays.
    Dead,
    /// Through no fault of the song's.
    Unreachable(ItunesError),
    /// It needs iTunes, which this game has given up on.
    NotTried,
}

impl From<ItunesError> for Unplayable {
    fn from(error: ItunesError) -> Self {
        Self::Unreachable(error)
    }
}

type Sounding = (Source, Clip, Option<Cover>);

pub async fn load(app: &App, id: SongId, mut song: Song, online: bool) -> Result<Loaded, Unplayable> {
    let key = song.key();
    let (source, clip, cover) = match &song.source {
        Source::Starter(name) => {
            let clip = starter::audio(name).and_then(|audio| block_in_place(|| Clip::from_bytes(audio)).ok());
            (song.source.clone(), clip.ok_or(Unplayable::NotFound)?, None)
        }
        Source::File(path) => from_file(path).ok_or(Unplayable::NotFound)?,
        Source::Store(_) if !online => return Err(Unplayable::NotTried),
        Source::Store(track) => from_store(app, id, track).await?,
        Source::Entry(path) => {
            let scanned = app.store.files_named_like(&song).unwrap_or_default();
            let scanned =
                scanned.iter().filter(|file| song.agrees_with(file)).filter_map(|file| match &file.source {
                    Source::File(path) => Some(path),
                    _ => None,
                });
            match path.iter().chain(scanned).find_map(|path| from_file(path)) {
                Some(sounding) => sounding,
                None if song.artist.is_empty() => return Err(Unplayable::NotFound),
                None if !online => return Err(Unplayable::NotTried),
                None => {
                    let found = app.itunes.find(&song, &app.settings().storefront).await?;
                    from_store(app, id, &track_of(found).ok_or(Unplayable::Dead)?).await?
                }
            }
        }
    };
    song.source = source;
    Ok(Loaded { id, key, song, clip: Arc::new(clip), cover })
}

fn from_file(path: &Path) -> Option<Sounding> {
    block_in_place(|| Some((Source::File(path.into()), Clip::from_file(path).ok()?, files::cover(path))))
}

async fn from_store(app: &App, id: SongId, track: &StoreTrack) -> Result<Sounding, Unplayable> {
    match from_preview(app, track).await {
        // Previews' addresses die, while their tracks live on.
        Err(Unplayable::NotFound) if track.id != 0 => {
            let storefront = app.settings().storefront;
            let track = track_of(app.itunes.look_up(track.id, &storefront).await?).ok_or(Unplayable::Dead)?;
            let _ = app.store.set_preview(id, &track);
            from_preview(app, &track)
                .await
                .map_err(|fault| if let Unplayable::NotFound = fault { Unplayable::Dead } else { fault })
        }
        other => other,
    }
}

async fn from_preview(app: &App, track: &StoreTrack) -> Result<Sounding, Unplayable> {
    let cover = async {
        tokio::time::timeout(COVER_PATIENCE, app.itunes.download(track.artwork.as_ref()?)).await.ok()?.ok()
    };
    let (audio, cover) =
        tokio::join!(app.itunes.download(track.preview.as_ref().ok_or(Unplayable::NotFound)?), cover);
    let audio = audio.map_err(|error| match error {
        error if error.may_pass() => Unplayable::Unreachable(error),
        ItunesError::Status(400..500) => Unplayable::NotFound,
        _ => Unplayable::Dead,
    })?;
    block_in_place(|| {
        let clip = Clip::from_bytes(audio).map_err(|_| Unplayable::Dead)?;
        Ok((Source::Store(track.clone()), clip, cover.and_then(|cover| Cover::new(&cover))))
    })
}

fn track_of(found: Option<Song>) -> Option<StoreTrack> {
    if let Source::Store(track) = found?.source { Some(track) } else { None }
}
