//! Barrera and Verma's four levels (TAC 2010), each of which breaks the ties of the one before.

mod levels;
mod options;

pub use options::{Combine, DEFAULT_WEIGHTS, LEVELS, NAMES, Options, Weights};

use super::Task;
use super::shared::{self, Column, KNOWN_OVERLAP, Screening};
use crate::Result;
use crate::select::{Level, Outcome};
use levels::Levels;

pub(super) fn choose(task: &Task, options: &Options) -> Result<Outcome> {
    let (levels, screening) = (options.levels(), screen(task, options));
    let names: Vec<_> = levels.iter().map(|&level| NAMES[level as usize]).collect();
    if options.combine == Some(Combine::Linear) {
        let all = shared::weights_or(&options.weights.in_order(), &DEFAULT_WEIGHTS);
        let weights: Vec<_> = levels.iter().map(|&level| all[level as usize]).collect();
        return Ok(shared::choose_by_sum(
            task,
            &screening,
            &names,
            &measure(task, levels)?,
            &weights,
        ));
    }
    let mut values = Levels::new(task, levels)?;
    let ranking = rank(task, &screening, levels, &mut values);
    let mut outcome = shared::choose(task, &screening, &ranking);
    if task.explain {
        outcome.features = shared::table(&names, &values.complete(levels));
        for pair in ranking.windows(2) {
            let (winner, next) = (pair[0] as usize, pair[1] as usize);
            if screening.favoured[winner] == screening.favoured[next] {
                outcome.verdicts[winner].decided_by =
                    values.decide(levels, winner, next).map(|it| it.0);
            }
        }
    }
    Ok(outcome)
}

/// The paper's preprocessing (section 2): the update rule, then quote elimination.
pub(crate) fn screen(task: &Task, options: &Options) -> Screening {
    let mut screening = Screening::new(task, options.known_overlap.unwrap_or(KNOWN_OVERLAP));
    if options.drop_quotes.unwrap_or(true) {
        screening.drop_quotes(task.pool);
    }
    screening
}

/// The values of every sentence at each of `levels`.
pub(crate) fn measure(task: &Task, levels: &[Level]) -> Result<Vec<Column>> {
    Ok(Levels::new(task, levels)?.complete(levels))
}

/// Ranks by the levels that come before SynSem, then breaks those ties whose order can show.
fn rank(task: &Task, screening: &Screening, levels: &[Level], values: &mut Levels) -> Vec<u32> {
    let synsem_at = levels.iter().position(|&level| level == Level::Synsem);
    let (early, late) = levels.split_at(synsem_at.unwrap_or(levels.len()));
    let mut ranking = screening.rank(|a, b| values.compare(early, a, b));
    let cost = |sentence: &u32| task.budget.costs[*sentence as usize];
    let (mut start, mut left) = (0, task.budget.limit);
    while let Some(&first) = ranking.get(start) {
        let ties_with_first = |&&other: &&u32| {
            let (a, b) = (first as usize, other as usize);
            screening.favoured[a] == screening.favoured[b] && values.compare(early, a, b).is_eq()
        };
        let count = ranking[start..].iter().take_while(ties_with_first).count();
        let tied = &mut ranking[start..][..count];
        let can_show = task.explain || start == 0 || tied.iter().any(|it| cost(it) <= left);
        if count > 1 && can_show {
            tied.iter().for_each(|&sentence| values.reach_synsem(sentence as usize));
            tied.copy_from_slice(&shared::arrange(tied, |a, b| values.compare(late, a, b)));
        }
        for sentence in tied {
            shared::spend(&mut left, cost(sentence));
        }
        start += count;
    }
    ranking
}
