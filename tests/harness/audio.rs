//! Songs for tests. Each is a tone of its own pitch, so a recording shows which one played.

use std::path::Path;
use std::process::Command;

/// Writes what an ffmpeg `source` filter makes, in the format that `options` and the name give.
pub fn encode(path: &Path, source: &str, options: &[&str]) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    let status = Command::new("ffmpeg")
        .args(["-v", "error", "-y", "-f", "lavfi", "-i", source])
        .args(options)
        .arg(path)
        .status();
    assert!(status.unwrap().success(), "ffmpeg could not write {path:?}");
}

pub fn tagged_tone(path: &Path, pitch: u32, artist: &str, title: &str) {
    encode(
        path,
        &format!("sine=f={pitch}:d=20:r=22050"),
        &["-metadata", &format!("artist={artist}"), "-metadata", &format!("title={title}")],
    );
}

/// The bytes of a file of this name.
pub fn encoded(name: &str, source: &str, options: &[&str]) -> Vec<u8> {
    let dir = tempfile::tempdir().unwrap();
    encode(&dir.path().join(name), source, options);
    std::fs::read(dir.path().join(name)).unwrap()
}

/// The pitch of a tone, from how often it crosses zero. `None` for silence.
pub fn pitch(samples: &[i16], rate: u32) -> Option<u32> {
    let crossings = samples.windows(2).filter(|pair| (pair[0] < 0) != (pair[1] < 0)).count();
    samples
        .iter()
        .any(|sample| sample.unsigned_abs() > 100)
        .then(|| (crossings * rate as usize / 2 / samples.len()) as u32)
}
