//! Says which of a board's colours mean green, yellow and grey.

use hunch_wordle::Colour;

use crate::board::Tile;
use crate::colour::{ALIKE, Rgb, chroma, commonest, distance, hue};

/// Wordle's own high-contrast colours. Other games use an orange or a blue for either meaning.
const WORDLE_ORANGE: Rgb = [245, 121, 58];
const WORDLE_BLUE: Rgb = [133, 192, 249];

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Grey,
    Green,
    Yellow,
    /// Between yellow and orange, so it is a yellow in some games and the high-contrast green in others.
    Amber,
    Orange,
    Blue,
    /// Red, pink or purple.
    Other,
}

pub fn is_grey(colour: Rgb) -> bool {
    family(colour) == Family::Grey
}

fn family(colour: Rgb) -> Family {
    match (chroma(colour), hue(colour)) {
        // Many games' grey is a slate blue.
        (..24, _) | (..56, 195.0..290.0) => Family::Grey,
        (_, 8.0..28.0) => Family::Orange,
        (_, 28.0..37.0) => Family::Amber,
        (_, 37.0..68.0) => Family::Yellow,
        (_, 68.0..180.0) => Family::Green,
        (_, 180.0..260.0) => Family::Blue,
        _ => Family::Other,
    }
}

/// The colours that one board uses. What a colour means depends on the others.
pub struct Palette {
    families: Vec<Family>,
    grey: Option<Rgb>,
}

impl Palette {
    pub fn of<'a>(tiles: impl Iterator<Item = &'a Tile>) -> Self {
        let clear: Vec<Rgb> =
            tiles.filter(|tile| tile.is_colour_sure && !tile.is_unfilled).map(|tile| tile.colour).collect();
        let greys: Vec<Rgb> = clear.iter().copied().filter(|&colour| is_grey(colour)).collect();
        Self {
            families: clear.into_iter().map(family).collect(),
            grey: commonest(&greys).map(|(grey, _)| grey),
        }
    }

    /// What a tile's colour means, and whether that is sure.
    pub fn meaning(&self, tile: &Tile) -> (Colour, bool) {
        let has = |family| self.families.contains(&family);
        let is_like = |other: Rgb| distance(tile.colour, other) <= ALIKE;
        let is_high_contrast = has(Family::Blue) && !has(Family::Green);
        let has_warm = has(Family::Yellow) || has(Family::Amber) || has(Family::Orange);
        let (meaning, is_sure) = match if tile.is_unfilled { Family::Grey } else { family(tile.colour) } {
            // A board has one grey. A second is a colour that has been dimmed or printed without its hue.
            Family::Grey => (Colour::Grey, tile.is_unfilled || self.grey.is_some_and(is_like)),
            Family::Green => (Colour::Green, true),
            Family::Orange | Family::Amber if is_high_contrast => (Colour::Green, true),
            Family::Yellow if is_high_contrast => (Colour::Green, false),
            Family::Yellow => (Colour::Yellow, true),
            Family::Amber => (Colour::Yellow, has(Family::Green)),
            Family::Orange if has(Family::Green) => (Colour::Yellow, !has(Family::Yellow)),
            Family::Orange => (Colour::Green, is_like(WORDLE_ORANGE)),
            Family::Blue if is_high_contrast => (Colour::Yellow, has_warm || is_like(WORDLE_BLUE)),
            // No usual palette has these, so each takes the likeliest meaning that is still free.
            Family::Blue | Family::Other if !has(Family::Green) && !has(Family::Orange) => {
                (Colour::Green, false)
            }
            Family::Blue | Family::Other if !has_warm => (Colour::Yellow, false),
            Family::Blue | Family::Other => (Colour::Grey, false),
        };
        (meaning, is_sure && tile.is_colour_sure)
    }
}
