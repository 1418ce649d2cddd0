//! Draws one letter on a tile, as a screenshot might show it, and cuts it out as the reader will.

use ab_glyph::{Font, FontVec, PxScale};
use hunch_screenshot::training::{LETTERS, glyph_of_whole_tile};
use image::{GrayImage, Luma, RgbImage, imageops};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

/// Accented capitals that count as the plain letter after them.
const FOLDED: [(&str, char); 6] =
    [("ÁÀÂÃ", 'a'), ("Ç", 'c'), ("ÉÈÊË", 'e'), ("ÍÎÏ", 'i'), ("ÓÔÕ", 'o'), ("ÚÙÛ", 'u')];
/// Digits that look like a letter are left out, since they would make that letter doubtful.
const NOT_LETTERS: &str = "23479?*#@%&+=×";

pub struct Sample {
    pub cells: Vec<f32>,
    /// Its place in `LETTERS`. One past the end means that it is no letter.
    pub class: usize,
}

/// `None` if the reader would see no letter in it.
pub fn draw(fonts: &[FontVec], rng: &mut StdRng) -> Option<Sample> {
    let (shown, letter) = choose_character(rng)?;
    let class = LETTERS.chars().position(|known| Some(known) == letter).unwrap_or(LETTERS.chars().count());
    // Small letters are the hard ones, so they are drawn more often.
    let size = 12.0 * 4_f32.powf(rng.random::<f32>().powf(1.4));
    let mut ink = outline(fonts.choose(rng)?, shown, size, rng)?;
    if rng.random_bool(0.1) {
        rub_out_a_line(&mut ink, size, rng);
    }
    if rng.random_bool(0.6) {
        ink = imageops::blur(&ink, rng.random_range(0.3..0.55 + size / 40.0));
    }
    // Screens draw light text on dark thinner or thicker than its outline.
    let (thickness, noise) = (2_f32.powf(rng.random_range(-0.7..0.7)), rng.random::<f32>().powi(3) * 0.2);
    let tile = RgbImage::from_fn(ink.width(), ink.height(), |x, y| {
        let amount =
            (f32::from(ink[(x, y)].0[0]) / 255.0).powf(thickness) + noise * (rng.random::<f32>() - 0.5);
        [(GROUND + amount * (240.0 - GROUND)) as u8; 3].into()
    });
    Some(Sample { cells: glyph_of_whole_tile(tile, [GROUND as u8; 3])?, class })
}

/// The tile's brightness.
const GROUND: f32 = 60.0;

/// What to draw, and which letter it is.
fn choose_character(rng: &mut StdRng) -> Option<(char, Option<char>)> {
    let one_of = |text: &str, rng: &mut StdRng| Vec::from_iter(text.chars()).choose(rng).copied();
    let letter = one_of(LETTERS, rng)?;
    match rng.random_range(0..100) {
        0..3 => Some((one_of(NOT_LETTERS, rng)?, None)),
        3..10 => {
            FOLDED.choose(rng).and_then(|&(accented, plain)| Some((one_of(accented, rng)?, Some(plain))))
        }
        // A few games use small letters. A small l is a capital I in many typefaces, so it is not taught.
        10..18 if letter != 'l' => Some((letter, Some(letter))),
        _ => Some((letter.to_uppercase().next()?, Some(letter))),
    }
}

/// The character near the middle of a tile, a little stretched and slanted.
fn outline(font: &FontVec, character: char, size: f32, rng: &mut StdRng) -> Option<GrayImage> {
    let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0)?;
    let height = size * font.height_unscaled() / font.units_per_em()?;
    let scale = PxScale { x: height * rng.random_range(0.82..1.2), y: height };
    let glyph = font.outline_glyph(id.with_scale_and_position(scale, [rng.random::<f32>(), rng.random()]))?;
    let (side, bounds) = ((1.7 * size) as u32, glyph.px_bounds());
    let (left, top) = ((side as f32 - bounds.width()) / 2.0, ((side as f32 - bounds.height()) / 2.0).floor());
    let slant = rng.random_range(-1_f32..1.0).powi(3) * 0.15;
    let mut ink = GrayImage::new(side, side);
    glyph.draw(|x, y, coverage| {
        let x = left + x as f32 + slant * (y as f32 - bounds.height() / 2.0);
        for (column, share) in [(x.floor(), 1.0 - x.fract()), (x.floor() + 1.0, x.fract())] {
            if let Some(Luma([amount])) = ink.get_pixel_mut_checked(column as u32, top as u32 + y) {
                *amount = amount.saturating_add((255.0 * coverage * share) as u8);
            }
        }
    });
    Some(ink)
}

/// As a pen's stroke across the tile does.
fn rub_out_a_line(ink: &mut GrayImage, size: f32, rng: &mut StdRng) {
    let middle = ink.height() as f32 / 2.0;
    let (level, slope) = (middle + size * rng.random_range(-0.35..0.35), rng.random_range(-0.3..0.3));
    let reach = size * rng.random_range(0.03..0.09);
    for (x, y, Luma([amount])) in ink.enumerate_pixels_mut() {
        if (y as f32 - level - slope * (x as f32 - middle)).abs() <= reach {
            *amount = 0;
        }
    }
}
