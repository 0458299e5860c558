//! A network with one hidden layer, read in place. It uses only additions and multiplications in a
//! fixed order, so every platform gets the same bits.

use wide::f32x4;

/// The number of facts about a whole story that every network is given.
pub const CONTEXT: usize = 7;
/// The width of the hidden layer.
pub const HIDDEN: usize = 16;
/// Each network has two outputs, of which some use one.
pub const OUTPUTS: usize = 2;

const LANES: usize = HIDDEN / 4;
const ROW_BYTES: usize = HIDDEN * 4;

type Row = [[u8; 16]; LANES];
/// The hidden layer's inputs.
pub(super) type Hidden = [f32x4; LANES];

/// Rows of [`HIDDEN`] little-endian floats: one for each of the `INPUTS`, one for each fact of the
/// context, the hidden bias, one for each output, and last the outputs' biases.
#[derive(Clone, Copy)]
pub(super) struct Network<'a, const INPUTS: usize> {
    inputs: &'a [[u8; ROW_BYTES]; INPUTS],
    /// The bias, with the context already added.
    start: Hidden,
    outputs: [Hidden; OUTPUTS],
    output_bias: [f32; 4],
}

impl<'a, const INPUTS: usize> Network<'a, INPUTS> {
    pub fn new(bytes: &'a [u8], context: &[f32; CONTEXT]) -> Option<Self> {
        let (inputs, rest) = bytes.as_chunks::<ROW_BYTES>().0.split_first_chunk()?;
        let (context_rows, [bias, first, second, output_bias]) =
            rest.split_first_chunk::<CONTEXT>()?
        else {
            return None;
        };
        Some(Self {
            inputs,
            start: accumulate(load(bias), context_rows, context),
            outputs: [load(first), load(second)],
            output_bias: load(output_bias)[0].to_array(),
        })
    }

    #[inline(always)]
    pub fn hidden(&self, features: &[f32; INPUTS]) -> Hidden {
        accumulate(self.start, self.inputs, features)
    }

    /// The probability that an output stands for.
    #[inline(always)]
    pub fn probability(&self, hidden: &Hidden, output: usize) -> f32 {
        sigmoid(self.logit(hidden, output))
    }

    #[inline(always)]
    pub fn logit(&self, hidden: &Hidden, output: usize) -> f32 {
        let term = |lane: usize| hidden[lane].fast_max(f32x4::ZERO) * self.outputs[output][lane];
        let [a, b, c, d] = (1..LANES).fold(term(0), |sum, lane| sum + term(lane)).to_array();
        (a + b) + (c + d) + self.output_bias[output]
    }

    /// Splits the first output's rise from `baseline` to `features` among the inputs. Each hidden
    /// unit's change is shared in proportion to what drove it, so the parts add up to the whole.
    pub fn attribute(&self, features: &[f32; INPUTS], baseline: &[f32; INPUTS]) -> [f32; INPUTS] {
        let flat = |hidden: Hidden| hidden.map(f32x4::to_array);
        let (to, from) = (self.hidden(features), self.hidden(baseline));
        let slope = |rise: f32, run: f32| if run == 0.0 { 0.0 } else { rise / run };
        let (high, low) = (self.logit(&to, 0), self.logit(&from, 0));
        let scale = slope(sigmoid(high) - sigmoid(low), high - low);
        let (to, from, mut pull) = (flat(to), flat(from), flat(self.outputs[0]));
        for ((pull, to), from) in
            pull.as_flattened_mut().iter_mut().zip(to.as_flattened()).zip(from.as_flattened())
        {
            *pull *= scale * slope(to.max(0.0) - from.max(0.0), to - from);
        }
        let mut parts = [0.0; INPUTS];
        for (input, part) in parts.iter_mut().enumerate() {
            let weights = flat(load(&self.inputs[input]));
            let effect: f32 = weights
                .as_flattened()
                .iter()
                .zip(pull.as_flattened())
                .map(|(weight, pull)| weight * pull)
                .sum();
            *part = effect * (features[input] - baseline[input]);
        }
        parts
    }
}

#[inline(always)]
fn load(row: &[u8; ROW_BYTES]) -> Hidden {
    let lanes: Row = std::array::from_fn(|lane| row.as_chunks().0[lane]);
    lanes.map(|lane| {
        f32x4::from(std::array::from_fn(|at| f32::from_le_bytes(lane.as_chunks().0[at])))
    })
}

#[inline(always)]
fn accumulate<const N: usize>(
    mut sum: Hidden,
    rows: &[[u8; ROW_BYTES]; N],
    values: &[f32; N],
) -> Hidden {
    for (row, &value) in rows.iter().zip(values) {
        let (row, value) = (load(row), f32x4::splat(value));
        for lane in 0..LANES {
            sum[lane] += row[lane] * value;
        }
    }
    sum
}

/// The logistic function, to within 0.001, without a call to `exp`.
#[inline(always)]
pub fn sigmoid(logit: f32) -> f32 {
    let small = logit.abs() / 8.0;
    let root = 1.0 + small * (1.0 + small * (0.5 + small * (1.0 / 6.0)));
    let (square, fourth) = (root * root, (root * root) * (root * root));
    let tail = 1.0 / (1.0 + fourth * (square * square));
    if logit < 0.0 { tail } else { 1.0 - tail }
}

/// log2(1 + x), exact at powers of two and straight between them.
#[inline(always)]
pub(super) fn log(x: f32) -> f32 {
    (1.0 + x).to_bits().cast_signed() as f32 / (1 << 23) as f32 - 127.0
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
