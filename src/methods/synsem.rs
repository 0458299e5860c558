//! SynSem.

use serde::{Deserialize, Serialize};

use super::Task;
use crate::article::Depth;
use crate::select::Outcome;
use crate::{ErrorCode, Result, Tables};

/// Weights; one that is left out keeps its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Weights {
    /// Of the position score.
    pub position: Option<f64>,
    /// Of the wordnet score.
    pub wordnet: Option<f64>,
    /// Of the textrank score.
    pub textrank: Option<f64>,
}

/// The method's options.
#[derive(Clone, Debug, Default)]
pub struct Options {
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
