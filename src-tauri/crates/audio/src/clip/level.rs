//! Makes every clip start at once, sound as loud as the others, and never clip.

use ebur128::{EbuR128, Mode};

use super::Frame;

const TARGET_LUFS: f64 = -18.0;
/// −3 dBFS, which leaves room for peaks between samples.
const CEILING: f32 = 0.707;

/// Drops the start, up to the first 10 ms that come within 20 dB of the clip's mean power.
pub fn trim_start(frames: &mut Vec<Frame>, rate: u32) {
    let power = |frames: &[Frame]| {
        frames.as_flattened().iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>()
            / frames.len() as f64
    };
    let (window, audible) = (rate as usize / 100, power(frames) / 100.0);
    let quiet = frames.chunks(window).take_while(|window| power(window) < audible).count();
    frames.drain(..(quiet.saturating_sub(1) * window).min(frames.len()));
}

pub fn fade(frames: &mut [Frame], rate: u32) {
    let ramp = |frames: &mut dyn Iterator<Item = &mut Frame>, length: usize| {
        for (frame, step) in frames.zip(0..length) {
            *frame = frame.map(|sample| sample * step as f32 / length as f32);
        }
    };
    let fade_out = (rate as usize).min(frames.len() / 8);
    ramp(&mut frames.iter_mut(), rate as usize / 40);
    ramp(&mut frames.iter_mut().rev(), fade_out);
}

/// Brings the clip to the target loudness (EBU R128). `None` if there is no loudness to measure.
pub fn level(frames: &mut [Frame], rate: u32) -> Option<()> {
    // Limiting the peaks takes some loudness away again, so a spiky clip needs a few goes,
    // and the later ones aim high.
    for attempt in 0..8 {
        let mut meter = EbuR128::new(2, rate, Mode::I).ok()?;
        meter.add_frames_f32(frames.as_flattened()).ok()?;
        let shortfall = Some(TARGET_LUFS - meter.loudness_global().ok()?).filter(|db| db.is_finite())?;
        if attempt > 0 && shortfall.abs() < 0.2 {
            break;
        }
        let push = if attempt > 1 && shortfall > 0.0 { 1.8 } else { 1.0 };
        let gain = 10_f32.powf(push * shortfall as f32 / 20.0);
        frames.as_flattened_mut().iter_mut().for_each(|sample| *sample *= gain);
        if frames.as_flattened().iter().all(|sample| sample.abs() <= CEILING) {
            break;
        }
        limit(frames, rate);
    }
    Some(())
}

/// Dips the gain around each peak, over 3 ms before and 30 ms after, so that none passes the ceiling.
fn limit(frames: &mut [Frame], rate: u32) {
    let mut gains: Vec<f32> =
        frames.iter().map(|[left, right]| (CEILING / left.abs().max(right.abs())).min(1.0)).collect();
    let ease = |gains: &mut dyn Iterator<Item = &mut f32>, seconds: f32| {
        let step = 1.0 / (seconds * rate as f32);
        gains.fold(1.0_f32, |previous, gain| {
            *gain = gain.min(previous + (1.0 - previous) * step);
            *gain
        })
    };
    ease(&mut gains.iter_mut().rev(), 0.003);
    ease(&mut gains.iter_mut(), 0.03);
    for (frame, gain) in frames.iter_mut().zip(gains) {
        *frame = frame.map(|sample| sample * gain);
    }
}
