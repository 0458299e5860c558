//! How long a summary may be.

use super::Candidate;
use crate::text::needs_space_after;
use crate::{ErrorCode, Result};

/// The length that a caller asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    /// At most this many words.
    Words(u32),
    /// At most this many sentences.
    Sentences(u32),
    /// At most this many UTF-16 units, with the spaces between sentences.
    Characters(u32),
    /// At most this share of the body's words: above 0, and up to 1.
    Ratio(f64),
}

impl Default for Length {
    fn default() -> Self {
        Self::Words(100)
    }
}

impl Length {
    /// Refuses a length that no summary could have.
    pub fn check(self) -> Result<()> {
        let name = match self {
            Self::Words(0) => "words",
            Self::Sentences(0) => "sentences",
            Self::Characters(0) => "characters",
            Self::Ratio(ratio) if !(ratio > 0.0 && ratio <= 1.0) => {
                return Err(ErrorCode::InvalidOption
                    .because("ratio must be above 0 and at most 1, such as 0.2 for a fifth."));
            }
            _ => return Ok(()),
        };
        Err(ErrorCode::InvalidOption.because(format!("{name} is 0. Ask for 1 or more.")))
    }
}

/// A length in one unit, with each candidate's cost in that unit.
#[derive(Clone, Debug)]
pub struct Budget {
    /// What the caller asked for.
    pub length: Length,
    /// What the chosen candidates may cost together.
    pub limit: u32,
    /// Parallel to the pool. Each is at least 1.
    pub costs: Vec<u32>,
}

impl Budget {
    /// Prices `pool` for a summary of `length`.
    pub fn new(length: Length, pool: &[Candidate]) -> Self {
        let words =
            || pool.iter().map(|candidate| candidate.sentence.words.max(1)).collect::<Vec<_>>();
        match length {
            Length::Words(limit) => Self { length, limit, costs: words() },
            Length::Sentences(limit) => Self { length, limit, costs: vec![1; pool.len()] },
            Length::Characters(limit) => Self::in_characters(limit, pool),
            Length::Ratio(ratio) => {
                let costs = words();
                // 0.29 x 100 is just under 29 in floating point.
                let limit = (f64::from(costs.iter().sum::<u32>()) * ratio + 1e-6) as u32;
                Self { length, limit, costs }
            }
        }
    }

    /// Each sentence pays for the space after it, and the last one's is given back.
    fn in_characters(limit: u32, pool: &[Candidate]) -> Self {
        let (mut prose, mut all_spaced) = (String::new(), true);
        let costs = pool.iter().map(|candidate| {
            prose.clear();
            candidate.write(&mut prose);
            let is_spaced = needs_space_after(&prose);
            all_spaced &= is_spaced;
            prose.encode_utf16().count() as u32 + u32::from(is_spaced)
        });
        let costs = costs.collect();
        Self {
            length: Length::Characters(limit),
            limit: limit.saturating_add(all_spaced.into()),
            costs,
        }
    }

    /// Whether `chosen` candidates cost more than the limit.
    pub fn is_exceeded_by(&self, chosen: &[u32]) -> bool {
        chosen.iter().map(|&index| self.costs[index as usize]).sum::<u32>() > self.limit
    }
}
