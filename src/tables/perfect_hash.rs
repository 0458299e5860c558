//! A fixed set of 32-bit keys, each with a slot of its own, found without probing.
//!
//! Keys fall into small buckets, and each bucket stores a "pilot" that steers its keys to free
//! slots. The keys are not stored: a 16-bit fingerprint turns away all but one stranger in 65,536.

use super::Numbers;

/// The index of a table. Its values are parallel arrays, addressed by slot.
#[derive(Clone, Copy)]
pub struct PerfectHash<'a> {
    pilots: Numbers<'a, 2>,
    fingerprints: Numbers<'a, 2>,
}

impl<'a> PerfectHash<'a> {
    /// Views the two sections that `xtask` writes.
    pub fn new(pilots: &'a [u8], fingerprints: &'a [u8]) -> Self {
        Self { pilots: Numbers::new(pilots), fingerprints: Numbers::new(fingerprints) }
    }

    /// The number of slots, of which a few are empty.
    pub fn slots(&self) -> usize {
        self.fingerprints.len()
    }

    /// The slot of `key`, if it is in the set.
    #[inline(always)]
    pub fn find(&self, key: u32) -> Option<usize> {
        let (slot, is_there) = self.probe(key);
        is_there.then_some(slot)
    }

    /// The only slot that `key` could have, and whether it does.
    #[inline(always)]
    pub fn probe(&self, key: u32) -> (usize, bool) {
        let Some(pilot) = self.pilots.get(Self::bucket(key, self.pilots.len())) else {
            return (0, false);
        };
        let slot = Self::slot(key, pilot, self.slots());
        (slot, self.fingerprints.get(slot) == Some(Self::fingerprint(key).into()))
    }

    /// Which of `buckets` holds the pilot for `key`.
    #[inline]
    pub fn bucket(key: u32, buckets: usize) -> usize {
        scale(key.wrapping_mul(0x9E37_79B1), buckets)
    }

    /// Where `pilot` sends `key`.
    #[inline]
    pub fn slot(key: u32, pilot: u32, slots: usize) -> usize {
        scale((key ^ pilot.wrapping_mul(0x85EB_CA6B)).wrapping_mul(0xC2B2_AE35), slots)
    }

    /// What a slot stores of its key.
    #[inline]
    pub fn fingerprint(key: u32) -> u16 {
        key as u16
    }
}

#[inline]
fn scale(hash: u32, range: usize) -> usize {
    ((u64::from(hash) * range as u64) >> 32) as usize
}
