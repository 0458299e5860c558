//! Self-training: seed words and the labelled articles teach a first model, which labels the rest
//! for the sparse model that ships.

use std::collections::HashMap;

use anyhow::Result;
use gistmark::aspects::category::{Model, softmax};
use gistmark::text::WordKey;

use super::CLASSES;
use super::examples::{self, Example, Examples, Features};
use crate::store;

/// How many weights the table keeps.
const KEPT: usize = 1300;
/// What a labelled article counts for, against one that a model labelled.
const LABEL_WEIGHT: f32 = 6.0;
/// A seed word's weight starts at this many times its idf, since rare words have fewer senses.
const SEED_WEIGHT: f32 = 2.8;
const HIGHEST_SEED_WEIGHT: f32 = 18.0;
/// How sure a teacher must be of a category, and of other news, which is its guess by default.
const SURE: [f32; 2] = [0.7, 0.93];
/// What each class counts for. The corpora are mostly other news, with little on resources.
const BALANCE: [f32; 6] = [1.0, 1.3, 1.8, 1.8, 1.0, 0.7];
const EPOCHS: usize = 12;
const DECAY: f32 = 0.0015;

/// Stems as indices of rows. Row 0 is the bias.
type Vector = Vec<(usize, f32)>;
type Weights = Vec<[f32; 6]>;

struct Lesson<'a> {
    vector: &'a Vector,
    target: [f32; 6],
    weight: f32,
}

fn predict(weights: &Weights, vector: &Vector) -> [f32; 6] {
    let mut scores = [0.0; 6];
    for &(row, value) in vector {
        for (score, weight) in scores.iter_mut().zip(weights[row]) {
            *score += weight * value;
        }
    }
    softmax(scores)
}

fn best(shares: [f32; 6]) -> usize {
    (0..6).max_by(|&a, &b| shares[a].total_cmp(&shares[b])).unwrap_or_default()
}

fn certain(class: usize) -> [f32; 6] {
    std::array::from_fn(|index| f32::from(index == class))
}

/// Softmax regression by stochastic gradient descent, on the weights that `is_free` allows.
fn fit(lessons: &mut [Lesson], prior: &Weights, is_free: &dyn Fn(usize, usize) -> bool) -> Weights {
    let mut weights = prior.clone();
    let mut random = fastrand::Rng::with_seed(1);
    for epoch in 0..EPOCHS {
        random.shuffle(lessons);
        let rate = 0.6 * (1.0 - epoch as f32 / EPOCHS as f32);
        for lesson in &*lessons {
            let shares = predict(&weights, lesson.vector);
            for &(row, value) in lesson.vector {
                let step = rate * lesson.weight * if row == 0 { 0.01 } else { value };
                for class in (0..6).filter(|&class| is_free(row, class)) {
                    weights[row][class] += step * (lesson.target[class] - shares[class]);
                }
            }
        }
        for (row, start) in weights.iter_mut().zip(prior).skip(1) {
            for (weight, start) in row.iter_mut().zip(start) {
                *weight -= (*weight - start) * DECAY * 100.0 * rate;
            }
        }
    }
    weights
}

struct Trainer<'a> {
    stems: Vec<u32>,
    articles: Vec<(&'a Example, [Vector; 2])>,
    prior: Weights,
}

impl<'a> Trainer<'a> {
    fn new(examples: &'a Examples) -> Self {
        let mut stems: Vec<u32> = examples.common.keys().copied().chain([0]).collect();
        stems.sort_unstable();
        stems.dedup();
        let rows: HashMap<u32, usize> = stems.iter().copied().zip(0..).collect();
        let vector = |features: &Features| {
            let listed =
                features.iter().filter_map(|(stem, value)| Some((*rows.get(&stem.0)?, *value)));
            listed.chain([(0, 1.0)]).collect()
        };
        let articles =
            examples.articles.iter().map(|each| (each, [vector(&each.whole), vector(&each.brief)]));
        let seeded = |stem| {
            let (class, idf) = examples.seeds.get(stem).copied().unwrap_or_default();
            std::array::from_fn(|index| {
                f32::from(index == class) * (idf * SEED_WEIGHT).min(HIGHEST_SEED_WEIGHT)
            })
        };
        let mut prior: Weights = stems.iter().map(seeded).collect();
        prior[0] = [-5.0, -5.0, -5.0, -5.0, -5.0, 0.0];
        Self { articles: articles.collect(), stems, prior }
    }

