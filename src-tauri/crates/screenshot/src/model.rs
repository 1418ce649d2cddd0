//! A small neural network that says which letter a glyph looks like. `cargo xtask data letters` trains it.

use crate::glyph::SIDE;

/// What it tells apart. Any other accented letter is taken for the plain one, as the games take it.
/// It has one more output, for what is no letter.
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzñäöü";
/// How many numbers go into the first layer, and come out of each.
pub const LAYERS: [usize; 4] = [SIDE * SIDE, 192, 96, 31];

/// For each output of each layer in turn: a scale and a bias as little-endian `f32`, then a signed
/// byte for each input, which the scale turns into its weight.
const WEIGHTS: &[u8] = include_bytes!("../../../../data/letters.bin");

/// Each letter with the chance that the glyph is that letter. What is left of 1 is for no letter.
pub fn chances(glyph: &[f32]) -> Vec<(char, f32)> {
    let (mut values, mut weights) = (glyph.to_vec(), WEIGHTS);
    for outputs in &LAYERS[1..] {
        let record = 2 * size_of::<f32>() + values.len();
        let (layer, rest) = weights.split_at(outputs * record);
        values = layer.chunks(record).map(|record| output(record, &values)).collect();
        weights = rest;
    }
    let highest = values.iter().copied().fold(f32::MIN, f32::max);
    let odds = values.iter().map(|value| (value - highest).exp());
    let total: f32 = odds.clone().sum();
    LETTERS.chars().zip(odds.map(|odds| odds / total)).collect()
}

/// One output of a layer. Negative inputs count as zero, which is the network's activation function (ReLU).
fn output(record: &[u8], inputs: &[f32]) -> f32 {
    let (numbers, weights) = record.split_at(2 * size_of::<f32>());
    let [scale, bias] = [0, 1].map(|at| f32::from_le_bytes(numbers.as_chunks().0[at]));
    let products =
        weights.iter().zip(inputs).map(|(&weight, input)| f32::from(weight as i8) * input.max(0.0));
    bias + scale * products.sum::<f32>()
}
