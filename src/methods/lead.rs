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

    let mut left = task.budget.limit;
    let fits = |index: &&u32| spend(&mut left, task.budget.costs[**index as usize]);
    let fitting = ranking.iter().take_while(fits).count();
    let (chosen, rest) = ranking.split_at(fitting.max(1).min(ranking.len()));

    let mut verdicts = verdicts(&screening, &ranking, chosen);
    if let Some(&stopper) = rest.first() {
        verdicts[stopper as usize].skipped = Some(Skip::Budget);
    }
    Outcome { chosen: arrange(chosen, newest_first), verdicts, ..Outcome::default() }
}
