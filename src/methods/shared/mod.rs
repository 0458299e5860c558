//! The step that `lead`, `weighted`, `synsem` and `hierarchy` share. A method only orders
//! sentences; here they meet known articles, the query, the category and the budget.

mod linear;
mod screening;

pub use linear::{check_weight, check_weights, choose_by_sum, describe, sums, table, weights_or};
pub use screening::{KNOWN_OVERLAP, Screening};

use std::cmp::Ordering;

use super::Task;
use crate::features::Body;
use crate::order::sorted_indices;
use crate::select::{Budget, Outcome, Skip, Verdict};

/// One unweighted score for each sentence of the pool.
pub type Column = Vec<f64>;

/// The pool, article by article, each with the index of its first sentence.
pub fn bodies<'a>(task: &Task<'a>) -> Vec<(usize, Body<'a>)> {
    let mut start = 0;
    let articles = task.pool.chunk_by(|a, b| a.article_index == b.article_index);
    articles
        .map(|candidates| {
            let sentences = candidates.iter().map(|candidate| candidate.sentence).collect();
            start += candidates.len();
            (start - candidates.len(), Body { article: candidates[0].article, sentences })
        })
        .collect()
}

/// Takes sentences in rank order, and passes over one that does not fit. If none does, takes the
/// best all the same.
pub fn fill(ranking: &[u32], budget: &Budget) -> Vec<u32> {
    let mut left = budget.limit;
    let mut chosen = ranking.to_vec();
    chosen.retain(|&index| spend(&mut left, budget.costs[index as usize]));
    if chosen.is_empty() {
        chosen.extend(ranking.first());
    }
    chosen
}

/// Takes `cost` from what is `left` of a budget, if it fits.
pub fn spend(left: &mut u32, cost: u32) -> bool {
    left.checked_sub(cost).map(|rest| *left = rest).is_some()
}

/// The order in which a summary is read: the oldest article first, and each from its top.
pub struct ReadingOrder {
    /// For each sentence of the pool, its article's place in time.
    places: Vec<u32>,
}

impl ReadingOrder {
    pub fn new(task: &Task) -> Self {
        let mut places = vec![0; task.collection.articles.len()];
        for (place, article) in (0..).zip(task.collection.in_order_of_time()) {
            places[article as usize] = place;
        }
        Self { places: task.pool.iter().map(|it| places[it.article_index as usize]).collect() }
    }

    pub fn arrange(&self, chosen: &[u32]) -> Vec<u32> {
        arrange(chosen, |a, b| self.places[a].cmp(&self.places[b]))
    }
}

/// Sorts some sentences of the pool. Input order is the last tie-break.
pub fn arrange(sentences: &[u32], compare: impl Fn(usize, usize) -> Ordering) -> Vec<u32> {
    let mut order = sorted_indices(sentences.len(), &|a, b| {
        let (a, b) = (sentences[a] as usize, sentences[b] as usize);
        compare(a, b).then(a.cmp(&b))
    });
    order.iter_mut().for_each(|place| *place = sentences[*place as usize]);
    order
}

/// The outcome of filling the budget from `ranking`.
pub fn choose(task: &Task, screening: &Screening, ranking: &[u32]) -> Outcome {
    let chosen = fill(ranking, task.budget);
    let verdicts = verdicts(screening, ranking, &chosen);
    Outcome { chosen: ReadingOrder::new(task).arrange(&chosen), verdicts, ..Outcome::default() }
}

/// Each sentence's rank, a score of 1 / rank, and why it was passed over. `chosen` is in rank order.
pub fn verdicts(screening: &Screening, ranking: &[u32], mut chosen: &[u32]) -> Vec<Verdict> {
    let unranked = |&skipped| Verdict { skipped, ..Verdict::default() };
    let mut verdicts: Vec<_> = screening.dropped.iter().map(unranked).collect();
    for (rank, &index) in (1..).zip(ranking) {
        let verdict = &mut verdicts[index as usize];
        (verdict.rank, verdict.score) = (Some(rank), 1.0 / f64::from(rank));
        match chosen {
            [next, rest @ ..] if *next == index => chosen = rest,
            [_, ..] => verdict.skipped = Some(Skip::Budget),
            [] => {}
        }
    }
    verdicts
}
