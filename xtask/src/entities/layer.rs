//! A dense layer in floating point, trained by Adam.

use fastrand::Rng;

/// How fast weights shrink, relative to the learning rate.
const DECAY: f32 = 0.03;

pub struct Layer<const OUTPUTS: usize> {
    /// A row for each input, and then the biases.
    pub weights: Vec<[f32; OUTPUTS]>,
    gradient: Vec<[f32; OUTPUTS]>,
    moments: Vec<[[f32; OUTPUTS]; 2]>,
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    pub fn new(inputs: usize, random: &mut Rng) -> Self {
        let spread = (3.0 / inputs as f32).sqrt();
        let row = |_| std::array::from_fn(|_| (random.f32() * 2.0 - 1.0) * spread);
        Self {
            weights: (0..=inputs).map(row).collect(),
            gradient: vec![[0.0; OUTPUTS]; inputs + 1],
            moments: vec![[[0.0; OUTPUTS]; 2]; inputs + 1],
        }
    }

    pub fn forward(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        let mut sums = self.weights[inputs.len()];
        for (weights, &input) in self.weights.iter().zip(inputs) {
            add_scaled(&mut sums, weights, input);
        }
        sums
    }

    /// Notes the gradient of its weights, and adds that of its inputs to `by_input`.
    pub fn backward(&mut self, inputs: &[f32], by_output: &[f32; OUTPUTS], by_input: &mut [f32]) {
        add_scaled(&mut self.gradient[inputs.len()], by_output, 1.0);
        let rows = self.weights.iter().zip(&mut self.gradient);
        for ((weights, gradient), (&input, by_input)) in rows.zip(inputs.iter().zip(by_input)) {
            add_scaled(gradient, by_output, input);
            // Four running sums, so that the loop can use SIMD without reordering additions.
            let mut sums = [0.0; 4];
            for (a, b) in weights.as_chunks::<4>().0.iter().zip(by_output.as_chunks::<4>().0) {
                sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
            }
            *by_input += (sums[0] + sums[2]) + (sums[1] + sums[3]);
        }
    }

    pub fn update(&mut self, rate: f32) {
        let rows = self.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.moments);
        for ((weights, gradient), [mean, square]) in rows {
            for lane in 0..OUTPUTS {
                // The floor keeps an idle unit's moments from becoming slow subnormal numbers.
                let slope = std::mem::take(&mut gradient[lane]) + 1e-12;
                mean[lane] += 0.1 * (slope - mean[lane]);
                square[lane] += 0.005 * (slope * slope - square[lane]);
                weights[lane] -=
                    rate * (mean[lane] / (square[lane].sqrt() + 1e-4) + DECAY * weights[lane]);
            }
        }
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], values: &[f32; N], scale: f32) {
    *sum = std::array::from_fn(|lane| sum[lane] + values[lane] * scale);
}
