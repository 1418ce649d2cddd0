#![no_main]

use hunch_music::playlist::{Playlist, to_csv};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let names =
        |playlist: Playlist| Vec::from_iter(playlist.songs.into_iter().map(|song| (song.title, song.artist)));
    if let Ok(mut playlist) = Playlist::read(bytes, None) {
        playlist.split_titles();
        let exported = to_csv(&playlist.songs);
        assert_eq!(names(Playlist::read(&exported, None).unwrap()), names(playlist));
    }
});
