//! Level 2, the date pyramid: Barrera and Verma, equation 2.

use crate::article::Collection;

/// Each article's rank. Of n dated articles, oldest first, the k-th gets max(1, m - |k - m|) with
/// m = ⌈n / 2⌉. Those of one date share the best rank among them, and an undated one gets 1.
pub fn scores(collection: &Collection) -> Vec<f64> {
    let date = |index: &u32| collection.articles[*index as usize].date;
    let mut dated = collection.in_order_of_time();
    dated.retain(|index| date(index).is_some());
    let m = dated.len().div_ceil(2);
    let pyramid = |k: usize| m.saturating_sub(k.abs_diff(m));

    let mut ranks = vec![1.0; collection.articles.len()];
    let mut k = 1;
    for tied in dated.chunk_by(|a, b| date(a) == date(b)) {
        let best = (k..k + tied.len()).map(pyramid).fold(1, usize::max);
        tied.iter().for_each(|&index| ranks[index as usize] = best as f64);
        k += tied.len();
    }
    ranks
}
