//! What is settled before ranking: which sentences are dropped, and which go first.

use std::cmp::Ordering;

use super::arrange;
use crate::features::TermCounts;
use crate::methods::Task;
use crate::select::{Candidate, KnownIndex, Skip};

/// The second paper's threshold: a sentence is known when half of its words are.
pub const KNOWN_OVERLAP: f64 = 0.5;

/// Two facts about each sentence of the pool.
pub struct Screening {
    /// Why it takes no part in the ranking.
    pub dropped: Vec<Option<Skip>>,
    /// Whether it holds a content word of the query, or answers an aspect.
    pub favoured: Vec<bool>,
}

impl Screening {
    pub fn new(task: &Task, known_overlap: f64) -> Self {
        let mut known = KnownIndex::new(task.collection);
        let reason_to_drop = |candidate: &Candidate| {
            known.as_mut()?.covers(candidate.tokens(), known_overlap).then_some(Skip::Known)
        };
        let mut query = TermCounts::new(&task.collection.vocabulary);
        task.collection.query.iter().for_each(|&term| query.add(term));
        let is_favoured = |candidate: &Candidate| {
            let matches = !query.terms().is_empty()
                && candidate.tokens().iter().any(|token| query.get(token.term) > 0);
            let (article, sentence) = (candidate.article_index, candidate.sentence_index);
            matches || task.guide.is_some_and(|guide| guide.answered_by(article, sentence) != 0)
        };
        Self {
            dropped: task.pool.iter().map(reason_to_drop).collect(),
            favoured: task.pool.iter().map(is_favoured).collect(),
        }
    }

    /// Drops each sentence that holds a double quotation mark or lies within a quotation, unless
    /// that would leave nothing.
    pub fn drop_quotes(&mut self, pool: &[Candidate]) {
        let mut dropped = self.dropped.clone();
        for (reason, candidate) in dropped.iter_mut().zip(pool) {
            let quoting = candidate.sentence.quoting;
            *reason = reason.or((quoting.has_mark || quoting.starts_inside).then_some(Skip::Quote));
        }
        if dropped.contains(&None) {
            self.dropped = dropped;
        }
    }

    /// The sentences that remain, best first: the favoured, then the rest, each in a method's order.
    pub fn rank(&self, compare: impl Fn(usize, usize) -> Ordering) -> Vec<u32> {
        let mut remaining: Vec<u32> = (0..self.dropped.len() as u32).collect();
        remaining.retain(|&index| self.dropped[index as usize].is_none());
        arrange(&remaining, |a, b| self.favoured[b].cmp(&self.favoured[a]).then(compare(a, b)))
    }

    /// The same, with higher scores first.
    pub fn rank_by_score(&self, scores: &[f64]) -> Vec<u32> {
        self.rank(|a, b| scores[b].total_cmp(&scores[a]))
    }
}
