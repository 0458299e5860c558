//! SynSem, as far as Barrera and Verma's section 3.4 describes it:
//! TotalScore = w1 × Position + w2 × WordNet + w3 × TextRank. The three formulas are our own.

use serde::{Deserialize, Serialize};

use super::Task;
use super::shared::{self, Column, KNOWN_OVERLAP, Screening};
use crate::article::Depth;
use crate::features::textrank::WordRanks;
use crate::features::wordnet::{self, WordNet};
use crate::features::{Body, heading_distance};
use crate::select::Outcome;
use crate::{Result, Tables};

/// The scores, in the order of the paper's equation.
pub const NAMES: [&str; 3] = ["position", "wordnet", "textrank"];
/// From `cargo xtask weights synsem`.
pub const DEFAULT_WEIGHTS: [f64; 3] = [0.701, 0.011, 0.008];

/// Weights; one that is left out keeps its default. Only their ratios matter, and 0 turns a score off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Weights {
    /// Alone, it gives the opening of each section.
    pub position: Option<f64>,
    /// Favours sentences close in meaning to the headline and headings.
    pub wordnet: Option<f64>,
    /// Favours sentences with many well-connected words, and so long ones.
    pub textrank: Option<f64>,
}

impl Weights {
    fn in_order(&self) -> [Option<f64>; 3] {
        [self.position, self.wordnet, self.textrank]
    }
}

/// The method's options.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What each score counts for.
    pub weights: Weights,
}

impl Options {
    pub(super) fn prepare(&self, tables: &Tables) -> Result<Depth> {
        shared::check_weights("synsem.weights", &NAMES, &self.weights.in_order())?;
        tables.require_wordnet()?;
        Ok(Depth::Sentences)
    }
}

pub(super) fn choose(task: &Task, options: &Options) -> Result<Outcome> {
    let weights = shared::weights_or(&options.weights.in_order(), &DEFAULT_WEIGHTS);
    let screening = Screening::new(task, KNOWN_OVERLAP);
    Ok(shared::choose_by_sum(task, &screening, &NAMES, &measure(task)?, &weights))
}

/// The three scores of every sentence.
pub(crate) fn measure(task: &Task) -> Result<[Column; 3]> {
    let wordnet = WordNet::new(task.tables)?;
    let mut columns = [const { Column::new() }; 3];
    for (_, body) in shared::bodies(task) {
        for (column, scores) in columns.iter_mut().zip(&measure_article(&wordnet, &body)) {
            column.extend_from_slice(scores);
        }
    }
    Ok(columns)
}

/// TotalScore for the sentences of one article, with the default weights.
pub(super) fn total_scores(wordnet: &WordNet, body: &Body) -> Column {
    let columns = measure_article(wordnet, body);
    shared::sums(body.sentences.len(), DEFAULT_WEIGHTS.iter().copied().zip(&columns[..]))
}

fn measure_article(wordnet: &WordNet, body: &Body) -> [Column; 3] {
    let ranks = WordRanks::new(body);
    [
        heading_distance::scores(body),
        wordnet::scores(wordnet, body, &ranks),
        body.tokens().map(|sentence| ranks.score(sentence)).collect(),
    ]
}
