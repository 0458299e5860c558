//! Sub-tree patterns that are typical of a set of articles.

use serde::{Deserialize, Serialize};

use crate::article::{Article, Input};
use crate::lexicon::Vocabulary;
use crate::structure::Sentence;
use crate::syntax::Parser;
use crate::{Error, ErrorCode, Job, Progress, Result, Tables};

fn unbuilt() -> Error {
    ErrorCode::InvalidOption.because("Patterns are not built yet.")
}

/// Patterns as users store them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patterns {
    /// Always `"patterns"`.
    pub kind: String,
    /// The version of this layout.
    pub format: u32,
}

/// The sub-trees of one sentence: all that learning and matching need of it.
#[derive(Clone, Debug, Default)]
pub struct SubTrees {}

impl SubTrees {
    /// Parses a sentence of an article that was read with its entities.
    pub fn of(
        _parser: &mut Parser,
        _vocabulary: &Vocabulary,
        _article: &Article,
        _sentence: &Sentence,
    ) -> Self {
        Self {}
    }
}

/// Patterns made ready for matching, to reuse across calls.
#[derive(Debug)]
pub struct PatternSet {}

impl PatternSet {
    /// Checks and converts stored patterns.
    pub fn new(_tables: &Tables, _stored: &Patterns) -> Result<Self> {
        Err(unbuilt())
    }

    /// Learns the patterns that [`Discovery`] would find in these sentences.
    pub fn learn(_sentences: &[&SubTrees]) -> Self {
        Self {}
    }

    /// The paper's PatScore: the summed scores of the patterns that match a sentence.
    pub fn matching_total(&self, _sentence: &SubTrees) -> f64 {
        0.0
    }
}

/// The job of finding patterns.
pub struct Discovery {}

impl Discovery {
    /// Learns from `articles`, or with `like` from those of them that resemble it.
    pub fn new(_articles: Vec<Input<'static>>, _like: Option<Input<'static>>) -> Result<Self> {
        Err(unbuilt())
    }
}

impl Job for Discovery {
    type Output = Patterns;

    fn step(&mut self, _tables: &Tables) -> Result<Progress> {
        Err(unbuilt())
    }

    fn finish(self, _tables: &Tables) -> Result<Patterns> {
        Err(unbuilt())
    }
}
