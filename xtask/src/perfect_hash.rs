//! Builds the index that [`PerfectHash`] reads.

use anyhow::{Context, Result};
use gistmark::tables::PerfectHash;

const KEYS_PER_BUCKET: usize = 5;

/// The two sections of an index, and where each key went.
pub struct Index {
    pub pilots: Vec<u8>,
    pub fingerprints: Vec<u8>,
    /// Parallel to the keys.
    pub slots: Vec<usize>,
}

impl Index {
    /// Gives each of the distinct `keys` a slot, placing the fullest buckets first.
    pub fn build(keys: &[u32]) -> Result<Self> {
        let slot_count = keys.len() + keys.len() / 64 + 8;
        let mut buckets = vec![Vec::new(); keys.len() / KEYS_PER_BUCKET + 1];
        for (index, &key) in keys.iter().enumerate() {
            let bucket = PerfectHash::bucket(key, buckets.len());
            buckets[bucket].push(index);
        }
        let mut order: Vec<usize> = (0..buckets.len()).collect();
        order.sort_by_key(|&bucket| std::cmp::Reverse(buckets[bucket].len()));

        let mut taken = vec![false; slot_count];
        let mut built = Self {
            pilots: vec![0; 2 * buckets.len()],
            fingerprints: vec![0; 2 * slot_count],
            slots: vec![0; keys.len()],
        };
        for bucket in order {
            let members = &buckets[bucket];
            let slot =
                |index: usize, pilot: u16| PerfectHash::slot(keys[index], pilot.into(), slot_count);
            let fits = |&pilot: &u16| {
                members.iter().enumerate().all(|(placed, &index)| {
                    let wanted = slot(index, pilot);
                    !taken[wanted]
                        && members[..placed].iter().all(|&other| slot(other, pilot) != wanted)
                })
            };
            let pilot =
                (0..=u16::MAX).find(fits).context("no pilot fits: is a key listed twice?")?;
            built.pilots[2 * bucket..][..2].copy_from_slice(&pilot.to_le_bytes());
            for &index in members {
                let slot = slot(index, pilot);
                (taken[slot], built.slots[index]) = (true, slot);
                built.fingerprints[2 * slot..][..2]
                    .copy_from_slice(&PerfectHash::fingerprint(keys[index]).to_le_bytes());
            }
        }
        Ok(built)
    }

    /// A section with one value for each key, in the order of slots.
    pub fn arrange<Value: Copy + Default>(
        &self,
        values: impl IntoIterator<Item = Value>,
    ) -> Vec<Value> {
        let mut section = vec![Value::default(); self.fingerprints.len() / 2];
        for (&slot, value) in self.slots.iter().zip(values) {
            section[slot] = value;
        }
        section
    }
}