    /// Learns from the labels that `is_used` allows, and from `teacher` on the other articles.
    fn lessons(
        &self,
        teacher: &Weights,
        trust: f32,
        is_used: &dyn Fn(usize) -> bool,
    ) -> Vec<Lesson<'_>> {
        let mut lessons = Vec::new();
        for (index, (example, vectors)) in self.articles.iter().enumerate() {
            let guess = predict(teacher, &vectors[0]);
            let (target, weight) = match example.label.filter(|_| is_used(index)) {
                Some(class) => (certain(class), LABEL_WEIGHT),
                None if guess[best(guess)] > SURE[usize::from(best(guess) == 5)] => {
                    (certain(best(guess)), trust)
                }
                None => continue,
            };
            let weight = weight * BALANCE[best(target)];
            lessons.push(Lesson { vector: &vectors[0], target, weight });
            lessons.push(Lesson { vector: &vectors[1], target, weight: weight / 2.0 });
        }
        lessons
    }

    fn train(&self, is_used: &dyn Fn(usize) -> bool) -> Weights {
        let first = fit(&mut self.lessons(&self.prior, 0.15, is_used), &self.prior, &|_, _| true);
        let mut lessons = self.lessons(&first, 0.5, is_used);
        let dense = fit(&mut lessons, &self.prior, &|_, _| true);
        let mut uses = vec![0.0f32; self.stems.len()];
        for &(row, value) in lessons.iter().flat_map(|lesson| lesson.vector) {
            uses[row] += value;
        }
        // The low power of frequency keeps rare words that decide a text alone.
        let worth =
            |row: usize, class: usize| dense[row][class].abs() * libm::powf(uses[row] + 1.0, 0.15);
        let mut worths: Vec<f32> =
            (1..uses.len()).flat_map(|row| (0..6).map(move |class| worth(row, class))).collect();
        worths.sort_by(|a, b| b.total_cmp(a));
        let is_kept: Vec<[bool; 6]> = (0..uses.len())
            .map(|row| std::array::from_fn(|class| row == 0 || worth(row, class) > worths[KEPT]))
            .collect();
        let kept = |(row, kept): (&[f32; 6], &[bool; 6])| {
            std::array::from_fn(|class| row[class] * f32::from(kept[class]))
        };
        let start = dense.iter().zip(&is_kept).map(kept).collect();
        fit(&mut lessons, &start, &|row, class| is_kept[row][class])
    }

    /// Prints how a model trained without a fifth of the labels does on that fifth.
    fn validate(&self) {
        let weights = self.train(&|index| index % 5 != 0);
        let mut confusion = [[0; 6]; 6];
        for (example, vectors) in self.articles.iter().step_by(5) {
            if let Some(class) = example.label {
                confusion[class][best(predict(&weights, &vectors[0]))] += 1;
            }
        }
        println!("Held-out labels (rows) against the model (columns):");
        for (name, row) in CLASSES.iter().zip(confusion) {
            println!("{name:>14} {row:4?}");
        }
    }

    fn table(&self, weights: &Weights) -> Vec<u8> {
        let mut entries = Vec::new();
        for (&stem, row) in self.stems.iter().zip(weights).skip(1) {
            for (class, weight) in row.iter().enumerate() {
                let steps = (weight / Model::WEIGHT_STEP).round().clamp(-16.0, 15.0) as i8;
                if steps != 0 {
                    entries.push((
                        Model::fingerprint(WordKey(stem)),
                        (steps << 3).cast_unsigned() | class as u8,
                    ));
                }
            }
        }
        entries.sort_unstable();
        let (stems, bytes): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
        let biases =
            weights[0].map(|bias| ((weights[0][5] - bias) / Model::BIAS_STEP).round() as u8);
        Model::FORMAT.write(&[&biases[..5], stems.as_flattened(), &bytes])
    }
}

pub fn run() -> Result<()> {
    let examples = examples::read(&store::tables())?;
    let trainer = Trainer::new(&examples);
    trainer.validate();
    let weights = trainer.train(&|_| true);
    for (class, name) in CLASSES.iter().enumerate().take(5) {
        let mut rows: Vec<usize> = (1..weights.len()).collect();
        rows.sort_by(|&a, &b| weights[b][class].total_cmp(&weights[a][class]));
        let word = |&row: &usize| {
            format!("{} {:.0}", examples.common[&trainer.stems[row]], weights[row][class])
        };
        let words: Vec<_> = rows.iter().take(20).map(word).collect();
        println!("{name} ({:.1}): {}", weights[0][class], words.join(", "));
    }
    store::save("aspects.bin", &trainer.table(&weights))
}
