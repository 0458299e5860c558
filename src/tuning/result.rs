//! The result of a search, as users store it.

use serde::{Deserialize, Serialize};

use super::TunedMethod;
use super::case::Case;
use super::search::Search;
use super::space::{Setting, weighted_functions};
use crate::methods::{Method, hierarchy, synsem, weighted};
use crate::stored::TUNING;

/// The best settings that a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// Always `"tuning"`.
    pub kind: String,
    /// The version of this layout.
    pub format: u32,
    /// The mean of ROUGE-1 and ROUGE-2 over the examples, from 0 to 1: recall under a budget of
    /// words, else F1.
    pub score: f64,
    /// Ready for `summarize`.
    pub options: TunedOptions,
    /// The paper's Table 1, for these examples.
    pub contributions: Vec<Contribution>,
}

/// How much one score moves the total.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contribution {
    /// The name of its weight.
    pub feature: String,
    /// The function that was selected, where there is a choice.
    pub variant: Option<String>,
    /// Its weight times its standard deviation over all the examples' sentences.
    pub contribution: f64,
}

/// A method with every weight set. It converts into a [`Method`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "method", rename_all = "lowercase")]
pub enum TunedOptions {
    /// Sekine and Nobata's weighted sum.
    Weighted {
        /// Its settings.
        weighted: TunedWeighted,
    },
    /// The linear combination of Barrera and Verma's levels.
    Hierarchy {
        /// Its settings.
        hierarchy: TunedHierarchy,
    },
    /// SynSem.
    Synsem {
        /// Its settings.
        synsem: TunedSynsem,
    },
}

/// The functions and weights of `weighted`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TunedWeighted {
    /// The position function.
    pub position: weighted::Position,
    /// The length function.
    pub length: weighted::Length,
    /// The tf*idf function.
    pub tfidf: weighted::TfIdf,
    /// The headline function.
    pub headline: weighted::Headline,
    /// All five.
    pub weights: weighted::Weights,
}

/// The weights of `hierarchy`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TunedHierarchy {
    /// Always linear, since tie-breaks have no weights.
    pub combine: hierarchy::Combine,
    /// All four.
    pub weights: hierarchy::Weights,
}

/// The weights of `synsem`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TunedSynsem {
    /// All three.
    pub weights: synsem::Weights,
}

impl Tuning {
    pub(super) fn new(method: TunedMethod, search: &Search, cases: &[Case]) -> Self {
        let contribution = |(axis, setting): (usize, &Setting)| {
            let dimension = &search.dimensions[axis];
            let mut values = Vec::new();
            cases.iter().for_each(|case| values.extend(&case.columns[axis][setting.variant]));
            Contribution {
                feature: dimension.name.into(),
                variant: dimension.functions.get(setting.variant).map(|&name| name.into()),
                contribution: setting.weight * standard_deviation(&values) + 0.0,
            }
        };
        Self {
            kind: TUNING.kind.into(),
            format: TUNING.format,
            score: search.best_score,
            options: TunedOptions::new(method, &search.best),
            contributions: search.best.iter().enumerate().map(contribution).collect(),
        }
    }
}

fn standard_deviation(values: &[f64]) -> f64 {
    let count = values.len().max(1) as f64;
    let mean = values.iter().sum::<f64>() / count;
    (values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / count).sqrt()
}

impl TunedOptions {
    fn new(method: TunedMethod, settings: &[Setting]) -> Self {
        let weight = |axis: usize| Some(settings[axis].weight);
        match method {
            TunedMethod::Weighted => {
                let [position, length, tfidf, headline, patterns] = std::array::from_fn(weight);
                let weights = weighted::Weights { position, length, tfidf, headline, patterns };
                let functions = weighted_functions(|axis| settings[axis].variant);
                Self::Weighted { weighted: TunedWeighted { weights, ..functions } }
            }
            TunedMethod::Hierarchy => {
                let [entity_types, date, entity_density, synsem] = std::array::from_fn(weight);
                let weights = hierarchy::Weights { entity_types, date, entity_density, synsem };
                let combine = hierarchy::Combine::Linear;
                Self::Hierarchy { hierarchy: TunedHierarchy { combine, weights } }
            }
            TunedMethod::Synsem => {
                let [position, wordnet, textrank] = std::array::from_fn(weight);
                let weights = synsem::Weights { position, wordnet, textrank };
                Self::Synsem { synsem: TunedSynsem { weights } }
            }
        }
    }
}

impl From<TunedWeighted> for weighted::Options {
    fn from(tuned: TunedWeighted) -> Self {
        Self {
            position: Some(tuned.position),
            length: Some(tuned.length),
            tfidf: Some(tuned.tfidf),
            headline: Some(tuned.headline),
            weights: tuned.weights,
            ..Self::default()
        }
    }
}

impl From<TunedOptions> for Method {
    fn from(tuned: TunedOptions) -> Self {
        match tuned {
            TunedOptions::Weighted { weighted } => Self::Weighted(weighted.into()),
            TunedOptions::Hierarchy { hierarchy: TunedHierarchy { combine, weights } } => {
                let combine = Some(combine);
                Self::Hierarchy(hierarchy::Options { combine, weights, ..Default::default() })
            }
            TunedOptions::Synsem { synsem } => {
                Self::Synsem(synsem::Options { weights: synsem.weights })
            }
        }
    }
}
