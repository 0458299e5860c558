//! The model in floating point, and one step of its training.

use std::array::from_fn;
use std::ops::RangeInclusive;

use fastrand::Rng;
use gistmark::entities::candidates::REACH;
use gistmark::entities::features::{self, AFFIX, OWN};
use gistmark::entities::labels::LABELS;
use gistmark::entities::model::{HIDDEN, WIDTH, WINDOW};

use super::examples::{Example, Input};
use super::lattice;
use super::layer::{Layer, add_scaled};

const LAYER_RATE: f32 = 0.005;
const ROW_RATE: f32 = 0.16;
const HABIT_RATE: f32 = 0.002;
/// Draws the rows of words and affixes towards 0, which also helps them compress.
const ROW_DECAY: f32 = 0.015;

// The model meets unknown names far more often in use than in training, so training hides things.
/// The share of capitalised words that go without their own rows in a document.
const HIDDEN_NAMES: f32 = 0.45;
/// The share that go without the gazetteer too.
const UNKNOWN_NAMES: f32 = 0.2;
/// The share of other words that go without their own rows.
const HIDDEN_WORDS: f32 = 0.08;
const HIDDEN_AFFIXES: f32 = 0.2;
/// The share of a token's numbers that are dropped.
const DROPOUT: f32 = 0.18;

type Row = [f32; WIDTH];
type Units = [f32; HIDDEN];

pub struct Network {
    /// The shared rows, and then one for each word.
    pub rows: Vec<Row>,
    /// Which words use their rows.
    pub has_row: Vec<bool>,
    /// Once set, the rows of words and affixes learn no more, and a word's row stands alone.
    pub is_frozen: bool,
    pub hidden: Layer<HIDDEN>,
    pub output: Layer<LABELS>,
    /// What each corpus adds to the hidden units, so that its conventions are not learned as facts.
    /// The first corpus sets the convention that ships, and adds nothing.
    habits: Vec<Units>,
    /// The summed squares of each row's gradients, for Adagrad.
    squares: Vec<f32>,
    random: Rng,
    steps: u32,
}

/// The rows that make up one cell in one step, and the factors that apply dropout to their sum.
struct Draw {
    rows: [usize; 11],
    len: usize,
    mask: Row,
}

/// What the hidden layer made of an example.
struct Activations {
    units: Vec<Units>,
    /// For each pool and unit, the strongest value and the target that gave it.
    pools: Vec<[(f32, usize); HIDDEN]>,
}

impl Activations {
    /// The output layer's inputs for a target.
    fn seen_by(&self, example: &Example, at: usize) -> [Units; 2] {
        [self.units[at], self.pools[example.targets[at].pool].map(|strongest| strongest.0)]
    }
}

fn window(cell: usize) -> RangeInclusive<usize> {
    cell - REACH..=cell + REACH
}

impl Network {
    pub fn new(has_row: Vec<bool>, sources: usize) -> Self {
        let mut random = Rng::with_seed(1);
        let mut rows = vec![[0.0; WIDTH]; OWN + has_row.len()];
        rows[..AFFIX].fill_with(|| from_fn(|_| (random.f32() - 0.5) * 0.5));
        Self {
            squares: vec![0.1; rows.len()],
            rows,
            has_row,
            is_frozen: false,
            hidden: Layer::new(WINDOW, &mut random),
            output: Layer::new(2 * HIDDEN, &mut random),
            habits: vec![[0.0; HIDDEN]; sources],
            random,
            steps: 0,
        }
    }

    /// How much a word's own row has mattered: its size, times the error that it has met.
    pub fn usefulness(&self, word: usize) -> f32 {
        let size: f32 = self.rows[OWN + word].iter().map(|value| value * value).sum();
        size * self.squares[OWN + word].sqrt()
    }

    /// Learns from one example. `pace` falls from 1 to 0 over the training.
    pub fn learn(&mut self, example: &Example, pace: f32) {
        let salt = self.random.u64(..);
        let draws: Vec<Draw> = example.inputs.iter().map(|input| self.draw(input, salt)).collect();
        let embeddings: Vec<Row> = draws.iter().map(|draw| self.embed(draw)).collect();
        let activations = self.activate(example, &embeddings);
        let by_unit = self.learn_output(example, &activations);

        let mut by_embedding = vec![[0.0; WIDTH]; embeddings.len()];
        for ((target, by_unit), units) in example.targets.iter().zip(by_unit).zip(activations.units)
        {
            let by_sum = from_fn(|unit| by_unit[unit] * f32::from(units[unit] > 0.0));
            if by_sum != [0.0; HIDDEN] {
                let inputs = embeddings[window(target.cell)].as_flattened();
                let by_input = by_embedding[window(target.cell)].as_flattened_mut();
                self.hidden.backward(inputs, &by_sum, by_input);
                if example.source > 0 {
                    add_scaled(&mut self.habits[example.source], &by_sum, -HABIT_RATE * pace);
                }
            }
        }
        for (slopes, draw) in by_embedding.iter().zip(&draws) {
            if *slopes != [0.0; WIDTH] {
                self.update_rows(draw, &from_fn(|lane| slopes[lane] * draw.mask[lane]), pace);
            }
        }
        self.steps += 1;
        if self.steps.is_multiple_of(2) {
            self.hidden.update(LAYER_RATE * pace);
            self.output.update(LAYER_RATE * pace);
        }
    }

