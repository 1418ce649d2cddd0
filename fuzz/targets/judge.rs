#![no_main]

use hunch_quiz::{Judge, Song, Source, Title, Verdict, blanks};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut fields = text.split('\t');
    let [title, guess, artist] = [(); 3].map(|()| fields.next().unwrap_or_default());
    assert!(!blanks(title).chars().any(char::is_alphanumeric));
    if let Some(parsed) = Title::new(title) {
        let song = Song::new(parsed, artist, Source::Entry(None));
        assert_eq!(Judge::new(false).verdict(&song, title), Verdict::Right);
        assert!(Judge::new(false).verdict(&song, guess) >= Judge::new(true).verdict(&song, guess));
        assert!(!song.title.core().is_empty());
    }
});
