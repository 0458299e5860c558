//! SynSem's position score: closeness to the nearest heading above.

use super::Body;
use crate::structure::Role;

/// 1 / d for the d-th sentence after a heading. The top of the article counts as one.
pub fn scores(body: &Body) -> Vec<f64> {
    let mut scores = Vec::with_capacity(body.sentences.len());
    let mut distance = 0.0;
    for sentence in &body.article.sentences {
        if body.sentences.get(scores.len()) == Some(&sentence) {
            distance += 1.0;
            scores.push(1.0 / distance);
        } else if sentence.role == Role::Heading {
            distance = 0.0;
        }
    }
    scores
}
