//! The baseline: the first sentences, of the newest article first.

use super::Task;
use super::shared::{KNOWN_OVERLAP, Screening, arrange, spend, verdicts};
use crate::select::{Outcome, Skip};

pub(super) fn choose(task: &Task) -> Outcome {
    // `None` is less than any date, which puts undated articles last.
    let newest_first =
        |a: usize, b: usize| task.pool[b].article.date.cmp(&task.pool[a].article.date);
    let screening = Screening::new(task, KNOWN_OVERLAP);
    let ranking = screening.rank(newest_first);

    // `overBudget` promises that nothing fits, so the lead starts at the first sentence that does.
    let (mut left, cost) = (task.budget.limit, |index: &u32| task.budget.costs[*index as usize]);
    let start = ranking.iter().position(|index| cost(index) <= left).unwrap_or(0);
    let (too_long, from_start) = ranking.split_at(start);
    let fitting = from_start.iter().take_while(|index| spend(&mut left, cost(index))).count();
    let (chosen, rest) = from_start.split_at(fitting.max(1).min(from_start.len()));

    let mut verdicts = verdicts(&screening, &ranking, chosen);
    for &index in too_long.iter().chain(rest.first()) {
        verdicts[index as usize].skipped = Some(Skip::Budget);
    }
    Outcome { chosen: arrange(chosen, newest_first), verdicts, ..Outcome::default() }
}
