//! Fits the model's weights by gradient descent with momentum.

use hunch_screenshot::training::LAYERS;
use ndarray::{Array1, Array2, Axis};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::samples::Sample;

const PASSES: usize = 10;
const BATCH: usize = 128;
/// It falls evenly to zero over the training.
const FIRST_RATE: f32 = 0.05;
const MOMENTUM: f32 = 0.9;
/// Keeps the weights small, so that a shape unlike any letter gets no confident answer.
const DECAY: f32 = 1e-4;

struct Layer {
    /// A row for each input, and a column for each output.
    weights: Array2<f32>,
    biases: Array1<f32>,
    weight_speeds: Array2<f32>,
    bias_speeds: Array1<f32>,
}

/// The trained weights, in the form that the reader's `model.rs` describes.
pub fn train(samples: &[Sample], rng: &mut StdRng) -> Vec<u8> {
    let mut layers: Vec<Layer> = LAYERS.windows(2).map(|sizes| Layer::new(sizes[0], sizes[1], rng)).collect();
    let mut order: Vec<&Sample> = samples.iter().collect();
    let batches = samples.len().div_ceil(BATCH);
    for pass in 0..PASSES {
        order.shuffle(rng);
        let mut wrong = 0;
        for (at, batch) in order.chunks(BATCH).enumerate() {
            let done = (pass * batches + at) as f32 / (PASSES * batches) as f32;
            wrong += learn(&mut layers, batch, FIRST_RATE * (1.0 - done));
        }
        eprintln!("Pass {}: {wrong} of {} samples were not read right", pass + 1, samples.len());
    }
    layers.iter().flat_map(Layer::bytes).collect()
}

/// One step on one batch. Gives how many of its samples had less than an even chance of being right.
fn learn(layers: &mut [Layer], batch: &[&Sample], rate: f32) -> usize {
    let mut values =
        Array2::from_shape_fn((batch.len(), LAYERS[0]), |(sample, cell)| batch[sample].cells[cell]);
    let mut inputs = Vec::new();
    for layer in layers.iter() {
        values.mapv_inplace(|value| value.max(0.0));
        let outputs = values.dot(&layer.weights) + &layer.biases;
        inputs.push(std::mem::replace(&mut values, outputs));
    }

    // The slope of the loss is each class's chance, less one for the right class.
    let (mut slopes, mut wrong) = (values, 0);
    for (mut row, sample) in slopes.rows_mut().into_iter().zip(batch) {
        let highest = row.fold(f32::MIN, |a, &b| a.max(b));
        row.mapv_inplace(|value| (value - highest).exp());
        row /= row.sum();
        wrong += usize::from(row[sample.class] < 0.5);
        row[sample.class] -= 1.0;
    }
    slopes /= batch.len() as f32;
    for (layer, input) in layers.iter_mut().zip(inputs).rev() {
        let mut input_slopes = slopes.dot(&layer.weights.t());
        input_slopes.zip_mut_with(&input, |slope, &value| *slope *= f32::from(u8::from(value > 0.0)));
        layer.descend(&input.t().dot(&slopes), &slopes.sum_axis(Axis(0)), rate);
        slopes = input_slopes;
    }
    wrong
}

impl Layer {
    fn new(inputs: usize, outputs: usize, rng: &mut StdRng) -> Self {
        // This range keeps the values of every layer about equally large.
        let range = (6.0 / inputs as f32).sqrt();
        Self {
            weights: Array2::from_shape_simple_fn((inputs, outputs), || rng.random_range(-range..range)),
            biases: Array1::zeros(outputs),
            weight_speeds: Array2::zeros((inputs, outputs)),
            bias_speeds: Array1::zeros(outputs),
        }
    }

    fn descend(&mut self, weight_slopes: &Array2<f32>, bias_slopes: &Array1<f32>, rate: f32) {
        self.weight_speeds.zip_mut_with(weight_slopes, |speed, slope| *speed = MOMENTUM * *speed + slope);
        self.weight_speeds.scaled_add(DECAY, &self.weights);
        self.weights.scaled_add(-rate, &self.weight_speeds);
        self.bias_speeds.zip_mut_with(bias_slopes, |speed, slope| *speed = MOMENTUM * *speed + slope);
        self.biases.scaled_add(-rate, &self.bias_speeds);
    }

    fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (weights, bias) in self.weights.columns().into_iter().zip(&self.biases) {
            let scale = weights.fold(f32::MIN_POSITIVE, |largest, weight| weight.abs().max(largest)) / 127.0;
            bytes.extend(scale.to_le_bytes());
            bytes.extend(bias.to_le_bytes());
            bytes.extend(weights.iter().map(|weight| (weight / scale).round() as i8 as u8));
        }
        bytes
    }
}
