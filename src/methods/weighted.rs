//! Sekine and Nobata's weighted sum of five scores (DUC 2001).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Task;
use super::shared::{self, Column, KNOWN_OVERLAP, Screening};
use crate::article::Depth;
use crate::features::tf_idf::WordWeights;
use crate::features::{headline, length, patterns, position, tf_idf};
use crate::lexicon::frequencies::FrequencyTable;
use crate::patterns::{PatternSet, SubTrees};
use crate::select::{Candidate, Outcome};
use crate::syntax::Parser;
use crate::{Result, Tables};

pub use crate::features::{headline::Headline, length::Length, position::Position, tf_idf::TfIdf};

/// The scores, in the order of the paper's sections.
pub const NAMES: [&str; 5] = ["position", "length", "tfidf", "headline", "patterns"];
/// From `cargo xtask weights weighted`, for P1, L2, T1 and H2.
pub const DEFAULT_WEIGHTS: [f64; 5] = [0.201, 0.031, 0.0025, 0.011, 0.004];

/// Where patterns come from.
#[derive(Clone, Debug)]
pub enum PatternSource {
    /// Learn them from the input.
    Auto,
    /// Learned earlier.
    Given(Arc<PatternSet>),
}

/// Weights; one that is left out keeps its default. Only their ratios matter, and 0 turns a score off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Weights {
    /// Alone, it gives the article's opening.
    pub position: Option<f64>,
    /// Under L2 it keeps short sentences out; under L1 it draws long ones in.
    pub length: Option<f64>,
    /// Favours sentences dense in the words that are particular to their article.
    pub tfidf: Option<f64>,
    /// Favours sentences that restate the headline.
    pub headline: Option<f64>,
    /// Favours sentences typical of the domain. The score is 0 without patterns.
    pub patterns: Option<f64>,
}

impl Weights {
    fn in_order(&self) -> [Option<f64>; 5] {
        [self.position, self.length, self.tfidf, self.headline, self.patterns]
    }
}

/// The method's options. The default functions are those that the paper selected.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// P1 by default.
    pub position: Option<Position>,
    /// L2 by default.
    pub length: Option<Length>,
    /// T1 by default.
    pub tfidf: Option<TfIdf>,
    /// H2 by default.
    pub headline: Option<Headline>,
    /// None by default. Any need the `syntax` pack.
    pub patterns: Option<PatternSource>,
    /// Replaces the built-in document frequencies in the tf*idf and H1 scores.
    pub frequencies: Option<Arc<FrequencyTable>>,
    /// What each score counts for.
    pub weights: Weights,
}

impl Options {
    pub(super) fn prepare(&self, tables: &Tables) -> Result<Depth> {
        shared::check_weights("weighted.weights", &NAMES, &self.weights.in_order())?;
        if self.patterns.is_some() {
            tables.require_syntax()?;
        }
        let needs_entities = self.patterns.is_some() || self.headline != Some(Headline::H1);
        Ok(if needs_entities { Depth::Entities } else { Depth::Sentences })
    }
}

pub(super) fn choose(task: &Task, options: &Options) -> Result<Outcome> {
    let weights = shared::weights_or(&options.weights.in_order(), &DEFAULT_WEIGHTS);
    let screening = Screening::new(task, KNOWN_OVERLAP);
    Ok(shared::choose_by_sum(task, &screening, &NAMES, &measure(task, options)?, &weights))
}

/// The five scores of every sentence.
pub(crate) fn measure(task: &Task, options: &Options) -> Result<[Column; 5]> {
    let mut words = WordWeights::new(&task.collection.vocabulary, options.frequencies.as_deref());
    let [mut positions, mut lengths, mut tf_idfs, mut headlines] = [const { Column::new() }; 4];
    for (start, body) in shared::bodies(task) {
        words.count(&body);
        let (costs, limit) =
            (&task.budget.costs[start..][..body.sentences.len()], task.budget.limit);
        positions.extend(position::scores(options.position.unwrap_or_default(), costs, limit));
        headlines.extend(headline::scores(options.headline.unwrap_or_default(), &body, &words));
        for (sentence, tokens) in body.sentences.iter().zip(body.tokens()) {
            lengths.push(length::score(options.length.unwrap_or_default(), sentence));
            tf_idfs.push(tf_idf::score(options.tfidf.unwrap_or_default(), &words, tokens));
        }
    }
    let patterns = match &options.patterns {
        None => vec![0.0; task.pool.len()],
        Some(PatternSource::Given(given)) => {
            sub_trees(task)?.map(|sentence| patterns::score(given, &sentence)).collect()
        }
        Some(PatternSource::Auto) => learn_and_match(&sub_trees(task)?.collect::<Vec<_>>()),
    };
    Ok([positions, lengths, tf_idfs, headlines, patterns])
}

/// Parses each sentence of the pool.
pub(crate) fn sub_trees(task: &Task) -> Result<impl Iterator<Item = SubTrees>> {
    let mut parser = Parser::new(task.tables)?;
    let vocabulary = &task.collection.vocabulary;
    let parse =
        move |it: &Candidate| SubTrees::of(&mut parser, vocabulary, it.article, it.sentence);
    Ok(task.pool.iter().map(parse))
}

/// The pattern score of each sentence of a domain, by the patterns of that domain.
pub(crate) fn learn_and_match(domain: &[SubTrees]) -> Column {
    let learned = PatternSet::learn(&domain.iter().collect::<Vec<_>>());
    domain.iter().map(|sentence| patterns::score(&learned, sentence)).collect()
}
