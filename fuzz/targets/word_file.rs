#![no_main]

use hunch_wordle::word_file::{read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match read(bytes) {
        Ok(file) => assert_eq!(read(write(&file.words).as_bytes()).unwrap().words, file.words),
        Err(cause) => assert!(cause.to_string().len() < 2000),
    }
});
