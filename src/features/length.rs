//! Sentence length: Sekine and Nobata, section 2.2.

use serde::{Deserialize, Serialize};

use crate::structure::Sentence;

/// The paper's C: shorter sentences are penalised.
const C: f64 = 10.0;

/// The score of a sentence of L words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Length {
    /// L
    L1,
    /// 0 if L ≥ C, else L - C, with C = 10.
    #[default]
    L2,
}

/// Scores one sentence.
pub fn score(function: Length, sentence: &Sentence) -> f64 {
    let length = f64::from(sentence.words);
    match function {
        Length::L1 => length,
        Length::L2 if length >= C => 0.0,
        Length::L2 => length - C,
    }
}
