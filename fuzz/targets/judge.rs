#![no_main]

use hunch_quiz::{Judge, Song, Source, Title, Verdict, blanks};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut fields = text.split('\t');
    let [title, guess, artist] = [(); 3].map(|()| fields.next().unwrap_or_default());
    assert!(!blanks(title).chars().any(char::is_alphanumeric));
    if let Some(parsed) = Title::new(title) {
        let song = Song::new(parsed, artist, Source::Entry(None));
        // The very same text is accepted before any rule is applied, so it would test none of them.
        let retyped = format!("\u{200B}{}", song.title.as_str());
        if retyped.chars().count() <= Title::MAX_CHARS {
            assert_eq!(Judge::new(false).verdict(&song, &retyped), Verdict::Right);
        }
        assert!(Judge::new(false).verdict(&song, guess) >= Judge::new(true).verdict(&song, guess));
        assert!(!song.title.core().is_empty());
    }
});
