#![no_main]

use hunch_quiz::game::Question;
use hunch_quiz::{Judge, Song, Title, Verdict, blanks};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut fields = text.split('\t');
    let [title, guess, artist] = [(); 3].map(|()| fields.next().unwrap_or_default());
    assert!(!blanks(title).chars().any(char::is_alphanumeric));
    if let Some(parsed) = Title::new(title) {
        let song = Song::new(parsed, artist);
        // The very same text is accepted before any rule is applied, so it would test none of them.
        let retyped = format!("\u{200B}{}", song.title.as_str());
        if retyped.chars().count() <= Title::MAX_CHARS {
            assert_eq!(Judge::new(false).verdict(Question::Title, &song, &retyped), Verdict::Right);
        }
        assert!(
            Judge::new(false).verdict(Question::Title, &song, guess)
                >= Judge::new(true).verdict(Question::Title, &song, guess)
        );
        assert!(!song.title.core().is_empty());
    }
});
