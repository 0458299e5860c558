//! Matching sentences against patterns.

use std::fmt;

use super::copies::Copies;
use super::index::Index;
use super::tally::Tally;
use super::{Patterns, SubTrees};
use crate::stored::PATTERNS;
use crate::{Result, Tables};

/// Patterns made ready for matching, to reuse across calls.
#[derive(Default)]
pub struct PatternSet {
    index: Index,
    scores: Vec<f64>,
}

impl PatternSet {
    /// Checks and converts stored patterns.
    pub fn new(_tables: &Tables, stored: &Patterns) -> Result<Self> {
        PATTERNS.check(&stored.kind, stored.format)?;
        let mut set = Self::default();
        for (index, pattern) in stored.patterns.iter().enumerate() {
            let damaged = |fault| PATTERNS.damaged(&format!("patterns[{index}] {fault}"));
            set.add(pattern.key().map_err(damaged)?, pattern.score);
        }
        Ok(set)
    }

    /// Learns the patterns that [`Discovery`](super::Discovery) would find in these sentences.
    pub fn learn(sentences: &[&SubTrees]) -> Self {
        let (mut tally, mut copies) = (Tally::default(), Copies::default());
        for (number, sentence) in (0..).zip(sentences) {
            let original = copies.original_units(sentence);
            tally.add(number, sentence, &|tree| tree.members & original != 0);
        }
        let mut set = Self::default();
        for pattern in tally.best() {
            set.add(pattern.tree.key, pattern.score());
        }
        set
    }

    /// The paper's PatScore: the summed scores of the patterns that match a sentence.
    pub fn matching_total(&self, sentence: &SubTrees) -> f64 {
        let (mut matched, mut total) = (Vec::new(), 0.0);
        sentence.each(&mut |tree| {
            if let Some(pattern) = self.index.find(tree.key).filter(|it| !matched.contains(it)) {
                matched.push(pattern);
                total += self.scores[pattern];
            }
        });
        total
    }

    /// A pattern that is listed twice, as in two files joined, has the sum of its scores.
    fn add(&mut self, key: u64, score: f64) {
        if let Some(known) = self.index.find(key) {
            self.scores[known] += score;
        } else {
            self.index.insert(key);
            self.scores.push(score);
        }
    }
}

impl fmt::Debug for PatternSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "PatternSet({} patterns)", self.scores.len())
    }
}
