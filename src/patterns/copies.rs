//! Telling new wording from copied. A story that many papers ran, or that an agency sent again with
//! small changes, is one piece of evidence and not many.

use super::SubTrees;
use super::index::Index;
use super::sub_trees::mix;
use crate::lexicon::IdMap;

/// This many units in a row, about nine words, do not recur by chance.
const RUN: usize = 6;

/// The wording of the sentences so far.
#[derive(Default)]
pub struct Copies {
    sentences: Index,
    runs: IdMap<()>,
}

impl Copies {
    /// With room for about this many units, so that no one step has to rehash them all.
    pub fn with_capacity(units: usize) -> Self {
        Self { sentences: Index::default(), runs: IdMap::with_capacity(units) }
    }

    /// Remembers a sentence, and gives the mask of its units that are in no copied passage.
    pub fn original_units(&mut self, sentence: &SubTrees) -> u64 {
        if sentence.units.len() < 2 || !self.sentences.insert(sentence.wording) {
            return 0;
        }
        let mut original = u64::MAX;
        for (start, run) in sentence.units.windows(RUN).enumerate() {
            let hash = run.iter().fold(0, |hash, unit| mix(hash ^ u64::from(unit.wording)));
            let known = self.runs.len();
            self.runs.get_or_insert_with((hash as u32).max(1), || ());
            if self.runs.len() == known {
                original &= !(((1 << RUN) - 1) << start);
            }
        }
        original
    }
}
