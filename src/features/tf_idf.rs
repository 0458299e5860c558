//! tf*idf: Sekine and Nobata, section 2.3. A sentence scores the mean over its words.

use serde::{Deserialize, Serialize};

use super::{Body, TermCounts};
use crate::lexicon::frequencies::FrequencyTable;
use crate::lexicon::{Term, Vocabulary};
use crate::text::{TermId, Token};

/// The score of a word that its article uses tf times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TfIdf {
    /// tf × ln(DN / df)
    #[default]
    T1,
    /// (tf - 1) / tf × ln(DN / df)
    T2,
    /// tf / (tf + 1) × ln(DN / df)
    T3,
}

/// The tf and idf of every term, for one article at a time.
pub struct WordWeights {
    tf: TermCounts,
    idf: Vec<f64>,
}

impl WordWeights {
    /// Takes idf from a user's `frequencies`, or else from the built-in table.
    pub fn new(vocabulary: &Vocabulary, frequencies: Option<&FrequencyTable>) -> Self {
        let idf = |term: &Term| frequencies.map_or(term.idf.into(), |table| table.idf(term));
        Self { tf: TermCounts::new(vocabulary), idf: vocabulary.terms.iter().map(idf).collect() }
    }

    /// Turns to another article.
    pub fn count(&mut self, body: &Body) {
        self.tf.clear();
        body.tokens().flat_map(words).for_each(|word| self.tf.add(word));
    }

    /// The score of one word.
    #[inline]
    pub fn tf_idf(&self, function: TfIdf, word: TermId) -> f64 {
        let (tf, idf) = (f64::from(self.tf.get(word)), self.idf[word.index()]);
        match function {
            TfIdf::T1 => tf * idf,
            TfIdf::T2 => (tf - 1.0) / tf * idf,
            TfIdf::T3 => tf / (tf + 1.0) * idf,
        }
    }
}

/// Scores a sentence of the article that `weights` last counted.
pub fn score(function: TfIdf, weights: &WordWeights, sentence: &[Token]) -> f64 {
    let (sum, count) = words(sentence)
        .fold((0.0, 0), |(sum, count), word| (sum + weights.tf_idf(function, word), count + 1));
    sum / f64::from(count.max(1))
}

fn words(tokens: &[Token]) -> impl Iterator<Item = TermId> {
    tokens.iter().filter(|token| token.is_word()).map(|token| token.term)
}
