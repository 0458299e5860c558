//! What a method decided, and why.

use serde::{Deserialize, Serialize};

/// A level of the second paper's hierarchy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Level {
    /// Level 1: distinct types of entity.
    EntityTypes,
    /// Level 2: the article's place in the date pyramid.
    Date,
    /// Level 3: entity mentions per word.
    EntityDensity,
    /// Level 4: the SynSem score.
    Synsem,
}

/// Why a sentence was passed over, whatever its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Skip {
    /// It holds, or lies within, a quotation.
    Quote,
    /// A known article says the same.
    Known,
    /// A chosen sentence says the same.
    Repeat,
    /// It did not fit in what was left of the budget.
    Budget,
    /// It leans on a sentence that is not in the summary.
    Dangling,
    /// It is not a whole statement.
    Fragment,
    /// A later report changes its figure.
    Stale,
}

/// The decision on one candidate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Verdict {
    /// Higher is better, on the method's own scale.
    pub score: f64,
    /// Its place in the method's order, from 1; `None` if it was dropped before ranking.
    pub rank: Option<u32>,
    /// Why it was passed over.
    pub skipped: Option<Skip>,
    /// In the hierarchy, the level that set it above the next sentence.
    pub decided_by: Option<Level>,
}

/// Named numbers for each candidate.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// The columns.
    pub names: Vec<&'static str>,
    /// One row after another, parallel to the pool.
    pub values: Vec<f64>,
}

impl Table {
    /// A candidate's numbers.
    pub fn row(&self, candidate: usize) -> &[f64] {
        &self.values[candidate * self.names.len()..][..self.names.len()]
    }
}

/// A method's whole answer.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// Indices into the pool, in reading order.
    pub chosen: Vec<u32>,
    /// Parallel to the pool. Without `explain`, only those of the chosen need be filled in.
    pub verdicts: Vec<Verdict>,
    /// Unweighted scores. Needed only with `explain`.
    pub features: Table,
    /// Parts of the score under the same names, where the score is a sum.
    pub contributions: Option<Table>,
}
