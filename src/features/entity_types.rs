//! Level 1, distinct types of entity: Barrera and Verma, equation 1.

use crate::entities::{Entity, EntityKind};

/// The paper's five types. Times and percentages count at no level.
pub const TYPES: [EntityKind; 5] = [
    EntityKind::Person,
    EntityKind::Location,
    EntityKind::Date,
    EntityKind::Organization,
    EntityKind::Money,
];

/// How many of the five types a sentence's `mentions` include.
pub fn score(mentions: &[Entity]) -> f64 {
    let is_present = |kind: &&EntityKind| mentions.iter().any(|mention| mention.kind == **kind);
    TYPES.iter().filter(is_present).count() as f64
}
