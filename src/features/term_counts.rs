//! Counting terms, at a cost that does not grow with the vocabulary of the whole call.

use crate::lexicon::Vocabulary;
use crate::text::{TermId, Token};

/// A count for each term, to use again and again: clearing visits only the terms that were counted.
pub struct TermCounts {
    counts: Vec<u32>,
    counted: Vec<TermId>,
}

impl TermCounts {
    /// Zero for every term of `vocabulary`.
    pub fn new(vocabulary: &Vocabulary) -> Self {
        Self { counts: vec![0; vocabulary.terms.len()], counted: Vec::new() }
    }

    /// Sets every count to zero.
    pub fn clear(&mut self) {
        for term in self.counted.drain(..) {
            self.counts[term.index()] = 0;
        }
    }

    /// Counts one more use of `term`.
    #[inline]
    pub fn add(&mut self, term: TermId) {
        let count = &mut self.counts[term.index()];
        if *count == 0 {
            self.counted.push(term);
        }
        *count += 1;
    }

    /// Counts the content words among `tokens`.
    pub fn add_content(&mut self, tokens: &[Token]) {
        tokens.iter().filter(|token| token.is_content()).for_each(|token| self.add(token.term));
    }

    /// Starts again with the content words among `tokens`, and gives their distinct terms.
    pub fn distinct_content(&mut self, tokens: &[Token]) -> &[TermId] {
        self.clear();
        self.add_content(tokens);
        &self.counted
    }

    /// How often `term` was counted.
    #[inline]
    pub fn get(&self, term: TermId) -> u32 {
        self.counts[term.index()]
    }

    /// The terms that were counted, in order of first appearance.
    pub fn terms(&self) -> &[TermId] {
        &self.counted
    }
}
