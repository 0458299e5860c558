//! Likeness to the headline: Sekine and Nobata, section 2.4.
//!
//! Both functions weigh each item of the headline H, and give a sentence S the share of that weight
//! which it holds: Σ over H ∩ S, divided by Σ over H.

use serde::{Deserialize, Serialize};

use super::Body;
use super::tf_idf::{TfIdf, WordWeights};
use crate::entities::Entity;
use crate::lexicon::IdMap;
use crate::text::{TermId, Token};

/// What the items are, and what each weighs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Headline {
    /// Words other than stop words: tf / (tf + 1) × ln(DN / df)
    H1,
    /// Entities: tf / (tf + 1)
    #[default]
    H2,
}

/// Scores the sentences of `body`, which `weights` last counted.
pub fn scores(function: Headline, body: &Body, weights: &WordWeights) -> Vec<f64> {
    let Some(headline) = &body.article.headline else { return vec![0.0; body.sentences.len()] };
    match function {
        Headline::H1 => {
            let sentences: Vec<_> = body.tokens().map(content_words).collect();
            let weight = |word| weights.tf_idf(TfIdf::T3, TermId(word));
            shares(&content_words(&headline.tokens), &sentences, &weight)
        }
        Headline::H2 => {
            let in_each = body.sentences.iter().map(|sentence| body.article.entities_in(sentence));
            let sentences: Vec<_> = in_each.map(entities).collect();
            let mut mentions = IdMap::<u32>::default();
            for &entity in sentences.iter().flatten() {
                *mentions.get_or_insert_with(entity, || 0) += 1;
            }
            let weight = |entity| {
                let tf = f64::from(mentions.get(entity).unwrap_or(0));
                tf / (tf + 1.0)
            };
            shares(&entities(&headline.entities), &sentences, &weight)
        }
    }
}

/// Items are non-zero numbers. H and S are sets, so a repeated item counts once.
fn shares(headline: &[u32], sentences: &[Vec<u32>], weight: &dyn Fn(u32) -> f64) -> Vec<f64> {
    // For each item of the headline, the number of the last sentence that held it.
    let mut last_holder = IdMap::<u32>::default();
    let mut whole = 0.0;
    for &item in headline {
        last_holder.get_or_insert_with(item, || {
            whole += weight(item);
            0
        });
    }
    let share = |(number, sentence): (u32, &Vec<u32>)| {
        let mut held = 0.0;
        for &item in sentence {
            if last_holder.get(item).is_some_and(|holder| holder != number) {
                *last_holder.get_or_insert_with(item, || 0) = number;
                held += weight(item);
            }
        }
        if whole > 0.0 { f64::min(held / whole, 1.0) } else { 0.0 }
    };
    (1..).zip(sentences).map(share).collect()
}

fn content_words(tokens: &[Token]) -> Vec<u32> {
    tokens.iter().filter(|token| token.is_content()).map(|token| token.term.0).collect()
}

fn entities(mentions: &[Entity]) -> Vec<u32> {
    mentions.iter().map(|mention| mention.id.0 + 1).collect()
}
