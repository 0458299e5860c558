//! ROUGE, and the search for weights that maximise it: Sekine and Nobata, section 2.6.

mod case;
mod result;
mod rouge;
mod search;
mod space;
mod tuner;

pub use result::{Contribution, TunedHierarchy, TunedOptions, TunedSynsem, TunedWeighted, Tuning};
pub use rouge::{
    MAX_ROUGE_WORDS, Prepared, References, Rouge, Score, first_words, rouge, rouge_words,
};
pub use tuner::Tuner;

use crate::{Input, Length};

/// Articles with summaries to imitate.
#[derive(Clone, Debug, Default)]
pub struct Example {
    /// One article or many.
    pub input: Vec<Input<'static>>,
    /// Good summaries of them.
    pub references: Vec<String>,
    /// Examples of one topic learn patterns together. One without a topic has no patterns.
    pub topic: Option<String>,
}

/// The methods that have weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TunedMethod {
    /// Weights and function variants.
    #[default]
    Weighted,
    /// The weights of the linear combination.
    Hierarchy,
    /// Its three weights.
    Synsem,
}

/// What to search.
#[derive(Clone, Debug, Default)]
pub struct TuneOptions {
    /// Whose weights.
    pub method: TunedMethod,
    /// The least and greatest value of each named weight. The others run from 0 to 1.
    pub ranges: Vec<(String, [f64; 2])>,
    /// The length of the summaries.
    pub length: Length,
}
