//! Views of the sections of the `syntax` pack.

use crate::Result;
use crate::tables::{PerfectHash, SYNTAX_PACK};
use crate::text::WordKey;

/// No model chooses among more classes than this.
const WIDEST: usize = 48;

/// Where a feature's weights start, in a table of `len`: one weight for each class, side by side.
/// Windows overlap and features collide. Training sees the same collisions, so no key is stored.
#[inline(always)]
pub fn window_start(feature: u32, len: usize) -> usize {
    ((u64::from(feature.wrapping_mul(0x9E37_79B1)) * (len - WIDEST) as u64) >> 32) as usize
}

/// A linear model: one signed byte per weight.
#[derive(Clone, Copy)]
pub struct Weights<'a>(&'a [u8]);

impl<'a> Weights<'a> {
    /// Views a section.
    pub fn new(section: &'a [u8]) -> Result<Self> {
        if section.len() > WIDEST { Ok(Self(section)) } else { Err(SYNTAX_PACK.damaged()) }
    }

    /// The score of each class. Up to 255 features cannot overflow it.
    #[inline(never)]
    pub fn scores<const CLASSES: usize>(&self, features: &[u32]) -> [i16; CLASSES] {
        let mut scores = [0i16; CLASSES];
        for &feature in features {
            let start = window_start(feature, self.0.len());
            let Some(window) = self.0.get(start..start + CLASSES) else { break };
            for (score, &weight) in scores.iter_mut().zip(window) {
                *score += i16::from(weight.cast_signed());
            }
        }
        scores
    }

    /// The first class with the highest score.
    pub fn best<const CLASSES: usize>(&self, features: &[u32]) -> usize {
        let scores = self.scores::<CLASSES>(features);
        let highest = scores.iter().fold(i16::MIN, |highest, &score| highest.max(score));
        scores.iter().position(|&score| score == highest).unwrap_or(0)
    }
}

/// What unlabelled news tells of a word. All zeros for one that it lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WordClass {
    /// One of 255 groups of words that keep the same company.
    pub narrow: u8,
    /// One of 63 such groups.
    pub broad: u8,
    /// How often it has a capital in mid-sentence, from 0 to 3.
    pub capitals: u8,
}

impl WordClass {
    /// As the pack stores it.
    pub fn to_bytes(self) -> [u8; 2] {
        [self.narrow, self.broad << 2 | self.capitals]
    }
}

/// The classes of the commoner words.
#[derive(Clone, Copy)]
pub struct WordClasses<'a> {
    index: PerfectHash<'a>,
    classes: &'a [[u8; 2]],
}

impl<'a> WordClasses<'a> {
    /// Views three sections. Empty ones list no word.
    pub fn new(pilots: &'a [u8], fingerprints: &'a [u8], classes: &'a [u8]) -> Self {
        Self { index: PerfectHash::new(pilots, fingerprints), classes: classes.as_chunks().0 }
    }

    /// The class of a word.
    pub fn of(&self, word: WordKey) -> WordClass {
        let stored = self.index.find(word.0).and_then(|slot| self.classes.get(slot));
        let [narrow, rest] = stored.copied().unwrap_or_default();
        WordClass { narrow, broad: rest >> 2, capitals: rest & 3 }
    }
}
