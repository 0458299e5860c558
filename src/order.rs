//! The one sort in the crate. Each further instantiation would add kilobytes to the download.

use std::cmp::Ordering;

/// The indices below `len` in the order that `compare` gives, and in their own order where it ties.
#[inline(never)]
pub fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<u32> {
    let mut indices: Vec<u32> = (0..len as u32).collect();
    indices.sort_unstable_by(|&a, &b| compare(a as usize, b as usize).then(a.cmp(&b)));
    indices
}
