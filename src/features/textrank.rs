//! SynSem's TextRank score: the summed ranks of a sentence's words (Mihalcea and Tarau, 2004).
//!
//! The article's content words are the vertices. Each time that two follow one another in a
//! sentence, stop words aside, the edge between them gains a weight of 1. Then
//! rank(i) = (1 - d) + d × Σ over neighbours j of rank(j) × weight(i, j) / all the weight at j.

use super::Body;
use crate::lexicon::IdMap;
use crate::order::sorted_indices;
use crate::text::{TermId, Token};

/// The damping factor d.
const DAMPING: f64 = 0.85;
/// Ranks have settled when none moves by more than this.
const TOLERANCE: f64 = 1e-4;
/// Errors shrink by at least d in each round, so this many settle any graph that fits in a call.
const MAX_ROUNDS: usize = 150;

/// The rank of each content word in one article. The mean is about 1.
pub struct WordRanks {
    vertices: IdMap<u32>,
    terms: Vec<TermId>,
    ranks: Vec<f64>,
}

impl WordRanks {
    /// Builds the graph, and ranks its words.
    pub fn new(body: &Body) -> Self {
        let (mut vertices, mut terms, mut edges) = (IdMap::default(), Vec::new(), Vec::new());
        for sentence in body.tokens() {
            let mut previous = None;
            for word in sentence.iter().filter(|token| token.is_content()) {
                let vertex = *vertices.get_or_insert_with(word.term.0, || {
                    terms.push(word.term);
                    terms.len() as u32 - 1
                });
                if let Some(neighbour) = previous.replace(vertex).filter(|&other| other != vertex) {
                    edges.push([neighbour as usize, vertex as usize]);
                }
            }
        }
        Self { ranks: rank(terms.len(), &edges), vertices, terms }
    }

    /// The sum of the ranks of a sentence's content words.
    pub fn score(&self, sentence: &[Token]) -> f64 {
        let words = sentence.iter().filter(|token| token.is_content());
        let vertices = words.filter_map(|word| self.vertices.get(word.term.0));
        vertices.fold(0.0, |sum, vertex| sum + self.ranks[vertex as usize])
    }

    /// The `count` words of highest rank.
    pub fn keywords(&self, count: usize) -> Vec<TermId> {
        let order =
            sorted_indices(self.ranks.len(), &|a, b| self.ranks[b].total_cmp(&self.ranks[a]));
        order.iter().take(count).map(|&vertex| self.terms[vertex as usize]).collect()
    }
}

fn rank(vertices: usize, edges: &[[usize; 2]]) -> Vec<f64> {
    let mut weight_at = vec![0.0; vertices];
    edges.as_flattened().iter().for_each(|&vertex| weight_at[vertex] += 1.0);
    let (mut ranks, mut votes, mut next) = (vec![1.0; vertices], Vec::new(), vec![0.0; vertices]);
    for _ in 0..MAX_ROUNDS {
        votes.clear();
        votes.extend(ranks.iter().zip(&weight_at).map(|(rank, weight)| DAMPING * rank / weight));
        next.fill(1.0 - DAMPING);
        for &[i, j] in edges {
            next[i] += votes[j];
            next[j] += votes[i];
        }
        std::mem::swap(&mut ranks, &mut next);
        if ranks.iter().zip(&next).all(|(new, old)| (new - old).abs() <= TOLERANCE) {
            break;
        }
    }
    ranks
}
