//! Fits one network by AdamW on the cross-entropy of its two outputs.

use fastrand::Rng;
use gistmark::methods::learned::{CONTEXT, OUTPUTS, sigmoid};

const BATCH: usize = 128;

const LEARNING_RATE: f32 = 0.006;
const WEIGHT_DECAY: f32 = 0.05;
/// The place in the context of the articles' length, which would otherwise identify a cluster.
const LENGTH_IN_CONTEXT: usize = 3;

/// What to fit a network to.
pub struct Plan<'a> {
    /// The rows of each source, and its share of training. A row is features, context, then a target
    /// and a weight for each output.
    pub sources: Vec<(&'a [f32], f32)>,
    /// One for each feature.
    pub is_used: Vec<bool>,
    pub samples: usize,
    pub noise: f32,
}

impl Plan<'_> {
    fn draw(&self, rng: &mut Rng) -> &[f32] {
        let width = self.is_used.len() + CONTEXT + 2 * OUTPUTS;
        let mut left = rng.f32();
        let is_drawn = |source: &&(&[f32], f32)| {
            left -= source.1;
            left < 0.0
        };
        let rows = self.sources.iter().find(is_drawn).unwrap_or(&self.sources[0]).0;
        &rows[rng.usize(..rows.len() / width) * width..][..width]
    }
}

/// A network that says the same of everything.
pub fn blank(features: usize, units: usize) -> Vec<u8> {
    vec![0; (features + CONTEXT + OUTPUTS + 2) * units * 4]
}

/// Returns the network as the table stores it.
pub fn fit<const HIDDEN: usize>(plan: &Plan) -> Vec<u8> {
    let (inputs, mut rng) = (plan.is_used.len() + CONTEXT, Rng::with_seed(0));
    let sample: Vec<&[f32]> = (0..20_000).map(|_| plan.draw(&mut rng)).collect();
    let scales: Vec<(f32, f32)> = (0..inputs)
        .map(|input| standardisation(&sample, input, plan.is_used.get(input) != Some(&false)))
        .collect();
    let mut noises: Vec<f32> =
        scales.iter().map(|&(_, scale)| if scale > 0.0 { plan.noise } else { 0.0 }).collect();
    noises[plan.is_used.len() + LENGTH_IN_CONTEXT] *= 6.0;

    // In the table's order: inputs, hidden bias, outputs, their biases.
    let mut weights = vec![[0.0; HIDDEN]; inputs + OUTPUTS + 2];
    for (index, row) in weights.iter_mut().enumerate().take(inputs + 1 + OUTPUTS) {
        let spread = if index < inputs { 1.0 / (inputs as f32).sqrt() } else { 0.2 };
        row.fill_with(|| (2.0 * rng.f32() - 1.0) * spread);
    }
    weights[inputs + 1 + OUTPUTS][0] = -2.0;
    let mut optimiser = Adam { moments: vec![(0.0, 0.0); weights.len() * HIDDEN] };
    let (steps, mut scaled) = (plan.samples / BATCH, vec![0.0; inputs]);
    for step in 0..steps {
        let mut gradient = vec![[0.0; HIDDEN]; weights.len()];
        let batch: Vec<&[f32]> = (0..BATCH).map(|_| plan.draw(&mut rng)).collect();
        for row in batch {
            for ((scaled, value), (mean, scale)) in scaled.iter_mut().zip(row).zip(&scales) {
                *scaled = (value - mean) * scale;
            }
            if plan.noise > 0.0 {
                scaled
                    .iter_mut()
                    .zip(&noises)
                    .for_each(|(scaled, noise)| *scaled += noise * (rng.f32() - 0.5));
            }
            backpropagate(&weights, &scaled, &row[inputs..], &mut gradient);
        }
        let progress = step as f32 / steps as f32;
        let rate = LEARNING_RATE * (progress * 30.0).min(1.0 - progress);
        optimiser.step(&mut weights, &gradient, rate, inputs + 1 + OUTPUTS);
    }
    export(weights, &scales)
}

