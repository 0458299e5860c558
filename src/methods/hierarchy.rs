//! Barrera and Verma's four levels.

use serde::{Deserialize, Serialize};

use super::Task;
use crate::article::Depth;
use crate::select::Level;
use crate::select::Outcome;
use crate::{ErrorCode, Result, Tables};

/// How levels combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Combine {
    /// Tiebreak.
    Tiebreak,
    /// Linear.
    Linear,
}

/// Weights; one that is left out keeps its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Weights {
    /// Of the entity types score.
    pub entity_types: Option<f64>,
    /// Of the date score.
    pub date: Option<f64>,
    /// Of the entity density score.
    pub entity_density: Option<f64>,
    /// Of the synsem score.
    pub synsem: Option<f64>,
}

/// The method's options.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The levels.
    pub levels: Option<Vec<Level>>,
    /// The combine.
    pub combine: Option<Combine>,
    /// The drop quotes.
    pub drop_quotes: Option<bool>,
    /// The known overlap.
    pub known_overlap: Option<f64>,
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
