//! The model in floating point, and one step of its training.

use fastrand::Rng;
use gistmark::entities::candidates::REACH;
use gistmark::entities::features::{self, OWN};
use gistmark::entities::labels::LABELS;
use gistmark::entities::model::{HIDDEN, WIDTH, WINDOW};

use super::examples::{ANY, Example, Input};
use super::knob;
use super::lattice::add_marginals;

pub type Row = [f32; WIDTH];

/// A dense layer, trained by Adam.
pub struct Layer<const OUTPUTS: usize> {
    /// A row for each input, and then the biases.
    pub weights: Vec<[f32; OUTPUTS]>,
    gradient: Vec<[f32; OUTPUTS]>,
    moments: Vec<[[f32; OUTPUTS]; 2]>,
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    fn new(inputs: usize, random: &mut Rng) -> Self {
        let spread = (3.0 / inputs as f32).sqrt();
        let row = |_| std::array::from_fn(|_| (random.f32() * 2.0 - 1.0) * spread);
        Self {
            weights: (0..=inputs).map(row).collect(),
            gradient: vec![[0.0; OUTPUTS]; inputs + 1],
            moments: vec![[[0.0; OUTPUTS]; 2]; inputs + 1],
        }
    }

    fn forward(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        let mut sums = self.weights[inputs.len()];
        for (weights, &input) in self.weights.iter().zip(inputs) {
            add_scaled(&mut sums, weights, input);
        }
        sums
    }

    /// Notes the gradient of its weights, and adds that of its inputs to `by_input`.
    fn backward(&mut self, inputs: &[f32], by_output: &[f32; OUTPUTS], by_input: &mut [f32]) {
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

    fn update(&mut self, rate: f32) {
        let rows = self.weights.iter_mut().zip(&mut self.gradient).zip(&mut self.moments);
        for ((weights, gradient), [mean, square]) in rows {
            for lane in 0..OUTPUTS {
                // The floor keeps an idle unit's moments from becoming slow subnormal numbers.
                let slope = std::mem::take(&mut gradient[lane]) + 1e-12;
                mean[lane] += 0.1 * (slope - mean[lane]);
                square[lane] += 0.005 * (slope * slope - square[lane]);
                weights[lane] -=
                    rate * (mean[lane] / (square[lane].sqrt() + 1e-4) + 0.01 * weights[lane]);
            }
        }
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], values: &[f32; N], scale: f32) {
    *sum = std::array::from_fn(|lane| sum[lane] + values[lane] * scale);
}

pub struct Network {
    /// The shared rows, and then one for each word.
    pub rows: Vec<Row>,
    /// Which words use their rows.
    pub has_row: Vec<bool>,
    /// Rows from here on no longer learn. The words' rows then stand in for class and affixes too.
    pub frozen_from: Option<usize>,
    /// What each corpus adds to the hidden units, so that its habits need not be learned as facts.
    pub habits: Vec<[f32; HIDDEN]>,
    pub hidden: Layer<HIDDEN>,
    pub output: Layer<LABELS>,
    /// The summed squares of each row's gradients, for Adagrad.
    squares: Vec<f32>,
    random: Rng,
    steps: u32,
    knobs: [f32; 7],
}

impl Network {
    pub fn new(has_row: Vec<bool>, sources: usize) -> Self {
        let mut random = Rng::with_seed(knob("SEED", 1.0) as u64);
        let mut rows = vec![[0.0; WIDTH]; OWN + has_row.len()];
        for row in &mut rows[..features::AFFIX] {
            *row = std::array::from_fn(|_| (random.f32() - 0.5) * 0.5);
        }
        Self {
            squares: vec![knob("SQ", 0.1); rows.len()],
            rows,
            has_row,
            frozen_from: None,
            habits: vec![[0.0; HIDDEN]; sources],
            hidden: Layer::new(WINDOW, &mut random),
            output: Layer::new(2 * HIDDEN, &mut random),
            random,
            steps: 0,
            knobs: [
                knob("DOWN", 0.25),
                knob("DALL", 0.08),
                knob("LR", 0.003),
                knob("LRE", 0.12),
                knob("L2", 0.003),
                knob("HAB", 0.002),
                knob("DLOW", 0.08),
            ],
        }
    }

    /// The rows of a cell. By `luck` a word is taken for a rare or an unknown one, so that the model
    /// learns to do without its memory.
    fn rows_of(&self, input: &Input, luck: f32) -> ([usize; 10], usize) {
        let (mut rows, mut len) = ([0; 10], 0);
        let mut push = |row: usize| (rows[len], len) = (row, len + 1);
        let is_unknown = input.has_capital && luck < self.knobs[1];
        let forgetting = if input.has_capital { self.knobs[0] } else { self.knobs[6] };
        let uses_row = self.has_row[input.word as usize] && luck >= forgetting;
        input.form.iter().for_each(|&row| push(row.into()));
        if let Some(class) = input.pair {
            push(features::pair_row(if is_unknown { 0 } else { class }));
        }
        if uses_row {
            push(OWN + input.word as usize);
        }
        if !uses_row || self.frozen_from.is_none() {
            let class = if is_unknown { 0 } else { input.class };
            features::class_rows(class).into_iter().for_each(&mut push);
            input.affixes.iter().for_each(|&row| push(row.into()));
        }
        (rows, len)
    }

