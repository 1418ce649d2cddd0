//! A song's cover, shrunk for the reveal and for a card, and blurred for a hint.

use std::io::Cursor;
use std::time::Duration;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageReader, Limits, RgbImage};

/// A round does not wait longer than this for a cover to download.
pub(crate) const COVER_PATIENCE: Duration = Duration::from_secs(3);

/// The pictures are JPEGs made here, so nothing else that the original held comes along.
#[derive(Clone, Debug)]
pub struct Cover {
    pub sharp: Vec<u8>,
    pub small: Vec<u8>,
    pub blurred: Vec<u8>,
    /// The hue that it has most of, in degrees. `None` if it is black and white.
    pub hue: Option<u16>,
}

impl Cover {
    /// `None` unless the bytes are a JPEG or PNG of a sane size.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let mut limits = Limits::default();
        limits.max_alloc = Some(64 << 20);
        let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
        reader.limits(limits);
        let sharp = hunch_system::catch_panic(|| reader.decode())?.ok()?.thumbnail(400, 400).into_rgb8();
        // Covers often show the title. Shrinking to eight pixels across keeps the colours and makes any text
        // unreadable.
        let blurred = imageops::resize(&imageops::thumbnail(&sharp, 8, 8), 96, 96, FilterType::Gaussian);
        let small = jpeg(&imageops::thumbnail(&sharp, 96, 96))?;
        Some(Self { sharp: jpeg(&sharp)?, small, blurred: jpeg(&blurred)?, hue: main_hue(&sharp) })
    }
}

/// The colour wheel is cut into parts, and each pixel adds its colourfulness to its part. The largest total
/// wins.
fn main_hue(picture: &RgbImage) -> Option<u16> {
    const PARTS: usize = 18;
    /// A picture whose winning part has less colour than this, for each of its pixels, has no hue.
    const LEAST_COLOUR: f32 = 2.0;
    let mut votes = [0.0; PARTS];
    for pixel in picture.pixels() {
        let [red, green, blue] = pixel.0.map(f32::from);
        let (across, up) = (2.0 * red - green - blue, 3_f32.sqrt() * (green - blue));
        let turn = (up.atan2(across) / std::f32::consts::TAU).rem_euclid(1.0);
        votes[(turn * PARTS as f32).round() as usize % PARTS] += across.hypot(up) / 2.0;
    }
    let (part, most) = votes.into_iter().enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
    (most > LEAST_COLOUR * picture.pixels().len() as f32).then_some((part * 360 / PARTS) as u16)
}

fn jpeg(picture: &RgbImage) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 85).encode_image(picture).ok()?;
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hint_keeps_no_detail() {
        let stripes = RgbImage::from_fn(300, 300, |x, _| [if x % 12 < 6 { 255 } else { 0 }; 3].into());
        let cover = Cover::new(&jpeg(&stripes).unwrap()).unwrap();
        let contrast = |bytes: &[u8]| {
            let grey = image::load_from_memory(bytes).unwrap().into_luma8();
            grey.iter().max().unwrap() - grey.iter().min().unwrap()
        };
        assert!(contrast(&cover.sharp) > 200);
        assert!(contrast(&cover.blurred) < 30);
        assert!(Cover::new(b"<html>").is_none());
    }

    #[test]
    fn a_cover_lends_its_main_hue() {
        let hue = |colour: [u8; 3]| {
            let picture = RgbImage::from_fn(40, 40, |x, _| if x < 30 { [90; 3] } else { colour }.into());
            Cover::new(&jpeg(&picture).unwrap()).unwrap().hue
        };
        assert_eq!([hue([0, 0, 220]), hue([220, 0, 0]), hue([255; 3])], [Some(240), Some(0), None]);
    }
}
