//! A song's cover, shrunk for the reveal and blurred for a hint.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageReader, Limits, RgbImage};

/// Both pictures are JPEGs made here, so nothing else that the original held comes along.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cover {
    pub sharp: Vec<u8>,
    pub blurred: Vec<u8>,
}

impl Cover {
    /// `None` unless the bytes are a JPEG or PNG of a sane size.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let mut limits = Limits::default();
        limits.max_alloc = Some(64 << 20);
        let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
        reader.limits(limits);
        let sharp = crate::contained(|| reader.decode())?.ok()?.thumbnail(300, 300).into_rgb8();
        // Covers often bear the title. Eight pixels across keep the colours and cannot keep a word.
        let blurred = imageops::resize(&imageops::thumbnail(&sharp, 8, 8), 96, 96, FilterType::Gaussian);
        Some(Self { sharp: jpeg(&sharp)?, blurred: jpeg(&blurred)? })
    }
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
}
