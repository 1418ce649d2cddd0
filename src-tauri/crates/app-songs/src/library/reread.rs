//! Reads the files of a store that has just been migrated once more, in the background.
//!
//! Format 4 knew no file's sound, and gave one name to all the files of a row. Until they are read again, a
//! retagged file is told from a replaced one only by its length, and some play under another's names.

use hunch_app_base::Result;
use hunch_sources::files;
use hunch_store::Document;

use crate::queries::adding::scans::Scanned;
use crate::queries::{ListId, SongStore};

/// Files that are out of reach now are read by their list's next rescan.
pub fn read_files_again_if_due(store: &SongStore) {
    let store = store.clone();
    tokio::task::spawn_blocking(move || {
        let is_due: Document<bool> = Document::new(&store, "files are to be read again");
        let generation = store.generation();
        let read_all =
            || store.own_lists()?.into_iter().try_for_each(|list| read_again(&store, list, generation));
        if is_due.get() && read_all().is_ok() && store.generation() == generation {
            is_due.with(|is_due| *is_due = false);
        }
    });
}

fn read_again(store: &SongStore, list: ListId, generation: u32) -> Result<()> {
    let roots: Vec<_> =
        store.roots(list)?.into_iter().filter(|root| root.is_picked).map(|root| root.path).collect();
    let Ok(scan) = files::scan(&roots, &store.stamps(list)?, &|_, _| store.generation() == generation) else {
        return Ok(());
    };
    Ok(store.renew_known_files(list, &Scanned { roots, songs: scan.read, ..Scanned::default() })?)
}
