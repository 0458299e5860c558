//! Fits one network by AdamW on the cross-entropy of its two outputs.

use fastrand::Rng;
use gistmark::methods::learned::{CONTEXT, OUTPUTS, sigmoid};

const BATCH: usize = 128;

/// Training rows of one source: features, context, then a target and a weight for each output.
pub struct Rows {
    pub values: Vec<f32>,
    /// How much of training is drawn from here.
    pub share: f32,
}

/// The length of a row with this many features.
pub fn row_width(features: usize) -> usize {
    features + CONTEXT + 2 * OUTPUTS
}

/// A network that says the same of everything.
pub fn blank(features: usize, units: usize) -> Vec<u8> {
    vec![0; (features + CONTEXT + OUTPUTS + 2) * units * 4]
}

/// `is_used` has an entry for each feature. Returns the network as the table stores it.
pub fn fit<const HIDDEN: usize>(
    sources: &[Rows],
    is_used: &[bool],
    is_noisy: bool,
    samples: usize,
    seed: u64,
) -> Vec<u8> {
    let (width, inputs) = (row_width(is_used.len()), is_used.len() + CONTEXT);
    let mut rng = Rng::with_seed(seed);
    let total: f32 = sources.iter().map(|source| source.share).sum();
    let draw = |rng: &mut Rng| {
        let mut left = rng.f32() * total;
        let is_drawn = |source: &&Rows| {
            left -= source.share;
            left < 0.0
        };
        let values = &sources.iter().find(is_drawn).unwrap_or(&sources[0]).values;
        &values[rng.usize(..values.len() / width) * width..][..width]
    };
    let sample: Vec<&[f32]> = (0..20_000).map(|_| draw(&mut rng)).collect();
    let scales: Vec<(f32, f32)> = (0..inputs)
        .map(|input| standardisation(&sample, input, is_used.get(input) != Some(&false)))
        .collect();

    // In the table's order: inputs, hidden bias, outputs, their biases.
    let mut weights = vec![[0.0; HIDDEN]; inputs + OUTPUTS + 2];
    for (index, row) in weights.iter_mut().enumerate().take(inputs + 1 + OUTPUTS) {
        let spread = if index < inputs { 1.0 / (inputs as f32).sqrt() } else { 0.2 };
        row.fill_with(|| (2.0 * rng.f32() - 1.0) * spread);
    }
    weights[inputs + 1 + OUTPUTS][0] = -2.0;
    let mut optimiser = Adam { moments: vec![(0.0, 0.0); weights.len() * HIDDEN] };
    let (steps, mut scaled) = (samples / BATCH, vec![0.0; inputs]);
    let noise =
        if is_noisy { (super::knob("CN", 3.0), super::knob("FN", 0.5)) } else { (0.0, 0.0) };
    for step in 0..steps {
        let mut gradient = vec![[0.0; HIDDEN]; weights.len()];
        let batch: Vec<&[f32]> = (0..BATCH).map(|_| draw(&mut rng)).collect();
        for row in batch {
            for ((scaled, value), (mean, scale)) in scaled.iter_mut().zip(row).zip(&scales) {
                *scaled = (value - mean) * scale;
            }
            for value in
                &mut scaled[inputs - CONTEXT..].iter_mut().zip([0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0])
            {
                *value.0 +=
                    value.1 * noise.0 * (rng.f32() - 0.5) * f32::from(u8::from(*value.0 != 0.0));
            }
            if noise.1 > 0.0 {
                for value in &mut scaled {
                    *value += noise.1 * (rng.f32() - 0.5) * f32::from(u8::from(*value != 0.0));
                }
            }
            backpropagate(&weights, &scaled, &row[inputs..], &mut gradient);
        }
        let progress = step as f32 / steps as f32;
        optimiser.step(
            &mut weights,
            &gradient,
            super::knob("LR", 0.006) * (progress * 30.0).min(1.0 - progress),
            inputs + 1 + OUTPUTS,
        );
    }
    if super::knob("L", 0.0) > 0.0 {
        for source in sources {
            let (mut se, mut sy, mut syy, mut n) = (0.0f64, 0.0f64, 0.0f64, 0.0f64);
            for row in source.values.chunks(width) {
                let mut hidden = weights[inputs];
                for i in 0..inputs {
                    add_scaled(&mut hidden, &weights[i], (row[i] - scales[i].0) * scales[i].1);
                }
                let p = sigmoid(
                    weights[inputs + 3][0]
                        + weights[inputs + 1]
                            .iter()
                            .zip(hidden)
                            .map(|(a, b)| a * b.max(0.0))
                            .sum::<f32>(),
                );
                let (y, w) = (row[inputs] as f64, row[inputs + 1] as f64);
                se += w * (y - p as f64).powi(2);
                sy += w * y;
                syy += w * y * y;
                n += w;
            }
            print!("{:.2} ", 100.0 * (1.0 - se / (syy - sy * sy / n)));
        }
        print!("| ");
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
        let decay = 1.0 - rate * super::knob("DECAY", 0.05);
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
