//! Renders the starter pack: each score in `data/scores` becomes a recording in `data/tunes`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

/// The Debian packages that [`rebuild`] needs.
pub const PACKAGES: &[&str] = &["abcmidi", "fluidsynth", "fluid-soundfont-gm", "vorbis-tools"];

const SOUND_FONT: &str = "/usr/share/sounds/sf2/FluidR3_GM.sf2";
const SAMPLE_RATE: usize = 44_100;
const CLIP_BYTES: usize = 100_000;
/// -20 dBFS, so that a music box and a church organ come out about equally loud.
const TARGET_RMS: f32 = 0.1;
/// -3 dBFS, because decoded Vorbis overshoots the peaks it was given.
const MAX_PEAK: f32 = 0.7;
/// Anything 40 dB under the peak counts as silence at either end of a clip.
const SILENCE: f32 = 0.01;

pub fn rebuild(sh: &Shell) -> Result<()> {
    // Without it FluidSynth falls back to another font, or to silence, and still succeeds.
    ensure!(sh.path_exists(SOUND_FONT), "{SOUND_FONT} is missing: install {}", PACKAGES.join(" "));
    let scratch = tempfile::tempdir()?;
    for abc in sh.read_dir("data/scores")? {
        render(sh, &abc, scratch.path()).with_context(|| format!("cannot render {}", abc.display()))?;
    }
    Ok(())
}

fn render(sh: &Shell, abc: &Path, scratch: &Path) -> Result<()> {
    let midi = scratch.join("tune.mid");
    // abc2midi reports a bar of the wrong length on stdout and exits with success.
    let report = cmd!(sh, "abc2midi {abc} -o {midi}").ignore_status().read()?;
    let complains = report.contains("Error") || report.contains("Warning");
    ensure!(!complains && report.contains("writing MIDI file"), "abc2midi says:\n{report}");

    let sound = synthesize(sh, &midi, &scratch.join("tune.raw"))?;
    let name = abc.file_name().context("a score has no name")?;
    encode(sh, &master(&sound)?, &Path::new("data/tunes").join(name).with_extension("ogg"))
}

/// Plays a MIDI file into mono samples: at this size, stereo would cost more than it adds.
fn synthesize(sh: &Shell, midi: &Path, raw: &Path) -> Result<Vec<f32>> {
    let rate = SAMPLE_RATE.to_string();
    cmd!(sh, "fluidsynth -niq -r {rate} -T raw -O float -E little -F {raw} {SOUND_FONT} {midi}")
        .quiet()
        .run()?;
    let bytes = sh.read_binary_file(raw)?;
    let stereo: Vec<f32> = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
    Ok(stereo.as_chunks().0.iter().map(|[left, right]| left + right).collect())
}

/// Trims the silence, sets the level and fades out the last half second.
fn master(sound: &[f32]) -> Result<Vec<i16>> {
    let peak = sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let audible = |sample: &f32| sample.abs() > peak * SILENCE;
    let ends = sound.iter().position(audible).zip(sound.iter().rposition(audible));
    let (first, last) = ends.context("the tune is silent")?;
    let sound = &sound[first..=last];

    let rms = (sound.iter().map(|sample| sample * sample).sum::<f32>() / sound.len() as f32).sqrt();
    let gain = (TARGET_RMS / rms).min(MAX_PEAK / peak) * f32::from(i16::MAX);
    let fade = |at: usize| ((sound.len() - at) as f32 / (SAMPLE_RATE / 2) as f32).min(1.0);
    Ok(sound.iter().enumerate().map(|(at, sample)| (sample * gain * fade(at)).round() as i16).collect())
}

fn encode(sh: &Shell, samples: &[i16], ogg: &Path) -> Result<()> {
    let rate = SAMPLE_RATE.to_string();
    let kbps = (CLIP_BYTES * 8 / 1000 * SAMPLE_RATE / samples.len()).to_string();
    let pcm: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    // The stream's serial number is random unless given, which would change every file on every run.
    cmd!(sh, "oggenc --quiet --raw -C 1 -R {rate} --managed -b {kbps} --serial 1 -o {ogg} -")
        .stdin(pcm)
        .quiet()
        .run()?;
    Ok(())
}
