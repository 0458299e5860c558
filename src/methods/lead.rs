//! The baseline: the first sentences.

use super::Task;
use crate::select::{Outcome, Verdict};

pub(super) fn choose(task: &Task) -> Outcome {
    let verdicts = (1..=task.pool.len() as u32).map(|rank| Verdict {
        score: 1.0 / f64::from(rank),
        rank: Some(rank),
        ..Verdict::default()
    });
    let mut spent = 0;
    let fits = |&index: &u32| {
        spent += task.budget.costs[index as usize];
        index == 0 || spent <= task.budget.limit
    };
    Outcome {
        chosen: (0..task.pool.len() as u32).take_while(fits).collect(),
        verdicts: verdicts.collect(),
        ..Outcome::default()
    }
}
