//! ROUGE, and the search for weights that maximise it.

mod rouge;

pub use rouge::{
    MAX_ROUGE_WORDS, Prepared, References, Rouge, Score, first_words, rouge, rouge_words,
};

use serde::Serialize;

use crate::{ErrorCode, Input, Job, Length, Progress, Result, Tables};

/// Articles with summaries to imitate.
#[derive(Clone, Debug, Default)]
pub struct Example {
    /// One article or many.
    pub input: Vec<Input<'static>>,
    /// Good summaries of them.
    pub references: Vec<String>,
    /// Examples of one topic learn patterns together.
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
    /// The least and greatest value of each named weight.
    pub ranges: Vec<(String, [f64; 2])>,
    /// The length of the summaries.
    pub length: Length,
}

/// The result of a search, as users store it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tuning {
    /// Always `"tuning"`.
    pub kind: String,
    /// The version of this layout.
    pub format: u32,
}

/// The job of fitting weights.
pub struct Tuner {}

impl Tuner {
    /// Checks the examples and options.
    pub fn new(_examples: Vec<Example>, _options: TuneOptions) -> Result<Self> {
        Err(ErrorCode::InvalidOption.because("Tuning is not built yet."))
    }
}

impl Job for Tuner {
    type Output = Tuning;

    fn step(&mut self, _tables: &Tables) -> Result<Progress> {
        Err(ErrorCode::InvalidOption.because("Tuning is not built yet."))
    }

    fn finish(self, _tables: &Tables) -> Result<Tuning> {
        Err(ErrorCode::InvalidOption.because("Tuning is not built yet."))
    }
}
