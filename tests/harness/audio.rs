//! Songs for tests. Each is a tone of its own pitch, so a recording shows which one played.

use std::path::Path;
use std::process::Command;

use hunch_audio::Clip;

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

/// Four minutes, of which the first is at 220 Hz and the rest at 660. The noise keeps it from packing small.
pub const TRACK: &str = "aevalsrc='0.5*sin(2*PI*if(lt(t,60),220,660)*t)+0.01*random(0)':d=240:s=22050";

/// The pitch of a clip's second second, to the nearest 20 Hz.
pub fn pitch_of(clip: &Clip) -> u32 {
    let second: Vec<i16> = clip.frames()[clip.rate() as usize..].iter().map(|frame| frame[0]).collect();
    (pitch(&second[..clip.rate() as usize], clip.rate()).unwrap() + 10) / 20 * 20
}
