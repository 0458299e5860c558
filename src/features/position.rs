//! Sentence position: Sekine and Nobata, section 2.1.

use serde::{Deserialize, Serialize};

/// The score of the i-th of n sentences, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Position {
    /// 1 if it starts within the summary's budget, else 0.
    #[default]
    P1,
    /// 1 / i
    P2,
    /// max(1 / i, 1 / (n - i + 1))
    P3,
}

/// Scores an article's sentences, given what each costs of a budget of `limit`.
pub fn scores(function: Position, costs: &[u32], limit: u32) -> Vec<f64> {
    let n = costs.len() as f64;
    let mut spent = 0;
    let score = |(index, &cost): (usize, &u32)| {
        let i = (index + 1) as f64;
        let starts_within_budget = spent < limit;
        spent += cost;
        match function {
            Position::P1 => f64::from(starts_within_budget),
            Position::P2 => 1.0 / i,
            Position::P3 => f64::max(1.0 / i, 1.0 / (n - i + 1.0)),
        }
    };
    costs.iter().enumerate().map(score).collect()
}