/// The mean, and what to multiply by. An input that is unused or never varies is multiplied by 0.
fn standardisation(sample: &[&[f32]], input: usize, is_used: bool) -> (f32, f32) {
    let mean_of = |value: &dyn Fn(f64) -> f64| {
        sample.iter().map(|row| value(row[input].into())).sum::<f64>() / sample.len() as f64
    };
    let mean = mean_of(&|value| value);
    let deviation = mean_of(&|value| (value - mean) * (value - mean)).sqrt();
    (mean as f32, if is_used && deviation > 1e-4 { 1.0 / deviation as f32 } else { 0.0 })
}

fn add_scaled<const HIDDEN: usize>(sum: &mut [f32; HIDDEN], row: &[f32; HIDDEN], scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += value * scale);
}

fn backpropagate<const HIDDEN: usize>(
    weights: &[[f32; HIDDEN]],
    inputs: &[f32],
    targets: &[f32],
    gradient: &mut [[f32; HIDDEN]],
) {
    let (bias, output_bias) = (inputs.len(), inputs.len() + 1 + OUTPUTS);
    let mut hidden = weights[bias];
    weights.iter().zip(inputs).for_each(|(row, &value)| add_scaled(&mut hidden, row, value));
    let (active, mut blame) = (hidden.map(|value| value.max(0.0)), [0.0; HIDDEN]);
    for (output, &[target, weight]) in
        targets.as_chunks().0.iter().enumerate().filter(|(_, pair)| pair[1] > 0.0)
    {
        let row = &weights[bias + 1 + output];
        let logit =
            weights[output_bias][output] + row.iter().zip(&active).map(|(a, b)| a * b).sum::<f32>();
        let error = weight * (sigmoid(logit) - target);
        add_scaled(&mut gradient[bias + 1 + output], &active, error);
        add_scaled(&mut blame, row, error);
        gradient[output_bias][output] += error;
    }
    blame
        .iter_mut()
        .zip(hidden)
        .for_each(|(blame, value)| *blame *= f32::from(u8::from(value > 0.0)));
    gradient.iter_mut().zip(inputs).for_each(|(row, &value)| add_scaled(row, &blame, value));
    add_scaled(&mut gradient[bias], &blame, 1.0);
}

struct Adam {
    moments: Vec<(f32, f32)>,
}

impl Adam {
    /// Only the first `decayed` rows decay.
    fn step<const HIDDEN: usize>(
        &mut self,
        weights: &mut [[f32; HIDDEN]],
        gradient: &[[f32; HIDDEN]],
        rate: f32,
        decayed: usize,
    ) {
        let decay = 1.0 - rate * WEIGHT_DECAY;
        weights[..decayed].as_flattened_mut().iter_mut().for_each(|weight| *weight *= decay);
        let slopes = gradient.as_flattened().iter().zip(&mut self.moments);
        for (weight, (slope, (mean, square))) in weights.as_flattened_mut().iter_mut().zip(slopes) {
            // The small constants keep the moments of a dead unit out of the slow denormal range.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.99 * *square + 0.01 * slope * slope + 1e-12;
            *weight -= rate * *mean / (square.sqrt() + 1e-4);
        }
    }
}

/// Folds the standardisation into the weights, and rounds them to 16 bits, which halves the download.
fn export<const HIDDEN: usize>(mut weights: Vec<[f32; HIDDEN]>, scales: &[(f32, f32)]) -> Vec<u8> {
    let round = |weight: f32| f32::from_bits((weight.to_bits() + 0x8000) & 0xFFFF_0000);
    for (input, &(mean, scale)) in scales.iter().enumerate() {
        let row = weights[input].map(|weight| round(weight * scale));
        add_scaled(&mut weights[scales.len()], &row, -mean);
        weights[input] = row;
    }
    weights.as_flattened().iter().flat_map(|&weight| round(weight).to_le_bytes()).collect()
}
