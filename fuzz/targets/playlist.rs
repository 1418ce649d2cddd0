#![no_main]

use hunch_sources::Recording;
use hunch_sources::playlist::{Playlist, to_csv};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let names = |playlist: Playlist| {
        Vec::from_iter(playlist.songs.into_iter().map(|listed| {
            let (span, song) = (listed.recording.as_ref().and_then(Recording::span), listed.song);
            (song.title, song.artist, song.year, song.album, song.genres, song.artists, span)
        }))
    };
    if let Ok(mut playlist) = Playlist::read(bytes, None, &Default::default()) {
        assert!(playlist.parts.iter().all(|part| playlist.only(part).songs.len() == part.size()));
        playlist.split_titles();
        let exported = to_csv(&playlist.songs);
        assert_eq!(names(Playlist::read(&exported, None, &Default::default()).unwrap()), names(playlist));
    }
});
