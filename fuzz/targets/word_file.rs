#![no_main]

use hunch_wordle::word_file::{names_the_words, read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match read(bytes) {
        // Alone in a file, a word such as "guess" is the header of an empty table.
        Ok(file) if matches!(file.words[..], [only] if names_the_words(&only.to_string())) => {}
        Ok(file) => assert_eq!(read(write(&file.words).as_bytes()).unwrap().words, file.words),
        Err(cause) => assert!(cause.to_string().len() < 2000),
    }
});
