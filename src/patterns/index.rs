//! Sets of 64-bit hashes. Among millions of sub-trees, 32 bits would collide.

use crate::lexicon::IdMap;

/// Numbers distinct keys from 0, in order of arrival.
#[derive(Default)]
pub struct Index {
    numbers: IdMap<u32>,
    keys: Vec<u64>,
}

impl Index {
    /// The number of `key`, if it has one.
    pub fn find(&self, key: u64) -> Option<usize> {
        self.probe(key).ok()
    }

    /// Numbers `key`, and says whether it is new.
    pub fn insert(&mut self, key: u64) -> bool {
        let Err(free) = self.probe(key) else { return false };
        self.numbers.get_or_insert_with(free, || self.keys.len() as u32);
        self.keys.push(key);
        true
    }

    /// The number of `key`, or else the short key under which to file it.
    fn probe(&self, key: u64) -> Result<usize, u32> {
        let mut short = key as u32 | 1;
        while let Some(number) = self.numbers.get(short) {
            if self.keys[number as usize] == key {
                return Ok(number as usize);
            }
            short = short.wrapping_add(2);
        }
        Err(short)
    }
}

/// Tells, in little memory, which keys came more than once. It lets a few others through.
#[derive(Default)]
pub struct Sieve {
    /// Two Bloom filters, side by side: of the keys seen, and of those seen again.
    cells: Vec<[u32; 2]>,
}

impl Sieve {
    /// A sieve for about this many keys.
    pub fn new(keys: usize) -> Self {
        Self { cells: vec![[0; 2]; keys / 3 + 1] }
    }

    /// Notes a sighting.
    pub fn add(&mut self, key: u64) {
        let (cell, bits) = self.place(key);
        let [seen, again] = &mut self.cells[cell];
        if *seen & bits == bits {
            *again |= bits;
        }
        *seen |= bits;
    }

    /// False only for a key that came once or never.
    pub fn may_repeat(&self, key: u64) -> bool {
        let (cell, bits) = self.place(key);
        self.cells[cell][1] & bits == bits
    }

    fn place(&self, key: u64) -> (usize, u32) {
        let cell = ((key >> 32) * self.cells.len() as u64) >> 32;
        (cell as usize, 1 << (key & 31) | 1 << (key >> 5 & 31) | 1 << (key >> 10 & 31))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_share_their_low_half_stay_apart() {
        let keys = [u64::MAX, u64::from(u32::MAX), 7 << 32, 0, 1];
        let mut index = Index::default();
        assert_eq!(keys.map(|key| index.insert(key)), [true; 5]);
        assert_eq!(keys.map(|key| index.insert(key)), [false; 5]);
        assert_eq!(keys.map(|key| index.find(key)), [0, 1, 2, 3, 4].map(Some));
        assert_eq!(index.find(8 << 32), None);
    }
}
