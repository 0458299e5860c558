//! The one sort in the crate. The standard library's would add 3 kB to the download for each use.

use std::cmp::Ordering;

/// Runs of this length are sorted by insertion before they are merged.
const RUN: usize = 8;

/// The indices below `len` in the order that `compare` gives, and in their own order where it ties.
#[inline(never)]
pub fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<u32> {
    let precedes = |a: u32, b: u32| compare(a as usize, b as usize).is_lt();
    let mut indices: Vec<u32> = (0..len as u32).collect();
    for run in indices.chunks_mut(RUN) {
        for end in 1..run.len() {
            let mut at = end;
            while at > 0 && precedes(run[at], run[at - 1]) {
                run.swap(at, at - 1);
                at -= 1;
            }
        }
    }
    let (mut merged, mut width) = (Vec::new(), RUN);
    while width < len {
        merged.resize(len, 0);
        for (runs, merged) in indices.chunks(2 * width).zip(merged.chunks_mut(2 * width)) {
            let (mut left, mut right) = (0, width);
            for slot in merged {
                let from_right =
                    right < runs.len() && (left == width || precedes(runs[right], runs[left]));
                *slot = runs[if from_right { right } else { left }];
                (left, right) = (left + usize::from(!from_right), right + usize::from(from_right));
            }
        }
        (indices, merged, width) = (merged, indices, 2 * width);
    }
    indices
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut rng = fastrand::Rng::with_seed(1);
        for len in 0..200 {
            let keys: Vec<u8> = (0..len).map(|_| rng.u8(..12)).collect();
            let mut expected: Vec<u32> = (0..len as u32).collect();
            expected.sort_by_key(|&index| keys[index as usize]);
            assert_eq!(super::sorted_indices(len, &|a, b| keys[a].cmp(&keys[b])), expected);
        }
    }
}
