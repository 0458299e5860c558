//! The paper's system, and the variants that it proposes.

use serde::{Deserialize, Serialize};

use crate::article::Depth;
use crate::methods::shared::{check_weights, describe};
use crate::select::Level;
use crate::{ErrorCode, Result, Tables};

/// The levels in the paper's order.
pub const LEVELS: [Level; 4] =
    [Level::EntityTypes, Level::Date, Level::EntityDensity, Level::Synsem];
/// Their names, in the same order.
pub const NAMES: [&str; 4] = ["entityTypes", "date", "entityDensity", "synsem"];
/// For [`Combine::Linear`], from `cargo xtask weights hierarchy`.
pub const DEFAULT_WEIGHTS: [f64; 4] = [0.0025, 0.0025, 0.201, 1.001];

/// How levels combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Combine {
    /// Each level only breaks the ties of those before it, as in the paper.
    Tiebreak,
    /// A weighted sum of the levels.
    Linear,
}

/// Weights for [`Combine::Linear`]; one that is left out keeps its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Weights {
    /// Of Level 1, which runs from 0 to 5.
    pub entity_types: Option<f64>,
    /// Of Level 2, which runs from 1 to half the number of articles.
    pub date: Option<f64>,
    /// Of Level 3, which runs from 0 to about 1.
    pub entity_density: Option<f64>,
    /// Of Level 4, the score of the `synsem` method.
    pub synsem: Option<f64>,
}

impl Weights {
    pub(super) fn in_order(&self) -> [Option<f64>; 4] {
        [self.entity_types, self.date, self.entity_density, self.synsem]
    }
}

/// The method's options. The defaults are the paper's system.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Which levels count, and in what order. [`Level::Synsem`] needs the `wordnet` pack.
    pub levels: Option<Vec<Level>>,
    /// [`Combine::Tiebreak`] by default.
    pub combine: Option<Combine>,
    /// Whether quoted sentences are dropped; true by default.
    pub drop_quotes: Option<bool>,
    /// A sentence is dropped when one known sentence holds this share of its content words.
    /// Above 0 and at most 1; 0.5 by default.
    pub known_overlap: Option<f64>,
    /// Only with [`Combine::Linear`].
    pub weights: Weights,
}

impl Options {
    pub(super) fn levels(&self) -> &[Level] {
        self.levels.as_deref().unwrap_or(&LEVELS)
    }

    pub(in crate::methods) fn prepare(&self, tables: &Tables) -> Result<Depth> {
        check_weights("hierarchy.weights", &NAMES, &self.weights.in_order())?;
        if let Some(fault) = self.fault() {
            return Err(ErrorCode::InvalidOption.because(fault));
        }
        let uses = |level| self.levels().contains(&level);
        if uses(Level::Synsem) {
            tables.require_wordnet()?;
        }
        let needs_entities = uses(Level::EntityTypes) || uses(Level::EntityDensity);
        Ok(if needs_entities { Depth::Entities } else { Depth::Sentences })
    }

    fn fault(&self) -> Option<String> {
        if self.levels().is_empty() {
            return Some(format!(
                "hierarchy.levels is empty. Name one or more of {}.",
                NAMES.join(", ")
            ));
        }
        for ((level, name), weight) in LEVELS.iter().zip(NAMES).zip(self.weights.in_order()) {
            let uses = self.levels().iter().filter(|&used| used == level).count();
            if uses > 1 {
                return Some(format!("hierarchy.levels repeats \"{name}\". Name each level once."));
            } else if weight.is_some() && self.combine != Some(Combine::Linear) {
                return Some(format!(
                    "hierarchy.weights.{name} has no effect on tie-breaks. \
                     Set hierarchy.combine to \"linear\", or leave the weights out."
                ));
            } else if weight.is_some() && uses == 0 {
                return Some(format!(
                    "hierarchy.weights.{name} is for a level that hierarchy.levels leaves out. \
                     Add the level, or leave its weight out."
                ));
            }
        }
        let overlap = self.known_overlap.filter(|&share| !(share > 0.0 && share <= 1.0))?;
        Some(format!(
            "hierarchy.knownOverlap is {}. Give a share above 0 and at most 1, such as 0.5 for half.",
            describe(overlap)
        ))
    }
}
