//! Keeps the starter pack's list in step with the tunes that this version comes with.

use rusqlite::Connection;

use super::error::Result;
use super::identity::{self, Identity};
use super::list_rows::{STARTER, recount};
use super::list_writer::ListWriter;
use super::recording::ListedSong;
use super::song_rows::{self, COLUMNS};

/// A tune is known by its recording, so it keeps its identity when its title is corrected.
/// Nothing is written if nothing has changed.
pub fn fill(db: &mut Connection, tunes: &[ListedSong]) -> Result<()> {
    let transaction = db.transaction()?;
    replace_tunes(&transaction, tunes)?;
    Ok(transaction.commit()?)
}

fn replace_tunes(db: &Connection, tunes: &[ListedSong]) -> Result<()> {
    let sql = format!("SELECT {COLUMNS}, identity FROM songs WHERE list = ?");
    let mut stored = db
        .prepare(&sql)?
        .query_map([STARTER], |row| Ok((song_rows::read(row)?, Identity(row.get("identity")?))))?
        .collect::<rusqlite::Result<Vec<_>>>()?;
    let mut new_tunes = Vec::new();
    for tune in tunes {
        let Some(at) = stored.iter().position(|((_, kept), _)| kept.recordings == tune.recordings) else {
            new_tunes.push(tune);
            continue;
        };
        let ((id, kept), identity) = stored.swap_remove(at);
        if (&kept.song.title, &kept.song.artist) != (&tune.song.title, &tune.song.artist) {
            song_rows::update(db, id, tune)?;
            identity::lead(db, tune.match_key(), identity)?;
        }
    }
    for ((withdrawn, _), _) in stored {
        db.execute("DELETE FROM songs WHERE id = ?", [withdrawn])?;
    }
    let mut writer = ListWriter::new(db, STARTER, false)?;
    for tune in new_tunes {
        writer.add(tune, tune.match_key())?;
    }
    recount(db, STARTER).map(drop)
}
