//! Clipped n-gram counts, pooled over references.
//!
//! A summary's k-th use of a gram is a hit in each reference that uses it at least k times. So each
//! gram has a chain of uses, and scoring walks one step along it for each use in the summary.

use super::Score;
use crate::lexicon::IdMap;
use crate::text::WordKey;

/// The place of a gram's first use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GramId(u32);

impl GramId {
    /// Stands for every gram that no reference holds, and ends every chain.
    pub const ABSENT: Self = Self(0);
}

#[derive(Clone, Copy, Default)]
struct Use {
    /// How many references use the gram this often.
    holders: u32,
    next: u32,
    /// In a first use: how far along its chain the text being counted has come, or 0 at rest.
    latest: u32,
}

/// One kind of gram in a set of references.
#[derive(Clone)]
pub struct Grams {
    ids: IdMap<u32>,
    uses: Vec<Use>,
    total: usize,
    references: usize,
}

impl Grams {
    /// Counts what `grams_of` finds in each reference.
    pub fn new(references: &[Vec<WordKey>], grams_of: fn(&[WordKey]) -> Vec<u32>) -> Self {
        let (mut ids, mut uses, mut total) = (IdMap::default(), vec![Use::default()], 0);
        for reference in references {
            let mut grams = grams_of(reference);
            for gram in &mut grams {
                let new = uses.len() as u32;
                *gram = *ids.get_or_insert_with(*gram, || new);
                let current = match uses.get(*gram as usize).map_or(0, |first| first.latest) {
                    0 => *gram,
                    latest => {
                        let next = &mut uses[latest as usize].next;
                        *next = if *next == 0 { new } else { *next };
                        *next
                    }
                };
                if current == new {
                    uses.push(Use::default());
                }
                uses[current as usize].holders += 1;
                uses[*gram as usize].latest = current;
            }
            grams.iter().for_each(|&first| uses[first as usize].latest = 0);
            total += grams.len();
        }
        Self { ids, uses, total, references: references.len() }
    }

    /// Looks a gram up.
    pub fn id(&self, gram: u32) -> GramId {
        GramId(self.ids.get(gram).unwrap_or(0))
    }

    /// Scores a summary of `len` grams, of which `ids` may leave out the absent ones.
    pub fn score(&mut self, ids: &[GramId], len: usize) -> Score {
        let mut hits = 0;
        for &GramId(first) in ids {
            let latest = self.uses[first as usize].latest;
            let current = if latest == 0 { first } else { self.uses[latest as usize].next };
            if current != 0 {
                hits += self.uses[current as usize].holders as usize;
                self.uses[first as usize].latest = current;
            }
        }
        ids.iter().for_each(|id| self.uses[id.0 as usize].latest = 0);
        Score::pooled(hits, self.total, len, self.references)
    }
}

/// The gram of two words in order. Its top bit is clear, unlike that of any word.
pub fn pair(first: WordKey, second: WordKey) -> u32 {
    let both = u64::from(first.0) << 32 | u64::from(second.0);
    ((both.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 33) as u32).max(1)
}
