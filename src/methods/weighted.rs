//! Sekine and Nobata's weighted sum.

use serde::{Deserialize, Serialize};

use super::Task;
use crate::article::Depth;
use crate::lexicon::frequencies::FrequencyTable;
use crate::patterns::PatternSet;
use crate::select::Outcome;
use crate::{ErrorCode, Result, Tables};
use std::sync::Arc;

/// Position functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Position {
    /// P1.
    P1,
    /// P2.
    P2,
    /// P3.
    P3,
}

/// Length functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Length {
    /// L1.
    L1,
    /// L2.
    L2,
}

/// tf*idf functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TfIdf {
    /// T1.
    T1,
    /// T2.
    T2,
    /// T3.
    T3,
}

/// Headline functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Headline {
    /// H1.
    H1,
    /// H2.
    H2,
}

/// Where patterns come from.
#[derive(Clone, Debug)]
pub enum PatternSource {
    /// Learn them from the input.
    Auto,
    /// Learned earlier.
    Given(Arc<PatternSet>),
}

/// Weights; one that is left out keeps its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Weights {
    /// Of the position score.
    pub position: Option<f64>,
    /// Of the length score.
    pub length: Option<f64>,
    /// Of the tfidf score.
    pub tfidf: Option<f64>,
    /// Of the headline score.
    pub headline: Option<f64>,
    /// Of the patterns score.
    pub patterns: Option<f64>,
}

/// The method's options.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The position.
    pub position: Option<Position>,
    /// The length.
    pub length: Option<Length>,
    /// The tfidf.
    pub tfidf: Option<TfIdf>,
    /// The headline.
    pub headline: Option<Headline>,
    /// The patterns.
    pub patterns: Option<PatternSource>,
    /// The frequencies.
    pub frequencies: Option<Arc<FrequencyTable>>,
    /// The weights.
    pub weights: Weights,
}

impl Options {
    pub(super) fn prepare(&self, _tables: &Tables) -> Result<Depth> {
        Ok(Depth::Entities)
    }
}

pub(super) fn choose(_task: &Task, _options: &Options) -> Result<Outcome> {
    Err(ErrorCode::InvalidOption.because("This method is not built yet."))
}
