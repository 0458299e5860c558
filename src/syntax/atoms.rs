//! The parts that features are made of. An atom is a fact hashed with the role that it plays, so
//! that a conjunction of facts is just the XOR of their atoms.

use super::Word;

/// Hands out a different hash function for each role. It is inlined away to constants.
#[derive(Default)]
pub(super) struct Atoms {
    roles: u32,
}

/// The atoms of the word in one position.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub word: u32,
    pub tag: u32,
    pub narrow: u32,
    pub broad: u32,
    pub shape: u32,
    pub ending: u32,
}

impl Atoms {
    /// The atom of `fact` in a new role.
    #[inline(always)]
    pub fn of(&mut self, fact: u32) -> u32 {
        self.roles += 1;
        let seed = self.roles.wrapping_mul(0x85EB_CA6B);
        let salt = (seed ^ seed >> 15).wrapping_mul(0xC2B2_AE35);
        fact.wrapping_add(1).wrapping_mul((salt ^ salt >> 13) | 1)
    }

    /// The atoms of the word at `index`, which may lie outside the sentence.
    #[inline(always)]
    pub fn slot(&mut self, words: &[Word], index: usize) -> Slot {
        let word = words.get(index).unwrap_or(&Word::ABSENT);
        Slot {
            word: self.of(word.key.0),
            tag: self.of(word.role),
            narrow: self.of(word.class.narrow.into()),
            broad: self.of(word.class.broad.into()),
            shape: self.of(word.shape),
            ending: self.of(word.ending),
        }
    }

    /// The atom of how far apart two words are, in steps that widen.
    #[inline(always)]
    pub fn distance(&mut self, from: usize, to: usize) -> u32 {
        const STEPS: [u8; 20] = [0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8];
        self.of(STEPS.get(from.abs_diff(to)).map_or(9, |&step| step.into()))
    }
}
