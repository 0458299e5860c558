//! Counting sub-trees, and scoring them as patterns.

use super::index::Index;
use super::sub_trees::{SubTree, SubTrees};
use crate::order::sorted_indices;

/// A sub-tree in fewer sentences than this is no pattern.
const MIN_FREQUENCY: u32 = 2;
/// Only the best are kept, so that a stored file stays under about a megabyte.
const MAX_PATTERNS: usize = 2_000;
/// Bounds memory. A frequent sub-tree is all but sure to have come before the table fills.
const MAX_CANDIDATES: usize = 1 << 20;

/// A sub-tree that is being counted.
pub struct Candidate {
    /// Its first instance.
    pub tree: SubTree,
    /// The sentence of that instance.
    pub first_sentence: u32,
    /// How many sentences hold it.
    pub frequency: u32,
    last_sentence: u32,
    mean_idf: f64,
}

impl Candidate {
    /// F(P) × Σ ln(DN / df(w)) / |P|, over the words w of the pattern P.
    pub fn score(&self) -> f64 {
        // Six decimals pass through any JSON reader unchanged.
        libm::round(f64::from(self.frequency) * self.mean_idf * 1e6) / 1e6
    }
}

/// The sub-trees of a set of sentences, with their frequencies.
#[derive(Default)]
pub struct Tally {
    index: Index,
    candidates: Vec<Candidate>,
}

impl Tally {
    /// Counts those sub-trees of the sentence with this number that are `wanted`.
    pub fn add(&mut self, number: u32, sentence: &SubTrees, wanted: &dyn Fn(SubTree) -> bool) {
        sentence.each(&mut |tree| {
            if !wanted(tree) {
                return;
            }
            if let Some(known) = self.index.find(tree.key) {
                let candidate = &mut self.candidates[known];
                candidate.frequency += u32::from(candidate.last_sentence != number);
                candidate.last_sentence = number;
            } else if self.candidates.len() < MAX_CANDIDATES {
                self.index.insert(tree.key);
                self.candidates.push(Candidate {
                    tree,
                    first_sentence: number,
                    frequency: 1,
                    last_sentence: number,
                    mean_idf: sentence.mean_idf(tree.members),
                });
            }
        });
    }

    /// The patterns, best first, and in order of appearance where they tie.
    pub fn best(&self) -> Vec<&Candidate> {
        let repeated = || self.candidates.iter().filter(|it| it.frequency >= MIN_FREQUENCY);
        // A histogram finds the cut-off, which spares sorting the many that fall below it.
        let band = |candidate: &Candidate| (candidate.score() as usize).min(255);
        let mut sizes = [0; 256];
        repeated().for_each(|candidate| sizes[band(candidate)] += 1);
        let (mut lowest, mut above) = (sizes.len(), 0);
        while lowest > 0 && above < MAX_PATTERNS {
            lowest -= 1;
            above += sizes[lowest];
        }
        let kept: Vec<&Candidate> = repeated().filter(|it| band(it) >= lowest).collect();
        let order = sorted_indices(kept.len(), &|a, b| kept[b].score().total_cmp(&kept[a].score()));
        order.iter().take(MAX_PATTERNS).map(|&index| kept[index as usize]).collect()
    }
}