    fn draw(&mut self, input: &Input, salt: u64) -> Draw {
        // A word has the same luck throughout a document, as an unknown word would.
        let mut dice = Rng::with_seed(salt ^ u64::from(input.word).wrapping_mul(0x9E37_79B9));
        let luck = dice.f32();
        let known = |class| if input.has_capital && luck < UNKNOWN_NAMES { 0 } else { class };
        let uses_row = self.has_row[input.word as usize]
            && luck >= if input.has_capital { HIDDEN_NAMES } else { HIDDEN_WORDS };

        let (mut rows, mut len) = ([0; 11], 0);
        let mut push = |row: usize| (rows[len], len) = (row, len + 1);
        input.form.iter().for_each(|&row| push(row.into()));
        if let Some(class) = input.pair {
            push(features::pair_row(known(class)));
        }
        if uses_row {
            push(OWN + input.word as usize);
        }
        if !(uses_row && self.is_frozen) {
            push(input.sense.into());
            features::class_rows(known(input.class)).into_iter().for_each(&mut push);
            let affixes = input.affixes.iter().filter(|_| dice.f32() >= HIDDEN_AFFIXES);
            affixes.for_each(|&row| push(row.into()));
        }

        let coins = self.random.u128(..).to_le_bytes();
        let factor = |coin: u8| f32::from(f32::from(coin) >= DROPOUT * 256.0) / (1.0 - DROPOUT);
        Draw { rows, len, mask: coins.map(factor) }
    }

    fn embed(&self, draw: &Draw) -> Row {
        let mut sum = [0.0; WIDTH];
        draw.rows[..draw.len].iter().for_each(|&row| add_scaled(&mut sum, &self.rows[row], 1.0));
        from_fn(|lane| sum[lane] * draw.mask[lane])
    }

    fn activate(&self, example: &Example, embeddings: &[Row]) -> Activations {
        let mut units = Vec::with_capacity(example.targets.len());
        let mut pools = vec![[(0.0, 0); HIDDEN]; example.pools];
        for (at, target) in example.targets.iter().enumerate() {
            let mut sums = self.hidden.forward(embeddings[window(target.cell)].as_flattened());
            add_scaled(&mut sums, &self.habits[example.source], 1.0);
            units.push(sums.map(|sum| sum.max(0.0)));
            for (strongest, sum) in pools[target.pool].iter_mut().zip(sums) {
                let wins = target.is_pooled && sum > strongest.0;
                *strongest = if wins { (sum, at) } else { *strongest };
            }
        }
        Activations { units, pools }
    }

    /// Notes the output layer's gradient, and gives that of each target's hidden units.
    fn learn_output(&mut self, example: &Example, activations: &Activations) -> Vec<Units> {
        let count = example.targets.len();
        let odds = |at| {
            let scores = self.output.forward(activations.seen_by(example, at).as_flattened());
            scores.map(|score| libm::expf(score.clamp(-20.0, 20.0)))
        };
        let by_score = lattice::gradient(example, &(0..count).map(odds).collect::<Vec<_>>());

        let mut by_unit = vec![[0.0; HIDDEN]; count];
        for (at, by_score) in by_score.iter().enumerate() {
            // Most tokens are soon right, and passing over them saves most of the work.
            if by_score.iter().all(|slope| slope.abs() < 0.004) {
                continue;
            }
            let (seen, mut by_seen) = (activations.seen_by(example, at), [[0.0; HIDDEN]; 2]);
            self.output.backward(seen.as_flattened(), by_score, by_seen.as_flattened_mut());
            add_scaled(&mut by_unit[at], &by_seen[0], 1.0);
            let pool = &activations.pools[example.targets[at].pool];
            for (unit, &(value, from)) in pool.iter().enumerate() {
                by_unit[from][unit] += if value > 0.0 { by_seen[1][unit] } else { 0.0 };
            }
        }
        by_unit
    }

    fn update_rows(&mut self, draw: &Draw, slopes: &Row, pace: f32) {
        let square = slopes.iter().map(|slope| slope * slope).sum::<f32>() / WIDTH as f32;
        for &row in draw.rows[..draw.len].iter().filter(|&&row| row < AFFIX || !self.is_frozen) {
            self.squares[row] += square;
            let rate = ROW_RATE * pace / self.squares[row].sqrt();
            let kept = if row < AFFIX { 1.0 } else { 1.0 - rate * ROW_DECAY };
            self.rows[row] = self.rows[row].map(|value| value * kept);
            add_scaled(&mut self.rows[row], slopes, -rate);
        }
    }
}
