//! The order of trials. It knows nothing of summaries: it proposes settings, and is told their scores.
//!
//! A full grid would have hundreds of millions of points. So the search first scatters trials over
//! it, then sweeps each dimension in turn around the best so far. The method's defaults go last, so
//! that the result is never worse than they are, yet does not depend on them otherwise.

use super::space::{Dimension, Setting};

const SCATTERED: usize = 300;
const SWEEPS: usize = 3;

/// A search in progress.
pub struct Search {
    pub dimensions: Vec<Dimension>,
    /// The best trial so far, and the earliest among equals.
    pub best: Vec<Setting>,
    pub best_score: f64,
    /// How many trials have been scored, or skipped.
    pub done: usize,
    /// The trial from which sweeps have been around `best`.
    unbeaten_since: usize,
}

impl Search {
    pub fn new(dimensions: Vec<Dimension>) -> Self {
        Self {
            dimensions,
            best: Vec::new(),
            best_score: f64::NEG_INFINITY,
            done: 0,
            unbeaten_since: SCATTERED,
        }
    }

    /// How many trials there will be.
    pub fn total(&self) -> usize {
        SCATTERED + SWEEPS * self.sweep_length() + 1
    }

    /// The settings to score next.
    pub fn trial(&self) -> Vec<Setting> {
        let dimensions = self.dimensions.iter();
        if self.done + 1 >= self.total() {
            return dimensions.map(|it| Setting { variant: 0, weight: it.default }).collect();
        }
        let Some(swept) = self.done.checked_sub(SCATTERED) else {
            return dimensions
                .enumerate()
                .map(|(axis, it)| it.setting(scatter(self.done, axis)))
                .collect();
        };
        let (mut trial, mut index) = (self.best.clone(), swept % self.sweep_length());
        for (axis, dimension) in dimensions.enumerate() {
            if index < dimension.len() {
                trial[axis] = dimension.setting(index);
                break;
            }
            index -= dimension.len();
        }
        trial
    }

    /// Takes the score of [`trial`](Self::trial), and moves on.
    pub fn record(&mut self, score: f64) {
        if score > self.best_score {
            (self.best, self.best_score) = (self.trial(), score);
            self.unbeaten_since = self.done.max(SCATTERED);
        }
        self.done += 1;
        // After a whole sweep without gain, further ones would only repeat it.
        if self.done >= self.unbeaten_since + self.sweep_length() {
            self.done = self.done.max(self.total() - 1);
        }
    }

    fn sweep_length(&self) -> usize {
        self.dimensions.iter().map(Dimension::len).sum()
    }
}

/// A number that looks random, and is the same on every run and platform.
fn scatter(trial: usize, axis: usize) -> usize {
    let seed =
        ((trial as u64) << 8 | axis as u64).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((seed ^ seed >> 31).wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 33) as usize
}
