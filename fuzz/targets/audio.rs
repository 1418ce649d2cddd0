#![no_main]

use std::collections::HashMap;

use hunch_audio::Clip;
use hunch_sources::files;

// libFuzzer's panic hook aborts even on the decoders' panics, which the app contains. Without the
// hook, only a panic that escapes counts.
libfuzzer_sys::fuzz_target!(init: std::panic::set_hook(Box::new(|_| {})), |bytes: &[u8]| {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    files::scan(&[file.path().into()], &HashMap::new(), &|_, _| true).unwrap();
    Clip::from_span(file.path(), 100..400).ok();
    files::cover(file.path());
    if let Ok(clip) = Clip::from_file(file.path()) {
        assert!(clip.duration().as_secs() <= 30);
        assert!(clip.frames().as_flattened().iter().all(|sample| sample.unsigned_abs() < 29_000));
    }
});
