//! Level 3, entities per word: Barrera and Verma, equation 3.

use super::entity_types::TYPES;
use crate::entities::Entity;

/// TotalEntityCount / |S|: every mention of the five types, over all the sentence's words.
pub fn score(mentions: &[Entity], words: u32) -> f64 {
    let count = mentions.iter().filter(|mention| TYPES.contains(&mention.kind)).count();
    count as f64 / f64::from(words.max(1))
}
