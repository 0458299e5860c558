//! Patterns: Sekine and Nobata, section 2.5.

use crate::patterns::{PatternSet, SubTrees};

/// ln(PatScore + 1), where PatScore sums the scores of the patterns that match the sentence.
pub fn score(patterns: &PatternSet, sentence: &SubTrees) -> f64 {
    libm::log(patterns.matching_total(sentence) + 1.0)
}
