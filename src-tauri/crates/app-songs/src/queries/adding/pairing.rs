//! Tells which known file each scanned song is. A file is recognised by the fingerprint of its sound, so it
//! stays the same file when it is retagged, renamed or moved. Other sound at the same path is a new file.

use std::collections::HashMap;
use std::hash::Hash;
use std::path::Path;

use hunch_sources::files::ScannedSong;

use crate::queries::adding::file_rows::{StoredFile, start_of};
use crate::queries::songs::identity::Identity;

/// For each scanned song, the known file that it is.
pub type Pairs<'a> = Vec<Option<&'a StoredFile>>;

/// Fills the gaps of `pairs` from `known`. No file is given twice.
pub fn pair_up<'a>(songs: &'a [ScannedSong], known: Vec<&'a StoredFile>, pairs: &mut Pairs<'a>) {
    let mut pairing = Pairing { songs, free: known, pairs };
    let (place, stored_place) = (|song: &'a ScannedSong| &*song.path, |file: &'a StoredFile| &*file.path);
    let (name, stored_name) =
        (|song: &'a ScannedSong| song.path.file_name(), |file: &'a StoredFile| file.path.file_name());

    pairing.by_sound(place, stored_place);
    pairing.by_other_signs(|song| (place(song), song.stamp), |file| (stored_place(file), file.stamp));
    pairing.keep_only_those_that_have_left();
    // Several files may have one sound, so the likeliest are paired first.
    pairing.by_sound(Identity::of_new_file, |file| file.identity);
    pairing.by_sound(name, stored_name);
    pairing.by_sound(|_| (), |_| ());
    // Files that were written together can have one stamp.
    pairing.by_other_signs(|song| (name(song), song.stamp), |file| (stored_name(file), file.stamp));
    pairing.by_other_signs(|song| song.stamp, |file| file.stamp);
    pairing
        .by_other_signs(|song| (place(song), song.song.seconds), |file| (stored_place(file), file.seconds));
    pairing.by_other_signs(|song| (place(song), None), |file| (stored_place(file), file.seconds));
    pairing.by_other_signs(|song| (name(song), song.song.seconds), |file| (stored_name(file), file.seconds));
}

struct Pairing<'a, 'p> {
    songs: &'a [ScannedSong],
    /// The known files that no song has taken yet.
    free: Vec<&'a StoredFile>,
    pairs: &'p mut Pairs<'a>,
}

impl<'a> Pairing<'a, '_> {
    /// Pairs those that have the same sound and the same key.
    fn by_sound<K: Hash + Eq>(
        &mut self,
        of_song: impl Fn(&'a ScannedSong) -> K,
        of_file: impl Fn(&'a StoredFile) -> K,
    ) {
        self.by(|song| (song.fingerprint, of_song(song)), |file| Some((file.sound?, of_file(file))));
    }

    /// Pairs the files whose sound is not known with songs of the same key.
    fn by_other_signs<K: Hash + Eq>(
        &mut self,
        of_song: impl Fn(&'a ScannedSong) -> K,
        of_file: impl Fn(&'a StoredFile) -> K,
    ) {
        self.by(of_song, |file| file.sound.is_none().then(|| of_file(file)));
    }

    fn by<K: Hash + Eq>(
        &mut self,
        of_song: impl Fn(&'a ScannedSong) -> K,
        of_file: impl Fn(&'a StoredFile) -> Option<K>,
    ) {
        let mut waiting: HashMap<(u32, K), Vec<usize>> = HashMap::new();
        for (at, &file) in self.free.iter().enumerate().rev() {
            if let Some(key) = of_file(file) {
                waiting.entry((file.start, key)).or_default().push(at);
            }
        }
        if waiting.is_empty() {
            return;
        }
        let mut free: Vec<Option<&StoredFile>> = self.free.drain(..).map(Some).collect();
        for (song, pair) in self.songs.iter().zip(self.pairs.iter_mut()).filter(|(_, pair)| pair.is_none()) {
            let at = waiting.get_mut(&(start_of(song), of_song(song))).and_then(Vec::pop);
            *pair = at.and_then(|at| free[at].take());
        }
        self.free = free.into_iter().flatten().collect();
    }

    /// A file that is still in its place has been copied, and not moved.
    fn keep_only_those_that_have_left(&mut self) {
        if self.pairs.iter().all(Option::is_some) {
            return self.free.clear();
        }
        let now_at: HashMap<(&Path, u32), &ScannedSong> =
            self.songs.iter().map(|song| ((&*song.path, start_of(song)), song)).collect();
        self.free.retain(|file| match now_at.get(&(&*file.path, file.start)) {
            Some(song) => file.sound.map_or(file.stamp != song.stamp, |sound| sound != song.fingerprint),
            None => file.is_gone || !file.path.exists(),
        });
    }
}
