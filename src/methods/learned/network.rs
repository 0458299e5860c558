//! A network with one hidden layer, read in place. It uses only additions and multiplications in a
//! fixed order, so every platform gets the same bits.

use wide::{f32x4, i32x4};

use super::grams::by_fact;

/// The number of facts about a whole story that every network is given.
pub const CONTEXT: usize = 7;
/// Each network has two outputs, of which some use one.
pub const OUTPUTS: usize = 2;

/// Four little-endian floats.
type Lane = [u8; 16];

/// Rows of `LANES` x 4 floats: one for each of the `INPUTS`, one for each fact of the context, the
/// hidden bias, one for each output, and last the outputs' biases.
#[derive(Clone, Copy)]
pub(super) struct Network<'a, const INPUTS: usize, const LANES: usize> {
    inputs: &'a [[Lane; LANES]; INPUTS],
    /// The inputs from here on weigh nothing: those that never vary for a lone article come last.
    used: usize,
    /// The bias, with the context already added.
    start: [f32x4; LANES],
    outputs: [[f32x4; LANES]; OUTPUTS],
    output_bias: [f32; 4],
}

impl<'a, const INPUTS: usize, const LANES: usize> Network<'a, INPUTS, LANES> {
    pub fn new(bytes: &'a [u8], context: &[f32; CONTEXT]) -> Option<Self> {
        let (inputs, rest) =
            bytes.as_chunks().0.as_chunks::<LANES>().0.split_first_chunk::<INPUTS>()?;
        let (context_rows, [bias, first, second, output_bias]) =
            rest.split_first_chunk::<CONTEXT>()?
        else {
            return None;
        };
        let is_zero = |row: &&[Lane; LANES]| row.iter().all(|lane| load(lane) == f32x4::ZERO);
        Some(Self {
            inputs,
            used: INPUTS - inputs.iter().rev().take_while(is_zero).count(),
            start: accumulate(bias.each_ref().map(load), context_rows, context),
            outputs: [first.each_ref().map(load), second.each_ref().map(load)],
            output_bias: load(&output_bias[0]).to_array(),
        })
    }

    #[inline(always)]
    fn hidden(&self, features: &[f32; INPUTS]) -> [f32x4; LANES] {
        accumulate(self.start, &self.inputs[..self.used], features)
    }

    #[inline(always)]
    fn logit(&self, hidden: &[f32x4; LANES], output: usize) -> f32 {
        let term = |lane: usize| hidden[lane].fast_max(f32x4::ZERO) * self.outputs[output][lane];
        let [a, b, c, d] = (1..LANES).fold(term(0), |sum, lane| sum + term(lane)).to_array();
        (a + b) + (c + d) + self.output_bias[output]
    }

    /// The logit of the first output.
    #[inline(never)]
    pub fn first_logit(&self, features: &[f32; INPUTS]) -> f32 {
        self.logit(&self.hidden(features), 0)
    }

    /// The logits of the first `N` outputs for four items at once, one to a lane.
    #[inline(always)]
    pub fn logits<const N: usize>(&self, features: &[f32x4; INPUTS]) -> [f32x4; N] {
        // Summing item by item takes few enough registers to keep every sum in one.
        let mut by_item = [self.start; 4];
        for (row, four) in self.inputs[..self.used].iter().zip(features) {
            for (sums, &feature) in by_item.iter_mut().zip(four.as_array()) {
                for lane in 0..LANES {
                    sums[lane] += load(&row[lane]) * f32x4::splat(feature);
                }
            }
        }
        let mut hidden = [[f32x4::ZERO; 4]; LANES];
        for (lane, units) in hidden.iter_mut().enumerate() {
            *units = by_fact(&by_item, |sums| sums[lane]);
        }
        let mut logits = [f32x4::ZERO; N];
        for (output, logit) in logits.iter_mut().enumerate() {
            *logit = f32x4::splat(self.output_bias[output]);
            for (units, weights) in hidden.iter().zip(self.outputs[output]) {
                for (unit, weight) in units.iter().zip(weights.to_array()) {
                    *logit += unit.fast_max(f32x4::ZERO) * f32x4::splat(weight);
                }
            }
        }
        logits
    }