    /// Learns from one example. `pace` falls from 1 to 0 over the training.
    pub fn learn(&mut self, example: &Example, pace: f32) {
        let Example { inputs, targets, .. } = example;
        // A word has the same luck throughout a document, as an unknown word would.
        let salt = self.random.u32(..);
        let luck = |input: &Input| {
            let mixed = (input.word ^ salt).wrapping_mul(0x9E37_79B1);
            (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) as f32 / u32::MAX as f32
        };
        let rows: Vec<_> = inputs.iter().map(|input| self.rows_of(input, luck(input))).collect();
        let mut embeddings = vec![[0.0; WIDTH]; inputs.len()];
        for (embedding, (rows, len)) in embeddings.iter_mut().zip(&rows) {
            rows[..*len].iter().for_each(|&row| add_scaled(embedding, &self.rows[row], 1.0));
        }
        let window = |cell: usize| cell - REACH..=cell + REACH;

        let mut units = Vec::with_capacity(targets.len());
        let mut pools = vec![[(0.0, 0); HIDDEN]; example.pools];
        for (at, target) in targets.iter().enumerate() {
            let mut sums = self.hidden.forward(embeddings[window(target.cell)].as_flattened());
            add_scaled(&mut sums, &self.habits[example.source], 1.0);
            units.push(sums.map(|sum| sum.max(0.0)));
            for (strongest, sum) in pools[target.pool].iter_mut().zip(sums) {
                *strongest =
                    if target.is_pooled && sum > strongest.0 { (sum, at) } else { *strongest };
            }
        }
        let seen = |at: usize| [units[at], pools[targets[at].pool].map(|strongest| strongest.0)];
        let odds = |at| {
            let scores = self.output.forward(seen(at).as_flattened());
            scores.map(|score| libm::expf(score.clamp(-30.0, 30.0)))
        };
        let odds: Vec<_> = (0..targets.len()).map(odds).collect();

        let mut by_score = vec![[0.0; LABELS]; targets.len()];
        for run in example.runs.iter().map(|run| run.range()) {
            let (run, odds, gradient) =
                (&targets[run.clone()], &odds[run.clone()], &mut by_score[run]);
            if add_marginals(run, odds, |target| target.allowed, -1.0, gradient)
                && !add_marginals(run, odds, |_| ANY, 1.0, gradient)
            {
                gradient.fill([0.0; LABELS]);
            }
        }

        // Most tokens are soon right, and passing over them saves most of the work.
        let matters = |slopes: &[f32]| slopes.iter().any(|slope| slope.abs() > 0.004);
        let mut by_unit = vec![[0.0; HIDDEN]; targets.len()];
        for (at, by_score) in by_score.iter().enumerate().filter(|(_, slopes)| matters(*slopes)) {
            let mut by_seen = [[0.0; HIDDEN]; 2];
            self.output.backward(seen(at).as_flattened(), by_score, by_seen.as_flattened_mut());
            add_scaled(&mut by_unit[at], &by_seen[0], 1.0);
            for (unit, &(value, from)) in pools[targets[at].pool].iter().enumerate() {
                by_unit[from][unit] += if value > 0.0 { by_seen[1][unit] } else { 0.0 };
            }
        }
        let mut by_embedding = vec![[0.0; WIDTH]; inputs.len()];
        for ((target, by_unit), units) in targets.iter().zip(&by_unit).zip(&units) {
            let by_sum = std::array::from_fn(|unit| by_unit[unit] * f32::from(units[unit] > 0.0));
            if by_sum != [0.0; HIDDEN] {
                let cells = window(target.cell);
                let by_input = by_embedding[cells.clone()].as_flattened_mut();
                self.hidden.backward(embeddings[cells].as_flattened(), &by_sum, by_input);
                // The first source sets the convention, and has no habits.
                if example.source > 0 {
                    add_scaled(&mut self.habits[example.source], &by_sum, -self.knobs[5] * pace);
                }
            }
        }
        for (slopes, (rows, len)) in by_embedding.iter().zip(&rows) {
            if *slopes != [0.0; WIDTH] {
                self.update_rows(&rows[..*len], slopes, pace);
            }
        }
        self.steps += 1;
        if self.steps.is_multiple_of(2) {
            self.hidden.update(self.knobs[2] * pace);
            self.output.update(self.knobs[2] * pace);
        }
    }

    fn update_rows(&mut self, rows: &[usize], slopes: &Row, pace: f32) {
        let square = slopes.iter().map(|slope| slope * slope).sum::<f32>() / WIDTH as f32;
        for &row in rows.iter().filter(|&&row| self.frozen_from.is_none_or(|first| row < first)) {
            self.squares[row] += square;
            let rate = self.knobs[3] * pace / self.squares[row].sqrt();
            let kept = if row < features::AFFIX { 1.0 } else { 1.0 - rate * self.knobs[4] };
            self.rows[row] = self.rows[row].map(|value| value * kept);
            add_scaled(&mut self.rows[row], slopes, -rate);
        }
    }

    /// How much each word's own row has mattered: its size, times the error that it has met.
    pub fn usefulness(&self, word: usize) -> f32 {
        let size: f32 = self.rows[OWN + word].iter().map(|value| value * value).sum();
        size * self.squares[OWN + word].sqrt()
    }
}