    /// Splits the first output's rise from `baseline` to `features` among the inputs. Each hidden
    /// unit's change is shared in proportion to what drove it, so the parts add up to the whole.
    pub fn attribute(&self, features: &[f32; INPUTS], baseline: &[f32; INPUTS]) -> [f32; INPUTS] {
        let [to, from] = [features, baseline].map(|inputs| self.hidden(inputs));
        let slope = |rise: f32, run: f32| if run == 0.0 { 0.0 } else { rise / run };
        let (high, low) = (self.logit(&to, 0), self.logit(&from, 0));
        let scale = slope(sigmoid(high) - sigmoid(low), high - low);
        let pull: [f32x4; LANES] = std::array::from_fn(|lane| {
            let (to, from) = (to[lane].to_array(), from[lane].to_array());
            let passed = std::array::from_fn(|unit| {
                scale * slope(to[unit].max(0.0) - from[unit].max(0.0), to[unit] - from[unit])
            });
            f32x4::from(passed) * self.outputs[0][lane]
        });
        std::array::from_fn(|input| {
            let effect = self.inputs[input]
                .iter()
                .zip(pull)
                .fold(f32x4::ZERO, |sum, (lane, pull)| sum + load(lane) * pull);
            effect.to_array().iter().sum::<f32>() * (features[input] - baseline[input])
        })
    }
}

#[inline(always)]
fn load(lane: &Lane) -> f32x4 {
    f32x4::from(std::array::from_fn(|at| f32::from_le_bytes(lane.as_chunks().0[at])))
}

#[inline(always)]
fn accumulate<const LANES: usize>(
    mut sum: [f32x4; LANES],
    rows: &[[Lane; LANES]],
    values: &[f32],
) -> [f32x4; LANES] {
    for (row, &value) in rows.iter().zip(values) {
        for lane in 0..LANES {
            sum[lane] += load(&row[lane]) * f32x4::splat(value);
        }
    }
    sum
}

/// The logistic function, to within 0.001, without a call to `exp`.
#[inline(always)]
pub fn sigmoids(logits: f32x4) -> f32x4 {
    let [one, half, sixth, eighth] = [1.0, 0.5, 1.0 / 6.0, 0.125].map(f32x4::splat);
    let small = logits.abs() * eighth;
    let root = one + small * (one + small * (half + small * sixth));
    let fourth = (root * root) * (root * root);
    let tail = one / (one + fourth * fourth);
    half + (half - tail).copysign(logits)
}

/// A sigmoid is a long chain of steps. In a loop of their own, several are under way at once.
#[inline(never)]
pub(super) fn to_probabilities(logits: &mut [f32x4]) {
    for logit in logits {
        *logit = sigmoids(*logit);
    }
}

/// [`sigmoids`] of one number.
#[inline(always)]
pub fn sigmoid(logit: f32) -> f32 {
    sigmoids(f32x4::splat(logit)).to_array()[0]
}

/// log2(1 + x), exact at powers of two and straight between them.
#[inline(always)]
pub(super) fn log(x: f32) -> f32 {
    ((1.0 + x).to_bits().cast_signed() - (127 << 23)) as f32 / (1 << 23) as f32
}

/// [`log`] of four numbers.
#[inline(always)]
pub(super) fn logs(x: f32x4) -> f32x4 {
    let bits = (x + 1.0).to_bits().cast_signed() - i32x4::splat(127 << 23);
    f32x4::from_i32x4(bits) * (1.0 / (1 << 23) as f32)
}

#[inline(always)]
pub(super) fn flag(is_set: bool) -> f32 {
    f32::from(u8::from(is_set))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_sigmoid_is_close_to_the_real_one() {
        for tenths in -200..=200 {
            let logit = tenths as f32 / 10.0;
            assert!((super::sigmoid(logit) - 1.0 / (1.0 + (-logit).exp())).abs() < 1e-3, "{logit}");
        }
    }
}
